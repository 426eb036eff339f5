//! What is said and drawn in an exercise: its task, help by degrees, and the reply to an answer.

use super::mistake::flaw;
use crate::explain::{Highlights, region, step};
use crate::i18n::Role::{Assumed, Helper, Home, Pattern, Removed};
use crate::i18n::{Message, t, words};
use crate::sudoku::drill::{Exercise, Judgement};
use crate::sudoku::pattern::Single;
use crate::sudoku::{Candidate, Candidates, CellSet, Reason, Roles, Step, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub words: Message,
    pub highlights: Highlights,
    /// The step whose reason follows the words.
    pub step: Option<Step>,
}

impl Remark {
    fn new(words: Message, highlights: Highlights) -> Self {
        Self { words, highlights, step: None }
    }

    fn of_roles(words: Message, roles: Roles, position: &Candidates) -> Self {
        Self::new(words, Highlights::of_roles(roles, position))
    }

    fn of_step(words: Message, step: &Step, position: &Candidates) -> Self {
        Self { words, highlights: Highlights::of_step(step, position), step: Some(step.clone()) }
    }
}

pub fn task(technique: Technique) -> Remark {
    let name = words::name(technique);
    let words = if technique.is_single() {
        t!(drill_place, technique = name)
    } else {
        t!(drill_remove, technique = name)
    };
    Remark::new(
        t!(drill_remember, said = words, rule = words::rule(technique)),
        Highlights::default(),
    )
}

/// The first degree of help: the digit, if the pattern has just one, or else where to look.
pub fn whereabouts(Exercise { position, step, .. }: &Exercise) -> Remark {
    let marked = step.reason.pattern().roles().candidates(position).digits();
    match marked.sole().filter(|_| !matches!(step.reason, Reason::Bug(_))) {
        Some(digit) => {
            let places = Highlights::of_cells(position.places(digit), Pattern);
            Remark::new(t!(drill_digit, digit = digit), places)
        }
        None => {
            let units = region(step);
            Remark::new(t!(hint_where, units = Home.on(units)), Highlights::of_units(units))
        }
    }
}

/// The second: the pattern, without what follows from it.
pub fn pattern(Exercise { position, step, .. }: &Exercise) -> Remark {
    let mut roles = step.reason.pattern().roles();
    let words = match step.reason {
        Reason::Single(Single::Naked { cell, .. }) => {
            roles = roles.cells(Home, cell.into());
            t!(drill_cell, cell = Home.on(cell))
        }
        Reason::Single(Single::Hidden { unit, digit, .. }) => {
            t!(move_lacks, unit = Home.on(unit), digit = digit)
        }
        _ => t!(drill_pattern),
    };
    for mark in roles.marks.iter_mut().filter(|mark| mark.2 == Removed) {
        mark.2 = Helper;
    }
    Remark::of_roles(words, roles, position)
}

/// The last: the whole step.
pub fn whole(Exercise { position, step, .. }: &Exercise) -> Remark {
    Remark::of_step(t!(drill_shown), step, position)
}

pub fn reply(exercise: &Exercise, answer: Candidate, judgement: &Judgement) -> Remark {
    let (position, Candidate { cell, digit }) = (&exercise.position, answer);
    let (technique, here) = (words::name(exercise.technique()), Home.on(cell));
    let lit = Roles::new().cells(Home, cell.into());
    let remark = |words, roles| Remark::of_roles(words, roles, position);
    match judgement {
        Judgement::Right(step) => Remark::of_step(t!(drill_right), step, position),
        Judgement::Otherwise(step) => {
            let words = t!(drill_otherwise, other = step::name(step), technique = technique);
            Remark::of_step(words, step, position)
        }
        Judgement::Filled => remark(t!(drill_filled, cell = here), lit),
        Judgement::Absent(None) => remark(t!(drill_gone, digit = digit, cell = here), lit),
        &Judgement::Absent(Some(peer)) => remark(
            t!(drill_absent, digit = digit, cell = here, peer = Helper.on(peer)),
            lit.cells(Helper, peer.into()),
        ),
        Judgement::Contested if exercise.technique() == Technique::NakedSingle => {
            let others = position.digits(cell).without(digit);
            let words = t!(drill_other_digits, cell = here, digits = Helper.on(others));
            remark(words, lit.digits(Helper, cell.into(), others))
        }
        Judgement::Contested => {
            let rival = |unit| position.places_in(digit, unit).without(cell);
            let rivals = cell.units().map(rival);
            let [row, column, square] = rivals.map(|cells| step::one_of(Helper, cells));
            let all: CellSet = rivals.into_iter().flatten().collect();
            remark(
                t!(drill_other_places, digit = digit, row = row, column = column, square = square),
                lit.digit(Helper, all, digit),
            )
        }
        Judgement::Needed => remark(
            t!(drill_needed, digit = digit, cell = Pattern.on(cell)),
            Roles::new().digit(Pattern, cell.into(), digit),
        ),
        Judgement::Near(miss) => {
            let (flaw, picture) = flaw(miss, position);
            Remark::new(t!(drill_near, flaw = flaw), picture)
        }
        Judgement::Fatal | Judgement::Unproven => {
            let (cell_named, rule) = (Assumed.on(cell), words::rule(exercise.technique()));
            let cause =
                t!(drill_no_pattern, digit = digit, cell = cell_named, technique = technique);
            let words = match judgement {
                Judgement::Fatal => t!(drill_fatal, cause = cause),
                _ => t!(drill_unproven, cause = cause),
            };
            remark(
                t!(drill_remember, said = words, rule = rule),
                Roles::new().digit(Assumed, cell.into(), digit),
            )
        }
    }
}
