//! The explanation as a whole: the choice of its path, and a chart of where it is hard.

use std::ops::Range;

use leptos::prelude::*;

use super::Store;
use crate::explain::describe;
use crate::i18n::t;
use crate::state::ScrollTarget;
use crate::state::solve::{Move, tutor};
use crate::sudoku::Path;
use crate::ui::scroll::{Motion, node_when};
use crate::ui::widgets::{Button, say};

#[component]
fn PathSwitch(store: Store) -> impl IntoView {
    let chosen = store.show(|state| state.chosen_path());
    let button = move |path, hook: &'static str, label| {
        view! {
            <button
                type="button"
                data-path=hook
                aria-pressed=move || (chosen.get() == Some(path)).to_string()
                on:click=move |_| store.send(tutor::Event::Explain(path))
            >
                {say(label)}
            </button>
        }
    };
    view! {
        <Show when=move || chosen.get().is_some()>
            <div class="modes paths" role="group" aria-label=say(t!(setting_path))>
                {button(Path::Easy, "easy", t!(path_easy))} {button(Path::Short, "short", t!(path_short))}
            </div>
        </Show>
    }
}

/// A bar for each step, or for each run of singles. The arrow keys reach the screen's own handler.
#[component]
pub fn Chart(store: Store) -> impl IntoView {
    let analysis = store.show(|state| state.steps().map(|(analysis, _)| analysis.clone()));
    let current = store.show(|state| state.steps().map_or(0, |(_, index)| index));
    let place = store.show(|state| {
        state.steps().map_or(t!(steps_title), |(analysis, index)| describe::place(analysis, index))
    });
    move || {
        let analysis = analysis.get()?;
        let stretches = Some(analysis.stretches()).filter(|stretches| stretches.len() > 1)?;
        let bar = |stretch: Range<usize>| {
            let (start, technique) = (stretch.start, analysis.steps[stretch.start].technique());
            let height = describe::height(technique);
            let kind = match (technique.is_single(), technique.is_core()) {
                (true, _) => "single",
                (_, true) => "core",
                _ => "advanced",
            };
            view! {
                <div
                    class:current=move || stretch.contains(&current.get())
                    title=say(describe::place(&analysis, start))
                    on:click=move |_| store.send(tutor::Event::ShowStep(start))
                >
                    <i class=kind style:height=format!("{height}%")></i>
                </div>
            }
        };
        Some(view! {
            <div class="charted">
                <span id="chart-label" class="note">{say(t!(chart_label))}</span>
                <div
                    class="chart"
                    role="slider"
                    tabindex="0"
                    aria-labelledby="chart-label"
                    aria-valuemin="1"
                    aria-valuemax=analysis.steps.len().to_string()
                    aria-valuenow=move || (current.get() + 1).to_string()
                    aria-valuetext=say(place)
                >
                    {stretches.into_iter().map(bar).collect_view()}
                </div>
                <PathSwitch store />
            </div>
        })
    }
}

/// Where the core techniques stop short: the ways on.
#[component]
pub fn Stall(store: Store) -> impl IntoView {
    // It comes into view with the last step.
    let is_next = move || {
        store.look(|state| {
            state.panel().steps().is_some_and(|steps| steps.after(Move::Next).is_none())
        })
    };
    view! {
        <div node_ref=node_when(ScrollTarget::Step, &[Motion::IntoView], is_next) class="stall">
            <p>{say(t!(steps_stall))}</p>
            <Button label=t!(go_advanced) class="primary" on_press=store.sends(tutor::Event::Explain(Path::Easy)) />
            " "
            <Button label=t!(path_short) on_press=store.sends(tutor::Event::Explain(Path::Short)) />
        </div>
    }
}

#[component]
pub fn Search(store: Store) -> impl IntoView {
    view! {
        <div class="search place">
            <p role="status">{say(t!(search_busy))}</p>
            <Button label=t!(search_stop) class="plain" action="stop" on_press=store.sends(tutor::Event::StopSearch) />
        </div>
    }
}
