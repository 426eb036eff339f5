//! Dates and times, which are made of the same characters as rows.

use std::ops::Range;

use super::BAND_CELLS;
use crate::format::read::token::{count, is_cell, pieces};

/// Whether a line holds a date or a time, and little else: a year of four figures beside two short
/// numbers, such a date in eight figures, short numbers with `/` or `:` between them, or a year alone.
pub fn is_date(line: &[u8]) -> bool {
    if count(line, |byte| byte.is_ascii_digit()) >= BAND_CELLS {
        return false;
    }
    let parts: Vec<_> = pieces(line, 0..line.len(), |byte| !byte.is_ascii_digit())
        .filter(|p| !p.is_empty())
        .collect();
    let is_year = |part: &Range<usize>| {
        matches!(line[part.clone()], [b'1', b'4' | b'9', _, _] | [b'2', b'0', _, _])
    };
    let is_joined = |a: &Range<usize>, b: &Range<usize>, marks: &[u8]| {
        a.end + 1 == b.start && marks.contains(&line[a.end])
    };
    let has_day = parts.windows(3).any(|three| {
        let [a, b, c] = [&three[0], &three[1], &three[2]];
        let is_short =
            a.len() <= 2 && c.len() <= 2 && is_joined(a, b, b"/") && is_joined(b, c, b"/");
        let has_year = is_year(a) && c.len() <= 2 || a.len() <= 2 && is_year(c);
        b.len() <= 2
            && (is_short || has_year && is_joined(a, b, b"/-. ") && is_joined(b, c, b"/-. "))
    });
    match &parts[..] {
        [only] if only.len() == 8 => matches!(
            line[only.clone()],
            [b'2', b'0', _, _, b'0', b'1'..=b'9', b'0'..=b'3', _]
                | [b'2', b'0', _, _, b'1', b'0'..=b'2', b'0'..=b'3', _]
        ),
        [only] => is_year(only) && count(line, is_cell) == 4,
        [hour, minute] | [hour, minute, _]
            if hour.len() <= 2 && minute.len() == 2 && is_joined(hour, minute, b":") =>
        {
            true
        }
        [a, b] => {
            is_joined(a, b, b"/-")
                && (is_year(a) && b.len() <= 2 || a.len() <= 2 && is_year(b))
                && count(line, is_cell) <= 7
        }
        _ => has_day,
    }
}
