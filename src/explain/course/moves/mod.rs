//! A step as a learner would come to it, one observation at a time. Each family ends with the words
//! of its conclusion, which go with the picture of the whole step.

mod chains;
mod one_digit;
mod sets;
pub(super) mod singles;

use super::script::Script;
use super::{Example, Move};
use crate::explain::{Highlights, Sketch, describe, step};
use crate::i18n::{Message, Role, t};
use crate::sudoku::pattern::Single;
use crate::sudoku::{
    Candidate, Candidates, CellSet, Digit, DigitSet, Effect, Grid, Reason, Step, Technique,
};

pub(super) fn unfold(step: &Step, position: &Candidates) -> Example {
    let digits = drawn_digits(&step.reason, position);
    let mut script = Script::new(position, digits);
    script.say(opening(&step.reason, digits, position));
    let conclusion = lead_up(&mut script, step);
    let highlights = match step.reason {
        Reason::Single(_) => Sketch::of(step, position).highlights,
        _ => Highlights::of_step(step, position),
    };
    script.show(conclusion, highlights);
    let mut example = script.finish();
    example.moves.extend(reward(step, position));
    example
}

/// Writes the moves before the last, and returns the words of the last.
fn lead_up(script: &mut Script, step: &Step) -> Message {
    let effect = &step.effect;
    match step.reason {
        Reason::Single(single) => singles::single(script, single),
        Reason::Locked(pattern) => one_digit::locked(script, pattern, effect),
        Reason::Fish(pattern) => one_digit::fish(script, pattern, effect),
        Reason::Finned(pattern) => one_digit::finned(script, pattern, effect),
        Reason::TwoLines(pattern) => one_digit::two_lines(script, pattern, effect),
        Reason::EmptyRectangle(pattern) => one_digit::empty_rectangle(script, pattern, effect),
        Reason::Colouring(ref pattern) => one_digit::colouring(script, pattern, effect),
        Reason::Subset(pattern) => sets::subset(script, pattern, effect),
        Reason::Wing(pattern) => sets::wing(script, pattern, effect),
        Reason::WWing(pattern) => sets::w_wing(script, pattern, effect),
        Reason::Rectangle(pattern) => sets::rectangle(script, pattern, step),
        Reason::Bug(pattern) => sets::bug(script, pattern, effect),
        Reason::SueDeCoq(pattern) => sets::sue_de_coq(script, pattern, effect),
        Reason::AlsWing(ref pattern) => sets::als_wing(script, pattern, step),
        Reason::Chain(ref pattern) => chains::chain(script, pattern, step),
        Reason::Contradiction(ref pattern) => chains::contradiction(script, pattern, step),
        Reason::Reveal(_) => {
            let cell = effect.cells();
            let words = t!(move_reveal, cell = Role::Home.on(cell));
            script.add(words, |roles| roles.cells(Role::Home, cell));
            step::explained(step)
        }
    }
}

/// A pattern of one digit is seen best among that digit's candidates, and a single among none.
pub(super) fn drawn_digits(reason: &Reason, position: &Candidates) -> DigitSet {
    let marked = reason.pattern().roles().candidates(position).digits();
    match reason {
        Reason::Single(_) => DigitSet::EMPTY,
        Reason::Bug(_) | Reason::Contradiction(_) | Reason::Reveal(_) => DigitSet::ALL,
        _ if marked.len() == 1 => marked,
        _ => DigitSet::ALL,
    }
}

fn opening(reason: &Reason, digits: DigitSet, position: &Candidates) -> Message {
    let words = match digits.sole() {
        Some(digit) => t!(move_start_digit, digit = digit),
        None if digits.is_empty() => t!(move_start_bare),
        None => t!(move_start),
    };
    let has_removals = !(position.removed().digits() & digits).is_empty();
    let start = if has_removals { t!(move_start_later, start = words) } else { words };
    match reason {
        // These have no pattern to look for.
        Reason::Single(_) | Reason::Contradiction(_) | Reason::Reveal(_) => start,
        _ => t!(move_seek, start = start),
    }
}

/// The digit that can be written thanks to a removal, if there is one at once.
fn reward(step: &Step, position: &Candidates) -> Option<Move> {
    let mut after = position.clone();
    after.apply(&step.effect);
    let rests_on_it =
        |single: &Step| !(single.reason.pattern().premises() & step.effect.set()).is_empty();
    let single = [Technique::NakedSingle, Technique::HiddenSingle]
        .iter()
        .find_map(|technique| technique.find(&after, &Grid::EMPTY).filter(rests_on_it))?;
    let words = among_marks(&single);
    let highlights = Highlights::of_step(&single, &after);
    Some(Move { words: t!(move_reward, single = words), position: (&after).into(), highlights })
}

/// A step's reason, on a board that shows all the candidates.
fn among_marks(step: &Step) -> Message {
    match step.reason {
        Reason::Single(Single::Naked { cell, digit }) => {
            t!(move_last_candidate, cell = Role::Placed.on(cell), digit = digit)
        }
        _ => step::explained(step),
    }
}

fn therefore(effect: &Effect) -> Message {
    t!(move_end, effect = describe::effect(effect))
}

/// What follows for `digit` from its being in at least one of `holders`.
fn seen_by_all(digit: Digit, holders: CellSet, effect: &Effect) -> Message {
    let is_its = |gone: &&Candidate| gone.digit == digit;
    let gone = Effect::Remove(effect.candidates().iter().filter(is_its).copied().collect());
    t!(
        move_seen,
        count = holders.len(),
        digit = digit,
        cells = holders,
        effect = describe::effect(&gone)
    )
}
