//! From pixels to a reading: find the lattices of lines, straighten one, let a small network look
//! at each cell, and let the rules weigh what it saw. `docs/photos.md` has the method.

mod geometry;
mod growth;
mod lattice;
mod lines;
mod locate;
mod picture;
mod seeds;
mod shrink;
mod tiles;

pub use geometry::{Corners, Point};
pub use picture::Picture;

use lattice::Lattice;
use picture::Pyramid;
use tiles::{SIDE, Tile, tiles};

/// A larger picture reads no better, and more slowly.
pub const MOST_PIXELS: usize = 2_000_000;

/// What the network is shown of the most prominent grid, as the picture stands. Training takes its
/// real cells from here, so this must not depend on the weights.
pub fn training_tiles(picture: &Picture) -> Vec<Tile> {
    let pyramid = Pyramid::new(picture);
    let straightened = |lattice: Lattice| lattice.straightened(&pyramid, 2 * SIDE).halved();
    locate::grids(&pyramid).first().map_or(Vec::new(), |grid| tiles(&straightened(grid.lattice)))
}
