//! A hint, at its degree.

use leptos::prelude::*;

use super::Store;
use super::reason::{LessonLink, StepName, Why};
use crate::i18n::{t, words};
use crate::state::ScrollTarget;
use crate::state::solve::{Degree, Hint, ShownStep, tutor};
use crate::ui::scroll::{Motion, node_when};
use crate::ui::widgets::{Sentence, say};

#[component]
pub fn HintView(store: Store, hint: Hint) -> impl IntoView {
    let (is_whole, technique) = (hint.degree == Degree::Whole, hint.steps[0].technique());
    let rule = (hint.degree == Degree::Which).then(|| {
        let rule =
            (!hint.is_single()).then(|| view! { <Sentence words=words::rule(technique) /> " " });
        view! { <p>{rule} <LessonLink store technique /></p> }
    });
    let (is_bare, has_several) = (hint.is_single(), hint.steps.len() > 1);
    let steps = (0..hint.steps.len())
        .filter(|_| is_whole)
        .map(|index| view! { <HintStep store index shown=hint.step(index) is_bare has_several /> })
        .collect_view();
    // A single says so in its own reason.
    let marks_note = (hint.rests_on_marks() && !is_bare)
        .then(|| view! { <p class="note">{say(t!(hint_rests_on_marks))}</p> });
    view! {
        <div
            data-hint=(hint.degree as u8).to_string()
            data-place=hint.place().filter(|_| is_whole).map(|_| hint.steps[hint.steps.len() - 1].effect.to_string())
        >
            <p class="lead"><Sentence words=hint.words() /></p>
            {rule}
            {steps}
            {marks_note}
        </div>
    }
}

/// A single that stands alone `is_bare`: it has neither a name nor an effect to repeat.
#[component]
fn HintStep(
    store: Store,
    index: usize,
    shown: ShownStep,
    is_bare: bool,
    has_several: bool,
) -> impl IntoView {
    let is_chosen =
        store.show(move |state| state.panel().hint().is_some_and(|hint| hint.shown == index));
    let name =
        view! { <StepName step=shown.step.clone() number=has_several.then_some(index + 1) /> };
    let title = match (is_bare, has_several) {
        (true, _) => None,
        (_, true) => Some(view! {
            <button type="button" class="plain title" on:click=move |_| store.send(tutor::Event::ChooseStep(index))>{name}</button>
            <p><Sentence words=shown.effect() /></p>
        }.into_any()),
        (_, false) => Some(view! { <p class="title">{name}</p> }.into_any()),
    };
    view! {
        <div
            node_ref=node_when(ScrollTarget::Chosen, &[Motion::IntoView], move || is_chosen.get())
            class="step"
            data-technique=shown.step.technique().id()
            data-effect=shown.step.effect.to_string()
            aria-current=move || (has_several && is_chosen.get()).then_some("true")
        >
            {title}
            <div class="why"><Why store summary=shown.summary() is_open=is_chosen /></div>
        </div>
    }
}
