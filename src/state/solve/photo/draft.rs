//! A grid as it was read, and the user's corrections to it.

use crate::i18n::numerals::Numerals;
use crate::photo::{Corners, Picture, Reading, Script};
use crate::state::solve::Owner;
use crate::state::solve::key::{Key, moved};
use crate::state::{Failed, RequestId};
use crate::sudoku::{Cell, CellSet, Digit, Grid, Marks, Position, Suspect, Verdict};

/// All that Undo gives back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cells {
    pub position: Position,
    /// Those that the reader was unsure of, and the user has not written in.
    pub doubtful: CellSet,
    /// The digits that may be the user's or the puzzle's.
    pub unsure_owner: CellSet,
    /// Those that the user has written in.
    corrected: CellSet,
    pub cursor: Cell,
    /// Of the digit under the cursor, or of the one that a key would write there.
    pub owner: Owner,
}

/// What the rules say of the givens as they stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Check {
    Due,
    Awaited(RequestId),
    Done(Result<(Verdict, Vec<Suspect>), Failed>),
}

pub struct Draft {
    /// Where the reader was told to look, and where it found the grid.
    pub(super) asked: Corners,
    pub corners: Corners,
    pub straightened: Picture,
    pub script: Script,
    pub now: Cells,
    pub check: Check,
    earlier: Vec<Cells>,
}

impl Cells {
    /// The cells to put a question mark on. A doubt about every digit is said once, in words.
    pub fn questioned(&self) -> CellSet {
        let Cells { position, doubtful, unsure_owner, corrected, .. } = *self;
        let is_general = position.digits().filled().is_within(unsure_owner | corrected);
        if is_general { doubtful } else { doubtful | unsure_owner }
    }

    fn select(&mut self, cell: Cell) {
        let is_entry = self.position.entries.get(cell).is_some();
        self.cursor = cell;
        self.owner = if is_entry { Owner::User } else { Owner::Puzzle };
    }

    fn write(&mut self, digit: Option<Digit>) {
        self.position.set_given(self.cursor, digit);
        if self.owner == Owner::User {
            self.position.change_owner(self.cursor);
        }
        self.doubtful = self.doubtful.without(self.cursor);
        self.unsure_owner = self.unsure_owner.without(self.cursor);
        self.corrected = self.corrected.with(self.cursor);
    }
}

impl Draft {
    /// The cursor starts on the first doubtful cell, so that one key corrects it.
    pub(super) fn new(asked: Corners, reading: Reading) -> Self {
        let Reading { corners, givens, entries, doubtful, unsure_owner, script, straightened } =
            reading;
        let position = Position::new(givens, &entries, Marks::default());
        let cursor = doubtful.first().unwrap_or(Cell::at(0, 0));
        let mut now = Cells {
            position,
            doubtful,
            unsure_owner,
            corrected: CellSet::EMPTY,
            cursor,
            owner: Owner::Puzzle,
        };
        now.select(cursor);
        Self { asked, corners, straightened, script, now, check: Check::Due, earlier: Vec::new() }
    }

    /// Writes in what the user wrote in an earlier reading of the same grid, as one edit.
    pub(super) fn take_corrections(&mut self, earlier: &Self) {
        let mut from = earlier.now;
        self.edit(|now| {
            for cell in from.corrected {
                from.select(cell);
                now.cursor = cell;
                now.owner = from.owner;
                now.write(from.position.digits().get(cell));
            }
            now.select(now.doubtful.first().unwrap_or(now.cursor));
        });
    }

    pub(super) fn set_numerals(&mut self, numerals: Numerals) {
        self.script =
            if numerals == Numerals::Western { Script::Western } else { Script::ArabicIndic };
    }

    pub(super) fn select(&mut self, cell: Cell) {
        self.now.select(cell);
    }

    pub(super) fn press(&mut self, key: Key) {
        match key {
            Key::Move(rows, columns) => self.select(moved(self.now.cursor, rows, columns)),
            Key::Digit(digit) | Key::Mark(digit) | Key::Colour(digit, _) => {
                self.edit(|now| now.write(Some(digit)))
            }
            Key::Empty | Key::Backspace | Key::Delete => self.edit(|now| now.write(None)),
        }
    }

    pub(super) fn assign(&mut self, owner: Owner) {
        match self.now.position.digits().get(self.now.cursor) {
            None => self.now.owner = owner,
            digit => self.edit(|now| {
                now.owner = owner;
                now.write(digit);
            }),
        }
    }

    pub(super) fn undo(&mut self) {
        if let Some(cells) = self.earlier.pop() {
            self.replace(cells);
        }
    }

    pub fn is_corrected(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// The givens that clash, or else the cells that may be why there is not just one solution.
    pub fn flagged(&self) -> CellSet {
        let suspects = match &self.check {
            Check::Done(Ok((_, suspects))) => &suspects[..],
            _ => &[],
        };
        self.now.position.givens.clashing() | suspects.iter().map(|suspect| suspect.cell).collect()
    }

    /// The next marked cell after the cursor, going round.
    pub fn next_marked(&self) -> Option<Cell> {
        let marked = (self.now.questioned() | self.flagged()).without(self.now.cursor);
        marked.iter().find(|&cell| cell > self.now.cursor).or(marked.first())
    }

    pub fn has_givens(&self) -> bool {
        self.now.position.givens != Grid::EMPTY
    }

    /// The page's numerals that are nearest to the paper's.
    pub fn numerals(&self) -> Numerals {
        if self.script == Script::Western { Numerals::Western } else { Numerals::Arabic }
    }

    fn edit(&mut self, change: impl FnOnce(&mut Cells)) {
        let mut cells = self.now;
        change(&mut cells);
        if cells != self.now {
            self.earlier.push(self.now);
            self.replace(cells);
        }
    }

    fn replace(&mut self, cells: Cells) {
        if cells.position.givens != self.now.position.givens {
            self.check = Check::Due;
        }
        self.now = cells;
    }
}
