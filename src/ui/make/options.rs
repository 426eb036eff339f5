//! The one fold, with every field that is not the job's own.

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::Store;
use super::fields::{Field, confirm};
use crate::format::link::Param::{self, *};
use crate::i18n::{Message, t};
use crate::state::make::Event;
use crate::ui::widgets::say;

const PUZZLES: &[Param] = &[Gentle, Givens, Fair, Count, Mix, Focus, Versions, Symmetry, Order];
const PAPER: &[Param] = &[
    Title, Author, Imprint, Week, PerPage, Paper, Fold, Solutions, Tips, Lessons, NameDate, Rule,
    Duplex, Candidates, Qr,
];

#[component]
pub fn Options(store: Store) -> impl IntoView {
    let is_open = store.select(|state| state.shows_more_options);
    let toggle = move |event: MouseEvent| {
        event.prevent_default();
        store.send(Event::MoreOptions(!is_open.get_untracked()));
    };
    view! {
        <details id="options" class="card" prop:open=is_open on:keydown=move |event| confirm(store, &event)>
            <summary on:click=toggle>{say(t!(more_options))}</summary>
            <Show when=move || is_open.get()>
                <Group store legend=t!(options_puzzles) params=PUZZLES />
                <Group store legend=t!(options_paper) params=PAPER />
            </Show>
        </details>
    }
}

#[component]
fn Group(store: Store, legend: Message, params: &'static [Param]) -> impl IntoView {
    let shown = store.select(move |state| {
        let forms = &state.forms;
        let is_here =
            |&param: &Param| forms.job().is_folded_away(param) && forms.shown(param).is_some();
        Vec::from_iter(params.iter().copied().filter(is_here))
    });
    view! {
        <fieldset hidden=move || shown.read().is_empty()>
            <legend>{say(legend)}</legend>
            <For each=move || shown.get() key=|param| param.name() let:param>
                <Field store param />
            </For>
        </fieldset>
    }
}
