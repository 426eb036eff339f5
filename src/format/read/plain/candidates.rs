//! A grid of candidates, as forums and `.sdx` files have it: nine groups of digits on each of nine
//! lines. `u5` or `+5` is the user's own digit, `^5` is a pencil mark, and `~` says that a cell has no
//! marks, or under the grid that none has. Other signs around a group are a solver's notes.

use std::ops::Range;

use super::ROW_CELLS;
use super::line::{Empties, Kind, Line};
use crate::format::read::Fault;
use crate::format::read::finds::{Finds, Flawed, Form, Puzzle};
use crate::format::read::text::Text;
use crate::format::read::token::{
    cell_value, count, digits, is_cell, is_digit, is_letter, pieces, spelled, trimmed,
};
use crate::sudoku::{Cell, DigitSet, Grid, Marks, Position};

/// No row of candidates is longer than this, however it is padded.
const LONGEST_LINE: usize = 200;
/// A group has at most this many characters of notes.
const MOST_NOTES: usize = 4;

fn groups(bytes: &[u8], span: &Range<usize>) -> Vec<Range<usize>> {
    let groups = pieces(bytes, span.clone(), |byte| b" \t|,;:!\"".contains(&byte));
    // A letter may label the row, on either side.
    let mut groups: Vec<_> = groups.filter(|group| !group.is_empty()).collect();
    let is_label = |group: &Range<usize>| !bytes[group.clone()].iter().any(|&byte| is_cell(byte));
    if groups.len() > 9 && groups.last().is_some_and(is_label) {
        groups.pop();
    }
    groups.drain(..usize::from(groups.len() > 9 && is_label(&groups[0])));
    groups
}

/// Its digits, or the offset of what spoils it. A lone mark is a cell with no candidates written.
fn candidates(bytes: &[u8], group: &Range<usize>) -> Result<DigitSet, usize> {
    let inner = trimmed(bytes, group.clone(), |byte| !byte.is_ascii_digit());
    let mut seen = DigitSet::EMPTY;
    for at in inner.clone().filter(|_| group.len() > 1) {
        let digit = digits(&bytes[at..=at]);
        // Among the digits, only the signs of a removal are notes: `246-8`, `24*68`.
        let is_stray =
            is_letter(bytes[at]) || cell_value(bytes[at]) == Some(0) && !b"-*".contains(&bytes[at]);
        if is_stray || !(seen & digit).is_empty() {
            return Err(at);
        }
        seen = seen | digit;
    }
    match bytes[group.clone()] {
        [byte] if is_cell(byte) || byte == b'~' => Ok(digits(&[byte])),
        _ if seen.is_empty() || group.len() > seen.len() + MOST_NOTES => Err(group.start),
        _ => Ok(seen),
    }
}

/// Whether a line is about nine groups, which no plain row can be.
pub fn is_row(bytes: &[u8], span: &Range<usize>) -> bool {
    let groups = if span.len() > LONGEST_LINE { Vec::new() } else { groups(bytes, span) };
    let word = |group: &Range<usize>| &bytes[group.clone()];
    let is_several = |group: &&Range<usize>| {
        count(word(group), is_digit) > 1 && !word(group).contains(&b'.')
            || matches!(word(group), [b'u' | b'+' | b'^' | b'~', _] | b"~")
    };
    let is_empty = |group: &Range<usize>| {
        word(group).len() == 1 && !Empties::of(word(group)).is_empty()
            || spelled(word(group)).is_some()
    };
    let several = groups.iter().skip(usize::from(groups.len() > 9)).filter(is_several).count();
    (8..=10).contains(&groups.len())
        && groups.iter().filter(|group| candidates(bytes, group).is_err()).count() <= 1
        && (several > 1 || several == 1 && !groups.iter().any(is_empty))
}

pub fn read(text: &Text, lines: &[Line], finds: &mut Finds) {
    let bytes = &text.bytes[..];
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
        let is_title =
            groups.len() < ROW_CELLS || line.is_date || line.kind == Kind::Words || is_header;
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
                finds.puzzle(span.start, Puzzle::game(position, Form::Candidates));
            }
            Err(fault) => finds.broken(span.start, Flawed::new(text, &span, fault)),
        }
    }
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
