//! A picture in the board's place: its reading to check, or all of it, to find the grid in.

mod inlet;
mod review;
mod whole;

use leptos::prelude::*;

use self::inlet::PhotoInput;
pub use self::inlet::{PhotoButtons, PhotoNote, open_any};
use self::review::Review;
use self::whole::Whole;
use super::Store;
use crate::browser::history;
use crate::format::link::Route;
use crate::i18n::t;
use crate::state::solve::photo::{Event, Study};
use crate::ui::reveal::after_drawing;
use crate::ui::widgets::{Button, Sentence, icons, say};

/// Its children are the rest of Solve.
#[component]
pub fn WithPhoto(store: Store, children: ChildrenFn) -> impl IntoView {
    let study = store.select(|state| state.photo.study().map(|study| study.id));
    let is_read = store.select(|state| state.photo.draft().is_some());
    let screen = move || match study.get().map(|_| is_read.get()) {
        None => untrack(|| children()),
        Some(true) => view! { <Review store /> }.into_any(),
        Some(false) => view! { <Whole store /> }.into_any(),
    };
    view! {
        {screen}
        <PhotoInput store />
    }
}

/// Its children come before the advice.
#[component]
fn Words(store: Store, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let advice = store.select(|state| state.photo.study().map(Study::advice));
    view! {
        <div class="message" role="region" tabindex="0" aria-label=say(t!(photo_message_label))>
            <PhotoNote store />
            <div id="photo-words" aria-live="polite">
                {children.map(|children| children())}
                {move || advice.get().map(|words| view! { <p><Sentence words /></p> })}
            </div>
        </div>
    }
}

#[component]
fn CancelButton(store: Store) -> impl IntoView {
    view! { <Button label=t!(photo_cancel) icon=icons::CLOSE class="small" action="cancel" on_press=move || cancel(store) /> }
}

/// Where it can, this also takes the picture's step back, so that the next Back is not spent on it.
fn cancel(store: Store) {
    // A viewer that forbids history has added no step.
    let has_step = Route::parse(&history::fragment()).puzzle.photo;
    let follows_board = store.peek(|state| state.photo.follows_board);
    store.send(Event::Cancel.into());
    if has_step && follows_board {
        after_drawing(history::back);
    }
}
