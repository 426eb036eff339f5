//! The parts that units and candidates play in a pattern. Its sentence and its picture both take
//! their colours from here.

use super::links::Node;
use crate::sudoku::{
    Candidate, CandidateSet, Candidates, CellSet, Digit, DigitSet, Effect, Role, Unit,
};

#[derive(Clone, Debug, Default)]
pub struct Roles {
    /// Units, or single cells.
    pub areas: Vec<(CellSet, Role)>,
    /// Those of the digits that are candidates in those cells. A later mark covers an earlier one.
    pub marks: Vec<(CellSet, DigitSet, Role)>,
    /// From, to, and whether the link is strong.
    pub arrows: Vec<(Node, Node, bool)>,
}

impl Roles {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn units(mut self, role: Role, units: impl IntoIterator<Item = Unit>) -> Self {
        self.areas.extend(units.into_iter().map(|unit| (unit.cells(), role)));
        self
    }

    pub fn cells(mut self, role: Role, cells: CellSet) -> Self {
        self.areas.extend(cells.iter().map(|cell| (CellSet::of(cell), role)));
        self
    }

    pub fn digits(mut self, role: Role, cells: CellSet, digits: DigitSet) -> Self {
        self.marks.push((cells, digits, role));
        self
    }

    pub fn digit(self, role: Role, cells: CellSet, digit: Digit) -> Self {
        self.digits(role, cells, DigitSet::of(digit))
    }

    pub fn effect(self, effect: &Effect, placed: Role, removed: Role) -> Self {
        let role = if matches!(effect, Effect::Place(_)) { placed } else { removed };
        let mark = |roles: Self, c: &Candidate| roles.digit(role, CellSet::of(c.cell), c.digit);
        effect.candidates().iter().fold(self, mark)
    }

    pub fn arrow(mut self, from: impl Into<Node>, to: impl Into<Node>, strong: bool) -> Self {
        self.arrows.push((from.into(), to.into(), strong));
        self
    }

    /// The candidates of `position` that have a part.
    pub fn candidates(&self, position: &Candidates) -> CandidateSet {
        let marked = self.marks.iter().map(|&(cells, digits, _)| position.those(cells, digits));
        marked.fold(CandidateSet::EMPTY, |all, more| all | more)
    }

    /// The part of a unit, or else of the first mark that covers `cells`.
    pub fn of(&self, cells: CellSet) -> Option<Role> {
        let area = self.areas.iter().find(|area| area.0 == cells).map(|area| area.1);
        area.or_else(|| self.marks.iter().find(|mark| cells.is_within(mark.0)).map(|mark| mark.2))
    }
}
