//! Positions from our own generator's puzzles, which `mining.rs` chose: for each technique some
//! examples, a near miss, and exercises.

use super::{Exercise, NearMiss};
use crate::sudoku::technique::lesson::{Paragraph, candidate, variants};
use crate::sudoku::{Candidate, Candidates, Grid, Step, Technique, lesson};

/// A line for each position: a technique's id, the position's use, and its grid. Candidates follow,
/// each as a sign, a row, a column and a digit: `-` was removed by an earlier step, `?` is the one
/// that a near miss gets wrong, and `!` the one that it overlooks.
const STOCK: &str = include_str!("stock.txt");

pub(super) const EXAMPLE: &str = "example";
pub(super) const EXERCISE: &str = "exercise";
pub(super) const MISS: &str = "miss";

/// What a lesson shows: the technique's own position, more like it, and then its other forms.
pub fn examples(technique: Technique) -> Vec<(Candidates, Step)> {
    let forms = variants().filter(|form| form.id() == technique.id()).map(Paragraph::position);
    let more = lines(technique, EXAMPLE).map(Line::position).chain(forms);
    let more = more.filter_map(|position| Exercise::new(technique, position));
    lesson(technique).into_iter().chain(more.map(|found| (found.position, found.step))).collect()
}

pub fn exercises(technique: Technique) -> Vec<Candidates> {
    lines(technique, EXERCISE).map(Line::position).collect()
}

/// The usual mistake with a technique, in a position where it does harm.
pub fn near_miss(technique: Technique) -> Option<(Candidates, NearMiss)> {
    let line = lines(technique, MISS).next()?;
    let (position, victim) = (line.position(), line.signed('?').next()?);
    let miss = match line.signed('!').next() {
        Some(spoiler) => NearMiss::spoiled(technique, &position, victim, spoiler),
        None => NearMiss::misjudged(technique, &position, victim),
    };
    Some((position, miss?))
}

/// From the grid on.
#[derive(Clone, Copy)]
struct Line(&'static str);

fn lines(technique: Technique, purpose: &'static str) -> impl Iterator<Item = Line> {
    let start = format!("{} {purpose} ", technique.id());
    STOCK.lines().filter_map(move |line| line.strip_prefix(&start)).map(Line)
}

impl Line {
    fn signed(self, sign: char) -> impl Iterator<Item = Candidate> {
        self.0.split(' ').filter_map(move |word| word.strip_prefix(sign)).map(candidate)
    }

    fn position(self) -> Candidates {
        let mut position = Candidates::new(&Grid::drawn(self.0));
        for removed in self.signed('-') {
            position.remove(removed);
        }
        position
    }
}
