//! Assume a candidate, follow the core techniques to a dead end, and keep the steps that led there.

use serde::{Deserialize, Serialize};

use super::pattern::Pattern;
use super::{Flow, GO_ON, Search, Technique};
use crate::sudoku::tutor::trail::Trail;
use crate::sudoku::{
    Candidate, CandidateSet, Candidates, Cell, CellSet, Digit, DigitSet, Grid, Reach, Role, Roles,
    Step, Unit, UnitSet, next_step,
};

/// Once `assumed` is placed, `steps` lead to a dead end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contradiction {
    pub assumed: Candidate,
    pub steps: Vec<Step>,
    pub end: DeadEnd,
}

/// Why a position has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeadEnd {
    NoDigit { cell: Cell },
    NoPlace { unit: Unit, digit: Digit },
}

pub fn find(search: &mut Search) -> Flow {
    let mut wrong = search.position.all().to_vec();
    wrong.retain(|candidate| search.solution.get(candidate.cell) != Some(candidate.digit));
    let mut found: Vec<_> = wrong.into_iter().filter_map(|c| refute(search.position, c)).collect();
    found.sort_by_key(Contradiction::length);
    for contradiction in found {
        let removed = CandidateSet::from_iter([contradiction.assumed]);
        search.remove(contradiction, removed)?;
    }
    GO_ON
}

fn refute(start: &Candidates, assumed: Candidate) -> Option<Contradiction> {
    let mut position = start.clone();
    position.place(assumed);
    let mut trail = Trail::default();
    loop {
        if let Some(end) = position.dead_end() {
            return Some(Contradiction { assumed, steps: trail.trimmed_to(end.premises()), end });
        }
        trail.take(next_step(&position, &Grid::EMPTY, Reach::Core)?, &mut position);
    }
}

impl DeadEnd {
    fn cells(self) -> CellSet {
        match self {
            Self::NoDigit { cell } => cell.into(),
            Self::NoPlace { unit, .. } => unit.cells(),
        }
    }

    fn premises(self) -> CandidateSet {
        match self {
            Self::NoDigit { .. } => CandidateSet::of(self.cells(), DigitSet::ALL),
            Self::NoPlace { digit, .. } => CandidateSet::of(self.cells(), DigitSet::of(digit)),
        }
    }
}

impl Contradiction {
    /// The assumption and its first `count` steps. Nothing is really placed or removed, so their
    /// effects are marked as parts of the pattern.
    fn up_to(&self, count: usize) -> Roles {
        let start = Roles::new().digit(Role::Assumed, self.assumed.cell.into(), self.assumed.digit);
        let supposed =
            |roles: Roles, step: &Step| roles.effect(&step.effect, Role::Pattern, Role::Helper);
        self.steps[..count].iter().fold(start, supposed)
    }
}

impl Pattern for Contradiction {
    fn technique(&self) -> Technique {
        Technique::Contradiction
    }

    fn roles(&self) -> Roles {
        Roles { areas: vec![(self.end.cells(), Role::Home)], ..self.up_to(self.steps.len()) }
    }

    fn premises(&self) -> CandidateSet {
        self.steps
            .iter()
            .fold(self.end.premises(), |all, step| all | step.reason.pattern().premises())
    }

    fn region(&self) -> UnitSet {
        CellSet::of(self.assumed.cell).boxes()
    }

    fn length(&self) -> usize {
        self.steps.len()
    }

    /// The assumption, each step, and the dead end.
    fn stages(&self) -> Vec<Roles> {
        let mut stages = vec![self.up_to(0).cells(Role::Home, self.assumed.cell.into())];
        for (i, step) in self.steps.iter().enumerate() {
            let stage = Roles { areas: step.reason.pattern().roles().areas, ..self.up_to(i + 1) };
            let lit = if stage.areas.is_empty() { step.effect.cells() } else { CellSet::EMPTY };
            stages.push(stage.cells(Role::Home, lit));
        }
        stages.push(self.roles());
        stages
    }
}
