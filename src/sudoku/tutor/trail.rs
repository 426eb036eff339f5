//! Steps that were made in turn, and which of them a conclusion relies on.

use crate::sudoku::{CandidateSet, Candidates, Effect, Step};

/// Each step, with the candidates that it took off the board.
#[derive(Default)]
pub struct Trail(Vec<(Step, CandidateSet)>);

impl Trail {
    /// Makes a step on `position`.
    pub fn take(&mut self, step: Step, position: &mut Candidates) {
        let before = position.all();
        position.apply(&step.effect);
        self.0.push((step, before - position.all()));
    }

    /// The steps that it takes for the candidates of `gone` to be gone.
    pub fn leading_to(self, gone: CandidateSet) -> Vec<Step> {
        self.needed(gone).into_iter().map(|(step, _)| step).collect()
    }

    /// The same steps, each with only the removals that matter.
    pub fn trimmed_to(self, gone: CandidateSet) -> Vec<Step> {
        let trim = |(step, needed): (Step, CandidateSet)| match step.effect {
            Effect::Place(_) => step,
            Effect::Remove(_) => Step { effect: Effect::Remove(needed.to_vec()), ..step },
        };
        self.needed(gone).into_iter().map(trim).collect()
    }

    /// Works back from `gone`, keeping each step whose effect a later one relies on.
    fn needed(self, mut gone: CandidateSet) -> Vec<(Step, CandidateSet)> {
        let mut kept = Vec::new();
        for (step, taken) in self.0.into_iter().rev() {
            let needed = taken & gone;
            if !needed.is_empty() {
                gone = gone | step.reason.pattern().premises();
                kept.push((step, needed));
            }
        }
        kept.reverse();
        kept
    }
}
