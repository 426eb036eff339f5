//! The short code of SudokuPad and Sudoku Exchange. Each character is a number below 60, written
//! `0-9A-Za-x`: its units are a cell, and its tens the empty cells after that.

use super::{Bad, Decoded, leading};
use crate::sudoku::{Grid, Position};

/// No grid takes fewer characters.
const SHORTEST: usize = 14;
/// A title and an author's name take no more bytes than this.
const LONGEST_OPTIONS: usize = 512;

/// `scf` and a code, which options may follow.
pub fn at_start(rest: &[u8]) -> Option<(usize, Decoded)> {
    let rest = rest.strip_prefix(b"scf")?;
    let code = leading(rest, |byte| byte.is_ascii_alphanumeric() || *byte == b'*');
    let reading = expand(code).and_then(|(position, after)| {
        let options = &rest[code.len() - after.len()..];
        let has_text = after.windows(2).any(|two| matches!(two, b"*t" | b"*a"));
        let length = if has_text { options.len().min(LONGEST_OPTIONS) } else { after.len() };
        check_options(&options[..length]).map(|()| position)
    });
    (code.len() >= SHORTEST).then_some((3 + code.len(), reading))
}

/// `x` and `w` add rules. `t` and `a` start a title and an author, which end at a `*` that is not
/// doubled.
fn check_options(mut options: &[u8]) -> Result<(), Bad> {
    let (mut is_in_text, mut has_text) = (false, false);
    while let Some(&byte) = options.split_off_first() {
        match byte {
            b'*' if is_in_text && options.first() == Some(&b'*') => options = &options[1..],
            b'*' => is_in_text = false,
            _ if is_in_text => {}
            b't' | b'a' => {
                is_in_text = true;
                has_text = true;
            }
            b'x' | b'w' => return Err(Bad::Variant),
            // The sentence around the code goes on.
            _ if has_text => break,
            _ => return Err(Bad::Damaged),
        }
    }
    Ok(())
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
