//! What the user gets by asking for the solution: its board, and the techniques that lead to it.

use std::sync::Arc;

use leptos::ev;
use leptos::html::Div;
use leptos::prelude::*;

use super::Store;
use crate::draw::{Board, printed_boards};
use crate::explain::{Highlights, describe, step};
use crate::format::link::{Screen, Topic};
use crate::i18n::{Role, t, words};
use crate::state::solve::{Event, tutor};
use crate::sudoku::{Analysis, Verdict};
use crate::ui::scroll::after_painting;
use crate::ui::widgets::{Button, Figure, Link, Sentence, say};

#[component]
pub fn Report(store: Store) -> impl IntoView {
    // It lies under the first screen, which it would hold up on a slow phone.
    let (revealed, drawn) = (store.show(|state| state.revealed().cloned()), RwSignal::new(None));
    Effect::new(move || {
        let analysis = revealed.get();
        after_painting(move || _ = drawn.try_set(analysis));
    });
    move || {
        let analysis = revealed.get().filter(|now| drawn.read().as_ref() == Some(now))?;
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
                {(!analysis.has_only_singles()).then(|| view! {
                    <Button label class="plain" on_press=store.sends(tutor::Event::ShowStep(hardest)) />
                })}
            </div>
        }
    })
}

/// The pictures that the printed steps open with. They are drawn only for the printer.
#[component]
pub fn OnPaper(store: Store) -> impl IntoView {
    let figures = NodeRef::<Div>::new();
    let printing = window_event_listener(ev::beforeprint, move |_| {
        let html = store.look(|state| Some(printed_boards(state.steps()?.0, state.locale())));
        if let Some(figures) = figures.get_untracked() {
            figures.set_inner_html(&html.unwrap_or_default());
        }
    });
    on_cleanup(move || printing.remove());
    view! { <div node_ref=figures class="on-paper"></div> }
}
