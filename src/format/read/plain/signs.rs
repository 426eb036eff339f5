//! Signs that set some digits of a table apart, as in `(5)`, `+5` or `**5**`. They may mark the givens
//! or the user's digits.

use super::line::Style;
use super::table::Row;
use crate::format::read::token::{count, is_digit};
use crate::sudoku::Grid;

/// What stands before such a digit, and after it.
const SIGNS: [(&[u8], &[u8]); 6] =
    [(b"(", b")"), (b"[", b"]"), (b"{", b"}"), (b"**", b"**"), (b"+", b""), (b"^", b"")];

/// Whether some of the grid's digits have a sign, and others do not.
pub fn divide(bytes: &[u8], rows: &[Row], grid: &Grid) -> bool {
    SIGNS.into_iter().any(|(before, after)| {
        // Stars are empty cells, unless the cells have delimiters.
        let rows = || {
            let has_stars = |row: &Row| matches!(row.line.style, Style::Delimited(_));
            rows.iter().filter(move |row| before != b"**" || has_stars(row))
        };
        let is_signed = |&at: &usize| {
            is_digit(bytes[at])
                && bytes[..at].ends_with(before)
                && bytes[at + 1..].starts_with(after)
        };
        let signed = rows().flat_map(|row| row.line.body.clone()).filter(is_signed).count();
        // What every row has as often is a frame, or marks its label.
        let mut times = rows().map(|row| count(&bytes[row.line.span.clone()], |b| b == before[0]));
        let first = times.next();
        signed > 0 && signed != grid.filled().len() && times.any(|other| Some(other) != first)
    })
}
