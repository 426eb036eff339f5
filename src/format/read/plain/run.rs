//! Cells that follow each other with no regard to rows: the puzzle that they make, or what is wrong
//! with them. Where their spacing shows rows, it must show them evenly.

use std::ops::Range;

use super::line::{Empties, Kind, Line, Style};
use super::{BAND_CELLS, NEAR_CELLS, commonest, grid};
use crate::format::read::Fault;
use crate::format::read::finds::{Entry, Finds, Flawed, Form, Puzzle, Scrap};
use crate::format::read::text::Text;
use crate::format::read::token::{Field, tokens};

/// Accounts for a line that no puzzle has taken.
pub fn note(text: &Text, line: &Line, finds: &mut Finds) {
    let fields = line.fields(&text.bytes);
    let is_header =
        fields.iter().filter(|f| f.is_cell()).map(|f| f.value()).is_sorted_by(|a, b| a + 1 == *b)
            && line.cells >= 9;
    let is_plain = line.is_date
        || line.is_worded
        || is_header
        || line.cells == 0
        || fields.iter().all(|field| field.value() == 0);
    match is_plain && line.cells < BAND_CELLS || line.kind == Kind::Words {
        true => finds.skipped.add(line.number),
        false => finds.broken(line.span.start, flawed(text, &[line])),
    }
}

/// Cells beside whole puzzles on a line.
pub fn of_span(text: &Text, number: usize, span: &Range<usize>) -> Entry {
    let mut line = Line::new(&text.bytes, number, span.clone());
    line.body = span.clone();
    line.style = Style::Packed;
    line.filled = line.fields(&text.bytes).len();
    entry(text, &[&line])
}

pub fn fields(text: &Text, lines: &[&Line]) -> Vec<Field> {
    lines
        .iter()
        .flat_map(|line| line.fields(&text.bytes))
        .filter(|&field| field != Field::Void)
        .collect()
}

pub fn entry(text: &Text, lines: &[&Line]) -> Entry {
    let fields = fields(text, lines);
    match fields.len() == 81
        && fields.iter().all(|field| field.is_cell())
        && uneven(text, lines).is_none()
    {
        true => Entry::Puzzle(Puzzle::new(grid(fields), Form::Free)),
        false => Entry::Broken(flawed(text, lines)),
    }
}

fn flawed(text: &Text, lines: &[&Line]) -> Flawed {
    let (first, fields) = (lines[0], fields(text, lines));
    let stray = fields.iter().find_map(|field| field.stray());
    let stray = stray.or_else(|| {
        lines.iter().find_map(|line| line.stray(&text.bytes)).filter(|_| fields.len() == 80)
    });
    let count = Fault::Count { line: first.number, cells: fields.len() };
    let fault =
        stray.map(|at| text.stray(text.place(at))).or_else(|| uneven(text, lines)).unwrap_or(count);
    let is_number = fields.len() != 9 && first.empties.is_within(Empties::of(b"0"));
    let span = first.span.start..lines[lines.len() - 1].span.end;
    Flawed { scrap: Scrap::of(fields.len(), is_number), ..Flawed::new(text, &span, fault) }
}

/// The fault of cells whose groups show rows, and one that is short or long.
pub fn uneven(text: &Text, lines: &[&Line]) -> Option<Fault> {
    let total = lines.iter().map(|line| line.filled).sum();
    for separator in [None, Some(b'\n'), Some(b'|'), Some(b'/'), Some(b';'), Some(b',')] {
        let mut groups = groups(&text.bytes, lines, separator);
        let usual = commonest(groups.iter().map(|&(_, cells)| cells));
        // A group may be wrapped.
        groups.dedup_by(|(line, cells), (earlier, sum)| {
            let is_wrapped = line != earlier && *sum + *cells == usual;
            *sum += if is_wrapped { *cells } else { 0 };
            is_wrapped
        });
        let even = groups.iter().filter(|&&(_, cells)| cells == usual).count();
        let shows_rows = [3, 9, 27].contains(&usual) && 2 * even > groups.len() && even > 1;
        let mut before = 0;
        for (index, &(line, cells)) in groups.iter().enumerate() {
            if shows_rows && !cells.is_multiple_of(usual) {
                let cells = if usual == 3 { cells + 6 } else { cells.saturating_sub(usual - 9) };
                return Some(Fault::Row { line, row: before / 9 % 9 + 1, cells, total });
            }
            // Beside a run that is nearly a puzzle, a few more cells are an id or a rating.
            let mut beside =
                [index.wrapping_sub(1), index + 1].into_iter().filter_map(|i| groups.get(i));
            if separator.is_none() && cells > NEAR_CELLS && beside.any(|&(other, _)| other == line)
            {
                return Some(Fault::Count { line, cells });
            }
            before += cells;
        }
    }
    None
}

/// The line and size of each group that line ends and `separator` cut; `None` is any separator.
fn groups(bytes: &[u8], lines: &[&Line], separator: Option<u8>) -> Vec<(usize, usize)> {
    let mut groups: Vec<(usize, usize)> = Vec::new();
    for line in lines {
        let mut end = None;
        for token in tokens(bytes, line.body.clone()) {
            let size = if line.style == Style::Packed { token.len() } else { 1 };
            let is_joined = end
                .zip(separator)
                .is_some_and(|(end, mark)| !bytes[end..token.start].contains(&mark));
            match groups.last_mut() {
                Some((_, cells)) if is_joined => *cells += size,
                _ => groups.push((line.number, size)),
            }
            end = Some(token.end);
        }
    }
    groups
}
