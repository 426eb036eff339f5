//! The grids in nine rows. Beside a grid may stand labels, notes, empty margins, and another grid.

use std::ops::Range;

use super::{Doubt, Row};
use crate::format::read::Fault;
use crate::format::read::choice::{Fit, Reading, accept, choose};
use crate::format::read::plain::{commonest, grid};
use crate::format::read::text::Text;
use crate::format::read::token::Field;
use crate::sudoku::Grid;

/// Nine rows, or nine columns.
pub type Nine = [usize; 9];

/// Where the nine stand: side by side, or with a spare one between the bands.
const PATTERNS: [Nine; 2] = [[0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 1, 2, 4, 5, 6, 8, 9, 10]];

/// A column of labels has a word, or the next number, in at least this many of its nine rows.
const LABELS: usize = 7;

/// Each way to pick nine `within` that take in the `first` used one, and pass over no other.
pub fn ways(
    within: Range<usize>,
    first: usize,
    is_used: impl Fn(usize) -> bool,
    may_end: impl Fn(usize) -> bool,
) -> Vec<Nine> {
    let placed = PATTERNS.into_iter().flat_map(|pattern| {
        let starts = first.saturating_sub(pattern[8]).max(within.start)..=first;
        starts.map(move |start| pattern.map(|index| start + index))
    });
    let fits = |nine: &Nine| {
        nine[8] < within.end
            && (nine[0]..nine[8]).all(|index| nine.contains(&index) || !is_used(index))
            && may_end(nine[8] + 1)
    };
    placed.filter(fits).collect()
}

/// What is wrong with one of these rows, if that shows.
pub fn fault(text: &Text, rows: &[&Row]) -> Option<Fault> {
    let width = commonest(rows.iter().map(|row| row.fields.len())).max(9);
    let cells = |row: &Row| (row.fields.len() + 9).saturating_sub(width);
    let index =
        rows.iter().position(|row| row.fields.len() != width || row.doubt == Doubt::Short)?;
    let (row, total) = (rows[index], rows.iter().map(|row| cells(row)).sum());
    Some(match row.line.stray(&text.bytes).filter(|_| row.doubt == Doubt::Short) {
        Some(at) => text.stray(text.place(at)),
        None if cells(row) == 9 => Fault::Rows { line: rows[0].line.number, rows: rows.len() - 1 },
        None => Fault::Row { line: row.line.number, row: index + 1, cells: cells(row), total },
    })
}

/// There is at least one.
pub fn read(text: &Text, rows: &[&Row; 9]) -> Result<Vec<Grid>, Fault> {
    if let Some(fault) = fault(text, rows) {
        return Err(fault);
    }
    let (line, width) = (rows[0].line.number, rows[0].fields.len());
    let column = |index: usize| rows.map(|row| row.fields[index]);
    let is_void = |index: usize| column(index) == [Field::Void; 9];
    let is_used = |index: usize| column(index).iter().any(|field| field.is_cell());
    let is_numbered = |index: usize| {
        let values = column(index).map(|field| field.is_cell().then_some(i32::from(field.value())));
        let steps = |step: i32| {
            values
                .windows(2)
                .filter(|two| two[0].is_some_and(|value| two[1] == Some(value + step)))
                .count()
        };
        steps(1).max(steps(-1)) + 1 >= LABELS
    };
    let is_label = |index: usize| {
        let words = column(index).iter().filter_map(|field| field.stray()).count();
        words >= LABELS || width != 9 && width != 18 && is_numbered(index)
    };
    let mut within = 0..width;
    if let Some(first) =
        within.clone().find(|&index| !is_void(index)).filter(|&index| is_label(index))
    {
        within.start = first + 1;
    }
    if let Some(last) = within
        .clone()
        .rfind(|&index| !is_void(index))
        .filter(|&index| is_label(index) && index >= within.start + 9)
    {
        within.end = last;
    }
    let stray = |columns: &mut dyn Iterator<Item = usize>| {
        let first = columns.flat_map(column).filter_map(Field::stray).min();
        first.map(|at| text.stray(text.place(at)))
    };
    let (end, mut grids) = (within.end, Vec::new());
    let after = within.clone().rfind(|&index| is_used(index)).map_or(0, |last| last + 1);
    while let Some(first) = within.clone().find(|&index| is_used(index)) {
        let ways = ways(within.clone(), first, is_used, |next| next >= after || end - next >= 9);
        let of =
            |nine: &Nine| grid(rows.iter().flat_map(|row| nine.map(|index| row.fields[index])));
        let fit = Fit::certain_if(ways.len() == 1);
        let readings =
            ways.iter().map(|&nine| Reading { fit, grids: vec![of(&nine)], value: nine });
        let Some(nine) = choose(readings) else {
            let cells = within.len();
            let uneven = Fault::Row { line, row: 1, cells, total: 9 * cells };
            let unfit = if ways.is_empty() { uneven } else { Fault::Edges { line } };
            return Err(stray(&mut (first..after)).unwrap_or(unfit));
        };
        if let Some(fault) = stray(&mut nine.into_iter()) {
            return Err(fault);
        }
        grids.push(of(&nine));
        within.start = nine[8] + 1;
    }
    let Some(&first) = grids.first() else {
        return Err(stray(&mut within).unwrap_or(Fault::Edges { line }));
    };
    // The numbers 1 to 9 down the first column may be labels, beside rows that are short.
    match accept(Fit::certain_if(width != 9 || !is_numbered(0)), first) {
        Some(_) => Ok(grids),
        None => Err(Fault::Row { line, row: 1, cells: 8, total: 72 }),
    }
}
