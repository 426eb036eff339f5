//! The short code of SudokuPad and Sudoku Exchange. Each character is a number below 60, written
//! `0-9A-Za-x`: its units are a cell, and its tens the empty cells after that.

use super::{Bad, Decoded, leading};
use crate::sudoku::{Grid, Position};

/// No grid takes fewer characters.
const SHORTEST: usize = 14;

/// `scf` and a code. After it may come `*`, then `x` or `w` for more rules, then a title or author.
pub fn at_start(rest: &[u8]) -> Option<(usize, Decoded)> {
    let code = leading(rest.strip_prefix(b"scf")?, |b| b.is_ascii_alphanumeric() || *b == b'*');
    let reading = expand(code).and_then(|(position, after)| {
        match after.strip_prefix(b"*").unwrap_or(after) {
            [] | [b't' | b'a' | b'*', ..] => Ok(position),
            [b'x' | b'w', ..] => Err(Bad::Variant),
            _ => Err(Bad::Damaged),
        }
    });
    (code.len() >= SHORTEST).then_some((3 + code.len(), reading))
}

/// A code with nothing after it.
pub fn whole(code: &[u8]) -> Decoded {
    expand(code)
        .and_then(|(position, after)| after.is_empty().then_some(position).ok_or(Bad::Damaged))
}

/// The puzzle, and what follows its 81st cell.
fn expand(mut code: &[u8]) -> Result<(Position, &[u8]), Bad> {
    let mut values = Vec::new();
    while values.len() < 81 {
        let number = match *code.split_off_first().ok_or(Bad::Damaged)? {
            byte @ b'0'..=b'9' => byte - b'0',
            byte @ b'A'..=b'Z' => byte - b'A' + 10,
            byte @ b'a'..=b'x' => byte - b'a' + 36,
            _ => return Err(Bad::Damaged),
        };
        values.push(number % 10);
        values.extend((0..number / 10).map(|_| 0));
    }
    (values.len() == 81)
        .then(|| (Position::of(Grid::from_values(values)), code))
        .ok_or(Bad::Damaged)
}
