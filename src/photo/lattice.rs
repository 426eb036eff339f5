//! The hundred crossings of a grid's lines.

use super::geometry::{area, in_perspective};
use super::lines::{Line, joins, line_near};
use super::picture::Pyramid;
use super::{Corners, Picture, Point};
use crate::sudoku::{Cell, CellSet};

/// By row, then column.
#[derive(Clone, Copy)]
pub struct Lattice([[Point; 10]; 10]);

impl Lattice {
    /// `crossing` takes the column, then the row.
    pub fn from_fn(crossing: impl Fn(usize, usize) -> Point) -> Self {
        Self(std::array::from_fn(|row| std::array::from_fn(|column| crossing(column, row))))
    }

    /// Of a flat grid.
    pub fn within(corners: Corners) -> Self {
        Self::from_fn(|column, row| in_perspective(corners, column as f32 / 9.0, row as f32 / 9.0))
    }

    pub fn corners(&self) -> Corners {
        [self.0[0][0], self.0[0][9], self.0[9][9], self.0[9][0]]
    }

    pub fn cell(&self, cell: Cell) -> Corners {
        let (row, column) = (cell.row(), cell.column());
        let [upper, lower] = [self.0[row], self.0[row + 1]];
        [upper[column], upper[column + 1], lower[column + 1], lower[column]]
    }

    pub fn cell_size(&self) -> f32 {
        area(self.corners()).abs().sqrt() / 9.0
    }

    /// Starting that many corners further clockwise.
    pub fn turned(self, quarters: usize) -> Self {
        (0..quarters).fold(self, |last, _| Self::from_fn(|column, row| last.0[column][9 - row]))
    }

    /// Starting at the corner that makes it most like `corners`.
    pub fn turned_like(self, corners: Corners) -> Self {
        let turns = [0, 1, 2, 3].map(|quarters| self.turned(quarters));
        let nearest = |a: &Self, b: &Self| a.distance(corners).total_cmp(&b.distance(corners));
        turns.into_iter().min_by(nearest).unwrap_or(self)
    }

    /// How far its corners are from `corners` on average, in cells.
    pub fn distance(&self, corners: Corners) -> f32 {
        let gaps = self.corners().into_iter().zip(corners).map(|(a, b)| (a - b).length());
        gaps.sum::<f32>() / 4.0 / self.cell_size()
    }

    fn transposed(&self) -> Self {
        Self::from_fn(|column, row| self.0[column][row])
    }

    /// A cell's side at a crossing, along its row and along its column.
    fn axes(&self, column: usize, row: usize) -> [Point; 2] {
        let span = |at: usize| (at.saturating_sub(2), (at + 2).min(9));
        let ((left, right), (top, bottom)) = (span(column), span(row));
        [
            (self.0[row][right] - self.0[row][left]) * ((right - left) as f32).recip(),
            (self.0[bottom][column] - self.0[top][column]) * ((bottom - top) as f32).recip(),
        ]
    }

    /// Moved onto the lines that are near.
    pub fn snapped(&self, pyramid: &Pyramid) -> Self {
        self.with_rows_snapped(pyramid).transposed().with_rows_snapped(pyramid).transposed()
    }

    /// Each crossing moves by the weighted median of what it and its neighbours on the line find,
    /// so a stroke of a pen beside the line, or a gap in it, moves nothing.
    fn with_rows_snapped(&self, pyramid: &Pyramid) -> Self {
        let found: [[Line; 10]; 10] = std::array::from_fn(|row| {
            std::array::from_fn(|column| {
                let [along, across] = self.axes(column, row);
                line_near(pyramid, self.0[row][column], along, across)
            })
        });
        Self::from_fn(|column, row| {
            let near = &found[row][column.saturating_sub(2)..(column + 3).min(10)];
            let mut votes: Vec<_> = near.iter().map(|l| (l.offset, l.sureness().powi(2))).collect();
            // Staying put has a vote too, which wins where there is no line.
            votes.push((0.0, 0.3));
            self.0[row][column] + self.axes(column, row)[1] * weighted_median(votes)
        })
    }

    /// How surely its inner lines are there, from 0 to 1: the rows' or the columns', whichever
    /// are less sure, since lines of text look like rows.
    pub fn sureness(&self, pyramid: &Pyramid) -> f32 {
        let of_rows = |lattice: &Self| {
            let edges = (1..9).flat_map(|row| (0..9).map(move |column| (column, row)));
            let sureness = edges.map(|(column, row)| {
                let line = lattice.0[row];
                joins(pyramid, line[column], line[column + 1], lattice.axes(column, row)[1])
            });
            sureness.sum::<f32>() / 72.0
        };
        of_rows(self).min(of_rows(&self.transposed()))
    }

    /// The cells whose digit the picture's edge may cut.
    pub fn cropped(&self, picture: &Picture) -> CellSet {
        let is_cropped = |&cell: &Cell| {
            let inner = [(0.3, 0.25), (0.7, 0.25), (0.7, 0.75), (0.3, 0.75)];
            inner.iter().any(|&(u, v)| !picture.holds(in_perspective(self.cell(cell), u, v)))
        };
        Cell::all().filter(is_cropped).collect()
    }

    /// The grid alone, with each cell a square of `side` pixels.
    pub fn straightened(&self, pyramid: &Pyramid, side: usize) -> Picture {
        let (picture, scale) = pyramid.fitting(self.cell_size(), 1.75 * side as f32);
        let share = |at: usize| (at as f32 + 0.5) / side as f32;
        let mut pixels = Vec::with_capacity(81 * side * side);
        for y in 0..9 * side {
            for column in 0..9 {
                let [a, b, c, d] = self.cell(Cell::at(y / side, column)).map(|at| at * scale);
                let (left, right) = (a.towards(d, share(y % side)), b.towards(c, share(y % side)));
                pixels.extend((0..side).map(|x| picture.at(left.towards(right, share(x))) as u8));
            }
        }
        Picture { width: 9 * side, height: 9 * side, pixels }
    }
}

fn weighted_median(mut votes: Vec<(f32, f32)>) -> f32 {
    votes.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut rest = votes.iter().map(|(_, weight)| weight).sum::<f32>() / 2.0;
    let middle = votes.into_iter().find(|(_, weight)| {
        rest -= weight;
        rest <= 0.0
    });
    middle.map_or(0.0, |(value, _)| value)
}
