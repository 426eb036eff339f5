//! A change that keeps a puzzle the same: its digits relabelled, its bands and lines swapped, and
//! maybe a transposition.

use std::array;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::sudoku::generate::puzzle::shuffle;
use crate::sudoku::{Candidate, Candidates, Cell, Digit, Grid};

/// Where each digit, row and column goes.
#[derive(Clone, Debug)]
pub struct Shuffle {
    pub labels: Vec<usize>,
    pub rows: Vec<usize>,
    pub columns: Vec<usize>,
    pub transpose: bool,
}

impl Shuffle {
    pub fn random(seed: u64) -> Self {
        let mut words = ChaCha8Rng::seed_from_u64(seed);
        let transpose = words.next_u32() % 2 == 1;
        let mut order = |count| {
            let mut order = Vec::from_iter(0..count);
            shuffle(&mut order, &mut words);
            order
        };
        let [rows, columns] = array::from_fn(|_| lines(&order(3), &[3; 3].map(&mut order)));
        Self { labels: order(9), rows, columns, transpose }
    }

    pub fn apply(&self, grid: &Grid) -> Grid {
        let mut shuffled = Grid::EMPTY;
        for (cell, digit) in grid.digits() {
            let Candidate { cell, digit } = self.candidate(Candidate { cell, digit });
            shuffled.set(cell, Some(digit));
        }
        shuffled
    }

    pub fn position(&self, position: &Candidates) -> Candidates {
        let mut shuffled = Candidates::new(&self.apply(position.grid()));
        for removed in position.removed().to_vec() {
            shuffled.remove(self.candidate(removed));
        }
        shuffled
    }

    fn candidate(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        let (row, column) = (self.rows[cell.row()], self.columns[cell.column()]);
        let cell = if self.transpose { Cell::at(column, row) } else { Cell::at(row, column) };
        Candidate::new(cell, Digit::from_index(self.labels[digit.index()]))
    }
}

/// The order of nine lines, from that of their bands and those within each band.
pub fn lines(bands: &[usize], within: &[Vec<usize>]) -> Vec<usize> {
    (0..9).map(|i| bands[i / 3] * 3 + within[i / 3][i % 3]).collect()
}
