use serde::{Deserialize, Serialize};

use crate::sudoku::{Cell, CellSet};

/// A row, a column or a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitKind {
    Row,
    Column,
    Box,
}

static CELLS: [CellSet; 27] = {
    let mut sets = [CellSet::EMPTY; 27];
    let mut i = 0;
    while i < 27 * 9 {
        sets[i / 9] = sets[i / 9].with(Unit::from_index(i / 9).cell(i % 9));
        i += 1;
    }
    sets
};

impl Unit {
    /// Rows are 0 to 8, columns 9 to 17 and boxes 18 to 26.
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 27);
        Self(index as u8)
    }

    pub const fn row(place: usize) -> Self {
        Self::from_index(place)
    }

    pub const fn column(place: usize) -> Self {
        Self::from_index(9 + place)
    }

    pub const fn box_at(place: usize) -> Self {
        Self::from_index(18 + place)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..27).map(Self)
    }

    /// The rows, then the columns.
    pub fn lines() -> impl Iterator<Item = Self> {
        (0..18).map(Self)
    }

    pub fn boxes() -> impl Iterator<Item = Self> {
        (18..27).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its place among the nine units of its kind, from 0.
    pub const fn place(self) -> usize {
        self.index() % 9
    }

    pub const fn kind(self) -> UnitKind {
        match self.0 / 9 {
            0 => UnitKind::Row,
            1 => UnitKind::Column,
            _ => UnitKind::Box,
        }
    }

    /// Its `nth` cell in row order.
    pub const fn cell(self, nth: usize) -> Cell {
        let place = self.place();
        match self.kind() {
            UnitKind::Row => Cell::at(place, nth),
            UnitKind::Column => Cell::at(nth, place),
            UnitKind::Box => Cell::at(place / 3 * 3 + nth / 3, place % 3 * 3 + nth % 3),
        }
    }

    pub fn cells(self) -> CellSet {
        CELLS[self.index()]
    }
}
