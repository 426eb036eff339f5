use serde::{Deserialize, Serialize};

use super::fast::{Plane, Solved, Trial};
use super::search::solutions_from;
use crate::sudoku::{Grid, Technique};

/// How hard a puzzle is: the level of the hardest technique that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    /// Singles.
    Easy = 1,
    /// Pointing and claiming.
    Medium,
    /// Pairs and triples.
    Hard,
    /// X-Wing, or more than the core techniques.
    Expert,
}

impl Level {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The level with this number, from 1 to 4.
    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.number() == number)
    }

    /// Its number, from 1 to 4.
    pub fn number(self) -> u8 {
        self as u8
    }

    /// The last core technique of this level.
    pub(crate) fn hardest(self) -> Technique {
        match self {
            Self::Easy => Technique::HiddenSingle,
            Self::Medium => Technique::Claiming,
            Self::Hard => Technique::HiddenTriple,
            Self::Expert => Technique::XWing,
        }
    }
}

/// What a grid turns out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Verdict {
    /// The core techniques finish it, at this level and with this solution.
    Solved(Level, Grid),
    /// It has this one solution, but the core techniques stall.
    Trial(Grid),
    /// It has more than one solution; here are two.
    Many(Grid, Grid),
    /// No two givens clash, but it has no solution.
    None,
    /// A digit is given twice in a unit.
    Conflict,
}

impl Verdict {
    /// The name that scripts know it by.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Solved(..) => "solved",
            Self::Trial(_) => "trial",
            Self::Many(..) => "many",
            Self::None => "none",
            Self::Conflict => "conflict",
        }
    }

    /// The level, if the puzzle has exactly one solution.
    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Solved(level, _) => Some(*level),
            Self::Trial(_) => Some(Level::Expert),
            _ => None,
        }
    }

    /// The solution, if there is exactly one.
    pub fn solution(&self) -> Option<Grid> {
        match self {
            Self::Solved(_, solution) | Self::Trial(solution) => Some(*solution),
            _ => None,
        }
    }
}

/// Judges a grid.
///
/// ```
/// let puzzle = waraqa::read("
///     53. .7. ...
///     6.. 195 ...
///     .98 ... .6.
///     8.. .6. ..3
///     4.. 8.3 ..1
///     7.. .2. ..6
///     .6. ... 28.
///     ... 419 ..5
///     ... .8. .79")?[0];
/// assert_eq!(waraqa::grade(&puzzle).level(), Some(waraqa::Level::Easy));
/// # Ok::<(), waraqa::Refusal>(())
/// ```
pub fn grade(givens: &Grid) -> Verdict {
    let digits = Plane::of_digits(givens);
    if digits.iter().any(|cells| cells.repeats()) {
        return Verdict::Conflict;
    }
    let mut stall = Trial::of_givens(&digits);
    let Some(open) = stall.settle() else { return Verdict::None };
    let level = |solved: Solved| {
        if open.is_empty() {
            solved.level(digits.into_iter().fold(Plane::EMPTY, |filled, cells| filled | cells))
        } else {
            solved.level_past(&stall, open)
        }
    };
    match solutions_from(stall, givens, 2)[..] {
        [] => Verdict::None,
        [solution] => match level(Solved::new(&solution)) {
            Some(level) => Verdict::Solved(level, solution),
            None => Verdict::Trial(solution),
        },
        [first, second, ..] => Verdict::Many(first, second),
    }
}
