//! What stands for each grid of a page in the preview: its hook, and near the screen also the button
//! that opens it and its table for a screen reader.

use std::time::Duration;

use leptos::prelude::*;

use super::Store;
use crate::draw::{PageKind, Place};
use crate::i18n::t;
use crate::state::make::Event;
use crate::sudoku::Puzzle;
use crate::ui::widgets::{BoardTable, say};

/// The tables wait this long, so as not to hold up the picture.
const TABLES_DELAY: Duration = Duration::from_millis(300);

/// A grid of a page that is near the screen.
#[derive(Clone, Copy, PartialEq)]
pub struct NearGrid {
    pub place: Place,
    pub position: usize,
    /// As it is printed.
    pub number: usize,
}

/// Nothing in these is reactive, since a long sheet has two thousand.
#[component]
pub fn FarGrids(kind: PageKind, puzzles: Vec<Puzzle>) -> impl IntoView {
    let grid = |Puzzle { givens, solution }| {
        let [givens, solution] = [(PageKind::Puzzles, givens), (PageKind::Solutions, solution)]
            .map(|(of, grid)| (kind == of).then(|| grid.to_string()));
        view! { <div class="slot" data-puzzle=givens data-solution=solution></div> }
    };
    puzzles.into_iter().map(grid).collect_view()
}

/// These stay when the sheet changes, and follow its `puzzles`.
#[component]
pub fn NearGrids(
    store: Store,
    kind: PageKind,
    grids: Vec<NearGrid>,
    puzzles: Signal<Vec<Puzzle>>,
    /// The position of the one puzzle that the Tab key stops at.
    tab_stop: RwSignal<usize>,
) -> impl IntoView {
    let in_tables = RwSignal::new(Vec::new());
    Effect::new(move || {
        let puzzles = puzzles.get();
        set_timeout(move || _ = in_tables.try_set(puzzles), TABLES_DELAY);
    });
    let grid = |(i, NearGrid { place, position, number }): (usize, NearGrid)| {
        let percent = |share: u32| format!("{}.{:02}%", share / 100, share % 100);
        let givens = move || Some(puzzles.read().get(i)?.givens.to_string());
        let solution = move || Some(puzzles.read().get(i)?.solution.to_string());
        let table = move || {
            let board = kind.board(in_tables.read().get(i)?);
            Some(view! { <BoardTable board name=kind.grid_name(number) /> })
        };
        view! {
            <div
                class="slot"
                data-puzzle=(kind == PageKind::Puzzles).then_some(givens)
                data-solution=(kind == PageKind::Solutions).then_some(solution)
                style:left=percent(place.left)
                style:top=percent(place.top)
                style:width=percent(place.width)
            >
                {(kind == PageKind::Puzzles).then(|| view! { <Opener store position number tab_stop /> })}
                {table}
            </div>
        }
    };
    grids.into_iter().enumerate().map(grid).collect_view()
}

#[component]
fn Opener(
    store: Store,
    position: usize,
    number: usize,
    tab_stop: RwSignal<usize>,
) -> impl IntoView {
    let label = say(t!(open_in_solver, number = number));
    view! {
        <button
            type="button"
            aria-label=label
            title=label
            tabindex=move || if tab_stop.get() == position { "0" } else { "-1" }
            on:click=move |_| {
                tab_stop.set(position);
                store.send(Event::Open(position));
            }
        ></button>
    }
}
