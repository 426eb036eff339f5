//! What is said by the board: notes, advice, a hint or the steps, and the verdict.

use leptos::html::Div;
use leptos::prelude::*;

use super::Store;
use super::available_steps::AvailableSteps;
use super::hint::HintView;
use super::path::{Chart, Search, Stall};
use super::pencil::PencilTools;
use super::photo::PhotoNote;
use super::steps::Steps;
use crate::explain::describe;
use crate::i18n::{Message, t};
use crate::state::ScrollTarget;
use crate::state::solve::{Event, FollowUp, Hint, SolveState};
use crate::sudoku::Verdict;
use crate::ui::scroll::{Motion, node};
use crate::ui::widgets::{Button, Sentence, icons, say};

#[component]
pub fn MessageBox(store: Store) -> impl IntoView {
    let message = NodeRef::<Div>::new();
    let advice = store.show(|state| state.advice());
    // Choosing among a hint's steps, or asking for the keys, leaves its words as they are.
    let hint = store.show(|state| {
        state.panel().hint().map(|hint| Hint { shown: 0, leaves_keys: false, ..hint.clone() })
    });
    let has_others = store.show(|state| state.panel().available().is_some());
    // New words are read from their start.
    Effect::new(move || {
        advice.track();
        hint.track();
        let is_new = has_others.get() || store.look(|state| state.steps().is_none());
        if let Some(message) = message.get_untracked().filter(|_| is_new) {
            message.set_scroll_top(0);
        }
    });
    let has_steps = store.show(|state| state.steps().is_some());
    let is_stalled = store.show(|state| state.is_stalled());
    let has_pencil_tools = store.show(|state| state.has_pencil_tools());
    let is_searching = store.show(|state| state.game().tutor().is_searching());
    view! {
        <div
            node_ref=message
            class="message"
            class:busy=store.show(|state| state.is_busy())
            role="region"
            tabindex="0"
            aria-label=say(t!(message_label))
        >
            <p class="working" aria-hidden="true">{say(t!(solver_busy))}</p>
            <PhotoNote store />
            <Trouble words=store.show(|state| state.game().tutor().trouble().cloned()) />
            <CopiedText store />
            {move || advice.get().map(|words| view! { <p class="advice"><Sentence words /></p> })}
            {move || hint.get().map(|hint| view! { <HintView store hint /> })}
            <Show when=move || has_pencil_tools.get()>
                <PencilTools store />
            </Show>
            <Show when=move || has_others.get()>
                <AvailableSteps store />
            </Show>
            <PlaceInList store />
            <VerdictLine store />
            <FollowUps store />
            <Show when=move || has_steps.get()>
                <Chart store />
                <Steps store />
            </Show>
            <Show when=move || is_stalled.get()>
                <Stall store />
            </Show>
            <Show when=move || is_searching.get()>
                <Search store />
            </Show>
        </div>
    }
}

/// The message of a failure.
#[component]
pub fn Trouble(
    words: Memo<Option<Message>>,
    #[prop(optional)] id: Option<&'static str>,
) -> impl IntoView {
    move || {
        let words = words.get()?;
        let alert = node(ScrollTarget::Trouble, &[Motion::IntoView]);
        Some(view! { <p node_ref=alert id=id class="alert" role="alert"><Sentence words /></p> })
    }
}

/// What was copied, or what the user must copy from here.
#[component]
fn CopiedText(store: Store) -> impl IntoView {
    let copied = store.select(SolveState::copied);
    move || {
        let (words, text) = copied.get()?;
        Some(view! {
            <label node_ref=node(ScrollTarget::Copy, &[Motion::IntoView]) class="field copied">
                <span>{say(words)}</span>
                <textarea dir="ltr" wrap="off" readonly rows="1" prop:value=text></textarea>
            </label>
        })
    }
}

#[component]
fn FollowUps(store: Store) -> impl IntoView {
    let offers = store.show(FollowUp::all);
    let button = move |offer: FollowUp| {
        view! { <Button label=offer.label() class="plain" on_press=store.sends(Event::Accept(offer)) /> }
    };
    view! { <div class="inlets offers">{move || offers.get().into_iter().map(button).collect_view()}</div> }
}

#[component]
fn PlaceInList(store: Store) -> impl IntoView {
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
    let label = Signal::derive(move || place.get().unwrap_or(t!(solver_title)));
    view! {
        <Show when=move || place.read().is_some()>
            <div class="place">
                {neighbour(-1, t!(list_puzzle_before), icons::BACK)}
                <Button label icon=icons::LIST class="plain" on_press=store.sends(Event::Scroll(ScrollTarget::List)) />
                {neighbour(1, t!(list_puzzle_after), icons::NEXT)}
            </div>
        </Show>
    }
}

/// The verdict with its hooks. What follows from it is told only if it is bad, or was asked for.
#[component]
fn VerdictLine(store: Store) -> impl IntoView {
    let verdict = store.show(|state| {
        Some((state.analysis()?.clone(), state.verdict()?, state.revealed().is_some()))
    });
    move || {
        let (analysis, heading, is_revealed) = verdict.get()?;
        let (verdict, solution) = (analysis.verdict, analysis.verdict.solution());
        let is_told = is_revealed || solution.is_none();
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
                    <Button label=t!(to_solutions) icon=icons::MORE class="plain" on_press=store.sends(Event::Scroll(ScrollTarget::Cards)) />
                })}
            </div>
        })
    }
}
