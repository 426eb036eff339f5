//! How a digit is drawn: the measures in which a program may set the user's digits apart.

use super::Picture;
use crate::sudoku::Cell;

/// A pixel counts towards a digit's area from this share of its ink, and towards its height from
/// the next.
const TRACE: f32 = 0.2;
const SOLID: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default)]
pub struct Appearance {
    /// The grey of the heart of its strokes, and that of its cell.
    pub ink: f32,
    pub paper: f32,
    /// In pixels. The area grows with both weight and size, and blur hardly changes it.
    pub area: f32,
    pub height: f32,
}

impl Appearance {
    /// Of one cell of a straightened grid. For an empty cell only `paper` means anything.
    pub fn of(grid: &Picture, cell: Cell) -> Self {
        let side = grid.width / 9;
        let inner = side / 6..side - side / 6;
        let row = |y| &grid.row(cell.row() * side + y)[cell.column() * side..][inner.clone()];
        let rows: Vec<&[u8]> = inner.clone().map(row).collect();
        let mut greys = rows.concat();
        let count = greys.len();
        let [dark, paper, light] =
            [8, count / 2, count - 9].map(|at| f32::from(*greys.select_nth_unstable(at).1));
        let ink = if paper - dark > light - paper { dark } else { light };
        if ink == paper {
            return Self { ink, paper, area: 1.0, height: 1.0 };
        }
        let cover = |grey: &u8| ((f32::from(*grey) - paper) / (ink - paper)).min(1.0);
        let area = greys.iter().map(cover).filter(|&cover| cover > TRACE).sum();
        let inked = rows.iter().filter(|row| row.iter().any(|grey| cover(grey) > SOLID));
        Self { ink, paper, area, height: inked.count() as f32 }
    }

    pub fn is_dark_on_light(&self) -> bool {
        self.ink < self.paper
    }
}
