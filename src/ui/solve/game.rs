//! The board, what is said of it, and the controls of the job at hand. Together they fill the window.

use leptos::prelude::*;

use super::Store;
use super::controls::Controls;
use super::message::MessageBox;
use crate::browser::dom;
use crate::i18n::t;
use crate::state::ScrollTarget;
use crate::state::solve::{BoxPlace, Stage, game, tutor};
use crate::ui::scroll::{Motion, after_drawing, node, scroll_to};
use crate::ui::widgets::{Button, TapBoard, icons};

#[component]
pub fn Game(store: Store) -> impl IntoView {
    let is_first = store.show(|state| BoxPlace::of(state) != Some(BoxPlace::First));
    // The header and the tabs then make room. One whose text is at fault keeps its box in view.
    Effect::new(move || {
        dom::set_attribute("html", "data-solving", is_first.get().then_some(""));
        if is_first.get() && store.look(|state| state.game().text_box.refusal().is_none()) {
            after_drawing(|| scroll_to(ScrollTarget::Board));
        }
    });
    on_cleanup(|| dom::set_attribute("html", "data-solving", None));
    let can_close = store.show(|state| state.can_close());
    let close =
        store.show(
            |state| if state.panel().hint().is_some() { t!(hint_close) } else { t!(others_close) },
        );
    view! {
        <div
            node_ref=node(ScrollTarget::Board, &[Motion::ToTop])
            class="game"
            class:stepping=store.show(|state| Stage::of(state) == Stage::Steps)
            class:finished=store.show(|state| Stage::of(state) == Stage::Finished)
            class:with-reason=store.show(|state| state.has_long_message())
            class:with-others=store.show(|state| state.panel().available().is_some())
            class:with-link=store.show(|state| state.link_on_show().is_some())
            class:closable=can_close
        >
            <div node_ref=node(ScrollTarget::Step, &[Motion::IntoView]) class="board-area">
                <TapBoard
                    board=store.show(|state| state.board())
                    position=store.show(|state| *state.game().position())
                    cursor=store.show(|state| Some(state.game().editor().now().cursor))
                    on_select=move |cell| store.send(game::Event::Select(cell))
                />
            </div>
            <MessageBox store />
            <Show when=move || can_close.get()>
                <Button label=close icon=icons::CLOSE class="bare close" action="close" on_press=store.sends(tutor::Event::Close) />
            </Show>
            <Controls store />
        </div>
    }
}
