//! The page's address, and the state of its history entry.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use crate::format::link::Pairs;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn query() -> String {
    window().location().search().unwrap_or_default()
}

pub fn state() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// Adds an entry without acting on it. Some viewers forbid history, and Safari limits its rate.
pub fn push(fragment: &str, state: &str) -> Result<(), JsValue> {
    window().history()?.push_state_with_url(&state.into(), "", Some(&address(fragment)?))
}

pub fn replace(fragment: &str, state: &str) -> Result<(), JsValue> {
    window().history()?.replace_state_with_url(&state.into(), "", Some(&address(fragment)?))
}

pub fn back() {
    let _ = window().history().and_then(|history| history.back());
}

fn address(fragment: &str) -> Result<String, JsValue> {
    let href = window().location().href()?;
    // A query that stood in for the fragment would now contradict it.
    let ends: &[char] = if Pairs::parse(&query()).is_empty() { &['#'] } else { &['#', '?'] };
    Ok(format!("{}{fragment}", href.split(ends).next().unwrap_or_default()))
}
