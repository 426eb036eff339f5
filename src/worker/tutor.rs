//! Reading and explaining, done by the `tutor` module, which has the reader and the finders.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::Request;
use crate::draw::guide_html;
use crate::explain::PrintedLesson;
use crate::format::read::{Contents, Fault, Foreign, decode};
use crate::i18n::Locale;
use crate::sudoku::drill::fresh_position;
use crate::sudoku::{
    Grid, Path, Position, Step, Technique, available, next_digit, next_digit_practising,
};

super::serve!("tutor": 0 Read, 1 Walk, 2 FindDigit, 3 Teach, 4 FindSteps, 5 FindHardest, 6 DrawExercise, 7 WriteGuide);

/// A file's bytes, or a text's.
#[derive(Serialize, Deserialize)]
pub struct Read {
    pub bytes: ByteBuf,
    /// The text comes back too, if it is text and has no more bytes than this.
    pub kept: usize,
}

impl Request for Read {
    type Reply = (Option<String>, Result<Contents, Fault>);

    fn answer(self) -> Self::Reply {
        let text = decode(&self.bytes);
        let contents = Contents::of(&text);
        let is_text = !matches!(contents, Err(Fault::Foreign(kind)) if kind != Foreign::Data);
        ((is_text && text.len() <= self.kept).then_some(text), contents)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Walk {
    pub givens: Grid,
    pub solution: Grid,
    pub path: Path,
}

impl Request for Walk {
    type Reply = Vec<Step>;

    fn answer(self) -> Self::Reply {
        self.path.steps(&self.givens, &self.solution)
    }
}

/// The steps of a hint.
#[derive(Serialize, Deserialize)]
pub struct FindDigit {
    pub position: Position,
    pub solution: Grid,
    pub practised: Option<Technique>,
}

impl Request for FindDigit {
    type Reply = Vec<Step>;

    fn answer(self) -> Self::Reply {
        let position = self.position.candidates();
        match self.practised {
            Some(technique) => next_digit_practising(technique, &position, &self.solution),
            None => next_digit(&position, &self.solution),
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
                .steps(givens, solution)
                .iter()
                .rev()
                .max_by_key(|step| step.hardness())
                .map(Step::technique)
        };
        self.0.iter().map(hardest).collect()
    }
}

#[derive(Serialize, Deserialize)]
pub struct Teach(pub Technique, pub Locale);

impl Request for Teach {
    type Reply = Option<PrintedLesson>;

    fn answer(self) -> Self::Reply {
        PrintedLesson::new(self.0, self.1)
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

#[derive(Serialize, Deserialize)]
pub struct WriteGuide(pub Locale);

impl Request for WriteGuide {
    type Reply = String;

    fn answer(self) -> String {
        guide_html(self.0)
    }
}
