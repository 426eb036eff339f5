//! The tools for pencil marks, which stand by the board while marks are written.

use leptos::prelude::*;

use super::Store;
use crate::i18n::t;
use crate::state::solve::{MarkColour, game, tools};
use crate::ui::widgets::{Button, say};

#[component]
pub fn PencilTools(store: Store) -> impl IntoView {
    let has_marks = store.show(|state| !state.game().position().marks.is_empty());
    let chosen = store.show(|state| *state.tools());
    let swatch = move |colour: MarkColour, label| {
        let label = say(label);
        view! {
            <button
                type="button"
                class=format!("swatch {}", colour.role().class())
                aria-label=label
                title=label
                aria-pressed=move || (chosen.get().colour == Some(colour)).to_string()
                on:click=move |_| store.send(tools::Event::ToggleColour(colour))
            ></button>
        }
    };
    view! {
        <div class="inlets pencil-tools">
            {swatch(MarkColour::First, t!(colour_first))}
            {swatch(MarkColour::Second, t!(colour_second))}
            <Button label=t!(fill_marks) class="plain" action="fill" on_press=store.sends(game::Event::FillMarks) />
            <Show when=move || has_marks.get()>
                <Button label=t!(erase_marks) class="plain" on_press=store.sends(game::Event::EraseMarks) />
                <button
                    type="button"
                    class="plain"
                    aria-pressed=move || chosen.get().shows_pairs.to_string()
                    on:click=move |_| store.send(tools::Event::TogglePairs)
                >
                    {say(t!(lens_pairs))}
                </button>
            </Show>
        </div>
    }
}
