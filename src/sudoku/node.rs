//! What chains are made of.

use serde::{Deserialize, Serialize};

use super::{Candidate, CellSet, Digit, DigitSet};

/// The claim that `digit` stands in one of `cells`: one cell, or a group of two or three where a
/// line crosses a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Node {
    pub cells: CellSet,
    pub digit: Digit,
}

impl Node {
    /// Whether the two cannot both be true.
    pub fn excludes(self, other: Self) -> bool {
        if self.digit == other.digit {
            other.cells.is_within(self.cells.common_peers())
        } else {
            self.cells == other.cells && self.cells.len() == 1
        }
    }

    pub fn candidates(self) -> impl Iterator<Item = Candidate> {
        Candidate::each(self.cells, DigitSet::of(self.digit))
    }
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { cells: CellSet::of(cell), digit }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ChainKind {
    /// One digit throughout.
    X,
    /// Every strong link lies inside a cell.
    Xy,
    General,
}

impl ChainKind {
    pub fn of(nodes: &[Node]) -> Self {
        if nodes.windows(2).all(|link| link[0].digit == link[1].digit) {
            Self::X
        } else if nodes.chunks(2).all(|link| link[0].cells == link[1].cells) {
            Self::Xy
        } else {
            Self::General
        }
    }
}
