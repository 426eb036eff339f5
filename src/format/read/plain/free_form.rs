//! Cells that come to 81 in any spacing, on one line or wrapped over several. Where the spacing shows
//! rows, it must show them evenly.

use std::ops::Range;

use super::line::{Empties, Kind, Line, Style};
use super::{BAND_CELLS, NEAR_CELLS, ROW_CELLS, commonest, grid, is_sound};
use crate::format::read::Fault;
use crate::format::read::finds::{BROKEN_CELLS, Entry, Finds, Flawed, Form, Puzzle};
use crate::format::read::text::Text;
use crate::format::read::token::{Field, tokens};

/// Fewer cells than this are the rest of the puzzle before them, and no puzzle of their own.
const HALF: usize = 41;

pub fn read(text: &Text, lines: &[Line], marks: Empties, finds: &mut Finds) {
    let usual = commonest(
        lines.iter().filter(|line| line.cells > 0 && !line.is_hollow).map(|line| line.filled),
    );
    let longest =
        lines.iter().filter(|line| !line.is_hollow).map(|line| line.filled).max().unwrap_or(0);
    let is_cells = |line: &&Line| {
        let is_rule = line.is_hollow && (line.filled != usual || !line.empties.is_within(marks));
        line.kind == Kind::Cells && line.filled > 0 && !is_rule
    };
    let total = |lines: &[&Line]| lines.iter().map(|line| line.filled).sum::<usize>();
    // Paragraphs are joined until the next could be a puzzle of its own.
    let (mut joined, mut cells): (Vec<&Line>, usize) = (Vec::new(), 0);
    for paragraph in lines.split(|line| line.kind == Kind::Blank) {
        for line in paragraph.iter().filter(|line| line.kind == Kind::Words) {
            finds.skipped.add(line.number);
        }
        let own: Vec<&Line> = paragraph.iter().filter(is_cells).collect();
        if total(&own) >= HALF && cells + total(&own) != 81 {
            Run { text, lines: &joined, is_narrow: usual < ROW_CELLS && longest < BAND_CELLS }
                .read(finds);
            joined.clear();
            cells = 0;
        }
        cells += total(&own);
        joined.extend(own);
    }
    Run { text, lines: &joined, is_narrow: usual < ROW_CELLS && longest < BAND_CELLS }.read(finds);
}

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

struct Run<'a> {
    text: &'a Text<'a>,
    lines: &'a [&'a Line],
    /// Most lines have only a few cells, so that does not make one a note.
    is_narrow: bool,
}

impl Run<'_> {
    fn may_be_note(&self, line: &Line) -> bool {
        let fewest = if line.is_worded {
            BAND_CELLS
        } else if self.is_narrow {
            0
        } else {
            ROW_CELLS
        };
        line.is_date || line.filled < fewest
    }

    fn solid(&self, lines: &[&Line]) -> usize {
        lines.iter().filter(|line| !self.may_be_note(line)).map(|line| line.filled).sum()
    }

    fn read(&self, finds: &mut Finds) {
        let (mut rest, mut left) = (self.lines, self.solid(self.lines));
        let mut all: usize = rest.iter().map(|line| line.filled).sum();
        while let [first, after @ ..] = rest {
            let whole = exact(rest).filter(|lines| self.is_puzzle(lines, left, all));
            let is_note = self.may_be_note(first)
                && (whole.is_none() || exact(after).is_some_and(|lines| self.solid(lines) == 81));
            let taken = match whole {
                _ if is_note => &rest[..1],
                Some(lines) => lines,
                None => self.broken(rest, left),
            };
            match is_note || taken.len() == 1 && first.filled < BROKEN_CELLS {
                true => note(self.text, first, finds),
                false => finds.add(first.span.start, entry(self.text, taken)),
            }
            left -= self.solid(taken);
            all -= taken.iter().map(|line| line.filled).sum::<usize>();
            rest = &rest[taken.len()..];
        }
    }

    /// Whether lines that come to 81 cells are a puzzle, where `left` cells are still to be read, or
    /// `all` with those that may be notes.
    fn is_puzzle(&self, lines: &[&Line], left: usize, all: usize) -> bool {
        let [first, .., last] = lines else { return true };
        let is_even = lines.len() > 2
            && lines[..lines.len() - 1].iter().all(|line| line.filled == first.filled);
        let has_note =
            lines.iter().any(|line| self.may_be_note(line) && (line.is_date || !line.is_worded));
        let is_plain = (left.is_multiple_of(81) || all.is_multiple_of(81))
            && (!has_note || is_even && !last.is_date);
        let has_tail = (1..HALF).contains(&(left - self.solid(lines)));
        !has_tail && (is_plain || is_sound(&grid(fields(self.text, lines))))
    }

    /// The lines of a broken puzzle: those that leave whole puzzles after them, or else come nearest to 81.
    fn broken<'a>(&self, lines: &'a [&'a Line], left: usize) -> &'a [&'a Line] {
        let (mut best, mut cells, mut solid) = (None, 0, 0);
        for (index, line) in lines.iter().enumerate() {
            cells += line.filled;
            if index > 0
                && (cells >= 81 + HALF || line.filled >= NEAR_CELLS && cells > 81 + ROW_CELLS)
            {
                break;
            } else if !self.may_be_note(line) {
                solid += line.filled;
                let rank =
                    (!(left - solid).is_multiple_of(81), cells == 81, cells.abs_diff(81), index);
                best = Some(best.map_or(rank, |best| rank.min(best)));
            }
        }
        &lines[..=best.map_or(0, |(.., index)| index)]
    }
}

/// The first lines, if they come to exactly 81 cells.
fn exact<'a>(lines: &'a [&'a Line]) -> Option<&'a [&'a Line]> {
    let mut cells = 0;
    let last = lines.iter().position(|line| {
        cells += line.filled;
        cells >= 81
    })?;
    (cells == 81).then(|| &lines[..=last])
}

fn fields(text: &Text, lines: &[&Line]) -> Vec<Field> {
    lines
        .iter()
        .flat_map(|line| line.fields(&text.bytes))
        .filter(|&field| field != Field::Void)
        .collect()
}

fn entry(text: &Text, lines: &[&Line]) -> Entry {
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
    Flawed { cells: fields.len(), is_number, ..Flawed::new(text, &span, fault) }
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
