//! What to mark on a board.

use serde::{Deserialize, Serialize};

use crate::sudoku::pattern::Node;
use crate::sudoku::{Candidate, Candidates, Cell, CellSet, Role, Roles, Step, Unit};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Highlights {
    /// Rectangles of cells: units, or single cells.
    pub areas: Vec<(CellSet, Role)>,
    pub candidates: Vec<(Candidate, Role)>,
    /// From, to, and whether the link is strong.
    pub arrows: Vec<(Node, Node, bool)>,
    /// From a digit to the farthest cell that it rules out along its row or column.
    pub rays: Vec<(Cell, Cell)>,
    /// The empty cells that a single's digit cannot go in.
    pub crossed: CellSet,
}

impl Highlights {
    pub fn of_cells(cells: CellSet, role: Role) -> Self {
        Self { areas: Roles::new().cells(role, cells).areas, ..Self::default() }
    }

    pub fn of_units(units: impl IntoIterator<Item = Unit>) -> Self {
        Self { areas: Roles::new().units(Role::Home, units).areas, ..Self::default() }
    }

    /// `step`, on the position before it. What a contradiction removes is drawn as its assumption.
    pub fn of_step(step: &Step, position: &Candidates) -> Self {
        let roles = step.reason.pattern().roles();
        if roles.marks.iter().any(|mark| mark.2 == Role::Assumed) {
            return Self::of_roles(roles, position);
        }
        Self::of_roles(roles.effect(&step.effect, Role::Placed, Role::Removed), position)
    }

    pub(super) fn of_roles(Roles { areas, marks, arrows }: Roles, position: &Candidates) -> Self {
        let mut candidates: Vec<(Candidate, Role)> = Vec::new();
        for (cells, digits, role) in marks {
            let marked = position.those(cells, digits);
            candidates.retain(|&(earlier, _)| !marked.contains(earlier));
            candidates.extend(marked.to_vec().into_iter().map(|candidate| (candidate, role)));
        }
        Self { areas, candidates, arrows, ..Self::default() }
    }

    pub fn has(&self, role: Role) -> bool {
        self.areas.iter().any(|area| area.1 == role)
            || self.candidates.iter().any(|candidate| candidate.1 == role)
    }
}
