//! Reading puzzles as people bring them. `docs/reading.md` gives the rules.
//!
//! A text is first tried as each format that has a grammar: `data` (JSON and XML) and `sdk`. Any
//! other is `plain`, and is read line by line. Each reader adds to the same `Finds`: puzzles, what
//! looks like a broken one, and lines that are neither. Then `merge` joins what belongs together,
//! and `classify` tells notes from broken puzzles.

mod classify;
mod contents;
mod data;
mod decode;
mod finds;
mod foreign;
mod merge;
mod plain;
mod program;
mod refusal;
mod sdk;
mod text;
mod token;

#[cfg(test)]
mod tests;

pub use decode::decode;
pub use refusal::{Fault, Refusal};
pub use {contents::Contents, finds::Skipped, foreign::Foreign};

use self::finds::{Entry, Finds};
use self::text::Text;
use crate::sudoku::Grid;

pub const MAX_BYTES: usize = 16 * 1024 * 1024;
pub const MAX_PUZZLES: usize = 100_000;

/// The puzzles in a text, in order; there is at least one. Of a game in progress it gives the
/// givens. One broken puzzle refuses a whole list.
pub fn read(text: &str) -> Result<Vec<Grid>, Refusal> {
    if let Some(givens) = token::bare_run(text.as_bytes()) {
        return Ok(vec![givens]);
    }
    let givens = |(index, entry): (usize, Entry)| match entry {
        Entry::Puzzle(puzzle) => Ok(puzzle.givens),
        Entry::Broken(flawed) => Err(Refusal { fault: flawed.fault, puzzle: Some(index + 1) }),
    };
    classify::entries(&mut find(text)?)?.into_iter().enumerate().map(givens).collect()
}

fn find(source: &str) -> Result<Finds, Fault> {
    if let Some(kind) = foreign::kind(source) {
        return Err(Fault::Foreign(kind));
    } else if source.len() > MAX_BYTES {
        return Err(Fault::TooLarge);
    }
    let text = Text::new(source);
    let mut finds = data::read(&text).or_else(|| sdk::read(&text)).unwrap_or_else(|| {
        let mut finds = Finds::default();
        plain::read(&text, 0..text.bytes.len(), &mut finds);
        finds
    });
    finds.otherwise = foreign::other_size(&text).or(finds.otherwise);
    Ok(finds)
}
