//! A lesson as it goes on paper. It comes ready worded, so that what sets it needs no finders.

use serde::{Deserialize, Serialize};

use super::course::{Example, Lesson, Move};
use super::syllabus::SYLLABUS;
use super::{Highlights, describe, step, topics};
use crate::format::link::{Primer, Topic};
use crate::i18n::{Locale, Message, Role, t, words};
use crate::sudoku::drill::Exercise;
use crate::sudoku::{Cell, DigitSet, Position, Technique, lesson};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrintedLesson {
    /// The first is always printed. Where the pages are counted, each other one is if it fits.
    pub sections: Vec<Vec<Passage>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Passage {
    Title(String),
    Heading(String),
    Paragraph(String),
    /// In smaller type.
    Note(String),
    /// With its sentences in order.
    Explained(Box<Diagram>),
    /// Side by side. Their words are answers, and stand upside down.
    Boards(Vec<Diagram>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagram {
    pub position: Position,
    pub highlights: Highlights,
    /// Whether its rows and columns are numbered.
    pub is_numbered: bool,
    pub name: String,
    pub words: Vec<String>,
}

/// The lessons that a sheet prints.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheetLessons {
    /// What opens a practice sheet.
    pub practice: Option<PrintedLesson>,
    /// Those of `SYLLABUS`, if it is a book that teaches.
    pub book: Vec<PrintedLesson>,
}

impl SheetLessons {
    pub fn new(focus: Option<Technique>, teaches: bool, locale: Locale) -> Self {
        let taught = SYLLABUS.iter().filter(|_| teaches);
        let mut book =
            Vec::from_iter(taught.filter_map(|&(_, topic)| PrintedLesson::of(topic, locale)));
        // A book has the lessons that define them.
        let terms = Writer(locale).terms();
        book.iter_mut().for_each(|lesson| lesson.sections[0].retain(|passage| *passage != terms));
        Self { practice: focus.and_then(|focus| PrintedLesson::practice(focus, locale)), book }
    }
}

impl PrintedLesson {
    /// The idea with its first example, then the rest of the lesson, then exercises.
    pub fn of(topic: Topic, locale: Locale) -> Option<Self> {
        let (lesson, writer) = (Lesson::of(topic)?, Writer(locale));
        // The examples of links are techniques' steps.
        let is_primer = matches!(topic, Topic::Primer(primer) if primer != Primer::Links);
        let opening = lesson.examples.first()?;
        let mut figures = writer.example(opening, is_primer);
        let known = marks(&figures[..1]);

        let mut first = vec![Passage::Title(writer.text(topics::title(topic)))];
        first.extend(lesson.idea.iter().cloned().map(|idea| writer.paragraph(idea)));
        first.extend(writer.keyed(figures.drain(..1).collect(), &[]));
        // The first chapter has neither a legend nor these terms.
        first.extend(lesson.legend.as_ref().map(|_| writer.terms()));

        let headed = |heading, passages: Vec<Passage>| {
            [vec![Passage::Heading(writer.text(heading))], writer.keyed(passages, &known)].concat()
        };
        let mut sections = vec![
            first,
            writer.keyed(figures, &known),
            headed(t!(lesson_why), vec![writer.paragraph(lesson.why.clone())]),
            headed(t!(lesson_look), vec![writer.paragraph(lesson.look.clone())]),
        ];
        for (example, number) in lesson.examples[1..].iter().zip(2_u8..) {
            sections.push(headed(
                t!(example_number, number = number),
                writer.example(example, is_primer),
            ));
        }
        let Example { moves, summary, .. } = &lesson.near_miss;
        let (shown, told) = (&moves[*summary], moves.iter().map(|one| one.words.clone()));
        let near_miss =
            Passage::Explained(writer.diagram(shown.position, &shown.highlights, told).into());
        sections.push(headed(
            t!(lesson_mistake),
            vec![writer.paragraph(lesson.mistake.clone()), near_miss],
        ));
        let exercises =
            Vec::from_iter(lesson.homework().iter().zip(1..).map(|it| writer.exercise(it)));
        if !exercises.is_empty() {
            let task = writer.paragraph(lesson.homework_task(topic));
            sections.push(headed(t!(homework_title), vec![task, Passage::Boards(exercises)]));
        }
        Some(Self { sections })
    }

    /// A technique's rule and one diagram, to open a sheet on which it is practised.
    pub fn practice(technique: Technique, locale: Locale) -> Option<Self> {
        let ((position, step), writer) = (lesson(technique)?, Writer(locale));
        let highlights = Highlights::of_step(&step, &position);
        let reason = t!(diagram_reason, reason = step::explained(&step));
        let first = vec![
            Passage::Title(writer.text(t!(recipe_focus, technique = words::name(technique)))),
            writer.paragraph(words::rule(technique)),
            Passage::Explained(writer.diagram((&position).into(), &highlights, [reason]).into()),
        ];
        let first = [writer.keyed(first, &[]), vec![writer.terms()]].concat();
        let headed = |(heading, words)| {
            vec![Passage::Heading(writer.text(heading)), writer.paragraph(words)]
        };
        let more =
            [(t!(lesson_look), words::look(technique)), (t!(lesson_why), words::why(technique))];
        Some(Self { sections: [first].into_iter().chain(more.map(headed)).collect() })
    }
}

/// An example's moves, parted so that the last picture of each run stands for the whole run.
fn runs(Example { moves, summary, .. }: &Example) -> impl Iterator<Item = &[Move]> {
    let (first, rest) = moves.split_at(summary + 1);
    let has_same_digits = |a: &Move, b: &Move| a.position.digits() == b.position.digits();
    first.chunk_by(has_same_digits).chain(rest.chunks((*summary).max(1)))
}

#[derive(Clone, Copy)]
struct Writer(Locale);

impl Writer {
    fn text(self, words: Message) -> String {
        self.0.isolated(&words)
    }

    fn paragraph(self, words: Message) -> Passage {
        Passage::Paragraph(self.text(words))
    }

    fn diagram(
        self,
        position: Position,
        highlights: &Highlights,
        words: impl IntoIterator<Item = Message>,
    ) -> Diagram {
        let words = words.into_iter().map(|words| self.text(words)).collect();
        Diagram {
            position,
            highlights: highlights.clone(),
            is_numbered: true,
            name: String::new(),
            words,
        }
    }

    /// A technique's example opens by asking to find what its picture shows, and may end with the digit
    /// that the step leads to. On paper it is the step alone, unless it `is_whole`.
    fn example(self, example: &Example, is_whole: bool) -> Vec<Passage> {
        let explained = |run: &[Move]| {
            let Move { position, highlights, .. } = &run[run.len() - 1];
            let marked =
                Cell::all().fold(DigitSet::EMPTY, |all, cell| all | position.marks.get(cell));
            let only =
                marked.sole().filter(|_| !is_whole).map(|digit| t!(key_one_digit, digit = digit));
            let told = run.iter().skip(usize::from(!is_whole)).map(|one| one.words.clone());
            Passage::Explained(
                self.diagram(*position, highlights, only.into_iter().chain(told)).into(),
            )
        };
        runs(example).take(if is_whole { usize::MAX } else { 1 }).map(explained).collect()
    }

    fn exercise(self, (Exercise { position, step, .. }, number): (&Exercise, u8)) -> Diagram {
        let bare = Position::of(*position.grid());
        let position = if step.technique().is_single() { bare } else { position.into() };
        let answer = t!(homework_answer, effect = describe::effect(&step.effect));
        let name = self.text(t!(homework_number, number = number));
        Diagram { name, ..self.diagram(position, &Highlights::default(), [answer]) }
    }

    /// Passages, then what those of their marks mean that are not `known`.
    fn keyed(self, mut passages: Vec<Passage>, known: &[Message]) -> Vec<Passage> {
        let new = marks(&passages).into_iter().filter(|mark| !known.contains(mark));
        let key = new.reduce(|first, second| t!(sentences, first = first, second = second));
        passages.extend(key.map(|key| Passage::Note(self.text(key))));
        passages
    }

    /// How cells are named, and the words that lessons take for granted.
    fn terms(self) -> Passage {
        Passage::Note(self.text(t!(key_terms, cell = Cell::at(4, 8))))
    }
}

/// What each kind of mark in these diagrams means, without its colour.
fn marks(passages: &[Passage]) -> Vec<Message> {
    let has = |is_in: &dyn Fn(&Highlights) -> bool| {
        passages
            .iter()
            .any(|passage| matches!(passage, Passage::Explained(it) if is_in(&it.highlights)))
    };
    let disc = |role| has(&|picture| picture.candidates.iter().any(|mark| mark.1 == role));
    let meanings = [
        (has(&|picture| picture.areas.iter().any(|area| area.1 != Role::Cross)), t!(key_shaded)),
        (has(&|picture| picture.areas.iter().any(|area| area.1 == Role::Cross)), t!(key_cross)),
        (disc(Role::Pattern), t!(key_pattern)),
        (disc(Role::Helper), t!(key_helper)),
        (disc(Role::Assumed), t!(key_assumed)),
        (disc(Role::Removed), t!(key_removed)),
        (has(&|picture| !picture.crossed.is_empty()), t!(key_crossed)),
        (has(&|picture| !picture.arrows.is_empty()), t!(key_arrows)),
    ];
    meanings.into_iter().filter_map(|(is_shown, words)| is_shown.then_some(words)).collect()
}
