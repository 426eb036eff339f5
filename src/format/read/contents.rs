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

    /// What `of` gives for a bare line of 81 cells. It calls no reader, so a screen can.
    pub fn of_bare_line(source: &str) -> Option<Self> {
        let line = source.trim();
        let is_bare =
            line.len() == 81 && line.bytes().all(|cell| cell.is_ascii_digit() || cell == b'.');
        is_bare.then(|| Self { givens: vec![Grid::drawn(line)], ..Self::default() })
    }

    pub fn position(&self, index: usize) -> Position {
        self.games.get(&index).copied().unwrap_or(Position::of(self.givens[index]))
    }

    /// The index of the first puzzle that is whole.
    pub fn first(&self) -> usize {
        (0..self.givens.len()).find(|index| !self.broken.contains_key(index)).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::sudoku::testing::seeded;

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_bare_line_is_read_alike_without_the_reader(
            line in " ?([0-9.]{81}|[0-9]{81}|[0]{30}[0-9]{51}|[.]{80}[1-9.]|0{81}|[1-9]{81})\n?"
        ) {
            prop_assert_eq!(Contents::of_bare_line(&line).map(Ok), Some(Contents::of(&line)));
        }
    }
}
