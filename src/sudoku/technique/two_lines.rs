//! Skyscraper and Two-String Kite: a digit has two places in each of two lines. One place of each
//! shares a unit, so the digit stands in at least one of the other two.

use crate::sudoku::{Candidates, Cell, CellSet, Digit, DigitSet, Reason, Step, Unit, UnitKind};

/// Parallel lines, whose roots lie in one line across them.
pub fn skyscraper(position: &Candidates) -> Option<Step> {
    find(position, |first, second| {
        let [row, column, _] = first.root.units();
        let across = if first.line.kind() == UnitKind::Row { column } else { row };
        // With the tips in line as well, it would be an X-Wing.
        let level =
            first.tip.row() == second.tip.row() || first.tip.column() == second.tip.column();
        (first.line.kind() == second.line.kind() && !level).then_some(across)
    })
}

/// A row and a column, whose roots lie in one box and whose tips lie outside it.
pub fn kite(position: &Candidates) -> Option<Step> {
    find(position, |first, second| {
        let square = Unit::box_at(first.root.box_index());
        let outside = [first.tip, second.tip].iter().all(|&tip| !square.cells().contains(tip));
        (first.line.kind() != second.line.kind() && outside).then_some(square)
    })
}

/// A line with just two places for the digit.
struct Strand {
    line: Unit,
    root: Cell,
    tip: Cell,
}

/// `joint` names the unit that two strands' roots must share, if the strands suit the pattern.
fn find(position: &Candidates, joint: fn(&Strand, &Strand) -> Option<Unit>) -> Option<Step> {
    Digit::all().find_map(|digit| {
        let mut strands = Vec::new();
        for line in Unit::lines() {
            if let Some([a, b]) = position.places_in(digit, line).pair() {
                strands
                    .extend([Strand { line, root: a, tip: b }, Strand { line, root: b, tip: a }]);
            }
        }
        strands.iter().enumerate().find_map(|(i, first)| {
            strands[i + 1..].iter().find_map(|second| {
                let joint = joint(first, second)?;
                let (roots, tips) = ([first.root, second.root], [first.tip, second.tip]);
                let cells: CellSet = roots.into_iter().chain(tips).collect();
                if cells.len() < 4 || !joint.cells().contains(second.root) {
                    return None;
                }
                let lines = [first.line, second.line];
                let seen = CellSet::from_iter(tips).common_peers();
                let removed = position.among(seen, DigitSet::of(digit));
                Step::removing(Reason::TwoLines { digit, lines, roots, tips, joint }, removed)
            })
        })
    })
}
