//! Reading puzzles as people bring them. `docs/reading.md` gives the rules.
//!
//! A text is first tried as each format that has a grammar: a table that this page `exported`, `data`
//! (JSON, XML and HTML), and the `FORMATS` of files. Any other is `plain`, and is read line by line.
//! Wherever there is more than one way to read something, `choice` decides. Each reader adds to the
//! same `Finds`: puzzles, what looks like a broken one, and lines that are neither. Then `doubt` and
//! `order` mark the grids that may not be the puzzle that was meant, `merge` joins what belongs
//! together, and `classify` tells notes from broken puzzles.

mod choice;
mod classify;
mod contents;
mod data;
mod decode;
mod doubt;
mod exported;
mod finds;
mod foreign;
mod givens;
mod merge;
mod order;
mod packed_mask;
mod plain;
mod program;
mod quoted;
mod refusal;
mod sdk;
mod text;
mod token;
mod unknown;

#[cfg(test)]
mod tests;

pub use decode::decode;
pub use refusal::{Fault, Refusal};
pub use {
    contents::{Broken, Contents},
    finds::Skipped,
    foreign::Foreign,
};

use self::finds::{Entry, Finds};
use self::text::Text;
use crate::sudoku::Grid;

/// No larger file is opened. This is room for the page's own table of the longest list, in UTF-16.
pub const MAX_BYTES: usize = 48 * 1024 * 1024;
/// The limit for any text but the page's own tables.
const MAX_TEXT_BYTES: usize = 16 * 1024 * 1024;
pub const MAX_PUZZLES: usize = 100_000;
/// Data may be nested this deep.
const MAX_DEPTH: usize = 100;

/// Files that have some plain text inside a grammar of their own. Each gives `None` for any other.
const FORMATS: [fn(&Text) -> Option<Finds>; 3] =
    [sdk::read, program::simple_sudoku::read, quoted::read];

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
    entries(text)?.0.into_iter().enumerate().map(givens).collect()
}

/// The puzzles, of which at least one is whole, and the lines that were passed over.
fn entries(source: &str) -> Result<(Vec<Entry>, Skipped), Fault> {
    let (entries, skipped) = match exported::read(source) {
        Some(entries) => (entries, Skipped::default()),
        None => {
            let mut finds = find(source)?;
            (classify::entries(&mut finds)?, finds.skipped)
        }
    };
    if entries.len() > MAX_PUZZLES {
        Err(Fault::TooMany)
    } else if entries.iter().any(|entry| entry.puzzle().is_some()) {
        Ok((entries, skipped))
    } else {
        Err(entries.iter().find_map(Entry::flawed).map_or(Fault::Nothing, |flawed| flawed.fault))
    }
}

fn find(source: &str) -> Result<Finds, Fault> {
    if let Some(kind) = foreign::kind(source) {
        return Err(Fault::Foreign(kind));
    } else if source.len() > MAX_TEXT_BYTES {
        return Err(Fault::TooLarge);
    }
    let text = Text::new(source);
    let mut finds = match data::read(&text) {
        Ok(mut finds) => {
            doubt::mark(&mut finds, |record| text.place_in_source(record).line);
            finds
        }
        Err(otherwise) => Finds { otherwise, ..unknown::read(&text, find_in_lines) },
    };
    finds.otherwise = foreign::other_size(&text).or(finds.otherwise);
    order::header_fault(&text, &finds).map_or(Ok(finds), Err)
}

fn find_in_lines(text: &Text) -> Finds {
    let mut finds = FORMATS.iter().find_map(|read| read(text)).unwrap_or_else(|| {
        let mut finds = Finds::default();
        plain::read(text, 0..text.bytes.len(), &mut finds);
        finds
    });
    doubt::mark_in_plain_text(text, &mut finds);
    doubt::mark(&mut finds, |record| text.place(record).line);
    finds
}
