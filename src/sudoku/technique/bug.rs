//! BUG+1. If every empty cell had two candidates, and every candidate two places in each of its
//! units, then taking the other candidate everywhere would turn any solution into a second one.

use serde::{Deserialize, Serialize};

use super::pattern::Pattern;
use super::{Flow, GO_ON, Search, Technique};
use crate::sudoku::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Role, Roles, Unit};

/// Only `digit` in `cell` keeps the position from being so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bug {
    pub cell: Cell,
    pub digit: Digit,
}

pub fn find(search: &mut Search) -> Flow {
    let position = search.position;
    let odd = (position.open() - position.cells_with(2)).sole();
    let Some(cell) = odd.filter(|&cell| position.digits(cell).len() == 3) else { return GO_ON };
    for digit in position.digits(cell) {
        let rest = position.without(Candidate { cell, digit });
        let is_paired = |unit| Digit::all().all(|d| matches!(rest.places_in(d, unit).len(), 0 | 2));
        if Unit::all().all(is_paired) {
            search.remove(Bug { cell, digit }, rest.those(cell.into(), DigitSet::ALL))?;
        }
    }
    GO_ON
}

impl Pattern for Bug {
    fn technique(&self) -> Technique {
        Technique::BugPlusOne
    }

    fn roles(&self) -> Roles {
        let [row, ..] = self.cell.units();
        Roles::new()
            .units(Role::Home, [row])
            .digit(Role::Helper, row.cells().without(self.cell), self.digit)
            .digit(Role::Pattern, CellSet::of(self.cell), self.digit)
    }

    fn premises(&self) -> CandidateSet {
        CandidateSet::ALL
    }
}
