//! The table of steps, with the hooks that scripts rely on.

use std::ops::Range;

use leptos::prelude::*;

use super::Store;
use super::reason::Why;
use crate::browser::dom;
use crate::explain::{describe, step};
use crate::i18n::t;
use crate::state::ScrollTarget;
use crate::state::solve::{Naming, ShownStep, tutor};
use crate::ui::scroll::{Motion, after_drawing, node_when, scroll_to};
use crate::ui::widgets::{Icon, Sentence, icons, say, use_locale};

#[component]
pub fn Steps(store: Store) -> impl IntoView {
    let analysis = store.show(|state| state.steps().map(|(analysis, _)| analysis.clone()));
    let current = store.show(|state| state.steps().map_or(0, |(_, index)| index));
    // On coming back to the screen, and as its words change their length, the step stays in view.
    let locale = use_locale();
    Effect::new(move || {
        locale.track();
        if current.get_untracked() > 0 {
            after_drawing(|| scroll_to(ScrollTarget::Step));
        }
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
            let row = |index: usize| {
                let (step, before) =
                    (analysis.steps[index].clone(), analysis.position_before(index));
                let showing =
                    ShownStep { step, before, naming: Naming::Notation, rests_on_marks: false };
                view! { <StepRow store index showing current is_open /> }
            };
            let rows = run.clone().map(row).collect_view();
            (is_open.map(|is_open| view! { <Fold store run is_open /> }), rows)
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
fn Fold(store: Store, run: Range<usize>, is_open: Memo<bool>) -> impl IntoView {
    let label = t!(steps_fold, count = run.len(), first = run.start + 1, last = run.end);
    view! {
        <tr role="row" class="fold" on:click=move |_| store.send(tutor::Event::ToggleFold(run.start))>
            <td role="cell" colspan="3">
                <button type="button" class="plain" aria-expanded=move || is_open.get().to_string()>
                    <Icon path=icons::MORE />
                    <span>{say(label)}</span>
                </button>
            </td>
        </tr>
    }
}

#[component]
fn StepRow(
    store: Store,
    index: usize,
    showing: ShownStep,
    current: Memo<usize>,
    /// For a row that can be folded away.
    is_open: Option<Memo<bool>>,
) -> impl IntoView {
    let is_current = move || current.get() == index;
    // The keyboard goes along with the step, if it is in the table.
    let button = node_when(ScrollTarget::Step, &[Motion::Focus], move || {
        is_current() && dom::has_focus("table")
    });
    let step = showing.step.clone();
    let (title, effect) = (
        t!(step_title, number = index + 1, technique = step::name(&step)),
        describe::effect(&step.effect),
    );
    view! {
        <tr
            node_ref=node_when(ScrollTarget::Step, &[Motion::IntoView], is_current)
            role="row"
            class:folded=move || is_open.is_some_and(|is_open| !is_open.get())
            data-step=index.to_string()
            data-technique=step.technique().id()
            data-effect=step.effect.to_string()
            aria-current=move || is_current().then_some("step")
            on:click=move |_| store.send(tutor::Event::ShowStep(index))
        >
            <td role="cell">
                <button node_ref=button type="button" class="plain" tabindex=move || if is_current() { "0" } else { "-1" }>
                    <span><Sentence words=title /></span>
                </button>
            </td>
            <td role="cell"><Sentence words=effect /></td>
            <td role="cell"><Why store showing choose=tutor::Event::ShowStep(index) is_chosen=Signal::derive(is_current) /></td>
        </tr>
    }
}
