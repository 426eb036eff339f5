//! XY-Wing and XYZ-Wing: whichever digit a pivot takes, one of a few cells takes the same digit.

use serde::{Deserialize, Serialize};

use super::pattern::Pattern;
use super::{Flow, GO_ON, Search, Technique};
use crate::sudoku::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Role, Roles, UnitSet,
};

/// The pivot holds one of `keys`, which forces `digit` into that key's pincer; in an XYZ-Wing it
/// may hold `digit` itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wing {
    pub pivot: Cell,
    pub pincers: [Cell; 2],
    pub keys: [Digit; 2],
    pub digit: Digit,
    pub xyz: bool,
}

pub fn find(search: &mut Search, xyz: bool) -> Flow {
    let position = search.position;
    let bivalue = position.cells_with(2);
    for pivot in position.cells_with(if xyz { 3 } else { 2 }) {
        for pincers in (bivalue & pivot.peers()).pairs() {
            let [a, b] = pincers.map(|cell| position.digits(cell));
            if let [Some(digit), Some(first), Some(second)] =
                [a & b, a - b, b - a].map(DigitSet::sole)
                && position.digits(pivot) == if xyz { a | b } else { (a | b).without(digit) }
            {
                let holders = pincers.into_iter().chain(xyz.then_some(pivot)).collect();
                let wing = Wing { pivot, pincers, keys: [first, second], digit, xyz };
                search.remove(wing, position.seeing(holders, digit))?;
            }
        }
    }
    GO_ON
}

impl Pattern for Wing {
    fn technique(&self) -> Technique {
        if self.xyz { Technique::XyzWing } else { Technique::XyWing }
    }

    fn roles(&self) -> Roles {
        let roles = Roles::new().digits(Role::Helper, self.pivot.into(), DigitSet::ALL).digits(
            Role::Pattern,
            self.pincers.into(),
            DigitSet::ALL,
        );
        self.pincers.into_iter().zip(self.keys).fold(roles, |roles, (pincer, key)| {
            roles.arrow(Candidate::new(self.pivot, key), Candidate::new(pincer, key), false)
        })
    }

    fn premises(&self) -> CandidateSet {
        let pincer = |i: usize| {
            CandidateSet::besides(self.pincers[i].into(), [self.keys[i], self.digit].into())
        };
        let held = self.keys.into_iter().chain(self.xyz.then_some(self.digit)).collect();
        CandidateSet::besides(self.pivot.into(), held) | pincer(0) | pincer(1)
    }

    fn region(&self) -> UnitSet {
        CellSet::of(self.pivot).boxes()
    }
}
