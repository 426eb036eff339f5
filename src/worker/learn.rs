//! Finding fresh exercises, done by a worker's own instance of the `learn` module.

use serde::{Deserialize, Serialize};

use super::Request;
use crate::sudoku::drill::fresh_position;
use crate::sudoku::{Position, Technique};

super::serve!("learn": 0 DrawExercise);

#[derive(Serialize, Deserialize)]
pub struct DrawExercise {
    pub technique: Technique,
    pub seed: u64,
}

impl Request for DrawExercise {
    type Reply = Option<Box<Position>>;

    fn answer(self) -> Self::Reply {
        fresh_position(self.technique, self.seed).map(|position| Position::from(&position).into())
    }
}
