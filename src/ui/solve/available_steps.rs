//! The steps that are available at the position on show. The chosen one is explained.

use leptos::prelude::*;

use super::Store;
use super::reason::{StepName, Why};
use crate::explain::{describe, step};
use crate::i18n::t;
use crate::state::ScrollTarget;
use crate::state::solve::tutor;
use crate::sudoku::Step;
use crate::ui::scroll::{Motion, node_when};
use crate::ui::widgets::{Sentence, say};

#[component]
pub fn AvailableSteps(store: Store) -> impl IntoView {
    let steps = store.show(|state| state.panel().available().map(|others| others.steps.clone()));
    let item = move |(index, step)| view! { <AvailableStep store index step /> };
    view! {
        <div class="others">
            <h3>{say(t!(others_title))}</h3>
            {move || steps.get().into_iter().flatten().enumerate().map(item).collect_view()}
        </div>
    }
}

#[component]
fn AvailableStep(store: Store, index: usize, step: Step) -> impl IntoView {
    let is_chosen = store
        .show(move |state| state.panel().available().is_some_and(|others| others.shown == index));
    view! {
        <div
            node_ref=node_when(ScrollTarget::Chosen, &[Motion::IntoView], move || is_chosen.get())
            class="step"
            data-available=step.technique().id()
            data-change=step.effect.to_string()
            aria-current=move || is_chosen.get().then_some("true")
        >
            <button type="button" class="plain title" on:click=move |_| store.send(tutor::Event::ChooseStep(index))>
                <StepName step=step.clone() number=None />
            </button>
            <p><Sentence words=describe::effect(&step.effect) /></p>
            <div class="why"><Why store summary=step::summary(&step) is_open=is_chosen /></div>
        </div>
    }
}
