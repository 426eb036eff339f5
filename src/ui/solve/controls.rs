//! The keys and the buttons of the job at hand.

use leptos::prelude::*;

use super::Store;
use super::menu::MenuButton;
use crate::format::link::{Choice, Play};
use crate::i18n::{Message, t};
use crate::state::solve::{
    Direction, Key, Mode, Move, Stage, game, games, new_puzzle, tools, tutor,
};
use crate::sudoku::Digit;
use crate::ui::widgets::{Button, Icon, icons, say, use_locale};

#[component]
pub fn Controls(store: Store) -> impl IntoView {
    // Entering and playing share their controls, so that none is made anew under a finger.
    let job = store.show(|state| match (Stage::of(state), state.link_on_show()) {
        (_, Some(_)) => None,
        (Stage::Entering, _) => Some(Stage::Play),
        (stage, _) => Some(stage),
    });
    move || match job.get() {
        None => view! { <LinkControls store /> }.into_any(),
        Some(Stage::Steps) => view! { <StepControls store /> }.into_any(),
        Some(Stage::Finished) => view! { <WaysOn store /> }.into_any(),
        Some(_) => view! { <Keys store /> <PlayButtons store /> }.into_any(),
    }
}

#[component]
fn Keys(store: Store) -> impl IntoView {
    let locale = use_locale();
    let mode = store.show(|state| state.game().editor().now().mode);
    let held = store.show(|state| {
        state.tools().holds_keys(state.game()).then(|| state.tools().held(state.game()))
    });
    let is_held = move |key| held.get().map(|held| (held == Some(key)).to_string());
    let digit_key = |digit: Digit| {
        let key = Key::Digit(digit);
        view! {
            <button
                type="button"
                class:spent=store.show(move |state| state.is_finished(digit))
                data-key=digit.value().to_string()
                aria-pressed=move || is_held(key)
                on:click=move |_| store.send(tools::Event::Press(key))
            >
                {move || locale.get().numerals.digit(digit.value()).to_string()}
            </button>
        }
    };
    let aside = move |key, hook: &'static str, label: Message, face: AnyView| {
        let label = say(label);
        view! {
            <button type="button" class="aside" data-key=hook aria-label=label title=label aria-pressed=move || is_held(key) on:click=move |_| store.send(tools::Event::Press(key))>
                {face}
            </button>
        }
    };
    let zero = move || locale.get().numerals.digit(0).to_string();
    let class = move || match mode.get() {
        Mode::Given | Mode::Claim => "keys givens",
        Mode::Entry => "keys entries",
        Mode::Pencil => "keys pencil",
    };
    view! {
        <div class=class role="group" aria-label=say(t!(keys_label))>
            {Digit::all().map(digit_key).collect_view()}
            <Show when=move || mode.get() == Mode::Given>
                {aside(Key::Empty, "0", t!(key_empty), zero.into_any())}
            </Show>
            {aside(Key::Backspace, "back", t!(key_back), view! { <Icon path=icons::BACKSPACE /> }.into_any())}
        </div>
    }
}

#[component]
fn PlayButtons(store: Store) -> impl IntoView {
    let mode = store.show(|state| state.game().editor().now().mode);
    let is_entering = store.show(|state| Stage::of(state) == Stage::Entering);
    let mode_button = move |of: Mode, label: Message, path| {
        view! {
            <button
                type="button"
                class="small"
                data-mode=of.id()
                aria-pressed=move || (mode.get() == of).to_string()
                on:click=move |_| store.send(game::Event::Mode(of))
            >
                <Icon path />
                <span>{say(label)}</span>
            </button>
        }
    };
    view! {
        <div class="buttons">
            <Button label=store.show(|state| state.hint_label()) icon=icons::BULB class="primary" action="hint" on_press=store.sends(tutor::Event::Hint) />
            <div class="modes" role="group" aria-label=say(t!(modes_label))>
                {mode_button(Mode::Entry, t!(mode_entry), icons::PEN)}
                <Show when=move || is_entering.get() fallback=move || mode_button(Mode::Pencil, t!(mode_pencil), icons::MARKS)>
                    {mode_button(Mode::Given, t!(mode_given), icons::LOCK)}
                </Show>
            </div>
            <Travel store direction=Direction::Undo />
            <Travel store direction=Direction::Redo />
            <MenuButton />
        </div>
    }
}

#[component]
fn Travel(store: Store, direction: Direction) -> impl IntoView {
    let (label, icon, action) = match direction {
        Direction::Undo => (t!(undo), icons::UNDO, "undo"),
        Direction::Redo => (t!(redo), icons::REDO, "redo"),
    };
    let usable = store.show(move |state| state.game().editor().can_go(direction));
    view! { <Button label icon class="small" action usable on_press=store.sends(games::Event::Travel(direction)) /> }
}

/// From a finished game.
#[component]
fn WaysOn(store: Store) -> impl IntoView {
    let ways = store.show(|state| state.ways_on());
    let buttons = move || {
        let (another, harder) = ways.get();
        let play = |play: Play| store.sends(new_puzzle::Event::Play(play));
        view! {
            <Button label=t!(play_another) class="primary" action="play" on_press=play(another) />
            {harder.map(|harder| view! { <Button label=t!(play_harder) class="wide" action="harder" on_press=play(harder) /> })}
        }
    };
    view! {
        <div class="buttons">
            {buttons}
            <Travel store direction=Direction::Undo />
            <MenuButton />
        </div>
    }
}

#[component]
fn StepControls(store: Store) -> impl IntoView {
    let mover = move |label, icon, class, way| {
        let usable = store.show(move |state| {
            state.panel().steps().is_some_and(|steps| steps.after(way).is_some())
        });
        view! { <Button label icon class usable on_press=store.sends(tutor::Event::MoveStep(way)) /> }
    };
    let can_skip =
        store.show(|state| state.revealed().is_some_and(|analysis| !analysis.has_only_singles()));
    view! {
        <div class="buttons movers">
            {mover(t!(step_previous), icons::BACK, "small", Move::Previous)}
            {mover(t!(step_next), icons::NEXT, "primary after", Move::Next)}
            <Show when=move || can_skip.get()>
                {mover(t!(step_next_hard), icons::SKIP, "small", Move::NextHard)}
            </Show>
            <Button label=t!(to_tutor) icon=icons::PEN class="small" on_press=store.sends(tutor::Event::HideSteps) />
            <MenuButton />
        </div>
    }
}

/// While a chain is gone through.
#[component]
fn LinkControls(store: Store) -> impl IntoView {
    let mover = |label, icon, class, by| {
        let index = store.show(move |state| state.link_after(by));
        let press = move || store.send(tutor::Event::ShowLink(index.get_untracked()));
        view! { <Button label icon class usable=Signal::derive(move || index.get().is_some()) on_press=press /> }
    };
    view! {
        <div class="buttons movers link-movers">
            {mover(t!(link_previous), icons::BACK, "small", -1)}
            {mover(t!(link_next), icons::NEXT, "primary after", 1)}
            <Button label=t!(links_leave) icon=icons::EYE class="small" on_press=store.sends(tutor::Event::ShowLink(None)) />
            <MenuButton />
        </div>
    }
}
