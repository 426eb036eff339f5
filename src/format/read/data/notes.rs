//! The values of nested data that are no puzzle. They are kept until they meet one, since they may
//! tell its givens.

use crate::format::read::finds::Puzzle;
use crate::format::read::givens::{TELLING_SIZE, data_size, is_divided_by};
use crate::format::read::plain::is_sound;
use crate::sudoku::Grid;

/// So many notes, of so many bytes each, are enough to tell.
const MOST_NOTES: usize = 256;
const NOTE_BYTES: usize = 2048;
/// One game has no more grids than this: its puzzle, its solution, and some states.
const GAME_GRIDS: usize = 8;
/// A shorter list of numbers may name only filled cells by chance.
const FEWEST_LISTED: usize = 6;

struct Note {
    text: String,
    /// It is a cell or a row of what holds it, should that turn out to be a grid.
    is_part: bool,
}

#[derive(Default)]
pub struct Notes(Vec<Note>);

impl Notes {
    pub fn add(&mut self, text: &str, is_part: bool) {
        if self.0.len() < MOST_NOTES {
            let end = text.char_indices().nth(NOTE_BYTES).map_or(text.len(), |(at, _)| at);
            self.0.push(Note { text: text[..end].into(), is_part });
        }
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|note| &note.text[..])
    }

    pub fn joined(&self) -> String {
        Vec::from_iter(self.texts()).join(" ")
    }

    pub fn remove_parts(&mut self) {
        self.0.retain(|note| !note.is_part);
    }

    /// For each of the puzzles that they stand beside, whether they could tell its givens.
    pub fn could_tell(&self, puzzles: &[&Puzzle]) -> Vec<bool> {
        let is_divided = |grid: &Grid| {
            puzzles.len() <= GAME_GRIDS
                && self.texts().any(|note| is_divided_by(note, grid, FEWEST_LISTED))
        };
        let is_large = data_size(&self.joined()) >= TELLING_SIZE;
        let solution = puzzles.iter().map(|puzzle| puzzle.givens).find(Grid::is_full);
        let could_tell = |Puzzle { givens, .. }: &Puzzle| {
            // Beside a solution and its mask, a grid that is no puzzle may be the user's digits.
            is_divided(givens)
                || is_large && givens.is_full()
                || is_large && solution.is_some_and(|grid| is_divided(&grid)) && !is_sound(givens)
        };
        puzzles.iter().map(|puzzle| could_tell(puzzle)).collect()
    }
}
