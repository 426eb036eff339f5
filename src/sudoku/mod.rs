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

// Solving as a person does, which the library's API has no use for.
#[cfg(feature = "page")]
mod analysis;
#[cfg(feature = "page")]
mod candidate_set;
#[cfg(feature = "page")]
mod disguise;
#[cfg(feature = "page")]
pub mod drill;
#[cfg(feature = "page")]
mod lesson;
#[cfg(feature = "page")]
mod next_digit;
#[cfg(feature = "page")]
pub mod packed;
#[cfg(feature = "page")]
mod roles;
#[cfg(feature = "page")]
mod short_path;
#[cfg(feature = "page")]
mod shorten;
#[cfg(feature = "page")]
mod step;
#[cfg(feature = "page")]
mod trail;
#[cfg(feature = "page")]
mod walk;

#[cfg(feature = "page")]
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

#[cfg(all(test, feature = "page"))]
mod path_tests;
#[cfg(all(test, feature = "page"))]
pub mod testing;
#[cfg(all(test, feature = "page"))]
mod tests;
