//! A search that fills every single at once and guesses in a cell with few candidates.

use std::ops::ControlFlow::{self, Break, Continue};

use super::plane::Plane;
use crate::sudoku::{Cell, Digit, Grid};

/// Up to `limit` solutions, or `None` if that takes more than `guesses` guesses.
pub fn solutions(givens: &Grid, limit: usize, guesses: u32) -> Option<Vec<Grid>> {
    let mut start = Trial([Plane::ALL - givens.filled().into(); 9]);
    for (cell, digit) in givens.digits() {
        start.0[digit.index()] |= Plane::of(cell);
    }
    let mut found = Vec::new();
    let mut search = Search {
        guesses,
        favoured: &[Plane::EMPTY; 9],
        visit: &mut |solved| {
            found.push(solved.grid());
            if found.len() == limit { Break(()) } else { Continue(()) }
        },
    };
    let exhausted = search.explore(start).is_continue();
    (exhausted || found.len() == limit).then_some(found)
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
    /// Whether any solution is left. One that is close to `like` is tried first.
    pub fn is_solvable(self, like: &[Plane; 9]) -> bool {
        let mut search = Search { guesses: u32::MAX, favoured: like, visit: &mut |_| Break(()) };
        search.explore(self).is_break()
    }

    /// Fills singles until none is left. Returns the cells still open, or `None` at a dead end.
    fn settle(&mut self) -> Option<Plane> {
        loop {
            let [once, twice, _] = self.crowding();
            let (mut filled, mut changed) = (Plane::EMPTY, Plane::EMPTY);
            let mut alive = once;
            let mut singles = [Plane::EMPTY; 9];
            for (&places, singles) in self.0.iter().zip(&mut singles) {
                alive &= places.covered();
                *singles = places - (twice & places.covered_twice());
                alive -= filled & *singles;
                filled |= *singles;
            }
            if !(Plane::ALL - alive).is_empty() {
                return None;
            }
            for (places, singles) in self.0.iter_mut().zip(singles) {
                let lost = (*places - singles) & (filled | singles.seen());
                *places -= lost;
                changed |= lost;
            }
            if changed.is_empty() {
                return Some(twice);
            }
        }
    }

    /// The cells with at least one candidate, at least two, and at least three.
    #[inline(always)]
    fn crowding(&self) -> [Plane; 3] {
        self.0.iter().fold([Plane::EMPTY; 3], |[once, twice, thrice], &places| {
            [once | places, twice | (once & places), thrice | (twice & places)]
        })
    }

    fn tightest(&self, open: Plane) -> Option<Cell> {
        (open - self.crowding()[2]).first().or_else(|| open.first())
    }

    fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for (digit, places) in Digit::all().zip(self.0) {
            places.cells().for_each(|cell| grid.set(cell, Some(digit)));
        }
        grid
    }
}
