//! Making puzzles, done by the `generator` module. The first sheet waits for it, so it holds nothing else.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Request;
use crate::sudoku::{Puzzle, Sheet};

super::serve!("generator": 0 MakePuzzles);

#[derive(Serialize, Deserialize)]
pub struct MakePuzzles {
    pub sheet: Sheet,
    pub positions: Range<u32>,
}

impl Request for MakePuzzles {
    type Reply = Vec<Puzzle>;

    fn answer(self) -> Self::Reply {
        self.positions.map(|position| self.sheet.puzzle(position)).collect()
    }
}
