//! A step as a person would draw it: a single by cross-hatching from the digits that cause it, and
//! any other with just the candidates that matter.

use super::Highlights;
use crate::sudoku::pattern::Single;
use crate::sudoku::{
    Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Marks, Reason, Role, Step, Technique,
    Unit,
};

pub struct Sketch {
    pub marks: Marks,
    pub highlights: Highlights,
}

impl Sketch {
    /// `step`, on the position before it.
    pub fn of(step: &Step, position: &Candidates) -> Self {
        let mut sketch =
            Self { marks: Marks::default(), highlights: Highlights::of_step(step, position) };
        match (&step.reason, step.technique()) {
            (&Reason::Single(Single::Hidden { unit, digit, cell }), _) => {
                sketch.hatch(unit, Candidate { cell, digit }, position);
            }
            (&Reason::Single(Single::Naked { cell, digit }), _) => {
                sketch.count(Candidate { cell, digit }, position);
            }
            // These rest on the whole board.
            (_, Technique::BugPlusOne | Technique::Contradiction) => sketch.marks = position.into(),
            _ => sketch.pencil(position),
        }
        sketch
    }

    /// A pattern of one digit needs no other. One of several is about what its cells may hold.
    fn pencil(&mut self, position: &Candidates) {
        let marked = || self.highlights.candidates.iter().map(|&(candidate, _)| candidate);
        let digits: DigitSet = marked().map(|candidate| candidate.digit).collect();
        let shown = if digits.len() == 1 { digits } else { DigitSet::ALL };
        // The cells of an almost locked set that a chain passes through.
        let framed = self.highlights.areas.iter().filter_map(|(cells, _)| cells.sole());
        for cell in marked().map(|candidate| candidate.cell).chain(framed) {
            self.marks.set(cell, position.digits(cell) & shown);
        }
    }

    /// Rules out the unit's other cells.
    fn hatch(&mut self, unit: Unit, placed: Candidate, position: &Candidates) {
        for (copy, cells) in hatchings(unit, placed, position) {
            self.highlights.hatch(copy, cells);
        }
        let open = unit.cells().without(placed.cell) - position.grid().filled();
        let unexplained = open - self.highlights.crossed;
        for gone in Candidate::each(unexplained, placed.digit.into()) {
            self.strike(gone);
        }
    }

    /// Shows each of the other digits once among the cell's peers, in few of its units.
    fn count(&mut self, Candidate { cell, digit }: Candidate, position: &Candidates) {
        let mut open = DigitSet::ALL.without(digit);
        let seen = |unit: Unit, open: DigitSet| {
            let digits = position.grid().digits();
            digits.filter(move |&(peer, digit)| unit.cells().contains(peer) && open.contains(digit))
        };
        while let Some(unit) = most(cell.units().into_iter(), |unit| seen(unit, open).count()) {
            self.highlights.areas.push((unit.cells(), Role::Cross));
            for (peer, digit) in seen(unit, open) {
                self.highlights.areas.push((CellSet::of(peer), Role::Helper));
                open = open.without(digit);
            }
        }
        if !open.is_empty() {
            self.marks.set(cell, DigitSet::of(digit));
        }
        for gone in Candidate::each(CellSet::of(cell), open) {
            self.strike(gone);
        }
    }

    /// A candidate that no digit rules out, and so an earlier step must have removed.
    fn strike(&mut self, gone: Candidate) {
        self.marks.set(gone.cell, self.marks.get(gone.cell).with(gone.digit));
        self.highlights.candidates.push((gone, Role::Removed));
    }
}

impl Highlights {
    /// Draws how the digit in `copy` rules out `cells`.
    pub(super) fn hatch(&mut self, copy: Cell, cells: CellSet) {
        let [row, column, square] = copy.units().map(Unit::cells);
        for line in [row, column] {
            let farthest =
                most((line & cells).iter(), |other| other.index().abs_diff(copy.index()));
            self.rays.extend(farthest.map(|end| (copy, end)));
        }
        if !((square & cells) - row - column).is_empty() {
            self.areas.push((square, Role::Cross));
        }
        self.areas.push((CellSet::of(copy), Role::Helper));
        self.crossed = self.crossed | cells;
    }
}

/// Few of the copies of a hidden single's digit, each with the other cells of `unit` that it is the
/// first to rule out.
pub(super) fn hatchings(
    unit: Unit,
    placed: Candidate,
    position: &Candidates,
) -> Vec<(Cell, CellSet)> {
    let mut open = unit.cells().without(placed.cell) - position.grid().filled();
    let (copies, mut found) = (holding(placed.digit, position), Vec::new());
    while let Some(copy) = most(copies.iter(), |copy| (copy.peers() & open).len()) {
        found.push((copy, copy.peers() & open));
        open = open - copy.peers();
    }
    found
}

pub(super) fn holding(digit: Digit, position: &Candidates) -> CellSet {
    Cell::all().filter(|&cell| position.grid().get(cell) == Some(digit)).collect()
}

/// The item with the highest score, unless that is 0.
fn most<T: Copy>(items: impl Iterator<Item = T>, score: impl Fn(T) -> usize) -> Option<T> {
    items.filter(|&item| score(item) > 0).max_by_key(|&item| score(item))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::testing::puzzles;
    use crate::sudoku::{Level, Reach, walk};

    /// The cells or candidates that a sketch marks in a role.
    fn marked(sketch: &Sketch, role: Role) -> (CellSet, Vec<Candidate>) {
        let Highlights { areas, candidates, .. } = &sketch.highlights;
        (
            areas.iter().filter(|area| area.1 == role).flat_map(|area| area.0).collect(),
            candidates.iter().filter(|mark| mark.1 == role).map(|mark| mark.0).collect(),
        )
    }

    #[test]
    fn a_sketch_accounts_for_all_that_its_step_rests_on() {
        for puzzle in puzzles(12, Level::Expert, 40) {
            let mut position = Candidates::new(&puzzle.givens);
            for step in walk(&puzzle.givens, &puzzle.solution, Reach::Advanced) {
                let sketch = Sketch::of(&step, &position);
                let (causes, struck) =
                    (marked(&sketch, Role::Helper).0, marked(&sketch, Role::Removed).1);
                let is_shown_gone = |Candidate { cell, digit }| {
                    struck.contains(&Candidate { cell, digit })
                        || !(causes & cell.peers() & holding(digit, &position)).is_empty()
                };
                match step.reason {
                    Reason::Single(Single::Hidden { unit, digit, cell }) => {
                        let others = unit.cells().without(cell) - position.grid().filled();
                        assert!(Candidate::each(others, DigitSet::of(digit)).all(is_shown_gone));
                        assert_eq!(sketch.highlights.crossed, others - sketch.marks.cells());
                        assert_eq!(sketch.marks.cells().len(), struck.len());
                    }
                    Reason::Single(Single::Naked { cell, digit }) => {
                        let others = DigitSet::ALL.without(digit);
                        assert!(Candidate::each(CellSet::of(cell), others).all(is_shown_gone));
                        assert_eq!(causes.len() + struck.len(), 8);
                    }
                    _ => {
                        for (Candidate { cell, digit }, _) in &sketch.highlights.candidates {
                            assert!(sketch.marks.get(*cell).contains(*digit));
                        }
                    }
                }
                position.apply(&step.effect);
            }
        }
    }
}
