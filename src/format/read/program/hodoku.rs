//! HoDoKu's line: 81 cells in which `+5` is a digit that was placed, then `:` and the candidates
//! that were removed, each as its digit, row and column. A line of its library has fields around
//! those two: `:technique:digits:cells:removed:eliminations:placings:`.

use super::{Bad, Decoded, leading};
use crate::format::read::token::{cell_value, digits, is_digit};
use crate::sudoku::{Cell, CellSet, Digit, Grid, Position};

/// The position of 81 `cells`, and how many bytes of what comes `after` them belong to it.
pub fn read(cells: &[u8], after: &[u8], is_in_library: bool) -> (usize, Decoded) {
    let mut position = Position::of(Grid::EMPTY);
    let values = (0..cells.len()).filter_map(|at| Some((at, cell_value(cells[at])?)));
    for (cell, (at, value)) in Cell::all().zip(values) {
        let is_placed = at > 0 && cells[at - 1] == b'+';
        let grid = if is_placed { &mut position.entries } else { &mut position.givens };
        grid.set(cell, Digit::new(value));
    }
    let Some(after) = after.strip_prefix(b":") else { return (0, Ok(position)) };
    let removed = leading(after, |&byte| byte.is_ascii_digit() || byte == b' ');
    let removals = || removed.split(|&byte| byte == b' ').filter(|removal| !removal.is_empty());
    let is_good = |removal: &[u8]| removal.len() == 3 && removal.iter().all(|&byte| is_digit(byte));
    // After a plain run, a colon may as well bring a solution or a rating.
    let is_hodoku = is_in_library || position.has_work() || removals().count() > 1;
    if !is_hodoku || !removals().next().is_some_and(is_good) {
        return (0, Ok(position));
    } else if !removals().all(is_good) {
        return (1 + removed.len(), Err(Bad::Damaged));
    }
    position.fill_marks(CellSet::ALL);
    for removal in removals() {
        let cell = Cell::at(usize::from(removal[1] - b'1'), usize::from(removal[2] - b'1'));
        position.marks.set(cell, position.marks.get(cell) - digits(&removal[..1]));
    }
    (1 + removed.len(), Ok(position))
}
