//! A new puzzle to play.

use crate::sudoku::{Difficulty, Level, Sheet, Technique};

/// The fewest givens of an easy one.
const GENTLE: u8 = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Level(Level),
    /// One that has a practice sheet.
    Practice(Technique),
}

impl Play {
    pub fn from_id(id: &str) -> Option<Self> {
        let level = id.parse().ok().and_then(Level::from_number);
        let practised = Technique::from_id(id).filter(|t| Technique::PRACTISED.contains(t));
        level.map(Self::Level).or(practised.map(Self::Practice))
    }

    pub fn id(self) -> String {
        match self {
            Self::Level(level) => level.number().to_string(),
            Self::Practice(technique) => technique.id().into(),
        }
    }

    /// A sheet of that one puzzle. An easy one is gentle, and an expert one fair.
    pub fn sheet(self, number: u32) -> Sheet {
        let (level, focus) = match self {
            Self::Level(level) => (level, None),
            Self::Practice(technique) => (technique.level(), Some(technique)),
        };
        let floor = if level == Level::Easy { GENTLE } else { 0 };
        Sheet::new(number.into(), Difficulty::Level(level), 1)
            .and_then(|sheet| sheet.with_min_givens(floor)?.with_focus(focus))
            .expect("these settings go together")
            .with_fair(true)
    }
}
