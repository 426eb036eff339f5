//! The steps that are available at one position, to choose from.

use crate::sudoku::{Candidates, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AvailableSteps {
    pub position: Box<Candidates>,
    /// Never empty. The easiest come first.
    pub steps: Vec<Step>,
    /// The step that the board shows.
    pub shown: usize,
}
