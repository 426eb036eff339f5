//! Signs that set some digits of a table apart, as in `(5)`, `+5` or `**5**`. They may mark the givens
//! or the user's digits.

use super::Row;
use crate::format::read::token::is_digit;
use crate::sudoku::Grid;

/// What stands before such a digit, and after it.
const SIGNS: [(&[u8], &[u8]); 8] = [
    (b"(", b")"),
    (b"[", b"]"),
    (b"{", b"}"),
    (b"**", b"**"),
    (b"+", b""),
    (b"^", b""),
    (b"", b"'"),
    (b"", b"!"),
];

/// Whether some of the grid's digits have a sign, and others do not.
pub fn divide(bytes: &[u8], rows: &[Row], grid: &Grid) -> bool {
    SIGNS.into_iter().any(|(before, after)| {
        // Stars are empty cells, unless the cells have delimiters.
        let rows = || rows.iter().filter(move |row| before != b"**" || row.line.is_delimited());
        let is_signed = |&at: &usize| {
            is_digit(bytes[at])
                && bytes[..at].ends_with(before)
                && bytes[at + 1..].starts_with(after)
        };
        let signed = rows().flat_map(|row| row.line.body.clone()).filter(is_signed).count();
        // What every row has in the same places is a frame, or marks its label.
        let sign = before.first().or(after.first());
        let mut places = rows().map(|row| {
            let line = &bytes[row.line.span.clone()];
            Vec::from_iter((0..line.len()).filter(|&at| line.get(at) == sign))
        });
        // A sentence may close with one such sign.
        let is_some = signed > usize::from(before.is_empty()) && signed != grid.filled().len();
        is_some && places.next().is_some_and(|first| places.any(|other| other != first))
    })
}
