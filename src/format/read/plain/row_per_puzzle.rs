//! A table with a puzzle on each line, and a field for each cell. Other columns may stand before or
//! after the cells: an id, a level, the solution's 81.

use std::ops::Range;

use super::line::{Kind, Line, Style};
use super::{NEAR_CELLS, body, commonest, free_form, grid, is_sound};
use crate::format::read::Fault;
use crate::format::read::finds::{BROKEN_CELLS, Entry, Finds, Flawed, Form, Puzzle};
use crate::format::read::text::Text;
use crate::format::read::token::{Field, count, spelled, tokens};

/// The columns are told from so many lines.
const SAMPLE_LINES: usize = 12;
/// At most this many columns beside the cells hold one digit, as a cell does.
const SPARE_COLUMNS: usize = 4;

/// Whether most of a line is single cells, or empty fields, and they are nearly a puzzle.
pub fn is_row(bytes: &[u8], span: &Range<usize>) -> bool {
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

/// `header` is how many fields the line over them has.
pub fn read(text: &Text, lines: &[Line], header: usize, finds: &mut Finds) {
    let rows = lines.iter().filter(|line| line.kind == Kind::Wide).take(SAMPLE_LINES);
    let first = |line: &Line| line.fields(&text.bytes).first().map_or(0, |field| field.value());
    let ids = Vec::from_iter(rows.clone().take(9).map(first));
    // Lines that are numbered have one field more than their cells.
    let is_numbered = ids.len() > 1 && ids.windows(2).all(|two| two[0] + 1 == two[1]);
    let fields = |line: &Line| {
        let mut fields = match line.style {
            Style::Delimited(_) => line.fields(&text.bytes),
            _ => {
                tokens(&text.bytes, line.body.clone()).map(|t| Field::new(&text.bytes, t)).collect()
            }
        };
        // Where empty cells are marked, an empty field at the end is only a last delimiter.
        while fields.last() == Some(&Field::Void)
            && (!line.empties.is_empty() || line.cells == 81)
            && fields.len() > 81 + usize::from(is_numbered)
        {
            fields.pop();
        }
        fields
    };
    let sample: Vec<Vec<Field>> = rows.map(fields).collect();
    let is_table = sample.len() > 1 || header > NEAR_CELLS;
    let layouts = sample.iter().map(|row| {
        let alike: Vec<&[Field]> =
            sample.iter().filter(|other| other.len() == row.len()).map(Vec::as_slice).collect();
        let columns = columns(
            &alike,
            is_table && (alike.len() > 1 || (header..=header + 1).contains(&row.len())),
        );
        (alike.len(), columns.is_some(), row.len(), columns)
    });
    let usual = commonest(sample.iter().map(Vec::len));
    let layout = layouts.max_by_key(|&(count, fits, width, _)| (count, fits, width == 81));
    let (width, columns) = layout.map_or((usual, None), |(_, _, width, columns)| (width, columns));
    // A row that is shorter than its header lacks a cell, even if an id brings it to 81.
    let (width, columns) = match header {
        82..=85 if header > width => (header, Some(header - 81..header)),
        _ => (width, columns),
    };
    for line in lines {
        match line.kind {
            Kind::Wide => read_row(text, line, &fields(line), width, columns.clone(), finds),
            Kind::Words => finds.skipped.add(line.number),
            _ => {}
        }
    }
}

fn read_row(
    text: &Text,
    line: &Line,
    fields: &[Field],
    width: usize,
    columns: Option<Range<usize>>,
    finds: &mut Finds,
) {
    let is_spoilt = columns.is_none();
    let columns = columns.unwrap_or(0..width);
    // An id would be taken for a cell once the line stands alone, so it is no part of what is mended.
    let starts: Vec<Range<usize>> = match line.style {
        Style::Delimited(delimiter) => body::delimited(&text.bytes, line.body.clone(), delimiter),
        _ => tokens(&text.bytes, line.body.clone()).collect(),
    };
    let span =
        starts.get(columns.start).map_or(line.body.start, |first| first.start)..line.body.end;
    let cells = (fields.len() + columns.len().min(81)).saturating_sub(width);
    let own = fields.get(columns).filter(|_| fields.len() == width).unwrap_or_default();
    let fault = match own.iter().find_map(|field| field.stray()) {
        Some(at) if !is_spoilt || width == 81 => Some(text.stray(text.place(at))),
        _ if is_spoilt => {
            let cells = fields.iter().filter(|field| field.stray().is_none()).count();
            Some(Fault::Count {
                line: line.number,
                cells: if cells == 81 { fields.len() } else { cells },
            })
        }
        _ if own.is_empty() => Some(Fault::Count { line: line.number, cells }),
        _ if width == 81 && line.cells == 81 => free_form::uneven(text, &[line]),
        _ => None,
    };
    match fault {
        Some(fault) => finds.add(line.span.start, Entry::Broken(Flawed::new(text, &span, fault))),
        None => {
            for cells in own.chunks(81) {
                finds.puzzle(line.span.start, Puzzle::new(grid(cells.iter().copied()), Form::Free));
            }
        }
    }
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
    let sound = |skip: usize| {
        let is_good = |row: &&&[Field]| {
            row[from(skip)].chunks(81).all(|cells| is_sound(&grid(cells.iter().copied())))
        };
        rows.iter().filter(is_good).count()
    };
    let is_counted = rows.len() > 1
        && rows.windows(2).all(|two| {
            two[0][longest.start].value() + 1 == two[1][longest.start].value()
                || two[1][longest.start].stray().is_some()
        });
    let best = (0..=spare).map(|skip| (sound(skip), skip)).max().filter(|&(sound, _)| sound > 0);
    best.map(|(_, skip)| skip).or((is_counted && spare == 1).then_some(1)).map(from)
}
