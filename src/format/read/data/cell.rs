//! The cells of JSON and XML, and the grid that they make.

use super::direction;
use crate::format::read::Fault;
use crate::format::read::givens::{divides, is_divided_by_markup};
use crate::format::read::text::{Text, boundary};
use crate::format::read::token::Field;
use crate::sudoku::{Cell, CellSet, Digit, Grid, Position, is_sound};

/// So much of a cell's object or element is searched for what sets it apart.
const MARKUP_BYTES: usize = 2048;

/// A cell, with all that its object or element says of it. A stray one has its source's offset.
#[derive(Clone, Copy, Debug, Default)]
pub struct DataCell {
    pub field: Option<Field>,
    /// Its place among all 81.
    pub index: Option<u8>,
    pub row: Option<u8>,
    pub column: Option<u8>,
    /// The user wrote it.
    pub is_own: bool,
    /// It is a string in a list, where others may be numbers.
    pub is_quoted: bool,
    /// Where its object or element starts and ends in the source, if it has one.
    pub markup: (u32, u32),
}

impl DataCell {
    pub fn of(field: Field) -> Self {
        Self { field: Some(field), ..Self::default() }
    }

    /// Takes in a member of its object, if the member's name has a meaning for a cell.
    pub fn learn(&mut self, name: &str, field: Field, written: &str) {
        let index = Some(field.value()).filter(|_| field.is_cell());
        match name {
            "" | "value" | "val" | "v" | "digit" | "number" | "num" => self.field = Some(field),
            "row" | "rowindex" | "r" | "y" | "i" => self.row = index,
            "column" | "columnindex" | "colindex" | "col" | "c" | "x" | "j" => self.column = index,
            "index" | "idx" | "cell" | "pos" | "position" => self.index = written.parse().ok(),
            "given" | "isgiven" | "fixed" | "isfixed" | "clue" | "readonly" => {
                self.is_own = matches!(written, "false" | "0");
            }
            "editable" | "iseditable" => self.is_own = matches!(written, "true" | "1"),
            _ => {}
        }
    }

    pub fn value(&self) -> u8 {
        self.field.map_or(0, Field::value)
    }

    /// Its place and its digit, if it has both.
    pub fn as_move(&self) -> Option<String> {
        let place = match (self.row, self.column) {
            (Some(row), Some(column)) => format!("{row} {column}"),
            _ => self.index?.to_string(),
        };
        (self.value() > 0).then(|| format!("{place} {}", self.value()))
    }

    pub fn stray(&self) -> Option<usize> {
        self.field?.stray()
    }

    fn write(&self, cell: Cell, position: &mut Position) {
        let grid = if self.is_own { &mut position.entries } else { &mut position.givens };
        grid.set(cell, Digit::new(self.value()));
    }
}

/// A grid from 81 cells in order, or from any number that name their row and column.
pub fn of_cells(text: &Text, line: usize, items: &[DataCell]) -> Result<Position, Fault> {
    if let Some(offset) = items.iter().find_map(DataCell::stray) {
        return Err(text.stray(text.place_in_source(offset)));
    }
    let cells = if are_placed(items) {
        let mut ways: Vec<_> = [0, 1].into_iter().filter_map(|base| placed(items, base)).collect();
        if ways.len() > 1 {
            ways.retain(|cells| is_sound(&position(cells, items).givens));
        }
        ways.pop().filter(|_| ways.is_empty()).ok_or(Fault::Edges { line })?
    } else if items.len() == 81 {
        Cell::all().collect()
    } else {
        return Err(Fault::Count { line, cells: items.len() });
    };
    let position = position(&cells, items);
    let quoted = cells.iter().zip(items).filter(|(_, item)| item.is_quoted).map(|(&cell, _)| cell);
    let quoted = CellSet::from_iter(quoted) & position.givens.filled();
    let markup = |item: &DataCell| {
        let all =
            text.source.get(item.markup.0 as usize..item.markup.1 as usize).unwrap_or_default();
        &all[..boundary(all, MARKUP_BYTES)]
    };
    let markup = Vec::from_iter(cells.into_iter().zip(items.iter().map(markup)));
    if is_divided_by_markup(&markup, &position.givens) || divides(quoted, &position.givens) {
        return Err(Fault::Givens { line });
    } else if !are_placed(items) && direction::has_shuffled_ids(&markup) {
        return Err(Fault::Order { line });
    }
    Ok(position)
}

pub fn are_placed(items: &[DataCell]) -> bool {
    items.iter().all(|item| item.row.and(item.column).is_some())
}

/// The cell of each, if rows and columns can count from `base`, and no cell is named twice.
fn placed(items: &[DataCell], base: u8) -> Option<Vec<Cell>> {
    let index = |number: Option<u8>| number?.checked_sub(base).map(usize::from).filter(|&i| i < 9);
    let cell = |item: &DataCell| Some(Cell::at(index(item.row)?, index(item.column)?));
    let cells: Vec<Cell> = items.iter().map(cell).collect::<Option<_>>()?;
    (CellSet::from_iter(cells.iter().copied()).len() == cells.len()).then_some(cells)
}

fn position(cells: &[Cell], items: &[DataCell]) -> Position {
    let mut position = Position::of(Grid::EMPTY);
    for (&cell, item) in cells.iter().zip(items) {
        item.write(cell, &mut position);
    }
    position
}
