//! A list's puzzles as they were brought, and the user's mends to them.

use std::collections::BTreeMap;

use crate::format::read::{Broken, Contents, Skipped};
use crate::i18n::{Arg, Message, t};
use crate::sudoku::{Grid, Position};

/// The givens that have taken a puzzle's place, by its index.
pub type Mends = BTreeMap<usize, Grid>;

pub struct Puzzles {
    pub(super) contents: Contents,
    /// Unless it is too long for the box.
    pub(super) text: Option<String>,
    pub(super) mends: Mends,
}

impl Puzzles {
    pub fn count(&self) -> usize {
        self.contents.givens.len()
    }

    /// The index of the first that came whole.
    pub fn first(&self) -> usize {
        self.contents.first()
    }

    pub fn givens(&self, index: usize) -> Grid {
        self.mends.get(&index).copied().unwrap_or(self.contents.givens[index])
    }

    pub fn position(&self, index: usize) -> Position {
        match self.mends.get(&index) {
            Some(&mended) => Position::of(mended),
            None => self.contents.position(index),
        }
    }

    pub fn is_mended(&self, index: usize) -> bool {
        self.mends.contains_key(&index)
    }

    /// The text that the list came as, for as long as it still tells the whole truth.
    pub fn text(&self) -> Option<&str> {
        self.text.as_deref().filter(|_| self.mends.is_empty())
    }

    /// A puzzle that was not read, and has not been mended.
    pub fn broken(&self, index: usize) -> Option<&Broken> {
        self.contents.broken.get(&index).filter(|_| !self.is_mended(index))
    }

    pub fn broken_count(&self) -> usize {
        let mended = self.mends.keys().filter(|index| self.contents.broken.contains_key(index));
        self.contents.broken.len() - mended.count()
    }

    /// The first of those after this one, or else the first of all.
    pub fn next_broken(&self, after: usize) -> Option<usize> {
        let broken = &self.contents.broken;
        let later_first = broken.range(after + 1..).chain(broken.range(..=after));
        later_first.map(|(&index, _)| index).find(|&index| !self.is_mended(index))
    }

    pub fn broken_notice(&self) -> Option<Message> {
        let count = self.broken_count();
        (count > 0).then(|| t!(list_broken, count = count))
    }

    /// Names the lines of the list's text that hold no puzzle.
    pub fn skipped_notice(&self) -> Option<Message> {
        let Skipped { count, lines } = &self.contents.skipped;
        let named = Arg::list(lines.iter().copied());
        match *count {
            0 => None,
            count if count == lines.len() => Some(t!(list_skipped, count = count, lines = named)),
            count => Some(t!(list_skipped_among, total = count, lines = named)),
        }
    }
}
