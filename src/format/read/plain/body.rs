//! Which part of a line holds its cells, and what parts them.

use std::ops::Range;

use super::{NEAR_CELLS, ROW_CELLS};
use crate::format::read::finds::BROKEN_CELLS;
use crate::format::read::token::{
    Field, count, is_cell, is_letter, is_opener, is_separator, pieces, spelled, tokens, trimmed,
};

/// A chat's time, date and telephone number come to fewer cells than this.
const LEAD_CELLS: usize = 40;

/// What follows `#` in a spreadsheet's values.
const ERRORS: [&str; 7] = ["N/A", "DIV/0!", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"];

/// A comment runs from `#` or `//` to the line's end. `#12` is a number, and `#N/A` or `#REF!` a spreadsheet's value.
pub fn comment_start(bytes: &[u8], span: &Range<usize>) -> usize {
    let is_error = |rest: &[u8]| ERRORS.iter().any(|error| rest.starts_with(error.as_bytes()));
    let starts = |&at: &usize| {
        let is_comment = match bytes[at..span.end] {
            [b'#', b'0'..=b'9', ..] => false,
            [b'#', ref rest @ ..] if is_error(rest) => false,
            [b'#', ..] | [b'/', b'/', ..] => true,
            _ => false,
        };
        is_comment && (at == span.start || matches!(bytes[at - 1], b' ' | b'\t' | b','))
    };
    span.clone().find(starts).unwrap_or(span.end)
}

/// Where the cells start, after `Row 1:`, `grid = [` or a chat's sender.
pub fn lead_end(bytes: &[u8], span: &Range<usize>) -> usize {
    let is_counted = |byte: u8| is_cell(byte) || matches!(byte, b',' | b';' | b'\t');
    let all = count(&bytes[span.clone()], is_counted);
    let (mut before, mut has_letters, mut end) = (0, false, span.start);
    for at in span.clone() {
        before += usize::from(is_counted(bytes[at]));
        has_letters |= is_letter(bytes[at]);
        let next = bytes[at + 1..span.end].first();
        let is_marker = match bytes[at] {
            b':' => has_letters || next == Some(&b' '),
            b'=' => next != Some(&b'"') || has_letters,
            byte => has_letters && is_opener(byte),
        };
        if before > LEAD_CELLS || all - before < ROW_CELLS {
            break;
        } else if is_marker {
            end = at + 1;
        }
    }
    end
}

/// What parts the fields, if the line is a table's row: one in which no field holds several cells.
pub fn delimiter(bytes: &[u8], span: &Range<usize>) -> Option<u8> {
    let times = |&delimiter: &u8| count(&bytes[span.clone()], |byte| byte == delimiter);
    let delimiter = [b'|', b',', b';', b'\t'].into_iter().max_by_key(times)?;
    if times(&delimiter) < ROW_CELLS {
        return None;
    }
    let fields = delimited(bytes, span.clone(), delimiter);
    let mut packed = 0;
    for field in &fields {
        let inner = &bytes[trimmed(bytes, field.clone(), is_separator)];
        let is_cells = inner.iter().all(|&byte| is_cell(byte) || is_separator(byte));
        if is_cells && Field::new(bytes, field.clone()).stray().is_some() {
            packed += if inner.iter().all(|&byte| is_cell(byte)) { inner.len() } else { ROW_CELLS };
        }
    }
    (fields.len() > ROW_CELLS && packed < ROW_CELLS || fields.len() >= NEAR_CELLS)
        .then_some(delimiter)
}

/// Bars draw a frame, so what lies outside them is no field.
pub fn delimited(bytes: &[u8], span: Range<usize>, delimiter: u8) -> Vec<Range<usize>> {
    let is_balanced = count(&bytes[span.clone()], |byte| byte == b'"').is_multiple_of(2);
    let mut is_quoted = false;
    let parts = |byte: u8| {
        is_quoted ^= is_balanced && byte == b'"';
        byte == delimiter && !is_quoted
    };
    let mut fields: Vec<_> = pieces(bytes, span, parts).collect();
    let is_void = |field: &Range<usize>| Field::new(bytes, field.clone()) == Field::Void;
    if let [first, .., last] = &fields[..]
        && is_void(last)
    {
        if delimiter == b'|' && fields.len() != 9 && is_void(first) {
            fields.pop();
            fields.remove(0);
        } else if bytes[last.clone()].contains(&b'\n') && !bytes[last.clone()].contains(&b'"') {
            // A list in code may have a comma after its last item.
            fields.pop();
        }
    }
    fields
}

/// The stretch of tokens with the most cells, in which no token is a word. One or two stray
/// characters among cells are slips.
pub fn core(bytes: &[u8], span: &Range<usize>) -> Range<usize> {
    let (mut best, mut now) = ((0, span.start..span.start), (0, span.start..span.start));
    for token in tokens(bytes, span.clone()) {
        let word = &bytes[token.clone()];
        let cells = if spelled(word).is_some() { word.len() } else { count(word, is_cell) };
        let strays = word.len() - cells;
        let has_signs = word.iter().any(|byte| byte.is_ascii_digit() || b"._-".contains(byte));
        if strays == 0 || has_signs && 4 * strays <= word.len() {
            now = (now.0 + cells, if now.0 == 0 { token.start } else { now.1.start }..token.end);
            best = if now.0 > best.0 { now.clone() } else { best };
        } else if strays > 1 || now.0 == 0 {
            now.0 = 0;
        }
    }
    best.1
}

/// Whether each token is one cell, though some take several characters.
pub fn is_spelled(bytes: &[u8], span: &Range<usize>) -> bool {
    let words = || tokens(bytes, span.clone()).map(|token| &bytes[token]);
    let packed: usize = words().map(<[u8]>::len).sum();
    let odd = words().filter(|word| word.len() > 1 && spelled(word).is_none()).count();
    let is_mixed = words().any(|word| matches!(word, b"." | b"-"));
    packed != 9
        && words().count() > ROW_CELLS
        && odd <= 1
        && !is_mixed
        && words().skip(1).any(|word| spelled(word).is_some())
}

/// A row's number that takes more than one character, such as `7.` or `07`, or its bullet, as one field.
pub fn number_label(bytes: &[u8], mut tokens: impl Iterator<Item = Range<usize>>) -> Option<Field> {
    let (first, second) = (tokens.next()?, tokens.next()?);
    let rest = second.len() + tokens.map(|token| token.len()).sum::<usize>();
    let label = match bytes[first.clone()] {
        [b'0', digit @ b'0'..=b'9'] | [digit @ b'0'..=b'9', b'.' | b'-'] => {
            Field::Cell(digit - b'0')
        }
        [b'1'..=b'9', b'0'..=b'9'] => Field::Stray(first.start + 1),
        [b'-' | b'*' | b'.'] if second.len() == 9 => Field::Stray(first.start),
        _ => return None,
    };
    (rest >= 8 && second.len() != first.len()).then_some(label)
}

/// Whether most of a line is single cells, or empty fields, and they are nearly a puzzle.
pub fn is_wide(bytes: &[u8], span: &Range<usize>) -> bool {
    let (mut single, mut long) = (0, 0);
    for token in tokens(bytes, span.clone()) {
        match &bytes[token] {
            word if word.len() == 1 || spelled(word).is_some() => single += 1,
            _ => long += 1,
        }
    }
    let delimiters = count(&bytes[span.clone()], |byte| b",;\t|".contains(&byte));
    single.max(delimiters) >= NEAR_CELLS && long < BROKEN_CELLS / 2
}
