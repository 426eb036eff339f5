//! Finding solutions by trial, for any grid without a clash.
//!
//! The bit-plane search settles nearly every grid in a few guesses. But a sparse grid can hide its
//! contradiction in one corner while a search guesses elsewhere for minutes. Such grids go to a
//! search that learns where it fails, restarts, and guesses there first.

use super::fast::{Plane, Trial};
use crate::sudoku::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, Unit};

/// Guesses that the bit-plane search may spend before it hands over.
const QUICK_GUESSES: u32 = 2_000;

/// Up to `limit` different solutions.
pub fn solutions(givens: &Grid, limit: usize) -> Vec<Grid> {
    solutions_from(Trial::of_givens(&Plane::of_digits(givens)), givens, limit)
}

/// The same, where `start` already follows from the givens.
pub fn solutions_from(start: Trial, givens: &Grid, limit: usize) -> Vec<Grid> {
    start.solutions(limit, QUICK_GUESSES).unwrap_or_else(|| learning(givens, limit))
}

pub fn learning(givens: &Grid, limit: usize) -> Vec<Grid> {
    let start = Candidates::new(givens);
    let mut search = Learning { failures: [1; NEEDS], patience: 0, limit, found: Vec::new() };
    for round in 4.. {
        search.patience = 1 << round;
        if search.explore(start.clone()).is_ok() || search.found.len() == limit {
            break;
        }
    }
    search.found
}

/// Each cell needs a digit, and each unit needs each digit.
const NEEDS: usize = 81 + 27 * 9;

/// The ways left to meet a need, as cells times digits; `None` once it is met.
fn options(position: &Candidates, need: usize) -> Option<(CellSet, DigitSet)> {
    if need < 81 {
        let cell = Cell::from_index(need);
        let open = position.grid().get(cell).is_none();
        open.then(|| (CellSet::of(cell), position.digits(cell)))
    } else {
        let (unit, digit) = (Unit::from_index(need / 9 - 9), Digit::from_index(need % 9));
        position.lacks(unit, digit).then(|| (position.places_in(digit, unit), DigitSet::of(digit)))
    }
}

struct Learning {
    /// How often each need has run out of options, from 1.
    failures: [u64; NEEDS],
    /// Failures left before the next restart.
    patience: u64,
    limit: usize,
    found: Vec<Grid>,
}

/// The search left off early: it has enough solutions, or is due to restart.
struct Stopped;

impl Learning {
    fn explore(&mut self, mut position: Candidates) -> Result<(), Stopped> {
        while let Some((need, cells, digits)) = self.tightest(&position) {
            let Some(choice) = Candidate::each(cells, digits).next() else {
                self.failures[need] += 1;
                self.patience = self.patience.checked_sub(1).ok_or(Stopped)?;
                return Ok(());
            };
            if cells.len() * digits.len() == 1 {
                position.place(choice);
            } else {
                let mut trial = position.clone();
                trial.place(choice);
                self.explore(trial)?;
                position.remove(choice);
            }
        }
        if !self.found.contains(position.grid()) {
            self.found.push(*position.grid());
        }
        if self.found.len() == self.limit { Err(Stopped) } else { Ok(()) }
    }

    /// An impossible need, else a forced one, else the one with the fewest options per failure.
    fn tightest(&self, position: &Candidates) -> Option<(usize, CellSet, DigitSet)> {
        (0..NEEDS)
            .filter_map(|need| options(position, need).map(|(cells, digits)| (need, cells, digits)))
            .min_by_key(|&(need, cells, digits)| {
                let count = (cells.len() * digits.len()) as u64;
                (count.min(2), (count << 32) / self.failures[need])
            })
    }
}
