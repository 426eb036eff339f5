//! What the tests share: the vectors, seeded puzzles, and strategies for property tests.

use proptest::collection::{SizeRange, vec};
use proptest::prelude::{Just, ProptestConfig, Strategy, any};
use proptest::sample::Index;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::Value;

use super::drill::shuffle::{Shuffle, lines};
use super::technique::lesson::{Paragraph, variants};
use super::{
    Candidates, CellSet, Difficulty, DigitSet, Grid, Level, Puzzle, Sheet, Step, Technique, grade,
};

/// A file of `tests/vectors`.
pub fn vectors(name: &str) -> Value {
    let path = format!("{}/tests/vectors/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// The puzzles of sheet `seed`.
pub fn puzzles(seed: u64, level: Level, count: u32) -> impl Iterator<Item = Puzzle> {
    Sheet::new(seed, Difficulty::Level(level), count).unwrap().puzzles()
}

/// A lesson, or a position for another form of its technique, with the step that is found there.
pub struct Fixture {
    pub(super) paragraph: Paragraph,
    pub technique: Technique,
    pub position: Candidates,
    pub solution: Grid,
    pub step: Step,
}

pub fn fixtures() -> impl Iterator<Item = Fixture> {
    let lessons =
        Technique::ALL.map(|t| Paragraph::of(t).unwrap_or_else(|| panic!("{t:?} has no lesson")));
    lessons.into_iter().chain(variants()).map(|paragraph| {
        let (technique, position) =
            (Technique::from_id(paragraph.id()).unwrap(), paragraph.position());
        let solution = grade(position.grid()).solution().unwrap();
        let step = technique.find(&position, &solution).unwrap_or_else(|| panic!("{paragraph:?}"));
        Fixture { paragraph, technique, position, solution, step }
    })
}

/// The same `cases` on every run, so a failure needs no file to come back.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        // The default follows `cases`, and would cut shrinking short where they are few.
        max_shrink_iters: 10_000,
        ..ProptestConfig::default()
    }
}

/// Values without end, the same on every run, for tests that search or sweep.
pub fn samples<S: Strategy>(strategy: S) -> impl Iterator<Item = S::Value> {
    let mut runner = TestRunner::new(seeded(1));
    std::iter::repeat_with(move || strategy.new_tree(&mut runner).unwrap().current())
}

/// Grids of `count` random givens that do not clash.
pub fn scattered(count: impl Into<SizeRange>) -> impl Strategy<Value = Grid> {
    vec(any::<Index>(), count).prop_map(|choices| {
        let mut position = Candidates::new(&Grid::EMPTY);
        for choice in choices {
            position.place(*choice.get(&position.among(CellSet::ALL, DigitSet::ALL)));
        }
        *position.grid()
    })
}

/// They shrink towards the one that changes nothing.
pub fn shuffles() -> impl Strategy<Value = Shuffle> {
    (orders(9), line_orders(), line_orders(), any::<bool>())
        .prop_map(|(labels, rows, columns, transpose)| Shuffle { labels, rows, columns, transpose })
}

fn orders(count: usize) -> impl Strategy<Value = Vec<usize>> {
    Just(Vec::from_iter(0..count)).prop_shuffle()
}

fn line_orders() -> impl Strategy<Value = Vec<usize>> {
    (orders(3), vec(orders(3), 3)).prop_map(|(bands, within)| lines(&bands, &within))
}
