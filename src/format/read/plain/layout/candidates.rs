//! A grid of candidates, as forums and `.sdx` files have it: nine groups of digits on each of nine
//! lines. `u5` or `+5` is the user's own digit, `^5` is a pencil mark, and `~` says that a cell has no
//! marks, or under the grid that none has. Other signs around a group are a solver's notes.

use std::ops::Range;

use crate::format::read::choice::{Fit, Reading};
use crate::format::read::finds::{Finds, Flawed, Form, Puzzle};
use crate::format::read::plain::ROW_CELLS;
use crate::format::read::plain::block::{Block, GRID_ROWS};
use crate::format::read::plain::groups::{candidates, groups};
use crate::format::read::plain::line::{Kind, Line};
use crate::format::read::text::Text;
use crate::format::read::token::{count, digits, is_digit};
use crate::format::read::{Fault, order};
use crate::sudoku::{Cell, Grid, Marks, Position};

pub fn propose(block: &Block) -> Option<Reading<Finds>> {
    let with_candidates = block.lines.iter().filter(|line| line.has_candidates).count();
    let is_nearly_solved = with_candidates > 0 && block.marks.is_empty() && block.rows >= GRID_ROWS;
    (with_candidates > 2 || is_nearly_solved)
        .then(|| Reading::of_finds(Fit::Certain, read(block.text, block.lines)))
}

fn read(text: &Text, lines: &[Line]) -> Finds {
    let (bytes, mut finds) = (&text.bytes[..], Finds::default());
    let mut rows: Vec<(&Line, Vec<Range<usize>>)> = Vec::new();
    let is_written =
        |line: &&Line| matches!(line.kind, Kind::Cells | Kind::Words) && !line.is_hollow;
    let has_spare = lines.iter().filter(is_written).count() != 9;
    let is_unmarked = lines.iter().any(|line| bytes[line.span.clone()].trim_ascii() == b"~");
    for line in lines.iter().filter(is_written) {
        let groups = groups(bytes, &line.span);
        let is_header = has_spare
            && groups.iter().zip(b'1'..).all(|(group, n)| {
                bytes[group.end - 1] == n && count(&bytes[group.clone()], is_digit) == 1
            });
        // A solver's step may follow the grid, and has figures of its own.
        let is_sentence =
            groups.iter().filter(|group| candidates(bytes, group).is_err()).count() > 1;
        let is_title = groups.len() < ROW_CELLS
            || line.is_date
            || line.kind == Kind::Words
            || is_header
            || is_sentence;
        if rows.len().is_multiple_of(9) && is_title && !line.has_candidates {
            finds.skipped.add(line.number);
        } else {
            rows.push((line, groups));
        }
    }
    let each = if rows.len().is_multiple_of(9) { 9 } else { rows.len() };
    for rows in rows.chunks_mut(each) {
        let span = rows[0].0.span.start..rows[rows.len() - 1].0.span.end;
        let is_numbered = |(index, (_, groups)): (usize, &(&Line, Vec<Range<usize>>))| {
            groups.len() > 9
                && digits(&bytes[groups[0].clone()])
                    .sole()
                    .is_some_and(|digit| digit.index() == index)
        };
        if rows.iter().enumerate().filter(|&row| is_numbered(row)).count() > ROW_CELLS {
            for (_, groups) in rows.iter_mut().filter(|(_, groups)| !groups.is_empty()) {
                groups.remove(0);
            }
        }
        match position(text, rows) {
            Ok(mut position) => {
                if is_unmarked {
                    position.marks = Marks::default();
                }
                let written = Vec::from_iter(rows.iter().map(|row| text.written(&row.0.written)));
                let is_turned = order::has_rows_out_of_order(&written, &position.givens);
                let doubt = is_turned.then_some(Fault::Order { line: rows[0].0.number });
                finds.puzzle(
                    span.start,
                    Puzzle { doubt, ..Puzzle::game(position, Form::Candidates) },
                );
            }
            Err(fault) => finds.broken(span.start, Flawed::new(text, &span, fault)),
        }
    }
    finds
}

fn position(text: &Text, rows: &[(&Line, Vec<Range<usize>>)]) -> Result<Position, Fault> {
    let total = rows.iter().map(|(_, groups)| groups.len()).sum();
    if let Some((index, (line, groups))) = rows.iter().enumerate().find(|(_, row)| row.1.len() != 9)
    {
        return Err(Fault::Row {
            line: line.number,
            row: index % 9 + 1,
            cells: groups.len(),
            total,
        });
    } else if rows.len() != 9 {
        return Err(Fault::Rows { line: rows[0].0.number, rows: rows.len() });
    }
    let mut position = Position::of(Grid::EMPTY);
    for (cell, group) in Cell::all().zip(rows.iter().flat_map(|(_, groups)| groups)) {
        let digits = candidates(&text.bytes, group).map_err(|at| text.stray(text.place(at)))?;
        match (&text.bytes[group.clone()], digits.sole()) {
            ([b'~', ..], _) => {}
            ([b'u' | b'+', _], entry) => position.entries.set(cell, entry),
            ([b'^', _], _) | (_, None) => position.marks.set(cell, digits),
            (_, given) => position.givens.set(cell, given),
        }
    }
    Ok(position)
}
