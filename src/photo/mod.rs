//! From pixels to a reading: find the lattices of lines, straighten one, let a small network look
//! at each cell, and let the rules weigh what it saw. `docs/photos.md` has the method.

mod geometry;
mod growth;
mod lattice;
mod lighting;
mod lines;
mod locate;
mod network;
mod odds;
mod picture;
mod rules;
mod seeds;
mod shrink;
mod tiles;

use serde::{Deserialize, Serialize};

pub use geometry::{Corners, Point};
pub use odds::Script;
pub use picture::Picture;

use crate::sudoku::{CellSet, Grid};
use lattice::Lattice;
use odds::{Content, Look, Odds, Style};
use picture::Pyramid;
use rules::{Settled, settle};
use tiles::{SIDE, Tile, tiles};

/// A larger picture reads no better, and more slowly.
pub const MOST_PIXELS: usize = 2_000_000;
/// With fewer digits than this, a lattice is something else: tiles, a table, a crossword.
const FEWEST_DIGITS: usize = 10;
/// So many grids are read at most, in search of one that is a puzzle.
const MOST_READINGS: usize = 3;

/// What one grid holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// From the puzzle's own top left.
    pub corners: Corners,
    pub givens: Grid,
    pub entries: Grid,
    pub doubtful: CellSet,
    pub script: Script,
    /// Square and upright, and exactly the 81 cells.
    pub straightened: Picture,
}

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
    let (mut grids, mut best) = (Vec::new(), None::<Reading>);
    for (rank, found) in locate::grids(&pyramid).into_iter().enumerate() {
        let is_wanted = best.as_ref().is_none_or(|best| best.givens.is_full());
        if rank >= MOST_READINGS || !is_wanted {
            grids.push(found.lattice.corners());
            continue;
        }
        let reading = read(&pyramid, found.lattice);
        if (reading.givens.filled() | reading.entries.filled()).len() < FEWEST_DIGITS {
            continue;
        }
        if best.is_none() || !reading.givens.is_full() {
            grids.insert(0, reading.corners);
            best = Some(reading);
        } else {
            grids.push(reading.corners);
        }
    }
    if best.is_none() {
        grids.clear();
    }
    Scan { grids, reading: best }
}

/// Reads the grid whose corners are about `corners`, in any order.
pub fn read_within(picture: &Picture, corners: Corners) -> Reading {
    let pyramid = Pyramid::new(picture);
    read(&pyramid, locate::grid_within(&pyramid, corners).lattice)
}

/// What the network is shown of the most prominent grid, as the picture stands. Training takes its
/// real cells from here, so this must not depend on the weights.
pub fn training_tiles(picture: &Picture) -> Vec<Tile> {
    let pyramid = Pyramid::new(picture);
    let straightened = |lattice: Lattice| lattice.straightened(&pyramid, 2 * SIDE).halved();
    locate::grids(&pyramid).first().map_or(Vec::new(), |grid| tiles(&straightened(grid.lattice)))
}

fn read(pyramid: &Pyramid, lattice: Lattice) -> Reading {
    let look = |lattice: Lattice| {
        let straightened = lattice.straightened(pyramid, 2 * SIDE);
        let looks: Vec<Look> = tiles(&straightened.halved()).iter().map(Look::at).collect();
        (lattice, straightened, looks)
    };
    let as_it_lies = look(lattice);
    let (lattice, straightened, looks) = match odds::turn(&as_it_lies.2) {
        0 => as_it_lies,
        quarters => look(lattice.turned(quarters)),
    };
    let style = Style::of(&looks);
    let mut odds: Vec<Odds> = looks.iter().map(|look| look.odds(style)).collect();
    let count = |is: fn(Content) -> bool| odds.iter().filter(|odds| is(odds.likeliest())).count();
    let printed = count(|content| matches!(content, Content::Printed(_)));
    let written = count(|content| matches!(content, Content::Written(_)));
    let is_copied_by_hand = printed < FEWEST_DIGITS && written > printed;
    if is_copied_by_hand {
        odds = odds.iter().map(Odds::all_printed).collect();
    }
    let Settled { givens, entries, mut doubtful } = settle(&odds);
    doubtful = doubtful | lattice.cropped(pyramid.whole());
    if style.is_hand_eastern {
        // The network has seen no real handwriting in these numerals.
        doubtful = doubtful | if is_copied_by_hand { givens.filled() } else { entries.filled() };
    }
    let script = match (is_copied_by_hand, style.is_hand_eastern) {
        (false, _) => style.printed,
        (true, false) => Script::Western,
        (true, true) => Script::ArabicIndic,
    };
    Reading { corners: lattice.corners(), givens, entries, doubtful, script, straightened }
}
