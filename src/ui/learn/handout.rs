//! The ways to take a lesson away, and the pages that the printer gets.

use leptos::either::EitherOf3;
use leptos::ev;
use leptos::html::Div;
use leptos::prelude::*;

use super::Store;
use crate::draw::handout;
use crate::draw::svg::{self, Palette};
use crate::i18n::t;
use crate::state::learn::{Event, LearnState, Note};
use crate::ui::widgets::{Alert, Button, CopiedLink, Sentence, icons};

#[component]
pub fn TakeAway(store: Store) -> impl IntoView {
    let button = move |label, icon, action, event: Event| {
        view! { <Button label icon action class="plain" on_press=store.sends(event) /> }
    };
    let note = store.select(|state| state.note.clone());
    let said = |note| match note {
        Note::Remark(words) => EitherOf3::A(view! { <p class="note"><Sentence words /></p> }),
        Note::Trouble(words) => EitherOf3::B(view! { <Alert words=Some(words) /> }),
        Note::Link(copied) => EitherOf3::C(view! { <CopiedLink copied /> }),
    };
    let has_link = store.peek(|state| state.site.is_some());
    view! {
        <div class="take-away">
            {button(t!(lesson_print), icons::PRINT, "handout", Event::Print)}
            {button(t!(lesson_pdf), icons::FILE, "pdf", Event::SaveHandout)}
            {has_link.then(|| button(t!(lesson_share), icons::SHARE, "link", Event::CopyLink))}
        </div>
        {move || note.get().map(said)}
    }
}

/// They are drawn only for the printer, and straight into the node: a browser may take its copy of the
/// page before any effect has run.
#[component]
pub fn Handout(store: Store) -> impl IntoView {
    let node = NodeRef::<Div>::new();
    let printing = window_event_listener(ev::beforeprint, move |_| {
        let (Some(node), Some(it)) = (node.get_untracked(), store.peek(LearnState::handout)) else {
            return;
        };
        let page = |page| format!("<div>{}</div>", svg::inline(&page, Palette::Paper));
        node.set_inner_html(&String::from_iter(
            handout(&it.lesson, &it.title, it.locale).into_iter().map(page),
        ));
    });
    on_cleanup(move || printing.remove());
    view! { <div node_ref=node class="handout"></div> }
}
