//! X-Wing, Swordfish and Jellyfish: in n lines, a digit lies only in n lines that cross them.

use std::array;

use super::choose::{Nine, confined};
use crate::sudoku::{Candidates, Digit, DigitSet, Reason, Step, Unit, UnitSet};

type Line = fn(usize) -> Unit;

pub fn find(position: &Candidates, size: usize) -> Option<Step> {
    Digit::all().find_map(|digit| {
        fish(position, size, digit, Unit::row, Unit::column)
            .or_else(|| fish(position, size, digit, Unit::column, Unit::row))
    })
}

fn fish(
    position: &Candidates,
    size: usize,
    digit: Digit,
    along: Line,
    across: Line,
) -> Option<Step> {
    let places = position.places(digit);
    let by_line = array::from_fn(|line| Nine::those(|nth| places.contains(along(line).cell(nth))));
    confined(&by_line, size, &|base, cover| {
        let base: UnitSet = base.iter().map(along).collect();
        let cover: UnitSet = cover.iter().map(across).collect();
        let removed = position.among(cover.cells() - base.cells(), DigitSet::of(digit));
        Step::removing(Reason::Fish { digit, base, cover, cells: places & base.cells() }, removed)
    })
}
