//! Rows in which a space is an empty cell. Only their equal length shows where each cell stands.

use std::ops::Range;

use crate::format::read::choice::{Fit, Reading};
use crate::format::read::finds::Finds;
use crate::format::read::plain::block::Block;
use crate::format::read::plain::commonest;
use crate::format::read::plain::line::{Kind, Line};
use crate::format::read::plain::rows::{self, Doubt, Row};
use crate::format::read::token::{Field, count, is_digit, pieces, trimmed};

/// So many lines of one length are meant as a grid.
const EVEN_LINES: usize = 5;
/// No such row is longer, with its frame.
const LONGEST: usize = 40;

pub fn propose(block: &Block) -> Option<Reading<Finds>> {
    if !block.marks.is_empty() || block.has_holes {
        return None;
    }
    let rows = rows_of(&block.text.bytes, block.lines)?;
    Some(Reading::of_finds(Fit::Certain, rows::read(block.text, &rows, 9)))
}

fn rows_of<'a>(bytes: &[u8], lines: &'a [Line]) -> Option<Vec<Row<'a>>> {
    // Spaces outside a frame do not count.
    let extent = |line: &Line| {
        let inner = trimmed(bytes, line.span.clone(), |byte| byte == b' ');
        if matches!(bytes[inner.clone()], [b'|', .., b'|']) { inner } else { line.span.clone() }
    };
    let is_row = |line: &&Line| {
        let all = &bytes[extent(line)];
        let others = count(all, |byte| !is_digit(byte) && !b" |".contains(&byte));
        !all.is_empty()
            && all.len() <= LONGEST
            && others <= usize::from(line.kind != Kind::Rule && !line.is_hollow)
    };
    let rows: Vec<&Line> = lines.iter().filter(is_row).collect();
    let length = commonest(rows.iter().map(|line| extent(line).len()));
    let even = || rows.iter().filter(|line| extent(line).len() == length);
    let is_sparse = 2 * even().filter(|line| line.cells < 9).count() > even().count();
    if length < 9 || even().count() < EVEN_LINES || !is_sparse {
        return None;
    }
    // Whether every digit stands at an even place in its line, or every one at an odd place.
    let places = || {
        even().flat_map(|line| {
            extent(line).filter(|&at| is_digit(bytes[at])).map(|at| at - line.span.start)
        })
    };
    let parity = places()
        .next()
        .map(|first| first % 2)
        .filter(|&parity| places().all(|place| place % 2 == parity));
    let row = |line: &'a Line| {
        let span = extent(line);
        let places = match parity {
            _ if bytes[span.clone()].contains(&b'|') => framed(bytes, span.clone()),
            Some(parity) if length >= 17 => span.clone().skip(parity).step_by(2).collect(),
            _ => span.clone().collect(),
        };
        let field =
            |&at: &usize| if bytes[at] == b' ' { Field::Void } else { Field::of_byte(bytes, at) };
        let mut fields: Vec<Field> = places.iter().map(field).collect();
        // What stands between the places of the cells would be lost.
        let lost = span.clone().find(|at| !b" |".contains(&bytes[*at]) && !places.contains(at));
        if span.len() != length && (length >= 17 || fields.len() == 9) {
            fields = vec![Field::Void; if span.len() < length { 8 } else { 10 }];
        } else if let (Some(at), Some(first)) = (lost, fields.first_mut()) {
            *first = Field::Stray(at);
        }
        let doubt = if 2 * span.len() < length { Doubt::Short } else { Doubt::None };
        Row {
            line,
            is_hollow: fields.iter().all(|&field| field == Field::Void) && span.len() == length,
            fields,
            doubt,
        }
    };
    // Any other line with digits is a title, or a row that is badly spoilt.
    let all = lines.iter().filter_map(|line| match is_row(&line) {
        true => Some(row(line)),
        false if matches!(line.kind, Kind::Cells | Kind::Words) && !line.is_hollow => {
            Some(Row { line, fields: line.fields(bytes), doubt: Doubt::Short, is_hollow: false })
        }
        false => None,
    });
    Some(all.collect())
}

/// The places of the cells in a row that has three of them between each two bars.
fn framed(bytes: &[u8], span: Range<usize>) -> Vec<usize> {
    let boxes: Vec<_> = pieces(bytes, span, |byte| byte == b'|').collect();
    let boxes = if boxes.len() > 4 { &boxes[1..boxes.len() - 1] } else { &boxes[..] };
    let places = |(index, part): (usize, &Range<usize>)| {
        let is_odd =
            part.clone().position(|at| bytes[at] != b' ').map_or(index > 0, |at| at % 2 == 1);
        let (first, step) = match part.len() {
            5 => (0, 2),
            6 => (usize::from(is_odd), 2),
            7 => (1, 2),
            9 => (1, 3),
            11 => (1, 4),
            _ => (0, 1),
        };
        part.clone().skip(first).step_by(step)
    };
    boxes.iter().enumerate().flat_map(places).collect()
}
