//! The primers' near misses, all in the puzzle of the help. They use no later lesson's words.

use crate::explain::Highlights;
use crate::explain::course::script::Script;
use crate::explain::course::{Example, mistake};
use crate::i18n::Role::{Assumed, Helper, Home, Pattern, Placed, Removed};
use crate::i18n::t;
use crate::sudoku::drill::NearMiss;
use crate::sudoku::{Candidate, Candidates, CellSet, DigitSet, Technique, Unit, grade};

/// A digit that its row and its column allow, but not its box.
pub fn clash(start: &Candidates) -> Option<Example> {
    let grid = start.grid();
    let holder = |digit, unit: Unit| unit.cells().iter().find(|&c| grid.get(c) == Some(digit));
    let (wrong, twin) = Candidate::each(start.open(), DigitSet::ALL).find_map(|candidate| {
        match candidate.cell.units().map(|unit| holder(candidate.digit, unit)) {
            [None, None, Some(twin)] => Some((candidate, twin)),
            _ => None,
        }
    })?;
    let (Candidate { cell, digit }, [row, column, square]) = (wrong, wrong.cell.units());
    let mut script = Script::new(start, DigitSet::EMPTY);
    script.board.entries.set(cell, Some(digit));
    let words =
        t!(clash_tempts, digit = digit, cell = cell, row = Home.on(row), column = Home.on(column));
    script.show(words, Highlights::of_units([row, column]));
    let words = t!(clash_found, square = Home.on(square), digit = digit, twin = Removed.on(twin));
    script.add(words, |roles| roles.units(Home, [square]).cells(Removed, [cell, twin].into()));
    Some(script.finish())
}

/// The first of `units` with `count` places for some digit: that unit, the right place, and the
/// rest.
fn with_places(
    start: &Candidates,
    mut units: impl Iterator<Item = Unit>,
    count: usize,
) -> Option<(Unit, Candidate, CellSet)> {
    let solution = grade(start.grid()).solution()?;
    units.find_map(|unit| {
        solution.only(unit.cells()).digits().find_map(|(cell, digit)| {
            let places = start.places_in(digit, unit);
            (places.len() == count).then(|| (unit, Candidate { cell, digit }, places.without(cell)))
        })
    })
}

pub fn two_open_cells(start: &Candidates) -> Option<Example> {
    let (_, right, other) = with_places(start, Unit::boxes(), 2)?;
    let (technique, wrong) = (Technique::HiddenSingle, Candidate::new(other.sole()?, right.digit));
    mistake::unfold(technique, start, &NearMiss::spoiled(technique, start, wrong, right)?)
}

/// A cell that seems to have one candidate, since the right one was never written.
pub fn forgotten_mark(start: &Candidates) -> Option<Example> {
    let cell = start.cells_with(2).first()?;
    let right = grade(start.grid()).solution()?.get(cell)?;
    let wrong = start.digits(cell).without(right).sole()?;
    let mut script = Script::new(start, DigitSet::ALL);
    script.board.toggle_mark(cell, right);
    let words = t!(forgotten_tempts, cell = Placed.on(cell), digit = wrong);
    script.suppose(words, |roles| roles.digit(Placed, cell.into(), wrong));
    script.board.toggle_mark(cell, right);
    script.suppose(t!(forgotten_found, cell = Assumed.on(cell), digit = right), |roles| {
        roles.units(Home, cell.units()).digit(Assumed, cell.into(), right)
    });
    Some(mistake::with_cost(script, Candidate::new(cell, right)))
}

/// Two of a digit's three places in a line, taken for a strong link.
pub fn third_place(start: &Candidates) -> Option<Example> {
    let (unit, right @ Candidate { cell, digit }, others) = with_places(start, Unit::lines(), 3)?;
    let [off, on] = others.pair()?;
    let mut script = Script::new(start, digit.into());
    let (first, second) = (Helper.on(off), Pattern.on(on));
    let words =
        t!(third_tempts, unit = Home.on(unit), digit = digit, first = first, second = second);
    script.add(words, |roles| {
        let [from, to] = [off, on].map(|cell| Candidate { cell, digit });
        let roles = roles.units(Home, [unit]).arrow(from, to, true);
        roles.digit(Helper, off.into(), digit).digit(Pattern, on.into(), digit)
    });
    let words = t!(miss_place, unit = Home.on(unit), digit = digit, cell = Assumed.on(cell));
    script.add(words, |roles| roles.digit(Assumed, cell.into(), digit));
    Some(mistake::with_cost(script, right))
}
