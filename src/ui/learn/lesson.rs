//! One lesson.

use std::sync::Arc;

use leptos::prelude::*;

use super::example_player::{ExamplePlayer, Examples};
use super::handout::{Handout, TakeAway};
use super::{Article, Store, TopicLink, go};
use crate::draw::Board;
use crate::explain::course::{self, Lesson, builds_on};
use crate::explain::practice;
use crate::explain::topics::title;
use crate::format::link::{PuzzleLink, Screen, Topic};
use crate::i18n::{Message, t, words};
use crate::state::learn::Reel;
use crate::sudoku::Technique;
use crate::ui::widgets::{Figure, Icon, Link, Sentence, icons, say};

#[component]
pub fn LessonView(store: Store, topic: Topic) -> impl IntoView {
    let lesson = store.peek(|state| state.reading().map(|reading| reading.lesson.clone()))?;
    Some(view! {
        <Article topic>
            <div class="lesson" data-lesson=topic.id()>
                <Overview lesson=lesson.clone() topic />
                <section class="card examples">
                    <Examples store />
                </section>
                <Part heading=t!(lesson_why) words=lesson.why.clone() />
                <Part heading=t!(lesson_look) words=lesson.look.clone() />
                <section class="card near-miss">
                    <h3>{say(t!(lesson_mistake))}</h3>
                    <p><Sentence words=lesson.mistake.clone() /></p>
                    <ExamplePlayer store reel=Reel::NearMiss name=t!(lesson_mistake) />
                </section>
                <Practice store topic technique=lesson.practised />
            </div>
        </Article>
        <Handout store />
    })
}

/// The picture, and then the idea.
#[component]
fn Overview(lesson: Arc<Lesson>, topic: Topic) -> impl IntoView {
    let paragraph = |words: &Message| view! { <p><Sentence words=words.clone() /></p> };
    let legend = |words| view! { <p class="note legend"><Sentence words /></p> };
    view! {
        <section class="overview">
            <Figure board=Board::of_move(&lesson.picture) name=title(topic) />
            <div class="idea">
                <h3>{say(t!(lesson_idea))}</h3>
                {lesson.idea.iter().map(paragraph).collect_view()}
                <p class="note caption"><Sentence words=lesson.picture.words.clone() /></p>
                {lesson.legend.clone().map(legend)}
                <Bearings topic />
            </div>
        </section>
    }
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
fn Part(heading: Message, words: Message) -> impl IntoView {
    view! {
        <section class="part">
            <h3>{say(heading)}</h3>
            <p><Sentence words /></p>
        </section>
    }
}

#[component]
fn Practice(store: Store, topic: Topic, technique: Technique) -> impl IntoView {
    let drill = Topic::Drill(technique);
    let play = course::play(topic).map(|(words, play)| {
        let to = PuzzleLink { play: Some(play), ..PuzzleLink::default() }.pairs();
        view! {
            <Link screen=Screen::Solve to go=go() class="button" action="play">
                <Icon path=icons::GRID />
                <Sentence words />
            </Link>
        }
    });
    let sheet = practice(technique).map(|to| {
        view! {
            <Link screen=Screen::Make to go=go() class="button">
                <Icon path=icons::FILE />
                <Sentence words=t!(help_practise, technique = words::name(technique)) />
            </Link>
        }
    });
    view! {
        <section class="practice">
            <h3>{say(t!(lesson_practise))}</h3>
            {technique.has_exercises().then(|| view! {
                <TopicLink topic=Some(drill) class="button primary">
                    <Icon path=icons::PEN />
                    <Sentence words=title(drill) />
                </TopicLink>
            })}
            {play}
            {sheet}
            <TakeAway store />
        </section>
    }
}
