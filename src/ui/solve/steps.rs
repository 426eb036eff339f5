//! The table of steps, with the hooks that scripts rely on.

use std::ops::Range;

use leptos::html::Table;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

use super::Store;
use super::reason::{Proof, StepName};
use crate::browser::dom;
use crate::draw::step_cells_html;
use crate::i18n::t;
use crate::state::ScrollTarget;
use crate::state::solve::tutor;
use crate::sudoku::Step;
use crate::ui::scroll::{after_drawing, on_scroll_to, scroll_to};
use crate::ui::widgets::{Icon, Sentence, icons, say, use_locale};

#[component]
pub fn Steps(store: Store) -> impl IntoView {
    let analysis = store.show(|state| state.steps().map(|(analysis, _)| analysis.clone()));
    // The steps that are available take its place on the board.
    let current =
        store.show(|state| Some(state.steps().filter(|_| state.panel().available().is_none())?.1));
    // On coming back to the screen, and as its words change their length, the step stays in view.
    let locale = use_locale();
    Effect::new(move || {
        locale.track();
        after_drawing(|| scroll_to(ScrollTarget::Step));
    });
    let table = NodeRef::<Table>::new();
    on_scroll_to(ScrollTarget::Step, move || _ = table.get().map(|table| show_current_row(&table)));
    // A hundred rows share this. The open one has controls of its own.
    let choose = move |event: MouseEvent| {
        let row = event_target::<Element>(&event).closest("[data-step]:not([aria-current])");
        let index = row.ok().flatten().and_then(|row| row.get_attribute("data-step")?.parse().ok());
        if let Some(index) = index {
            store.send(tutor::Event::ShowStep(index));
        }
    };
    let rows = move || {
        let analysis = analysis.get()?;
        let stretch = |run: Range<usize>| {
            let is_open = analysis.is_folded(&run).then(|| {
                let run = run.clone();
                store.show(move |state| {
                    state.panel().steps().is_some_and(|steps| steps.is_unfolded(&run))
                })
            });
            let row = |index: usize| step_row(store, index, analysis.steps[index].clone(), current);
            let rows = run.clone().map(row).collect_view();
            view! {
                <tbody class:folded=move || is_open.is_some_and(|is_open| !is_open.get())>
                    {is_open.map(|is_open| view! { <Fold store run is_open current /> })}
                    {rows}
                </tbody>
            }
        };
        Some(analysis.stretches().into_iter().map(stretch).collect_view())
    };
    // On a phone the rows are laid out as blocks, which would lose the roles that are not spelt out.
    view! {
        <table node_ref=table class="steps" role="table" aria-label=say(t!(steps_title)) on:click:capture=choose>
            <thead>
                <tr role="row">
                    {[t!(column_step), t!(column_effect), t!(column_reason)]
                        .map(|title| view! { <th role="columnheader" scope="col">{say(title)}</th> })}
                </tr>
            </thead>
            {rows}
        </table>
    }
}

/// The keyboard goes along with the step, if it is in the table.
fn show_current_row(table: &Element) {
    let Ok(Some(row)) = table.query_selector("tr[aria-current]") else { return };
    // The row that had it was made anew, which leaves it nowhere.
    let is_due = dom::has_focus("table") || !dom::has_focus("header, main, footer");
    if let (true, Ok(Some(button))) = (is_due, row.query_selector("button")) {
        dom::focus(button.unchecked_ref());
    }
    dom::scroll_to(&row, false);
}

/// The row that stands for a run of singles, and opens or folds it.
#[component]
fn Fold(
    store: Store,
    run: Range<usize>,
    is_open: Memo<bool>,
    current: Memo<Option<usize>>,
) -> impl IntoView {
    let label = t!(steps_fold, count = run.len(), first = run.start + 1, last = run.end);
    let toggle = tutor::Event::ToggleFold(run.start);
    let is_holding =
        move || is_open.get() && current.get().is_some_and(|index| run.contains(&index));
    view! {
        <tr role="row" class="fold" class:holding=is_holding on:click=move |_| store.send(toggle.clone())>
            <td role="cell" colspan="3">
                <button type="button" class="plain" aria-expanded=move || is_open.get().to_string()>
                    <Icon path=icons::MORE />
                    <Sentence words=label />
                </button>
            </td>
        </tr>
    }
}

/// A hard puzzle has a hundred, so all but the open one are plain HTML.
fn step_row(store: Store, index: usize, step: Step, current: Memo<Option<usize>>) -> impl IntoView {
    let (is_open, locale) = (Memo::new(move |_| current.get() == Some(index)), use_locale());
    move || {
        let hooks = view! {
            <{..} role="row" data-step=index.to_string() data-technique=step.technique().id() data-effect=step.effect.to_string() />
        };
        let Some(shown) =
            is_open.get().then(|| store.look(|state| state.panel().shown_step())).flatten()
        else {
            return view! { <tr {..hooks} inner_html=step_cells_html(&step, index + 1, locale.get())></tr> }.into_any();
        };
        view! {
            <tr {..hooks} aria-current="step">
                <td role="cell" class="title">
                    <button type="button" class="plain"><StepName step=step.clone() number=Some(index + 1) /></button>
                </td>
                <td role="cell"><Sentence words=shown.effect() /></td>
                <td role="cell" class="why"><Proof store shown /></td>
            </tr>
        }
        .into_any()
    }
}
