//! A spreadsheet's file in which one field holds a whole grid. Such a field is quoted, since it has
//! line ends or delimiters of its own.

use std::ops::Range;

use super::finds::{BROKEN_CELLS, Finds};
use super::plain::{self, NEAR_CELLS};
use super::text::Text;
use super::token::{count, is_cell};

/// The roomiest grid takes fewer bytes than this.
const LONGEST_FIELD: usize = 4096;

/// `None` if no field holds a grid.
pub fn read(text: &Text) -> Option<Finds> {
    let bytes = &text.bytes[..];
    let mut next = Some(next_grid(bytes, 0)?);
    let (mut finds, mut done) = (Finds::default(), 0);
    while let Some(first) = next.clone().filter(|_| !finds.is_full()) {
        let record = (done..first.start).rfind(|&at| bytes[at] == b'\n').map_or(done, |at| at + 1);
        plain::read(text, done..record, &mut finds);
        let mut own = Finds::default();
        done = record;
        while let Some(field) = next.clone().filter(|f| !bytes[done..f.start].contains(&b'\n')) {
            read_other_fields(text, done..field.start - 1, &mut own);
            plain::read(text, field.clone(), &mut own);
            done = field.end + 1;
            next = next_grid(bytes, done);
        }
        let end = (done..bytes.len()).find(|&at| bytes[at] == b'\n').unwrap_or(bytes.len());
        read_other_fields(text, done..end, &mut own);
        done = end;
        // A puzzle and its solution are one record, but a quoted list is not.
        if own.all.len() <= 2 {
            own.all.iter_mut().for_each(|find| find.record = record);
        }
        finds.append(own);
    }
    plain::read(text, done..bytes.len(), &mut finds);
    Some(finds)
}

/// They are an id or a level, unless they have the digits of a grid.
fn read_other_fields(text: &Text, span: Range<usize>, finds: &mut Finds) {
    if count(&text.bytes[span.clone()], |byte| byte.is_ascii_digit()) >= BROKEN_CELLS {
        let mut own = Finds::default();
        plain::read(text, span, &mut own);
        own.all.retain(|find| find.entry.scrap().is_none());
        own.skipped = Default::default();
        finds.append(own);
    }
}

/// What stands between the quotes of the next such field.
fn next_grid(bytes: &[u8], mut from: usize) -> Option<Range<usize>> {
    let is_edge = |byte: Option<&u8>| byte.is_none_or(|byte| b",;\t\n".contains(byte));
    loop {
        let open = (from..bytes.len()).find(|&at| bytes[at] == b'"')?;
        let close = (open + 1..bytes.len()).find(|&at| bytes[at] == b'"')?;
        let is_field = is_edge(bytes[..open].last()) && is_edge(bytes.get(close + 1));
        if is_field && holds_grid(&bytes[open + 1..close]) {
            return Some(open + 1..close);
        }
        from = if is_field { close + 1 } else { close };
    }
}

fn holds_grid(field: &[u8]) -> bool {
    let delimiters = count(field, |byte| b",;\t".contains(&byte));
    let is_parted = field.contains(&b'\n') || delimiters >= NEAR_CELLS;
    is_parted && field.len() <= LONGEST_FIELD && count(field, is_cell) + delimiters >= NEAR_CELLS
}
