//! A class's own controls: the age, and making the start easier or harder.

use leptos::prelude::*;

use super::Store;
use crate::draw::Board;
use crate::draw::svg::{self, Palette};
use crate::format::link::{Choice, Param};
use crate::i18n::t;
use crate::state::make::{Age, Event, Setting, SheetState};
use crate::sudoku::Grid;
use crate::ui::widgets::{Button, say, use_locale};

#[component]
pub fn Ages(store: Store) -> impl IntoView {
    let chosen = store.select(|state| state.forms.shown(Param::Age));
    let button = move |&(age, id): &(Age, &'static str)| {
        view! {
            <button
                type="button"
                data-age=id
                aria-pressed=move || (chosen.get() == Some(Setting::Age(age))).to_string()
                on:click=move |_| store.send(Event::Change(Setting::Age(age)))
            >
                {say(age.label())}
            </button>
        }
    };
    view! {
        <div class="ages" role="group" aria-labelledby="ages-label">
            <span id="ages-label">{say(Param::Age.label())}</span>
            {Age::ALL.iter().map(button).collect_view()}
        </div>
    }
}

/// The two buttons, around a sample of the first week and of the last.
#[component]
pub fn Start(store: Store) -> impl IntoView {
    let moved = move |by| {
        store.select(move |state| match state.forms.shown(Param::Rung) {
            Some(Setting::Rung(rung)) => Some(rung.moved(by)).filter(|&moved| moved != rung),
            _ => None,
        })
    };
    let button = move |by, label| {
        let rung = moved(by);
        let press = move || {
            if let Some(rung) = rung.get_untracked() {
                store.send(Event::Change(Setting::Rung(rung)));
            }
        };
        view! { <Button label usable=Signal::derive(move || rung.read().is_some()) on_press=press /> }
    };
    let (samples, locale) = (store.select(SheetState::samples), use_locale());
    let figures = move || {
        let figure = |(caption, givens): (_, Option<Grid>)| {
            let drawing = Board::drawing_of(givens.unwrap_or(Grid::EMPTY), locale.get().numerals);
            view! {
                <figure>
                    <div aria-hidden="true" inner_html=svg::inline(&drawing, Palette::Screen)></div>
                    <figcaption>{say(Signal::stored(caption))}</figcaption>
                </figure>
            }
        };
        samples.get().into_iter().map(figure).collect_view()
    };
    view! {
        <div class="start" role="group" aria-label=say(Param::Rung.label())>
            <div class="samples" role="status">{figures}</div>
            {button(-1, t!(start_easier))}
            {button(1, t!(start_harder))}
        </div>
    }
}
