//! What is drawn on the board: the user's work, or a step.

use super::{Key, Panel, ShownStep, SolveView, Stage};
use crate::draw::Board;
use crate::explain::{Highlights, region};
use crate::sudoku::{CellSet, Position, Role};

pub fn board(view: SolveView) -> Board {
    let (game, tools) = (view.game(), view.tools());
    let (now, position) = (game.editor().now(), game.position());
    if let Some(shown) = view.panel().shown_step() {
        let board = shown.board(position.givens, view.link_on_show(), tools.shows_all_candidates);
        return if view.panel().hint().is_some() {
            among_marks(board, &shown, position)
        } else {
            board
        };
    }
    let mut board = Board::of_position(position);
    let flagged = match (view.panel(), view.analysis()) {
        _ if Stage::of(view) == Stage::Finished => return board,
        (Panel::Hint(hint), _) => {
            return Board { highlights: Highlights::of_units(region(&hint.steps[0])), ..board };
        }
        (Panel::Checked, _) => game.tutor().mistakes(position),
        (_, Some(analysis)) => {
            let suspects = analysis.typos.suspects.iter().map(|suspect| suspect.cell);
            let shifted = analysis.typos.shift.map(|shift| shift.first);
            let clashing = if shifted.is_some() { CellSet::EMPTY } else { board.digits.clashing() };
            clashing | suspects.chain(shifted).collect()
        }
        _ => board.digits.clashing(),
    };
    board.cursor = Some(now.cursor);
    board.lit = match tools.held(game) {
        Some(Key::Digit(digit)) => Some(digit),
        _ => board.digits.get(now.cursor),
    };
    if tools.shows_pairs && view.has_pencil_tools() {
        board.highlights = Highlights::of_cells(pairs(position), Role::Home);
    }
    board.highlights.candidates = now.work.colours();
    board.highlights.areas.extend(Highlights::of_cells(flagged, Role::Removed).areas);
    if let Panel::Applied(applied) = view.panel() {
        applied.mark(&mut board);
    }
    board
}

/// The cells with two marks.
pub fn pairs(position: &Position) -> CellSet {
    position.marks.cells().iter().filter(|&cell| position.marks.get(cell).len() == 2).collect()
}

/// A hint's removal is drawn among the user's own marks, and loses what they have rubbed out.
fn among_marks(mut board: Board, shown: &ShownStep, position: &Position) -> Board {
    if shown.step.places() {
        return board;
    }
    for cell in position.marks.cells() {
        let own = position.marks.get(cell) & shown.before.digits(cell);
        board.marks.set(cell, own);
        board
            .highlights
            .candidates
            .retain(|(mark, _)| mark.cell != cell || own.contains(mark.digit));
    }
    board
}
