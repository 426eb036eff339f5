//! Pairs, triples and quads: in a unit, n cells and n digits that belong to each other.

use std::array;

use super::choose::{Nine, confined};
use crate::sudoku::{Candidates, CellSet, Digit, DigitSet, Reason, Step, Unit};

pub fn naked(position: &Candidates, size: usize) -> Option<Step> {
    Unit::all().find_map(|unit| {
        let by_cell = array::from_fn(|nth| Nine::those(|digit| fits(position, unit, nth, digit)));
        confined(&by_cell, size, &|cells, digits| {
            let (cells, digits) = members(unit, cells, digits);
            let removed = position.among(unit.cells() - cells, digits);
            Step::removing(Reason::NakedSubset { unit, cells, digits }, removed)
        })
    })
}

pub fn hidden(position: &Candidates, size: usize) -> Option<Step> {
    Unit::all().find_map(|unit| {
        let by_digit = array::from_fn(|digit| Nine::those(|nth| fits(position, unit, nth, digit)));
        confined(&by_digit, size, &|digits, cells| {
            let (cells, digits) = members(unit, cells, digits);
            let removed = position.among(cells, DigitSet::ALL - digits);
            Step::removing(Reason::HiddenSubset { unit, cells, digits }, removed)
        })
    })
}

fn fits(position: &Candidates, unit: Unit, nth: usize, digit: usize) -> bool {
    position.digits(unit.cell(nth)).contains(Digit::from_index(digit))
}

fn members(unit: Unit, cells: Nine, digits: Nine) -> (CellSet, DigitSet) {
    (
        cells.iter().map(|nth| unit.cell(nth)).collect(),
        digits.iter().map(Digit::from_index).collect(),
    )
}
