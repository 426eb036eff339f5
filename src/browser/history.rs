//! The page's address.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use crate::format::link::Pairs;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn query() -> String {
    window().location().search().unwrap_or_default()
}

/// Changes the fragment without acting on it. With `is_step`, Back returns to the one before.
pub fn write(fragment: &str, is_step: bool) {
    let (Ok(history), Ok(href)) = (window().history(), window().location().href()) else { return };
    // A query that stood in for the fragment would now contradict it.
    let ends: &[char] = if Pairs::parse(&query()).is_empty() { &['#'] } else { &['#', '?'] };
    let url = format!("{}{fragment}", href.split(ends).next().unwrap_or_default());
    // Some viewers forbid history; the page works without it.
    let _ = if is_step {
        history.push_state_with_url(&JsValue::NULL, "", Some(&url))
    } else {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&url))
    };
}

pub fn back() {
    let _ = window().history().and_then(|history| history.back());
}
