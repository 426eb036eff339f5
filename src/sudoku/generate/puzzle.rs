//! One puzzle of sheet format 1, stage by stage as in `docs/sheet-format.md`.
//!
//! People keep sheet numbers on paper, so no change here may change a result.

use std::array;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::sudoku::solve::fast::{Plane, Solved};
use crate::sudoku::{Cell, Grid, Level, Technique};

/// A puzzle with its one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// The digits that are printed.
    pub givens: Grid,
    /// The full grid.
    pub solution: Grid,
}

/// What a fair expert puzzle has in the key's byte for the focus.
const FAIR: u8 = 15;

/// All that a puzzle depends on.
pub struct Recipe {
    pub number: u64,
    pub position: u32,
    pub level: Level,
    pub symmetry: bool,
    pub min_givens: u8,
    pub focus: Option<Technique>,
    /// Only at the expert level, and with no focus.
    pub is_fair: bool,
}

impl Recipe {
    pub fn puzzle(&self) -> Puzzle {
        let mut attempt = 0;
        loop {
            let mut words = ChaCha8Rng::from_seed(self.key(attempt));
            let solution = full_grid(&preferences(&mut words));
            let solved = Solved::new(&solution);
            let givens = self.dig(&solved, &self.removal_order(&mut words));
            if self.accepts(&solved, givens) {
                return Puzzle { givens: solution.only(givens.cells().collect()), solution };
            }
            attempt += 1;
        }
    }

    fn key(&self, attempt: u32) -> [u8; 32] {
        let mut key = [0; 32];
        key[..8].copy_from_slice(b"sudoku/1");
        key[8..16].copy_from_slice(&self.number.to_le_bytes());
        key[16..20].copy_from_slice(&self.position.to_le_bytes());
        key[20..24].copy_from_slice(&attempt.to_le_bytes());
        key[24] = self.level.number();
        key[25] = self.symmetry.into();
        key[26] = self.min_givens;
        key[27] = if self.is_fair { FAIR } else { self.focus.map_or(0, Technique::focus_number) };
        key
    }

    fn removal_order(&self, words: &mut ChaCha8Rng) -> Vec<Cell> {
        let mut order: Vec<Cell> = Cell::all().take(if self.symmetry { 41 } else { 81 }).collect();
        shuffle(&mut order, words);
        order
    }

    /// Empties cells in `order` wherever the puzzle bears it, and returns those left.
    fn dig(&self, solved: &Solved, order: &[Cell]) -> Plane {
        let core_focus = self.focus.filter(|focus| focus.is_core());
        let bound = core_focus.or((self.level != Level::Expert).then(|| self.level.hardest()));
        let mut givens = Plane::ALL;
        for &cell in order {
            let twin = if self.symmetry { cell.opposite() } else { cell };
            let emptied = Plane::of(cell) | Plane::of(twin);
            let rest = givens - emptied;
            if self.min_givens > 0 && rest.len() < self.min_givens.into() {
                continue;
            }
            // The puzzle was sound with these cells, so it stays sound if they can be got back.
            let sound = match bound {
                Some(hardest) => solved.derives(rest, emptied, hardest),
                None => solved.forces(rest, emptied),
            };
            if sound {
                givens = rest;
            }
        }
        givens
    }

    fn accepts(&self, solved: &Solved, givens: Plane) -> bool {
        let too_easy = match (self.focus, self.level) {
            (Some(focus), _) if !focus.is_core() => return solved.hinges_on(givens, focus),
            (Some(focus), _) => Technique::ALL[focus as usize - 1],
            (None, Level::Easy) if self.min_givens > 0 => return true,
            (None, Level::Easy) => Technique::NakedSingle,
            (None, Level::Medium) => Level::Easy.hardest(),
            (None, Level::Hard) => Level::Medium.hardest(),
            (None, Level::Expert) => Level::Hard.hardest(),
        };
        !solved.finishes(givens, too_easy) && (!self.is_fair || solved.is_fair(givens))
    }
}

/// The format's own shuffle: a library's may change between its releases.
pub fn shuffle<T>(items: &mut [T], words: &mut ChaCha8Rng) {
    for i in (1..items.len()).rev() {
        let j = (u64::from(words.next_u32()) * (i as u64 + 1)) >> 32;
        items.swap(i, j as usize);
    }
}

/// For each cell, the order in which it would like the digits.
fn preferences(words: &mut ChaCha8Rng) -> [[u8; 9]; 81] {
    let mut orders = [array::from_fn(|i| i as u8 + 1); 81];
    for order in &mut orders {
        shuffle(order, words);
    }
    orders
}

/// The valid grid that gives cell 0 its most preferred possible digit, then cell 1, and so on.
fn full_grid(preferences: &[[u8; 9]; 81]) -> Grid {
    // Bit `d` of `used[u]` says that unit `u` holds the digit `d`.
    let mut used = [0_u16; 27];
    // Bit `r` of `untried[c]` says that cell `c` may yet take its choice of rank `r`.
    let mut untried = [0_u16; 81];
    let mut values = [0; 81];
    let mut index = 0;
    while index < 81 {
        let taken = Cell::from_index(index).units().iter().fold(0, |all, u| all | used[u.index()]);
        let ranked = preferences[index].iter().enumerate();
        untried[index] = ranked.fold(0, |free, (rank, digit)| free | (!taken >> digit & 1) << rank);
        let mut toggle = |index: usize, digit: u8| {
            for unit in Cell::from_index(index).units() {
                used[unit.index()] ^= 1 << digit;
            }
        };
        while untried[index] == 0 {
            index -= 1;
            toggle(index, values[index]);
        }
        values[index] = preferences[index][untried[index].trailing_zeros() as usize];
        untried[index] &= untried[index] - 1;
        toggle(index, values[index]);
        index += 1;
    }
    Grid::from_values(values)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::testing::vectors;

    #[test]
    fn an_attempt_matches_the_trace_at_every_stage() {
        let trace = vectors("trace");
        let recipe = Recipe {
            number: 1,
            position: 0,
            level: Level::Medium,
            symmetry: false,
            min_givens: 0,
            focus: None,
            is_fair: false,
        };
        let key = recipe.key(0);
        assert_eq!(key.map(|byte| format!("{byte:02x}")).concat(), trace["key"]);

        let mut words = ChaCha8Rng::from_seed(key);
        let mut ahead = words.clone();
        assert_eq!(serde_json::json!([(); 4].map(|()| ahead.next_u32())), trace["first_words"]);

        let orders = preferences(&mut words);
        let written = orders.map(|order| order.map(|digit| digit.to_string()).concat());
        assert_eq!(written.join(" "), trace["digit_orders"]);

        let solution = full_grid(&orders);
        assert_eq!(solution.to_string(), trace["solution"]);

        let order = recipe.removal_order(&mut words);
        let written: Vec<_> = order.iter().map(|cell| cell.index().to_string()).collect();
        assert_eq!(written.join(" "), trace["removal_order"]);

        let solved = Solved::new(&solution);
        let givens = recipe.dig(&solved, &order);
        assert_eq!(solution.only(givens.cells().collect()).to_string(), trace["puzzle"]);
        assert_eq!(recipe.accepts(&solved, givens), trace["accepted"]);
    }
}
