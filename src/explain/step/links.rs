//! A chain or a contradiction, link by link.

use super::{name, summary};
use crate::explain::{Highlights, describe};
use crate::i18n::{Arg, Message, t};
use crate::sudoku::Role::{self, Assumed, Helper, Home, Pattern};
use crate::sudoku::pattern::{Bond, Contradiction, DeadEnd, Node};
use crate::sudoku::{Candidates, CellSet, Effect, Reason, Step};

/// Each link in words, with its picture on the position before the step. Other steps have none.
pub fn links(step: &Step, position: &Candidates) -> Vec<(Message, Highlights)> {
    let pictures = step.reason.pattern().stages().into_iter();
    details(step)
        .into_iter()
        .zip(pictures.map(|roles| Highlights::of_roles(roles, position)))
        .collect()
}

/// The words alone.
pub fn details(step: &Step) -> Vec<Message> {
    match &step.reason {
        Reason::Chain(chain) => chain.links().map(link).collect(),
        Reason::Contradiction(contradiction) => supposition(contradiction),
        _ => Vec::new(),
    }
}

/// `R1C2`, or `R1C2 or R1C3`, with each cell marked by itself so that a line can break between
/// them.
pub fn one_of(role: Role, cells: CellSet) -> Arg {
    let either = |first, second| t!(either, first = first, second = second).into();
    cells.iter().map(|cell| role.on(cell)).reduce(either).expect("a node has a cell")
}

/// A strong link leads from a false node to a true one, and a weak link the other way.
fn link((from, to, bond): (Node, Node, Option<Bond>)) -> Message {
    let (off, on) = if bond.is_some() { (from, to) } else { (to, from) };
    let (denied, held) = (one_of(Helper, off.cells), one_of(Pattern, on.cells));
    match bond {
        Some(Bond::Cell) => t!(strong_in_cell, cell = held, off = off.digit, on = on.digit),
        Some(Bond::Unit(unit)) => {
            t!(strong_in_unit, digit = on.digit, denied = denied, held = held, unit = Home.on(unit))
        }
        Some(Bond::Set(set)) => t!(
            strong_in_set,
            cells = Home.on(set.cells),
            digits = set.digits,
            off = off.digit,
            denied = denied,
            on = on.digit,
            held = held,
        ),
        None if on.digit != off.digit => {
            t!(weak_in_cell, cell = held, on = on.digit, off = off.digit)
        }
        None => {
            let unit = Arg::list((on.cells | off.cells).shared_units().first());
            t!(weak_in_unit, digit = on.digit, held = held, denied = denied, unit = Home.on(unit))
        }
    }
}

fn supposition(Contradiction { assumed, steps, end }: &Contradiction) -> Vec<Message> {
    let mut lines = vec![t!(suppose, digit = assumed.digit, cell = Assumed.on(assumed.cell))];
    lines.extend(steps.iter().map(supposed));
    lines.push(match *end {
        DeadEnd::NoDigit { cell } => t!(end_no_digit, cell = Home.on(cell)),
        DeadEnd::NoPlace { unit, digit } => t!(end_no_place, unit = Home.on(unit), digit = digit),
    });
    lines
}

/// A step that holds only under an assumption. Nothing is really placed or removed, so its effect
/// is marked as part of the pattern, and its own reason is left unmarked.
fn supposed(step: &Step) -> Message {
    let role = if matches!(step.effect, Effect::Place(_)) { Pattern } else { Helper };
    let effect = role.on(describe::effect(&step.effect).unmarked());
    let reason = summary(step).unmarked();
    match step.places() {
        true => t!(supposed_single, effect = effect, reason = reason),
        false => t!(supposed_step, effect = effect, technique = name(step), reason = reason),
    }
}
