//! Picking out one digit, or the cells with two candidates.

use crate::explain::Highlights;
use crate::format::link::Choice;
use crate::i18n::{Message, Role, t};
use crate::sudoku::{Candidates, CellSet, Digit};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Highlighter {
    #[default]
    Off,
    Pairs,
    Digit(Digit),
}

impl Choice for Highlighter {
    const ALL: &[(Self, &str)] = &[
        (Self::Off, "off"),
        (Self::Pairs, "pairs"),
        (Self::Digit(Digit::from_index(0)), "1"),
        (Self::Digit(Digit::from_index(1)), "2"),
        (Self::Digit(Digit::from_index(2)), "3"),
        (Self::Digit(Digit::from_index(3)), "4"),
        (Self::Digit(Digit::from_index(4)), "5"),
        (Self::Digit(Digit::from_index(5)), "6"),
        (Self::Digit(Digit::from_index(6)), "7"),
        (Self::Digit(Digit::from_index(7)), "8"),
        (Self::Digit(Digit::from_index(8)), "9"),
    ];
}

impl Highlighter {
    pub fn label(self) -> Message {
        match self {
            Self::Off => t!(lens_off),
            Self::Pairs => t!(lens_pairs),
            Self::Digit(digit) => t!(lens_digit, digit = digit),
        }
    }

    /// The empty cells that it picks out.
    fn cells(self, position: &Candidates) -> CellSet {
        match self {
            Self::Off => CellSet::EMPTY,
            Self::Pairs => position.cells_with(2),
            Self::Digit(digit) => position.places(digit),
        }
    }

    /// Those cells in a role, and in another colour the ones that already hold the digit.
    pub fn highlights(self, position: &Candidates, role: Role) -> Highlights {
        let mut highlights = Highlights::of_cells(self.cells(position), role);
        let holding = position.grid().digits().filter(|&(_, digit)| self == Self::Digit(digit));
        highlights.areas.extend(holding.map(|(cell, _)| (CellSet::of(cell), Role::Home)));
        highlights
    }
}
