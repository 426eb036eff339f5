//! Verdicts and effects in words.

use super::{Highlights, step};
use crate::i18n::{Arg, Message, Role, names, t, words};
use crate::sudoku::{
    Analysis, CandidateSet, CellSet, Clash, DigitSet, Effect, FEWEST_GIVENS, Level, Shift, Slip,
    Step, Suspect, Technique, Typos, Verdict,
};

/// A verdict with its level, where it has one.
pub fn headline(of: &Verdict) -> Message {
    let verdict = names::verdict(of);
    match of.level() {
        Some(level) => t!(verdict_with_level, verdict = verdict, level = words::level(level)),
        None => verdict,
    }
}

/// The same for someone who plays a sound puzzle, with its `hardest` technique once that is known.
pub fn in_play(level: Level, hardest: Option<Technique>) -> Message {
    let verdict = match hardest {
        Some(Technique::Contradiction | Technique::Reveal) => t!(verdict_trial),
        Some(technique) => t!(verdict_needs, technique = words::name(technique)),
        None => t!(verdict_solved),
    };
    t!(verdict_with_level, verdict = verdict, level = words::level(level))
}

/// What heads the steps. Where they go past the core, it names the technique that finishes them.
pub fn heading(analysis: &Analysis) -> Message {
    let hardest = analysis.hardest().map(|index| &analysis.steps[index]);
    let finishes =
        |step: &&Step| !step.technique().is_core() && step.technique() != Technique::Reveal;
    match (hardest.filter(finishes), analysis.verdict) {
        (Some(step), Verdict::Trial(_)) => t!(
            verdict_with_level,
            verdict = t!(verdict_trial_or, technique = step::name(step)),
            level = words::level(Level::Expert)
        ),
        _ => headline(&analysis.verdict),
    }
}

/// Why a puzzle is hard: the technique that it needs, and the steps at which it resists.
pub fn difficulty(analysis: &Analysis) -> Message {
    let places = analysis.bottlenecks();
    let Some(hardest) = analysis.hardest().filter(|_| !places.is_empty()) else {
        return t!(finding_singles);
    };
    let (count, steps) = (places.len(), Arg::list(places.into_iter().map(|index| index + 1)));
    match &analysis.steps[hardest] {
        step if step.technique() == Technique::Reveal => {
            t!(finding_beyond, count = count, steps = steps)
        }
        step => t!(finding_hard, count = count, technique = step::name(step), steps = steps),
    }
}

/// What is wrong with a puzzle, or why it has no steps: a paragraph each. None gives away a solution.
pub fn findings(analysis: &Analysis) -> Vec<Message> {
    let Analysis { verdict, givens, typos: Typos { suspects, shift }, .. } = analysis;
    if let Some(Shift { first, lacks_zero, .. }) = *shift {
        let cell = Role::Removed.on(first);
        let shifted = if lacks_zero {
            t!(finding_zero_lost, cell = cell)
        } else {
            t!(finding_zero_extra, cell = cell)
        };
        let others = (!suspects.is_empty()).then(|| likeliest(suspects));
        return [shifted.in_words()].into_iter().chain(others).collect();
    }
    match verdict {
        Verdict::Solved(..) if givens.is_full() => vec![t!(finding_full)],
        Verdict::Solved(..) | Verdict::Trial(_) => Vec::new(),
        Verdict::Many(..) if givens.filled().len() < FEWEST_GIVENS => {
            vec![t!(finding_few, givens = givens.filled().len(), fewest = FEWEST_GIVENS)]
        }
        Verdict::Many(..) if suspects.is_empty() => vec![t!(finding_many), t!(finding_no_suspect)],
        Verdict::Many(..) => vec![t!(finding_many), likeliest(suspects)],
        Verdict::None if suspects.is_empty() => vec![t!(finding_none), t!(finding_no_suspect)],
        Verdict::None => vec![t!(finding_none), likeliest(suspects)],
        Verdict::Conflict => givens.clashes().iter().map(clash).collect(),
    }
}

fn likeliest(suspects: &[Suspect]) -> Message {
    let named = suspects.iter().map(|&Suspect { cell, slip }| {
        let cell = Role::Removed.on(cell);
        // Whether a digit is wrong or missing shows in the cell itself.
        if slip == Slip::Shifted { t!(slip_shifted, cell = cell).into() } else { cell }
    });
    t!(finding_suspects, count = suspects.len(), cells = Arg::list(named))
}

/// The height of a technique's bar in the chart, in percent. It shows an order, and is no rating.
pub fn height(technique: Technique) -> u8 {
    match technique.rank() {
        core if core.is_core() => 12 * core.level().number(),
        Technique::Contradiction | Technique::Reveal => 100,
        Technique::Chain => 76,
        harder if harder > Technique::Chain => 88,
        _ => 62,
    }
}

/// Which step this is, and its technique.
pub fn place(Analysis { steps, .. }: &Analysis, index: usize) -> Message {
    t!(step_place, number = index + 1, total = steps.len(), technique = step::name(&steps[index]))
}

/// Where two solutions differ.
pub fn differences(cells: CellSet) -> Message {
    if cells.len() <= 12 {
        t!(finding_differ, cells = Role::Pattern.on(cells))
    } else {
        t!(finding_differ_widely, cells = t!(cell_count, count = cells.len()))
    }
}

/// What the marks on a board mean: those of `highlights`, or all of them.
pub fn legend(highlights: Option<&Highlights>) -> Message {
    let names = [
        (Role::Home, t!(legend_home)),
        (Role::Cross, t!(legend_cross)),
        (Role::Pattern, t!(legend_pattern)),
        (Role::Helper, t!(legend_helper)),
        (Role::Placed, t!(legend_placed)),
        (Role::Removed, t!(legend_removed)),
        (Role::Assumed, t!(legend_assumed)),
    ];
    let shown =
        names.into_iter().filter(|&(role, _)| highlights.is_none_or(|marks| marks.has(role)));
    let marks = t!(legend, marks = Arg::list(shown.map(|(role, name)| role.on(name))));
    if highlights.is_none_or(|marks| !marks.arrows.is_empty()) {
        t!(legend_arrows, marks = marks)
    } else {
        marks
    }
}

pub fn clash(clash: &Clash) -> Message {
    t!(finding_clash, digit = clash.digit, unit = clash.unit, cells = Role::Removed.on(clash.cells))
}

/// `R5C5 = 5`, or what is removed from where.
pub fn effect(effect: &Effect) -> Message {
    let removed = match effect {
        Effect::Place(placed) => return t!(bare, value = Role::Placed.on(*placed)),
        Effect::Remove(removed) => removed,
    };
    // Digits that leave the same cells are named together, or else cells that lose the same digits.
    let set: CandidateSet = removed.iter().copied().collect();
    let lost = |cell| removed.iter().filter(|c| c.cell == cell).map(|c| c.digit).collect();
    let by_digit = merged(set.digits().iter().map(|digit| (digit.into(), set.places(digit))));
    let by_cell = merged(set.cells().iter().map(|cell| (lost(cell), cell.into())));
    let mut groups = if by_cell.len() < by_digit.len() { by_cell } else { by_digit }.into_iter();
    let (digits, cells) = groups.next().expect("a step removes something");
    let first = t!(effect_remove, digits = digits, cells = Role::Removed.on(cells));
    groups.fold(first, |first, (digits, cells)| {
        t!(effect_both, first = first, digits = digits, cells = Role::Removed.on(cells))
    })
}

/// Joins the removals that have the same digits or the same cells.
fn merged(removals: impl Iterator<Item = (DigitSet, CellSet)>) -> Vec<(DigitSet, CellSet)> {
    let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
    for (digits, cells) in removals {
        match groups.iter_mut().find(|group| group.0 == digits || group.1 == cells) {
            Some(group) => *group = (group.0 | digits, group.1 | cells),
            None => groups.push((digits, cells)),
        }
    }
    groups
}
