//! What each byte of a `Text` means, and the cells that bytes spell.

use std::ops::Range;

use super::text::{LETTER, UNKNOWN};
use crate::sudoku::{Digit, DigitSet, Grid};

/// What programs write for a missing value, in any case.
const MISSING: [&str; 9] = ["-1", "-1.", "-1.0", "na", "n/a", "#n/a", "nan", "null", "none"];

const NO_CELL: u8 = u8::MAX;
/// For each byte, the digit that it is as a cell, or 0 for an empty one.
static VALUES: [u8; 256] = {
    let (mut values, mut byte) = ([NO_CELL; 256], 0_u8);
    while byte < 128 {
        values[byte as usize] = match byte {
            b'0'..=b'9' => byte - b'0',
            b'.' | b'-' | b'_' | b'*' | b'x' | b'X' | b'o' | b'O' | b'?' => 0,
            _ => NO_CELL,
        };
        byte += 1;
    }
    values
};

pub fn cell_value(byte: u8) -> Option<u8> {
    Some(VALUES[usize::from(byte)]).filter(|&value| value != NO_CELL)
}

pub fn is_cell(byte: u8) -> bool {
    cell_value(byte).is_some()
}

pub fn is_digit(byte: u8) -> bool {
    matches!(byte, b'1'..=b'9')
}

pub fn is_letter(byte: u8) -> bool {
    matches!(byte, LETTER | UNKNOWN) || byte.is_ascii_alphabetic() && !is_cell(byte)
}

/// Whether it is mostly letters, and more of them than one slip of the hand would bring.
pub fn is_word(bytes: &[u8]) -> bool {
    let inner = &bytes[trimmed(bytes, 0..bytes.len(), is_separator)];
    let letters = count(inner, is_letter);
    letters > 1 && 3 * letters >= inner.len() && spelled(inner).is_none()
}

pub fn is_opener(byte: u8) -> bool {
    matches!(byte, b'[' | b'(' | b'{')
}

pub fn is_closer(byte: u8) -> bool {
    matches!(byte, b']' | b')' | b'}')
}

pub fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b',' | b';' | b'|' | b'"' | b'\'' | b'`')
        || matches!(byte, b'+' | b'=' | b':' | b'/' | b'\\' | b'!' | b'>' | b'&' | b'^' | b'~')
        || is_opener(byte)
        || is_closer(byte)
}

pub fn count(bytes: &[u8], is_counted: impl Fn(u8) -> bool) -> usize {
    bytes.iter().filter(|&&byte| is_counted(byte)).count()
}

/// The pieces of `span` between the bytes that part them, empty ones too.
pub fn pieces(
    bytes: &[u8],
    span: Range<usize>,
    mut parts: impl FnMut(u8) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    let mut next = span.start;
    bytes[span].split(move |&byte| parts(byte)).map(move |piece| {
        let start = next;
        next += piece.len() + 1;
        start..start + piece.len()
    })
}

/// The stretches of `span` between separators.
pub fn tokens(bytes: &[u8], span: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    pieces(bytes, span, is_separator).filter(|piece| !piece.is_empty())
}

/// The runs of letters and digits in a text as it was written.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// `span` without the bytes of some kind at its ends.
pub fn trimmed(bytes: &[u8], span: Range<usize>, is_spare: impl Fn(u8) -> bool) -> Range<usize> {
    let start = span.clone().find(|&at| !is_spare(bytes[at])).unwrap_or(span.end);
    start..(start..span.end).rfind(|&at| !is_spare(bytes[at])).map_or(start, |last| last + 1)
}

/// The grid that exactly 81 cells spell, unless they only draw a rule.
pub fn bare_run(run: &[u8]) -> Option<Grid> {
    let is_rule = || run.iter().all(|byte| matches!(byte, b'-' | b'_' | b'*'));
    let run: &[u8; 81] = run.try_into().ok()?;
    let values = run.map(|byte| VALUES[usize::from(byte)]);
    (!values.contains(&NO_CELL) && !is_rule()).then(|| Grid::of_values(&values))
}

/// The grid of the cells among `bytes`.
pub fn grid(bytes: &[u8]) -> Grid {
    Grid::from_values(bytes.iter().filter_map(|&byte| cell_value(byte)))
}

/// The grid of numbers that should each have `size` figures, with their leading zeros put back.
pub fn padded(numbers: &[&[u8]], size: usize) -> Option<Grid> {
    let mut run = Vec::new();
    for number in numbers {
        run.resize(run.len() + size.checked_sub(number.len())?, b'0');
        run.extend_from_slice(number);
    }
    bare_run(&run)
}

/// The digits among `bytes`.
pub fn digits(bytes: &[u8]) -> DigitSet {
    bytes.iter().filter_map(|&byte| Digit::new(cell_value(byte)?)).collect()
}

/// One cell as a program writes it in several bytes: `7.0`, `-1`, `NA`.
pub fn spelled(word: &[u8]) -> Option<u8> {
    if MISSING.iter().any(|name| word.eq_ignore_ascii_case(name.as_bytes())) {
        return Some(0);
    }
    let number = word.strip_suffix(b"e+00").or(word.strip_suffix(b"E+00"));
    match number.unwrap_or(word) {
        [digit @ b'0'..=b'9'] if number.is_some() => Some(digit - b'0'),
        [digit @ b'0'..=b'9', b'.' | b',', zeros @ ..] if zeros.len() <= 2 || number.is_some() => {
            zeros.iter().all(|&zero| zero == b'0').then_some(digit - b'0')
        }
        _ => None,
    }
}

/// What stands in one cell's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Void,
    /// A digit, or 0 for a mark that says the cell is empty.
    Cell(u8),
    /// Something else, with the offset of its first byte that does not belong.
    Stray(usize),
}

impl Field {
    /// A field holds at most one cell, so any more of it is stray.
    pub fn new(bytes: &[u8], span: Range<usize>) -> Self {
        let span = trimmed(bytes, span, is_separator);
        let value = match bytes[span.clone()] {
            [] => return Self::Void,
            [byte] | [b'*', b'*', byte, b'*', b'*'] => cell_value(byte),
            ref word => spelled(word),
        };
        let excess = span.clone().skip(1).find(|&at| !is_separator(bytes[at]));
        let stray = excess.filter(|_| is_cell(bytes[span.start])).unwrap_or(span.start);
        value.map_or(Self::Stray(stray), Self::Cell)
    }

    pub fn of_byte(bytes: &[u8], at: usize) -> Self {
        cell_value(bytes[at]).map_or(Self::Stray(at), Self::Cell)
    }

    /// Its digit, or 0.
    pub fn value(self) -> u8 {
        if let Self::Cell(value) = self { value } else { 0 }
    }

    pub fn is_cell(self) -> bool {
        matches!(self, Self::Cell(_))
    }

    pub fn stray(self) -> Option<usize> {
        if let Self::Stray(at) = self { Some(at) } else { None }
    }
}
