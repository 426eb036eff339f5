//! A puzzle as someone has it on paper: givens, their own digits, and pencil marks.

use serde::{Deserialize, Serialize};

use crate::sudoku::{Candidate, Digit, Effect};
use crate::sudoku::{Candidates, Cell, CellSet, DigitSet, Grid};

/// Small digits in each cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks([[DigitSet; 9]; 9]);

impl Marks {
    pub fn get(&self, cell: Cell) -> DigitSet {
        self.0[cell.row()][cell.column()]
    }

    pub fn set(&mut self, cell: Cell, digits: DigitSet) {
        self.0[cell.row()][cell.column()] = digits;
    }

    /// The cells that have any.
    pub fn cells(&self) -> CellSet {
        Cell::all().filter(|&cell| !self.get(cell).is_empty()).collect()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl From<&Candidates> for Marks {
    fn from(candidates: &Candidates) -> Self {
        let mut marks = Self::default();
        Cell::all().for_each(|cell| marks.set(cell, candidates.digits(cell)));
        marks
    }
}

/// A cell holds a given, an entry or marks, and never two of those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub givens: Grid,
    /// The player's own digits.
    pub entries: Grid,
    pub marks: Marks,
}

/// With every digit as a given, and every candidate as a mark.
impl From<&Candidates> for Position {
    fn from(candidates: &Candidates) -> Self {
        Self { marks: candidates.into(), ..Self::of(*candidates.grid()) }
    }
}

impl Position {
    pub fn of(givens: Grid) -> Self {
        Self { givens, entries: Grid::EMPTY, marks: Marks::default() }
    }

    /// Leaves out the entries and marks of cells that are taken.
    pub fn new(givens: Grid, entries: &Grid, marks: Marks) -> Self {
        let mut position =
            Self { givens, entries: entries.only(CellSet::ALL - givens.filled()), marks };
        for cell in position.digits().filled() {
            position.marks.set(cell, DigitSet::EMPTY);
        }
        position
    }

    /// The givens and the entries together.
    pub fn digits(&self) -> Grid {
        let mut digits = self.givens;
        self.entries.digits().for_each(|(cell, digit)| digits.set(cell, Some(digit)));
        digits
    }

    /// Whether the player has written anything of their own.
    pub fn has_work(&self) -> bool {
        *self != Self::of(self.givens)
    }

    /// Marks `cells` with every digit that none of their peers holds.
    pub fn fill_marks(&mut self, cells: CellSet) {
        let open = Candidates::new(&self.digits());
        cells.iter().for_each(|cell| self.marks.set(cell, open.digits(cell)));
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::of(Grid::EMPTY)
    }

    /// Replaces whatever the cell holds.
    pub fn set_given(&mut self, cell: Cell, digit: Option<Digit>) {
        self.set_entry(cell, None);
        self.givens.set(cell, digit);
    }

    /// For a cell with no given. A digit also leaves the marks of the cell's peers.
    pub fn set_entry(&mut self, cell: Cell, digit: Option<Digit>) {
        self.entries.set(cell, digit);
        self.marks.set(cell, DigitSet::EMPTY);
        let Some(digit) = digit else { return };
        for peer in cell.peers() {
            self.marks.set(peer, self.marks.get(peer).without(digit));
        }
    }

    /// For an empty cell.
    pub fn toggle_mark(&mut self, cell: Cell, digit: Digit) {
        let marks = self.marks.get(cell);
        self.marks.set(
            cell,
            if marks.contains(digit) { marks.without(digit) } else { marks.with(digit) },
        );
    }

    /// What the player still thinks possible. A cell with no marks keeps all its candidates.
    pub fn candidates(&self) -> Candidates {
        let mut candidates = Candidates::new(&self.digits());
        for cell in self.marks.cells() {
            for digit in DigitSet::ALL - self.marks.get(cell) {
                candidates.remove(Candidate { cell, digit });
            }
        }
        candidates
    }

    /// Whether the marks rule out anything that the digits do not.
    pub fn has_removals(&self) -> bool {
        self.candidates() != Candidates::new(&self.digits())
    }

    /// The cells that have marks, but not that of their digit in `solution`.
    pub fn wrongly_marked(&self, solution: &Grid) -> CellSet {
        let lacking =
            solution.digits().filter(|&(cell, digit)| !self.marks.get(cell).contains(digit));
        self.marks.cells() & lacking.map(|(cell, _)| cell).collect()
    }

    /// Writes a step's digit, or rubs its candidates out of the marks.
    pub fn apply(&mut self, effect: &Effect) {
        for &Candidate { cell, digit } in effect.candidates() {
            match effect {
                Effect::Place(_) => self.set_entry(cell, Some(digit)),
                Effect::Remove(_) => self.marks.set(cell, self.marks.get(cell).without(digit)),
            }
        }
    }

    /// Makes a given the player's own digit, or the other way round.
    pub fn change_owner(&mut self, cell: Cell) {
        let (given, entry) = (self.givens.get(cell), self.entries.get(cell));
        self.givens.set(cell, entry);
        self.entries.set(cell, given);
    }

    /// Left and right swapped.
    pub fn mirrored(&self) -> Self {
        let mut mirrored = Self::of(Grid::EMPTY);
        for cell in Cell::all() {
            let opposite = Cell::at(cell.row(), 8 - cell.column());
            mirrored.givens.set(opposite, self.givens.get(cell));
            mirrored.entries.set(opposite, self.entries.get(cell));
            mirrored.marks.set(opposite, self.marks.get(cell));
        }
        mirrored
    }
}
