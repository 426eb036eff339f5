//! The patterns that are about what some cells may hold.

use super::{seen_by_all, therefore};
use crate::explain::course::script::Script;
use crate::explain::describe;
use crate::explain::step::{self, between};
use crate::i18n::Role::{self, Assumed, Cross, Helper, Home, Pattern, Removed};
use crate::i18n::{Message, t};
use crate::sudoku::pattern::{
    Almost, AlsWing, Bug, Escape, Joint, Rectangle, Subset, SueDeCoq, WWing, Wing,
};
use crate::sudoku::{Candidate, Cell, CellSet, Digit, DigitSet, Effect, Step};

/// Marks cells, and says what they hold.
fn holds(script: &mut Script, role: Role, cells: CellSet) {
    let digits = script.candidates.digits_in(cells);
    let words = t!(move_holds, count = cells.len(), cells = role.on(cells), digits = digits);
    script.add(words, |roles| roles.digits(role, cells, digits));
}

/// Supposes that `cause` is true, which leaves `wing` with just `digit`.
fn forces(script: &mut Script, cause: Candidate, wing: Cell, digit: Digit) {
    let words = t!(
        move_forces,
        cell = Assumed.on(cause.cell),
        key = cause.digit,
        wing = Pattern.on(wing),
        unit = between(cause.cell, wing),
        digit = digit,
    );
    script.suppose(words, |roles| {
        let lost = Candidate::new(wing, cause.digit);
        let roles = roles.digit(Assumed, cause.cell.into(), cause.digit).arrow(cause, lost, false);
        roles.digit(Removed, wing.into(), cause.digit)
    });
}

pub fn subset(script: &mut Script, pattern: Subset, effect: &Effect) -> Message {
    let Subset { unit, cells, digits, hidden } = pattern;
    let count = cells.len();
    if hidden {
        for digit in digits {
            script.roles.areas.clear();
            script.places(digit, unit, CellSet::EMPTY);
        }
        script.say(t!(move_hidden, count = count, digits = digits, cells = Pattern.on(cells)));
    } else {
        holds(script, Pattern, cells);
        let words = t!(move_naked, count = count, unit = Home.on(unit), digits = digits);
        script.add(words, |roles| roles.units(Home, [unit]));
    }
    therefore(effect)
}

pub fn wing(script: &mut Script, pattern: Wing, effect: &Effect) -> Message {
    let Wing { pivot, pincers, keys, digit, xyz } = pattern;
    let digits = script.candidates.digits(pivot);
    let words = t!(move_pivot, cell = Helper.on(pivot), digits = digits);
    script.add(words, |roles| roles.digits(Helper, pivot.into(), digits));
    for pincer in pincers {
        let digits = script.candidates.digits(pincer);
        let words = t!(move_wing, cell = Pattern.on(pincer), digits = digits);
        script.add(words, |roles| roles.digits(Pattern, pincer.into(), digits));
    }
    for (pincer, key) in pincers.into_iter().zip(keys) {
        forces(script, Candidate::new(pivot, key), pincer, digit);
    }
    if xyz {
        let words = t!(move_pivot_itself, cell = Assumed.on(pivot), digit = digit);
        script.suppose(words, |roles| roles.digit(Assumed, pivot.into(), digit));
    }
    seen_by_all(digit, pincers.into_iter().chain(xyz.then_some(pivot)).collect(), effect)
}

pub fn w_wing(script: &mut Script, pattern: WWing, effect: &Effect) -> Message {
    let WWing { wings, bridge, unit, key, digit } = pattern;
    holds(script, Pattern, wings.into());
    script.places(key, unit, bridge.into());
    for (end, wing) in bridge.into_iter().zip(wings) {
        forces(script, Candidate::new(end, key), wing, digit);
    }
    seen_by_all(digit, wings.into(), effect)
}

pub fn rectangle(script: &mut Script, pattern: Rectangle, step: &Step) -> Message {
    let Rectangle { floor, roof, digits, .. } = pattern;
    let words = t!(move_corners, cells = Pattern.on(floor | roof), digits = digits);
    script.add(words, |roles| roles.digits(Pattern, floor | roof, digits));
    script.say(t!(move_deadly, digits = digits));
    script.roles = script.roles.clone().digits(Helper, roof, digits);
    let bare = t!(move_holds, count = floor.len(), cells = Pattern.on(floor), digits = digits);
    // This form's own words say that the roof takes another digit.
    if let Escape::Subset { .. } = pattern.escape {
        return step::explained_after(bare, step);
    }
    script.say(bare);
    step::explained_after(t!(move_roof, roof = step::one_of(Helper, roof), digits = digits), step)
}

pub fn bug(script: &mut Script, Bug { cell, digit }: Bug, effect: &Effect) -> Message {
    let digits = script.candidates.digits(cell);
    let words = t!(move_odd_cell, cell = Home.on(cell), digits = digits);
    script.suppose(words, |roles| roles.cells(Home, cell.into()));
    for unit in cell.units() {
        script.roles.areas.clear();
        script.places(digit, unit, unit.cells().without(cell));
    }
    t!(move_bug, digit = digit, cell = Pattern.on(cell), effect = describe::effect(effect))
}

pub fn sue_de_coq(script: &mut Script, pattern: SueDeCoq, effect: &Effect) -> Message {
    let SueDeCoq { line, square, heart, in_line, in_box, digits } = pattern;
    let (line_named, square_named) = (|| Cross.on(line), || Home.on(square));
    let words = t!(move_crossing, line = line_named(), square = square_named());
    script.add(words, |roles| roles.units(Home, [square]).units(Cross, [line]));
    holds(script, Pattern, heart);
    for (unit, set) in [(line_named(), in_line), (square_named(), in_box)] {
        let words = t!(move_side, unit = unit, cells = Helper.on(set.cells), digits = set.digits);
        script.add(words, |roles| roles.digits(Helper, set.cells, set.digits));
    }
    script.say(t!(move_each_once, digits = digits));
    t!(
        move_shared_out,
        line = line_named(),
        line_digits = digits - in_box.digits,
        square = square_named(),
        box_digits = digits - in_line.digits,
        effect = describe::effect(effect),
    )
}

pub fn als_wing(script: &mut Script, pattern: &AlsWing, step: &Step) -> Message {
    let [first, second] = pattern.ends;
    let whole = step.reason.pattern().roles();
    let mut introduce = |set: Almost| {
        let role = whole.of(set.cells).unwrap_or(Pattern);
        let words = t!(move_set, cells = role.on(set.cells), digits = set.digits);
        script.add(words, |roles| roles.digits(role, set.cells, set.digits));
    };
    introduce(first);
    introduce(second);
    let (words, keys) = match pattern.joint {
        Joint::TwoKeys { .. } => return step::explained_after(t!(move_two_keys), step),
        Joint::Key { key } => (t!(move_key, key = key), [key; 2]),
        Joint::Pivot { pivot, keys } => {
            introduce(pivot);
            (t!(move_middle, key_a = keys[0], key_b = keys[1]), keys)
        }
    };
    script.add(words, |_| whole);
    for (set, key) in pattern.ends.into_iter().zip(keys) {
        let rest: DigitSet = set.digits.without(key);
        let words = t!(move_set_loses, cells = set.cells, key = Removed.on(key), rest = rest);
        script.suppose(words, |roles| roles.digit(Removed, set.cells, key));
    }
    let ends = first.cells | second.cells;
    let seen = |digit| seen_by_all(digit, script.candidates.places(digit) & ends, &step.effect);
    let conclusions = step.effect.set().digits().iter().map(seen);
    conclusions
        .reduce(|first, second| t!(sentences, first = first, second = second))
        .expect("a step removes something")
}
