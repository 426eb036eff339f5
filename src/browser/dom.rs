//! Elements that components do not own, focus and scrolling, and what events carry.

use std::time::Duration;

use leptos::prelude::{document, set_timeout, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    ClipboardEvent, Element, Event, FocusOptions, HtmlElement, HtmlInputElement,
    IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit,
    ScrollIntoViewOptions, ScrollLogicalPosition,
};

use crate::format::day::Day;

/// The first element that a selector matches.
pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Sets an attribute of the first element that a selector matches, or with `None` removes it. Setting
/// `lang` or `dir` restyles the whole page, even to the value that it has.
pub fn set_attribute(selector: &str, name: &str, value: Option<&str>) {
    let differs = |element: &HtmlElement| element.get_attribute(name).as_deref() != value;
    if let Some(element) = find(selector).filter(differs) {
        let _ = match value {
            Some(value) => element.set_attribute(name, value),
            None => element.remove_attribute(name),
        };
    }
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

/// Tells a screen reader. The words are then taken away, before they go out of date.
pub fn announce(text: String) {
    let Some(status) = find("#status") else { return };
    status.set_text_content(Some(&text));
    let clear = move || {
        if status.text_content() == Some(text) {
            status.set_text_content(None);
        }
    };
    set_timeout(clear, Duration::from_secs(15));
}

/// Scrolls to an element: to the start of its box, or only as far as needed.
pub fn scroll_to(element: &Element, to_start: bool) {
    let place =
        if to_start { ScrollLogicalPosition::Start } else { ScrollLogicalPosition::Nearest };
    let options = ScrollIntoViewOptions::new();
    options.set_block(place);
    options.set_inline(place);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Moves the keyboard's focus without scrolling.
pub fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}

/// Whether the keyboard's focus is inside an element that the selector matches.
pub fn has_focus(selector: &str) -> bool {
    document()
        .active_element()
        .is_some_and(|active| matches!(active.closest(selector), Ok(Some(_))))
}

/// Sets the text of an input or a text area, and leaves the caret where it was.
pub fn set_text(field: &Element, text: &str) {
    let field: &HtmlInputElement = field.unchecked_ref();
    if field.value() == text {
        return;
    }
    let is_focused = document().active_element().as_ref() == Some(field.as_ref());
    let selection = (field.selection_start(), field.selection_end());
    field.set_value(text);
    if let (true, (Ok(Some(start)), Ok(Some(end)))) = (is_focused, selection) {
        let _ = field.set_selection_range(start, end);
    }
}

pub fn pasted_text(event: &Event) -> Option<String> {
    event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text").ok()
}

/// Returns whether the browser allowed it.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let clipboard = window().navigator().clipboard();
    // A page that is not served securely has none.
    let writing = (!clipboard.is_undefined()).then(|| JsFuture::from(clipboard.write_text(text)));
    async {
        match writing {
            Some(writing) => writing.await.is_ok(),
            None => false,
        }
    }
}

/// Takes an element of the static page away, and returns what it held.
pub fn take_html(selector: &str) -> String {
    let Some(element) = find(selector) else { return String::new() };
    element.remove();
    element.inner_html()
}

/// By the user's own clock.
pub fn today() -> Day {
    let now = js_sys::Date::new_0();
    let [year, month, day] = [now.get_full_year(), now.get_month() + 1, now.get_date()];
    Day::new(year.into(), month.into(), day.into()).unwrap_or_default()
}

pub fn random() -> u32 {
    let mut bytes = [0; 4];
    let crypto =
        window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    crypto.expect("the browser has randomness");
    u32::from_le_bytes(bytes)
}

/// Tells `listener` whenever an element that it is set to observe comes within a box's length of
/// the visible part of `scroller`, or leaves it: the element's `data-index`, and whether it is near.
pub fn watch(
    scroller: &Element,
    listener: impl Fn(usize, bool) + 'static,
) -> Option<IntersectionObserver> {
    let callback = move |entries: Vec<IntersectionObserverEntry>| {
        for entry in entries {
            let index =
                entry.target().get_attribute("data-index").and_then(|index| index.parse().ok());
            if let Some(index) = index {
                listener(index, entry.is_intersecting());
            }
        }
    };
    let options = IntersectionObserverInit::new();
    options.set_root(Some(scroller));
    options.set_root_margin("100%");
    let callback = Closure::<dyn Fn(_)>::new(callback).into_js_value();
    IntersectionObserver::new_with_options(callback.unchecked_ref(), &options).ok()
}
