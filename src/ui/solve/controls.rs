//! The row of keys and the row of buttons: for writing, or for going through steps or links.

use leptos::prelude::*;

use super::Store;
use crate::format::link::Choice;
use crate::i18n::{Message, t};
use crate::state::ScrollTarget;
use crate::state::solve::{Direction, Event, Key, Mode, Move, game, games, tutor};
use crate::sudoku::Digit;
use crate::ui::widgets::{Button, Icon, icons, say, use_locale};

#[component]
pub fn Controls(store: Store) -> impl IntoView {
    let locale = use_locale();
    let mode = store.show(|state| state.game().editor().now().mode);
    let digit_key = |digit: Digit| {
        view! {
            <button type="button" data-key=digit.value().to_string() on:click=move |_| store.send(game::Event::Key(Key::Digit(digit)))>
                {move || locale.get().numerals.digit(digit.value()).to_string()}
            </button>
        }
    };
    let aside = |key, hook: &'static str, label: Message, face: AnyView| {
        let label = say(label);
        view! {
            <button type="button" class="aside" data-key=hook aria-label=label title=label on:click=move |_| store.send(game::Event::Key(key))>
                {face}
            </button>
        }
    };
    let zero = move || locale.get().numerals.digit(0).to_string();
    let mode_button = |of: Mode, label: Message, path| {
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
    let keys_class = move || match mode.get() {
        Mode::Given | Mode::Claim => "keys givens",
        Mode::Entry => "keys entries",
        Mode::Pencil => "keys pencil",
    };
    view! {
        <div class=keys_class role="group" aria-label=say(t!(keys_label))>
            {Digit::all().map(digit_key).collect_view()}
            {aside(Key::Empty, "0", t!(key_empty), zero.into_any())}
            {aside(Key::Backspace, "back", t!(key_back), view! { <Icon path=icons::BACKSPACE /> }.into_any())}
        </div>
        <div class="buttons">
            <HintButton store class="primary" />
            <div class="modes" role="group" aria-label=say(t!(modes_label))>
                {mode_button(Mode::Given, t!(mode_given), icons::LOCK)}
                {mode_button(Mode::Entry, t!(mode_entry), icons::PEN)}
                {mode_button(Mode::Pencil, t!(mode_pencil), icons::MARKS)}
            </div>
            <Button
                label=t!(undo)
                icon=icons::UNDO
                class="small"
                action="undo"
                usable=store.show(|state| state.game().editor().can_go(Direction::Undo))
                on_press=store.sends(games::Event::Travel(Direction::Undo))
            />
            <MoreButton store />
        </div>
    }
}

#[component]
pub fn StepControls(store: Store) -> impl IntoView {
    let mover = |label, icon, class, way| {
        let usable = store.show(move |state| {
            state.panel().steps().is_some_and(|steps| steps.after(way).is_some())
        });
        view! { <Button label icon class usable on_press=store.sends(tutor::Event::MoveStep(way)) /> }
    };
    view! {
        <div class="keys movers">
            {mover(t!(step_previous), icons::BACK, "", Move::Previous)}
            {mover(t!(step_next), icons::NEXT, "primary after", Move::Next)}
            {mover(t!(step_next_hard), icons::SKIP, "after", Move::NextHard)}
        </div>
        <div class="buttons">
            <HintButton store class="wide" />
            <Button label=t!(to_tutor) icon=icons::PEN class="wide" on_press=store.sends(tutor::Event::HideSteps) />
            <MoreButton store />
        </div>
    }
}

/// In place of the row of keys, while a chain is gone through.
#[component]
pub fn LinkControls(store: Store) -> impl IntoView {
    let mover = |label, icon, class, by| {
        let index = store.show(move |state| state.link_after(by));
        let press = move || store.send(tutor::Event::ShowLink(index.get_untracked()));
        view! { <Button label icon class usable=Signal::derive(move || index.get().is_some()) on_press=press /> }
    };
    view! {
        <div class="keys movers link-movers">
            {mover(t!(link_previous), icons::BACK, "", -1)}
            {mover(t!(link_next), icons::NEXT, "primary after", 1)}
            <Button label=t!(links_leave) on_press=store.sends(tutor::Event::ShowLink(None)) />
        </div>
    }
}

#[component]
fn HintButton(store: Store, class: &'static str) -> impl IntoView {
    let press = store.sends(tutor::Event::Hint);
    view! { <Button label=store.show(|state| state.hint_label()) icon=icons::BULB class action="hint" on_press=press /> }
}

#[component]
fn MoreButton(store: Store) -> impl IntoView {
    view! { <Button label=t!(to_tools) icon=icons::MORE class="small" action="menu" on_press=store.sends(Event::Scroll(ScrollTarget::Cards)) /> }
}
