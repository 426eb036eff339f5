//! Singles, found from the digits on the board and with no pencil marks.

use crate::explain::course::script::Script;
use crate::explain::{Highlights, hatchings};
use crate::i18n::Role::{Cross, Helper, Home, Placed, Removed};
use crate::i18n::{Message, t};
use crate::sudoku::pattern::Single;
use crate::sudoku::{Candidate, Cell, CellSet, DigitSet, UnitSet};

pub fn single(script: &mut Script, single: Single) -> Message {
    match single {
        Single::Naked { cell, digit } => {
            rule_out(script, cell);
            script.board.marks.set(cell, DigitSet::EMPTY);
            t!(move_naked_end, digit = digit, cell = Placed.on(cell))
        }
        Single::Hidden { unit, digit, cell } => {
            let mut picture = Highlights::of_units([unit]);
            script.show(t!(move_lacks, unit = Home.on(unit), digit = digit), picture.clone());
            for (copy, cells) in hatchings(unit, Candidate { cell, digit }, script.candidates) {
                let shared = |cell| CellSet::from([copy, cell]).shared_units().first();
                let units: UnitSet = cells.iter().filter_map(shared).collect();
                let copy_named = Helper.on(copy);
                let words = t!(
                    move_rules_out,
                    digit = digit,
                    copy = copy_named,
                    cells = cells,
                    units = units
                );
                picture.hatch(copy, cells);
                script.show(words, picture.clone());
            }
            t!(why_hidden_single, unit = Home.on(unit), digit = digit, cell = Placed.on(cell))
        }
    }
}

/// Writes all nine digits in a cell, and strikes out what each of its units holds.
pub fn rule_out(script: &mut Script, cell: Cell) {
    let mut left = DigitSet::ALL;
    let lit = Highlights::of_cells(cell.into(), Home);
    script.board.marks.set(cell, left);
    script.show(t!(move_cell, cell = Home.on(cell)), lit.clone());
    for unit in cell.units() {
        let mut picture = lit.clone();
        picture.areas.push((unit.cells(), Cross));
        let mut struck = DigitSet::EMPTY;
        for (peer, digit) in script.board.digits().only(unit.cells()).digits() {
            if left.contains(digit) {
                struck = struck.with(digit);
                picture.areas.push((peer.into(), Helper));
                picture.candidates.push((Candidate { cell, digit }, Removed));
            }
        }
        let words = match struck {
            DigitSet::EMPTY => t!(move_strikes_nothing, unit = Cross.on(unit)),
            _ => t!(move_strikes, unit = Cross.on(unit), digits = Removed.on(struck)),
        };
        script.show(words, picture);
        left = left - struck;
        script.board.marks.set(cell, left);
    }
}
