//! Chains and contradictions, which follow a supposition across the board.

use super::among_marks;
use crate::explain::course::script::Script;
use crate::explain::{Highlights, describe, step};
use crate::i18n::Role::{Assumed, Helper, Pattern, Removed};
use crate::i18n::{Arg, Message, t};
use crate::sudoku::pattern::{Chain, Contradiction, Pattern as _};
use crate::sudoku::{Candidate, Roles, Step};

pub fn chain(script: &mut Script, chain: &Chain, step: &Step) -> Message {
    for (words, highlights) in step::links(step, script.candidates) {
        script.show(words, highlights);
    }
    let effect = describe::effect(&step.effect);
    if chain.closed {
        return t!(move_loop, effect = effect);
    }
    let (first, last) = (chain.nodes[0], chain.nodes[chain.nodes.len() - 1]);
    let words = t!(
        move_chain,
        first_digit = first.digit,
        first = step::one_of(Helper, first.cells),
        last_digit = last.digit,
        last = step::one_of(Pattern, last.cells),
    );
    script.add(words, |_| chain.roles());
    let victim @ Candidate { cell, digit } = step.effect.candidates()[0];
    for end in [first, last] {
        let (held, gone) = (step::one_of(Assumed, end.cells), Removed.on(cell));
        let words = if end.digit == digit {
            let unit = Arg::list(end.cells.with(cell).shared_units().first());
            t!(move_end_sees, digit = digit, end = held, gone = gone, unit = unit)
        } else {
            t!(move_end_fills, own = end.digit, cell = held, digit = Removed.on(digit))
        };
        script.suppose(words, |mut roles| {
            roles.arrows = vec![(end, victim.into(), false)];
            roles.digit(Assumed, end.cells, end.digit).digit(Removed, cell.into(), digit)
        });
    }
    t!(move_either, effect = effect)
}

/// The supposed digits are written on the board as they follow, and rubbed out at the end.
pub fn contradiction(script: &mut Script, pattern: &Contradiction, step: &Step) -> Message {
    let (real, mut supposed) = (script.board, script.candidates.clone());
    let mut links = step::links(step, script.candidates).into_iter();
    if let Some((words, highlights)) = links.next() {
        script.show(words, highlights);
    }
    script.board.set_entry(pattern.assumed.cell, Some(pattern.assumed.digit));
    supposed.place(pattern.assumed);
    for step in &pattern.steps {
        script.show(among_marks(step), Highlights::of_step(step, &supposed));
        script.board.apply(&step.effect);
        supposed.apply(&step.effect);
    }
    let dead_end = Roles { areas: pattern.roles().areas, ..Roles::new() };
    if let Some((words, _)) = links.next_back() {
        script.suppose(words, |_| dead_end);
    }
    script.board = real;
    t!(move_refuted, effect = describe::effect(&step.effect).unmarked())
}
