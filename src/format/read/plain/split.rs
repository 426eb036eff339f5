//! A text's lines. In code, a row is what stands between two brackets, however the lines run.

use std::ops::Range;

use super::ROW_CELLS;
use crate::format::read::finds::BROKEN_CELLS;
use crate::format::read::text::Text;
use crate::format::read::token::{Field, count, is_closer, is_opener, pieces, tokens};

/// Gives each line's number and span. An empty span is a gap.
pub fn lines(text: &Text, span: Range<usize>, mut take: impl FnMut(usize, Range<usize>)) {
    let bytes = &text.bytes[..span.end];
    let line_end =
        |from: usize| (from..span.end).find(|&at| bytes[at] == b'\n').unwrap_or(span.end);
    let (mut number, mut start) = (text.place(span.start).line, span.start);
    while start < span.end {
        let (mut end, mut at, mut has_lists) = (line_end(start), start, false);
        while let Some(open) = (at..end).find(|&at| is_opener(bytes[at])) {
            at = open + 1;
            let Some(list) = list(bytes, open) else { continue };
            take_remainder(bytes, start..open, |span| take(number, span));
            take_rows(bytes, list.clone(), |span| take(number, span));
            number += count(&bytes[list.clone()], |byte| byte == b'\n');
            start = list.end;
            at = list.end;
            has_lists = true;
            if list.end > end {
                end = line_end(list.end);
            }
        }
        match has_lists {
            true => take_remainder(bytes, start..end, |span| take(number, span)),
            false => take_rows(bytes, start..end, |span| take(number, span)),
        }
        number += 1;
        start = end + 1;
    }
}

/// The innermost list that opens here, with its brackets, if it is of cells: on one line, or with
/// a line for each.
fn list(bytes: &[u8], open: usize) -> Option<Range<usize>> {
    let close = (open + 1..bytes.len()).find(|&at| is_opener(bytes[at]) || is_closer(bytes[at]))?;
    let inner = &bytes[open + 1..close];
    let (mut all, mut cells) = (0, 0);
    for token in tokens(bytes, open + 1..close) {
        all += 1;
        cells += usize::from(Field::new(bytes, token).is_cell());
    }
    let items = all.max(count(inner, |byte| byte == b','));
    let breaks = count(inner, |byte| byte == b'\n');
    let is_list =
        items >= ROW_CELLS && all - cells <= 1 + all / 9 && (breaks == 0 || breaks + 1 >= items);
    (is_list && is_closer(bytes[close])).then_some(open..close + 1)
}

/// What stands beside a list is the code's own, unless it has many digits. A bracket that closes
/// there ends a grid.
fn take_remainder(bytes: &[u8], span: Range<usize>, take: impl FnOnce(Range<usize>)) {
    if count(&bytes[span.clone()], |byte| byte.is_ascii_digit()) >= BROKEN_CELLS {
        take(span);
    } else if bytes[span.clone()].iter().any(|&byte| is_closer(byte)) {
        take(span.end..span.end);
    }
}

/// A line that has commas between its cells may have another mark between its rows.
fn take_rows(bytes: &[u8], span: Range<usize>, mut take: impl FnMut(Range<usize>)) {
    let times = |mark: u8| count(&bytes[span.clone()], |byte| byte == mark);
    let most = times(b',') / ROW_CELLS;
    match [b';', b'/', b'|']
        .into_iter()
        .find(|&mark| most >= 7 && (7..=most).contains(&times(mark)))
    {
        Some(mark) => {
            pieces(bytes, span.clone(), |byte| byte == mark).for_each(&mut take);
            take(span.end..span.end);
        }
        None => take(span),
    }
}
