//! Messages on the screen, in the reader's locale.

use leptos::prelude::*;

use crate::draw::sentence_html;
use crate::i18n::{Locale, Message};

pub fn use_locale() -> Memo<Locale> {
    expect_context()
}

/// Plain text, for a label or an attribute.
pub fn say(words: impl Into<Signal<Message>>) -> Signal<String> {
    fn text(words: Signal<Message>) -> Signal<String> {
        let locale = use_locale();
        Signal::derive(move || locale.get().text(&words.read()))
    }
    text(words.into())
}

/// Words with their notation kept left to right, and each role marked as on the board.
#[component]
pub fn Sentence(#[prop(into)] words: Signal<Message>) -> impl IntoView {
    let locale = use_locale();
    view! { <span inner_html=move || sentence_html(&words.read(), locale.get())></span> }
}

/// A refusal or a fault, while there is one. A screen reader says it at once.
#[component]
pub fn Alert(
    #[prop(into)] words: Signal<Option<Message>>,
    #[prop(optional, into)] id: Option<String>,
) -> impl IntoView {
    move || {
        let id = id.clone();
        words
            .get()
            .map(|words| view! { <p id=id class="alert" role="alert"><Sentence words /></p> })
    }
}
