//! One lesson.

use leptos::prelude::*;

use super::example_player::{ExamplePlayer, Examples};
use super::handout::{Homework, PrintedExample};
use super::{Article, Store, TopicLink, go};
use crate::explain::course::{self, builds_on};
use crate::explain::practice;
use crate::explain::topics::title;
use crate::format::link::{Screen, Topic};
use crate::i18n::{Message, t};
use crate::state::learn::{Event, Reel};
use crate::sudoku::Technique;
use crate::ui::widgets::{Button, Icon, Link, Sentence, icons, say};

#[component]
pub fn LessonView(store: Store, topic: Topic) -> impl IntoView {
    let lesson = store.peek(|state| state.reading().map(|reading| reading.lesson.clone()))?;
    let printed = lesson.examples.iter().take(2).cloned().zip(1_u8..).map(|(example, number)| {
        view! { <PrintedExample example name=t!(example_number, number = number) /> }
    });
    let printed = printed.collect_view();
    Some(view! {
        <Article topic>
            <div class="lesson" data-lesson=topic.id()>
                <Bearings topic />
                <Part heading=t!(lesson_idea) paragraphs=lesson.idea.clone() class="idea" />
                <section class="card examples">
                    <Examples store />
                    {printed}
                </section>
                <Part heading=t!(lesson_why) paragraphs=vec![lesson.why.clone()] />
                <Part heading=t!(lesson_look) paragraphs=vec![lesson.look.clone()] />
                <section class="card near-miss">
                    <h3>{say(t!(lesson_mistake))}</h3>
                    <p><Sentence words=lesson.mistake.clone() /></p>
                    <ExamplePlayer store reel=Reel::NearMiss name=t!(lesson_mistake) />
                    <PrintedExample example=lesson.near_miss.clone() />
                </section>
                <Homework
                    technique=lesson.practised
                    task=lesson.homework_task(topic)
                    exercises=lesson.homework()
                />
                <Practice store technique=lesson.practised />
            </div>
        </Article>
    })
}

/// Where the lesson stands on the path, and what it builds on.
#[component]
fn Bearings(topic: Topic) -> impl IntoView {
    let earlier = builds_on(topic);
    let has_earlier = !earlier.is_empty();
    let link =
        |topic| view! { <TopicLink topic=Some(topic)><Sentence words=title(topic) /></TopicLink> };
    view! {
        <div class="bearings note">
            <p>{course::place(topic).map(say)}</p>
            {has_earlier.then(|| view! {
                <p class="earlier">
                    {say(t!(lesson_builds_on))} {earlier.into_iter().map(link).collect_view()}
                </p>
            })}
        </div>
    }
}

#[component]
fn Part(
    heading: Message,
    paragraphs: Vec<Message>,
    #[prop(default = "part")] class: &'static str,
) -> impl IntoView {
    view! {
        <section class=class>
            <h3>{say(heading)}</h3>
            {paragraphs.into_iter().map(|words| view! { <p><Sentence words /></p> }).collect_view()}
        </section>
    }
}

#[component]
fn Practice(store: Store, technique: Technique) -> impl IntoView {
    let ((label, sheet), drill) = (practice(technique), Topic::Drill(technique));
    view! {
        <section class="practice">
            <h3>{say(t!(lesson_practise))}</h3>
            {technique.has_exercises().then(|| view! {
                <TopicLink topic=Some(drill) class="button primary">
                    <Icon path=icons::PEN />
                    <Sentence words=title(drill) />
                </TopicLink>
            })}
            <Link screen=Screen::Make to=sheet go=go() class="button">
                <Icon path=icons::GRID />
                <Sentence words=label />
            </Link>
            <Button
                label=t!(lesson_print)
                icon=icons::PRINT
                action="handout"
                on_press=store.sends(Event::Print)
            />
        </section>
    }
}
