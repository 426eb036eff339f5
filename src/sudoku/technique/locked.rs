//! Locked candidates: in one unit, a digit lies only where another crosses it.

use crate::sudoku::{Candidates, Digit, DigitSet, Reason, Step, Unit};

pub fn pointing(position: &Candidates) -> Option<Step> {
    Unit::boxes().find_map(|within| locked_in(position, within))
}

pub fn claiming(position: &Candidates) -> Option<Step> {
    Unit::lines().find_map(|within| locked_in(position, within))
}

fn locked_in(position: &Candidates, within: Unit) -> Option<Step> {
    Digit::all().find_map(|digit| {
        let cells = position.places_in(digit, within);
        let crossing = |&unit: &Unit| unit != within && cells.is_within(unit.cells());
        let along = cells.first()?.units().into_iter().find(crossing)?;
        let removed = position.among(along.cells() - cells, DigitSet::of(digit));
        Step::removing(Reason::Locked { digit, within, along, cells }, removed)
    })
}
