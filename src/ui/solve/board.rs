//! The one board.

use leptos::prelude::*;

use super::Store;
use crate::state::solve::{Event, SolverState};
use crate::ui::widgets::TapBoard;

#[component]
pub fn InputBoard(store: Store) -> impl IntoView {
    view! {
        <div class="board-area">
            <TapBoard
                board=store.select(SolverState::board)
                position=store.select(|state| *state.game().position())
                cursor=store.select(|state| Some(state.game().editor.now.cursor))
                on_select=move |cell| store.send(Event::Select(cell))
            />
        </div>
    }
}
