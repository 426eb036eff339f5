//! Sheets whose levels follow a plan: a cycle of days, or a term of weeks. Like the rest of the
//! format, nothing here may change a result.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::sudoku::Level;

/// Two to seven levels that repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cycle {
    levels: [Level; 7],
    length: u8,
}

impl Cycle {
    pub const LENGTHS: RangeInclusive<usize> = 2..=7;

    pub fn new(given: &[Level]) -> Option<Self> {
        let mut levels = [Level::Easy; 7];
        levels.get_mut(..given.len())?.copy_from_slice(given);
        Self::LENGTHS.contains(&given.len()).then_some(Self { levels, length: given.len() as u8 })
    }

    pub fn levels(&self) -> &[Level] {
        &self.levels[..self.length.into()]
    }

    /// The same, starting so many places later.
    pub fn rotated(mut self, places: usize) -> Self {
        let length = usize::from(self.length);
        self.levels[..length].rotate_left(places % length);
        self
    }
}

/// Weeks of puzzles for a class. Each tier stands one rung above the last, and all climb a rung
/// every four weeks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Term {
    pub weeks: u32,
    pub tiers: u32,
    pub start: Rung,
}

impl Term {
    pub const WEEKS: RangeInclusive<u32> = 1..=40;
    pub const TIERS: RangeInclusive<u32> = 1..=3;

    /// Weeks and tiers count from 0.
    pub fn rung(&self, week: u32, tier: u32) -> Rung {
        self.start.moved((tier + week / 4) as i32)
    }
}

/// A step on the way from a child's first puzzle to a hard one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rung(u8);

impl Rung {
    pub const NUMBERS: RangeInclusive<u8> = 1..=10;
    pub const FIRST: Self = Self(1);

    pub fn new(number: u8) -> Option<Self> {
        Self::NUMBERS.contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::NUMBERS.map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// As far as there are rungs.
    pub fn moved(self, by: i32) -> Self {
        Self((i32::from(self.0) + by).clamp(1, 10) as u8)
    }

    pub fn level(self) -> Level {
        match self.0 {
            9 => Level::Medium,
            10 => Level::Hard,
            _ => Level::Easy,
        }
    }

    pub fn min_givens(self) -> u8 {
        [60, 55, 50, 45, 40, 36, 32, 0, 0, 0][usize::from(self.0 - 1)]
    }
}
