//! A table with a puzzle on each line, and a field for each cell. Other columns may stand before or
//! after the cells: an id, a level, the solution's 81.

use std::ops::Range;

use super::line::Line;
use super::{NEAR_CELLS, grid, run};
use crate::format::read::choice::{Fit, Reading, choose};
use crate::format::read::finds::{BROKEN_CELLS, Finds, Flawed, Form, Puzzle};
use crate::format::read::text::Text;
use crate::format::read::token::Field;
use crate::format::read::{Fault, order};
use crate::sudoku::Grid;

/// The columns are told from so many lines.
const SAMPLE_LINES: usize = 12;
/// At most this many columns beside the cells hold one digit, as a cell does.
const SPARE_COLUMNS: usize = 4;

/// What the lines of a table have in common.
struct Table {
    width: usize,
    /// `None` if no columns can be a puzzle's cells.
    columns: Option<Range<usize>>,
    /// Lines that are numbered have one field more than their cells.
    is_numbered: bool,
}

pub fn read(text: &Text, lines: &[Line], header: Option<&Line>, finds: &mut Finds) {
    let sample = &lines[..lines.len().min(SAMPLE_LINES)];
    let table = Table::new(&text.bytes, sample, header.map_or(0, |header| header.filled));
    let doubt = header.and_then(|header| order_fault(text, header));
    for line in lines {
        match table.grids(text, line) {
            Ok(grids) => {
                for grid in grids {
                    finds
                        .puzzle(line.span.start, Puzzle { doubt, ..Puzzle::new(grid, Form::Free) });
                }
            }
            Err(fault) => {
                // An id would be taken for a cell once the line stands alone, so it is no part of
                // what is mended.
                let first = table.columns.as_ref().map_or(0, |columns| columns.start);
                let start = line.field_spans(&text.bytes).get(first).unwrap_or(&line.body).start;
                finds.broken(line.span.start, Flawed::new(text, &(start..line.body.end), fault));
            }
        }
    }
}

/// The fault of a header that names 81 cells, but not row after row.
fn order_fault(text: &Text, header: &Line) -> Option<Fault> {
    let spans = (header.filled >= 81).then(|| header.field_spans(&text.bytes))?;
    let names = spans.iter().map(|span| text.written(span));
    let numbered = Vec::from_iter(names.filter(|name| name.contains(char::is_numeric)));
    // A few other columns may have a figure in their names too.
    let mut ways = numbered.windows(81).take(SPARE_COLUMNS + 1);
    let is_in_order = numbered.len() < 81 || ways.any(order::are_cells_in_order);
    (!is_in_order).then_some(Fault::Order { line: header.number })
}

impl Table {
    /// `header` is how many fields the line over the `sample` has.
    fn new(bytes: &[u8], sample: &[Line], header: usize) -> Self {
        let first = |line: &Line| line.fields(bytes).first().map_or(0, |field| field.value());
        let ids = Vec::from_iter(sample.iter().take(9).map(first));
        let is_numbered = ids.len() > 1 && ids.windows(2).all(|two| two[0] + 1 == two[1]);
        let rows = Vec::from_iter(sample.iter().map(|line| fields(bytes, line, is_numbered)));
        let as_wide_as = |row: &Vec<Field>| {
            let width = row.len();
            let alike = Vec::from_iter(rows.iter().map(Vec::as_slice).filter(|r| r.len() == width));
            let has_header = (header..=header + 1).contains(&width) && (header > NEAR_CELLS);
            let columns = columns(&alike, alike.len() > 1 || has_header);
            ((alike.len(), columns.is_some(), width == 81), Self { width, columns, is_numbered })
        };
        let best = rows.iter().map(as_wide_as).max_by_key(|&(rank, _)| rank);
        // A row that is shorter than its header lacks a cell, even if an id brings it to 81.
        match best {
            Some((_, table)) if table.width >= header || !(82..=85).contains(&header) => table,
            _ => Self {
                width: header,
                columns: Some(header.saturating_sub(81)..header),
                is_numbered,
            },
        }
    }

    /// The puzzle of a line, and its solution if that stands beside it.
    fn grids(&self, text: &Text, line: &Line) -> Result<Vec<Grid>, Fault> {
        let fields = fields(&text.bytes, line, self.is_numbered);
        let count = |cells: usize| Err(Fault::Count { line: line.number, cells });
        let stray = |fields: &[Field]| {
            fields.iter().find_map(|field| field.stray()).map(|at| text.stray(text.place(at)))
        };
        let Some(columns) = self.columns.clone() else {
            let cells = fields.iter().filter(|field| field.stray().is_none()).count();
            return match stray(&fields) {
                Some(fault) if fields.len() == 81 => Err(fault),
                _ => count(if cells == 81 { fields.len() } else { cells }),
            };
        };
        if fields.len() != self.width {
            return count((fields.len() + 81).saturating_sub(self.width));
        }
        let is_bare = self.width == 81 && line.cells == 81;
        let uneven = || is_bare.then(|| run::uneven(text, &[line])).flatten();
        match stray(&fields[columns.clone()]).or_else(uneven) {
            Some(fault) => Err(fault),
            None => Ok(grids(&fields[columns]).collect()),
        }
    }
}

fn fields(bytes: &[u8], line: &Line, is_numbered: bool) -> Vec<Field> {
    let mut fields =
        Vec::from_iter(line.field_spans(bytes).into_iter().map(|span| Field::new(bytes, span)));
    // Where empty cells are marked, an empty field at the end is only a last delimiter.
    let is_marked = !line.empties.is_empty() || line.cells == 81;
    while is_marked && fields.len() > 81 + usize::from(is_numbered) {
        if fields.pop_if(|field| *field == Field::Void).is_none() {
            break;
        }
    }
    fields
}

fn grids(cells: &[Field]) -> impl Iterator<Item = Grid> {
    cells.chunks(81).map(|cells| grid(cells.iter().copied()))
}

/// Which columns hold the cells of these rows. A column more may be a cell too many, unless the rows
/// are known to be a table.
fn columns(rows: &[&[Field]], is_table: bool) -> Option<Range<usize>> {
    let width = rows[0].len();
    let holds_cells = |&column: &usize| {
        2 * rows.iter().filter(|row| row[column].stray().is_some()).count() <= rows.len()
    };
    let (mut longest, mut start) = (0..0, 0);
    for column in 0..width {
        if !holds_cells(&column) {
            start = column + 1;
        } else if column + 1 - start > longest.len() {
            longest = start..column + 1;
        }
    }
    let (spare, size) = (longest.len() % 81, longest.len() / 81 * 81);
    let from = |skip: usize| longest.start + skip..longest.start + skip + size;
    if size == 0 || width - longest.len() >= BROKEN_CELLS || spare > SPARE_COLUMNS {
        return None;
    } else if spare == 0 || !is_table {
        return (spare == 0).then_some(longest);
    }
    let id = |row: &[Field]| row[longest.start];
    let is_next = |two: &[&[Field]]| {
        id(two[0]).value() + 1 == id(two[1]).value() || id(two[1]).stray().is_some()
    };
    let has_ids = spare == 1 && rows.len() > 1 && rows.windows(2).all(is_next);
    choose((0..=spare).map(|skip| Reading {
        fit: if has_ids && skip == 1 { Fit::Plain } else { Fit::Doubtful },
        grids: rows.iter().flat_map(|row| grids(&row[from(skip)])).collect(),
        value: from(skip),
    }))
}
