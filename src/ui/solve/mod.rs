//! Solve: the ways in, or else the board with what is said of it and its controls; and under that,
//! all the rest.

mod available_steps;
mod controls;
mod game;
mod hint;
mod input;
mod list;
mod menu;
mod message;
mod path;
mod pencil;
mod photo;
mod reason;
mod report;
mod sheet_place;
mod steps;
mod text;
mod ways;

use leptos::ev;
use leptos::prelude::*;

use self::game::Game;
use self::input::{guard_double_taps, press_key};
use self::list::List;
use self::menu::{Menu, MenuIsOpen};
use self::photo::{WithPhoto, open_any};
use self::report::{OnPaper, Report};
use self::text::{FileInput, HiddenFileInput, TextCard};
use self::ways::Ways;
use super::widgets::say;
use crate::browser::{dom, host};
use crate::format::link::Screen;
use crate::i18n::t;
use crate::state::ScrollTarget;
use crate::state::solve::{BoxPlace, Event, SolveState, SolveView, Stage, import};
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
    Store::mount(Screen::Solve, SolveState::new(host::site(), dom::random()), title, |store| {
        let is_shown = store.is_shown();
        window_event_listener(ev::paste, move |event| {
            let text = dom::pasted_text(&event).filter(|text| !text.is_empty());
            if let Some(text) =
                text.filter(|_| is_shown.get_untracked() && !dom::has_focus("textarea, input"))
            {
                store.send(import::Event::Paste(text));
            }
        });
        host::on_file(move |file, has_others| {
            if has_others {
                store.send(Event::OnlyFile(file.name()));
            }
            open_any(store, file);
        });
        view! { <Show when=move || is_shown.get()><WithPhoto store><Solve store /></WithPhoto></Show> }
    });
}

#[component]
fn Solve(store: Store) -> impl IntoView {
    provide_context(FileInput(NodeRef::new()));
    let menu_is_open = RwSignal::new(false);
    provide_context(MenuIsOpen(menu_is_open));
    // On the window, since a button that goes away leaves the keyboard nowhere.
    let keys = window_event_listener(ev::keydown, move |event| press_key(store, &event));
    on_cleanup(move || keys.remove());
    let is_start = store.show(|state| Stage::of(state) == Stage::Start);
    let box_place = store.show(BoxPlace::of);
    let has_list = store.show(|state| state.list().is_some());
    view! {
        <div
            class="solver"
            class:with-steps=store.show(|state| state.steps().is_some())
            on:click:capture=guard_double_taps()
        >
            <h2 class="unseen">{say(t!(solver_title))}</h2>
            <OnPaper store />
            <Show when=move || box_place.get() == Some(BoxPlace::First)>
                <TextCard store />
            </Show>
            <Show when=move || is_start.get() fallback=move || view! { <Game store /> }>
                <Ways store />
            </Show>
            <div node_ref=node(ScrollTarget::Cards, &[Motion::ToTop, Motion::Focus]) class="cards" tabindex="-1">
                <Report store />
                <Show when=move || has_list.get()>
                    <List store />
                </Show>
                <Show when=move || box_place.get() == Some(BoxPlace::UnderBoard)>
                    <TextCard store />
                </Show>
            </div>
            <Show when=move || menu_is_open.get()>
                <Menu store />
            </Show>
            <HiddenFileInput store />
        </div>
    }
}
