//! Learn's course: its path, its lessons, and what is said of an exercise.

pub mod answer;
mod mistake;
mod moves;
mod path;
mod primer;
mod script;
mod text;

#[cfg(test)]
mod tests;

pub use path::{Chapter, builds_on, chapters, path, place};
pub use script::Move;
pub use text::course_text;

use crate::format::link::{Primer, Topic};
use crate::i18n::{Message, t, words};
use crate::sudoku::drill::{Exercise, stock};
use crate::sudoku::{Candidates, Position, Step, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// A paragraph each.
    pub idea: Vec<Message>,
    pub why: Message,
    pub look: Message,
    pub mistake: Message,
    pub examples: Vec<Example>,
    pub near_miss: Example,
    /// The technique of its exercises and its practice sheet.
    pub practised: Technique,
}

/// Something that unfolds on a board. It has at least one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    /// What Solve opens.
    pub start: Position,
    pub moves: Vec<Move>,
    /// The move whose picture stands for them all on paper.
    pub summary: usize,
}

impl Lesson {
    /// `None` for a topic that is no lesson.
    pub fn of(topic: Topic) -> Option<Self> {
        match topic {
            Topic::Primer(primer) => primer::lesson(primer),
            Topic::Lesson(technique) => Some(Self {
                idea: vec![words::idea(technique)],
                why: words::why(technique),
                look: words::look(technique),
                mistake: words::mistake(technique),
                examples: stock::examples(technique).iter().map(example).collect(),
                near_miss: mistake::usual(technique)?,
                practised: technique,
            }),
            Topic::Drill(_) => None,
        }
    }

    /// The exercises of its handout, the same every time.
    pub fn homework(&self) -> Vec<Exercise> {
        (0..2).filter_map(|seed| Exercise::from_stock(self.practised, seed)).collect()
    }

    /// What its handout asks. A primer's exercises are of a later lesson, so their rule is given.
    pub fn homework_task(&self, topic: Topic) -> Message {
        let name = words::name(self.practised);
        let task = if self.practised.is_single() {
            t!(homework_place, technique = name)
        } else {
            t!(homework_remove, technique = name)
        };
        match topic {
            Topic::Primer(_) => t!(sentences, first = task, second = words::rule(self.practised)),
            _ => task,
        }
    }
}

fn example((position, step): &(Candidates, Step)) -> Example {
    moves::unfold(step, position)
}

/// What a primer's exercises are about.
fn practised(primer: Primer) -> Technique {
    match primer {
        Primer::Rules | Primer::PencilMarks => Technique::NakedSingle,
        Primer::Scanning => Technique::HiddenSingle,
        Primer::Links => Technique::Skyscraper,
    }
}
