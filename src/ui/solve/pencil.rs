//! The tools for pencil marks, which stand by the board while marks are written.

use leptos::prelude::*;

use super::Store;
use crate::format::link::Choice;
use crate::i18n::t;
use crate::state::solve::{Highlighter, game, tutor};
use crate::ui::widgets::{Button, Select, choices};

#[component]
pub fn PencilTools(store: Store) -> impl IntoView {
    let has_marks = store.show(|state| !state.game().position().marks.is_empty());
    let has_givens = store.show(|state| !state.game().position().givens.filled().is_empty());
    let look = move |id: String| {
        store.send(tutor::Event::Look(Highlighter::from_id(&id).unwrap_or_default()))
    };
    view! {
        <div class="inlets pencil-tools">
            <Button label=t!(fill_marks) class="plain" action="fill" usable=has_givens on_press=store.sends(game::Event::FillMarks) />
            <Button label=t!(erase_marks) class="plain" usable=has_marks on_press=store.sends(game::Event::EraseMarks) />
            <Select
                id="lens".into()
                label=t!(lens_label)
                options=choices(Highlighter::label)
                value=store.show(|state| state.game().tutor().highlighter().id().to_owned())
                on_change=Callback::new(look)
            />
        </div>
    }
}
