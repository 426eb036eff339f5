//! A file in an old code page, such as Windows-1256. Each of its bytes past ASCII is decoded as an
//! unknown character. In a title that is a letter, but among cells it may be an Arabic comma, a mark
//! for an empty cell, or a space.

use std::ops::Range;

use super::choice::{Fit, Reading, choose};
use super::finds::Finds;
use super::plain;
use super::text::{Text, UNKNOWN};
use super::token::{count, is_cell, pieces};
use crate::sudoku::FEWEST_GIVENS;

const MEANINGS: [u8; 3] = *b",. ";
/// Fewer lines than this that could be rows are words.
const FEWEST_ROWS: usize = 5;

/// What `read` finds in the text, with the meaning of unknown characters that gives sound puzzles.
pub fn read(text: &Text, read: impl Fn(&Text) -> Finds) -> Finds {
    if !text.bytes.contains(&UNKNOWN) {
        return read(text);
    }
    // Only the grids of each reading are kept meanwhile, since its finds may be many.
    let propose = |meaning: Option<u8>| {
        let finds = match meaning {
            Some(meaning) => read(&with_meaning(text, meaning)?),
            None => read(text),
        };
        let is_whole = !finds.all.is_empty()
            && finds.all.iter().all(|find| find.entry.puzzle().is_some())
            && finds.skipped.count < FEWEST_ROWS;
        let fit = match meaning {
            Some(_) => Fit::Doubtful,
            None if is_whole => Fit::Certain,
            None => Fit::Plain,
        };
        Some(Reading { fit, grids: Reading::of_finds(fit, finds).grids, value: meaning })
    };
    let meanings = [None].into_iter().chain(MEANINGS.map(Some));
    let chosen = choose(meanings.filter_map(propose)).flatten();
    read(chosen.and_then(|meaning| with_meaning(text, meaning)).as_ref().unwrap_or(text))
}

/// The text with this `meaning` on the lines that it makes rows of, and on those that have the digits
/// of a whole puzzle. `None` if there are no such lines.
fn with_meaning<'a>(text: &Text<'a>, meaning: u8) -> Option<Text<'a>> {
    let bytes = &text.bytes[..];
    let lines = || {
        let all = pieces(bytes, 0..bytes.len(), |byte| byte == b'\n');
        all.filter(|line| bytes[line.clone()].contains(&UNKNOWN))
    };
    let meant = |line: &Range<usize>| {
        Vec::from_iter(bytes[line.clone()].iter().map(|&b| if b == UNKNOWN { meaning } else { b }))
    };
    let is_row = |line: &Range<usize>| {
        line.len() >= 8 && plain::row(&meant(line)).is_some_and(|row| matches!(row.len(), 9 | 10))
    };
    // A title may come to nine fields too, but it is not spaced as the rows are.
    let spaces = |line: &Range<usize>| count(&bytes[line.clone()], |byte| byte == b' ');
    let mut rows = Vec::from_iter(lines().filter(is_row));
    rows.sort_unstable_by_key(spaces);
    let usual = rows.get(rows.len() / 2).filter(|_| rows.len() >= FEWEST_ROWS).map(spaces);
    rows.retain(|row| usual.is_some_and(|usual| spaces(row).abs_diff(usual) <= 1));

    let whole = lines().filter(|line| count(&bytes[line.clone()], is_cell) >= FEWEST_GIVENS);
    let mut changed = text.clone();
    for line in rows.into_iter().chain(whole) {
        changed.bytes[line.clone()].copy_from_slice(&meant(&line));
    }
    (changed.bytes != bytes).then_some(changed)
}
