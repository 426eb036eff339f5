//! Simple colouring and remote pairs: cells that are linked so that neighbours differ fall into
//! two colours, of which exactly one is right.

use serde::{Deserialize, Serialize};

use super::pattern::Pattern;
use super::{Flow, GO_ON, Search, Technique};
use crate::sudoku::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Role, Roles, Unit};

/// Fewer cells are a simpler technique.
const FEWEST_CELLS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colouring {
    pub colours: [CellSet; 2],
    /// Each cell but the first, after the cell that gave it its colour, with the unit that links
    /// the two.
    pub links: Vec<(Cell, Cell, Unit)>,
    pub rule: ColourRule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ColourRule {
    /// `digit` fills one of the colours, so it leaves any cell that sees both.
    Trap { digit: Digit },
    /// The second colour has two cells in `unit`, so `digit` leaves all its cells.
    Wrap { digit: Digit, unit: Unit },
    /// Every cell holds just `digits`, and each colour takes one of them.
    Pair { digits: DigitSet },
}

/// The links are a digit's only two places in a unit.
pub fn simple(search: &mut Search) -> Flow {
    let position = search.position;
    for digit in Digit::all() {
        let places = position.places(digit);
        for mut found in paint(places, ColourRule::Trap { digit }) {
            let twice =
                |colour: CellSet| Unit::all().find(|unit| (colour & unit.cells()).len() > 1);
            if twice(found.colours[0]).is_some() {
                found.colours.reverse();
            }
            let mut gone = found.seeing_both();
            if let Some(unit) = twice(found.colours[1]) {
                found.rule = ColourRule::Wrap { digit, unit };
                gone = found.colours[1];
            }
            search.remove(found, position.digit_in(gone, digit))?;
        }
    }
    GO_ON
}

/// The links are two cells of a unit with the same two candidates.
pub fn remote_pairs(search: &mut Search) -> Flow {
    let position = search.position;
    let mut left = position.cells_with(2);
    while let Some(digits) = left.first().map(|cell| position.digits(cell)) {
        let alike: CellSet = left.iter().filter(|&cell| position.digits(cell) == digits).collect();
        left = left - alike;
        for found in paint(alike, ColourRule::Pair { digits }) {
            let removed = position.those(found.seeing_both(), digits);
            search.remove(found, removed)?;
        }
    }
    GO_ON
}

/// Colours each group of `cells` that units with just two of them connect.
fn paint(cells: CellSet, rule: ColourRule) -> Vec<Colouring> {
    let (mut left, mut found) = (cells, Vec::new());
    while let Some(first) = left.first() {
        let mut group =
            Colouring { colours: [first.into(), CellSet::EMPTY], links: Vec::new(), rule };
        let mut waiting = vec![(first, 0)];
        left = left.without(first);
        while let Some((from, colour)) = waiting.pop() {
            for unit in from.units() {
                if let Some(to) = (cells & unit.cells()).without(from).sole()
                    && left.contains(to)
                {
                    left = left.without(to);
                    group.colours[1 - colour] = group.colours[1 - colour].with(to);
                    group.links.push((from, to, unit));
                    waiting.push((to, 1 - colour));
                }
            }
        }
        if group.cells().len() >= FEWEST_CELLS {
            found.push(group);
        }
    }
    found
}

impl Colouring {
    pub fn cells(&self) -> CellSet {
        self.colours[0] | self.colours[1]
    }

    pub fn digits(&self) -> DigitSet {
        match self.rule {
            ColourRule::Trap { digit } | ColourRule::Wrap { digit, .. } => DigitSet::of(digit),
            ColourRule::Pair { digits } => digits,
        }
    }

    /// The other cells that see a cell of each colour.
    fn seeing_both(&self) -> CellSet {
        let seeing = |colour: CellSet| colour.iter().fold(CellSet::EMPTY, |all, c| all | c.peers());
        (seeing(self.colours[0]) & seeing(self.colours[1])) - self.cells()
    }
}

impl Pattern for Colouring {
    fn technique(&self) -> Technique {
        match self.rule {
            ColourRule::Pair { .. } => Technique::RemotePair,
            _ => Technique::SimpleColouring,
        }
    }

    fn roles(&self) -> Roles {
        let mut roles = Roles::new().digits(Role::Pattern, self.colours[0], self.digits());
        roles = match self.rule {
            ColourRule::Wrap { digit, unit } => {
                roles.units(Role::Cross, [unit]).digit(Role::Removed, self.colours[1], digit)
            }
            _ => roles.digits(Role::Helper, self.colours[1], self.digits()),
        };
        for digit in self.digits().iter().take(1) {
            let at = |cell| Candidate { cell, digit }.into();
            roles.arrows.extend(self.links.iter().map(|&(from, to, _)| (at(from), at(to), true)));
        }
        roles
    }

    fn premises(&self) -> CandidateSet {
        if let ColourRule::Pair { digits } = self.rule {
            return CandidateSet::besides(self.cells(), digits);
        }
        let rest = self.links.iter().map(|&(a, b, unit)| unit.cells() - [a, b].into());
        CandidateSet::of(rest.fold(CellSet::EMPTY, |all, cells| all | cells), self.digits())
    }
}
