//! Pairs, triples and quads: in a unit, n cells and n digits that belong to each other.

use serde::{Deserialize, Serialize};

use super::choose::{Nine, confined};
use super::pattern::Pattern;
use super::{Flow, GO_ON, Search, Technique};
use crate::sudoku::{CandidateSet, CellSet, Digit, DigitSet, Role, Roles, Unit};

/// `cells` hold no candidates but `digits`; or, if it is hidden, `digits` lie nowhere else in
/// `unit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subset {
    pub unit: Unit,
    pub cells: CellSet,
    pub digits: DigitSet,
    pub hidden: bool,
}

pub fn naked(search: &mut Search, size: u32) -> Flow {
    find(search, size, false)
}

pub fn hidden(search: &mut Search, size: u32) -> Flow {
    find(search, size, true)
}

fn find(search: &mut Search, size: u32, hidden: bool) -> Flow {
    let position = search.position;
    for unit in Unit::all() {
        // Each digit's cells if it is hidden, else each cell's digits.
        let mut table = [Nine::default(); 9];
        for nth in 0..9 {
            for digit in position.digits(unit.cell(nth)) {
                let (item, place) =
                    if hidden { (digit.index(), nth) } else { (nth, digit.index()) };
                table[item].insert(place);
            }
        }
        confined(&table, size, &mut |items, places| {
            let (cells, digits) = if hidden { (places, items) } else { (items, places) };
            let cells: CellSet = cells.iter().map(|nth| unit.cell(nth)).collect();
            let digits: DigitSet = digits.iter().map(Digit::from_index).collect();
            // Each kind removes what the other relies on.
            let opposite = Subset { unit, cells, digits, hidden: !hidden };
            search.remove(Subset { hidden, ..opposite }, opposite.premises() & position.all())
        })?;
    }
    GO_ON
}

impl Pattern for Subset {
    fn technique(&self) -> Technique {
        use Technique as T;
        let naked = [T::NakedPair, T::NakedTriple, T::NakedQuad];
        let hidden = [T::HiddenPair, T::HiddenTriple, T::HiddenQuad];
        (if self.hidden { hidden } else { naked })[self.cells.len() - 2]
    }

    fn roles(&self) -> Roles {
        Roles::new().units(Role::Home, [self.unit]).digits(Role::Pattern, self.cells, self.digits)
    }

    fn premises(&self) -> CandidateSet {
        if self.hidden {
            CandidateSet::of(self.unit.cells() - self.cells, self.digits)
        } else {
            CandidateSet::besides(self.cells, self.digits)
        }
    }
}
