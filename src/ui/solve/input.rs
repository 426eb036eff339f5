//! Keys and taps, before they come to any one control.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, MouseEvent};

use super::Store;
use crate::state::solve::Tap;
use crate::ui::keyboard::take_key;

pub fn press_key(store: Store, event: &KeyboardEvent) {
    if let Some(pressed) = take_key(event, |press| store.look(|state| press.event(state))) {
        store.send(pressed);
    }
}

/// A listener that drops the second half of a double tap on a control that the first took away.
pub fn guard_double_taps() -> impl FnMut(MouseEvent) {
    let mut last: Option<(Tap, Element)> = None;
    move |event| {
        let (x, y) = (event.screen_x().into(), event.screen_y().into());
        let tap = Tap { time: event.time_stamp(), x, y };
        let is_stray =
            |(first, target): &(Tap, Element)| tap.doubles(*first) && !target.is_connected();
        if last.as_ref().is_some_and(is_stray) {
            event.stop_propagation();
            event.prevent_default();
            return;
        }
        // A click that a key has made has no place.
        let target = event.target().filter(|_| event.detail() > 0);
        let control =
            target.and_then(|target| target.unchecked_into::<Element>().closest("button").ok()?);
        last = control.map(|control| (tap, control));
    }
}
