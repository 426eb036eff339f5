//! The reader's one principle: in doubt, only a puzzle with exactly one solution is taken, since a
//! grid that is shifted or cut wrongly all but never has one.
//!
//! Wherever some text can be read in more than one way, the ways are proposed as `Reading`s, and
//! `choose` takes one of them or none.

use std::cmp::Reverse;

use super::finds::Finds;
use crate::sudoku::{Grid, is_sound};

/// How well a reading fits the text, judged by the text's shape alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// It takes the text as it stands, and rules out the readings after it.
    Certain,
    /// It takes the text as it stands, but so may another.
    Plain,
    /// It supposes something, so it counts only if it gives a puzzle with one solution.
    Doubtful,
}

impl Fit {
    pub fn certain_if(is_certain: bool) -> Self {
        if is_certain { Self::Certain } else { Self::Doubtful }
    }
}

/// One way to read some text: the grids that it gives, and the `value` to go on with.
pub struct Reading<T> {
    pub fit: Fit,
    pub grids: Vec<Grid>,
    pub value: T,
}

impl Reading<Finds> {
    pub fn of_finds(fit: Fit, finds: Finds) -> Self {
        Self { fit, grids: finds.puzzles().map(|puzzle| puzzle.givens).collect(), value: finds }
    }
}

/// The reading that gives the most puzzles with one solution. If that settles nothing, the best of
/// those that are not doubtful. Text that has one reading, and no doubt, is never solved.
pub fn choose<T>(proposed: impl IntoIterator<Item = Reading<T>>) -> Option<T> {
    let (mut readings, mut values) = (Vec::new(), Vec::new());
    for Reading { fit, grids, value } in proposed {
        readings.push((fit, grids));
        values.push(value);
        if fit == Fit::Certain {
            break;
        }
    }
    let index = match &readings[..] {
        [(Fit::Certain | Fit::Plain, _)] => 0,
        _ => soundest(&readings).or_else(|| plainest(&readings))?,
    };
    Some(values.swap_remove(index))
}

/// The choice where a grid is the only reading.
pub fn accept(fit: Fit, grid: Grid) -> Option<Grid> {
    choose([Reading { fit, grids: vec![grid], value: grid }])
}

/// `None` if no reading has a puzzle with one solution, or if the best ones disagree.
fn soundest(readings: &[(Fit, Vec<Grid>)]) -> Option<usize> {
    let sound: Vec<Vec<Grid>> = readings
        .iter()
        .map(|(_, grids)| grids.iter().copied().filter(is_sound).collect())
        .collect();
    let most = sound.iter().map(Vec::len).max().filter(|&most| most > 0)?;
    let mut best = (0..sound.len()).filter(|&index| sound[index].len() == most);
    best.next().filter(|&first| best.all(|other| sound[other] == sound[first]))
}

/// The first of those with the most grids in which no digits clash.
fn plainest(readings: &[(Fit, Vec<Grid>)]) -> Option<usize> {
    let plain = readings.iter().enumerate().filter(|(_, (fit, _))| *fit != Fit::Doubtful);
    let rank = |grids: &[Grid]| {
        (grids.iter().filter(|grid| grid.clashes().is_empty()).count(), grids.len())
    };
    plain.min_by_key(|(_, (_, grids))| Reverse(rank(grids))).map(|(index, _)| index)
}
