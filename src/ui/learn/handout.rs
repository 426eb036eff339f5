//! What a lesson has on paper in place of its moving parts.

use leptos::prelude::*;

use crate::draw::Board;
use crate::explain::course::Example;
use crate::explain::{Highlights, describe};
use crate::i18n::{Message, t};
use crate::sudoku::Technique;
use crate::sudoku::drill::Exercise;
use crate::ui::widgets::{Picture, Sentence, say};

/// One picture, and beside it all the moves.
#[component]
pub fn PrintedExample(example: Example, #[prop(optional)] name: Option<Message>) -> impl IntoView {
    let Example { moves, summary, .. } = example;
    let board = Board::of_move(&moves[summary]);
    // An example opens by asking to find what the picture already shows.
    let told = moves.into_iter().skip(usize::from(name.is_some()));
    let items = told.map(|one| view! { <li><Sentence words=one.words /></li> });
    view! {
        <div class="printed-example">
            <figure><Picture board /></figure>
            <div>
                {name.map(|name| view! { <h3>{say(name)}</h3> })}
                <ol>{items.collect_view()}</ol>
            </div>
        </div>
    }
}

/// Exercises, with their answers upside down.
#[component]
pub fn Homework(technique: Technique, task: Message, exercises: Vec<Exercise>) -> impl IntoView {
    let exercise = |(Exercise { position, step, .. }, number): (Exercise, u8)| {
        let board = if technique.is_single() {
            Board::of(*position.grid()).numbered()
        } else {
            Board::of_candidates(*position.grid(), &position, Highlights::default())
        };
        let effect = describe::effect(&step.effect).unmarked();
        view! {
            <figure>
                <figcaption>{say(t!(homework_number, number = number))}</figcaption>
                <Picture board />
                <p class="answer"><Sentence words=t!(homework_answer, effect = effect) /></p>
            </figure>
        }
    };
    (!exercises.is_empty()).then(|| {
        view! {
            <section class="homework">
                <h3>{say(t!(homework_title))}</h3>
                <p><Sentence words=task /></p>
                {exercises.into_iter().zip(1..).map(exercise).collect_view()}
            </section>
        }
    })
}
