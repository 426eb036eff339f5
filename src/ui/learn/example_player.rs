//! An example or a near miss, unfolding on a board a move at a time.

use leptos::html::Div;
use leptos::prelude::*;

use super::{Store, go};
use crate::browser::dom;
use crate::draw::Board;
use crate::format::link::Screen;
use crate::i18n::{Message, t};
use crate::state::ScrollTarget;
use crate::state::learn::{Event, OpenLesson, Reel};
use crate::ui::scroll::{Motion, after_drawing, node};
use crate::ui::widgets::{
    BoardTable, Button, Icon, Link, Picture, Sentence, icons, say, use_locale,
};

fn select<T: Clone + PartialEq + Send + Sync + 'static>(
    store: Store,
    part: impl Fn(&OpenLesson) -> T + Send + Sync + 'static,
) -> Memo<T> {
    super::lasting(store, move |state| state.reading().map(&part))
}

#[component]
pub fn Examples(store: Store) -> impl IntoView {
    let (chosen, locale) = (select(store, |reading| reading.chosen), use_locale());
    let count = store.peek(|state| state.reading().map_or(0, |open| open.lesson.examples.len()));
    let tab = |index: usize| {
        view! {
            <button
                type="button"
                data-example=(index + 1).to_string()
                aria-label=say(t!(example_number, number = index + 1))
                aria-pressed=move || (chosen.get() == index).to_string()
                on:click=move |_| store.send(Event::ChooseExample(index))
            >
                {move || locale.get().numerals.number(index as u64 + 1)}
            </button>
        }
    };
    let (link, go) = (select(store, OpenLesson::link), go());
    view! {
        <div class="example-tabs" node_ref=node(ScrollTarget::Example, &[Motion::ToTop])>
            <h3>{say(t!(lesson_examples))}</h3>
            {(0..count).map(tab).collect_view()}
        </div>
        <ExamplePlayer store reel=Reel::Example name=t!(lesson_examples)>
            {move || view! {
                <Link screen=Screen::Solve to=link.get() go class="button plain" action="open">
                    <Icon path=icons::GRID />
                    <span>{say(t!(example_open))}</span>
                </Link>
            }}
        </ExamplePlayer>
    }
}

#[component]
pub fn ExamplePlayer(
    store: Store,
    reel: Reel,
    name: Message,
    /// What stands under the words.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let board = select(store, move |reading| Board::of_move(reading.shown(reel)));
    let words = select(store, move |reading| reading.shown(reel).words.clone());
    let earlier = select(store, move |reading| reading.just_told(reel));
    let place = select(store, move |reading| reading.place(reel));
    let stage = NodeRef::<Div>::new();
    let turn = move |index| {
        store.send(Event::Turn(reel, index));
        // A phone shows the board and its words together only if it is scrolled just so.
        after_drawing(move || {
            if let Some(stage) = stage.try_get_untracked().flatten() {
                dom::scroll_to(&stage, false);
            }
        });
    };
    let is_last = move || place.get().0 + 1 == place.get().1;
    let onward = Signal::derive(move || if is_last() { t!(move_again) } else { t!(move_on) });
    let number = move || (place.get().0 + 1).to_string();
    let paragraph = |words: Message| view! { <p><Sentence words /></p> };
    let count =
        Signal::derive(move || t!(move_place, number = place.get().0 + 1, total = place.get().1));
    let (hook, table_name) = (if reel == Reel::Example { "example" } else { "miss" }, name.clone());
    view! {
        <div class="reel" role="group" aria-label=say(name) data-reel=hook data-move=number>
            <div class="stage-view" node_ref=stage>
                <figure class="board">
                    <Picture board />
                    {move || view! { <BoardTable board=board.get() name=table_name.clone() /> }}
                </figure>
                <div class="turners">
                    <Button
                        label=t!(move_back)
                        icon=icons::BACK
                        action="back"
                        usable=Signal::derive(move || place.get().0 > 0)
                        on_press=move || turn(place.get_untracked().0 - 1)
                    />
                    <span class="note">{say(count)}</span>
                    <Button
                        label=onward
                        icon=icons::NEXT
                        class="primary after"
                        action="forward"
                        on_press=move || {
                            let (index, total) = place.get_untracked();
                            turn((index + 1) % total);
                        }
                    />
                </div>
                <div>
                    <div class="so-far" aria-hidden="true">
                        {move || earlier.get().into_iter().map(paragraph).collect_view()}
                    </div>
                    <p class="move" aria-live="polite"><Sentence words /></p>
                </div>
            </div>
            <div class="asides">{children.map(|children| children())}</div>
        </div>
    }
}
