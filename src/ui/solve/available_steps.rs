//! The steps that are available at the position on show. The chosen one is explained.

use leptos::prelude::*;

use super::Store;
use super::advice::LessonLink;
use super::reason::Why;
use crate::explain::{describe, step};
use crate::i18n::t;
use crate::state::ScrollTarget;
use crate::state::solve::tutor;
use crate::sudoku::Step;
use crate::ui::scroll::{Motion, node_when};
use crate::ui::widgets::{Button, Sentence, icons, say};

#[component]
pub fn AvailableSteps(store: Store) -> impl IntoView {
    let steps = store.show(|state| state.panel().available().map(|others| others.steps.clone()));
    let item = move |(index, step)| view! { <AvailableStep store index step /> };
    view! {
        <div class="others">
            <div class="place">
                <h3>{say(t!(others_title))}</h3>
                <Button label=t!(others_close) icon=icons::CLOSE class="bare" on_press=store.sends(tutor::Event::CloseAvailable) />
            </div>
            {move || steps.get().into_iter().flatten().enumerate().map(item).collect_view()}
        </div>
    }
}

#[component]
fn AvailableStep(store: Store, index: usize, step: Step) -> impl IntoView {
    let is_chosen = store
        .show(move |state| state.panel().available().is_some_and(|others| others.shown == index));
    let (technique, choose) = (step.technique(), tutor::Event::ChooseStep(index));
    let showing = store.show(move |state| {
        state
            .panel()
            .available()
            .filter(|others| others.shown == index)
            .and_then(|_| state.panel().shown_step())
    });
    let is_own = store.show(|state| state.revealed().is_none());
    let reason = move |showing| {
        view! {
            <div><Why store showing choose=tutor::Event::ChooseStep(index) is_chosen /></div>
            <div class="inlets">
                {is_own.get().then(|| view! {
                    <Button label=t!(others_apply) icon=icons::PEN class="plain" on_press=store.sends(tutor::Event::ApplyStep) />
                })}
                <LessonLink store technique />
            </div>
        }
    };
    view! {
        <div
            node_ref=node_when(ScrollTarget::Chosen, &[Motion::IntoView], move || is_chosen.get())
            class="hint-step"
            data-available=technique.id()
            data-change=step.effect.to_string()
            aria-current=move || is_chosen.get().then_some("true")
        >
            <Button label=step::name(&step) icon=icons::EYE class="plain" on_press=store.sends(choose) />
            " " <Sentence words=describe::effect(&step.effect) />
            {move || showing.get().map(reason)}
        </div>
    }
}
