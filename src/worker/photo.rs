//! Reading pictures, done by the `photo` module, which is built for speed and carries the weights.

use serde::{Deserialize, Serialize};

use super::Request;
use crate::photo::{Corners, Picture, Reading, Scan, read_within, scan};

super::serve!("photo": 0 FindGrids, 1 ReadGrid);

#[derive(Serialize, Deserialize)]
pub struct FindGrids(pub Picture);

impl Request for FindGrids {
    type Reply = Scan;

    fn answer(self) -> Scan {
        let Scan { grids, reading } = scan(&self.0);
        Scan { grids, reading: reading.map(for_the_eye) }
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReadGrid(pub Picture, pub Corners);

impl Request for ReadGrid {
    type Reply = Reading;

    fn answer(self) -> Reading {
        for_the_eye(read_within(&self.0, self.1))
    }
}

fn for_the_eye(reading: Reading) -> Reading {
    Reading { straightened: reading.straightened.evenly_lit(), ..reading }
}

/// The pixels that the browser has decoded, as an encoded `Picture` of the size that is read.
pub fn prepare(width: usize, height: usize, rgba: &[u8]) -> Option<Vec<u8>> {
    postcard::to_allocvec(&Picture::from_rgba(width, height, rgba).shrunk()).ok()
}
