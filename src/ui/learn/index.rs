//! The index: the course, by chapter.

use leptos::html::Li;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::emblem::EmblemView;
use super::{Resume, Store, TopicLink};
use crate::browser::dom;
use crate::explain::course::{Chapter, Emblem, chapters};
use crate::explain::topics::title;
use crate::format::link::Topic;
use crate::i18n::t;
use crate::state::ScrollTarget;
use crate::ui::scroll::on_scroll_to;
use crate::ui::widgets::{Icon, Sentence, icons, say};

#[component]
pub fn Index(store: Store) -> impl IntoView {
    let card = |chapter: Chapter| {
        let entry = |topic| view! { <Entry store topic /> };
        let entries = chapter.topics().into_iter().map(entry).collect_view();
        view! {
            <li class="card group">
                <div class="chapter">
                    {Emblem::of(chapter.emblem).map(|emblem| view! { <EmblemView emblem /> })}
                    <h3>{say(chapter.title)}</h3>
                    <p class="note">{say(chapter.about)}</p>
                </div>
                <ul class="topics">{entries}</ul>
            </li>
        }
    };
    view! {
        <div class="index">
            <div class="ways"><h2 tabindex="-1">{say(t!(learn_path))}</h2><Resume /></div>
            <ol class="groups">{chapters().into_iter().map(card).collect_view()}</ol>
        </div>
    }
}

#[component]
fn Entry(store: Store, topic: Topic) -> impl IntoView {
    let item = NodeRef::<Li>::new();
    let was_left = store.select(move |state| state.left == Some(topic));
    on_scroll_to(ScrollTarget::Topic, move || {
        if let Some(link) =
            item.get().filter(|_| was_left.get()).and_then(|item| item.first_element_child())
        {
            dom::scroll_to(&link, false);
            dom::focus(link.unchecked_ref());
        }
    });
    let link = if topic.is_drill() {
        view! {
            <TopicLink topic=Some(topic) class="to-drill" attr:title=say(title(topic))>
                <Icon path=icons::PEN />
                <span>{say(t!(mixed_short))}</span>
            </TopicLink>
        }
        .into_any()
    } else {
        view! { <TopicLink topic=Some(topic)><Sentence words=title(topic) /></TopicLink> }
            .into_any()
    };
    view! { <li node_ref=item class:left=was_left>{link}</li> }
}
