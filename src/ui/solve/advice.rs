//! What is said by the board: advice, a hint, and the verdict.

use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Store;
use super::photo::PhotoButtons;
use super::reason::Why;
use super::text::FileButton;
use crate::browser::dom;
use crate::explain::{describe, step};
use crate::format::link::{Screen, Topic};
use crate::i18n::{t, words};
use crate::state::ScrollTarget;
use crate::state::solve::{Degree, Event, FollowUp, Hint, ShownStep, import, tutor};
use crate::sudoku::{Technique, Verdict};
use crate::ui::scroll::{Motion, node_when};
use crate::ui::widgets::{Button, Link, Sentence, icons, say};

#[component]
pub fn Advice(store: Store, message: NodeRef<Div>) -> impl IntoView {
    let advice = store.show(|state| state.advice());
    // Choosing among a hint's steps leaves its words as they are.
    let hint =
        store.show(|state| state.panel().hint().map(|hint| Hint { shown: 0, ..hint.clone() }));
    let has_others = store.show(|state| state.panel().available().is_some());
    let is_blank = store.show(|state| state.game().position().is_blank());
    // A browser that keeps its clipboard to itself still lets the user paste into the box.
    let paste = move || {
        let reading = dom::read_clipboard();
        spawn_local(async move {
            match reading.await {
                Some(text) => store.send(import::Event::Paste(text)),
                None => store.send(Event::Scroll(ScrollTarget::TextBox)),
            }
        });
    };
    // New words are read from their start.
    Effect::new(move || {
        advice.track();
        hint.track();
        has_others.track();
        let is_new =
            store.look(|state| state.steps().is_none() || state.panel().available().is_some());
        if let Some(message) = message.get_untracked().filter(|_| is_new) {
            message.set_scroll_top(0);
        }
    });
    view! {
        <div class="advice" aria-live="polite">
            {move || advice.get().map(|words| view! { <p><Sentence words /></p> })}
            {move || hint.get().map(|hint| view! { <HintView store hint /> })}
        </div>
        <Show when=move || is_blank.get()>
            <div class="inlets">
                <PhotoButtons />
                <Button label=t!(to_text_box) icon=icons::PASTE class="plain" on_press=paste />
                <FileButton label=t!(to_file) class="plain" />
            </div>
        </Show>
    }
}

#[component]
pub fn FollowUps(store: Store) -> impl IntoView {
    let offers = store.show(FollowUp::all);
    let button = move |offer: FollowUp| {
        view! { <Button label=offer.label() class="plain" on_press=store.sends(Event::Accept(offer)) /> }
    };
    view! { <div class="inlets offers">{move || offers.get().into_iter().map(button).collect_view()}</div> }
}

#[component]
fn HintView(store: Store, hint: Hint) -> impl IntoView {
    let is_whole = hint.degree == Degree::Whole;
    let (technique, has_several) = (hint.steps[0].technique(), hint.steps.len() > 1);
    let rule = (hint.degree == Degree::Which).then(|| {
        view! { <p><Sentence words=words::rule(technique) /> " " <LessonLink store technique /></p> }
    });
    let steps = (0..hint.steps.len())
        .filter(|_| is_whole)
        .map(|index| view! { <HintStep store index showing=hint.step(index) has_several /> })
        .collect_view();
    // A single says so in its own reason.
    let marks_note = (hint.rests_on_marks() && (has_several || !is_whole))
        .then(|| view! { <p>{say(t!(hint_rests_on_marks))}</p> });
    view! {
        <div
            data-hint=(hint.degree as u8).to_string()
            data-place=is_whole.then(|| hint.steps[hint.steps.len() - 1].effect.to_string())
        >
            <p class="lead"><Sentence words=hint.words() /></p>
            {marks_note}
            {rule}
            {steps}
        </div>
    }
}

#[component]
fn HintStep(store: Store, index: usize, showing: ShownStep, has_several: bool) -> impl IntoView {
    let (technique, name) = (showing.step.technique(), step::name(&showing.step));
    let effect = showing.step.effect.to_string();
    let is_chosen =
        store.show(move |state| state.panel().hint().is_some_and(|hint| hint.shown == index));
    let title = if has_several {
        let label = t!(step_title, number = index + 1, technique = name);
        view! { <Button label icon=icons::EYE class="plain" on_press=store.sends(tutor::Event::ChooseStep(index)) /> }.into_any()
    } else {
        view! { <b><Sentence words=t!(hint_technique, technique = name) /></b> }.into_any()
    };
    view! {
        <div
            node_ref=node_when(ScrollTarget::Chosen, &[Motion::IntoView], move || is_chosen.get())
            class="hint-step"
            data-technique=technique.id()
            data-effect=effect
            aria-current=move || (has_several && is_chosen.get()).then_some("true")
        >
            {title} " " <Why store showing choose=tutor::Event::ChooseStep(index) is_chosen /> " " <LessonLink store technique />
        </div>
    }
}

#[component]
pub fn LessonLink(store: Store, technique: Technique) -> impl IntoView {
    let go = Callback::new(move |link| store.send(Event::Go(link)));
    view! { <Link screen=Screen::Learn to=Topic::Lesson(technique).pairs() go>{say(t!(hint_more))}</Link> }
}

/// The verdict with its hooks. What follows from it is told only if it is bad, or was asked for.
#[component]
pub fn VerdictLine(store: Store) -> impl IntoView {
    let analysis = store.show(|state| {
        state.analysis().cloned().map(|analysis| (analysis, state.revealed().is_some()))
    });
    let place = store.show(|state| state.place_in_list());
    let neighbour = move |by, label, icon| {
        let index = store.show(move |state| state.neighbour_in_list(by));
        let pick = move || {
            if let Some(index) = index.get_untracked() {
                store.send(Event::Pick(index));
            }
        };
        view! { <Button label icon class="bare" usable=Signal::derive(move || index.get().is_some()) on_press=pick /> }
    };
    let verdict = move || {
        let (analysis, is_revealed) = analysis.get()?;
        let (verdict, solution) = (analysis.verdict, analysis.verdict.solution());
        let is_told = is_revealed || solution.is_none();
        let heading =
            if is_revealed { describe::heading(&analysis) } else { describe::headline(&verdict) };
        let findings = if is_told { describe::findings(&analysis) } else { Vec::new() };
        Some(view! {
            <div
                class="verdict"
                class:told=is_told
                class:flawed=solution.is_none()
                data-verdict=verdict.id()
                data-givens=analysis.givens.to_string()
                data-level=verdict.level().map(|level| level.number().to_string())
                data-answer=solution.map(|solution| solution.to_string())
            >
                <h3><Sentence words=heading /></h3>
                {findings.into_iter().map(|words| view! { <p><Sentence words /></p> }).collect_view()}
                {(is_revealed && matches!(verdict, Verdict::Many(..))).then(|| view! {
                    <Button label=t!(to_solutions) icon=icons::MORE class="plain narrow" on_press=store.sends(Event::Scroll(ScrollTarget::Cards)) />
                })}
            </div>
        })
    };
    view! {
        {move || place.get().map(|label| view! {
            <div class="place">
                {neighbour(-1, t!(list_puzzle_before), icons::BACK)}
                <Button label icon=icons::LIST class="plain" on_press=store.sends(Event::Scroll(ScrollTarget::List)) />
                {neighbour(1, t!(list_puzzle_after), icons::NEXT)}
            </div>
        })}
        {verdict}
    }
}
