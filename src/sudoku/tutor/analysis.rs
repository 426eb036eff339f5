//! All that is known of one puzzle.

use std::cmp::Reverse;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::walk::walk_on;
use crate::sudoku::{Candidates, Grid, Reach, Step, Technique, Typos, Verdict, short_path};

/// As many as one sentence can name.
const MOST_BOTTLENECKS: usize = 3;

/// Which steps explain a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Path {
    /// The easiest first, for as long as a core technique applies.
    Core,
    /// The easiest first, to the last cell.
    Easy,
    /// As few past the core as can be found, to the last cell.
    Short,
}

impl Path {
    pub fn steps(self, start: &Candidates, solution: &Grid) -> Vec<Step> {
        match self {
            Self::Core => walk_on(&mut start.clone(), solution, Reach::Core),
            Self::Easy => walk_on(&mut start.clone(), solution, Reach::Advanced),
            Self::Short => short_path(start, solution),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub givens: Grid,
    pub verdict: Verdict,
    /// Where there is no solution, or several.
    pub typos: Typos,
    /// Where the steps start: at the givens, or at candidates that came with them.
    pub start: Candidates,
    pub path: Path,
    pub steps: Vec<Step>,
}

impl Analysis {
    /// With no steps yet.
    pub fn new(givens: Grid, verdict: Verdict, typos: Typos) -> Self {
        let start = Candidates::new(&givens);
        Self { givens, verdict, typos, start, path: Path::Core, steps: Vec::new() }
    }

    pub fn position_before(&self, index: usize) -> Candidates {
        let mut position = self.start.clone();
        self.steps[..index].iter().for_each(|step| position.apply(&step.effect));
        position
    }

    /// Whether the steps stop short of a solution that techniques past the core would reach.
    pub fn is_stalled(&self) -> bool {
        let placed = self.steps.iter().filter(|step| step.technique().is_single()).count();
        matches!(self.verdict, Verdict::Trial(_))
            && self.path == Path::Core
            && placed < self.start.open().len()
    }

    pub fn has_only_singles(&self) -> bool {
        self.steps.iter().all(|step| step.technique().is_single())
    }

    /// Each technique that was used, easiest first, and how often.
    pub fn tally(&self) -> Vec<(Technique, usize)> {
        let count =
            |technique| self.steps.iter().filter(|step| step.technique() == technique).count();
        Technique::ALL
            .into_iter()
            .map(|technique| (technique, count(technique)))
            .filter(|&(_, n)| n > 0)
            .collect()
    }

    /// The hardest step: by its technique, and then by its length. The first, among equals.
    pub fn hardest(&self) -> Option<usize> {
        self.hardest_of(0..self.steps.len())
    }

    /// Where the puzzle resists most, in order. Each is the hardest step between two singles, and is
    /// of the same level as the hardest of all, or like it past the core.
    pub fn bottlenecks(&self) -> Vec<usize> {
        let grade = |index: usize| {
            let technique = self.steps[index].technique();
            (technique.level(), technique.is_core())
        };
        let top = self.hardest().map(grade);
        let mut peaks: Vec<usize> = Vec::from_iter(0..self.steps.len())
            .split(|&index| self.steps[index].technique().is_single())
            .filter_map(|stall| self.hardest_of(stall.iter().copied()))
            .filter(|&peak| Some(grade(peak)) == top)
            .collect();
        peaks.sort_by_key(|&peak| Reverse(self.steps[peak].hardness()));
        peaks.truncate(MOST_BOTTLENECKS);
        peaks.sort();
        peaks
    }

    fn hardest_of(&self, indices: impl Iterator<Item = usize>) -> Option<usize> {
        indices.min_by_key(|&index| Reverse(self.steps[index].hardness()))
    }

    /// All the steps in order: each run of singles together, and every other step by itself.
    pub fn stretches(&self) -> Vec<Range<usize>> {
        let runs =
            self.steps.chunk_by(|a, b| a.technique().is_single() && b.technique().is_single());
        let mut end = 0;
        runs.map(|run| {
            end += run.len();
            end - run.len()..end
        })
        .collect()
    }

    /// Whether a stretch is worth folding away, to bring the harder steps together.
    pub fn is_folded(&self, stretch: &Range<usize>) -> bool {
        (3..self.steps.len()).contains(&stretch.len())
    }

    /// The first step past the core techniques.
    pub fn first_advanced(&self) -> Option<usize> {
        self.steps.iter().position(|step| !Technique::CORE.contains(&step.technique()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::testing::puzzles;
    use crate::sudoku::{Level, Puzzle, grade};

    fn analysed(Puzzle { givens, solution }: Puzzle, path: Path) -> Analysis {
        let bare = Analysis::new(givens, grade(&givens), Typos::default());
        Analysis { path, steps: path.steps(&bare.start, &solution), ..bare }
    }

    #[test]
    fn a_medium_puzzle_has_a_medium_step_as_its_hardest() {
        for puzzle in puzzles(10, Level::Medium, 20) {
            let analysis = analysed(puzzle, Path::Core);
            let hardest = &analysis.steps[analysis.hardest().unwrap()];
            assert_eq!(hardest.technique().level(), Level::Medium);
            assert_eq!(
                analysis.tally().iter().map(|(_, n)| n).sum::<usize>(),
                analysis.steps.len()
            );
        }
    }

    #[test]
    fn the_hardest_step_is_a_bottleneck_and_no_chain_is_longer() {
        let mut longer_later = 0;
        for puzzle in puzzles(10, Level::Expert, 40) {
            let analysis = analysed(puzzle, Path::Easy);
            let (hardest, places) = (analysis.hardest().unwrap(), analysis.bottlenecks());
            let step = &analysis.steps[hardest];
            assert!(analysis.steps.iter().all(|other| other.hardness() <= step.hardness()));
            assert!(places.contains(&hardest) && places.len() <= MOST_BOTTLENECKS);
            let is_alike = |other: &Step| other.technique() == step.technique();
            longer_later += usize::from(analysis.steps[..hardest].iter().any(is_alike));
        }
        assert!(longer_later > 0);
    }
}
