//! What a page holds, and where it comes among the others.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Board, QrCode};
use crate::format::link::PrintOptions;
use crate::i18n::{Message, t};
use crate::sudoku::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PageKind {
    Puzzles,
    Solutions,
    /// Printed hints.
    Tips,
    /// The lesson of a practice sheet, where it has pages of its own.
    Practice,
    /// Says that it is left empty, so that what follows starts on a fresh leaf.
    Spacer,
    // The rest are in books alone.
    Title,
    Imprint,
    Rules,
    Contents,
    /// Opens a level or a group, which ends at this position.
    Divider(usize),
    /// The lesson with this index in the syllabus.
    Lesson(usize),
    /// Opens the solutions.
    KeyDivider,
    Blank,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Page {
    pub kind: PageKind,
    /// The positions of its grids or hints. Without any, it starts where the next grid does.
    pub positions: Range<usize>,
    /// In a series, the days that it has a block for. The day after the last has only a solution.
    pub days: Range<usize>,
    /// Whether its first row is the technique to practise.
    pub lesson: bool,
    /// Of a running text, how many pages come before this one.
    pub continued: usize,
    /// From 1 in each booklet; `None` if it is not printed.
    pub number: Option<usize>,
    /// Where its booklet lies among the printed pages. Most sheets and books are just one.
    pub booklet: Range<usize>,
    /// Whether the bookmarks list it.
    pub opens_part: bool,
    /// In a book, the page of each puzzle's solution, or of each solution's puzzle.
    pub references: Vec<usize>,
    /// In a book, the page of each puzzle's hint.
    pub tip_pages: Vec<usize>,
}

impl PageKind {
    pub fn has_grids(self) -> bool {
        matches!(self, Self::Puzzles | Self::Solutions)
    }

    pub fn is_lesson(self) -> bool {
        matches!(self, Self::Lesson(_))
    }

    /// The pages that a running text is given. Its words then adapt to them, so that the length of a
    /// book is known before they are, and is the same in each language.
    pub fn page_count(self, options: &PrintOptions) -> usize {
        // On office paper and on small paper; then the same in large print.
        let counts = match self {
            Self::Rules => [1, 1, 1, 3],
            Self::Practice => [1, 1, 2, 4],
            _ => [1, 2, 2, 5],
        };
        counts[2 * usize::from(options.is_large()) + usize::from(options.is_small())]
    }

    pub fn grid_name(self, number: usize) -> Message {
        match self {
            Self::Solutions => t!(solution_number, number = number),
            _ => t!(puzzle_number, number = number),
        }
    }

    pub fn board(self, puzzle: &Puzzle) -> Board {
        match self {
            Self::Solutions => Board::of_solution(puzzle.givens, puzzle.solution),
            _ => Board::of(puzzle.givens),
        }
    }
}

impl Page {
    pub(super) fn new(kind: PageKind, positions: Range<usize>, number: Option<usize>) -> Self {
        Self {
            kind,
            positions,
            days: 0..0,
            lesson: false,
            continued: 0,
            number,
            booklet: 0..0,
            opens_part: false,
            references: Vec::new(),
            tip_pages: Vec::new(),
        }
    }

    /// Whether it has words that a worker sets: see `matter.rs`.
    pub fn has_matter(&self) -> bool {
        self.lesson
            || !self.kind.has_grids() && !matches!(self.kind, PageKind::Spacer | PageKind::Blank)
    }

    /// Where it comes among all the printed pages in reading order, from 0.
    pub fn place(&self) -> usize {
        self.booklet.start + self.number.unwrap_or(1) - 1
    }

    /// The positions of the puzzles that it is drawn from: a day shows yesterday's solution.
    pub fn drawn_from(&self) -> Range<usize> {
        let yesterday = usize::from(!self.days.is_empty());
        let end = if self.kind.has_grids() { self.positions.end } else { self.positions.start };
        self.positions.start.saturating_sub(yesterday)..end
    }

    /// Its own among all of a sheet's QR codes, of which there may be none.
    pub fn codes_among<'a>(&self, codes: &'a [QrCode]) -> &'a [QrCode] {
        self.among(PageKind::Puzzles, codes)
    }

    /// The same for hints.
    pub fn tips_among<'a, T>(&self, tips: &'a [T]) -> &'a [T] {
        self.among(PageKind::Tips, tips)
    }

    fn among<'a, T>(&self, kind: PageKind, all: &'a [T]) -> &'a [T] {
        all.get(self.positions.clone()).filter(|_| self.kind == kind).unwrap_or_default()
    }
}
