//! The puzzles in nested data, wherever they stand: in a string, or as a list of cells or of rows.

use std::ops::Range;

use super::cell::{self, DataCell};
use super::direction;
use super::harvest::{Harvest, Spot};
use super::name::{Name, shortened};
use super::notes::Notes;
use super::table::{self, Row};
use crate::format::read::choice::{Fit, accept};
use crate::format::read::finds::{Entry, Find, Finds, Flawed, Form, Puzzle};
use crate::format::read::plain::{self, BAND_CELLS, NEAR_CELLS, ROW_CELLS};
use crate::format::read::program::open_sudoku;
use crate::format::read::text::{Text, boundary};
use crate::format::read::token::{Field, cell_value, count, is_cell, padded};
use crate::format::read::{Fault, MAX_DEPTH, order};
use crate::sudoku::{FEWEST_GIVENS, Position};

/// So many rows of about nine cells are meant as a grid.
const GRID_ROWS: usize = 5;
/// Of the cells or rows of one list, no more are kept. It is far from a grid by then.
const MOST_ITEMS: usize = 1000;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    List,
    Object,
    Element,
}

/// A list, an object or an element that has not been closed yet.
#[derive(Default)]
struct Frame {
    kind: Kind,
    key: String,
    name: Name,
    start: usize,
    /// How many finds there were before it.
    earlier: usize,
    /// What it says of itself, if it is a cell.
    own: DataCell,
    /// The cells that it lists, and those that it has under keys.
    cells: Vec<DataCell>,
    members: Vec<DataCell>,
    keys: Vec<String>,
    rows: Vec<Row>,
    /// The whole numbers that it lists, as they were written.
    numbers: Vec<Range<usize>>,
    /// How many cells, members and rows it has been given, kept or not.
    cell_count: usize,
    member_count: usize,
    row_count: usize,
    /// How many things it has been given that could be part of a grid.
    parts: usize,
    notes: Notes,
    /// It is an element whose children are shown from the right.
    is_rtl: bool,
}

impl Frame {
    fn add_cell(&mut self, cell: DataCell) {
        self.parts += usize::from(cell.stray().is_none());
        self.cell_count += 1;
        if self.cells.len() < MOST_ITEMS {
            self.cells.push(cell);
        }
    }

    fn add_member(&mut self, key: &str, cell: DataCell) {
        self.parts += usize::from(cell.stray().is_none());
        self.member_count += 1;
        if self.members.len() < MOST_ITEMS {
            self.members.push(cell);
            self.keys.push(shortened(key).into());
        }
    }

    fn add_row(&mut self, row: Row) {
        self.parts += 1;
        self.row_count += 1;
        if self.rows.len() < MOST_ITEMS {
            self.rows.push(row);
        }
    }

    /// The cell that an object or element is. One around a single other is the same cell, and an
    /// element with nothing in it is an empty one.
    fn as_cell(&self) -> Option<DataCell> {
        let mut filled = self.cells.iter().filter(|cell| cell.field != Some(Field::Void));
        let mut cell = match (&self.cells[..], filled.next(), filled.next()) {
            _ if self.own.field.is_some() => self.own,
            ([only], ..) | (_, Some(only), None) => *only,
            (_, Some(_), Some(_)) => DataCell::of(Field::Stray(self.start)),
            _ => self.own,
        };
        cell.field = cell.field.or((self.kind == Kind::Element).then_some(Field::Void));
        cell.field.map(|_| cell)
    }

    /// Its place and digit, if it is a move: an object that names them, or a short list of numbers.
    fn as_move(&self, holder: Kind) -> Option<String> {
        // Three numbers by themselves may as well be a version or a size.
        let is_move =
            matches!(self.cells.len(), 2 | 3) && (holder == Kind::List || self.name.is_aside);
        match self.kind {
            Kind::List => is_move.then(|| self.notes.joined()),
            _ => self.own.as_move(),
        }
    }
}

pub struct Tree<'a> {
    text: &'a Text<'a>,
    /// Around the documents, and never closed.
    top: Frame,
    open: Vec<Frame>,
    harvest: Harvest<'a>,
    /// Something may turn a table around, in a way that is not followed here.
    may_turn: bool,
    /// The finds that are tables of elements, each with its line.
    tables: Vec<(usize, usize)>,
}

impl<'a> Tree<'a> {
    pub fn new(text: &'a Text<'a>) -> Self {
        let (top, harvest) = (Frame::default(), Harvest::new(text, true));
        Self { text, top, open: Vec::new(), harvest, may_turn: false, tables: Vec::new() }
    }

    /// For HTML, whose tags are no names.
    pub fn of_page(text: &'a Text<'a>) -> Self {
        Self { harvest: Harvest::new(text, false), ..Self::new(text) }
    }

    pub fn is_too_deep(&self) -> bool {
        self.open.len() > MAX_DEPTH
    }

    pub fn open(&mut self, key: &str, kind: Kind, start: usize) {
        let (name, is_rtl) = (self.frame().name.inner(key), self.frame().is_rtl);
        self.may_turn |= kind == Kind::Element && direction::may_turn(key, is_rtl);
        let (key, earlier) = (shortened(key).into(), self.harvest.count());
        self.open.push(Frame { kind, key, name, start, earlier, is_rtl, ..Frame::default() });
    }

    /// A value with no parts, which stands at `source`.
    pub fn value(&mut self, key: &str, written: &str, source: Range<usize>, is_string: bool) {
        let frame = self.frame();
        let (name, parts, is_rtl) = (frame.name.inner(key), frame.parts, frame.is_rtl);
        if frame.kind == Kind::Element {
            match direction::declared(&key.to_ascii_lowercase(), written) {
                Some(is_rtl) => frame.is_rtl = is_rtl,
                None => {
                    self.may_turn |= [key, written].iter().any(|t| direction::may_turn(t, is_rtl))
                }
            }
        }
        let earlier = self.harvest.count();
        self.take_value(key, self.spot(name, source), written, is_string);
        if !self.harvest.has_puzzle_from(earlier) {
            let frame = self.frame();
            let is_part = frame.parts > parts;
            // A key may name a cell.
            if key.contains(|c: char| c.is_ascii_digit()) {
                frame.notes.add(&format!("{key} {written}"), is_part);
            } else {
                frame.notes.add(written, is_part);
            }
        }
    }

    pub fn close(&mut self, end: usize) {
        let Some(mut frame) = self.open.pop() else { return };
        let played = frame.as_move(self.frame().kind);
        let mut notes = std::mem::take(&mut frame.notes);
        let (kind, earlier, inner) = (frame.kind, frame.earlier, self.harvest.count());
        let (parts, rows) = (self.frame().parts, self.frame().rows.len());
        self.take_frame(frame, end);
        if self.harvest.count() > inner {
            notes.remove_parts();
        }
        if self.harvest.count() > earlier {
            return self.harvest.doubt_givens(earlier, &notes);
        }
        if let Some(played) = played {
            notes.add_move(played, false);
        }
        let holder = self.frame();
        let (is_part, is_row) = (holder.parts > parts, holder.rows.len() > rows);
        holder.notes.absorb(notes, kind == Kind::Object, is_part, is_row);
    }

    /// `None` if the documents are themselves rows, as the lines of a plain text may be.
    pub fn finish(mut self) -> Option<Finds> {
        if !self.top.rows.is_empty() {
            return None;
        }
        self.harvest.doubt_givens(0, &self.top.notes);
        for &(index, line) in self.tables.iter().filter(|_| self.may_turn) {
            self.harvest.doubt(index, Fault::Order { line });
        }
        Some(self.harvest.finish())
    }

    /// Takes a value as a cell, a row or a puzzle.
    fn take_value(&mut self, key: &str, spot: Spot, written: &str, is_string: bool) {
        let inner = Text::new(written);
        let field = self.placed(Field::new(&inner.bytes, 0..inner.bytes.len()), &inner, &spot);
        let is_number = !written.is_empty() && written.bytes().all(|byte| byte.is_ascii_digit());
        if let Some(frame) = self.holder(&spot.name) {
            frame.own.learn(if key.is_empty() { "" } else { &spot.name.word }, field, written);
            if frame.kind != Kind::List {
                frame.add_member(key, DataCell::of(field));
            } else {
                frame.add_cell(DataCell { is_quoted: is_string, ..DataCell::of(field) });
                frame
                    .numbers
                    .extend((is_number && frame.cells.len() <= 9).then(|| spot.source.clone()));
            }
        }
        let is_named = self.frame().kind != Kind::List && !key.is_empty();
        let cells = count(&inner.bytes, is_cell);
        let is_sparse_row = (8..=12).contains(&written.len())
            && written.bytes().all(|byte| byte.is_ascii_digit() || b" ,".contains(&byte));
        if is_named && (written.is_empty() || written == "null") {
            self.harvest.remnant(spot, 0, |line| Fault::Count { line, cells: 0 });
        } else if field.stray().is_some() && cells > 2 && (is_string || cells >= ROW_CELLS)
            || is_sparse_row
        {
            self.take_string(key, spot, written);
        }
    }

    /// Takes what has been closed as a cell, a row or a puzzle.
    fn take_frame(&mut self, mut frame: Frame, end: usize) {
        let (text, kind, spot) =
            (self.text, frame.kind, self.spot(frame.name.clone(), frame.start..end));
        let has_finds = self.harvest.count() > frame.earlier;
        let strays = |items: &[DataCell]| items.iter().filter_map(DataCell::stray).count();
        let is_keyed =
            frame.members.len() >= 8 && strays(&frame.members) == 0 && frame.cells.is_empty();
        let is_shuffled = is_keyed
            && !order::are_cells_in_order(&Vec::from_iter(frame.keys.iter().map(|k| &k[..])));
        if kind == Kind::Object && frame.own.field.is_some() {
            frame.rows.retain(|row| !row.could_be_marks());
        }
        if is_keyed && frame.rows.is_empty() {
            frame.cells = std::mem::take(&mut frame.members);
            frame.cell_count = frame.member_count;
        }
        let (cells, rows) = (&frame.cells, &frame.rows);
        let fewest = if kind == Kind::List { 1 } else { ROW_CELLS };
        let line = || text.place_in_source(frame.start).line;
        let near = rows.iter().filter(|row| (8..=12).contains(&row.items.len())).count();
        let is_cells = cells.len() >= fewest && rows.len() < 2;
        let is_placed = cells.len() >= FEWEST_GIVENS && cell::are_placed(cells);
        let is_fit = 4 * strays(cells) <= cells.len();

        if has_finds {
            // Among whole puzzles, a lone row is what is left of one.
            for Row { source, items, name, .. } in frame.rows {
                let (spot, cells) = (self.spot(name, source), items.len());
                self.harvest.remnant(spot, cells, |line| Fault::Count { line, cells });
            }
        } else if let Some(position) = self.with_zeros_restored(&frame.numbers) {
            self.harvest.puzzle(spot, Puzzle::game(position, Form::Data));
        } else if near >= GRID_ROWS && rows.len() < MOST_ITEMS && !are_marks(rows) {
            let items = Vec::from_iter(rows.iter().flat_map(|row| row.items.iter().copied()));
            self.take_grid(spot, table::read(text, line(), rows), &items, frame.is_rtl);
        } else if is_cells && is_fit && (is_placed || (NEAR_CELLS..=2 * 81).contains(&cells.len()))
        {
            let position = match is_shuffled {
                true => Err(Fault::Order { line: line() }),
                false => cell::of_cells(text, line(), cells),
            };
            self.take_grid(spot, position, cells, frame.is_rtl);
        } else if is_cells && is_fit && cells.len() < 2 * 9 {
            let Frame { name, key, cells: items, .. } = frame;
            self.add_row(Row { name, key, source: spot.source, items, is_shuffled });
        } else if is_cells && is_fit {
            let cells = frame.cell_count;
            self.harvest.remnant(spot, cells, |line| Fault::Count { line, cells });
        } else if rows.len() == 1 && kind != Kind::List {
            if let Some(row) = frame.rows.pop() {
                self.add_row(Row { key: frame.key, ..row });
            }
        } else if matches!(rows.len(), 4 | 6) && rows.iter().all(|r| r.items.len() == rows.len()) {
            let cells = rows.len() * rows.len();
            self.harvest.remnant(spot, cells, |_| Fault::Size { cells });
        } else if near > 0 {
            self.harvest
                .remnant(spot, 9 * near, |line| Fault::Rows { line, rows: frame.row_count });
        } else if let Some(cell) = frame.as_cell().filter(|_| kind != Kind::List) {
            self.add_cell(cell, kind, spot);
        }
    }

    /// The puzzle of nine rows that are written as numbers, and so have lost their leading zeros.
    fn with_zeros_restored(&self, numbers: &[Range<usize>]) -> Option<Position> {
        let source = self.text.source.as_bytes();
        let numbers = Vec::from_iter(numbers.iter().map(|span| &source[span.clone()]));
        let has_lost = numbers.len() == 9
            && numbers.iter().any(|number| number.len() < 9)
            && !numbers.iter().any(|number| matches!(number, [b'0', _, ..]));
        has_lost.then(|| accept(Fit::Doubtful, padded(&numbers, 9)?))?.map(Position::of)
    }

    fn add_row(&mut self, row: Row) {
        if let Some(holder) = self.holder(&row.name) {
            holder.add_row(row);
        }
    }

    /// Adds the cell that an object or an element is to what holds that.
    fn add_cell(&mut self, cell: DataCell, kind: Kind, Spot { name, source, .. }: Spot) {
        let markup = (source.start as u32, source.end as u32);
        let all = self.text.source.get(source).unwrap_or_default();
        let written = all.split(['>', '<']).nth(2).unwrap_or_default();
        let Some(holder) = self.holder(&name) else { return };
        holder.add_cell(DataCell { markup, ..cell });
        if let (Kind::Element, Some(field)) = (kind, cell.field) {
            holder.own.learn(&name.word, field, written);
        }
    }

    /// Takes what `items` were read as. A table of elements is turned as it is shown.
    fn take_grid(
        &mut self,
        spot: Spot,
        read: Result<Position, Fault>,
        items: &[DataCell],
        is_rtl: bool,
    ) {
        let line = self.text.place_in_source(spot.source.start).line;
        let is_listed = !cell::are_placed(items);
        let is_shown = is_listed && items.iter().any(|item| item.markup != (0, 0));
        match read {
            Ok(_) if is_listed && !spot.name.may_be_rows() => {
                self.harvest.broken(spot, Fault::Order { line }, true);
            }
            Ok(position) => {
                let (index, shown) = (self.harvest.count(), is_shown && is_rtl);
                let position = if shown { position.mirrored() } else { position };
                self.harvest.puzzle(spot, Puzzle::game(position, Form::Data));
                self.tables
                    .extend((is_shown && self.harvest.count() > index).then_some((index, line)));
            }
            Err(fault) => {
                let values =
                    items.iter().filter(|item| item.stray().is_none()).map(DataCell::value);
                self.harvest.broken(spot, fault, is_like_puzzle(fault, values));
            }
        }
    }

    /// A string may be a row, a puzzle in any form of plain text, or one of Open Sudoku's games.
    fn take_string(&mut self, key: &str, spot: Spot, written: &str) {
        let (start, place) = (spot.source.start, self.text.place_in_source(spot.source.start));
        match open_sudoku::read(written) {
            Some(Ok(game)) => return self.harvest.puzzle(spot, Puzzle::game(game, Form::Data)),
            Some(Err(bad)) => return self.harvest.broken(spot, bad.fault(place.line), true),
            None => {}
        }
        let (inner, mut finds) =
            (Text::starting(written, place.line, place.place), Finds::default());
        plain::read(&inner, 0..inner.bytes.len(), &mut finds);
        let is_rounded = |find: &Find| {
            find.entry.flawed().is_some_and(|f| matches!(f.fault, Fault::Rounded { .. }))
        };
        if let Some(fields) = plain::row(&inner.bytes).filter(|_| !finds.all.iter().any(is_rounded))
        {
            let item = |field| DataCell::of(self.placed(field, &inner, &spot));
            let (key, items) = (shortened(key).into(), fields.into_iter().map(item).collect());
            let Spot { name, source, .. } = spot;
            return self.add_row(Row { name, key, source, items, is_shuffled: false });
        }
        let is_list = finds.all.len() > 1;
        for Find { entry, record } in finds.all {
            // The lines of one string are a list, and no record.
            let mut spot =
                Spot { record: if is_list { start + record } else { spot.record }, ..spot.clone() };
            match entry {
                Entry::Puzzle(mut puzzle) => {
                    // Markdown's table is turned by the element around it.
                    if self.frame().is_rtl && puzzle.form == Form::Rows && written.contains('|') {
                        puzzle.doubt = Some(Fault::Order { line: place.line });
                    }
                    self.harvest.puzzle(spot, puzzle);
                }
                Entry::Broken(Flawed { fault, source: part, scrap: None, .. }) => {
                    let cells = Text::new(&written[part.clone()]).bytes;
                    let is_like = is_like_puzzle(fault, cells.into_iter().filter_map(cell_value));
                    if is_list {
                        spot.source = start + part.start..start + part.end;
                    }
                    self.harvest.broken(spot, fault, is_like);
                }
                Entry::Broken(Flawed { fault, .. }) => {
                    self.harvest
                        .remnant(spot, count(&inner.bytes, is_cell).min(ROW_CELLS), |_| fault);
                }
            }
        }
    }

    /// A field of the `inner` text of a value, with a stray character's offset in the whole source.
    fn placed(&self, field: Field, inner: &Text, spot: &Spot) -> Field {
        let offset = |at: usize| spot.source.start + inner.source_of(&(at..at)).start;
        field.stray().map_or(field, |at| Field::Stray(boundary(self.text.source, offset(at))))
    }

    /// The members of an object are one record, but each item of a list is its own.
    fn spot(&self, name: Name, source: Range<usize>) -> Spot {
        let mut holders = self.open.iter().rev();
        let holder = holders.find(|frame| frame.kind != Kind::Element || frame.own.field.is_none());
        let holder = holder.filter(|frame| frame.kind != Kind::List);
        Spot { name, record: holder.map_or(source.start, |frame| frame.start), source }
    }

    fn frame(&mut self) -> &mut Frame {
        self.open.last_mut().unwrap_or(&mut self.top)
    }

    /// The open frame, unless what has this name is only a note on it, and none of its cells or rows.
    fn holder(&mut self, name: &Name) -> Option<&mut Frame> {
        Some(self.frame()).filter(|frame| frame.name.is_aside == name.is_aside)
    }
}

/// Whether these are the candidates of some cells. Rows of only flags are a mask, or an empty grid.
fn are_marks(rows: &[Row]) -> bool {
    let has_digit = |row: &Row| row.items.iter().any(|item| item.value() > 1);
    rows.iter().all(Row::could_be_marks) && rows.iter().any(has_digit)
}

/// Whether what has this fault and these values is a broken puzzle, and not marks, moves or times.
fn is_like_puzzle(fault: Fault, values: impl Iterator<Item = u8>) -> bool {
    let mut times = [0; 10];
    values.for_each(|value| times[usize::from(value)] += 1);
    let (empties, all) = (times[0], times.iter().sum::<usize>());
    let is_miscounted = matches!(
        fault,
        Fault::Count { .. } | Fault::Rows { .. } | Fault::Row { .. } | Fault::Stray { .. }
    );
    // A row too many may bring a digit a tenth time.
    let has_digits = times[1..].iter().all(|&times| times <= 10) && all - empties >= ROW_CELLS;
    !is_miscounted || all >= BAND_CELLS && 4 * empties >= all && has_digits
}
