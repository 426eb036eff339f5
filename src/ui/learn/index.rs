//! The index: the path of lessons, by chapter.

use leptos::prelude::*;

use super::{Resume, TopicLink};
use crate::explain::course::{Chapter, chapters};
use crate::explain::topics::title;
use crate::format::link::Topic;
use crate::i18n::t;
use crate::ui::widgets::{Icon, Sentence, icons, say};

#[component]
pub fn Index() -> impl IntoView {
    view! {
        <div class="index">
            <div class="ways"><h2 tabindex="-1">{say(t!(learn_path))}</h2><Resume /></div>
            <ol class="groups">{chapters().into_iter().map(chapter).collect_view()}</ol>
        </div>
    }
}

fn chapter(Chapter { title, about, rank, lessons }: Chapter) -> impl IntoView {
    let bar = move |bar: u8| view! { <i class=if bar <= rank { "on" } else { "" }></i> };
    view! {
        <li class="card group">
            <h3>
                <span>{say(title)}</span>
                <span class="rank" aria-hidden="true">
                    {(1..=5).map(bar).collect_view()}
                </span>
            </h3>
            <p class="note">{say(about)}</p>
            <Topics topics=lessons />
        </li>
    }
}

#[component]
fn Topics(topics: Vec<Topic>) -> impl IntoView {
    let item = |topic| {
        let drill = match topic {
            Topic::Lesson(technique) if technique.has_exercises() => Some(Topic::Drill(technique)),
            _ => None,
        };
        view! {
            <li>
                <TopicLink topic=Some(topic)>
                    <span><Sentence words=title(topic) /></span>
                </TopicLink>
                {drill.map(|drill| view! {
                    <TopicLink topic=Some(drill) class="to-drill" attr:title=say(title(drill))>
                        <Icon path=icons::PEN />
                        <span>{say(t!(drill_short))}</span>
                    </TopicLink>
                })}
            </li>
        }
    };
    view! { <ul class="topics">{topics.into_iter().map(item).collect_view()}</ul> }
}
