//! Finding the grids of a picture.

use super::geometry::{area, centre, clockwise, holds, in_perspective};
use super::growth::Growth;
use super::lattice::Lattice;
use super::picture::Pyramid;
use super::seeds::seeds;
use super::{Corners, Point};
use crate::sudoku::Cell;

/// Below this a lattice is not taken for a grid.
const LEAST_SURE: f32 = 0.45;
/// Above this a lattice is no accident, and no better one is sought in its place.
const QUITE_SURE: f32 = 0.7;
/// Seeds are sought in copies of at most this many pixels, and in a larger one if that fails.
const SEED_PIXELS: usize = 700_000;
/// Bounds the time that a tiled wall or a page of crosswords takes.
const MOST_GROWTHS: usize = 60;

#[derive(Clone, Copy)]
pub struct Found {
    pub lattice: Lattice,
    pub sureness: f32,
}

impl Found {
    fn at(pyramid: &Pyramid, rough: Lattice) -> Self {
        let lattice = rough.snapped(pyramid);
        Self { lattice, sureness: lattice.sureness(pyramid) }
    }

    /// People put the grid that they mean large and in the middle.
    fn prominence(&self, pyramid: &Pyramid) -> f32 {
        let size = Point { x: pyramid.whole().width as f32, y: pyramid.whole().height as f32 };
        let aside = (centre(self.lattice.corners()) - size * 0.5).length() / size.length();
        self.lattice.cell_size() * (1.0 - aside) * self.sureness.min(QUITE_SURE)
    }
}

/// Every grid, the most prominent first, each starting at its top left as the picture stands.
pub fn grids(pyramid: &Pyramid) -> Vec<Found> {
    let mut found = Vec::new();
    let is_settled = |found: &[Found]| {
        let least = pyramid.whole().width.min(pyramid.whole().height) as f32 / 40.0;
        found.iter().any(|grid| grid.sureness > QUITE_SURE && grid.lattice.cell_size() > least)
    };
    let is_small = |pixels: usize| pixels <= SEED_PIXELS;
    search(pyramid, is_small, &mut found);
    if !is_settled(&found) {
        let inverted = pyramid.inverted();
        search(&inverted, is_small, &mut found);
        for pyramid in [pyramid, &inverted] {
            if found.is_empty() {
                search(pyramid, |pixels| !is_small(pixels) && is_small(pixels / 4), &mut found);
            }
        }
    }
    found.sort_by(|a, b| b.prominence(pyramid).total_cmp(&a.prominence(pyramid)));
    for grid in &mut found {
        let square = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        let (middle, half) = (centre(grid.lattice.corners()), 4.5 * grid.lattice.cell_size());
        grid.lattice =
            grid.lattice.turned_like(square.map(|(x, y)| middle + Point { x, y } * half));
    }
    found
}

/// Adds the grids of dark lines that have a seed in the copies that `wanted` picks by their pixels.
fn search(pyramid: &Pyramid, wanted: impl Fn(usize) -> bool, found: &mut Vec<Found>) {
    let levels = pyramid.levels().filter(|(picture, _)| wanted(picture.pixels.len())).take(3);
    let patches: Vec<Corners> = levels
        .flat_map(|(picture, scale)| {
            seeds(picture).into_iter().map(move |seed| seed.map(|at| at * scale.recip()))
        })
        .collect();
    // Where the thin lines are too faint to part the patches, a patch is a box.
    let middle_cell = |&patch: &Corners| {
        [(1.0, 1.0), (2.0, 1.0), (2.0, 2.0), (1.0, 2.0)]
            .map(|(u, v)| in_perspective(patch, u / 3.0, v / 3.0))
    };
    let in_boxes = patches.iter().map(middle_cell).filter(|&cell| area(cell) > 150.0);
    let mut tried: Vec<(f32, Vec<Point>)> = Vec::new();
    for cell in patches.iter().copied().chain(in_boxes) {
        let (middle, side) = (centre(cell), area(cell).sqrt());
        let is_taken =
            |grid: &Found| grid.sureness > QUITE_SURE && holds(grid.lattice.corners(), middle);
        let came_here = |(other, points): &&(f32, Vec<Point>)| {
            (0.7..1.4).contains(&(other / side))
                && points.iter().any(|&point| (point - middle).length() < side)
        };
        if found.iter().any(is_taken) || tried.iter().filter(came_here).count() >= 2 {
            continue;
        }
        let Some(growth) = Growth::from_cell(pyramid, cell) else { continue };
        if let Some(lattice) = growth.lattice() {
            keep(found, Found::at(pyramid, lattice));
        }
        tried.push((side, growth.points().collect()));
        if tried.iter().filter(|(_, points)| points.len() > 20).count() >= MOST_GROWTHS {
            break;
        }
    }
}

/// Of grids that overlap, the surest stays.
fn keep(found: &mut Vec<Found>, new: Found) {
    let overlaps = |old: &Found| {
        let (a, b) = (old.lattice.corners(), new.lattice.corners());
        holds(a, centre(b)) || holds(b, centre(a))
    };
    let is_beaten = found.iter().any(|old| overlaps(old) && old.sureness >= new.sureness);
    if new.sureness >= LEAST_SURE && !is_beaten {
        found.retain(|old| !overlaps(old));
        found.push(new);
    }
}

/// The grid whose corners are about `corners`, starting at the first. Where no lines are to be
/// seen, the corners are taken at their word.
pub fn grid_within(pyramid: &Pyramid, corners: Corners) -> Found {
    let corners = clockwise(corners);
    let flat = Lattice::within(corners);
    let mut best = Found { lattice: flat, sureness: 0.0 };
    for pyramid in [pyramid, &pyramid.inverted()] {
        let cells = [(4, 4), (1, 1), (7, 7), (1, 7), (7, 1)].map(|(row, at)| Cell::at(row, at));
        let grown = cells
            .into_iter()
            .filter_map(|cell| Growth::from_cell(pyramid, flat.cell(cell))?.lattice())
            .filter(|lattice| lattice.distance(corners) < 0.75);
        for rough in grown.take(2).chain([flat.snapped(pyramid)]) {
            let found = Found::at(pyramid, rough);
            if found.sureness > best.sureness.max(LEAST_SURE / 2.0) {
                best = found;
            }
        }
        if best.sureness > QUITE_SURE {
            break;
        }
    }
    best
}
