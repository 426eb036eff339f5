//! The settings that decide a sheet's puzzles.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::lineup::rising;
use super::plan::{Cycle, Rung, Term};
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

impl Difficulty {
    pub(crate) fn may_have(self, level: Level) -> bool {
        self == Self::Mixed || self == Self::Level(level)
    }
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
    /// The puzzles in each version, or in each tier of each week.
    pub(crate) count: u32,
    pub(crate) symmetry: bool,
    /// The fewest givens to leave in an easy puzzle; 0 for no floor.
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
    /// Whether its expert puzzles need no chain and no guess.
    #[serde(default)]
    pub(crate) is_fair: bool,
    /// Like a mix, each of these stands in place of a mixed sheet's quarters.
    #[serde(default)]
    pub(crate) cycle: Option<Cycle>,
    #[serde(default)]
    pub(crate) term: Option<Term>,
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
    /// A floor of givens goes with the easy level, or with several levels.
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
                is_fair: false,
                cycle: None,
                term: None,
            })
        }
    }

    pub(crate) fn of_mix(number: u64, mix: [u32; 4]) -> Result<Self, SheetError> {
        Ok(Self { mix: Some(mix), ..Self::new(number, Difficulty::Mixed, mix.iter().sum())? })
    }

    pub(crate) fn of_cycle(number: u64, cycle: Cycle, count: u32) -> Result<Self, SheetError> {
        Ok(Self { cycle: Some(cycle), ..Self::new(number, Difficulty::Mixed, count)? })
    }

    /// One tier for one week has the puzzles of a sheet with that level and floor, and is that sheet.
    pub(crate) fn of_term(number: u64, term: Term, count: u32) -> Result<Self, SheetError> {
        if term.weeks * term.tiers == 1 {
            let sheet = Self::new(number, Difficulty::Level(term.start.level()), count)?;
            return sheet.with_min_givens(term.start.min_givens());
        }
        let sheet = Self { term: Some(term), ..Self::new(number, Difficulty::Mixed, count)? };
        Self::COUNTS.contains(&sheet.total()).then_some(sheet).ok_or(SheetError::Count)
    }

    /// It changes no puzzle of a sheet without experts, and is then left off.
    pub(crate) fn with_fair(self, is_fair: bool) -> Self {
        Self { is_fair: is_fair && self.focus.is_none() && self.has(Level::Expert), ..self }
    }

    pub(crate) fn has(&self, level: Level) -> bool {
        (0..self.total()).any(|position| self.level_at(position) == level)
    }

    /// Whether its number, level and count say all.
    pub(crate) fn is_plain(&self) -> bool {
        Self::new(self.number, self.difficulty, self.count).as_ref() == Ok(self)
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
        } else if min_givens != 0 && !self.difficulty.may_have(Level::Easy) {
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

    /// The puzzles of all its versions, or weeks and tiers, together.
    pub(crate) fn total(&self) -> u32 {
        self.count * self.term.map_or(self.versions, |term| term.weeks * term.tiers)
    }

    pub(crate) fn puzzle(&self, position: u32) -> Puzzle {
        self.recipe(position).puzzle()
    }

    /// Levels never fall within a version, so the rising order leaves this as it is.
    pub(crate) fn level_at(&self, position: u32) -> Level {
        let place = position % self.count;
        if let Some(rung) = self.rung_at(position) {
            return rung.level();
        }
        if let Some(cycle) = &self.cycle {
            return cycle.levels()[place as usize % cycle.levels().len()];
        }
        match (self.difficulty, self.mix) {
            (Difficulty::Level(level), _) => level,
            (Difficulty::Mixed, None) => Level::ALL[(4 * place / self.count) as usize],
            (Difficulty::Mixed, Some([easy, medium, hard, _])) => {
                let ends = [easy, easy + medium, easy + medium + hard];
                Level::ALL[ends.into_iter().filter(|&end| end <= place).count()]
            }
        }
    }

    /// In a term.
    pub(crate) fn rung_at(&self, position: u32) -> Option<Rung> {
        let (term, group) = (self.term?, position / self.count);
        Some(term.rung(group / term.tiers, group % term.tiers))
    }

    pub(crate) fn recipe(&self, position: u32) -> Recipe {
        let Self { number, symmetry, focus, .. } = *self;
        let level = self.level_at(position);
        let floor = self.rung_at(position).map_or(self.min_givens, Rung::min_givens);
        let min_givens = if level == Level::Easy { floor } else { 0 };
        let is_fair = self.is_fair && level == Level::Expert;
        Recipe { number, position, level, symmetry, min_givens, focus, is_fair }
    }
}

impl fmt::Display for SheetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Number => "a sheet number has at most twelve digits",
            Self::Count => "a sheet has from 1 to 1,000 puzzles",
            Self::Floor => "the fewest givens must be from 30 to 60",
            Self::FloorNeedsEasy => "the fewest givens can be set for easy puzzles only",
            Self::Focus => "that technique has no practice sheets",
            Self::FocusLevel => "the level is not that of the technique to practise",
        })
    }
}

impl std::error::Error for SheetError {}
