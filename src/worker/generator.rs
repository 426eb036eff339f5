//! Making puzzles, done by the `generator` module. The first sheet waits for it, so it holds nothing else.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Request;
use crate::sudoku::{Difficulty, Level, Puzzle, Sheet};

super::serve!("generator": 0 MakePuzzles);

/// The first puzzle of sheet 1, at each level.
const KNOWN: [&str; 4] = [
    "000008400000950000500100030002090800000000003300600200008030001005001048094000020",
    "043000710006900200020060000090603078000000000000020000500200000007000940060710050",
    "009004071100000000024800000060008390000020700000000050010702046000100000700500000",
    "000000001000800030009340500000052004008000900050070000080034100620001700003000000",
];

#[derive(Serialize, Deserialize)]
pub struct MakePuzzles {
    pub sheet: Sheet,
    pub positions: Range<u32>,
}

impl Request for MakePuzzles {
    type Reply = Vec<Puzzle>;

    fn answer(self) -> Self::Reply {
        let level = self.sheet.level_at(self.positions.start);
        let puzzles = self.positions.map(|position| self.sheet.puzzle(position)).collect();
        // Safari's optimising tier has miscompiled SIMD, which would change a numbered sheet in
        // silence. By now that tier has taken over whatever ran hot.
        assert!(makes_known_puzzle(level), "this browser miscompiles the generator");
        puzzles
    }
}

fn makes_known_puzzle(level: Level) -> bool {
    Sheet::new(1, Difficulty::Level(level), 1)
        .is_ok_and(|sheet| sheet.puzzle(0).givens.to_string() == KNOWN[level as usize - 1])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_generator_passes_its_own_check_at_every_level() {
        assert_eq!(Level::ALL.map(makes_known_puzzle), [true; 4]);
    }
}
