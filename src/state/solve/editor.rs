//! Writing on the board, and taking it back.

use super::GameId;
use super::key::{Key, moved};
use super::work::{Owner, Work};
use crate::format::link::Choice;
use crate::i18n::{Message, t};
use crate::sudoku::{Cell, CellSet, FEWEST_GIVENS, Position, is_sound};

/// What the keys write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Given,
    Entry,
    Pencil,
    /// Nothing: a tap tells the user's own digits from the givens.
    Claim,
}

impl Choice for Mode {
    const ALL: &[(Self, &str)] = &[
        (Self::Given, "given"),
        (Self::Entry, "entry"),
        (Self::Pencil, "pencil"),
        (Self::Claim, "claim"),
    ];
}

/// All that Undo gives back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub work: Work,
    pub cursor: Cell,
    pub mode: Mode,
    /// The last cell has been typed, so there is none for the next key.
    pub is_past_end: bool,
    /// The keys write givens only because those are faulty, and go back to the user's own digits
    /// once they are mended.
    pub is_mending: bool,
}

#[derive(Clone, Debug)]
enum Change {
    Edit(Box<Snapshot>),
    /// The board took the place of this game's.
    Game(GameId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

/// Why a key wrote nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unwritten {
    OnGiven,
    MarkOnDigit,
    PastEnd,
}

impl Unwritten {
    pub fn words(self) -> Message {
        match self {
            Self::OnGiven => t!(cell_is_given),
            Self::MarkOnDigit => t!(cell_is_filled),
            Self::PastEnd => t!(key_past_end),
        }
    }
}

pub struct Editor {
    now: Snapshot,
    /// What Undo leads to, and what Redo does.
    changes: [Vec<Change>; 2],
    has_edits: bool,
}

impl Snapshot {
    /// An empty board starts at R1C1 with givens, and a puzzle at its first empty cell with entries.
    pub fn start(position: Position) -> Self {
        Self {
            work: Work::of(position),
            cursor: (CellSet::ALL - position.digits().filled()).first().unwrap_or(Cell::at(0, 0)),
            mode: if position.is_blank() { Mode::Given } else { Mode::Entry },
            is_past_end: false,
            is_mending: false,
        }
    }

    /// Givens are copied as a line of text is typed.
    fn type_given(&mut self, key: Key) {
        let (index, is_empty) =
            (self.cursor.index(), self.work.position.digits().get(self.cursor).is_none());
        if key == Key::Backspace && is_empty && !self.is_past_end {
            self.cursor = Cell::from_index(index.saturating_sub(1));
        }
        match key {
            Key::Digit(digit) => self.work.write(self.cursor, digit, Owner::Puzzle),
            _ => self.work.erase(self.cursor),
        }
        let moves_on = matches!(key, Key::Digit(_) | Key::Empty);
        self.is_past_end = moves_on && index == 80;
        if moves_on && index < 80 {
            self.cursor = Cell::from_index(index + 1);
        }
    }

    fn end_mending(&mut self) {
        if self.is_mending && is_sound(&self.work.position.givens) {
            *self = Self { work: self.work, ..Self::start(self.work.position) };
        }
    }
}

impl Editor {
    pub fn new(now: Snapshot) -> Self {
        Self { now, changes: Default::default(), has_edits: false }
    }

    pub fn now(&self) -> &Snapshot {
        &self.now
    }

    pub fn position(&self) -> &Position {
        &self.now.work.position
    }

    pub fn has_edits(&self) -> bool {
        self.has_edits
    }

    pub fn move_to(&mut self, cell: Cell) {
        self.now.cursor = cell;
        self.now.is_past_end = false;
    }

    pub fn set_mode(&mut self, mode: Mode) {
        if mode != self.now.mode {
            self.now = Snapshot { mode, is_past_end: false, is_mending: false, ..self.now };
        }
    }

    /// Has the keys write givens for as long as those are faulty.
    pub fn start_mending(&mut self) {
        if self.now.mode != Mode::Given {
            self.set_mode(Mode::Given);
            // With fewer, the puzzle is still being copied.
            self.now.is_mending = self.position().givens.filled().len() >= FEWEST_GIVENS;
        }
    }

    pub fn tap(&mut self, cell: Cell) {
        self.move_to(cell);
        if self.now.mode == Mode::Claim {
            self.edit(|now| now.work.position.change_owner(cell));
        }
    }

    pub fn press(&mut self, key: Key) -> Result<(), Unwritten> {
        let Snapshot { work: Work { position, .. }, cursor, mode, is_past_end, .. } = self.now;
        let key = match (key, mode) {
            (Key::Digit(digit), Mode::Pencil) => Key::Mark(digit),
            // Some keyboards need Shift for any digit.
            (Key::Mark(digit), Mode::Given) => Key::Digit(digit),
            _ => key,
        };
        match (key, mode) {
            (Key::Move(rows, columns), _) => self.move_to(moved(cursor, rows, columns)),
            (Key::Empty, Mode::Claim) => self.tap(cursor),
            (_, Mode::Claim) => {}
            (Key::Digit(_) | Key::Empty, Mode::Given) if is_past_end => {
                return Err(Unwritten::PastEnd);
            }
            (_, Mode::Given) => self.edit(|now| now.type_given(key)),
            _ if position.givens.get(cursor).is_some() => return Err(Unwritten::OnGiven),
            (Key::Mark(_) | Key::Colour(..), _) if position.entries.get(cursor).is_some() => {
                return Err(Unwritten::MarkOnDigit);
            }
            (Key::Mark(digit), _) => self.edit(|now| now.work.toggle_mark(cursor, digit)),
            (Key::Colour(digit, colour), _) => {
                self.edit(|now| now.work.toggle_colour(cursor, digit, colour))
            }
            (Key::Digit(digit), _) => self.edit(|now| now.work.write(cursor, digit, Owner::User)),
            _ => self.edit(|now| now.work.erase(cursor)),
        }
        Ok(())
    }

    /// A change that can be undone, if it changes anything.
    pub fn edit(&mut self, change: impl FnOnce(&mut Snapshot)) {
        let before = self.now;
        change(&mut self.now);
        if self.now != before {
            self.now.end_mending();
            self.has_edits = true;
            self.changes[Direction::Undo as usize].push(Change::Edit(before.into()));
            self.changes[Direction::Redo as usize].clear();
        }
    }

    /// Has going in `direction` lead to another game.
    pub fn lead_to(&mut self, direction: Direction, game: GameId) {
        self.changes[direction as usize].push(Change::Game(game));
    }

    pub fn can_go(&self, direction: Direction) -> bool {
        !self.changes[direction as usize].is_empty()
    }

    /// Undoes or redoes an edit, or returns the game to turn to.
    pub fn go(&mut self, direction: Direction) -> Option<GameId> {
        match self.changes[direction as usize].pop()? {
            Change::Game(game) => return Some(game),
            Change::Edit(snapshot) => {
                let left = std::mem::replace(&mut self.now, *snapshot);
                self.changes[direction.opposite() as usize].push(Change::Edit(left.into()));
            }
        }
        None
    }
}

impl Direction {
    pub fn opposite(self) -> Self {
        if self == Self::Undo { Self::Redo } else { Self::Undo }
    }
}
