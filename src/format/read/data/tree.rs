//! The puzzles in nested data, wherever they stand: in a string, or as a list of cells or of rows.
//!
//! What is nearly a puzzle is a broken one. What is much less than that is one only if it has the
//! same name as a whole puzzle elsewhere in the text.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use super::cell::{self, DataCell, Row};
use super::direction;
use super::notes::Notes;
use crate::format::read::finds::{Entry, Find, Finds, Flawed, Form, Puzzle};
use crate::format::read::foreign::Foreign;
use crate::format::read::plain::{self, BAND_CELLS, NEAR_CELLS, ROW_CELLS};
use crate::format::read::program::open_sudoku;
use crate::format::read::text::Text;
use crate::format::read::token::{Field, count, is_cell};
use crate::format::read::{Fault, MAX_PUZZLES};
use crate::sudoku::{FEWEST_GIVENS, Position};

/// What has one of these words in its name is no puzzle, though it may look like one.
const NOT_PUZZLES: [&str; 13] = [
    "removed",
    "hidden",
    "hole",
    "candidate",
    "note",
    "pencil",
    "marks",
    "mask",
    "region",
    "cage",
    "move",
    "history",
    "command",
];
const SOLUTIONS: [&str; 4] = ["solution", "answer", "solved", "الحل"];
/// Nine lists of nine under such a name are not rows.
const NOT_ROWS: [&str; 5] = ["cols", "columns", "boxes", "blocks", "subgrids"];

/// So many rows of about nine cells are meant as a grid.
const GRID_ROWS: usize = 5;
/// A name says what it has to say within so many characters.
const NAME_CHARACTERS: usize = 32;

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
    /// Its own name without any number, or else that of what holds it.
    name: String,
    start: usize,
    is_ignored: bool,
    /// How many finds there were before it.
    earlier: usize,
    /// What it says of itself, if it is a cell.
    own: DataCell,
    /// The cells that it lists, and those that it has under names.
    cells: Vec<DataCell>,
    members: Vec<DataCell>,
    rows: Vec<Row>,
    /// The names of its members, as they were written.
    keys: Vec<String>,
    /// How many of its cells and members are not stray.
    fitting: usize,
    notes: Notes,
    /// It is an element whose children are shown from the right.
    is_rtl: bool,
}

impl Frame {
    /// How many things it holds that could be part of a grid.
    fn parts(&self) -> usize {
        self.fitting + self.rows.len()
    }
}

pub struct Tree<'a> {
    text: &'a Text<'a>,
    /// Around the documents, and never closed.
    top: Frame,
    open: Vec<Frame>,
    /// Each with its offset in the source.
    finds: Vec<(usize, Find)>,
    /// Those that are broken puzzles only if their name is one of `names`.
    doubts: Vec<(String, usize, Flawed)>,
    names: BTreeSet<String>,
    /// Something may turn a table around, in a way that is not followed here.
    may_turn: bool,
    /// The finds that are tables of elements, each with its line.
    tables: Vec<(usize, usize)>,
}

impl<'a> Tree<'a> {
    pub fn new(text: &'a Text<'a>) -> Self {
        Self {
            text,
            top: Frame::default(),
            open: Vec::new(),
            finds: Vec::new(),
            doubts: Vec::new(),
            names: BTreeSet::new(),
            may_turn: false,
            tables: Vec::new(),
        }
    }

    pub fn open(&mut self, key: &str, kind: Kind, start: usize) {
        let (name, is_ignored) = self.name(key);
        let (earlier, is_rtl) = (self.finds.len(), self.frame().is_rtl);
        self.may_turn |= kind == Kind::Element && direction::may_turn(key, is_rtl);
        self.open.push(Frame {
            kind,
            name,
            start,
            is_ignored,
            earlier,
            is_rtl,
            ..Frame::default()
        });
    }

    /// A value with no parts, which stands at `source`.
    pub fn value(&mut self, key: &str, written: &str, source: Range<usize>, is_string: bool) {
        let (name, is_ignored) = self.name(key);
        let frame = self.frame();
        let (parts, is_rtl) = (frame.parts(), frame.is_rtl);
        if frame.kind == Kind::Element {
            match direction::declared(&key.to_ascii_lowercase(), written) {
                Some(is_rtl) => frame.is_rtl = is_rtl,
                None => {
                    self.may_turn |= [key, written].iter().any(|t| direction::may_turn(t, is_rtl))
                }
            }
        }
        let earlier = self.finds.len();
        if !is_ignored {
            self.take_value(key, name, written, source, is_string);
        }
        if self.finds[earlier..].iter().all(|(_, find)| find.entry.puzzle().is_none()) {
            let frame = self.frame();
            let is_part = frame.parts() > parts;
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
        let mut notes = std::mem::take(&mut frame.notes);
        let (kind, earlier) = (frame.kind, frame.earlier);
        let (inner, parts) = (self.finds.len(), self.frame().parts());
        let rows = self.frame().rows.len();
        if !frame.is_ignored {
            self.take_frame(frame, end);
        }
        if self.finds.len() > inner {
            notes.remove_parts();
        }
        if self.finds.len() > earlier {
            return self.doubt_givens(earlier, &notes);
        }
        let holder = self.frame();
        let is_part = holder.parts() > parts;
        let is_row = holder.rows.len() > rows;
        holder.notes.absorb(notes, kind == Kind::Object, is_part, is_row);
    }

    /// Marks those of the finds from `first` on whose givens the notes beside them could tell.
    fn doubt_givens(&mut self, first: usize, notes: &Notes) {
        if notes.texts().next().is_none() {
            return;
        }
        let finds = &mut self.finds[first..];
        let puzzles = Vec::from_iter(finds.iter().filter_map(|(_, find)| find.entry.puzzle()));
        let told = notes.could_tell(&puzzles);
        let puzzles =
            finds.iter_mut().filter_map(|(at, find)| Some((*at, find.entry.puzzle_mut()?)));
        for ((start, puzzle), is_told) in puzzles.zip(told) {
            if is_told {
                puzzle.doubt = Some(Fault::Givens { line: self.text.place_in_source(start).line });
            }
        }
    }

    /// Takes a value as a cell, a row or a puzzle.
    fn take_value(
        &mut self,
        key: &str,
        name: String,
        written: &str,
        source: Range<usize>,
        is_string: bool,
    ) {
        let inner = Text::new(written);
        let field = match Field::new(&inner.bytes, 0..inner.bytes.len()) {
            Field::Stray(at) => Field::Stray(source.start + inner.source_of(&(at..at)).start),
            field => field,
        };
        let frame = self.frame();
        frame.own.learn(if key.is_empty() { "" } else { &name }, field, written);
        frame.fitting += usize::from(field.stray().is_none());
        if frame.kind == Kind::List {
            frame.cells.push(DataCell { is_quoted: is_string, ..DataCell::of(field) });
        } else {
            frame.members.push(DataCell::of(field));
            frame.keys.extend((frame.keys.len() < 81).then(|| key.to_owned()));
        }
        let is_named = frame.kind != Kind::List && !key.is_empty();
        let cells = count(&inner.bytes, is_cell);
        let is_sparse_row = (8..=12).contains(&written.len())
            && written.bytes().all(|byte| byte.is_ascii_digit() || b" ,".contains(&byte));
        if is_named && (written.is_empty() || written == "null") {
            self.doubt(name, source, 0, |line| Fault::Count { line, cells: 0 });
        } else if field.stray().is_some() && cells > 2 && (is_string || cells >= ROW_CELLS)
            || is_sparse_row
        {
            self.string(name, written, source);
        }
    }

    /// Takes what has been closed as a cell, a row or a puzzle.
    fn take_frame(&mut self, frame: Frame, end: usize) {
        let Frame { kind, name, start, earlier, mut own, cells, members, mut rows, .. } = frame;
        let (text, source, has_finds) = (self.text, start..end, self.finds.len() > earlier);
        let strays = |items: &[DataCell]| items.iter().filter_map(DataCell::stray).count();
        let is_keyed = members.len() >= 8 && strays(&members) == 0 && cells.is_empty();
        let is_shuffled = is_keyed && !direction::are_in_order(&frame.keys);
        let cells = if is_keyed && rows.is_empty() { members } else { cells };
        let fewest = if kind == Kind::List { 1 } else { ROW_CELLS };
        let line = || text.place_in_source(start).line;
        let near = rows.iter().filter(|row| row.items.len().abs_diff(9) <= 1).count();
        if near >= GRID_ROWS && !has_finds {
            let position = cell::of_rows(text, line(), &rows);
            let position = self.as_seen(position, &name, &rows[0].items, frame.is_rtl, line());
            self.grid(name, source, position);
        } else if has_finds {
            // Among whole puzzles, a lone row is what is left of one.
            for Row { source, items, name, .. } in rows {
                let cells = items.len();
                self.doubt(name, source, cells, |line| Fault::Count { line, cells });
            }
        } else if cells.len() >= fewest && 4 * strays(&cells) <= cells.len() && rows.len() < 2 {
            let is_placed = cells.len() >= FEWEST_GIVENS && cell::are_placed(&cells);
            if is_placed || cells.len() >= NEAR_CELLS && cells.len() <= 2 * 81 {
                let position = if is_shuffled {
                    Err(Fault::Order { line: line() })
                } else {
                    cell::of_cells(text, line(), &cells)
                };
                let position = self.as_seen(position, &name, &cells, frame.is_rtl, line());
                self.grid(name, source, position);
            } else if cells.len() < 2 * 9 {
                self.frame().rows.push(Row { source, items: cells, name, is_shuffled });
            } else {
                self.doubt(name, source, cells.len(), |line| Fault::Count {
                    line,
                    cells: cells.len(),
                });
            }
        } else if rows.len() == 1 && kind != Kind::List {
            self.frame().rows.append(&mut rows);
        } else if matches!(rows.len(), 4 | 6) && rows.iter().all(|r| r.items.len() == rows.len()) {
            let cells = rows.len() * rows.len();
            self.doubt(name, source, cells, |_| Fault::Size { cells });
        } else if near > 0 {
            self.doubt(name, source, 9 * near, |line| Fault::Rows { line, rows: rows.len() });
        } else if kind != Kind::List {
            // An element around one other is the same cell, and one with nothing in it is empty.
            own = if let ([only], None) = (&cells[..], own.field) { *only } else { own };
            own.field = own.field.or((kind == Kind::Element).then_some(Field::Void));
            let Some(field) = own.field else { return };
            own.markup = (start as u32, end as u32);
            let written = text.source[source].split(['>', '<']).nth(2).unwrap_or_default();
            let parent = self.frame();
            parent.cells.push(own);
            parent.fitting += usize::from(field.stray().is_none());
            if kind == Kind::Element {
                parent.own.learn(&name, field, written);
            }
        }
    }

    /// A table of elements is read as it is shown. `items` are some of its cells.
    fn as_seen(
        &mut self,
        position: Result<Position, Fault>,
        name: &str,
        items: &[DataCell],
        is_rtl: bool,
        line: usize,
    ) -> Result<Position, Fault> {
        let position = position?;
        let has_markup = items.iter().any(|item| item.markup != (0, 0));
        if cell::are_placed(items) {
            return Ok(position);
        } else if NOT_ROWS.contains(&name) {
            return Err(Fault::Order { line });
        } else if has_markup {
            self.tables.push((self.finds.len(), line));
        }
        Ok(if has_markup && is_rtl { position.mirrored() } else { position })
    }

    /// `None` if the documents are themselves rows, as the lines of a plain text may be.
    pub fn finish(mut self) -> Option<Finds> {
        if !self.top.rows.is_empty() {
            return None;
        }
        let notes = std::mem::take(&mut self.top.notes);
        self.doubt_givens(0, &notes);
        for &(index, line) in self.tables.iter().filter(|_| self.may_turn) {
            if let Some(puzzle) = self.finds[index].1.entry.puzzle_mut() {
                puzzle.doubt = Some(Fault::Order { line });
            }
        }
        let is_empty = self.finds.is_empty();
        for (name, record, flawed) in self.doubts {
            if self.names.contains(&name) || is_empty && flawed.cells >= ROW_CELLS {
                let (start, cells) =
                    (flawed.source.start, if is_empty { flawed.cells } else { 81 });
                let entry = Entry::Broken(Flawed { cells, ..flawed });
                self.finds.push((start, Find { entry, record }));
            }
        }
        self.finds.sort_by_key(|&(start, _)| start);
        let otherwise = self.finds.is_empty().then_some(Fault::Foreign(Foreign::Data));
        let mut finds = Finds { otherwise, ..Finds::default() };
        for (_, find) in self.finds {
            finds.add(find.record, find.entry);
        }
        Some(finds)
    }

    /// A string may be a row, a puzzle in any form of plain text, or one of Open Sudoku's games.
    fn string(&mut self, name: String, written: &str, source: Range<usize>) {
        let place = self.text.place_in_source(source.start);
        if let Some(reading) = open_sudoku::read(written) {
            return self.grid(name, source, reading.map_err(|bad| bad.fault(place.line)));
        }
        let (inner, mut finds) =
            (Text::starting(written, place.line, place.place), Finds::default());
        plain::read(&inner, 0..inner.bytes.len(), &mut finds);
        let is_rounded = |find: &Find| {
            find.entry.flawed().is_some_and(|f| matches!(f.fault, Fault::Rounded { .. }))
        };
        let row = plain::row(&inner).filter(|_| !finds.all.iter().any(is_rounded));
        if let Some(fields) = row {
            let item = |field: Field| match field.stray() {
                Some(at) => Field::Stray(source.start + inner.source_of(&(at..at)).start),
                None => field,
            };
            let items = fields.into_iter().map(item).map(DataCell::of).collect();
            self.frame().rows.push(Row { source: source.clone(), items, name, is_shuffled: false });
            return;
        }
        let count = finds.all.len();
        for Find { entry, record } in finds.all {
            match entry {
                Entry::Puzzle(mut puzzle) => {
                    // Markdown's table is turned by the element around it.
                    if self.frame().is_rtl && puzzle.form == Form::Rows && written.contains('|') {
                        puzzle.doubt = Some(Fault::Order { line: place.line });
                    }
                    self.puzzle(name.clone(), source.start, puzzle);
                    // The lines of one string are a list, and no record.
                    if let Some((_, find)) = self.finds.last_mut().filter(|_| count > 1) {
                        find.record = source.start + record;
                    }
                }
                Entry::Broken(Flawed { fault, cells: BAND_CELLS.., source: part, .. }) => {
                    let part = source.start + part.start..source.start + part.end;
                    self.grid(
                        name.clone(),
                        if count > 1 { part } else { source.clone() },
                        Err(fault),
                    );
                }
                Entry::Broken(Flawed { fault, cells, .. }) => {
                    self.doubt(name.clone(), source.clone(), cells, |_| fault);
                }
            }
        }
    }

    fn grid(&mut self, name: String, source: Range<usize>, reading: Result<Position, Fault>) {
        match reading {
            Ok(position) => self.puzzle(name, source.start, Puzzle::game(position, Form::Data)),
            // Nothing is lost with a solution.
            Err(fault) if is_solution(&name) => self.doubt(name, source, 81, |_| fault),
            Err(fault) => {
                let (start, record) = (source.start, self.record(source.start));
                let entry = Entry::Broken(self.flawed(source, 81, |_| fault));
                self.finds.push((start, Find { entry, record }));
            }
        }
    }

    fn puzzle(&mut self, name: String, start: usize, mut puzzle: Puzzle) {
        let path = Vec::from_iter(self.open.iter().map(|frame| &frame.name).chain([&name]));
        puzzle.name = Some(BuildHasherDefault::<DefaultHasher>::default().hash_one(path));
        if is_solution(&name) {
            puzzle.form = Form::Solution;
            // Where no puzzle takes it for its own, that puzzle is missing.
            puzzle.doubt = Some(Fault::Givens { line: self.text.place_in_source(start).line })
                .filter(|_| puzzle.givens.is_full());
        } else {
            self.names.insert(name);
        }
        let record = self.record(start);
        self.finds.push((start, Find { entry: Entry::Puzzle(puzzle), record }));
    }

    fn doubt(
        &mut self,
        name: String,
        source: Range<usize>,
        cells: usize,
        fault: impl FnOnce(usize) -> Fault,
    ) {
        if self.doubts.len() < 4 * MAX_PUZZLES {
            let record = self.record(source.start);
            self.doubts.push((name, record, self.flawed(source, cells, fault)));
        }
    }

    fn flawed(
        &self,
        source: Range<usize>,
        cells: usize,
        fault: impl FnOnce(usize) -> Fault,
    ) -> Flawed {
        let line = self.text.place_in_source(source.start).line;
        Flawed { fault: fault(line), line, source, cells, is_number: false }
    }

    /// The members of an object are one record, but each item of a list is its own.
    fn record(&self, start: usize) -> usize {
        let mut holders = self.open.iter().rev();
        let holder = holders.find(|frame| frame.kind != Kind::Element || frame.own.field.is_none());
        holder.filter(|frame| frame.kind != Kind::List).map_or(start, |frame| frame.start)
    }

    fn frame(&mut self) -> &mut Frame {
        self.open.last_mut().unwrap_or(&mut self.top)
    }

    /// The name of what stands under `key`, and whether it is known to be no puzzle.
    fn name(&self, key: &str) -> (String, bool) {
        let holder = self.open.last().unwrap_or(&self.top);
        let letters = key.chars().take(NAME_CHARACTERS).filter(|c| c.is_alphabetic());
        match letters.collect::<String>().to_ascii_lowercase() {
            name if name.is_empty() => (holder.name.clone(), holder.is_ignored),
            name => (name, holder.is_ignored || names_no_puzzle(key)),
        }
    }
}

/// `cellNotes` and `mask` do, but not `notebook` or `masked`.
fn names_no_puzzle(key: &str) -> bool {
    let small = key.to_ascii_lowercase();
    let ends_word = |(at, word): (usize, &str)| {
        let rest = &key[at + word.len()..];
        !rest.strip_prefix('s').unwrap_or(rest).starts_with(|c: char| c.is_ascii_lowercase())
    };
    NOT_PUZZLES.iter().any(|word| small.match_indices(word).any(ends_word))
}

fn is_solution(name: &str) -> bool {
    SOLUTIONS.iter().any(|word| name.contains(word)) && !name.contains("unsolved")
}
