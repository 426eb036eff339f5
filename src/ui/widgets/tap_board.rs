//! A board to write on: its picture, and over that a grid of cells to tap and to read aloud.

use leptos::html::Div;
use leptos::prelude::*;

use super::{Picture, say, use_locale};
use crate::browser::dom;
use crate::draw::Board;
use crate::i18n::t;
use crate::state::ScrollTarget;
use crate::sudoku::{Cell, Position, Unit};
use crate::ui::scroll::{Motion, node};

#[component]
pub fn TapBoard(
    board: Memo<Board>,
    /// What its hooks tell.
    position: Memo<Position>,
    cursor: Memo<Option<Cell>>,
    #[prop(into)] on_select: Callback<Cell>,
) -> impl IntoView {
    let (grid, locale) = (node::<Div>(ScrollTarget::Board, &[Motion::Focus]), use_locale());
    // Typing can start as soon as the board is there, unless it goes on in a field.
    Effect::new(move || {
        if let Some(grid) = grid.get().filter(|_| !dom::has_focus("textarea, input")) {
            dom::focus(&grid);
        }
    });

    let cell = move |cell: Cell| {
        let content =
            Memo::new(move |_| (board.read().describe(cell), position.read().marks.get(cell)));
        let marks = move || Some(content.read().1).filter(|marks| !marks.is_empty());
        view! {
            <div
                role="gridcell"
                id=format!("cell-{cell}")
                data-cell=cell.to_string()
                data-marks=move || marks().map(|marks| marks.to_string())
                aria-label=move || locale.get().text(&content.read().0)
                aria-selected=move || (cursor.get() == Some(cell)).then_some("true")
                on:click=move |_| on_select.run(cell)
            ></div>
        }
    };
    let row = |row| view! { <div role="row">{Unit::row(row).cells().iter().map(cell).collect_view()}</div> };
    view! {
        <div class="board">
            <Picture board />
            <div
                node_ref=grid
                role="grid"
                tabindex="0"
                aria-label=say(t!(board_label))
                aria-activedescendant=move || cursor.get().map(|cell| format!("cell-{cell}"))
                data-board=""
                data-givens=move || position.read().givens.to_string()
                data-entries=move || position.read().entries.to_string()
            >
                {(0..9).map(row).collect_view()}
            </div>
        </div>
    }
}
