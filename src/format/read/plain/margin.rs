//! Words beside a grid: a game's keys, a clock, a column of remarks.

use std::ops::Range;

use super::ROW_CELLS;
use crate::format::read::finds::BROKEN_CELLS;
use crate::format::read::token::{count, is_cell, is_word, tokens};

/// A framed row has at least this many bars, and its rule as many corners.
const FRAME_MARKS: usize = 4;

/// What is left of a line without its notes, and whether that has a frame on both sides. What has
/// many cells is no note.
pub fn without_notes(bytes: &[u8], span: &Range<usize>) -> Option<(Range<usize>, bool)> {
    let framed = inside_frame(bytes, span);
    let is_framed = framed.is_some();
    let kept = framed
        .or_else(|| row_end(bytes, span).map(|end| span.start..end))
        .or_else(|| row_start(bytes, span).map(|start| start..span.end))?;
    let notes = [span.start..kept.start, kept.end..span.end];
    let are_notes = notes.into_iter().all(|note| count(&bytes[note], is_cell) < BROKEN_CELLS);
    (are_notes && kept != *span).then_some((kept, is_framed))
}

fn inside_frame(bytes: &[u8], span: &Range<usize>) -> Option<Range<usize>> {
    let is_frame = |&at: &usize| match bytes[at..span.end] {
        [b'+', b'0'..=b'9', ..] => false,
        [mark, ..] => matches!(mark, b'|' | b'+'),
        [] => false,
    };
    let mut frame = span.clone().filter(is_frame);
    let (first, fourth) = (frame.next()?, frame.nth(FRAME_MARKS - 2)?);
    let word = first_word(bytes, fourth..span.end);
    let end = (fourth..word.unwrap_or(span.end)).rfind(is_frame)? + 1;
    let (before, after) = (&bytes[span.start..first], &bytes[end..span.end]);

    let has_note_before = before.ends_with(b"  ") && first_word(bytes, span.start..first).is_some();
    let is_apart = word.is_some() || after.starts_with(b"   ") && after.trim_ascii().len() > 1;
    let has_note_after = is_apart
        && after.starts_with(b" ")
        && !after.contains(&b'|')
        && count(&bytes[end..word.unwrap_or(span.end)], is_cell) < ROW_CELLS;
    let is_framed = (has_note_before || before.trim_ascii().is_empty())
        && (has_note_after || after.trim_ascii().is_empty());
    let start = if has_note_before { first } else { span.start };
    is_framed.then_some(start..if has_note_after { end } else { span.end })
}

/// Where nine cells start after a note that ends with a number, such as `Score 12`.
fn row_start(bytes: &[u8], span: &Range<usize>) -> Option<usize> {
    let word = first_word(bytes, span.clone())?;
    let gap = (word..span.end).find(|&at| bytes[at..span.end].starts_with(b"  "))?;
    let is_row =
        count(&bytes[gap..span.end], is_cell) == 9 && first_word(bytes, gap..span.end).is_none();
    (is_row && bytes[gap - 1].is_ascii_digit()).then_some(gap)
}

/// Where a row ends, if a wider gap than its own leads to a note.
fn row_end(bytes: &[u8], span: &Range<usize>) -> Option<usize> {
    let ninth = span.clone().filter(|&at| is_cell(bytes[at])).nth(8)?;
    let after = (ninth..span.end).find(|&at| bytes[at] == b' ')?;
    let word = first_word(bytes, after..span.end)?;
    let gap_end = (after + 2..=word).rfind(|&at| bytes[..at].ends_with(b"  "))?;
    let row = bytes[span.start..gap_end].trim_ascii_end();
    let gap = gap_end - span.start - row.len();
    let own_gap = row.iter().rev().skip_while(|&&b| b != b' ').take_while(|&&b| b == b' ').count();
    // A note may start with a figure or a key, as `3 left` and `x - exit` do.
    (gap > own_gap && count(&bytes[gap_end..word], is_cell) <= 2).then_some(span.start + row.len())
}

fn first_word(bytes: &[u8], span: Range<usize>) -> Option<usize> {
    tokens(bytes, span).find(|token| is_word(&bytes[token.clone()])).map(|token| token.start)
}
