//! The engine. It knows no language and no browser.

mod candidates;
mod cell;
mod digit;
mod fast;
mod generate;
mod grade;
mod grid;
mod lineup;
mod position;
mod role;
mod search;
mod set;
mod sheet;
mod slips;
mod technique;
mod unit;

pub use candidates::{Candidate, Candidates};
pub use cell::Cell;
pub use digit::Digit;
pub use generate::Puzzle;
pub use grade::{Level, Verdict, grade};
pub use grid::{EXAMPLE, Grid};
pub use lineup::{Graded, rising};
pub use position::{Marks, Position};
pub use role::Role;
pub use search::solutions;
pub use set::{CellSet, DigitSet};
pub use sheet::{Difficulty, Sheet, SheetError};
pub use slips::{FEWEST_GIVENS, Suspect, has_one_solution, suspects};
pub use technique::Technique;
pub use unit::{Unit, UnitKind};

mod analysis;
mod candidate_set;
mod disguise;
pub mod drill;
mod lesson;
mod next_digit;
pub mod packed;
mod roles;
mod short_path;
mod shorten;
mod step;
mod trail;
mod walk;

pub use {
    analysis::{Analysis, Path},
    candidate_set::CandidateSet,
    grid::Clash,
    lesson::lesson,
    lineup::Lineup,
    next_digit::{next_digit, next_digit_practising},
    roles::Roles,
    set::UnitSet,
    short_path::short_path,
    slips::Slip,
    step::{Effect, Hardness, Step},
    technique::pattern::{self, Reason},
    walk::{Reach, available, next_step, walk},
};

#[cfg(test)]
mod path_tests;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
