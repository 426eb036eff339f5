//! Learn's course: its path, its lessons, and what is said of an exercise.

pub mod answer;
mod emblem;
mod mistake;
mod moves;
mod path;
mod primer;
mod script;
mod text;

#[cfg(test)]
mod tests;

pub use emblem::Emblem;
pub use path::{Chapter, builds_on, chapters, drilled, neighbours, path, place};
pub use script::Move;
pub use text::course_text;

use super::{describe, step};
use crate::format::link::{Play, Primer, Topic};
use crate::i18n::{Message, t, words};
use crate::sudoku::drill::{Exercise, stock};
use crate::sudoku::pattern::Finned;
use crate::sudoku::{Candidates, Cell, Level, Position, Reason, Step, Technique, UnitKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// What it opens with: the pattern of an example, with a caption.
    pub picture: Move,
    /// What the picture's marks mean. The first chapter does without.
    pub legend: Option<Message>,
    /// A paragraph each. The terms that the lesson is the first to need come last.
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
        let lesson = match topic {
            Topic::Primer(primer) => primer::lesson(primer)?,
            Topic::Lesson(technique) => Self::of_technique(technique)?,
            Topic::Drill(_) | Topic::Mixed(_) => return None,
        };
        Some(if path::is_for_beginners(topic) { lesson.in_words() } else { lesson })
    }

    fn of_technique(technique: Technique) -> Option<Self> {
        let found = stock::examples(technique);
        let examples: Vec<_> = found.iter().map(example).collect();
        let shown = found.iter().position(|(_, step)| lies_as_described(&step.reason))?;
        let summary = examples[shown].moves[examples[shown].summary].clone();
        Some(Self {
            legend: (!technique.is_single()).then(|| describe::legend(Some(&summary.highlights))),
            picture: Move { words: caption(&found[shown].1), ..summary },
            idea: [words::idea(technique)].into_iter().chain(new_terms(technique)).collect(),
            why: words::why(technique),
            look: words::look(technique),
            mistake: words::mistake(technique),
            examples,
            near_miss: mistake::usual(technique)?,
            practised: technique,
        })
    }

    /// With each cell named by its row and its column.
    fn in_words(mut self) -> Self {
        let examples = self.examples.iter_mut().chain([&mut self.near_miss]);
        for one in examples.flat_map(|example| &mut example.moves).chain([&mut self.picture]) {
            one.words = one.words.clone().in_words();
        }
        self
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

/// The ideas speak of fish in rows and of towers in columns, and only then of the other way round.
fn lies_as_described(reason: &Reason) -> bool {
    match reason {
        Reason::Fish(fish) | Reason::Finned(Finned { fish, .. }) => {
            fish.base.iter().all(|line| line.kind() == UnitKind::Row)
        }
        Reason::TwoLines(lines) => {
            lines.strands.iter().any(|one| one.line.kind() == UnitKind::Column)
        }
        _ => true,
    }
}

fn caption(step: &Step) -> Message {
    let reason = step::summary(step);
    let effect = describe::effect(&step.effect);
    match step.technique() {
        Technique::Contradiction => {
            t!(picture_removes, reason = reason, effect = effect.unmarked())
        }
        _ if step.places() => t!(picture_places, reason = reason, effect = effect),
        _ => t!(picture_removes, reason = reason, effect = effect),
    }
}

/// The terms that no earlier lesson needs.
fn new_terms(technique: Technique) -> Option<Message> {
    match technique {
        Technique::Pointing => Some(t!(terms_units, cell = Cell::at(4, 1))),
        Technique::Skyscraper => Some(t!(terms_seeing)),
        _ => None,
    }
}

/// The words of a link to a new puzzle on which to use a lesson, and that puzzle, if one can be made.
pub fn play(topic: Topic) -> Option<(Message, Play)> {
    let easy = Play::Level(Level::Easy);
    match topic {
        Topic::Lesson(technique) if technique.is_single() => Some((t!(lesson_play), easy)),
        Topic::Lesson(technique) => Some((t!(lesson_play), Play::from_id(technique.id())?)),
        _ => path::is_for_beginners(topic).then(|| (t!(lesson_play_easy), easy)),
    }
}

/// What a primer's exercises are about.
fn practised(primer: Primer) -> Technique {
    match primer {
        Primer::Rules | Primer::PencilMarks => Technique::NakedSingle,
        Primer::Scanning => Technique::HiddenSingle,
        Primer::Links => Technique::Skyscraper,
    }
}
