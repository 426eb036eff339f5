//! What the user gets by asking for the solution: its board, and the techniques that lead to it.

use std::sync::Arc;

use leptos::prelude::*;

use super::Store;
use crate::draw::Board;
use crate::explain::{Highlights, describe, step};
use crate::format::link::{Screen, Topic};
use crate::i18n::{Message, Role, t, words};
use crate::state::solve::{Event, tutor};
use crate::sudoku::{Analysis, Verdict};
use crate::ui::widgets::{Button, Figure, Link, Picture, Sentence, say};

#[component]
pub fn Report(store: Store) -> impl IntoView {
    let analysis = store.show(|state| state.revealed().cloned());
    move || {
        let analysis = analysis.get()?;
        let givens = analysis.givens;
        let body = match analysis.verdict {
            Verdict::Many(first, second) => {
                let cells = first.differences(&second);
                let figure = |name, digits| {
                    let highlights = Highlights::of_cells(cells, Role::Pattern);
                    let board = Board { digits, highlights, ..Board::of(givens) }.numbered();
                    view! { <Figure board name is_captioned=true /> }
                };
                view! {
                    <p><Sentence words=describe::differences(cells) /></p>
                    <div class="figures">{figure(t!(first_solution), first)} {figure(t!(second_solution), second)}</div>
                }
                .into_any()
            }
            verdict => {
                let board = Board::of_solution(givens, verdict.solution()?).numbered();
                view! {
                    <div class="figures">
                        <Figure board name=t!(column_solution) is_captioned=true />
                        <Summary store analysis />
                    </div>
                    <p class="note legend"><Sentence words=describe::legend(None) /></p>
                    <p class="note wide-only">{say(t!(steps_keys))}</p>
                }
                .into_any()
            }
        };
        Some(view! { <div class="card report">{body}</div> })
    }
}

/// The techniques that were used, each a link to its lesson, and the hardest step.
#[component]
fn Summary(store: Store, analysis: Arc<Analysis>) -> impl IntoView {
    let go = Callback::new(move |link| store.send(Event::Go(link)));
    let item = |(technique, count): (_, usize)| {
        view! {
            <li>
                <Link screen=Screen::Learn to=Topic::Lesson(technique).pairs() go><Sentence words=words::name(technique) /></Link>
                <span>{say(t!(step_count, count = count))}</span>
            </li>
        }
    };
    analysis.hardest().map(|hardest| {
        let label = t!(
            summary_hardest,
            number = hardest + 1,
            technique = step::name(&analysis.steps[hardest])
        );
        view! {
            <div>
                <h3>{say(t!(summary_title))}</h3>
                {(!analysis.is_stalled()).then(|| view! { <p class="note"><Sentence words=describe::difficulty(&analysis) /></p> })}
                <ul class="tally">{analysis.tally().into_iter().map(item).collect_view()}</ul>
                <Button label class="plain" on_press=store.sends(tutor::Event::ShowStep(hardest)) />
            </div>
        }
    })
}

/// What the printed steps open with: the puzzle, its solution, and the candidates where they first
/// matter.
#[component]
pub fn OnPaper(store: Store) -> impl IntoView {
    let analysis = store.show(|state| state.steps().map(|(analysis, _)| analysis.clone()));
    let figure = |name: Message, board: Board| {
        view! { <figure class="board"><figcaption>{say(name)}</figcaption><Picture board /></figure> }
    };
    move || {
        let analysis = analysis.get()?;
        let givens = analysis.givens;
        let first_hard =
            analysis.steps.iter().position(|step| !step.technique().is_single()).map(|index| {
                let before = analysis.position_before(index);
                let board = Board::of_candidates(
                    givens,
                    &before,
                    Highlights::of_step(&analysis.steps[index], &before),
                );
                figure(t!(before_step, number = index + 1), board)
            });
        Some(view! {
            <div class="on-paper">
                {figure(t!(column_puzzle), Board::of(givens).numbered())}
                {figure(t!(column_solution), Board::of_solution(givens, analysis.verdict.solution()?).numbered())}
                {first_hard}
                <p><Sentence words=describe::legend(None) /></p>
            </div>
        })
    }
}
