//! The order in which a sheet's puzzles stand.

use std::ops::Range;

use crate::sudoku::solve::fast::Solved;
use crate::sudoku::{Level, Puzzle, Sheet, Technique, Term};

/// A puzzle with its level. One without exactly one solution has none.
pub type Graded = (Option<Level>, Puzzle);

/// The positions of `puzzles`, with each version of `count` sorted from easiest to hardest.
pub fn rising(puzzles: &[Graded], count: usize) -> Vec<u32> {
    let mut sorted = Vec::new();
    for (position, puzzle) in (0..).zip(puzzles) {
        let key = (position as usize / count, hardness(puzzle), position);
        sorted.insert(sorted.partition_point(|other| *other < key), key);
    }
    sorted.into_iter().map(|(.., position)| position).collect()
}

/// Its level, then the cells still empty where the techniques below that level stall.
fn hardness((level, puzzle): &Graded) -> (u8, u32) {
    let Some(level) = level else { return (u8::MAX, 0) };
    let allowed = match level {
        Level::Easy => Technique::NakedSingle,
        Level::Medium => Level::Easy.hardest(),
        Level::Hard => Level::Medium.hardest(),
        Level::Expert => Level::Expert.hardest(),
    };
    (level.number(), Solved::new(&puzzle.solution).left(puzzle.givens.filled().into(), allowed))
}

/// One of the sets of puzzles that a sheet hands out apart. All count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Version(usize),
    /// It has a week if the term has several, and likewise a tier.
    Term {
        week: Option<usize>,
        tier: Option<usize>,
    },
}

/// What is known of a sheet's puzzles without their digits.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Lineup {
    /// `None` for the user's own puzzles.
    pub sheet: Option<Sheet>,
    /// Of each puzzle, in order.
    pub levels: Vec<Option<Level>>,
}

impl Lineup {
    pub fn of(sheet: Sheet) -> Self {
        let levels = (0..sheet.total()).map(|position| Some(sheet.level_at(position))).collect();
        Self { sheet: Some(sheet), levels }
    }

    pub fn total(&self) -> usize {
        self.levels.len()
    }

    /// The puzzles in each group.
    pub fn count(&self) -> usize {
        self.sheet.map_or(self.total(), |sheet| sheet.count as usize)
    }

    /// The positions of each group, or of the whole if it has none.
    pub fn groups(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let count = self.count();
        (0..self.total() / count).map(move |group| group * count..(group + 1) * count)
    }

    /// The group of a position, where there are several.
    pub fn group_at(&self, position: usize) -> Option<Group> {
        let index = position / self.count();
        let Some(Term { weeks, tiers, .. }) = self.term() else {
            return (self.count() < self.total()).then_some(Group::Version(index));
        };
        let (week, tier) = (index / tiers as usize, index % tiers as usize);
        Some(Group::Term { week: (weeks > 1).then_some(week), tier: (tiers > 1).then_some(tier) })
    }

    /// The number printed by a puzzle. Each group counts from 1.
    pub fn number_at(&self, position: usize) -> usize {
        position % self.count() + 1
    }

    /// The level that these positions share, if they do.
    pub fn level_of(&self, positions: Range<usize>) -> Option<Level> {
        let levels = &self.levels[positions];
        levels[0].filter(|_| levels.iter().all(|level| *level == levels[0]))
    }

    pub fn term(&self) -> Option<Term> {
        self.sheet?.term
    }

    /// The positions of one week of a term, from 0.
    pub fn week(&self, week: usize) -> Range<usize> {
        let size = self.count() * self.term().map_or(1, |term| term.tiers as usize);
        week * size..(week + 1) * size
    }

    pub fn focus(&self) -> Option<Technique> {
        self.sheet?.focus
    }
}
