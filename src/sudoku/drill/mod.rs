//! Exercises: positions of real puzzles in which a technique applies, and what is made of an
//! answer.

mod judge;
mod mining;
mod near_miss;
pub(super) mod shuffle;
pub mod stock;

#[cfg(test)]
mod tests;

pub use judge::Judgement;
pub use mining::mine_stock;
pub use near_miss::{Flaw, NearMiss};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use self::shuffle::Shuffle;
use super::{
    Candidates, Difficulty, Grid, Puzzle, Reach, Sheet, Step, Technique, grade, next_step,
};

/// The puzzles that are searched for one fresh exercise.
const TRIES: u32 = 40;

/// The nodes or cells of the longest pattern that a learner is asked to find.
const LONGEST: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub position: Candidates,
    pub solution: Grid,
    /// The instance that help leads to.
    pub step: Step,
}

impl Technique {
    /// The last resorts have no pattern to spot.
    pub fn has_exercises(self) -> bool {
        self < Self::Contradiction
    }

    /// Whether `TRIES` puzzles would mostly be searched in vain.
    pub fn is_rare(self) -> bool {
        use Technique as T;
        matches!(
            self,
            T::NakedQuad
                | T::HiddenQuad
                | T::Jellyfish
                | T::RemotePair
                | T::SashimiXWing
                | T::SashimiSwordfish
                | T::SimpleColouring
                | T::AlsXyWing
                | T::AlsChain
        )
    }
}

impl Exercise {
    /// `None` unless the position has one solution and the technique applies.
    pub fn new(technique: Technique, position: Candidates) -> Option<Self> {
        Self::among(&[technique], position)
    }

    /// With the easiest step that any of `techniques` has. They come easiest first. `None` also for
    /// a position that has lost a digit of its solution.
    pub fn among(techniques: &[Technique], position: Candidates) -> Option<Self> {
        let solution = grade(position.grid()).solution()?;
        let missing = solution.only(position.open());
        if !missing.digits().all(|(cell, digit)| position.digits(cell).contains(digit)) {
            return None;
        }
        let step = techniques.chunk_by(|a, b| a.rank() == b.rank()).find_map(|equals| {
            let steps = equals.iter().filter_map(|technique| technique.find(&position, &solution));
            steps.min_by_key(Step::hardness)
        })?;
        Some(Self { position, solution, step })
    }

    /// One of the stock, shuffled. Consecutive seeds go through all of it in turn.
    pub fn from_stock(technique: Technique, seed: u64) -> Option<Self> {
        let stock = stock::exercises(technique);
        let position = &stock[seed.checked_rem(stock.len() as u64)? as usize];
        Self::new(technique, Shuffle::random(seed).position(position))
    }

    pub fn technique(&self) -> Technique {
        self.step.technique()
    }
}

/// The technique of a mixed exercise. One seed's tells nothing of the next one's.
pub fn pick(techniques: &[Technique], seed: u64) -> Technique {
    techniques[ChaCha8Rng::seed_from_u64(seed).next_u32() as usize % techniques.len()]
}

/// A position of a newly made puzzle in which `technique` applies, and nothing easier does.
pub fn fresh_position(technique: Technique, seed: u64) -> Option<Candidates> {
    let number = seed % Sheet::NUMBERS.end();
    let sheet = Sheet::new(number, Difficulty::Level(technique.level()), TRIES).ok()?;
    sheet.with_focus(Some(technique)).unwrap_or(sheet).puzzles().find_map(|puzzle| {
        let is_short = |step: Step| step.hardness().length <= LONGEST;
        stops(puzzle, technique).find_map(|(position, easiest)| {
            let suits = suits(technique, &position, easiest)
                && technique.find(&position, &puzzle.solution).is_some_and(is_short);
            suits.then_some(position)
        })
    })
}

/// The positions of the easiest-first walk, each with the technique that goes on from it, until
/// that is harder than `hardest`.
fn stops(puzzle: Puzzle, hardest: Technique) -> impl Iterator<Item = (Candidates, Technique)> {
    let mut position = Candidates::new(&puzzle.givens);
    let walk = std::iter::from_fn(move || {
        let (before, step) =
            (position.clone(), next_step(&position, &puzzle.solution, Reach::Advanced)?);
        position.apply(&step.effect);
        Some((before, step.technique()))
    });
    walk.take_while(move |(_, easiest)| easiest.rank() <= hardest.rank())
}

/// Whether to look for `technique` in a position from which `easiest` goes on. Singles are
/// practised on a board about half full, where they are neither everywhere nor lost in the marks.
fn suits(technique: Technique, position: &Candidates, easiest: Technique) -> bool {
    let is_half_full = (30..=44).contains(&position.open().len());
    easiest.rank() == technique.rank()
        && (!technique.is_single() || is_half_full && position.cells_with(1).len() <= 3)
}
