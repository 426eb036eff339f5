//! Assume a candidate, follow the core techniques to a dead end, and keep the steps that led there.

use crate::sudoku::{
    Candidate, Candidates, CellSet, DeadEnd, DigitSet, Effect, Grid, Reach, Reason, Step, next_step,
};

/// The contradiction with the fewest steps.
pub fn shortest(position: &Candidates, solution: &Grid) -> Option<Step> {
    let (assumed, (steps, end)) = position
        .among(CellSet::ALL, DigitSet::ALL)
        .into_iter()
        .filter(|candidate| solution.get(candidate.cell) != Some(candidate.digit))
        .filter_map(|assumed| Some((assumed, refute(position, assumed, solution)?)))
        .min_by_key(|(_, (steps, _))| steps.len())?;
    Step::removing(Reason::Contradiction { assumed, steps, end }, vec![assumed])
}

fn refute(start: &Candidates, assumed: Candidate, solution: &Grid) -> Option<(Vec<Step>, DeadEnd)> {
    let mut position = start.clone();
    position.place(assumed);
    // Each step, with the candidates that it took off the board.
    let mut trail = Vec::new();
    loop {
        if let Some(end) = position.dead_end() {
            return Some((leading_to(end, trail), end));
        }
        let step = next_step(&position, solution, Reach::Core)?;
        let taken = match &step.effect {
            Effect::Place(placed) => [position.rivals(*placed), vec![*placed]].concat(),
            Effect::Remove(removed) => removed.clone(),
        };
        position.apply(&step.effect);
        trail.push((step, taken));
    }
}

/// Works back from the dead end, keeping each step whose effect a later one relies on.
fn leading_to(end: DeadEnd, trail: Vec<(Step, Vec<Candidate>)>) -> Vec<Step> {
    let mut needed = [false; Candidate::COUNT];
    let need = |needed: &mut [bool], (cells, digits)| {
        Candidate::each(cells, digits).for_each(|candidate| needed[candidate.index()] = true);
    };
    need(
        &mut needed,
        match end {
            DeadEnd::NoDigit { cell } => (CellSet::of(cell), DigitSet::ALL),
            DeadEnd::NoPlace { unit, digit } => (unit.cells(), DigitSet::of(digit)),
        },
    );
    let mut kept = Vec::new();
    for (mut step, mut taken) in trail.into_iter().rev() {
        taken.retain(|candidate| needed[candidate.index()]);
        if !taken.is_empty() {
            need(&mut needed, absences(&step.reason));
            if let Effect::Remove(removed) = &mut step.effect {
                *removed = taken;
            }
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}

/// The candidates that must be gone for a pattern to hold, as cells times digits.
fn absences(reason: &Reason) -> (CellSet, DigitSet) {
    match *reason {
        Reason::NakedSingle { cell, digit } => (CellSet::of(cell), DigitSet::ALL.without(digit)),
        Reason::HiddenSingle { unit, digit, cell } => {
            (unit.cells().without(cell), DigitSet::of(digit))
        }
        Reason::Locked { digit, within, cells, .. } => {
            (within.cells() - cells, DigitSet::of(digit))
        }
        Reason::NakedSubset { cells, digits, .. } => (cells, DigitSet::ALL - digits),
        Reason::HiddenSubset { unit, cells, digits } => (unit.cells() - cells, digits),
        Reason::Fish { digit, base, cells, .. } => (base.cells() - cells, DigitSet::of(digit)),
        // Only the core techniques are followed; relying on everything is safe for any other.
        _ => (CellSet::ALL, DigitSet::ALL),
    }
}
