//! The steps that place a digit.

use crate::sudoku::{Candidate, Candidates, Cell, Digit, Grid, Reason, Step, Unit};

pub fn naked(position: &Candidates) -> Option<Step> {
    Cell::all().find_map(|cell| {
        let digit = position.digits(cell).sole()?;
        Some(Step::placing(Reason::NakedSingle { cell, digit }, cell, digit))
    })
}

/// Boxes come first, since the eye finds their singles soonest.
pub fn hidden(position: &Candidates) -> Option<Step> {
    Unit::boxes().chain(Unit::lines()).find_map(|unit| {
        Digit::all().find_map(|digit| {
            let cell = position.places_in(digit, unit).sole()?;
            Some(Step::placing(Reason::HiddenSingle { unit, digit, cell }, cell, digit))
        })
    })
}

/// Gives away as little as it can: a cell with the fewest candidates.
pub fn reveal(position: &Candidates, solution: &Grid) -> Option<Step> {
    let cell = (1..=9).find_map(|count| position.cells_with(count).first())?;
    let digit = solution.get(cell)?;
    Some(Step::placing(Reason::Reveal { shown: Candidate { cell, digit } }, cell, digit))
}
