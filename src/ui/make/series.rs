//! A series' level for each weekday.

use leptos::prelude::*;

use super::Store;
use crate::format::day::weekday_name;
use crate::format::link::{Choice, Param};
use crate::i18n::{t, words};
use crate::state::make::{Event, Setting};
use crate::sudoku::{Cycle, Difficulty, Level};
use crate::ui::widgets::{Select, say};

#[component]
pub fn DayLevels(store: Store) -> impl IntoView {
    let levels = store.select(|state| match state.forms.shown(Param::Cycle) {
        Some(Setting::Cycle(cycle)) => cycle.levels().to_vec(),
        _ => Vec::new(),
    });
    let length = Memo::new(move |_| levels.read().len());
    let id = |level| Difficulty::Level(level).id().to_owned();
    let field = move |day: usize| {
        let change = move |chosen: String| {
            let mut changed = levels.get_untracked();
            if let Some(Difficulty::Level(level)) = Difficulty::from_id(&chosen) {
                changed[day] = level;
            }
            if let Some(cycle) = Cycle::new(&changed) {
                store.send(Event::Change(Setting::Cycle(cycle)));
            }
        };
        view! {
            <Select
                id=format!("setting-cycle-{}", day + 1)
                label=if length.get() == 7 { weekday_name(day) } else { t!(day_number, number = day + 1) }
                options=Vec::from(Level::ALL.map(|level| (id(level), words::level(level))))
                value=Signal::derive(move || levels.read().get(day).copied().map(id).unwrap_or_default())
                on_change=Callback::new(change)
            />
        }
    };
    view! {
        <fieldset class="day-levels">
            <legend>{say(Param::Cycle.label())}</legend>
            <div>{move || (0..length.get()).map(field).collect_view()}</div>
        </fieldset>
    }
}
