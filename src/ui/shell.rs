//! The header's switches and the tabs, around whichever screen is on show.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;

use super::store::{SHELL, mount_in};
use super::widgets::{Icon, icons, is_plain_click, say};
use crate::browser::{dom, history, host};
use crate::format::link::{Choice, Screen};
use crate::i18n::numerals::Numerals;
use crate::i18n::{Arg, Language, Locale, t};
use crate::state::History;
use crate::state::shell::{Command, Entry, Event, REST_MS, Shell};

pub fn mount() {
    let (shell, commands) = Shell::start(&history::query(), entry(), js_sys::Date::now() as u64);
    let shell = RwSignal::new(shell);
    let locale = Memo::new(move |_| shell.read().locale);
    host::listen(SHELL, move |(screen, calls)| send(shell, Event::Calls(screen, calls)));
    // Unlike `hashchange`, this also comes when the same link is opened again, which empties the state.
    window_event_listener(ev::popstate, move |_| {
        send(shell, Event::Arrive { entry: entry(), is_traversal: host::was_traversal() });
    });
    for name in ["visibilitychange", "pagehide"] {
        window_event_listener_untyped(name, move |_| send(shell, Event::Hidden));
    }
    window_event_listener(ev::beforeunload, move |event| {
        send(shell, Event::Hidden);
        if shell.read_untracked().would_lose_work() {
            event.prevent_default();
            // What browsers before 2024 go by.
            event.set_return_value("true");
        }
    });
    mount_in("#switches", move || {
        provide_context(locale);
        view! { <Switches shell locale /> }
    });
    mount_in("#tabs", move || {
        provide_context(locale);
        view! {
            <nav aria-label=say(t!(nav_label))>
                {Screen::ALL.iter().map(|&(screen, _)| view! { <Tab shell screen /> }).collect_view()}
            </nav>
        }
    });
    run(shell, commands);
    mark_page(shell.with_untracked(look));
    host::on_file_coming(move || {
        if shell.read_untracked().screen != Screen::Solve {
            send(shell, Event::Tab(Screen::Solve));
        }
    });
}

fn entry() -> Entry {
    Entry { fragment: history::fragment(), state: history::state() }
}

fn send(shell: RwSignal<Shell>, event: Event) {
    let before = shell.with_untracked(look);
    let commands = shell.write().update(event);
    run(shell, commands);
    let after = shell.with_untracked(look);
    if after != before {
        mark_page(after);
    }
}

fn look(shell: &Shell) -> (Screen, Locale) {
    (shell.screen, shell.locale)
}

fn run(shell: RwSignal<Shell>, commands: Vec<Command>) {
    for command in commands {
        match command {
            Command::Write { fragment, state, history } => {
                let write = if history == History::Push { history::push } else { history::replace };
                if write(&fragment, &state).is_err() {
                    send(shell, Event::Unwritten);
                }
            }
            Command::Rest => {
                set_timeout(
                    move || send(shell, Event::Rested),
                    Duration::from_millis(REST_MS.into()),
                );
            }
            Command::Notify(screen, notice) => host::post(screen.id(), &notice),
            Command::Turn { key, resumes } => host::turn(&key, resumes),
        }
    }
}

/// Tells the static page, which no component owns, what is on show.
fn mark_page((shown, Locale { language, numerals }): (Screen, Locale)) {
    host::show(shown.id());
    for &(screen, id) in Screen::ALL {
        dom::set_attribute(&format!("#{id}"), "data-screen", (screen == shown).then_some(id));
    }
    dom::set_attribute("html", "lang", Some(language.id()));
    dom::set_attribute(
        "html",
        "dir",
        Some(if language == Language::Arabic { "rtl" } else { "ltr" }),
    );
    dom::set_attribute("html", "data-numerals", Some(numerals.id()));
}

#[component]
fn Switches(shell: RwSignal<Shell>, locale: Memo<Locale>) -> impl IntoView {
    let is_arabic_indic = move || locale.get().numerals == Numerals::Arabic;
    let switch_numerals = move |_| {
        let numerals = if is_arabic_indic() { Numerals::Western } else { Numerals::Arabic };
        send(shell, Event::Locale(Locale { numerals, ..locale.get() }));
    };
    let other = move || match locale.get().language {
        Language::Arabic => Language::English,
        Language::English => Language::Arabic,
    };
    let sample = |numerals: Numerals| say(t!(bare, value = Arg::Quoted(numerals.number(123))));
    view! {
        <button type="button" class="help" on:click=move |_| send(shell, Event::Help)>
            {say(t!(help))}
        </button>
        <button
            type="button"
            class="numerals"
            aria-label=say(t!(numerals_switch))
            aria-pressed=move || is_arabic_indic().to_string()
            on:click=switch_numerals
        >
            <span data-sample=sample(Numerals::Western)></span>
            <span data-sample=sample(Numerals::Arabic)></span>
        </button>
        <button
            type="button"
            class="language"
            lang=move || other().id()
            on:click=move |_| send(shell, Event::Locale(Locale { language: other(), ..locale.get() }))
        >
            {say(t!(other_language))}
        </button>
    }
}

#[component]
fn Tab(shell: RwSignal<Shell>, screen: Screen) -> impl IntoView {
    let (label, icon) = match screen {
        Screen::Make => (t!(tab_make), icons::PRINT),
        Screen::Solve => (t!(tab_solve), icons::GRID),
        Screen::Learn => (t!(tab_learn), icons::BOOK),
    };
    let address = move || {
        Some(shell.read().link_to(screen)).filter(|link| !link.is_empty()).unwrap_or("#".into())
    };
    view! {
        <a
            href=address
            data-go=screen.id()
            aria-current=move || (shell.read().screen == screen).then_some("page")
            on:click=move |event| {
                if is_plain_click(&event) {
                    send(shell, Event::Tab(screen));
                }
            }
        >
            <Icon path=icon />
            <span>{say(label)}</span>
        </a>
    }
}
