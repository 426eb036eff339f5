//! XY-Wing, XYZ-Wing and W-Wing: whichever way a small choice goes, one of a few cells takes the
//! same digit.

use crate::sudoku::{Candidates, Cell, CellSet, DigitSet, Reason, Step, Unit};

pub fn xy(position: &Candidates) -> Option<Step> {
    pivoted(position, false)
}

pub fn xyz(position: &Candidates) -> Option<Step> {
    pivoted(position, true)
}

fn pivoted(position: &Candidates, xyz: bool) -> Option<Step> {
    let bivalue = position.cells_with(2);
    position.cells_with(if xyz { 3 } else { 2 }).iter().find_map(|pivot| {
        pairs(bivalue & pivot.peers()).find_map(|pincers| {
            let [a, b] = pincers.map(|cell| position.digits(cell));
            let digit = (a & b).sole()?;
            if position.digits(pivot) != if xyz { a | b } else { (a | b).without(digit) } {
                return None;
            }
            let keys = [(a - b).sole()?, (b - a).sole()?];
            let holders: CellSet = pincers.into_iter().chain(xyz.then_some(pivot)).collect();
            let removed = position.among(holders.common_peers(), DigitSet::of(digit));
            Step::removing(Reason::Wing { pivot, pincers, keys, digit, xyz }, removed)
        })
    })
}

pub fn w(position: &Candidates) -> Option<Step> {
    pairs(position.cells_with(2)).find_map(|wings @ [a, b]| {
        if position.digits(a) != position.digits(b) || a.peers().contains(b) {
            return None;
        }
        let [low, high] = position.digits(a).pair()?;
        [(low, high), (high, low)].into_iter().find_map(|(key, digit)| {
            Unit::all().find_map(|unit| {
                let [c, d] = position.places_in(key, unit).pair()?;
                let joins = |&[c, d]: &[Cell; 2]| a.peers().contains(c) && b.peers().contains(d);
                let bridge = [[c, d], [d, c]].into_iter().find(joins)?;
                let removed = position.among(a.peers() & b.peers(), DigitSet::of(digit));
                Step::removing(Reason::WWing { wings, bridge, unit, key, digit }, removed)
            })
        })
    })
}

fn pairs(cells: CellSet) -> impl Iterator<Item = [Cell; 2]> {
    cells.iter().flat_map(move |a| cells.iter().filter(move |&b| a < b).map(move |b| [a, b]))
}
