//! Whether some digits in type are the user's, as on a screenshot of a game in progress. No sign of
//! that is proof, so whatever a sign points at is left in doubt.

use super::Picture;
use super::appearance::Appearance;
use super::probabilities::{Content, Odds};
use super::rules::{givens, sole_solution};
use crate::sudoku::{Cell, CellSet, DigitSet, Grid};

/// The least differences that a program would use to set digits apart: in the grey of the ink and
/// of the cell, and in the natural logarithm of a size.
const INK_STEP: f32 = 12.0;
const SHADE_STEP: f32 = 8.0;
const SIZE_STEP: f32 = 0.12;
/// So many digits that look alike are a style of their own, though they are no puzzle.
const FEWEST_OF_A_STYLE: usize = 10;
/// Few puzzles give more than half of their cells.
const MOST_USUAL_GIVENS: usize = 40;

/// One measure of some digits. The greater it is, the more they stand out, as givens do.
struct Measure {
    values: Vec<(Cell, f32)>,
    step: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Split {
    /// The digits that are more likely the user's than givens.
    pub entries: CellSet,
    /// Those, and any others that may be.
    pub unsure: CellSet,
}

/// Splits the digits in type by how they look: a group that stands apart by some sign, and is a
/// puzzle by itself, is taken for the givens. `odds` has one item for each cell.
pub fn by_appearance(odds: &[Odds], straightened: &Picture) -> Split {
    let seen: Vec<Content> = odds.iter().map(Odds::likeliest).collect();
    let print = givens(&seen);
    let empty: CellSet = Cell::all().filter(|at| seen[at.index()] == Content::Nothing).collect();
    let looks: Vec<Appearance> = Cell::all().map(|at| Appearance::of(straightened, at)).collect();
    let mut split = Split::default();
    let mut has_two_styles = false;
    for sign in Sign::ALL {
        let digits = print.only(print.filled() - split.entries);
        let Measure { values, step } = sign.measure(&digits, empty, &looks);
        let measured: CellSet = values.iter().map(|&(cell, _)| cell).collect();
        let unmeasured = digits.filled() - measured;
        for group in distinct_groups(values, step) {
            let others = measured - group;
            // Programs also highlight the chosen cell, and every digit that is the same as its own.
            let may_be_highlight =
                others.iter().filter_map(|cell| digits.get(cell)).collect::<DigitSet>().len() == 1;
            let is_shaded = |cell| shade(cell, empty, &looks) == SHADE_STEP;
            if may_be_highlight && sign == Sign::Shade && others.iter().all(is_shaded) {
                continue;
            }
            if sole_solution(&digits.only(group | unmeasured)).is_some() {
                split.unsure = split.unsure | others | unmeasured;
                if !may_be_highlight {
                    split.entries = split.entries | others;
                }
                break;
            }
            has_two_styles |= group.len() >= FEWEST_OF_A_STYLE && !may_be_highlight;
        }
    }
    if has_two_styles && split.entries.is_empty() {
        split.unsure = print.filled();
    }
    split
}

/// Whether givens that all look alike are more than a setter is likely to have given: they fill
/// over half of the grid, or they are a symmetric puzzle and some digits besides.
pub fn suggest_play(givens: &Grid) -> bool {
    let filled = givens.filled();
    let paired: CellSet = filled.iter().filter(|cell| filled.contains(cell.opposite())).collect();
    filled.len() > MOST_USUAL_GIVENS
        || paired != filled && sole_solution(&givens.only(paired)).is_some()
}

/// A way in which the user's digits may differ from the givens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sign {
    Ink,
    Lighter,
    Heavier,
    Shorter,
    Taller,
    Shade,
}

impl Sign {
    const ALL: [Self; 6] =
        [Self::Ink, Self::Lighter, Self::Heavier, Self::Shorter, Self::Taller, Self::Shade];

    fn measure(self, digits: &Grid, empty: CellSet, looks: &[Appearance]) -> Measure {
        let sizes = |size: fn(&Appearance) -> f32| Measure {
            values: beside_twins(digits, |cell| size(&looks[cell.index()])),
            step: SIZE_STEP,
        };
        match self {
            Self::Ink => Measure { values: inks(digits.filled(), looks), step: INK_STEP },
            Self::Lighter => sizes(|look| look.area.ln()),
            Self::Heavier => sizes(|look| -look.area.ln()),
            Self::Shorter => sizes(|look| look.height.ln()),
            Self::Taller => sizes(|look| -look.height.ln()),
            Self::Shade => Measure {
                values: digits.digits().map(|(at, _)| (at, shade(at, empty, looks))).collect(),
                step: SHADE_STEP,
            },
        }
    }
}

/// How strong each digit's ink is. The chosen cell may have its colours reversed, which tells
/// nothing, so it is left out.
fn inks(cells: CellSet, looks: &[Appearance]) -> Vec<(Cell, f32)> {
    let dark: CellSet = cells.iter().filter(|at| looks[at.index()].is_dark_on_light()).collect();
    let (usual, towards_ink) =
        if 2 * dark.len() > cells.len() { (dark, -1.0) } else { (cells - dark, 1.0) };
    usual.iter().map(|cell| (cell, towards_ink * looks[cell.index()].ink)).collect()
}

/// How far each digit falls short of the greatest of its twins. A 1 has less ink than an 8, and a ٥
/// is shorter than a ٦, so only the same digits can be compared.
fn beside_twins(digits: &Grid, size: impl Fn(Cell) -> f32) -> Vec<(Cell, f32)> {
    let mut greatest = [f32::MIN; 9];
    for (cell, digit) in digits.digits() {
        greatest[digit.index()] = greatest[digit.index()].max(size(cell));
    }
    digits.digits().map(|(cell, digit)| (cell, size(cell) - greatest[digit.index()])).collect()
}

/// How far a cell's grey is from that of every empty cell, up to one step. A highlighted row or a
/// shadow covers empty cells too, and so counts for nothing.
fn shade(cell: Cell, empty: CellSet, looks: &[Appearance]) -> f32 {
    let distance = |other: Cell| (looks[other.index()].paper - looks[cell.index()].paper).abs();
    empty.iter().map(distance).fold(SHADE_STEP, f32::min)
}

/// The groups that stand apart, the greatest values first: from every other digit by at least
/// `step`, and by more than their own members differ. A camera's unevenness leaves no such gap.
fn distinct_groups(mut values: Vec<(Cell, f32)>, step: f32) -> Vec<CellSet> {
    values.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut groups = Vec::new();
    for run in values.chunk_by(|a, b| a.1 - b.1 < step) {
        let (high, low) = (run[0].1, run[run.len() - 1].1);
        let cells: CellSet = run.iter().map(|&(cell, _)| cell).collect();
        let outside = values.iter().filter(|&&(cell, _)| !cells.contains(cell));
        let gap = outside.map(|&(_, value)| (value - high).max(low - value)).reduce(f32::min);
        if gap.is_some_and(|gap| gap > high - low) {
            groups.push(cells);
        }
    }
    groups
}
