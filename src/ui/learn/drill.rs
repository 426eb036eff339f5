//! An exercise, laid out as a game is in Solve: the board, what is said of it, keys and buttons.

use leptos::ev;
use leptos::html::Div;
use leptos::prelude::*;

use super::{Resume, Store, TopicLink};
use crate::explain::step;
use crate::explain::topics::title;
use crate::format::link::{Choice, Topic};
use crate::i18n::t;
use crate::state::ScrollTarget;
use crate::state::learn::{Act, Drill, DrillHelp, Event, Highlighter};
use crate::state::solve::Key;
use crate::sudoku::Digit;
use crate::ui::keyboard::take_key;
use crate::ui::scroll::{Motion, after_drawing, node, scroll_to};
use crate::ui::widgets::{Button, Select, Sentence, TapBoard, choices, icons, say, use_locale};

#[component]
pub fn DrillView(store: Store, topic: Topic) -> impl IntoView {
    let act = move |act| store.send(Event::Drill(act));
    after_drawing(|| scroll_to(ScrollTarget::Board));
    let keys = window_event_listener(ev::keydown, move |event| {
        let meant = take_key(&event, |press| store.peek(|state| state.drill()?.act_of(press)));
        if let Some(meant) = meant {
            act(meant);
        }
    });
    on_cleanup(move || keys.remove());
    let locale = use_locale();
    let key = |digit: Digit| {
        view! {
            <button
                type="button"
                data-key=digit.value().to_string()
                on:click=move |_| act(Act::Key(Key::Digit(digit)))
            >
                {move || locale.get().numerals.digit(digit.value()).to_string()}
            </button>
        }
    };
    let has_more_help =
        select(store, |drill| !drill.is_solved() && drill.help_on_show() != Some(DrillHelp::Whole));
    let has_marks = select(store, Drill::has_marks).get_untracked();
    view! {
        <div
            node_ref=node(ScrollTarget::Board, &[Motion::ToTop])
            class="game drill"
            class:finished=select(store, Drill::is_solved)
            class:with-reason=select(store, Drill::has_long_remark)
            data-drill=topic.id()
            data-outcome=select(store, Drill::outcome)
        >
            <div class="board-area">
                <TapBoard
                    board=select(store, Drill::board)
                    position=select(store, Drill::position)
                    cursor=select(store, |drill| drill.cursor)
                    on_select=move |cell| act(Act::Select(cell))
                />
            </div>
            <MessageBox store topic />
            <div class="keys" role="group" aria-label=say(t!(keys_label))>
                {Digit::all().map(key).collect_view()}
            </div>
            <div class="buttons">
                <Button
                    label=select(store, Drill::help_offer)
                    icon=icons::BULB
                    class="wide"
                    action="hint"
                    usable=has_more_help
                    on_press=store.sends(Event::Drill(Act::Help))
                />
                {has_marks.then(|| view! { <Lens store /> })}
                <Button
                    label=t!(drill_another)
                    icon=icons::NEXT
                    class="wide after another"
                    action="next"
                    on_press=store.sends(Event::Drill(Act::Another))
                />
            </div>
        </div>
    }
}

fn select<T: Clone + PartialEq + Send + Sync + 'static>(
    store: Store,
    part: fn(&Drill) -> T,
) -> Memo<T> {
    super::lasting(store, move |state| state.drill().map(part))
}

/// The exercise's name and its ways out, and the remark.
#[component]
fn MessageBox(store: Store, topic: Topic) -> impl IntoView {
    let remark = select(store, |drill| (drill.remark(), drill.help_on_show(), drill.directions()));
    let region = NodeRef::<Div>::new();
    // New words are read from their start.
    Effect::new(move || {
        remark.track();
        if let Some(region) = region.get_untracked() {
            region.set_scroll_top(0);
        }
    });
    let said = move || {
        let (remark, help, directions) = remark.get();
        let directions = directions.map(|[on_screen, on_paper]| {
            view! {
                " " <span class="by-touch">{say(on_screen)}</span>
                <span class="by-pencil">{say(on_paper)}</span>
            }
        });
        let step = remark.step;
        let links = step.as_ref().map(step::details).filter(|links| !links.is_empty());
        let item = |words| view! { <li><Sentence words /></li> };
        let is_conclusion = remark.reason.is_some();
        let reason = remark.reason.map(|words| {
            view! {
                <div
                    data-technique=step.as_ref().map(|step| step.technique().id())
                    data-effect=step.as_ref().map(|step| step.effect.to_string())
                >
                    <Sentence words />
                    {links.map(|links| view! { <ol>{links.into_iter().map(item).collect_view()}</ol> })}
                </div>
            }
        });
        view! {
            <div data-hint=help.map(|help| (help as u8).to_string())>
                <p class:lead=is_conclusion><Sentence words=remark.words />{directions}</p>
                {reason}
            </div>
        }
    };
    let way_on = select(store, Drill::lesson).get_untracked();
    let (words, to) =
        way_on.map_or((t!(learn_index), None), |(words, lesson)| (words, Some(lesson)));
    view! {
        <div
            class="message"
            role="region"
            tabindex="0"
            aria-label=say(t!(message_label))
            node_ref=region
        >
            <div class="drill-head" class:behind=move || remark.read().2.is_none()>
                <h2><Sentence words=title(topic) /></h2>
                <TopicLink topic=to class="button plain">{say(words)}</TopicLink>
                <Resume />
            </div>
            <div class="remark" aria-live="polite">{said}</div>
        </div>
    }
}

#[component]
fn Lens(store: Store) -> impl IntoView {
    let look = move |id: String| {
        store.send(Event::Drill(Act::Look(Highlighter::from_id(&id).unwrap_or_default())))
    };
    view! {
        <Select
            id="drill-lens".into()
            label=t!(lens_label)
            options=choices(Highlighter::label)
            value=select(store, |drill| drill.highlighter.id().to_owned())
            on_change=Callback::new(look)
        />
    }
}
