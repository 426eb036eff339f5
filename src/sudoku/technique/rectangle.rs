//! Unique Rectangle, types 1, 2 and 4. Four empty cells in two rows, two columns and two boxes
//! cannot end up with just two digits between them: those could be swapped for a second solution.

use crate::sudoku::{Candidates, Cell, CellSet, DigitSet, Reason, Step};

pub fn find(position: &Candidates) -> Option<Step> {
    position.cells_with(2).iter().find_map(|corner| {
        let digits = position.digits(corner);
        Cell::all().find_map(|far| {
            let corners = rectangle(corner, far)?;
            let deadly = corners.iter().all(|cell| digits.is_within(position.digits(cell)));
            deadly.then(|| escape(position, corners, digits))?
        })
    })
}

/// The corners of the rectangle on this diagonal, if they lie in exactly two boxes.
fn rectangle(a: Cell, b: Cell) -> Option<CellSet> {
    let two_boxes = (a.row() / 3 == b.row() / 3) != (a.column() / 3 == b.column() / 3);
    let corners = [a, b, Cell::at(a.row(), b.column()), Cell::at(b.row(), a.column())];
    Some(CellSet::from_iter(corners)).filter(|corners| two_boxes && corners.len() == 4)
}

/// What must hold for `corners` not to end up with `digits` alone.
fn escape(position: &Candidates, corners: CellSet, digits: DigitSet) -> Option<Step> {
    let roof: CellSet = corners.iter().filter(|&cell| position.digits(cell) != digits).collect();
    if let Some(odd) = roof.sole() {
        let removed = position.among(roof, digits);
        return Step::removing(Reason::RectangleCorner { corners, digits, odd }, removed);
    }
    let [a, b] = roof.pair()?;
    let by_extra = || {
        let extra = ((position.digits(a) | position.digits(b)) - digits).sole()?;
        let removed = position.among(roof.common_peers(), DigitSet::of(extra));
        Step::removing(Reason::RectangleExtra { corners, digits, roof, extra }, removed)
    };
    let by_bound = |unit| {
        let bound = digits.iter().find(|&digit| position.places_in(digit, unit) == roof)?;
        let removed = position.among(roof, digits.without(bound));
        Step::removing(Reason::RectangleBound { corners, digits, roof, unit, bound }, removed)
    };
    by_extra().or_else(|| a.units().into_iter().find_map(by_bound))
}
