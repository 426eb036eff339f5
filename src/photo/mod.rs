//! From pixels to a reading: find the lattices of lines, straighten one, let a small network look
//! at each cell, and let the rules weigh what it saw. `docs/photos.md` has the method.

mod appearance;
mod geometry;
mod grid_fit;
mod growth;
mod lattice;
mod lighting;
mod lines;
mod locate;
mod network;
mod owners;
mod picture;
mod print_or_hand;
mod probabilities;
mod reading;
mod rules;
mod seeds;
mod shrink;
mod surface;
mod tiles;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use geometry::{Corners, Point};
pub use picture::Picture;
pub use probabilities::Script;
pub use reading::Reading;

use lattice::Lattice;
use picture::Pyramid;
use reading::{Kind, read};
use tiles::{SIDE, Tile, tiles};

/// A larger picture reads no better, and more slowly.
pub const MOST_PIXELS: usize = 2_000_000;
/// So many grids are read at most, in search of one that is a puzzle.
const MOST_READINGS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scan {
    /// Every grid found, the likeliest first.
    pub grids: Vec<Corners>,
    /// Of the first grid.
    pub reading: Option<Reading>,
}

/// Finds a picture's grids, and reads the most prominent one that is not a printed solution.
pub fn scan(picture: &Picture) -> Scan {
    let pyramid = Pyramid::new(picture);
    let mut found = locate::grids(&pyramid);
    let mut best: Option<(usize, Reading, Kind)> = None;
    for (index, grid) in found.iter().enumerate().take(MOST_READINGS) {
        let (reading, kind) = read(&pyramid, grid.lattice);
        if kind > best.as_ref().map_or(Kind::Other, |best| best.2) {
            best = Some((index, reading, kind));
        }
        if kind == Kind::Puzzle {
            break;
        }
    }
    let Some((index, reading, _)) = best else { return Scan { grids: Vec::new(), reading: None } };
    found.remove(index);
    let others = found.iter().filter(|grid| grid.is_plain()).map(|grid| grid.lattice.corners());
    Scan { grids: [reading.corners].into_iter().chain(others).collect(), reading: Some(reading) }
}

/// Reads the grid whose corners are about `corners`, in any order.
pub fn read_within(picture: &Picture, corners: Corners) -> Reading {
    let pyramid = Pyramid::new(picture);
    read(&pyramid, locate::grid_within(&pyramid, corners).lattice).0
}

/// What the network is shown of the most prominent grid, as the picture stands. Training takes its
/// real cells from here, so this must not depend on the weights.
pub fn training_tiles(picture: &Picture) -> Vec<Tile> {
    let pyramid = Pyramid::new(picture);
    let straightened = |lattice: Lattice| lattice.straightened(&pyramid, 2 * SIDE).halved();
    locate::grids(&pyramid).first().map_or(Vec::new(), |grid| tiles(&straightened(grid.lattice)))
}
