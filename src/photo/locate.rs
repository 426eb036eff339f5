//! Finding the grids of a picture.

use super::geometry::{area, centre, clockwise, holds, in_perspective};
use super::growth::Growth;
use super::lattice::Lattice;
use super::picture::Pyramid;
use super::seeds::seeds;
use super::surface::smoothed;
use super::{Corners, Point};
use crate::sudoku::Cell;

/// Below this a lattice is not taken for a grid.
const LEAST_SURE: f32 = 0.27;
const PLAIN: f32 = 0.5;
/// Above this a lattice, or a line, is no accident.
const QUITE_SURE: f32 = 0.6;
/// A lattice is flat if this share of its crossings is, to this part of a cell.
const FLAT: f32 = 0.7;
const FLAT_WITHIN: f32 = 0.03;
/// A lattice that strays further from a smooth sheet, in cells, may have slipped to the next line.
const SMOOTH_WITHIN: f32 = 0.12;
/// By this much a creased lattice must fit better than a curved one.
const BETTER: f32 = 0.01;
/// By this much its lines must be surer than any that run through the middles of its cells.
const STANDING_OUT: f32 = 0.2;
/// Beside a sure grid, one with cells less than this share as wide is not looked for.
const SMALLEST_BESIDE: f32 = 0.25;
/// Seeds are sought in copies of at most this many pixels, and in a larger one if that fails.
const SEED_PIXELS: usize = 700_000;
/// Bounds the time that a tiled wall or a page of crosswords takes.
const MOST_GROWTHS: usize = 30;
const MOST_FROM_CORNERS: usize = 6;

#[derive(Clone, Copy)]
pub struct Found {
    pub lattice: Lattice,
    pub sureness: f32,
    /// No inner line is in doubt, so no better lattice is sought in its place.
    is_whole: bool,
}

impl Found {
    /// On the simplest sheet of paper that fits: a flat one, a curved one, or one with creases,
    /// which follows every crossing as it was found.
    fn at(pyramid: &Pyramid, rough: Lattice) -> Self {
        let measured = |lattice: Lattice| (lattice, lattice.lines(pyramid));
        let fit = |lines: &[[f32; 10]; 2]| lines.as_flattened().iter().sum::<f32>() / 20.0;
        let flat = smoothed(&rough, 1);
        let (lattice, lines) = if flat.agreement(&rough, FLAT_WITHIN) > FLAT {
            measured(flat)
        } else {
            let curved = measured(smoothed(&rough, 3).snapped(pyramid));
            let creased = measured(rough.snapped(pyramid));
            if fit(&creased.1) > fit(&curved.1) + BETTER { creased } else { curved }
        };
        // The weaker half of the inner lines, the weaker way: text has lines one way only, and a
        // lattice that is twice too fine has every other one.
        let weakest = lines.map(|mut lines| {
            lines[1..9].sort_by(f32::total_cmp);
            [lines[1], lines[2], lines[3], lines[4]]
        });
        let [rows, columns] = weakest.map(|lines| lines.iter().sum::<f32>() / 4.0);
        let stands_out = fit(&lines) > lattice.false_lines(pyramid) + STANDING_OUT;
        Self {
            lattice,
            sureness: if stands_out { rows.min(columns) } else { 0.0 },
            is_whole: weakest.iter().all(|lines| lines[0] > QUITE_SURE)
                && smoothed(&lattice, 3).agreement(&lattice, SMOOTH_WITHIN) > 0.98,
        }
    }

    /// Whether it is sure enough to be offered unread.
    pub fn is_plain(&self) -> bool {
        self.sureness > PLAIN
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
            if !is_settled(&found) {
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
        let is_taken = |grid: &Found| {
            let is_tiny = side < SMALLEST_BESIDE * grid.lattice.cell_size();
            grid.is_whole && (is_tiny || holds(grid.lattice.corners(), middle))
        };
        let came_here = |(other, points): &&(f32, Vec<Point>)| {
            (0.7..1.4).contains(&(other / side))
                && points.iter().any(|&point| (point - middle).length() < side)
        };
        if found.iter().any(is_taken) || tried.iter().filter(came_here).count() >= 3 {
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
    let mut best = Found { lattice: flat, sureness: 0.0, is_whole: false };
    for pyramid in [pyramid, &pyramid.inverted()] {
        let cells = [(4, 4), (1, 1), (7, 7), (1, 7), (7, 1)].map(|(row, at)| Cell::at(row, at));
        // A finger may miss by more than a seed may, so each seed is also tried a third of a cell away.
        let shifts = [0.0, 0.33, -0.33].map(|u| [0.0, 0.33, -0.33].map(|v| (u, v)));
        let seeds = shifts.as_flattened().iter().flat_map(|&(u, v)| {
            cells
                .map(|cell| flat.cell(cell))
                .map(|cell @ [a, b, _, d]| cell.map(|at| at + (b - a) * u + (d - a) * v))
        });
        let grown = seeds
            .filter_map(|seed| Growth::from_cell(pyramid, seed)?.lattice())
            .take(MOST_FROM_CORNERS)
            .filter(|lattice| lattice.distance(corners) < 0.75);
        for rough in grown.take(2).chain([flat.snapped(pyramid)]) {
            let found = Found::at(pyramid, rough);
            if found.sureness > best.sureness.max(LEAST_SURE) {
                best = found;
            }
        }
        if best.sureness > QUITE_SURE {
            break;
        }
    }
    best
}
