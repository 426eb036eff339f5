//! The one fold, with every field that is not the job's own.

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::Store;
use super::fields::{Field, confirm};
use crate::format::link::Param::{self, *};
use crate::i18n::{Message, t};
use crate::state::make::{Event, SheetState};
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
    let is_here = |state: &SheetState, param| {
        state.forms.job().is_folded_away(param) && state.forms.shown(param).is_some()
    };
    let is_empty = store.select(move |state| !params.iter().any(|&param| is_here(state, param)));
    let field = |&param: &Param| {
        let is_shown = store.select(move |state| is_here(state, param));
        view! { <Show when=move || is_shown.get()><Field store param /></Show> }
    };
    view! {
        <fieldset hidden=is_empty>
            <legend>{say(legend)}</legend>
            {params.iter().map(field).collect_view()}
        </fieldset>
    }
}
