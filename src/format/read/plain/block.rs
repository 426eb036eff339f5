//! Lines of cells that follow each other: where they fall into parts, and how each part is laid out.

use std::ops::Range;

use super::line::{Empties, Kind, Line};
use super::{ROW_CELLS, candidates, commonest, free_form, spaces, table, walk};
use crate::format::read::finds::Finds;
use crate::format::read::text::Text;
use crate::format::read::token::Field;

/// So many rows with no gap among them are meant as a grid.
const GRID_ROWS: usize = 7;
/// A table's row is no wider than this, with its labels, its margins and a solution beside it.
const WIDEST_ROW: usize = 22;

pub fn read(text: &Text, lines: &mut [Line], finds: &mut Finds) {
    let mut done = 0;
    for part in parts(lines).into_iter().chain(Some(lines.len()..lines.len())) {
        let between = lines[done..part.start].iter().filter(|line| line.kind == Kind::Words);
        between.for_each(|line| finds.skipped.add(line.number));
        done = part.end;
        if !finds.is_full() {
            read_part(text, &mut lines[part], finds);
        }
    }
}

/// A gap parts two grids if it is beside a whole one, or larger than the gaps between bands. Words do
/// so too, unless they stand inside a grid.
fn parts(lines: &[Line]) -> Vec<Range<usize>> {
    let is_gap = |line: &Line| matches!(line.kind, Kind::Blank | Kind::Words);
    let mut parts: Vec<Range<usize>> = Vec::new();
    // Of the last part: its rows, those of its last paragraph, and its first gap.
    let (mut start, mut rows, mut latest, mut inner_gap) = (0, 0, 0, usize::MAX);
    for paragraph in lines.split(is_gap) {
        let span = start..start + paragraph.len();
        start = span.end + 1;
        if paragraph.is_empty() {
            continue;
        }
        let is_row = |line: &&Line| line.width >= ROW_CELLS && !(line.is_hollow && line.cells > 9);
        let own = paragraph.iter().filter(is_row).count();
        let gap = &lines[parts.last().map_or(0, |last| last.end)..span.start];
        let has_words = gap.iter().any(|line| line.kind == Kind::Words);
        let is_inside = gap.len() <= inner_gap
            && rows > 0
            && own > 0
            && (rows + own == 9 || rows + own == 8 && has_words && gap.len() == 1);
        let is_parting =
            has_words || latest.max(own) >= GRID_ROWS || rows >= GRID_ROWS && gap.len() > inner_gap;
        match parts.last_mut().filter(|_| is_inside || !is_parting) {
            Some(last) => {
                last.end = span.end;
                rows += own;
                inner_gap = inner_gap.min(gap.len());
            }
            None => {
                parts.push(span);
                rows = own;
                inner_gap = usize::MAX;
            }
        }
        latest = own;
    }
    parts
}

fn read_part(text: &Text, lines: &mut [Line], finds: &mut Finds) {
    let bytes = &text.bytes[..];
    let is_plain = |line: &&Line| line.kind == Kind::Cells && !line.is_hollow && !line.is_date;
    let rows =
        || lines.iter().filter(is_plain).filter(|line| line.width >= ROW_CELLS && line.cells > 0);
    // Titles have their own dots and dashes.
    let is_labelled = 2 * rows().filter(|line| line.is_worded).count() > rows().count();
    let marking =
        || rows().filter(|line| line.is_worded == is_labelled && !line.empties.is_empty());
    let marks = marking().fold(Empties::default(), |marks, line| marks.with(line.empties));
    let is_marked = 2 * marking().count() > rows().count() || rows().all(|line| line.cells == 9);
    let has_holes = !is_marked
        && rows().any(|line| line.fields(bytes).iter().rev().skip(1).any(|&f| f == Field::Void));
    lines.iter_mut().for_each(|line| line.drop_closing(bytes, marks));

    let lines = &*lines;
    let size = |line: &Line| if is_marked { line.filled } else { line.width };
    let rows = || lines.iter().filter(is_plain).map(size).filter(|&width| width >= ROW_CELLS);
    let width = commonest(rows());
    let even = rows().filter(|&other| other == width).count();
    let shape = table::Shape { width, marks, is_marked, is_labelled };
    let with_candidates = lines.iter().filter(|line| line.has_candidates).count();
    if with_candidates > 2 || with_candidates > 0 && marks.is_empty() && rows().count() >= GRID_ROWS
    {
        candidates::read(text, lines, finds);
    } else if let Some(rows) = spaces::rows(bytes, lines).filter(|_| marks.is_empty() && !has_holes)
    {
        walk::read(text, &rows, 9, finds);
    } else if has_holes
        || (width == 9 || is_labelled && width == 10) && even > 2 && 2 * even > rows().count()
    {
        table::read(text, lines, shape, finds);
    } else if even < GRID_ROWS || width > 3 * WIDEST_ROW / 2 {
        free_form::read(text, lines, marks, finds);
    } else {
        // Rows with more beside them, or a run that is wrapped evenly.
        let [mut as_table, mut as_run] = [Finds::default(), Finds::default()];
        table::read(text, lines, shape, &mut as_table);
        free_form::read(text, lines, marks, &mut as_run);
        let fit = |finds: &Finds| finds.puzzles().filter(|p| p.givens.clashes().is_empty()).count();
        let is_whole =
            !as_run.all.is_empty() && as_run.all.iter().all(|find| find.entry.puzzle().is_some());
        let is_table = match fit(&as_table).cmp(&fit(&as_run)) {
            std::cmp::Ordering::Equal => {
                width <= WIDEST_ROW && !(is_whole && as_table.puzzles().next().is_none())
            }
            order => order.is_gt(),
        };
        finds.append(if is_table { as_table } else { as_run });
    }
}
