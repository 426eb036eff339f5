//! The sections of an `.sdk` file that holds a game in progress: `[Puzzle]`, `[State]` with the
//! user's digits added, and `[PencilMarks]` with nine lines of nine fields.

use std::ops::Range;

use super::finds::{Entry, Finds, Flawed, Form, Puzzle};
use super::text::Text;
use super::token::{digits, is_digit, pieces, trimmed};
use super::{Fault, plain};
use crate::sudoku::{Cell, Marks, Position};

/// Sections that hold a value for each cell, but no puzzle.
const PASSED_OVER: [&str; 2] = ["colours", "colors"];

pub fn read(text: &Text) -> Option<Finds> {
    sections(text).find(|(name, _)| name == "puzzle")?;
    let mut finds = Finds::default();
    for (name, span) in sections(text) {
        let mut own = Finds::default();
        if name != "pencilmarks" && !PASSED_OVER.contains(&&name[..]) {
            plain::read(text, span.clone(), &mut own);
        }
        let game = match finds.all.last_mut().map(|find| &mut find.entry) {
            Some(Entry::Puzzle(game)) => Some(game),
            _ => None,
        };
        let state = own.puzzles().next().filter(|_| own.all.len() == 1).map(|state| state.givens);
        match (&name[..], game, state) {
            ("state", Some(game), Some(state)) if game.givens.differences(&state).is_empty() => {
                let Position { givens, marks, .. } = game.position();
                *game = Puzzle::game(Position::new(givens, &state, marks), Form::Coded);
            }
            ("pencilmarks", Some(game), _) => match marks(text, &span) {
                Ok(marks) => {
                    let Position { givens, entries, .. } = game.position();
                    *game = Puzzle::game(Position::new(givens, &entries, marks), Form::Coded);
                }
                Err(fault) => finds.broken(span.start, Flawed::new(text, &span, fault)),
            },
            _ => finds.append(own),
        }
    }
    Some(finds)
}

/// Each section's name in small letters, and what follows it. The first has no name.
fn sections(text: &Text) -> impl Iterator<Item = (String, Range<usize>)> {
    let bytes = &text.bytes[..];
    let heading = |line: Range<usize>| match bytes[line.clone()].trim_ascii() {
        [b'[', name @ .., b']'] if !name.is_empty() && name.iter().all(u8::is_ascii_alphabetic) => {
            Some((String::from_utf8_lossy(name).to_ascii_lowercase(), line))
        }
        _ => None,
    };
    let headings = pieces(bytes, 0..bytes.len(), |byte| byte == b'\n').filter_map(heading);
    let mut headings = [(String::new(), 0..0)].into_iter().chain(headings).peekable();
    std::iter::from_fn(move || {
        let (name, line) = headings.next()?;
        Some((name, line.end..headings.peek().map_or(bytes.len(), |(_, next)| next.start)))
    })
}

fn marks(text: &Text, span: &Range<usize>) -> Result<Marks, Fault> {
    let bytes = &text.bytes[..];
    let lines = pieces(bytes, span.clone(), |byte| byte == b'\n');
    let lines = lines.map(|line| trimmed(bytes, line, |byte| byte == b' '));
    let rows: Vec<_> = lines.filter(|line| !line.is_empty() && bytes[line.start] != b'#').collect();
    let line = |row: &Range<usize>| text.place(row.start).line;
    if !matches!(rows.len(), 0 | 9) {
        return Err(Fault::Rows { line: line(&rows[0]), rows: rows.len() });
    }
    let mut marks = Marks::default();
    for (index, row) in rows.iter().enumerate() {
        if let Some(at) =
            row.clone().find(|&at| !is_digit(bytes[at]) && !b", ".contains(&bytes[at]))
        {
            return Err(text.stray(text.place(at)));
        }
        let fields = bytes[row.clone()].split(|&byte| byte == b',');
        let cells = fields.clone().count();
        if cells != 9 {
            return Err(Fault::Row { line: line(row), row: index + 1, cells, total: 72 + cells });
        }
        for (column, field) in fields.enumerate() {
            marks.set(Cell::at(index, column), digits(field));
        }
    }
    Ok(marks)
}
