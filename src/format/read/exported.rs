//! The tables that this page writes: a number, the puzzle, its solution, and two columns of words.
//!
//! Each row is one puzzle of the list, even a row that has none. The longest of these tables are
//! larger than any other text may be, so they are read in place, line by line.

use super::finds::{Entry, Flawed, Form, Puzzle};
use super::token::bare_run;
use super::{Fault, MAX_PUZZLES};
use crate::i18n::numerals::trim;
use crate::sudoku::Grid;

/// The titles of the second and third columns. Kept files have these, whatever the page says later.
const TITLES: [[&str; 2]; 2] = [["Puzzle", "Solution"], ["اللغز", "الحل"]];

/// `None` if it is any other text, or has been changed into one. It stops just past the limit.
pub fn read(source: &str) -> Option<Vec<Entry>> {
    let mut rows = (1..).zip(source.lines()).filter(|(_, row)| !fields(row).all(str::is_empty));
    let titles: Vec<&str> = fields(rows.next()?.1).take(6).collect();
    if titles.len() != 5 || !TITLES.contains(&[titles[1], titles[2]]) {
        return None;
    }
    let entry = |(line, row): (usize, &str)| match fields(row).nth(1)? {
        "" => Some(Entry::Broken(Flawed::without_text(Fault::Missing { line }))),
        cells => Some(Entry::Puzzle(Puzzle::new(nine_groups(cells)?, Form::Free))),
    };
    rows.take(MAX_PUZZLES + 1).map(entry).collect()
}

/// A spreadsheet may have saved the table again, with its own separator and quotes.
fn fields(row: &str) -> impl Iterator<Item = &str> {
    row.split([',', ';', '\t']).map(|field| trim(field).trim_matches('"'))
}

fn nine_groups(field: &str) -> Option<Grid> {
    let is_even = field.split(' ').all(|group| group.len() == 9);
    is_even.then(|| bare_run(field.replace(' ', "").as_bytes()))?
}
