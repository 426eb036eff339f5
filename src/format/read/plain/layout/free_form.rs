//! Cells that come to 81 in any spacing, on one line or wrapped over several.

use crate::format::read::choice::{Fit, Reading, accept};
use crate::format::read::finds::{BROKEN_CELLS, Finds};
use crate::format::read::plain::block::Block;
use crate::format::read::plain::line::{Kind, Line};
use crate::format::read::plain::{BAND_CELLS, NEAR_CELLS, ROW_CELLS, commonest, grid, run};
use crate::format::read::text::Text;

/// Fewer cells than this are the rest of the puzzle before them, and no puzzle of their own.
const HALF: usize = 41;

/// It has a reading of any block, if only as a broken puzzle.
pub fn propose(&Block { text, lines, marks, .. }: &Block) -> Option<Reading<Finds>> {
    let solid = || lines.iter().filter(|line| !line.is_hollow);
    let usual = commonest(solid().filter(|line| line.cells > 0).map(|line| line.filled));
    let is_narrow = usual < ROW_CELLS && solid().all(|line| line.filled < BAND_CELLS);
    let is_cells = |line: &&Line| {
        let is_rule = line.is_hollow && (line.filled != usual || !line.empties.is_within(marks));
        line.kind == Kind::Cells && line.filled > 0 && !is_rule
    };
    let mut finds = Finds::default();
    // Paragraphs are joined until the next could be a puzzle of its own.
    let (mut joined, mut cells): (Vec<&Line>, usize) = (Vec::new(), 0);
    for paragraph in lines.split(|line| line.kind == Kind::Blank) {
        for line in paragraph.iter().filter(|line| line.kind == Kind::Words) {
            finds.skipped.add(line.number);
        }
        let own: Vec<&Line> = paragraph.iter().filter(is_cells).collect();
        if total(&own) >= HALF && cells + total(&own) != 81 {
            Run { text, lines: &joined, is_narrow }.read(&mut finds);
            joined.clear();
            cells = 0;
        }
        cells += total(&own);
        joined.extend(own);
    }
    Run { text, lines: &joined, is_narrow }.read(&mut finds);
    Some(Reading::of_finds(Fit::Plain, finds))
}

fn total(lines: &[&Line]) -> usize {
    lines.iter().map(|line| line.filled).sum()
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
        let mut all = total(rest);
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
                true => run::note(self.text, first, finds),
                false => finds.add(first.span.start, run::entry(self.text, taken)),
            }
            left -= self.solid(taken);
            all -= total(taken);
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
        !has_tail
            && accept(Fit::certain_if(is_plain), grid(run::fields(self.text, lines))).is_some()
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
