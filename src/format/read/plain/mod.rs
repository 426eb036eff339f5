//! Text with no grammar of its own, as people type it and as chats, forums and spreadsheets give it.
//!
//! It is `split` into lines. Puzzles may stand whole on `one_line`, or in a table with a
//! `row_per_puzzle`. The other `line`s gather into `block`s. Each `layout` proposes its reading of a
//! block, and `choose` takes one.

mod block;
mod body;
mod date;
mod groups;
mod layout;
mod line;
mod margin;
mod one_line;
mod row_per_puzzle;
mod rows;
mod run;
mod split;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

pub use one_line::whole_run;

use self::line::{Kind, Line};
use super::finds::Finds;
use super::text::Text;
use super::token::{Field, is_digit};
use crate::sudoku::Grid;

/// Fewer cells than this on a line are a number or a note, unless a row is missing there.
pub const ROW_CELLS: usize = 6;
/// Among words, fewer cells than this are part of the sentence.
pub const BAND_CELLS: usize = 27;
/// This many cells in a run, or in a table's row, are meant as a whole puzzle.
pub const NEAR_CELLS: usize = 60;
/// No more bytes than this are taken apart into cells at once, which bounds the memory.
const MOST_BYTES: usize = 512 * 1024;

/// Reads `span`, which starts a line or a field.
pub fn read(text: &Text, span: Range<usize>, finds: &mut Finds) {
    let mut pending = Pending { text, lines: Vec::new(), header: None };
    split::lines(text, span, |number, span| {
        if finds.is_full() {
            return;
        }
        let mut own = Finds::default();
        if one_line::read(text, number, &span, &mut own) {
            pending.read(finds);
            finds.append(own);
        } else {
            pending.add(Line::new(&text.bytes, number, span), finds);
        }
    });
    pending.read(finds);
}

/// The lines since the last whole puzzle: those of a wide table, or those of some blocks.
struct Pending<'a> {
    text: &'a Text<'a>,
    lines: Vec<Line>,
    /// The line of words over them.
    header: Option<Line>,
}

impl Pending<'_> {
    fn add(&mut self, mut line: Line, finds: &mut Finds) {
        // Where each cell has a line, one letter is a slip.
        let follows_cell = self.lines.last().is_some_and(|last| last.width == 1);
        if line.kind == Kind::Words && line.span.len() == 1 && follows_cell {
            line.take_as_cell();
        }
        let alike =
            self.lines.iter().rev().take(3).take_while(|last| last.kind == line.kind).count();
        // Spaces alone may be a puzzle's empty first row.
        let is_spaces = || self.text.bytes[line.span.clone()].trim_ascii().is_empty();
        match (line.kind, self.lines.first().map(|first| first.kind)) {
            (Kind::Cells, Some(Kind::Wide)) => self.read(finds),
            (Kind::Wide, Some(first)) if first != Kind::Wide => self.read(finds),
            (Kind::Words, None) => {
                finds.skipped.add(line.number);
                self.header = Some(line);
                return;
            }
            (Kind::Words, Some(Kind::Wide)) => return finds.skipped.add(line.number),
            (Kind::Blank | Kind::Rule, Some(Kind::Wide)) | (Kind::Blank, None) => return,
            (Kind::Rule, None) if !is_spaces() => return,
            // More than a few of these say no more.
            (Kind::Words, _) if alike > 1 => return finds.skipped.add(line.number),
            (Kind::Blank | Kind::Rule, _) if alike > 2 => return,
            _ => {}
        }
        let first = self.lines.first().filter(|first| first.kind != Kind::Wide);
        if first.is_some_and(|first| line.span.start - first.span.start > MOST_BYTES) {
            let done = layout::whole_lines(self.text, &self.lines);
            layout::read(self.text, &mut self.lines[..done], finds);
            self.lines.drain(..done);
        }
        self.lines.push(line);
    }

    fn read(&mut self, finds: &mut Finds) {
        match self.lines.first().map(|line| line.kind) {
            Some(Kind::Wide) => {
                row_per_puzzle::read(self.text, &self.lines, self.header.as_ref(), finds);
            }
            Some(_) => layout::read(self.text, &mut self.lines, finds),
            None => {}
        }
        self.lines.clear();
    }
}

/// The cells of a text that is one row, or nearly one, and no more.
pub fn row(bytes: &[u8]) -> Option<Vec<Field>> {
    if bytes.len() == 9 && bytes.iter().all(|&byte| byte == b' ' || is_digit(byte)) {
        return Some(bytes.iter().map(|byte| Field::Cell(byte.saturating_sub(b'0'))).collect());
    }
    let is_short = bytes.len() < 81 && !bytes.contains(&b'\n');
    let line = is_short.then(|| Line::new(bytes, 1, 0..bytes.len()))?;
    let is_row =
        line.kind == Kind::Cells && (ROW_CELLS..=12).contains(&line.width) && !line.is_date;
    is_row.then(|| line.fields(bytes))
}

/// The number that comes most often. Nine wins a tie, and then the larger.
fn commonest(numbers: impl Iterator<Item = usize>) -> usize {
    let mut counts = BTreeMap::new();
    numbers.for_each(|number| *counts.entry(number).or_insert(0_usize) += 1);
    let best =
        counts.into_iter().min_by_key(|&(number, count)| Reverse((count, number == 9, number)));
    best.map_or(0, |(number, _)| number)
}

fn grid(fields: impl IntoIterator<Item = Field>) -> Grid {
    Grid::from_values(fields.into_iter().map(Field::value))
}
