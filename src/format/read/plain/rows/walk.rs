//! Picking the nine rows of each puzzle from a table's rows.

use std::ops::Range;

use super::columns::{self, Nine, ways};
use super::{Doubt, Row, signs};
use crate::format::read::choice::{Fit, Reading, accept, choose};
use crate::format::read::finds::{Finds, Flawed, Form, Puzzle};
use crate::format::read::plain::{ROW_CELLS, run};
use crate::format::read::text::Text;
use crate::format::read::{Fault, order};
use crate::sudoku::Grid;

/// Up to this many rows are one broken puzzle, and more are two.
const MOST_ROWS: usize = 13;

/// The grids in nine rows.
type Grids = Result<Vec<Grid>, Fault>;

/// Most rows have `width` fields.
pub fn read(text: &Text, rows: &[Row], width: usize) -> Finds {
    let mut finds = Finds::default();
    for rows in rows.split_inclusive(|row| row.doubt == Doubt::Title) {
        let title = rows.last().filter(|row| row.doubt == Doubt::Title);
        let rows = &rows[..rows.len() - title.iter().len()];
        let notes = rows
            .iter()
            .rev()
            .take_while(|row| row.doubt == Doubt::Short && row.line.cells < ROW_CELLS)
            .count();
        let even = rows
            .iter()
            .filter(|row| row.fields.len() == width && row.doubt != Doubt::Header)
            .count();
        Walk { text, rows, counted: rows.len() - notes, even }.run(&mut finds);
        if let Some(row) = title {
            run::note(text, row.line, &mut finds);
        }
    }
    finds
}

/// Goes through rows with no title among them, puzzle by puzzle.
struct Walk<'a> {
    text: &'a Text<'a>,
    rows: &'a [Row<'a>],
    /// How many there are without the notes at the end, and how many have the usual width.
    counted: usize,
    even: usize,
}

impl Walk<'_> {
    fn run(&self, finds: &mut Finds) {
        let mut start = 0;
        let mut last = None;
        while let Some(first) = (start..self.rows.len()).find(|&index| !self.rows[index].is_hollow)
        {
            if self.is_note(first, last.as_ref()) {
                run::note(self.text, self.rows[first].line, finds);
                start = first + 1;
                continue;
            }
            let (taken, reading) = self.puzzle(start, first);
            let span =
                self.rows[taken.start].line.span.start..self.rows[taken.end - 1].line.span.end;
            last = reading.as_ref().ok().map(|grids| grids[0]);
            match reading {
                Ok(grids) => {
                    for grid in grids {
                        let doubt = self.doubt(&self.rows[taken.clone()], &grid);
                        finds.puzzle(span.start, Puzzle { doubt, ..Puzzle::new(grid, Form::Rows) });
                    }
                }
                Err(fault) => finds.broken(span.start, Flawed::new(self.text, &span, fault)),
            }
            start = taken.end;
        }
    }

    /// Why the grid of these rows may not be the puzzle that was meant.
    fn doubt(&self, rows: &[Row], grid: &Grid) -> Option<Fault> {
        let line = rows[0].line.number;
        let is_turned = || {
            let written =
                Vec::from_iter(rows.iter().map(|row| self.text.written(&row.line.written)));
            order::has_rows_out_of_order(&written, grid)
        };
        if signs::divide(&self.text.bytes, rows, grid) {
            Some(Fault::Givens { line })
        } else {
            (rows[0].line.written.len() > 9 && is_turned()).then_some(Fault::Order { line })
        }
    }

    /// Whether the line that a puzzle could start with is none of its rows. `last` came before it.
    fn is_note(&self, first: usize, last: Option<&Grid>) -> bool {
        let doubt = self.rows[first].doubt;
        let next = &self.rows[first + 1..self.rows.len().min(first + 10)];
        let is_last = next.iter().all(|row| row.is_hollow || row.doubt != Doubt::None);
        let is_spare = is_last
            || next.len() == 9
                && next.iter().all(|row| {
                    row.doubt == Doubt::None || row.doubt == Doubt::Likely && doubt == Doubt::Short
                })
            || self.is_aligned(first + 1);
        match doubt {
            Doubt::None => false,
            // Two rows of a band may trade places and leave the puzzle sound.
            Doubt::Likely
                if next.iter().take(3).any(|row| row.fields == self.rows[first].fields) =>
            {
                false
            }
            Doubt::Header | Doubt::Likely if self.is_sound_from(first) => false,
            Doubt::Likely if is_last => last.is_some_and(is_confirmed),
            Doubt::Likely => is_spare && self.is_sound_from(first + 1),
            _ => is_spare,
        }
    }

    fn is_sound_from(&self, start: usize) -> bool {
        let nine = (start + 9 <= self.rows.len()).then(|| std::array::from_fn(|row| start + row));
        nine.is_some_and(|nine| self.grids(&nine).is_ok_and(|grids| is_confirmed(&grids[0])))
    }

    /// Whether the rows from `start` on make whole puzzles.
    fn is_aligned(&self, start: usize) -> bool {
        self.counted.abs_diff(start).is_multiple_of(9)
    }

    /// Whether a puzzle may end before this row.
    fn is_boundary(&self, end: usize) -> bool {
        self.rows.get(end).is_none_or(|row| row.is_hollow || row.doubt != Doubt::None)
            || self.is_aligned(end)
    }

    fn grids(&self, nine: &Nine) -> Grids {
        columns::read(self.text, &nine.map(|index| &self.rows[index]))
    }

    /// The next puzzle, whose `first` row with digits may have empty ones before it from `start` on.
    fn puzzle(&self, start: usize, first: usize) -> (Range<usize>, Grids) {
        let may_end = |end: usize| self.is_boundary(end) || self.counted >= end + ROW_CELLS;
        let ways =
            ways(start..self.rows.len(), first, |index| !self.rows[index].is_hollow, may_end);
        let readings: Vec<Grids> = ways.iter().map(|nine| self.grids(nine)).collect();
        let fit =
            Fit::certain_if(ways.len() == 1 && self.is_certain(&ways[0], start, &readings[0]));
        let open =
            (0..ways.len()).filter(|&w| fit == Fit::Certain || !self.has_repeat_after(&ways[w]));
        let chosen = choose(open.map(|way| Reading {
            fit,
            grids: readings[way].clone().unwrap_or_default(),
            value: way,
        }));
        match chosen {
            Some(way) => (ways[way][0]..ways[way][8] + 1, readings[way].clone()),
            None => {
                let taken = self.broken(start, first);
                (taken.clone(), Err(self.fault(taken, &readings)))
            }
        }
    }

    /// Whether nothing around these nine rows suggests that they are the wrong nine.
    fn is_certain(&self, nine: &Nine, start: usize, reading: &Grids) -> bool {
        let (rows, end) = (self.rows, nine[8] + 1);
        let (edges, has_spare) = ([&rows[nine[0]], &rows[nine[8]]], self.even > end - nine[0]);
        let has_margin = has_spare && edges.iter().any(|row| row.is_hollow);
        // An empty row beside the nine may be the puzzle's own, and one of them too many.
        let is_beside = nine[0] > start || rows.get(end).is_some_and(|row| row.is_hollow);
        let is_odd = || {
            has_spare && nine.iter().any(|&index| rows[index].is_hollow)
                || reading.as_ref().is_ok_and(|grids| !grids[0].clashes().is_empty())
        };
        let may_be_ten = is_beside && edges[0].fields.len() == 9 && is_odd()
            || rows.get(end).is_some_and(|row| row.doubt == Doubt::Likely) && !self.is_aligned(end);
        self.is_boundary(end)
            && !has_margin
            && !may_be_ten
            && edges.iter().all(|row| row.doubt != Doubt::Header)
    }

    /// Whether a spare row after the nine repeats one of their last band. Then two rows may have
    /// traded places, which leaves a puzzle sound.
    fn has_repeat_after(&self, nine: &Nine) -> bool {
        let end = nine[8] + 1;
        let next = self.rows.get(end).filter(|row| !row.is_hollow && !self.is_aligned(end));
        next.is_some_and(|next| nine[6..].iter().any(|&row| self.rows[row].fields == next.fields))
    }

    /// The rows of a broken puzzle: up to the next sound one, or else about nine.
    fn broken(&self, start: usize, first: usize) -> Range<usize> {
        let most = self.rows.len().min(first + MOST_ROWS);
        let may_end = |&end: &usize| self.is_boundary(end) || self.rows[end - 1].is_hollow;
        let rank = |&end: &usize| (!self.is_sound_from(end), end.abs_diff(first + 9));
        let end = match self.counted <= most {
            true => self.counted.max(first + 1),
            false => (first + 1..=most).filter(may_end).min_by_key(rank).unwrap_or(most),
        };
        if end - start <= MOST_ROWS { start..end } else { first..end }
    }

    /// What is wrong with them, given the `readings` of each nine that might have been taken.
    fn fault(&self, taken: Range<usize>, readings: &[Grids]) -> Fault {
        let taken = &self.rows[taken];
        let own: Vec<&Row> = taken.iter().filter(|row| row.doubt != Doubt::Header).collect();
        let line = own.first().unwrap_or(&&taken[0]).line.number;
        let has_margins = own.len() > 10 && own.iter().any(|row| row.is_hollow);
        match readings {
            [Err(fault), ..] if readings.iter().all(Result::is_err) => *fault,
            [_, _, ..] => Fault::Edges { line },
            [_] if own.len() == 9 || has_margins => Fault::Edges { line },
            _ => columns::fault(self.text, &own).unwrap_or(Fault::Rows { line, rows: own.len() }),
        }
    }
}

/// Whether a grid bears out the doubt that a line beside it is no row.
fn is_confirmed(grid: &Grid) -> bool {
    accept(Fit::Doubtful, *grid).is_some()
}
