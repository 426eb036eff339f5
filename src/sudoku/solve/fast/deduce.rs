//! The core techniques for a puzzle whose solution is already known.
//!
//! A sound technique never removes a right candidate, so only the wrong ones are tracked, and each
//! pattern can lie in only one place: around the right cells. No pattern is searched for; each
//! technique is a few operations on whole planes.

use super::focus;
use super::guess::Trial;
use super::plane::Plane;
use crate::sudoku::{Cell, Grid, Level, Technique};

/// A full grid, as the cells of each digit.
pub struct Solved {
    right: [Plane; 9],
}

impl Solved {
    pub fn new(solution: &Grid) -> Self {
        Self { right: Plane::of_digits(solution) }
    }

    /// Whether the core techniques up to `hardest` fill the grid from `givens`.
    pub fn finishes(&self, givens: Plane, hardest: Technique) -> bool {
        Deduction::new(self, givens).reaches(Plane::ALL, hardest)
    }

    /// Whether the core stalls, and finishes once all that `focus` removes there is gone.
    pub fn hinges_on(&self, givens: Plane, focus: Technique) -> bool {
        let mut deduction = Deduction::new(self, givens);
        if deduction.reaches(Plane::ALL, Technique::XWing) {
            return false;
        }
        deduction.remove_patterns(&[focus]);
        deduction.reaches(Plane::ALL, Technique::XWing)
    }

    /// Whether the core finishes, helped wherever it stalls by every pattern that can be a focus.
    pub fn is_fair(&self, givens: Plane) -> bool {
        let mut deduction = Deduction::new(self, givens);
        while !deduction.reaches(Plane::ALL, Technique::XWing) {
            if !deduction.remove_patterns(&focus::PAST_THE_CORE) {
                return false;
            }
        }
        true
    }

    /// The easiest level whose techniques fill the grid from `givens`.
    pub fn level(&self, givens: Plane) -> Option<Level> {
        Deduction::new(self, givens).level(Level::Easy)
    }

    /// The same for a puzzle whose singles and locked candidates come to a `stall` with `open` cells.
    pub fn level_past(&self, stall: &Trial, open: Plane) -> Option<Level> {
        let wrong = std::array::from_fn(|digit| stall.0[digit] - self.right[digit]);
        Deduction { right: &self.right, wrong, open }.level(Level::Hard)
    }

    /// How many cells are still empty where the core techniques up to `hardest` stall.
    pub fn left(&self, givens: Plane, hardest: Technique) -> u32 {
        let mut deduction = Deduction::new(self, givens);
        deduction.reaches(Plane::ALL, hardest);
        deduction.open.len()
    }

    /// Whether the core techniques up to `hardest` fill the `wanted` cells from `givens`.
    pub fn derives(&self, givens: Plane, wanted: Plane, hardest: Technique) -> bool {
        let mut deduction = Deduction::new(self, givens);
        deduction.reaches(wanted, hardest.min(Technique::HiddenSingle))
            || !hardest.is_single()
                && !deduction.can_swap(wanted)
                && deduction.reaches(wanted, hardest)
    }

    /// Whether every solution of `givens` agrees with this one in the `wanted` cells.
    pub fn forces(&self, givens: Plane, wanted: Plane) -> bool {
        let mut deduction = Deduction::new(self, givens);
        deduction.reaches(wanted, Technique::HiddenSingle)
            || !deduction.can_swap(wanted)
                && (wanted & deduction.open)
                    .cells()
                    .all(|cell| !deduction.denying(cell).is_solvable(&self.right))
    }
}

struct Deduction<'a> {
    right: &'a [Plane; 9],
    /// For each digit, the cells where it is a candidate but not the answer.
    wrong: [Plane; 9],
    /// The cells not yet filled.
    open: Plane,
}

impl<'a> Deduction<'a> {
    fn new(solved: &'a Solved, givens: Plane) -> Self {
        let wrong = solved.right.map(|cells| Plane::ALL - cells);
        Self { right: &solved.right, wrong, open: Plane::ALL - givens }
    }

    /// The easiest level from `level` on that finishes. Each goes on from where the one before it
    /// stalled.
    fn level(mut self, mut level: Level) -> Option<Level> {
        loop {
            while self.singles(true) {}
            if self.open.is_empty() {
                return Some(level);
            }
            level = level.max(if self.locked(true) {
                Level::Medium
            } else if self.pairs(true) || self.triples(true) {
                Level::Hard
            } else {
                self.x_wings().then_some(Level::Expert)?
            });
        }
    }

    fn reaches(&mut self, wanted: Plane, hardest: Technique) -> bool {
        use Technique as T;
        loop {
            while self.singles(hardest >= T::HiddenSingle) {
                if !self.open.meets(wanted) {
                    return true;
                }
            }
            let progress = hardest >= T::Pointing && self.locked(hardest >= T::Claiming)
                || hardest >= T::NakedPair && self.pairs(hardest >= T::HiddenPair)
                || hardest >= T::NakedTriple && self.triples(hardest >= T::HiddenTriple)
                || hardest >= T::XWing && self.x_wings();
            if !progress {
                return !self.open.meets(wanted);
            }
        }
    }

    /// Makes at once every removal that these patterns allow. Returns whether there was any.
    fn remove_patterns(&mut self, patterns: &[Technique]) -> bool {
        let places = std::array::from_fn(|d| self.wrong[d] | self.right[d] & self.open);
        let mut any = Plane::EMPTY;
        for &pattern in patterns {
            for (wrong, removed) in self.wrong.iter_mut().zip(focus::removals(pattern, &places)) {
                any |= *wrong & removed;
                *wrong -= removed;
            }
        }
        !any.is_empty()
    }

    /// Brings the candidates up to date, then fills every single. Returns whether there was any.
    #[inline(always)]
    fn singles(&mut self, hidden: bool) -> bool {
        let open = self.open;
        let (mut contested, mut unique) = (Plane::EMPTY, Plane::EMPTY);
        for (wrong, &right) in self.wrong.iter_mut().zip(self.right) {
            *wrong &= open & (open & right).covered();
            contested |= *wrong;
            unique |= right - wrong.covered();
        }
        self.open &= if hidden { contested - unique } else { contested };
        !(open - self.open).is_empty()
    }

    /// A digit can be locked only where the line and the box of its right cell cross.
    fn locked(&mut self, claiming: bool) -> bool {
        let mut any = Plane::EMPTY;
        for (wrong, &right) in self.wrong.iter_mut().zip(self.right) {
            let (across, down) = (*wrong - right.row_thirds(), *wrong - right.column_thirds());
            let mut removed = (across & (right - across.boxes()).rows())
                | (down & (right - down.boxes()).columns());
            if claiming {
                removed |= (across & (right - across.rows()).boxes())
                    | (down & (right - down.columns()).boxes());
            }
            *wrong -= removed;
            any |= removed;
        }
        !any.is_empty()
    }

    fn pairs(&mut self, hidden: bool) -> bool {
        let mut progress = false;
        let from = self.wrong_from();
        let mut before = Plane::EMPTY;
        for a in 0..9 {
            let mut skipped = before;
            for b in a + 1..9 {
                progress |= self.subset([a, b], skipped | from[b + 1], hidden);
                skipped |= self.wrong[b];
            }
            before |= self.wrong[a];
        }
        progress
    }

    fn triples(&mut self, hidden: bool) -> bool {
        let mut progress = false;
        let from = self.wrong_from();
        let mut before = Plane::EMPTY;
        for a in 0..9 {
            let mut between = before;
            for b in a + 1..9 {
                let mut skipped = between;
                for c in b + 1..9 {
                    progress |= self.subset([a, b, c], skipped | from[c + 1], hidden);
                    skipped |= self.wrong[c];
                }
                between |= self.wrong[b];
            }
            before |= self.wrong[a];
        }
        progress
    }

    /// For each digit, the cells where it or a higher one is a wrong candidate.
    fn wrong_from(&self) -> [Plane; 10] {
        let mut from = [Plane::EMPTY; 10];
        for digit in (0..9).rev() {
            from[digit] = from[digit + 1] | self.wrong[digit];
        }
        from
    }

    /// A subset of `digits` can lie only in their right cells. In a unit it is naked if no other
    /// digit intrudes there, and hidden if none of its own strays from there. `others` is where
    /// the other digits are wrong candidates.
    #[inline(always)]
    fn subset<const N: usize>(&mut self, digits: [usize; N], others: Plane, hidden: bool) -> bool {
        let union =
            |planes: &[Plane; 9]| digits.iter().fold(Plane::EMPTY, |all, &d| all | planes[d]);
        let home = union(self.right);
        let (strays, intruders) = (union(&self.wrong) - home, others & home);
        if strays.has_units_of(intruders) {
            return false;
        }
        let lost_strays = strays - intruders.covered();
        let lost_intruders = if hidden { intruders - strays.covered() } else { Plane::EMPTY };
        if (lost_strays | lost_intruders).is_empty() {
            return false;
        }
        for (digit, wrong) in self.wrong.iter_mut().enumerate() {
            *wrong -= if digits.contains(&digit) { lost_strays } else { lost_intruders };
        }
        true
    }

    /// The two rows of an X-Wing each hold the digit's right cell and one wrong one.
    fn x_wings(&mut self) -> bool {
        let mut any = Plane::EMPTY;
        for (wrong, &right) in self.wrong.iter_mut().zip(self.right) {
            let open = right & self.open;
            let (across, down) = (open - wrong.rows_twice(), open - wrong.columns_twice());
            // In line with each corner stands the wrong candidate of another corner's line.
            let across = across & (*wrong & across.columns()).rows();
            let across = across & (*wrong & across.rows()).columns();
            let down = down & (*wrong & down.rows()).columns();
            let down = down & (*wrong & down.columns()).rows();
            for mut rest in [across, down] {
                while let Some(first) = rest.first() {
                    rest -= Plane::of(first);
                    for second in rest.cells() {
                        let corners = Plane::of(first) | Plane::of(second);
                        let (rows, columns) = (corners.rows(), corners.columns());
                        let (in_rows, in_columns) =
                            (*wrong & (rows - columns), *wrong & (columns - rows));
                        if in_rows.is_empty() || in_columns.is_empty() {
                            *wrong -= in_rows | in_columns;
                            any |= in_rows | in_columns;
                        }
                    }
                }
            }
        }
        !any.is_empty()
    }

    /// Whether two digits can trade places in some open cells, a `wanted` one among them. That is
    /// the commonest kind of second solution, and the quickest to find.
    fn can_swap(&self, wanted: Plane) -> bool {
        let trades = |own: usize, other: usize| {
            let (mut ours, mut theirs) =
                (self.right[own] & self.wrong[other], self.right[other] & self.wrong[own]);
            while ours.meets(wanted) {
                // A cell can trade only if its partner in each of its units can.
                theirs &= ours.covered();
                let stuck = ours - theirs.covered();
                if stuck.is_empty() {
                    return true;
                }
                ours -= stuck;
            }
            false
        };
        (0..9)
            .filter(|&own| self.right[own].meets(wanted))
            .any(|own| (0..9).any(|other| trades(own, other)))
    }

    /// This position, supposing that `cell` does not hold its right digit.
    fn denying(&self, cell: Cell) -> Trial {
        Trial(std::array::from_fn(|d| self.wrong[d] | (self.right[d] - Plane::of(cell))))
    }
}
