//! Lines of cells that follow each other, and what most of them have in common.

use std::ops::Range;

use super::line::{Empties, Kind, Line, Style};
use super::{ROW_CELLS, commonest};
use crate::format::read::text::Text;
use crate::format::read::token::{Field, is_word};
use crate::sudoku::FEWEST_GIVENS;

/// So many rows with no gap among them are meant as a grid.
pub const GRID_ROWS: usize = 7;

pub struct Block<'a> {
    pub text: &'a Text<'a>,
    pub lines: &'a [Line],
    /// How many lines could be rows, their usual width, and how many have it.
    pub rows: usize,
    pub width: usize,
    pub even: usize,
    /// What the rows write for an empty cell.
    pub marks: Empties,
    /// Empty cells are marked, so an empty field beside nine cells is none.
    pub is_marked: bool,
    /// Empty cells are empty fields.
    pub has_holes: bool,
    /// Most rows have a word beside their cells.
    pub is_labelled: bool,
}

impl<'a> Block<'a> {
    /// Takes from the lines what only the others show to be no cells.
    pub fn new(text: &'a Text<'a>, lines: &'a mut [Line]) -> Self {
        let bytes = &text.bytes[..];
        if let Some(width) = width_before_notes(bytes, lines) {
            lines.iter_mut().for_each(|line| line.keep_fields(bytes, width));
        }
        let is_plain = |line: &&Line| line.kind == Kind::Cells && !line.is_hollow && !line.is_date;
        let rows = || lines.iter().filter(is_plain).filter(|l| l.width >= ROW_CELLS && l.cells > 0);
        // Titles have their own dots and dashes.
        let is_labelled = 2 * rows().filter(|line| line.is_worded).count() > rows().count();
        let marking =
            || rows().filter(|line| line.is_worded == is_labelled && !line.empties.is_empty());
        let marks = marking().fold(Empties::default(), |marks, line| marks.with(line.empties));
        let is_marked = 2 * marking().count() > rows().count() || rows().all(|l| l.cells == 9);
        let has_hole =
            |line: &Line| line.fields(bytes).iter().rev().skip(1).any(|&f| f == Field::Void);
        let has_holes = !is_marked && rows().any(has_hole);
        lines.iter_mut().for_each(|line| line.drop_closing(bytes, marks));

        let size = |line: &Line| if is_marked { line.filled } else { line.width };
        let widths = || lines.iter().filter(is_plain).map(size).filter(|&width| width >= ROW_CELLS);
        let (rows, width) = (widths().count(), commonest(widths()));
        let even = widths().filter(|&other| other == width).count();
        Self { text, lines, rows, width, even, marks, is_marked, has_holes, is_labelled }
    }
}

/// How many columns of a spreadsheet come before its notes, if it has some beside the grid.
fn width_before_notes(bytes: &[u8], lines: &[Line]) -> Option<usize> {
    let is_delimited = |line: &&Line| matches!(line.style, Style::Delimited(_));
    let rows = || lines.iter().filter(is_delimited).filter(|line| line.kind == Kind::Cells);
    let note = |line: &Line| {
        let mut spans = line.field_spans(bytes).into_iter().enumerate().skip(1);
        spans.find(|(_, span)| is_word(&bytes[span.clone()])).map(|(column, _)| column)
    };
    let columns =
        Vec::from_iter(rows().filter(|line| line.is_worded).filter_map(note).filter(|&c| c >= 9));
    let notes = *columns.iter().min()?;
    let cells = |columns: Range<usize>| {
        let fields = rows().flat_map(|line| line.fields(bytes).into_iter().enumerate());
        fields.filter(|&(column, field)| columns.contains(&column) && field.is_cell()).count()
    };
    let is_used = |column: usize| cells(column..column + 1) > 0;
    // One word may be a slip in the grid's own last column.
    let is_after_nine = notes > 9 || columns.len() > 1 || is_used(0);
    let is_beside = is_after_nine && !is_used(notes) || notes > 9 && !is_used(notes - 1);
    let usual = commonest(rows().map(|line| line.width));
    let has_grid_after = cells(notes..usize::MAX) >= FEWEST_GIVENS;
    (is_beside && !has_grid_after).then_some(usual.clamp(9, notes))
}

/// The blocks among `lines`. A gap parts two if it is beside a whole grid, or larger than the gaps
/// between bands. Words do so too, unless they stand inside a grid.
pub fn spans(lines: &[Line]) -> Vec<Range<usize>> {
    let is_gap = |line: &Line| matches!(line.kind, Kind::Blank | Kind::Words);
    let mut parts: Vec<Range<usize>> = Vec::new();
    // Of the last part: its rows, those of its last paragraph, and its first gap.
    let (mut start, mut rows, mut latest, mut inner_gap) = (0, 0, 0, usize::MAX);
    for paragraph in lines.split(is_gap) {
        let span = start..start + paragraph.len();
        start = span.end + 1;
        if paragraph.is_empty() {
            continue;
        }
        let is_row = |line: &&Line| line.width >= ROW_CELLS && !(line.is_hollow && line.cells > 9);
        let is_title = |line: &Line| line.is_worded && line.cells == 0;
        let own = paragraph.iter().filter(is_row).filter(|line| !is_title(line)).count();
        let gap = &lines[parts.last().map_or(0, |last| last.end)..span.start];
        let has_words = gap.iter().any(|line| line.kind == Kind::Words);
        let is_inside = gap.len() <= inner_gap
            && rows > 0
            && own > 0
            && (rows + own == 9 || rows + own == 8 && has_words && gap.len() == 1);
        let is_parting =
            has_words || latest.max(own) >= GRID_ROWS || rows >= GRID_ROWS && gap.len() > inner_gap;
        match parts.last_mut().filter(|_| is_inside || !is_parting) {
            Some(last) => {
                last.end = span.end;
                rows += own;
                inner_gap = inner_gap.min(gap.len());
            }
            None => {
                parts.push(span);
                rows = own;
                inner_gap = usize::MAX;
            }
        }
        latest = own;
    }
    parts
}
