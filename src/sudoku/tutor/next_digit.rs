//! The steps of a hint: as few as can be found that lead to a digit which can be written.

use super::shorten::{Goal, shorten};
use super::trail::Trail;
use super::walk::easiest_of;
use crate::sudoku::{Candidate, Candidates, Cell, Effect, Grid, Hardness, Step, Technique, Unit};

const WORK: usize = 3_000;

/// The steps from `position` to the next digit, which the last of them places. None is of a higher
/// level than the easiest-first walk needs for its first digit, and past the core none is harder
/// than that walk's hardest. A full grid has no steps.
pub fn next_digit(position: &Candidates, solution: &Grid) -> Vec<Step> {
    by_means_of(&Technique::ALL, position, solution)
}

/// The same by `practised` and the core techniques before it, if those lead to a digit.
pub fn next_digit_practising(
    practised: Technique,
    position: &Candidates,
    solution: &Grid,
) -> Vec<Step> {
    let easier = Technique::CORE.iter().copied().filter(|&core| core < practised);
    let steps = by_means_of(&Vec::from_iter(easier.chain([practised])), position, solution);
    if steps.is_empty() { next_digit(position, solution) } else { steps }
}

/// The same on a lesson's example, whose step comes first whether or not the digit needs it.
pub fn next_digit_after(taught: Technique, position: &Candidates, solution: &Grid) -> Vec<Step> {
    let mut steps = Vec::from_iter(taught.find(position, solution));
    if !steps.iter().any(Step::places) {
        let mut after = position.clone();
        steps.iter().for_each(|step| after.apply(&step.effect));
        steps.extend(next_digit_practising(taught, &after, solution));
    }
    steps
}

/// For a hint that need not lead to a digit.
pub fn easiest_step(position: &Candidates, solution: &Grid) -> Option<Step> {
    plainest_single(position).or_else(|| easiest_of(&Technique::ALL, position, solution))
}

/// `digits`, with all that singles alone can add. It calls no finder, so a screen can.
pub fn past_singles(digits: &Grid) -> Grid {
    let single = |now: &Candidates| {
        let naked = |cell: Cell| Some(Candidate::new(cell, now.digits(cell).sole()?));
        let hidden = |unit: Unit| {
            let digit = now.lone_digits(unit).first()?;
            Some(Candidate::new(now.places_in(digit, unit).first()?, digit))
        };
        Cell::all().find_map(naked).or_else(|| Unit::all().find_map(hidden))
    };
    let mut position = Candidates::new(digits);
    while let Some(single) = single(&position) {
        position.place(single);
    }
    *position.grid()
}

/// No steps, if `techniques` stall before a digit.
fn by_means_of(techniques: &[Technique], position: &Candidates, solution: &Grid) -> Vec<Step> {
    let mut ceiling = Hardness { rank: Technique::HiddenSingle, length: 0 };
    let walked = to_a_digit(position, |now| {
        let step = easiest_of(techniques, now, solution)?;
        let rank = step.technique().level().hardest();
        ceiling = ceiling.max(step.hardness()).max(Hardness { rank, length: 0 });
        Some(step)
    });
    let removals = walked.len().saturating_sub(1);
    let removes = |technique: &Technique| !technique.is_single() && *technique != Technique::Reveal;
    let goal =
        AnyDigit { techniques: techniques.iter().copied().filter(removes).collect(), ceiling };
    match shorten(position, solution, &goal, removals, WORK).map(Vec::into_iter) {
        Some(mut steps) => to_a_digit(position, |_| steps.next()),
        None => walked,
    }
}

/// Makes the steps that `next` gives until a digit can be written, and keeps those that it needs.
pub(super) fn to_a_digit(
    start: &Candidates,
    mut next: impl FnMut(&Candidates) -> Option<Step>,
) -> Vec<Step> {
    let (mut position, mut trail) = (start.clone(), Trail::default());
    while let Some(step) = plainest_single(&position).or_else(|| next(&position)) {
        if let Effect::Place(_) = step.effect {
            let mut steps = trail.leading_to(step.reason.pattern().premises());
            steps.push(step);
            return steps;
        }
        trail.take(step, &mut position);
    }
    Vec::new()
}

/// People see a digit's last place in a box first, then in a line, and a cell's last digit last.
fn plainest_single(position: &Candidates) -> Option<Step> {
    [Technique::HiddenSingle, Technique::NakedSingle]
        .iter()
        .find_map(|t| t.find(position, &Grid::EMPTY))
}

struct AnyDigit {
    techniques: Vec<Technique>,
    ceiling: Hardness,
}

impl Goal for AnyDigit {
    fn techniques(&self) -> &[Technique] {
        &self.techniques
    }

    fn ceiling(&self) -> Hardness {
        self.ceiling
    }

    fn is_reached(&self, position: &Candidates) -> bool {
        plainest_single(position).is_some()
    }
}
