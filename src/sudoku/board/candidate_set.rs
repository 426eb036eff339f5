//! Any of the 729 candidates, as each digit's cells.

use std::ops::{BitAnd, BitOr, Sub};

use crate::sudoku::{Candidate, CellSet, Digit, DigitSet, Unit};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    pub const EMPTY: Self = Self([CellSet::EMPTY; 9]);
    pub const ALL: Self = Self([CellSet::ALL; 9]);

    pub fn new(by_digit: [CellSet; 9]) -> Self {
        Self(by_digit)
    }

    /// Each of `digits` in each of `cells`.
    pub fn of(cells: CellSet, digits: DigitSet) -> Self {
        Self::by_digit(digits, |_| cells)
    }

    /// Each of `digits` in cells of its own.
    pub fn by_digit(digits: DigitSet, cells: impl Fn(Digit) -> CellSet) -> Self {
        let mut set = Self::EMPTY;
        for digit in digits {
            set.0[digit.index()] = cells(digit);
        }
        set
    }

    /// What must be gone for `cells` to hold only `digits`.
    pub fn besides(cells: CellSet, digits: DigitSet) -> Self {
        Self::of(cells, DigitSet::ALL - digits)
    }

    /// What must be gone for `digit` to fit nowhere in `unit` but `cells`.
    pub fn elsewhere(digit: Digit, unit: Unit, cells: CellSet) -> Self {
        Self::of(unit.cells() - cells, DigitSet::of(digit))
    }

    pub fn places(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    pub fn contains(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.places(digit).contains(cell)
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn is_within(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(own, &other)| own.is_within(other))
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    /// In row order.
    pub fn to_vec(self) -> Vec<Candidate> {
        Candidate::each(self.cells(), DigitSet::ALL).filter(|&c| self.contains(c)).collect()
    }

    pub fn digits(&self) -> DigitSet {
        Digit::all().filter(|&digit| !self.places(digit).is_empty()).collect()
    }

    pub fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        for Candidate { cell, digit } in candidates {
            set.0[digit.index()] = set.0[digit.index()].with(cell);
        }
        set
    }
}

impl BitOr for CandidateSet {
    type Output = Self;

    fn bitor(mut self, other: Self) -> Self {
        for (own, &other) in self.0.iter_mut().zip(&other.0) {
            *own = *own | other;
        }
        self
    }
}

impl BitAnd for CandidateSet {
    type Output = Self;

    fn bitand(mut self, other: Self) -> Self {
        for (own, &other) in self.0.iter_mut().zip(&other.0) {
            *own = *own & other;
        }
        self
    }
}

impl Sub for CandidateSet {
    type Output = Self;

    fn sub(mut self, other: Self) -> Self {
        for (own, &other) in self.0.iter_mut().zip(&other.0) {
            *own = *own - other;
        }
        self
    }
}

/// The removals that were met so far, to tell a step that adds nothing to an earlier one.
#[derive(Default)]
pub struct Met(Vec<CandidateSet>);

impl Met {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn covers(&self, removed: &CandidateSet) -> bool {
        self.0.iter().any(|earlier| removed.is_within(earlier))
    }

    /// Notes `removed`, unless one earlier set covers it. Returns whether it was noted.
    pub fn note(&mut self, removed: CandidateSet) -> bool {
        let is_new = !self.covers(&removed);
        if is_new {
            self.0.push(removed);
        }
        is_new
    }
}
