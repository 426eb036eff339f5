//! Make: a sheet on show, its settings, and the ways to take it away.

mod action_bar;
mod fields;
mod files;
mod form;
mod preview;
mod preview_page;

use leptos::prelude::*;

use self::action_bar::ActionBar;
use self::files::Files;
use self::form::{MainFields, Options};
use self::preview::Preview;
use super::widgets::say;
use crate::browser::{dom, host};
use crate::format::link::Screen;
use crate::i18n::t;
use crate::state::make::SheetState;

type Store = super::store::Store<SheetState>;

pub fn mount() {
    let mut state = SheetState::new(dom::random(), host::site());
    state.can_choose_paper = host::can_choose_paper();
    Store::mount(Screen::Make, state, SheetState::title, |store| view! { <Make store /> });
}

/// The pages stay while another screen is on show, since a long sheet takes time to draw.
#[component]
fn Make(store: Store) -> impl IntoView {
    let is_shown = store.is_shown();
    let paper = store.select(SheetState::page_rule);
    Effect::new(move || host::set_paper(&paper.read()));
    // On a slow phone the cards would hold up the first page, so they come a frame after it.
    let (has_cards, has_started) = (RwSignal::new(false), store.select(SheetState::has_started));
    Effect::new(move || {
        if has_started.get() && !has_cards.get_untracked() {
            request_animation_frame(move || request_animation_frame(move || has_cards.set(true)));
        }
    });
    view! {
        <h2 class="unseen">{say(t!(sheet_title))}</h2>
        <Show when=move || is_shown.get()>
            <MainFields store />
        </Show>
        <div class="stage">
            <Preview store />
            <Show when=move || is_shown.get()>
                <ActionBar store />
            </Show>
        </div>
        <Show when=move || is_shown.get() && has_cards.get()>
            <div class="cards">
                <Options store />
                <Files store />
            </div>
        </Show>
    }
}
