//! The groups of digits on a line of candidates, each with the signs that a solver put around it.

use std::ops::Range;

use crate::format::read::token::{
    cell_value, count, digits, is_cell, is_digit, is_letter, pieces, spelled, trimmed,
};
use crate::sudoku::DigitSet;

/// No row of candidates is longer than this, however it is padded.
const LONGEST_LINE: usize = 200;
/// A group has at most this many characters of notes.
const MOST_NOTES: usize = 4;

pub fn groups(bytes: &[u8], span: &Range<usize>) -> Vec<Range<usize>> {
    let groups = pieces(bytes, span.clone(), |byte| b" \t|,;:!\"".contains(&byte));
    // A letter may label the row, on either side.
    let mut groups: Vec<_> = groups.filter(|group| !group.is_empty()).collect();
    let is_label = |group: &Range<usize>| !bytes[group.clone()].iter().any(|&byte| is_cell(byte));
    if groups.len() > 9 && groups.last().is_some_and(is_label) {
        groups.pop();
    }
    groups.drain(..usize::from(groups.len() > 9 && is_label(&groups[0])));
    groups
}

/// Its digits, or the offset of what spoils it. A lone mark is a cell with no candidates written.
pub fn candidates(bytes: &[u8], group: &Range<usize>) -> Result<DigitSet, usize> {
    let inner = trimmed(bytes, group.clone(), |byte| !byte.is_ascii_digit());
    let mut seen = DigitSet::EMPTY;
    for at in inner.clone().filter(|_| group.len() > 1) {
        let digit = digits(&bytes[at..=at]);
        // Among the digits, only the signs of a removal are notes: `246-8`, `24*68`.
        let is_stray =
            is_letter(bytes[at]) || cell_value(bytes[at]) == Some(0) && !b"-*".contains(&bytes[at]);
        if is_stray || !(seen & digit).is_empty() {
            return Err(at);
        }
        seen = seen | digit;
    }
    match bytes[group.clone()] {
        [byte] if is_cell(byte) || byte == b'~' => Ok(digits(&[byte])),
        _ if seen.is_empty() || group.len() > seen.len() + MOST_NOTES => Err(group.start),
        _ => Ok(seen),
    }
}

/// Whether a line is about nine groups, which no plain row can be.
pub fn are_candidates(bytes: &[u8], span: &Range<usize>) -> bool {
    let groups = if span.len() > LONGEST_LINE { Vec::new() } else { groups(bytes, span) };
    let word = |group: &Range<usize>| &bytes[group.clone()];
    let is_several = |group: &&Range<usize>| {
        count(word(group), is_digit) > 1 && !word(group).contains(&b'.')
            || matches!(word(group), [b'u' | b'+' | b'^' | b'~', _] | b"~")
    };
    let is_empty = |group: &Range<usize>| {
        matches!(word(group), &[byte] if cell_value(byte) == Some(0))
            || spelled(word(group)).is_some()
    };
    let several = groups.iter().skip(usize::from(groups.len() > 9)).filter(is_several).count();
    (8..=10).contains(&groups.len())
        && groups.iter().filter(|group| candidates(bytes, group).is_err()).count() <= 1
        && (several > 1 || several == 1 && !groups.iter().any(is_empty))
}
