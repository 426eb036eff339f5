//! The one board.

use leptos::prelude::*;

use super::Store;
use crate::state::ScrollTarget;
use crate::state::solve::game;
use crate::ui::scroll::{Motion, node};
use crate::ui::widgets::TapBoard;

#[component]
pub fn InputBoard(store: Store) -> impl IntoView {
    view! {
        <div node_ref=node(ScrollTarget::Step, &[Motion::IntoView]) class="board-area">
            <TapBoard
                board=store.show(|state| state.board())
                position=store.show(|state| *state.game().position())
                cursor=store.show(|state| Some(state.game().editor().now().cursor))
                on_select=move |cell| store.send(game::Event::Select(cell))
            />
        </div>
    }
}
