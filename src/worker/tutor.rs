//! Explaining, done by the `tutor` module, which has the finders.

use serde::{Deserialize, Serialize};

use super::Request;
use crate::draw::guide_html;
use crate::explain::Tip;
use crate::i18n::Locale;
use crate::sudoku::drill::fresh_position;
use crate::sudoku::{
    Candidates, Grid, Path, Position, Puzzle, Step, Technique, available, easiest_step, next_digit,
    next_digit_after, next_digit_practising,
};

super::serve!("tutor": 0 Walk, 1 FindHint, 2 WriteTips, 3 FindSteps, 4 FindHardest, 5 DrawExercise, 6 WriteGuide);

#[derive(Serialize, Deserialize)]
pub struct Walk {
    pub start: Position,
    pub solution: Grid,
    pub path: Path,
}

impl Request for Walk {
    type Reply = Vec<Step>;

    fn answer(self) -> Self::Reply {
        self.path.steps(&self.start.candidates(), &self.solution)
    }
}

/// The steps of a hint.
#[derive(Serialize, Deserialize)]
pub struct FindHint {
    pub position: Position,
    pub solution: Grid,
    pub aim: Aim,
}

/// Which steps a hint is to have.
#[derive(Serialize, Deserialize)]
pub enum Aim {
    Digit,
    Practice(Technique),
    Example(Technique),
    EasiestStep,
}

impl Request for FindHint {
    type Reply = Vec<Step>;

    fn answer(self) -> Self::Reply {
        let position = self.position.candidates();
        match self.aim {
            Aim::Digit => next_digit(&position, &self.solution),
            Aim::Practice(technique) => next_digit_practising(technique, &position, &self.solution),
            Aim::Example(technique) => next_digit_after(technique, &position, &self.solution),
            Aim::EasiestStep => Vec::from_iter(easiest_step(&position, &self.solution)),
        }
    }
}

/// The steps that are available at a position.
#[derive(Serialize, Deserialize)]
pub struct FindSteps {
    pub position: Position,
    pub solution: Grid,
}

impl Request for FindSteps {
    type Reply = Vec<Step>;

    fn answer(self) -> Self::Reply {
        available(&self.position.candidates(), &self.solution)
    }
}

/// Puzzles, each with its solution.
#[derive(Serialize, Deserialize)]
pub struct FindHardest(pub Vec<[Grid; 2]>);

impl Request for FindHardest {
    type Reply = Vec<Option<Technique>>;

    fn answer(self) -> Self::Reply {
        let hardest = |[givens, solution]: &[Grid; 2]| {
            Path::Easy
                .steps(&Candidates::new(givens), solution)
                .iter()
                .rev()
                .max_by_key(|step| step.hardness())
                .map(Step::technique)
        };
        self.0.iter().map(hardest).collect()
    }
}

#[derive(Serialize, Deserialize)]
pub struct WriteTips(pub Vec<Puzzle>, pub Locale);

impl Request for WriteTips {
    type Reply = Vec<Tip>;

    fn answer(self) -> Self::Reply {
        self.0.iter().map(|puzzle| Tip::of(puzzle, self.1)).collect()
    }
}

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

#[derive(Serialize, Deserialize)]
pub struct WriteGuide(pub Locale);

impl Request for WriteGuide {
    type Reply = String;

    fn answer(self) -> String {
        guide_html(self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::lesson;

    #[test]
    fn every_kind_of_step_survives_the_trip() {
        for technique in Technique::ALL {
            let step = lesson(technique).unwrap().1;
            assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&step).unwrap()), Ok(step));
        }
    }
}
