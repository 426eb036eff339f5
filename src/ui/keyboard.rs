//! A key on a keyboard, as the machines take it.

use web_sys::KeyboardEvent;

use crate::browser::dom;
use crate::state::solve::{Focus, KeyPress};

/// What `meaning` makes of the key. If that is anything, the browser does nothing with it.
pub fn take_key<T>(
    event: &KeyboardEvent,
    meaning: impl FnOnce(&KeyPress) -> Option<T>,
) -> Option<T> {
    let places = [
        ("textarea, input, select, dialog", Focus::Field),
        (".cards, header, footer, #faults", Focus::Elsewhere),
        (".message", Focus::Message),
        ("button, a", Focus::Button),
    ];
    let focus = places.into_iter().find(|(selector, _)| dom::has_focus(selector));
    let taken = meaning(&KeyPress {
        key: &event.key(),
        code: &event.code(),
        shift: event.shift_key(),
        command: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
        focus: focus.map_or(Focus::Board, |(_, focus)| focus),
    })?;
    event.prevent_default();
    Some(taken)
}
