//! Learn: an index, and one lesson or exercise at a time.

mod drill;
mod emblem;
mod example_player;
mod handout;
mod index;
mod lesson;

use leptos::html::H2;
use leptos::prelude::*;

use self::drill::DrillView;
use self::index::Index;
use self::lesson::LessonView;
use super::widgets::{Alert, Button, Icon, Link, Sentence, icons, say};
use crate::browser::{dom, host};
use crate::explain::course::neighbours;
use crate::explain::topics::title;
use crate::format::link::{Screen, Topic};
use crate::i18n::t;
use crate::state::learn::{Event, LearnState, Site};

type Store = super::store::Store<LearnState>;

pub fn mount() {
    let name =
        |state: &LearnState| t!(screen_title, screen = state.topic.map_or(t!(tab_learn), title));
    let mut state = LearnState::new(dom::random());
    state.site = host::site().map(|address| Site { address, has_pages: host::has_pages() });
    Store::mount(Screen::Learn, state, name, |store| {
        provide_context(store);
        let (is_shown, topic) = (store.is_shown(), store.select(|state| state.topic));
        // The header and the tabs make room for an exercise.
        Effect::new(move || {
            let is_drilling = is_shown.get() && topic.get().is_some_and(Topic::is_drill);
            dom::set_attribute("html", "data-drilling", is_drilling.then_some(""));
        });
        view! {
            <Show when=move || is_shown.get()>
                <Alert words=store.select(|state| state.fault.clone()) />
                {move || match topic.get() {
                    Some(topic) if topic.is_drill() => {
                        view! { <DrillView store topic /> }.into_any()
                    }
                    Some(topic) => view! { <LessonView store topic /> }.into_any(),
                    None => view! { <Index store /> }.into_any(),
                }}
            </Show>
        }
    });
}

/// A part of the lesson or the exercise on show. It keeps its last value once that is gone, until
/// its view is gone too.
fn lasting<T: Clone + PartialEq + Send + Sync + 'static>(
    store: Store,
    part: impl Fn(&LearnState) -> Option<T> + Send + Sync + 'static,
) -> Memo<T> {
    let now = store.select(part);
    let first = now.get_untracked().expect("its view is built while it is on show");
    Memo::new(move |last| now.get().or(last.cloned()).unwrap_or(first.clone()))
}

/// Follows a link inside the page.
fn go() -> Callback<String> {
    let store: Store = expect_context();
    Callback::new(move |link| store.send(Event::Go(link)))
}

/// A link to a topic, or to the index.
#[component]
fn TopicLink(
    topic: Option<Topic>,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    let to = topic.map(Topic::pairs).unwrap_or_default();
    view! { <Link screen=Screen::Learn to go=go() class>{children()}</Link> }
}

/// The way back to the puzzle that was left for a lesson, while there is one.
#[component]
fn Resume() -> impl IntoView {
    let store: Store = expect_context();
    let came_from_game = store.select(|state| state.came_from_game);
    view! {
        <Show when=move || came_from_game.get()>
            <Button
                label=t!(learn_resume)
                icon=icons::GRID
                class="resume"
                action="resume"
                on_press=store.sends(Event::Resume)
            />
        </Show>
    }
}

/// A lesson, between the way back and the way on.
#[component]
fn Article(topic: Topic, children: Children) -> impl IntoView {
    let heading = NodeRef::<H2>::new();
    // The link that led here is gone, and took the keyboard's place with it.
    Effect::new(move || {
        if let Some(heading) = heading.get() {
            dom::focus(&heading);
        }
    });
    let [before, after] = neighbours(topic);
    let neighbour = |topic: Option<Topic>, class, path| {
        topic.map(|topic| {
            view! {
                <TopicLink topic=Some(topic) class>
                    <Icon path />
                    <span><Sentence words=title(topic) /></span>
                </TopicLink>
            }
        })
    };
    view! {
        <article class="topic">
            <div class="ways">
                <TopicLink topic=None class="button plain">
                    <Icon path=icons::BACK />
                    <span>{say(t!(learn_index))}</span>
                </TopicLink>
                <Resume />
            </div>
            <h2 node_ref=heading tabindex="-1"><Sentence words=title(topic) /></h2>
            {children()}
            <nav class="row" aria-label=say(t!(learn_neighbours))>
                {neighbour(before, "button", icons::BACK)}
                {neighbour(after, "button after", icons::NEXT)}
            </nav>
        </article>
    }
}
