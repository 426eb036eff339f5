//! Grading and searching, done by the `engine` module, which is built for speed and holds nothing else.

use serde::{Deserialize, Serialize};

use super::Request;
use crate::sudoku::{Graded, Grid, Typos, Verdict, grade, rising};

super::serve!("engine": 0 Arrange, 1 Grade, 2 Diagnose);

/// Sorts each version of `count` puzzles from easiest to hardest.
#[derive(Serialize, Deserialize)]
pub struct Arrange {
    pub puzzles: Vec<Graded>,
    pub count: usize,
}

impl Request for Arrange {
    type Reply = Vec<Graded>;

    fn answer(self) -> Self::Reply {
        let order = rising(&self.puzzles, self.count);
        order.into_iter().map(|position| self.puzzles[position as usize]).collect()
    }
}

#[derive(Serialize, Deserialize)]
pub struct Grade(pub Vec<Grid>);

impl Request for Grade {
    type Reply = Vec<Verdict>;

    fn answer(self) -> Self::Reply {
        self.0.iter().map(grade).collect()
    }
}

#[derive(Serialize, Deserialize)]
pub struct Diagnose(pub Grid);

impl Request for Diagnose {
    type Reply = (Verdict, Typos);

    fn answer(self) -> Self::Reply {
        let verdict = grade(&self.0);
        (verdict, Typos::of(&self.0, &verdict))
    }
}
