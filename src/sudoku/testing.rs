//! What the tests share: the vectors, and seeded puzzles.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::Value;

use super::generate::shuffle;
use super::{Cell, Difficulty, Digit, Grid, Level, Puzzle, Sheet};

/// A file of `tests/vectors`.
pub fn vectors(name: &str) -> Value {
    let path = format!("{}/tests/vectors/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// The puzzles of sheet `seed`.
pub fn puzzles(seed: u64, level: Level, count: u32) -> impl Iterator<Item = Puzzle> {
    Sheet::new(seed, Difficulty::Level(level), count).unwrap().puzzles()
}

/// A seeded source of choices.
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn order<const N: usize>(&mut self) -> [usize; N] {
        let mut order = std::array::from_fn(|i| i);
        shuffle(&mut order, &mut self.0);
        order
    }

    fn line_order(&mut self) -> Vec<usize> {
        self.order::<3>()
            .into_iter()
            .flat_map(|band| self.order::<3>().map(|i| band * 3 + i))
            .collect()
    }

    /// The same puzzle with its digits relabelled, its bands and lines swapped, and maybe transposed.
    pub fn disguise(&mut self, grid: &Grid) -> Grid {
        let (labels, rows, columns) = (self.order::<9>(), self.line_order(), self.line_order());
        let transpose = self.below(2) == 1;
        let mut disguised = Grid::EMPTY;
        for (cell, digit) in grid.digits() {
            let (row, column) = (rows[cell.row()], columns[cell.column()]);
            let cell = if transpose { Cell::at(column, row) } else { Cell::at(row, column) };
            disguised.set(cell, Some(Digit::from_index(labels[digit.index()])));
        }
        disguised
    }

    /// `count` random givens that do not clash.
    pub fn scatter(&mut self, count: usize) -> Grid {
        let mut grid = Grid::EMPTY;
        while grid.filled().len() < count {
            let (cell, digit) =
                (Cell::from_index(self.below(81)), Digit::from_index(self.below(9)));
            if cell.peers().iter().all(|peer| grid.get(peer) != Some(digit)) {
                grid.set(cell, Some(digit));
            }
        }
        grid
    }
}
