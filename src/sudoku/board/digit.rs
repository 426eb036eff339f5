use serde::{Deserialize, Serialize};

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Digit(u8);

impl Digit {
    pub const fn new(value: u8) -> Option<Self> {
        match value {
            1..=9 => Some(Self(value)),
            _ => None,
        }
    }

    /// Index 0 is the digit 1.
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(index as u8 + 1)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..10).map(Self)
    }

    pub const fn value(self) -> u8 {
        self.0
    }

    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}
