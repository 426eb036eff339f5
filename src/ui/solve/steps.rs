//! The table of steps, with the hooks that scripts rely on.

use std::ops::Range;

use leptos::prelude::*;

use super::Store;
use super::reason::{StepName, Why};
use crate::browser::dom;
use crate::explain::{describe, step};
use crate::i18n::t;
use crate::state::ScrollTarget;
use crate::state::solve::tutor;
use crate::sudoku::Step;
use crate::ui::scroll::{Motion, after_drawing, node_when, scroll_to};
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
    let rows = move || {
        let analysis = analysis.get()?;
        let stretch = |run: Range<usize>| {
            let is_open = analysis.is_folded(&run).then(|| {
                let run = run.clone();
                store.show(move |state| {
                    state.panel().steps().is_some_and(|steps| steps.is_unfolded(&run))
                })
            });
            let row = |index: usize| view! { <StepRow store index step=analysis.steps[index].clone() current is_open /> };
            let rows = run.clone().map(row).collect_view();
            (is_open.map(|is_open| view! { <Fold store run is_open current /> }), rows)
        };
        Some(analysis.stretches().into_iter().map(stretch).collect_view())
    };
    // On a phone the rows are laid out as blocks, which would lose the roles that are not spelt out.
    view! {
        <table class="steps" role="table" aria-label=say(t!(steps_title))>
            <thead>
                <tr role="row">
                    {[t!(column_step), t!(column_effect), t!(column_reason)]
                        .map(|title| view! { <th role="columnheader" scope="col">{say(title)}</th> })}
                </tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
    }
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
                    <span><Sentence words=label /></span>
                </button>
            </td>
        </tr>
    }
}

#[component]
fn StepRow(
    store: Store,
    index: usize,
    step: Step,
    current: Memo<Option<usize>>,
    /// For a row that can be folded away.
    is_open: Option<Memo<bool>>,
) -> impl IntoView {
    let is_current = Memo::new(move |_| current.get() == Some(index));
    // The keyboard goes along with the step, if it is in the table.
    let button = node_when(ScrollTarget::Step, &[Motion::Focus], move || {
        is_current.get() && dom::has_focus("table")
    });
    // The open row has controls of its own.
    let choose = move |_| {
        if is_current.try_get_untracked() == Some(false) {
            store.send(tutor::Event::ShowStep(index));
        }
    };
    view! {
        <tr
            node_ref=node_when(ScrollTarget::Step, &[Motion::IntoView], move || is_current.get())
            role="row"
            class:folded=move || is_open.is_some_and(|is_open| !is_open.get())
            data-step=index.to_string()
            data-technique=step.technique().id()
            data-effect=step.effect.to_string()
            aria-current=move || is_current.get().then_some("step")
            on:click:capture=choose
        >
            <td role="cell" class="title">
                <button node_ref=button type="button" class="plain" tabindex=move || if is_current.get() { "0" } else { "-1" }>
                    <StepName step=step.clone() number=Some(index + 1) />
                </button>
            </td>
            <td role="cell"><Sentence words=describe::effect(&step.effect) /></td>
            <td role="cell" class="why">
                <Why store summary=step::summary(&step) is_open=is_current />
                {step::eureka(&step).map(|line| view! { <code dir="ltr" class="on-paper">{line}</code> })}
            </td>
        </tr>
    }
}
