//! The values of nested data that are no puzzle. They are kept until they meet one, since they may
//! tell its givens.

use crate::format::read::finds::Puzzle;
use crate::format::read::givens::{TELLING_SIZE, data_size, is_divided_by, is_played_on};
use crate::sudoku::{FEWEST_GIVENS, Grid, is_sound};

/// So many notes, of so many bytes each, are enough to tell.
const MOST_NOTES: usize = 512;
const NOTE_BYTES: usize = 2048;
/// More moves than this are told by the cells that they name together.
const MOST_MOVES: usize = 3;
/// One game has no more grids than this: its puzzle, its solution, and some states.
const GAME_GRIDS: usize = 8;
/// A shorter list of numbers may name only filled cells by chance.
const FEWEST_LISTED: usize = 9;

struct Note {
    text: String,
    /// It is a cell or a row of what holds it, should that turn out to be a grid.
    is_part: bool,
}

#[derive(Default)]
pub struct Notes {
    all: Vec<Note>,
    /// Those that name one cell and its digit, as a move does.
    moves: Vec<Note>,
}

impl Notes {
    pub fn add(&mut self, text: &str, is_part: bool) {
        if self.all.len() < MOST_NOTES {
            let end = text.char_indices().nth(NOTE_BYTES).map_or(text.len(), |(at, _)| at);
            self.all.push(Note { text: text[..end].into(), is_part });
        }
    }

    pub fn add_move(&mut self, text: String, is_part: bool) {
        if self.moves.len() < MOST_MOVES {
            self.moves.push(Note { text, is_part });
        }
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.all.iter().map(|note| &note.text[..])
    }

    pub fn joined(&self) -> String {
        Vec::from_iter(self.texts()).join(" ")
    }

    /// Takes in those of a closed frame that holds no puzzle. It may be a part of this one.
    pub fn absorb(&mut self, mut inner: Self, is_object: bool, is_part: bool, is_row: bool) {
        for note in std::mem::take(&mut inner.moves) {
            self.add_move(note.text, is_part);
        }
        if is_row {
            // A row may have its own mask beside its cells.
            self.add(&inner.joined(), true);
            inner.remove_parts();
            if !inner.all.is_empty() {
                self.add(&inner.joined(), false);
            }
        } else if is_object && inner.all.len() < FEWEST_GIVENS {
            inner.texts().for_each(|note| self.add(note, is_part));
        } else {
            self.add(&inner.joined(), is_part);
        }
    }

    pub fn remove_parts(&mut self) {
        self.all.retain(|note| !note.is_part);
        self.moves.retain(|note| !note.is_part);
    }

    /// For each of the puzzles that they stand beside, whether they could tell its givens.
    pub fn could_tell(&self, puzzles: &[&Puzzle]) -> Vec<bool> {
        let joined = self.joined();
        let is_divided = |grid: &Grid| {
            let mut texts = self.texts().chain([&joined[..]]);
            puzzles.len() <= GAME_GRIDS
                && (texts.any(|note| is_divided_by(note, grid, FEWEST_LISTED))
                    || self.moves.iter().any(|note| is_played_on(&note.text, grid)))
        };
        let is_large = data_size(&joined) >= TELLING_SIZE;
        let has_gap = self.texts().any(str::is_empty);
        let solution = puzzles.iter().map(|puzzle| puzzle.givens).find(Grid::is_full);
        let could_tell = |Puzzle { givens, .. }: &Puzzle| {
            // Beside a solution and its mask, a grid that is no puzzle may be the user's digits.
            is_divided(givens)
                || (is_large || has_gap) && givens.is_full()
                || is_large && solution.is_some_and(|grid| is_divided(&grid)) && !is_sound(givens)
        };
        puzzles.iter().map(|puzzle| could_tell(puzzle)).collect()
    }
}
