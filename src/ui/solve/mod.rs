//! Solve: the board, what is said of it, the keys and the buttons; and under them, all the rest.

mod advice;
mod available_steps;
mod board;
mod controls;
mod list;
mod menu;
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

use self::advice::{Advice, FollowUps, VerdictLine};
use self::available_steps::AvailableSteps;
use self::board::InputBoard;
use self::controls::{Controls, LinkControls, StepControls};
use self::list::List;
use self::menu::GameMenu;
use self::path::{Chart, PathSwitch, Search, Stall};
use self::pencil::PencilTools;
use self::photo::{PhotoNote, WithPhoto, open_any};
use self::report::{OnPaper, Report};
use self::steps::Steps;
use self::text::{FileInput, TextCard};
use self::tools::Tools;
use super::widgets::{Sentence, say};
use crate::browser::{dom, host};
use crate::format::link::Screen;
use crate::i18n::{Message, t};
use crate::state::ScrollTarget;
use crate::state::solve::{Focus, KeyPress, SolveState, SolveView, import};
use crate::ui::scroll::{Motion, node};

type Store = super::store::Store<SolveState>;

impl Store {
    /// A part of what the screen shows.
    fn show<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(SolveView) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        self.select(move |state| part(state.view()))
    }

    /// The same once, without following it.
    fn look<T>(self, part: impl FnOnce(SolveView) -> T) -> T {
        self.peek(|state| part(state.view()))
    }
}

pub fn mount() {
    let title = |state: &SolveState| {
        t!(screen_title, screen = state.view().place_in_list().unwrap_or(t!(solver_title)))
    };
    Store::mount(Screen::Solve, SolveState::new(host::site()), title, |store| {
        let is_shown = store.is_shown();
        window_event_listener(ev::paste, move |event| {
            let text = dom::pasted_text(&event).filter(|text| !text.is_empty());
            if let Some(text) =
                text.filter(|_| is_shown.get_untracked() && !dom::has_focus("textarea, input"))
            {
                store.send(import::Event::Paste(text));
            }
        });
        host::on_file(move |file| open_any(store, file));
        view! { <Show when=move || is_shown.get()><WithPhoto store><Solve store /></WithPhoto></Show> }
    });
}

#[component]
fn Solve(store: Store) -> impl IntoView {
    provide_context(FileInput(NodeRef::new()));
    let message = NodeRef::new();
    let has_steps = store.show(|state| state.steps().is_some());
    let has_list = store.show(|state| state.list().is_some());
    let has_reason = store.show(|state| state.has_long_message());
    let is_stalled = store.show(|state| state.is_stalled());
    let has_pencil_tools = store.show(|state| state.has_pencil_tools());
    let has_others = store.show(|state| state.panel().available().is_some());
    let has_link = store.show(|state| state.link_on_show().is_some());
    let is_searching = store.show(|state| state.game().tutor().is_searching());
    let is_busy = store.show(|state| state.is_busy());
    view! {
        <div
            node_ref=node(ScrollTarget::Board, &[Motion::ToTop])
            class="solver"
            class:with-steps=has_steps
            class:with-reason=has_reason
            class:with-step=store.show(|state| state.panel().shown_step().is_some())
            class:with-others=has_others
            class:with-link=has_link
            on:keydown=move |event| press_key(store, &event)
        >
            <h2 class="unseen">{say(t!(solver_title))}</h2>
            <OnPaper store />
            <InputBoard store />
            <div node_ref=message class="message" class:busy=is_busy role="region" tabindex="0" aria-label=say(t!(message_label))>
                <p class="working" aria-hidden="true">{say(t!(solver_busy))}</p>
                <PhotoNote store />
                <Advice store message />
                <Show when=move || has_pencil_tools.get()>
                    <PencilTools store />
                </Show>
                <Show when=move || has_others.get()>
                    <AvailableSteps store />
                </Show>
                <VerdictLine store />
                <FollowUps store />
                <Show when=move || has_steps.get()>
                    <Chart store />
                    <PathSwitch store />
                    <Steps store />
                </Show>
                <Show when=move || is_stalled.get()>
                    <Stall store />
                </Show>
                <Trouble words=store.show(|state| state.game().tutor().trouble().cloned()) />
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
            <div node_ref=node(ScrollTarget::Cards, &[Motion::ToTop, Motion::Focus]) class="cards" tabindex="-1">
                <Report store />
                <GameMenu store />
                <Tools store />
                <Show when=move || has_list.get()>
                    <List store />
                </Show>
                <TextCard store />
            </div>
        </div>
    }
}

/// The message of a failure.
#[component]
fn Trouble(
    words: Memo<Option<Message>>,
    #[prop(optional)] id: Option<&'static str>,
) -> impl IntoView {
    move || {
        let words = words.get()?;
        let alert = node(ScrollTarget::Trouble, &[Motion::IntoView]);
        Some(view! { <p node_ref=alert id=id class="alert" role="alert"><Sentence words /></p> })
    }
}

fn press_key(store: Store, event: &KeyboardEvent) {
    let places = [
        ("textarea, input, select", Focus::Field),
        (".cards", Focus::Cards),
        (".message", Focus::Message),
        ("[role=grid]", Focus::Board),
    ];
    let focus = places.into_iter().find(|(selector, _)| dom::has_focus(selector));
    let press = KeyPress {
        key: &event.key(),
        code: &event.code(),
        shift: event.shift_key(),
        command: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
        focus: focus.map_or(Focus::Button, |(_, focus)| focus),
    };
    if let Some(pressed) = store.look(|state| press.event(state)) {
        event.prevent_default();
        store.send(pressed);
    }
}
