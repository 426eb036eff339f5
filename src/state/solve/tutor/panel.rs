//! What the tutor has on show. It is one thing at a time.

use std::ops::Range;
use std::sync::Arc;

use super::applied::Applied;
use super::available_steps::AvailableSteps;
use super::hint::{Degree, Hint};
use super::shown_step::{Naming, ShownStep};
use super::step_cursor::{Move, moved};
use crate::state::solve::editor::Unwritten;
use crate::sudoku::Analysis;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Panel {
    /// The user's work, with nothing said of it.
    Board,
    Unwritten(Unwritten),
    Checked,
    Applied(Applied),
    Hint(Hint),
    /// At the user's own position.
    Available(AvailableSteps),
    /// The only one that shows the solution.
    Steps(Steps),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Steps {
    pub analysis: Arc<Analysis>,
    /// The one on the board, unless there are none.
    pub index: Option<usize>,
    /// The first step of each run of singles that the user has opened or folded.
    pub(super) toggled: Vec<usize>,
    /// At the position before that step.
    pub(super) available: Option<AvailableSteps>,
}

impl Panel {
    pub fn hint(&self) -> Option<&Hint> {
        if let Self::Hint(hint) = self { Some(hint) } else { None }
    }

    pub fn steps(&self) -> Option<&Steps> {
        if let Self::Steps(steps) = self { Some(steps) } else { None }
    }

    pub fn available(&self) -> Option<&AvailableSteps> {
        match self {
            Self::Available(available) => Some(available),
            Self::Steps(steps) => steps.available.as_ref(),
            _ => None,
        }
    }

    /// The step that the board shows in place of the user's work.
    pub fn shown_step(&self) -> Option<ShownStep> {
        let noted = |step, before| ShownStep {
            step,
            before,
            naming: Naming::Notation,
            rests_on_marks: false,
        };
        match (self.available(), self) {
            (Some(available), _) => {
                Some(noted(available.steps[available.shown].clone(), (*available.position).clone()))
            }
            (_, Self::Steps(Steps { analysis, index: Some(index), .. })) => {
                Some(noted(analysis.steps[*index].clone(), analysis.position_before(*index)))
            }
            (_, Self::Hint(hint)) if hint.degree == Degree::Whole => Some(hint.step(hint.shown)),
            _ => None,
        }
    }

    /// Puts one of a hint's steps, or of those available, on the board. Returns whether there are any.
    pub(super) fn choose(&mut self, index: usize) -> bool {
        let (shown, steps) = match self {
            Self::Hint(Hint { shown, steps, .. })
            | Self::Available(AvailableSteps { shown, steps, .. })
            | Self::Steps(Steps { available: Some(AvailableSteps { shown, steps, .. }), .. }) => {
                (shown, steps)
            }
            _ => return false,
        };
        *shown = index.min(steps.len() - 1);
        true
    }
}

impl Steps {
    /// Without `index` it opens at the first step past the core, or else at the first of all.
    pub(super) fn new(analysis: Arc<Analysis>, index: Option<usize>) -> Self {
        let wanted = index.or(analysis.first_advanced()).unwrap_or(0);
        let index = analysis.steps.len().checked_sub(1).map(|last| wanted.min(last));
        Self { analysis, index, toggled: Vec::new(), available: None }
    }

    pub fn after(&self, way: Move) -> Option<usize> {
        moved(&self.analysis.steps, self.index?, way)
    }

    /// Whether the rows of a run of singles are on show: those around the step on the board are,
    /// until the user says otherwise.
    pub fn is_unfolded(&self, run: &Range<usize>) -> bool {
        self.index.is_some_and(|index| run.contains(&index)) != self.toggled.contains(&run.start)
    }

    pub(super) fn toggle_fold(&mut self, start: usize) {
        match self.toggled.iter().position(|&run| run == start) {
            Some(index) => _ = self.toggled.remove(index),
            None => self.toggled.push(start),
        }
    }
}
