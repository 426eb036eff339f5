use leptos::prelude::*;
use web_sys::MouseEvent;

use super::{Sentence, icons, use_locale};
use crate::format::link::{Pairs, Screen};
use crate::i18n::Message;

#[component]
pub fn Icon(path: &'static str) -> impl IntoView {
    view! {
        <svg class=if icons::turns(path) { "icon turns" } else { "icon" } viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
}

#[component]
pub fn Button(
    #[prop(into)] label: Signal<Message>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] class: &'static str,
    /// Its `data-action` hook.
    #[prop(optional)]
    action: Option<&'static str>,
    /// While this is false it does nothing, but keeps the keyboard's focus.
    #[prop(into, default = true.into())]
    usable: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=class
            data-action=action
            aria-disabled=move || (!usable.get()).then_some("true")
            on:click=move |_| {
                if usable.get_untracked() {
                    on_press.run(());
                }
            }
        >
            {icon.map(|path| view! { <Icon path /> })}
            <Sentence words=label />
        </button>
    }
}

/// A link inside the page. `go` gets its fragment, unless the user opens it in another tab.
#[component]
pub fn Link(
    screen: Screen,
    to: Pairs,
    go: Callback<String>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] action: Option<&'static str>,
    children: Children,
) -> impl IntoView {
    let locale = use_locale();
    let address = Signal::derive(move || to.clone().link(screen, locale.get()));
    let follow = move |event| {
        if is_plain_click(&event) {
            go.run(address.get_untracked());
        }
    };
    view! { <a href=address class=class data-action=action on:click=follow>{children()}</a> }
}

/// Whether a click on a link is for the page to handle, in which case the browser will not.
pub fn is_plain_click(event: &MouseEvent) -> bool {
    let is_plain = !(event.ctrl_key() || event.meta_key() || event.shift_key());
    if is_plain {
        event.prevent_default();
    }
    is_plain
}
