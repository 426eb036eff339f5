use std::fmt;

use serde::{Deserialize, Serialize};

use crate::sudoku::{Candidate, CandidateSet, CellSet, Reason, Technique};

/// One deduction: why it holds, and what it changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub reason: Reason,
    pub effect: Effect,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    Place(Candidate),
    /// Never empty, and in row order.
    Remove(Vec<Candidate>),
}

/// How hard a step is to follow: by its technique, then by its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hardness {
    pub rank: Technique,
    /// The nodes of a chain, the cells of almost locked sets, or the steps of a contradiction.
    pub length: usize,
}

impl Step {
    pub fn technique(&self) -> Technique {
        self.reason.pattern().technique()
    }

    pub fn places(&self) -> bool {
        matches!(self.effect, Effect::Place(_))
    }

    pub fn hardness(&self) -> Hardness {
        Hardness { rank: self.technique().rank(), length: self.reason.pattern().length() }
    }
}

impl Effect {
    /// What is placed or removed.
    pub fn candidates(&self) -> &[Candidate] {
        match self {
            Self::Place(candidate) => std::slice::from_ref(candidate),
            Self::Remove(candidates) => candidates,
        }
    }

    pub fn set(&self) -> CandidateSet {
        self.candidates().iter().copied().collect()
    }

    pub fn cells(&self) -> CellSet {
        self.candidates().iter().map(|c| c.cell).collect()
    }
}

/// As scripts read it: `r5c5=5`, or `r1c2-3 r1c3-3`.
impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if matches!(self, Self::Place(_)) { '=' } else { '-' };
        for (i, Candidate { cell, digit }) in self.candidates().iter().enumerate() {
            write!(f, "{}{cell}{sign}{}", if i > 0 { " " } else { "" }, digit.value())?;
        }
        Ok(())
    }
}
