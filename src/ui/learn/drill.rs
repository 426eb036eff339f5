//! An exercise: the board, what is said of it, the keys and the buttons.

use leptos::html::Div;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::{Store, TopicLink};
use crate::browser::dom;
use crate::explain::topics::title;
use crate::format::link::{Choice, Topic};
use crate::i18n::t;
use crate::state::learn::{Act, Drill, DrillHelp, Event, Highlighter};
use crate::state::solve::Key;
use crate::sudoku::{Digit, Technique};
use crate::ui::widgets::{
    Button, Icon, Reason, Select, Sentence, TapBoard, choices, icons, say, use_locale,
};

#[component]
pub fn DrillView(store: Store, technique: Technique) -> impl IntoView {
    let act = move |act| store.send(Event::Drill(act));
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
    let is_solved = select(store, Drill::is_solved);
    let has_more_help =
        select(store, |drill| !drill.is_solved() && drill.help_on_show() != Some(DrillHelp::Whole));
    view! {
        <div
            class="drill"
            class:solved=is_solved
            data-drill=technique.id()
            data-outcome=select(store, Drill::outcome)
            on:keydown=move |event| {
                if let Some(key) = pressed(&event) {
                    act(Act::Key(key));
                }
            }
        >
            <div class="drill-head">
                <h2><Sentence words=title(Topic::Drill(technique)) /></h2>
                <TopicLink topic=Some(Topic::Lesson(technique)) class="button plain">
                    <Icon path=icons::BOOK />
                    <span>{say(t!(drill_lesson))}</span>
                </TopicLink>
            </div>
            <TapBoard
                board=select(store, Drill::board)
                position=select(store, Drill::position)
                cursor=select(store, |drill| drill.cursor)
                on_select=move |cell| act(Act::Select(cell))
            />
            <Remark store />
            <div class="pad" role="group" aria-label=say(t!(keys_label))>
                {Digit::all().map(key).collect_view()}
            </div>
            <div class="drill-buttons">
                <Button
                    label=select(store, Drill::help_offer)
                    icon=icons::BULB
                    action="hint"
                    usable=has_more_help
                    on_press=store.sends(Event::Drill(Act::Help))
                />
                <Aid store technique />
                <Button
                    label=t!(drill_another)
                    icon=icons::NEXT
                    class="after another"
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

/// A digit or an arrow, unless the browser or a list has a use for it.
fn pressed(event: &KeyboardEvent) -> Option<Key> {
    let is_taken =
        event.ctrl_key() || event.meta_key() || event.alt_key() || dom::has_focus("select");
    let key = Key::named(&event.key()).filter(|key| match key {
        Key::Digit(_) => !is_taken,
        Key::Move(..) => !is_taken && !dom::has_focus(".remark"),
        _ => false,
    })?;
    event.prevent_default();
    Some(key)
}

#[component]
fn Remark(store: Store) -> impl IntoView {
    let remark = select(store, |drill| (drill.remark(), drill.help_on_show()));
    let region = NodeRef::<Div>::new();
    // New words are read from their start.
    Effect::new(move || {
        remark.track();
        if let Some(region) = region.get_untracked() {
            region.set_scroll_top(0);
        }
    });
    let said = move || {
        let (remark, help) = remark.get();
        let step = remark.step.map(|step| {
            let (technique, effect) = (step.technique().id(), step.effect.to_string());
            view! { " " <div data-technique=technique data-effect=effect><Reason step /></div> }
        });
        view! {
            <div data-hint=help.map(|help| (help as u8).to_string())>
                <p class:verdict-words=step.is_some()><Sentence words=remark.words /></p>
                {step}
            </div>
        }
    };
    view! {
        <div
            class="remark"
            role="region"
            tabindex="0"
            aria-live="polite"
            aria-label=say(t!(message_label))
            node_ref=region
        >
            {said}
        </div>
    }
}

/// What makes looking easier, or for singles more like paper.
#[component]
fn Aid(store: Store, technique: Technique) -> impl IntoView {
    if technique.is_single() {
        let hides_marks = select(store, |drill| drill.hides_marks);
        return view! {
            <button
                type="button"
                aria-pressed=move || hides_marks.get().to_string()
                on:click=move |_| store.send(Event::Drill(Act::ToggleMarks))
            >
                {say(t!(drill_hide_marks))}
            </button>
        }
        .into_any();
    }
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
    .into_any()
}
