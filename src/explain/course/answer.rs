//! What is said and drawn in an exercise: its task, help by degrees, and the reply to an answer.
//! Where a function takes `named`, that is the technique, unless the exercises are mixed.

use super::mistake::flaw;
use crate::explain::{Highlights, Sketch, describe, region, step};
use crate::i18n::Role::{Assumed, Helper, Home, Pattern, Removed};
use crate::i18n::{Message, t, words};
use crate::sudoku::drill::{Exercise, Judgement};
use crate::sudoku::pattern::Single;
use crate::sudoku::{Candidate, Candidates, CellSet, Reason, Roles, Step, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// What it comes to.
    pub words: Message,
    /// The longer reason that follows.
    pub reason: Option<Message>,
    pub highlights: Highlights,
    /// The step that it shows.
    pub step: Option<Step>,
}

impl Remark {
    pub fn plain(words: Message) -> Self {
        Self::new(words, Highlights::default())
    }

    fn new(words: Message, highlights: Highlights) -> Self {
        Self { words, reason: None, highlights, step: None }
    }

    fn of_roles(words: Message, roles: Roles, position: &Candidates) -> Self {
        Self::new(words, Highlights::of_roles(roles, position))
    }

    fn of_step(
        words: Message,
        step: &Step,
        position: &Candidates,
        named: Option<Technique>,
    ) -> Self {
        let reason = Some(with_name(step::opened(step), step, named));
        let highlights = Sketch::of(step, position).highlights;
        Self { words, reason, highlights, step: Some(step.clone()) }
    }

    /// Those who practise singles know no notation yet.
    fn suited_to(self, exercise: &Exercise) -> Self {
        if exercise.technique().is_single() {
            Self { words: self.words.in_words(), ..self }
        } else {
            self
        }
    }
}

/// Words about a step, after its name if that is news.
fn with_name(words: Message, step: &Step, named: Option<Technique>) -> Message {
    if named == Some(step.technique()) {
        words
    } else {
        t!(drill_reason, technique = step::name(step), reason = words)
    }
}

/// The primers lead to the singles' exercises before their lessons, so those give their rule.
pub fn task(exercise: &Exercise, named: Option<Technique>) -> Remark {
    Remark::plain(match (exercise.technique().is_single(), named) {
        (true, Some(technique)) => t!(drill_place, rule = words::rule(technique)),
        (true, None) => t!(mixed_place),
        (false, Some(_)) => t!(drill_remove),
        (false, None) => t!(mixed_remove),
    })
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

/// The second: the pattern and its rule, without what follows from them.
pub fn pattern(exercise: &Exercise, named: Option<Technique>) -> Remark {
    let Exercise { position, step, .. } = exercise;
    let mut roles = step.reason.pattern().roles();
    for mark in roles.marks.iter_mut().filter(|mark| mark.2 == Removed) {
        mark.2 = Helper;
    }
    let remark = |words, roles| Remark::of_roles(words, roles, position).suited_to(exercise);
    match step.reason {
        Reason::Single(Single::Naked { cell, .. }) => {
            remark(t!(drill_cell, cell = Home.on(cell)), roles.cells(Home, cell.into()))
        }
        Reason::Single(Single::Hidden { unit, digit, .. }) => {
            remark(t!(move_lacks, unit = Home.on(unit), digit = digit), roles)
        }
        _ => {
            let reason = with_name(words::rule(step.technique()), step, named);
            Remark { reason: Some(reason), ..remark(t!(drill_pattern), roles) }
        }
    }
}

/// The last: the whole step.
pub fn whole(exercise: &Exercise, named: Option<Technique>) -> Remark {
    let Exercise { position, step, .. } = exercise;
    Remark::of_step(t!(drill_shown, effect = describe::effect(&step.effect)), step, position, named)
        .suited_to(exercise)
}

pub fn reply(
    exercise: &Exercise,
    named: Option<Technique>,
    answer: Candidate,
    judgement: &Judgement,
) -> Remark {
    let (position, Candidate { cell, digit }) = (&exercise.position, answer);
    let (here, lit) = (Home.on(cell), Roles::new().cells(Home, cell.into()));
    let remark = |words, roles| Remark::of_roles(words, roles, position);
    let reply = match judgement {
        Judgement::Right(step) => Remark::of_step(
            t!(drill_right, effect = describe::effect(&step.effect)),
            step,
            position,
            named,
        ),
        Judgement::Otherwise(step) => {
            let words = match named {
                Some(technique) => t!(drill_otherwise, technique = words::name(technique)),
                None => t!(mixed_otherwise),
            };
            Remark::of_step(words, step, position, named)
        }
        Judgement::Filled => remark(t!(drill_filled, cell = here), lit),
        Judgement::Absent(None) => remark(t!(drill_gone, digit = digit, cell = here), lit),
        &Judgement::Absent(Some(peer)) => remark(
            t!(
                drill_absent,
                digit = digit,
                unit = step::between(cell, peer),
                peer = Helper.on(peer)
            ),
            lit.cells(Helper, peer.into()),
        ),
        Judgement::Contested => contested(position, named, answer),
        Judgement::Needed => remark(
            t!(drill_needed, digit = digit, cell = Pattern.on(cell)),
            Roles::new().digit(Pattern, cell.into(), digit),
        ),
        Judgement::Near(miss) => {
            let (flaw, picture) = flaw(miss, position);
            Remark { reason: Some(flaw), ..Remark::new(t!(drill_near), picture) }
        }
        Judgement::Fatal | Judgement::Unproven => {
            let words = match judgement {
                Judgement::Fatal => t!(drill_fatal, digit = digit, cell = Assumed.on(cell)),
                _ => t!(drill_unproven, digit = digit, cell = Assumed.on(cell)),
            };
            remark(words, Roles::new().digit(Assumed, cell.into(), digit))
        }
    };
    reply.suited_to(exercise)
}

/// Why a digit that fits is no single: its cell's other digits, its other places, or both.
fn contested(position: &Candidates, named: Option<Technique>, answer: Candidate) -> Remark {
    let Candidate { cell, digit } = answer;
    let others = position.digits(cell).without(digit);
    let rivals: CellSet = position.places(digit) & cell.peers();
    let lit = Roles::new().cells(Home, cell.into());
    let (words, roles) = match named {
        Some(Technique::NakedSingle) => (
            t!(drill_other_digits, digits = Helper.on(others)),
            lit.digits(Helper, cell.into(), others),
        ),
        Some(_) => {
            (t!(drill_other_places, digit = Helper.on(digit)), lit.digit(Helper, rivals, digit))
        }
        None => (
            t!(mixed_contested, digits = Helper.on(others), digit = Helper.on(digit)),
            lit.digits(Helper, cell.into(), others).digit(Helper, rivals, digit),
        ),
    };
    Remark::of_roles(words, roles, position)
}
