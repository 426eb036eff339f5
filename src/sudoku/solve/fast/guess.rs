//! A search that follows up all singles and locked candidates at once, and guesses where that tells
//! most.

use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Break, Continue};

use super::plane::Plane;
use crate::sudoku::{Cell, Digit, Grid};

/// Up to `limit` solutions, or `None` if that takes more than `guesses` guesses.
pub fn solutions(givens: &Grid, limit: usize, guesses: u32) -> Option<Vec<Grid>> {
    Trial::of_givens(&Plane::of_digits(givens)).solutions(limit, guesses)
}

/// For each digit, the cells that hold it or still may.
#[derive(Clone, Copy)]
pub struct Trial(pub [Plane; 9]);

struct Search<'a> {
    guesses: u32,
    /// Where to try each digit first.
    favoured: &'a [Plane; 9],
    visit: &'a mut dyn FnMut(&Trial) -> ControlFlow<()>,
}

impl Search<'_> {
    fn explore(&mut self, mut trial: Trial) -> ControlFlow<()> {
        while let Some(open) = trial.settle() {
            let Some(cell) = trial.tightest(open) else {
                return (self.visit)(&trial);
            };
            if self.guesses == 0 {
                return Break(());
            }
            self.guesses -= 1;
            let cell = Plane::of(cell);
            let fitting = || (0..9).filter(|&digit| trial.0[digit].meets(cell));
            let favourite = fitting().find(|&digit| self.favoured[digit].meets(cell));
            let Some(digit) = favourite.or_else(|| fitting().next()) else { break };
            let mut guess = Trial(trial.0.map(|places| places - cell));
            guess.0[digit] |= cell;
            self.explore(guess)?;
            trial.0[digit] -= cell;
        }
        Continue(())
    }
}

impl Trial {
    /// `digits` has the given cells of each digit.
    pub fn of_givens(digits: &[Plane; 9]) -> Self {
        let open = digits.iter().fold(Plane::ALL, |open, &cells| open - cells);
        Self(digits.map(|cells| cells | open))
    }

    /// Up to `limit` solutions, or `None` if that takes more than `guesses` guesses.
    pub fn solutions(self, limit: usize, guesses: u32) -> Option<Vec<Grid>> {
        let mut found = Vec::new();
        let mut search = Search {
            guesses,
            favoured: &[Plane::EMPTY; 9],
            visit: &mut |solved| {
                found.push(solved.grid());
                if found.len() == limit { Break(()) } else { Continue(()) }
            },
        };
        let exhausted = search.explore(self).is_continue();
        (exhausted || found.len() == limit).then_some(found)
    }

    /// Whether any solution is left. One that is close to `like` is tried first.
    pub fn is_solvable(self, like: &[Plane; 9]) -> bool {
        let mut search = Search { guesses: u32::MAX, favoured: like, visit: &mut |_| Break(()) };
        search.explore(self).is_break()
    }

    /// Follows up singles and locked candidates until no more follow. Returns the cells still open,
    /// or `None` at a dead end.
    pub fn settle(&mut self) -> Option<Plane> {
        // The cells that are a digit's only place in their row, and all of those together.
        let (mut singles, mut taken) = ([Plane::EMPTY; 9], Plane::EMPTY);
        loop {
            for (places, singles) in self.0.iter_mut().zip(singles) {
                *places -= taken - singles;
            }
            let [once, twice, ..] = self.crowding();
            // A cell has no candidate, or two digits need it.
            if !((Plane::ALL - once) | (twice & taken)).is_empty() {
                return None;
            }
            // No digit waits for what the one before it finds. That takes more rounds, but the
            // processor then works on several digits at once.
            let (mut lost, taken_before) = (Plane::EMPTY, taken);
            for (places, singles) in self.0.iter_mut().zip(&mut singles) {
                // Of two in a row only the first stays, which leaves the other with no candidate.
                let lone = *places - twice;
                let free = *places - (lone.rows() - lone.first_in_rows());
                let left = free.fitting_bands().fitting_stacks();
                *singles = left - left.rows_twice();
                taken |= *singles;
                lost |= *places - left;
                *places = left;
            }
            if (lost | (taken - taken_before)).is_empty() {
                return Some(twice);
            }
        }
    }

    /// The cells with at least one candidate, at least two, three, and four.
    #[inline(always)]
    fn crowding(&self) -> [Plane; 4] {
        self.0.iter().fold([Plane::EMPTY; 4], |[once, twice, thrice, more], &places| {
            [
                once | places,
                twice | (once & places),
                thrice | (twice & places),
                more | (thrice & places),
            ]
        })
    }

    /// Of the cells with the fewest candidates, the one that sees most open cells. A cell with two
    /// candidates counts double, since it may be settled at once.
    fn tightest(&self, open: Plane) -> Option<Cell> {
        let [.., thrice, more] = self.crowding();
        let pairs = open - thrice;
        let fewest = [pairs, open - more, open].into_iter().find(|cells| !cells.is_empty())?;
        let reach =
            |cell: Cell| (open & Plane::seen_from(cell)).len_with(pairs & Plane::seen_from(cell));
        fewest.cells().min_by_key(|&cell| Reverse(reach(cell)))
    }

    fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for (digit, places) in Digit::all().zip(self.0) {
            for cell in places.cells() {
                grid.set(cell, Some(digit));
            }
        }
        grid
    }
}
