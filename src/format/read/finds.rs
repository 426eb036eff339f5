//! What the readers find in a text, in the order in which it stands there.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::text::Text;
use super::{Fault, MAX_PUZZLES};
use crate::sudoku::{Grid, Position};

/// This many cells are a broken puzzle wherever they stand. Fewer may be a number or a note.
pub const BROKEN_CELLS: usize = 18;

/// A list within the limit has no more finds than this: a puzzle, its solution, and two notes.
pub const MOST_FINDS: usize = 4 * MAX_PUZZLES;

/// Of the lines that hold no puzzle, so many are named.
const NAMED_LINES: usize = 5;

/// How a puzzle was written. The same puzzle in two forms is one, and twice in one form is two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// 81 cells on one line, with this mark for an empty one.
    Run(u8),
    /// A link, or another program's code.
    Coded,
    Rows,
    /// Cells that come to 81, in any other spacing.
    Free,
    /// Its lone digits may be givens or the user's own.
    Candidates,
    /// A list of cells or rows in JSON or XML.
    Data,
    /// It is named as a solution.
    Solution,
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub givens: Grid,
    /// Where it is a game in progress.
    pub work: Option<Box<Position>>,
    pub form: Form,
    /// Stands for the names that lead to it in JSON or XML, without any number.
    pub name: Option<u64>,
    /// Why it must not open as a puzzle of its own.
    pub doubt: Option<Fault>,
}

impl Puzzle {
    pub fn new(givens: Grid, form: Form) -> Self {
        Self { givens, work: None, form, name: None, doubt: None }
    }

    pub fn game(position: Position, form: Form) -> Self {
        Self {
            work: position.has_work().then(|| position.into()),
            ..Self::new(position.givens, form)
        }
    }

    pub fn position(&self) -> Position {
        self.work.as_deref().copied().unwrap_or(Position::of(self.givens))
    }
}

/// Cells that do not make a puzzle.
#[derive(Clone, Debug)]
pub struct Flawed {
    pub fault: Fault,
    pub line: usize,
    /// Where it stands in the source.
    pub source: Range<usize>,
    /// `None` if it is surely meant as a puzzle.
    pub scrap: Option<Scrap>,
}

impl Flawed {
    pub fn new(text: &Text, span: &Range<usize>, fault: Fault) -> Self {
        let (line, source) = (text.place(span.start).line, text.source_of(span));
        Self { fault, line, source, scrap: None }
    }

    /// A broken puzzle that no change to its own text would mend.
    pub fn without_text(fault: Fault) -> Self {
        Self { fault, line: 0, source: 0..0, scrap: None }
    }
}

/// What is so little that only its place among the puzzles tells whether it is a broken one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scrap {
    /// A link that only names a puzzle.
    Link,
    /// So many figures, which could be an id or a count.
    Number(usize),
    Cells(usize),
}

impl Scrap {
    pub fn of(cells: usize, is_number: bool) -> Option<Self> {
        (cells < BROKEN_CELLS).then_some(if is_number {
            Self::Number(cells)
        } else {
            Self::Cells(cells)
        })
    }
}

#[derive(Clone, Debug)]
pub enum Entry {
    Puzzle(Puzzle),
    Broken(Flawed),
}

#[derive(Clone, Debug)]
pub struct Find {
    pub entry: Entry,
    /// Finds on one line, or in one object of JSON or XML, have the same.
    pub record: usize,
}

/// The lines that plainly hold no puzzle: titles, notes and dates.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skipped {
    pub count: usize,
    /// The first few of them, and the last.
    pub lines: Vec<usize>,
}

impl Skipped {
    pub fn add(&mut self, line: usize) {
        let Err(index) = self.lines.binary_search(&line) else { return };
        self.count += 1;
        self.lines.insert(index, line);
        if self.lines.len() > NAMED_LINES {
            self.lines.remove(NAMED_LINES - 1);
        }
    }
}

#[derive(Default)]
pub struct Finds {
    pub all: Vec<Find>,
    pub skipped: Skipped,
    /// What to say if the text holds no puzzle, in place of a broken one's fault.
    pub otherwise: Option<Fault>,
}

impl Finds {
    pub fn puzzle(&mut self, record: usize, puzzle: Puzzle) {
        self.add(record, Entry::Puzzle(puzzle));
    }

    pub fn broken(&mut self, record: usize, flawed: Flawed) {
        self.add(record, Entry::Broken(flawed));
    }

    pub fn add(&mut self, record: usize, entry: Entry) {
        if !self.is_full() {
            self.all.push(Find { entry, record });
        }
    }

    /// Whether the text is sure to be refused, so that a reader may stop.
    pub fn is_full(&self) -> bool {
        self.all.len() > MOST_FINDS
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.all.iter().filter_map(|find| find.entry.puzzle())
    }

    /// Adds those of a later part of the same text.
    pub fn append(&mut self, later: Self) {
        for Find { entry, record } in later.all {
            self.add(record, entry);
        }
        later.skipped.lines.iter().for_each(|&line| self.skipped.add(line));
        self.skipped.count += later.skipped.count - later.skipped.lines.len();
    }
}

impl Entry {
    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Self::Puzzle(puzzle) = self { Some(puzzle) } else { None }
    }

    pub fn puzzle_mut(&mut self) -> Option<&mut Puzzle> {
        if let Self::Puzzle(puzzle) = self { Some(puzzle) } else { None }
    }

    pub fn scrap(&self) -> Option<Scrap> {
        self.flawed()?.scrap
    }

    pub fn flawed(&self) -> Option<&Flawed> {
        if let Self::Broken(flawed) = self { Some(flawed) } else { None }
    }
}
