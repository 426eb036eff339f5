//! Making a hint, or another step, on the board, and showing what it changed.

use crate::draw::Board;
use crate::explain::describe;
use crate::i18n::{Message, Role, t};
use crate::state::solve::editor::Snapshot;
use crate::sudoku::{Candidate, CellSet, Effect, Step};

/// Steps to make as one edit, once `unmarked` are filled with marks.
pub struct Change {
    pub unmarked: CellSet,
    pub steps: Vec<Step>,
}

impl Change {
    pub fn make(&self, now: &mut Snapshot) {
        now.work.fill_marks(self.unmarked);
        for Step { effect, .. } in &self.steps {
            now.work.apply(effect);
            now.cursor = effect.candidates()[0].cell;
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Applied {
    placed: Option<Candidate>,
    removed: Vec<Candidate>,
}

impl Applied {
    pub fn of(steps: &[Step]) -> Self {
        let mut applied = Self { placed: None, removed: Vec::new() };
        for step in steps {
            match &step.effect {
                Effect::Place(placed) => applied.placed = Some(*placed),
                Effect::Remove(removed) => applied.removed.extend(removed),
            }
        }
        applied.removed.sort();
        applied
    }

    pub fn words(&self) -> Message {
        let removal = || describe::effect(&Effect::Remove(self.removed.clone()));
        let Some(Candidate { cell, digit }) = self.placed else {
            return t!(applied_removal, removal = removal());
        };
        let cell = Role::Placed.on(cell);
        match self.removed.is_empty() {
            true => t!(applied_digit, digit = digit, cell = cell),
            false => t!(applied_both, digit = digit, cell = cell, removal = removal()),
        }
    }

    /// Frames the new digit, and draws what was removed once more, struck out.
    pub fn mark(&self, board: &mut Board) {
        board.highlights.areas.extend(self.placed.map(|c| (CellSet::of(c.cell), Role::Placed)));
        for &removed @ Candidate { cell, digit } in &self.removed {
            if board.digits.get(cell).is_none() {
                board.marks.set(cell, board.marks.get(cell).with(digit));
                board.highlights.candidates.push((removed, Role::Removed));
            }
        }
    }
}
