//! A screenshot of a game in progress has the user's digits in a typeface too, but in another colour.

use super::Picture;
use super::odds::{Content, Odds};
use super::rules::sole_solution;
use crate::sudoku::{Cell, Digit, Grid};

/// Digits whose greys differ by no more than this have one colour. No camera is so even.
const SAME: u8 = 5;
/// Every other digit must differ by this much.
const OTHER: u8 = 14;

struct Inked {
    cell: Cell,
    digit: Digit,
    ink: u8,
    paper: u8,
}

/// If the printed digits of one colour are a puzzle by themselves, the rest become the user's.
pub fn tell_apart(odds: &mut [Odds], straightened: &Picture) {
    let inked = |cell: Cell| {
        let Content::Printed(digit) = odds[cell.index()].likeliest() else { return None };
        let (ink, paper) = greys(straightened, cell);
        Some(Inked { cell, digit, ink, paper })
    };
    let mut printed: Vec<Inked> = Cell::all().filter_map(inked).collect();
    // The givens are the colour that stands out most, should both be puzzles.
    printed.sort_by_key(|one| std::cmp::Reverse(one.ink.abs_diff(one.paper)));
    let own = printed.iter().find_map(|model| others(&printed, model));
    for one in own.unwrap_or_default() {
        odds[one.cell.index()].swap(Content::Printed(one.digit), Content::Written(one.digit));
    }
}

/// The digits that are not of the colour of `model`, if they may be the user's.
fn others<'a>(printed: &'a [Inked], model: &Inked) -> Option<Vec<&'a Inked>> {
    // The chosen cell may have its colours reversed, which tells nothing.
    let differs = |one: &&Inked| {
        (one.ink < one.paper) == (model.ink < model.paper) && one.ink.abs_diff(model.ink) > SAME
    };
    let (others, same): (Vec<&Inked>, Vec<&Inked>) = printed.iter().partition(differs);
    let are_apart = others.iter().all(|one| one.ink.abs_diff(model.ink) >= OTHER);
    // Programs also colour every digit that is the same as the chosen one.
    let are_several = others.iter().any(|one| one.digit != others[0].digit);
    let mut givens = Grid::EMPTY;
    same.iter().for_each(|one| givens.set(one.cell, Some(one.digit)));
    (are_apart && are_several && sole_solution(&givens).is_some()).then_some(others)
}

/// The grey of the heart of a digit's strokes, and that of its cell.
fn greys(grid: &Picture, cell: Cell) -> (u8, u8) {
    let side = grid.width / 9;
    let inner = side / 5..side - side / 5;
    let row = |y| &grid.row(cell.row() * side + y)[cell.column() * side..][inner.clone()];
    let mut greys: Vec<u8> = inner.clone().flat_map(row).copied().collect();
    let count = greys.len();
    let [dark, paper, light] = [8, count / 2, count - 9].map(|at| *greys.select_nth_unstable(at).1);
    (if paper - dark > light - paper { dark } else { light }, paper)
}
