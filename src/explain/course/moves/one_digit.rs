//! The patterns that follow one digit across the board.

use super::{seen_by_all, therefore};
use crate::explain::course::script::Script;
use crate::explain::describe;
use crate::explain::step::between;
use crate::i18n::Role::{Assumed, Cross, Helper, Home, Pattern, Removed};
use crate::i18n::{Message, t};
use crate::sudoku::pattern::{
    ColourRule, Colouring, EmptyRectangle, Finned, Fish, Locked, TwoLines,
};
use crate::sudoku::{Candidate, Cell, CellSet, Effect};

pub fn locked(script: &mut Script, pattern: Locked, effect: &Effect) -> Message {
    let Locked { digit, within, along, cells } = pattern;
    script.places(digit, within, CellSet::EMPTY);
    let words = t!(move_locked, count = cells.len(), digit = digit, along = Cross.on(along));
    script.add(words, |roles| roles.units(Cross, [along]));
    therefore(effect)
}

pub fn fish(script: &mut Script, fish: Fish, effect: &Effect) -> Message {
    let Fish { digit, base, cover, .. } = fish;
    for line in base.iter() {
        script.places(digit, line, CellSet::EMPTY);
    }
    script.add(t!(move_covered, count = cover.len(), cover = Cross.on(cover)), |roles| {
        roles.units(Cross, cover)
    });
    script.say(fish_count(fish));
    therefore(effect)
}

fn fish_count(Fish { digit, base, cover, .. }: Fish) -> Message {
    t!(move_fish, count = base.len(), digit = digit, base = Home.on(base), cover = Cross.on(cover))
}

pub fn finned(script: &mut Script, Finned { fish, fins }: Finned, effect: &Effect) -> Message {
    let Fish { digit, base, cover, cells } = fish;
    for line in base.iter() {
        script.places(digit, line, fins);
    }
    let words = t!(move_fin, fins = Helper.on(fins), cover = Cross.on(cover));
    script.add(words, |roles| roles.units(Cross, cover));
    script.suppose(t!(move_without_fin, digit = digit, fish = fish_count(fish)), |roles| {
        roles.digit(Removed, cover.cells() - cells, digit)
    });
    let square = fins.boxes();
    script.suppose(t!(move_in_fin, digit = digit, square = square), |roles| {
        roles.digit(Removed, square.cells(), digit).digit(Assumed, fins, digit)
    });
    t!(move_either, effect = describe::effect(effect))
}

pub fn two_lines(script: &mut Script, pattern: TwoLines, effect: &Effect) -> Message {
    let TwoLines { digit, strands, joint } = pattern;
    for strand in strands.iter() {
        script.places(digit, strand.line, strand.root.into());
    }
    let roots = Helper.on(CellSet::from(strands.map(|strand| strand.root)));
    let words = t!(move_roots, roots = roots, joint = Cross.on(joint), digit = digit);
    script.add(words, |roles| roles.units(Cross, [joint]));
    seen_by_all(digit, strands.map(|strand| strand.tip).into(), effect)
}

pub fn empty_rectangle(script: &mut Script, pattern: EmptyRectangle, effect: &Effect) -> Message {
    let EmptyRectangle { digit, square, cells, entry, exit, strand } = pattern;
    let gone = effect.candidates()[0].cell;
    script.places(digit, square, CellSet::EMPTY);
    let words = t!(move_cross, entry = Cross.on(entry), exit = Cross.on(exit));
    script.add(words, |roles| roles.units(Cross, [entry, exit]));
    script.places(digit, strand.line, strand.root.into());
    let words = t!(
        move_through_box,
        digit = digit,
        root = Assumed.on(strand.root),
        entry = Cross.on(entry),
        exit = Cross.on(exit),
        gone = Removed.on(gone),
    );
    script.suppose(words, |roles| {
        let lost = (cells & entry.cells()).with(gone);
        roles.digit(Assumed, strand.root.into(), digit).digit(Removed, lost, digit)
    });
    let (tip, unit) = (Assumed.on(strand.tip), between(strand.tip, gone));
    let words = t!(move_at_tip, digit = digit, tip = tip, gone = Removed.on(gone), unit = unit);
    script.suppose(words, |roles| {
        roles.digit(Assumed, strand.tip.into(), digit).digit(Removed, gone.into(), digit)
    });
    t!(move_either, effect = describe::effect(effect))
}

pub fn colouring(script: &mut Script, pattern: &Colouring, effect: &Effect) -> Message {
    let (Colouring { colours, links, rule }, digits) = (pattern, pattern.digits());
    let role = |cell| if colours[0].contains(cell) { Pattern } else { Helper };
    for &(from, to, unit) in links {
        let (first, second, lit) = (role(from).on(from), role(to).on(to), Home.on(unit));
        let words = match rule {
            ColourRule::Pair { .. } => {
                t!(move_alternates, first = first, second = second, unit = lit, digits = digits)
            }
            _ => t!(move_opposites, first = first, second = second, unit = lit, digit = digits),
        };
        let mut roles = script.roles.clone();
        for cell in [from, to] {
            roles = roles.digits(role(cell), cell.into(), digits);
        }
        let at = |cell: Cell| digits.first().map(|digit| Candidate { cell, digit }.into());
        roles.arrows.extend(at(from).zip(at(to)).map(|(from, to)| (from, to, true)));
        script.roles = roles;
        script.suppose(words, |roles| roles.units(Home, [unit]));
    }
    let (first, second) = (Pattern.on(colours[0]), Helper.on(colours[1]));
    script.say(match rule {
        ColourRule::Pair { .. } => {
            t!(move_pair_colours, digits = digits, first = first, second = second)
        }
        _ => t!(move_colours, digit = digits, first = first, second = second),
    });
    let effect = describe::effect(effect);
    match *rule {
        ColourRule::Trap { digit } => t!(move_trap, digit = digit, effect = effect),
        ColourRule::Wrap { unit, .. } => t!(move_wrap, unit = Cross.on(unit), effect = effect),
        ColourRule::Pair { .. } => t!(move_pair_trap, effect = effect),
    }
}
