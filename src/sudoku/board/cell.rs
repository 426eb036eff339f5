use std::fmt;

use serde::{Deserialize, Serialize};

use crate::sudoku::{CellSet, Unit};

/// One of the 81 cells, numbered row by row from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell(u8);

impl Cell {
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// Rows and columns count from 0.
    pub const fn at(row: usize, column: usize) -> Self {
        Self::from_index(row * 9 + column)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..81).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> usize {
        self.index() / 9
    }

    pub const fn column(self) -> usize {
        self.index() % 9
    }

    pub const fn box_index(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// Its row, column and box.
    pub const fn units(self) -> [Unit; 3] {
        [Unit::row(self.row()), Unit::column(self.column()), Unit::box_at(self.box_index())]
    }

    /// The 20 other cells that share a unit with this one.
    pub fn peers(self) -> CellSet {
        let [row, column, square] = self.units();
        (row.cells() | column.cells() | square.cells()).without(self)
    }

    /// Where a half turn of the board takes this cell.
    pub const fn opposite(self) -> Self {
        Self(80 - self.0)
    }
}

/// As scripts read it: `r5c2`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}
