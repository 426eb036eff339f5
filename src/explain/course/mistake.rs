//! A near miss in words and pictures: what tempts, what is wrong with it, and what it would cost.

use super::Example;
use super::moves::drawn_digits;
use super::script::Script;
use crate::explain::{Highlights, describe, step};
use crate::i18n::Role::{Assumed, Home, Placed, Removed};
use crate::i18n::{Message, t, words};
use crate::sudoku::drill::{Flaw, NearMiss, stock};
use crate::sudoku::{Candidate, Candidates, DigitSet, Effect, Roles, Technique, UnitSet, grade};

pub(super) fn usual(technique: Technique) -> Option<Example> {
    let (position, miss) = stock::near_miss(technique)?;
    unfold(technique, &position, &miss)
}

pub(super) fn unfold(
    technique: Technique,
    position: &Candidates,
    miss: &NearMiss,
) -> Option<Example> {
    let digits = miss.pattern.as_ref().map(|pattern| drawn_digits(pattern, position));
    let mut script = Script::new(position, digits.unwrap_or(DigitSet::ALL));
    let Candidate { cell, digit } = miss.victim;
    let answer = grade(position.grid()).solution()?.get(cell)?;
    let words = match (&miss.flaw, miss.effect()) {
        (Flaw::NoDeadEnd, _) => t!(miss_assumed, digit = digit, cell = Placed.on(cell)),
        (Flaw::Needless(_), _) => t!(miss_peek, cell = Placed.on(cell)),
        (_, Effect::Place(_)) => t!(miss_places, digit = digit, cell = Placed.on(cell)),
        (_, effect) => {
            t!(miss_removes, technique = words::name(technique), effect = describe::effect(&effect))
        }
    };
    script.show(words, tempting(miss, position));
    if let Flaw::Spoiler(Candidate { cell, digit }) = miss.flaw {
        script.board.marks.set(cell, script.board.marks.get(cell).with(digit));
    }
    if technique.is_single() {
        script.board.marks.set(cell, script.board.marks.get(cell).with(digit));
    }
    let (words, picture) = flaw(miss, position);
    script.show(words, picture);
    // A cell that is looked up is at least right.
    Some(match technique {
        Technique::Reveal => script.finish(),
        _ => with_cost(script, Candidate::new(cell, answer)),
    })
}

/// Ends a near miss with the digit of the solution that it would have cost.
pub(super) fn with_cost(mut script: Script, Candidate { cell, digit }: Candidate) -> Example {
    script.board.entries.set(cell, Some(digit));
    script.board.marks.set(cell, DigitSet::EMPTY);
    let words = t!(miss_cost, cell = Home.on(cell), digit = digit);
    script.show(words, Highlights::of_cells(cell.into(), Home));
    Example { summary: 1, ..script.finish() }
}

/// The pattern and its move, as they would be drawn if they held.
fn tempting(miss: &NearMiss, position: &Candidates) -> Highlights {
    let roles = miss.pattern.as_ref().map_or(Roles::new(), |reason| reason.pattern().roles());
    let hoped = match miss.flaw {
        Flaw::Spoiler(spoiler) => position.without(spoiler),
        _ => position.clone(),
    };
    Highlights::of_roles(roles.effect(&miss.effect(), Placed, Removed), &hoped)
}

/// What is wrong, with that marked on the tempting picture.
pub(super) fn flaw(miss: &NearMiss, position: &Candidates) -> (Message, Highlights) {
    let Candidate { cell, digit } = miss.victim;
    let mut picture = tempting(miss, position);
    let mut point_at = |culprit: Candidate| {
        picture.candidates.retain(|&(other, _)| other != culprit);
        picture.candidates.push((culprit, Assumed));
        picture.areas.push((culprit.cell.into(), Assumed));
    };
    let words = match &miss.flaw {
        &Flaw::Spoiler(spoiler) => {
            point_at(spoiler);
            let (cell, digit) = (Assumed.on(spoiler.cell), spoiler.digit);
            match miss.overlooked_in() {
                Some(unit) => t!(miss_place, unit = unit, cell = cell, digit = digit),
                None => t!(miss_spoiler, cell = cell, digit = digit),
            }
        }
        &Flaw::Unseen(cells) => {
            Candidate::each(cells, digit.into()).for_each(point_at);
            let unseen = step::one_of(Assumed, cells);
            t!(miss_unseen, cell = Removed.on(cell), unseen = unseen, digit = digit)
        }
        Flaw::FourBoxes => {
            let boxes = picture.candidates.iter().map(|(corner, _)| corner.cell.units()[2]);
            let boxes: UnitSet = boxes.collect();
            picture.areas.extend(Highlights::of_units(boxes).areas);
            t!(miss_four_boxes, boxes = Home.on(boxes))
        }
        Flaw::NoDeadEnd => {
            point_at(miss.victim);
            t!(miss_no_dead_end)
        }
        Flaw::Needless(step) => {
            picture = Highlights::of_step(step, position);
            t!(miss_needless, technique = step::name(step), reason = step::explained(step))
        }
    };
    (words, picture)
}
