//! Solving step by step, as a person would: the easiest step first.

use serde::{Deserialize, Serialize};

use crate::sudoku::board::candidate_set::Met;
use crate::sudoku::technique::{GO_ON, STOP};
use crate::sudoku::{Candidates, Effect, Grid, Step, Technique};

/// Which techniques a walk may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reach {
    /// The nine that set verdicts and levels.
    Core,
    /// All of them, so the walk always ends at the solution.
    Advanced,
}

/// The easiest step from `position`, whose one solution is `solution`.
pub fn next_step(position: &Candidates, solution: &Grid, reach: Reach) -> Option<Step> {
    let techniques = match reach {
        Reach::Core => Technique::CORE,
        Reach::Advanced => &Technique::ALL,
    };
    easiest_of(techniques, position, solution)
}

pub fn easiest_of(
    techniques: &[Technique],
    position: &Candidates,
    solution: &Grid,
) -> Option<Step> {
    by_rank(techniques).find_map(|equals| {
        equals.iter().filter_map(|t| t.find(position, solution)).min_by_key(Step::hardness)
    })
}

/// Every step from `givens` until the grid is full or nothing within reach applies.
pub fn walk(givens: &Grid, solution: &Grid, reach: Reach) -> Vec<Step> {
    walk_on(&mut Candidates::new(givens), solution, reach)
}

pub fn walk_on(position: &mut Candidates, solution: &Grid, reach: Reach) -> Vec<Step> {
    let mut steps = Vec::new();
    while let Some(step) = next_step(position, solution, reach) {
        position.apply(&step.effect);
        steps.push(step);
    }
    steps
}

/// A choice of the steps that can be made now, easiest first. None repeats what an easier one does,
/// and the two last resorts are offered only where nothing else applies.
pub fn available(position: &Candidates, solution: &Grid) -> Vec<Step> {
    const MOST: usize = 40;
    /// So that the many chains of a position leave room for what comes after them.
    const MOST_OF_A_TECHNIQUE: usize = 6;

    let done = |step: &Step| match step.effect {
        Effect::Place(placed) => position.rivals(placed) | step.effect.set(),
        Effect::Remove(_) => step.effect.set(),
    };
    let (mut steps, mut met) = (Vec::new(), Met::default());
    for equals in by_rank(&Technique::ALL) {
        if equals[0] >= Technique::Contradiction && !steps.is_empty() || steps.len() >= MOST {
            break;
        }
        let mut found = Vec::new();
        for technique in equals {
            let room = found.len() + MOST_OF_A_TECHNIQUE;
            technique.each(position, solution, &mut |step| {
                found.extend(Some(step).filter(|step| !met.covers(&done(step))));
                if found.len() < room || technique.is_single() { GO_ON } else { STOP }
            });
        }
        found.sort_by_key(Step::hardness);
        steps.extend(found.into_iter().filter(|step| met.note(done(step))));
    }
    steps.truncate(MOST);
    steps
}

/// The runs of techniques that are as hard as each other.
fn by_rank(techniques: &[Technique]) -> impl Iterator<Item = &[Technique]> {
    techniques.chunk_by(|a, b| a.rank() == b.rank())
}
