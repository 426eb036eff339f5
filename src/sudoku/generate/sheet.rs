//! The settings that decide a sheet's puzzles.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::lineup::rising;
use super::puzzle::Recipe;
use crate::sudoku::{Level, Puzzle, Technique};

/// How hard a sheet's puzzles are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Difficulty {
    /// All of one level.
    Level(Level),
    /// A quarter of each level, from easy to expert.
    Mixed,
}

/// A sheet in format 1. The same settings give the same puzzles in every release.
///
/// ```
/// use waraqa::{Difficulty, Level, Sheet};
///
/// let sheet = Sheet::new(482_913, Difficulty::Level(Level::Easy), 4)?;
/// let first = sheet.puzzles().next().unwrap();
/// assert!(first.givens.to_string().starts_with("005137000"));
/// # Ok::<(), waraqa::SheetError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub(crate) number: u64,
    pub(crate) difficulty: Difficulty,
    /// The puzzles in each version.
    pub(crate) count: u32,
    pub(crate) symmetry: bool,
    /// The fewest givens to leave; 0 for no floor.
    pub(crate) min_givens: u8,
    pub(crate) focus: Option<Technique>,
    /// The count of each level, in place of a mixed sheet's quarters.
    #[serde(default)]
    pub(crate) mix: Option<[u32; 4]>,
    #[serde(default = "one")]
    pub(crate) versions: u32,
    /// Whether each version is sorted from its easiest puzzle to its hardest.
    #[serde(default)]
    pub(crate) is_rising: bool,
}

fn one() -> u32 {
    1
}

/// A setting that the sheet format does not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SheetError {
    /// The number has more than twelve digits.
    Number,
    /// The count is not from 1 to 1,000.
    Count,
    /// The floor of givens is neither 0 nor from 30 to 60.
    Floor,
    /// A floor of givens goes with the easy level only.
    FloorNeedsEasy,
    /// The technique has no practice sheets.
    Focus,
    /// The level is not that of the technique to practise.
    FocusLevel,
}

impl Sheet {
    pub(crate) const NUMBERS: RangeInclusive<u64> = 0..=999_999_999_999;
    pub(crate) const COUNTS: RangeInclusive<u32> = 1..=1_000;
    pub(crate) const MIN_GIVENS: RangeInclusive<u8> = 30..=60;
    pub(crate) const VERSIONS: RangeInclusive<u32> = 1..=40;

    /// A sheet with no symmetry, no floor of givens and no focus.
    pub fn new(number: u64, difficulty: Difficulty, count: u32) -> Result<Self, SheetError> {
        if !Self::NUMBERS.contains(&number) {
            Err(SheetError::Number)
        } else if !Self::COUNTS.contains(&count) {
            Err(SheetError::Count)
        } else {
            Ok(Self {
                number,
                difficulty,
                count,
                symmetry: false,
                min_givens: 0,
                focus: None,
                mix: None,
                versions: 1,
                is_rising: false,
            })
        }
    }

    pub(crate) fn of_mix(number: u64, mix: [u32; 4]) -> Result<Self, SheetError> {
        Ok(Self { mix: Some(mix), ..Self::new(number, Difficulty::Mixed, mix.iter().sum())? })
    }

    pub(crate) fn with_versions(self, versions: u32) -> Result<Self, SheetError> {
        let fits =
            Self::VERSIONS.contains(&versions) && Self::COUNTS.contains(&(versions * self.count));
        fits.then_some(Self { versions, ..self }).ok_or(SheetError::Count)
    }

    pub(crate) fn with_rising(self, is_rising: bool) -> Self {
        Self { is_rising, ..self }
    }

    pub(crate) fn with_symmetry(self, symmetry: bool) -> Self {
        Self { symmetry, ..self }
    }

    pub(crate) fn with_min_givens(self, min_givens: u8) -> Result<Self, SheetError> {
        if min_givens != 0 && !Self::MIN_GIVENS.contains(&min_givens) {
            Err(SheetError::Floor)
        } else if min_givens != 0 && self.difficulty != Difficulty::Level(Level::Easy) {
            Err(SheetError::FloorNeedsEasy)
        } else {
            Ok(Self { min_givens, ..self })
        }
    }

    pub(crate) fn with_focus(self, focus: Option<Technique>) -> Result<Self, SheetError> {
        match focus {
            Some(focus) if !Technique::PRACTISED.contains(&focus) => Err(SheetError::Focus),
            Some(focus) if self.difficulty != Difficulty::Level(focus.level()) => {
                Err(SheetError::FocusLevel)
            }
            _ => Ok(Self { focus, ..self }),
        }
    }

    /// Its puzzles in order, each made as it is asked for.
    pub fn puzzles(&self) -> impl Iterator<Item = Puzzle> + use<> {
        let sheet = *self;
        let mut positions: Vec<u32> = (0..sheet.total()).collect();
        if sheet.is_rising {
            let graded = |&position: &u32| (Some(sheet.level_at(position)), sheet.puzzle(position));
            let made: Vec<_> = positions.iter().map(graded).collect();
            positions = rising(&made, sheet.count as usize);
        }
        positions.into_iter().map(move |position| sheet.puzzle(position))
    }

    /// The puzzles of all its versions together.
    pub(crate) fn total(&self) -> u32 {
        self.count * self.versions
    }

    pub(crate) fn puzzle(&self, position: u32) -> Puzzle {
        self.recipe(position).puzzle()
    }

    /// Levels never fall within a version, so the rising order leaves this as it is.
    pub(crate) fn level_at(&self, position: u32) -> Level {
        let place = position % self.count;
        match (self.difficulty, self.mix) {
            (Difficulty::Level(level), _) => level,
            (Difficulty::Mixed, None) => Level::ALL[(4 * place / self.count) as usize],
            (Difficulty::Mixed, Some([easy, medium, hard, _])) => {
                let ends = [easy, easy + medium, easy + medium + hard];
                Level::ALL[ends.into_iter().filter(|&end| end <= place).count()]
            }
        }
    }

    pub(crate) fn recipe(&self, position: u32) -> Recipe {
        let Self { number, symmetry, min_givens, focus, .. } = *self;
        Recipe { number, position, level: self.level_at(position), symmetry, min_givens, focus }
    }
}

impl fmt::Display for SheetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Number => "a sheet number has at most twelve digits",
            Self::Count => "a sheet has from 1 to 1,000 puzzles",
            Self::Floor => "the fewest givens must be from 30 to 60",
            Self::FloorNeedsEasy => "the fewest givens can be set at the easy level only",
            Self::Focus => "that technique has no practice sheets",
            Self::FocusLevel => "the level is not that of the technique to practise",
        })
    }
}

impl std::error::Error for SheetError {}
