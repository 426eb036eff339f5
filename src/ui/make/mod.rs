//! Make: a sheet on show, its settings, the ways to take it away, and the guide.

mod action_bar;
mod class;
mod fields;
mod files;
mod guide;
mod job_fields;
mod number;
mod options;
mod preview;
mod preview_grids;
mod preview_page;
mod series;

use leptos::prelude::*;

use self::action_bar::ActionBar;
use self::files::Files;
use self::guide::Guide;
use self::job_fields::{JobFields, OtherJobs};
use self::number::{NumberField, NumberLine};
use self::options::Options;
use self::preview::Preview;
use crate::browser::{dom, host};
use crate::format::link::Screen;
use crate::state::make::SheetState;
use crate::ui::scroll::after_painting;

type Store = super::store::Store<SheetState>;

pub fn mount() {
    let mut state = SheetState::new(dom::random(), dom::today(), host::site());
    state.can_choose_paper = host::can_choose_paper();
    Store::mount(Screen::Make, state, SheetState::title, |store| view! { <Make store /> });
}

/// The pages stay while another screen is on show, since a long sheet takes time to draw.
#[component]
fn Make(store: Store) -> impl IntoView {
    let is_shown = store.is_shown();
    let paper = store.select(SheetState::page_rule);
    Effect::new(move || host::set_paper(&paper.read()));
    // On a slow phone the rest would hold up the first page, so it comes a frame later.
    let (has_rest, has_started) = (RwSignal::new(false), store.select(SheetState::has_started));
    Effect::new(move || {
        if has_started.get() && !has_rest.get_untracked() {
            after_painting(move || has_rest.set(true));
        }
    });
    let wants_guide = store.select(|state| state.guide.is_wanted);
    let guide_of_page = StoredValue::new(dom::take_html("#static-guide"));
    view! {
        <div class="desk" class:with-toast=store.select(SheetState::has_toast)>
            <Show when=move || is_shown.get()>
                <JobFields store />
            </Show>
            <div class="stage">
                <NumberLine store />
                <Preview store />
                <Show when=move || is_shown.get()>
                    <ActionBar store />
                </Show>
            </div>
            <Show when=move || is_shown.get() && (has_rest.get() || wants_guide.get())>
                <div class="cards">
                    <NumberField store />
                    <OtherJobs store />
                    <Options store />
                    <Files store />
                </div>
            </Show>
        </div>
        <Show when=move || is_shown.get() && (has_rest.get() || wants_guide.get())>
            <Guide store of_page=guide_of_page />
        </Show>
    }
}
