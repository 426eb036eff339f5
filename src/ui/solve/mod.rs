//! Solve: the board, what is said of it, the keys and the buttons; and under them, all the rest.

mod advice;
mod board;
mod controls;
mod list;
mod others;
mod path;
mod pencil;
mod photo;
mod reason;
mod report;
mod steps;
mod text;
mod tools;

use leptos::ev;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use self::advice::{Advice, Offers, VerdictLine};
use self::board::InputBoard;
use self::controls::{Controls, LinkControls, StepControls};
use self::list::List;
use self::others::OtherSteps;
use self::path::{Chart, PathSwitch, Search, Stall};
use self::pencil::PencilTools;
use self::photo::{PhotoNote, WithPhoto, open_any};
use self::report::{OnPaper, Report};
use self::steps::Steps;
use self::text::TextCard;
use self::tools::Tools;
use super::widgets::{Alert, say};
use crate::browser::{dom, host};
use crate::format::link::Screen;
use crate::i18n::{Language, t};
use crate::state::Machine;
use crate::state::solve::{Direction, Event, Key, Move, SolverState};

type Store = super::store::Store<SolverState>;

pub fn mount() {
    let title = |state: &SolverState| {
        t!(screen_title, screen = state.place_in_list().unwrap_or(t!(solver_title)))
    };
    Store::mount(Screen::Solve, SolverState::new(host::site()), title, |store| {
        let is_shown = store.is_shown();
        window_event_listener(ev::paste, move |event| {
            let text = dom::pasted_text(&event).filter(|text| !text.is_empty());
            if let Some(text) =
                text.filter(|_| is_shown.get_untracked() && !dom::has_focus("textarea, input"))
            {
                store.send(Event::Open(text));
            }
        });
        host::on_file(move |file| open_any(store, file));
        view! { <Show when=move || is_shown.get()><WithPhoto store><Solve store /></WithPhoto></Show> }
    });
}

#[component]
fn Solve(store: Store) -> impl IntoView {
    let has_steps = store.select(|state| state.steps().is_some());
    let has_list = store.select(|state| state.list().is_some());
    let has_reason = store.select(SolverState::has_long_message);
    let is_stalled = store.select(SolverState::is_stalled);
    let has_pencil_tools = store.select(SolverState::has_pencil_tools);
    let has_others = store.select(|state| state.others().is_some());
    let has_link = store.select(|state| state.link_on_show().is_some());
    let is_searching = store.select(|state| state.game().is_searching());
    let is_busy = store.select(SolverState::is_busy);
    view! {
        <div
            class="solver"
            class:with-steps=has_steps
            class:with-reason=has_reason
            class:with-step=store.select(|state| state.showing().is_some())
            class:with-others=has_others
            class:with-link=has_link
            on:keydown=move |event| press_key(store, &event)
        >
            <h2 class="unseen">{say(t!(solver_title))}</h2>
            <OnPaper store />
            <InputBoard store />
            <div class="message" class:busy=is_busy role="region" tabindex="0" aria-label=say(t!(message_label))>
                <p class="working" aria-hidden="true">{say(t!(solver_busy))}</p>
                <PhotoNote store />
                <Advice store />
                <Show when=move || has_pencil_tools.get()>
                    <PencilTools store />
                </Show>
                <Show when=move || has_others.get()>
                    <OtherSteps store />
                </Show>
                <VerdictLine store />
                <Offers store />
                <Show when=move || has_steps.get()>
                    <Chart store />
                    <PathSwitch store />
                    <Steps store />
                </Show>
                <Show when=move || is_stalled.get()>
                    <Stall store />
                </Show>
                <Alert words=store.select(|state| state.game().trouble.clone()) />
                <Show when=move || is_searching.get()>
                    <Search store />
                </Show>
            </div>
            <Show when=move || has_link.get()>
                <LinkControls store />
            </Show>
            <Show when=move || has_steps.get() fallback=move || view! { <Controls store /> }>
                <StepControls store />
            </Show>
            <div class="cards" tabindex="-1">
                <Report store />
                <Tools store />
                <Show when=move || has_list.get()>
                    <List store />
                </Show>
                <TextCard store />
            </div>
        </div>
    }
}

fn press_key(store: Store, event: &KeyboardEvent) {
    if dom::has_focus("textarea, input, select") || event.alt_key() {
        return;
    }
    let is_command = event.ctrl_key() || event.meta_key();
    let has_steps = store.peek(|state| state.steps().is_some());
    let has_link = store.peek(|state| state.link_on_show().is_some());
    let is_arabic = store.peek(|state| state.status().locale.language == Language::Arabic);
    let pressed = match (&event.code()[..], is_command) {
        ("KeyZ", true) if !event.shift_key() => Event::Travel(Direction::Undo),
        ("KeyZ" | "KeyY", true) => Event::Travel(Direction::Redo),
        (_, true) => return,
        _ if dom::has_focus(".cards") => return,
        ("Escape", _) if has_link => Event::LeaveLinks,
        ("KeyN", _) if has_steps => Event::MoveStep(Move::NextHard),
        (code @ ("ArrowUp" | "ArrowDown" | "ArrowLeft" | "ArrowRight"), _)
            if has_steps || has_link =>
        {
            let is_onward =
                code == "ArrowDown" || code == if is_arabic { "ArrowLeft" } else { "ArrowRight" };
            match (store.peek(|state| state.link_after(if is_onward { 1 } else { -1 })), has_link) {
                (Some(index), _) => Event::ShowLink(index),
                (None, true) => return event.prevent_default(),
                (None, false) => {
                    Event::MoveStep(if is_onward { Move::Next } else { Move::Previous })
                }
            }
        }
        // Those keys scroll a message, and Space presses a button.
        _ if has_steps || dom::has_focus(".message") => return,
        ("Space", _) if !dom::has_focus("[data-board]") => return,
        _ => match Key::named(&event.key()) {
            Some(key) => Event::Key(key),
            None => return,
        },
    };
    event.prevent_default();
    store.send(pressed);
}
