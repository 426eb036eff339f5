//! A printed hint: where a puzzle first gets hard, and then by which technique it goes on.

use serde::{Deserialize, Serialize};

use super::nudge::{followed, region};
use crate::i18n::{Locale, Message, t, words};
use crate::sudoku::pattern::Single;
use crate::sudoku::{DigitSet, Hurdle, Puzzle, Reason, Step, Technique, UnitSet};

/// More would not fit a line, or narrow the search.
const MOST_UNITS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tip {
    /// The digit to follow and where to look. A reader may stop here.
    pub place: String,
    pub technique: String,
}

impl Tip {
    pub fn of(puzzle: &Puzzle, locale: Locale) -> Self {
        let (place, technique) = match Hurdle::of(puzzle) {
            Some(Hurdle::None(start)) => {
                (t!(tip_start, unit = start_unit(&start)), Some(single(&start)))
            }
            Some(Hurdle::First(steps)) => (place(&steps[0]), Some(techniques(&steps))),
            None if puzzle.givens.is_full() => (t!(flaw_full), None),
            None => (t!(paper_flawed), None),
        };
        let technique = technique.map(|words| locale.isolated(&words)).unwrap_or_default();
        Self { place: locale.isolated(&place), technique }
    }
}

fn start_unit(step: &Step) -> UnitSet {
    match step.reason {
        Reason::Single(Single::Hidden { unit, .. }) => unit.into(),
        _ => step.effect.cells().boxes(),
    }
}

/// In words that a beginner has.
fn single(step: &Step) -> Message {
    if step.technique() == Technique::HiddenSingle {
        t!(tip_last_place)
    } else {
        t!(tip_last_digit)
    }
}

/// Where to look: the pattern's units, or of a pattern that lies all over the grid, its first box.
fn units(step: &Step, digits: DigitSet) -> UnitSet {
    let (units, marks) = (region(step), step.reason.pattern().roles().marks);
    let first = marks.iter().find(|mark| !(mark.1 & digits).is_empty()).map(|mark| mark.0.boxes());
    match (units.len(), first) {
        (1..=MOST_UNITS, _) => units,
        (_, first) => first.unwrap_or(step.effect.cells().boxes()).iter().take(1).collect(),
    }
}

fn place(step: &Step) -> Message {
    let digits = followed(step);
    match (digits.len(), units(step, digits)) {
        (0, units) => t!(hint_where, units = units),
        (count, units) => t!(hint_follow, count = count, digits = digits, units = units),
    }
}

/// The first step's, and the hardest after it if that is harder.
fn techniques(steps: &[Step]) -> Message {
    let first = steps[0].technique();
    match steps.iter().map(Step::technique).max().filter(|&hardest| hardest > first) {
        _ if first == Technique::Reveal => t!(tip_guess),
        _ if first == Technique::Contradiction => t!(tip_trial),
        Some(later) if later >= Technique::Contradiction => {
            t!(tip_then_trial, first = words::name(first))
        }
        Some(later) => t!(tip_two, first = words::name(first), second = words::name(later)),
        None => t!(tip_technique, technique = words::name(first)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::testing::puzzles;
    use crate::sudoku::{Candidates, GO_ON, Level, STOP, Unit, past_singles};

    /// The units and the digits that an English clause names.
    fn named(clause: &str) -> (UnitSet, DigitSet) {
        let name = |unit: Unit| Locale::ENGLISH.text(&t!(bare, value = unit));
        let before = clause.split(" in ").next().unwrap();
        let is_followed =
            |digit: &crate::sudoku::Digit| before.contains(&digit.value().to_string());
        let digits =
            DigitSet::ALL.iter().filter(is_followed).filter(|_| before.starts_with("Follow"));
        (Unit::all().filter(|&unit| clause.contains(&name(unit))).collect(), digits.collect())
    }

    #[test]
    fn a_solver_who_is_stuck_finds_that_technique_with_those_digits_in_those_units() {
        for level in [Level::Medium, Level::Hard, Level::Expert] {
            for puzzle in puzzles(22, level, 60) {
                let Tip { place, technique: said } = Tip::of(&puzzle, Locale::ENGLISH);
                let (stuck, (units, digits)) =
                    (Candidates::new(&past_singles(&puzzle.givens)), named(&place));
                let is_named = |technique: &Technique| {
                    let name = Locale::ENGLISH.text(&words::name(*technique));
                    [".", ", then"].iter().any(|end| said.contains(&format!(": {name}{end}")))
                };
                let technique =
                    Technique::ALL.into_iter().find(is_named).unwrap_or(Technique::Contradiction);
                let mut is_found = false;
                technique.each(&stuck, &puzzle.solution, &mut |step| {
                    let cells = step.reason.pattern().roles().candidates(&stuck).cells();
                    is_found = followed(&step) == digits
                        && units.iter().all(|unit| !(unit.cells() & cells).is_empty());
                    if is_found { STOP } else { GO_ON }
                });
                assert!(is_found && !units.is_empty(), "{}: {place} {said}", puzzle.givens);
                assert!(!place.contains('=') && !place.contains('R'), "no cell is named: {place}");
            }
        }
    }

    #[test]
    fn an_easy_puzzle_gets_a_unit_in_which_a_digit_can_be_written_and_not_the_digit() {
        for puzzle in puzzles(22, Level::Easy, 60) {
            let Tip { place, technique } = Tip::of(&puzzle, Locale::ENGLISH);
            let (start, (units, digits)) = (Candidates::new(&puzzle.givens), named(&place));
            let unit = units.sole().unwrap();
            let can_start = if technique == Locale::ENGLISH.text(&t!(tip_last_place)) {
                !start.lone_digits(unit).is_empty()
            } else {
                !(start.cells_with(1) & unit.cells()).is_empty()
            };
            assert!(
                can_start && digits.is_empty() && !technique.contains(char::is_numeric),
                "{place}"
            );
        }
    }
}
