//! The short explanation: the path to the solution with the fewest steps past the core.

use super::shorten::{Goal, shorten};
use super::walk::walk_on;
use crate::sudoku::technique::GO_ON;
use crate::sudoku::{CandidateSet, Candidates, Grid, Hardness, Reach, Step, Technique};

const WORK: usize = 30_000;

/// A short path may always use this, however easy the walk is.
const SHORT_CHAIN: Hardness = Hardness { rank: Technique::Chain, length: 6 };

/// Every step from `start` to `solution`. None is harder than both the easiest-first walk's
/// hardest and a chain of six nodes, and there are no more contradictions or reveals than it has.
pub fn short_path(start: &Candidates, solution: &Grid) -> Vec<Step> {
    let walked = walk_on(&mut start.clone(), solution, Reach::Advanced);
    let goal = Solution {
        ceiling: walked.iter().map(Step::hardness).fold(SHORT_CHAIN, Hardness::max),
        refuted: of(&walked, Technique::Contradiction)
            .flat_map(|s| s.effect.candidates())
            .copied()
            .collect(),
    };
    let mut position = start.clone();
    let mut path = walk_on(&mut position, solution, Reach::Core);
    let known = walked.iter().filter(|step| !step.technique().is_core()).count();
    let reveals = |steps: &[Step]| of(steps, Technique::Reveal).count();
    let found = shorten(&position, solution, &goal, known, WORK);
    let Some(steps) = found.filter(|steps| reveals(steps) <= reveals(&walked)) else {
        return walked;
    };
    for step in steps {
        position.apply(&step.effect);
        path.push(step);
        path.extend(walk_on(&mut position, solution, Reach::Core));
    }
    path
}

fn of(steps: &[Step], technique: Technique) -> impl Iterator<Item = &Step> {
    steps.iter().filter(move |step| step.technique() == technique)
}

struct Solution {
    ceiling: Hardness,
    /// What the walk removes by contradiction.
    refuted: CandidateSet,
}

impl Goal for Solution {
    fn techniques(&self) -> &[Technique] {
        &Technique::ALL[Technique::CORE.len()..]
    }

    fn ceiling(&self) -> Hardness {
        self.ceiling
    }

    /// The core stalls in the same position whatever the order of its steps, so all those of a
    /// technique are made at once.
    fn settle(&self, position: &mut Candidates) {
        let mut effects = Vec::new();
        loop {
            for technique in Technique::CORE {
                technique.each(position, &Grid::EMPTY, &mut |step| {
                    effects.push(step.effect);
                    GO_ON
                });
                if !effects.is_empty() {
                    break;
                }
            }
            if effects.is_empty() {
                return;
            }
            for effect in effects.drain(..) {
                position.apply(&effect);
            }
        }
    }

    /// Enough contradictions must be left over to make those of the walk that are still to make.
    fn admits(&self, position: &Candidates, contradictions: usize) -> bool {
        contradictions <= (self.refuted - position.all()).len()
    }

    fn is_reached(&self, position: &Candidates) -> bool {
        position.open().is_empty()
    }
}
