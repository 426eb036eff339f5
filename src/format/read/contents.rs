//! A text as the page shows it: games with their work, and broken puzzles with their text.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::finds::{Entry, Skipped};
use super::text::boundary;
use super::{Fault, entries};
use crate::sudoku::{Grid, Position};

/// Of a broken puzzle's text, this much is kept to be mended. The roomiest layout takes less.
const MENDED_BYTES: usize = 4096;

/// All that a text holds. At least one of its puzzles is whole.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contents {
    /// A broken puzzle has an empty grid here.
    #[serde(with = "crate::sudoku::packed")]
    pub givens: Vec<Grid>,
    /// Those that are games in progress, and those that are broken, by their index.
    pub games: BTreeMap<usize, Position>,
    pub broken: BTreeMap<usize, Broken>,
    pub skipped: Skipped,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Broken {
    pub fault: Fault,
    /// As it was written.
    pub text: String,
}

impl Contents {
    pub fn of(source: &str) -> Result<Self, Fault> {
        let (entries, skipped) = entries(source)?;
        let mut contents = Self { skipped, ..Self::default() };
        for (index, entry) in entries.into_iter().enumerate() {
            contents.givens.push(entry.puzzle().map_or(Grid::EMPTY, |puzzle| puzzle.givens));
            match entry {
                Entry::Puzzle(puzzle) => {
                    contents.games.extend(puzzle.work.map(|work| (index, *work)));
                }
                Entry::Broken(flawed) => {
                    let written = source.get(flawed.source).unwrap_or_default();
                    let text = written[..boundary(written, MENDED_BYTES)].into();
                    contents.broken.insert(index, Broken { fault: flawed.fault, text });
                }
            }
        }
        Ok(contents)
    }

    pub fn position(&self, index: usize) -> Position {
        self.games.get(&index).copied().unwrap_or(Position::of(self.givens[index]))
    }

    /// The index of the first puzzle that is whole.
    pub fn first(&self) -> usize {
        (0..self.givens.len()).find(|index| !self.broken.contains_key(index)).unwrap_or(0)
    }
}
