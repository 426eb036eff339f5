use std::fmt;

use serde::{Deserialize, Serialize};

use crate::sudoku::{Cell, CellSet, Digit, Unit};

/// The puzzle that the help walks through, and a refusal shows.
pub const EXAMPLE: &str =
    "530070000 600195000 098000060 800060003 400803001 700020006 060000280 000419005 000080079";

/// 81 cells, each empty or holding a digit. It displays as 81 characters, `0` for an empty cell.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid([[u8; 27]; 3]);

/// A digit that stands more than once in a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    pub digit: Digit,
    pub unit: Unit,
    pub cells: CellSet,
}

impl Grid {
    pub(crate) const EMPTY: Self = Self([[0; 27]; 3]);

    /// Fills cells in row order from the first 81 values; any but 1 to 9 leaves its cell empty.
    pub(crate) fn from_values(values: impl IntoIterator<Item = u8>) -> Self {
        let mut grid = Self::EMPTY;
        for (cell, value) in Cell::all().zip(values) {
            grid.set(cell, Digit::new(value));
        }
        grid
    }

    /// Each cell's digit, or 0. They must be below ten.
    pub(crate) fn of_values(values: &[u8; 81]) -> Self {
        let mut grid = Self::EMPTY;
        grid.0.as_flattened_mut().copy_from_slice(values);
        grid
    }

    pub(crate) fn values(&self) -> &[u8] {
        self.0.as_flattened()
    }

    /// A grid written in the source: digits and dots are cells, and the rest is layout.
    pub(crate) fn drawn(picture: &str) -> Self {
        let cells = picture.bytes().filter(|&b| b == b'.' || b.is_ascii_digit());
        Self::from_values(cells.map(|b| b.saturating_sub(b'0')))
    }

    pub(crate) fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0.as_flattened()[cell.index()])
    }

    pub(crate) fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0.as_flattened_mut()[cell.index()] = digit.map_or(0, Digit::value);
    }

    /// Each filled cell with its digit.
    pub(crate) fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> {
        Cell::all().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    pub(crate) fn filled(&self) -> CellSet {
        self.digits().map(|(cell, _)| cell).collect()
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.0.as_flattened().contains(&0)
    }

    /// This grid with every cell outside `cells` emptied.
    pub(crate) fn only(&self, cells: CellSet) -> Self {
        let mut grid = Self::EMPTY;
        for cell in cells {
            grid.set(cell, self.get(cell));
        }
        grid
    }

    /// The cells filled here that `other` does not fill alike.
    pub(crate) fn differences(&self, other: &Self) -> CellSet {
        self.digits()
            .filter(|&(cell, digit)| other.get(cell) != Some(digit))
            .map(|(cell, _)| cell)
            .collect()
    }

    pub(crate) fn clashes(&self) -> Vec<Clash> {
        let mut places = [CellSet::EMPTY; 9];
        for (cell, digit) in self.digits() {
            places[digit.index()] = places[digit.index()].with(cell);
        }
        let mut clashes = Vec::new();
        for unit in Unit::all() {
            for digit in Digit::all() {
                let cells = places[digit.index()] & unit.cells();
                if cells.len() > 1 {
                    clashes.push(Clash { digit, unit, cells });
                }
            }
        }
        clashes
    }

    /// Every cell that takes part in a clash.
    pub(crate) fn clashing(&self) -> CellSet {
        self.clashes().iter().fold(CellSet::EMPTY, |all, clash| all | clash.cells)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let figures = self.0.map(|band| band.map(|value| b'0' + value));
        f.write_str(str::from_utf8(figures.as_flattened()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
