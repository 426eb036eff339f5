//! The grid in the rows of nested data. Around it may stand a caption, a header and labels.

use std::ops::Range;

use super::cell::{self, DataCell};
use super::name::Name;
use crate::format::read::choice::{Fit, Reading, choose};
use crate::format::read::text::Text;
use crate::format::read::token::{Field, words};
use crate::format::read::{Fault, order};
use crate::sudoku::{Grid, Position};

/// A table has no more rows than this around its grid.
const SPARE_ROWS: usize = 8;

pub struct Row {
    pub name: Name,
    /// Its own key, as it was written.
    pub key: String,
    pub source: Range<usize>,
    pub items: Vec<DataCell>,
    /// Its cells have keys, and those do not rise.
    pub is_shuffled: bool,
}

impl Row {
    /// Whether it is as a cell's candidates are: digits that rise, or nine that are on or off.
    pub fn could_be_marks(&self) -> bool {
        let values = Vec::from_iter(self.items.iter().map(DataCell::value));
        let is_flag = |(digit, &value): (u8, &u8)| value <= 1 || value == digit;
        values.is_sorted_by(|a, b| 0 < *a && a < b) || (1..).zip(&values).all(is_flag)
    }
}

/// The grid of `rows`, which start on `line`.
pub fn read(text: &Text, line: usize, rows: &[Row]) -> Result<Position, Fault> {
    let keys = Vec::from_iter(rows.iter().map(|row| &row.key[..]));
    let are_labels = keys.iter().all(|key| key.len() == 1 || key.contains(char::is_numeric));
    if rows.iter().any(|row| row.is_shuffled) || are_labels && !order::are_cells_in_order(&keys) {
        return Err(Fault::Order { line });
    }
    let items: Vec<DataCell> = rows.iter().flat_map(|row| row.items.iter().copied()).collect();
    let uneven = rows.iter().position(|row| row.items.len() != 9);
    if uneven.is_none() && rows.len() == 9 {
        return cell::of_cells(text, line, &items);
    } else if let Some((labels, cells)) = choose(inner_grids(rows)) {
        let label = |cell: &DataCell| match cell.field? {
            Field::Stray(at) => words(&text.source[at..]).next().map(str::to_owned),
            field => Some(field.value().to_string()),
        };
        let labels = Vec::from_iter(labels.iter().filter_map(label));
        let is_turned = order::are_out_of_order(&Vec::from_iter(labels.iter().map(|l| &l[..])));
        return if is_turned {
            Err(Fault::Order { line })
        } else {
            cell::of_cells(text, line, &cells)
        };
    }
    match uneven {
        None => Err(Fault::Rows { line, rows: rows.len() }),
        Some(_) if items.iter().any(|item| item.stray().is_some()) => {
            cell::of_cells(text, line, &items)
        }
        Some(index) => {
            let line = text.place_in_source(rows[index].source.start).line;
            let cells = rows[index].items.len();
            Err(Fault::Row { line, row: index + 1, cells, total: items.len() })
        }
    }
}

/// Each nine rows and columns around which there is nothing but margins, labels and words. The value
/// is what stands beside the rows, and their cells.
fn inner_grids(rows: &[Row]) -> Vec<Reading<(Vec<DataCell>, Vec<DataCell>)>> {
    let mut readings = Vec::new();
    for (top, nine) in rows.windows(9).enumerate().filter(|_| rows.len() <= 9 + SPARE_ROWS) {
        let width = nine[0].items.len();
        let mut others = rows[..top].iter().chain(&rows[top + 9..]);
        if nine.iter().any(|row| row.items.len() != width) || !others.all(|r| is_spare(&r.items)) {
            continue;
        }
        let column = |index: usize| Vec::from_iter(nine.iter().map(|row| row.items[index]));
        for left in 0..(width + 1).saturating_sub(9) {
            let beside = Vec::from_iter((0..left).chain(left + 9..width).map(column));
            if beside.iter().all(|column| is_spare(column)) {
                let cells =
                    Vec::from_iter(nine.iter().flat_map(|r| &r.items[left..][..9]).copied());
                let grids = vec![Grid::from_values(cells.iter().map(DataCell::value))];
                readings.push(Reading {
                    fit: Fit::Doubtful,
                    grids,
                    value: (beside.concat(), cells),
                });
            }
        }
    }
    readings
}

/// Whether a row or a column is empty, counts its cells, or has a word for each figure.
fn is_spare(items: &[DataCell]) -> bool {
    let is_figure = |item: &&DataCell| item.field.is_some_and(Field::is_cell);
    let figures = Vec::from_iter(items.iter().filter(is_figure).map(DataCell::value));
    let words = items.iter().filter_map(DataCell::stray).count();
    let counts = |step: fn(&u8, &u8) -> bool| figures.len() >= 9 && figures.is_sorted_by(step);
    figures.len() <= words || counts(|a, b| a + 1 == *b) || counts(|a, b| *a == b + 1)
}
