//! One technique's exercises, one after another. Nothing is counted.

use super::{Event, Highlighter};
use crate::draw::Board;
use crate::explain::Highlights;
use crate::explain::course::answer::{self, Remark};
use crate::format::link::Topic;
use crate::i18n::{Message, t};
use crate::state::solve::{Key, moved};
use crate::state::{Outbox, RequestId};
use crate::sudoku::drill::{Exercise, Judgement};
use crate::sudoku::{Candidate, Cell, DigitSet, Marks, Position, Technique};
use crate::worker::tutor::DrawExercise;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Select(Cell),
    Key(Key),
    Look(Highlighter),
    /// For singles, which are also found without marks.
    ToggleMarks,
    Help,
    Another,
}

/// The degrees of help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Whereabouts = 1,
    Pattern,
    Whole,
}

pub struct Drill {
    pub exercise: Exercise,
    pub cursor: Option<Cell>,
    pub highlighter: Highlighter,
    pub hides_marks: bool,
    pub help: Option<Help>,
    /// The last answer, until something else is done.
    pub answer: Option<(Candidate, Judgement)>,
    /// A digit was pressed with no cell chosen.
    lacks_cell: bool,
    seed: u64,
    /// The generator works one exercise ahead. Whenever it has none ready, the stock stands in.
    next: Option<Box<Position>>,
    asking: Option<RequestId>,
}

impl Drill {
    pub(super) fn start(technique: Technique, seed: u64, out: &mut Outbox<Event>) -> Option<Self> {
        let mut drill = Self {
            exercise: Exercise::from_stock(technique, seed)?,
            cursor: None,
            highlighter: Highlighter::Off,
            hides_marks: false,
            help: None,
            answer: None,
            lacks_cell: false,
            seed,
            next: None,
            asking: None,
        };
        drill.ask_ahead(out);
        Some(drill)
    }

    pub fn topic(&self) -> Topic {
        Topic::Drill(self.exercise.technique())
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.answer, Some((_, Judgement::Right(_))))
    }

    /// What scripts know the last answer by.
    pub fn outcome(&self) -> Option<&'static str> {
        self.answer.as_ref().map(|(_, judgement)| match judgement {
            Judgement::Right(_) => "right",
            Judgement::Otherwise(_) => "other",
            _ => "wrong",
        })
    }

    /// What is on the board, with the step made once it has been found.
    pub fn position(&self) -> Position {
        let mut position = Position::from(&self.exercise.position);
        if let Some((_, Judgement::Right(step))) = &self.answer {
            position.apply(&step.effect);
        }
        position
    }

    pub fn remark(&self) -> Remark {
        let exercise = &self.exercise;
        match (&self.answer, self.help) {
            (Some((given, judgement)), _) => answer::reply(exercise, *given, judgement),
            _ if self.lacks_cell => {
                Remark { words: t!(drill_no_cell), highlights: Highlights::default(), step: None }
            }
            (None, Some(Help::Whereabouts)) => answer::whereabouts(exercise),
            (None, Some(Help::Pattern)) => answer::pattern(exercise),
            (None, Some(Help::Whole)) => answer::whole(exercise),
            (None, None) => answer::task(exercise.technique()),
        }
    }

    /// The degree of the help that the remark gives, if it is help.
    pub fn help_on_show(&self) -> Option<Help> {
        self.help.filter(|_| self.answer.is_none() && !self.lacks_cell)
    }

    pub fn help_offer(&self) -> Message {
        match self.help {
            None => t!(drill_help),
            Some(Help::Whereabouts) => t!(drill_more_help),
            Some(_) => t!(drill_show),
        }
    }

    pub fn board(&self) -> Board {
        let (position, mut highlights) = (&self.exercise.position, self.remark().highlights);
        let mut marks = if self.hides_marks { Marks::default() } else { position.into() };
        for &(Candidate { cell, digit }, _) in &highlights.candidates {
            marks.set(cell, marks.get(cell).with(digit));
        }
        if let Some((given, Judgement::Right(_))) = self.answer
            && self.exercise.technique().is_single()
        {
            // With no marks beside it, the digit is drawn in full size.
            marks.set(given.cell, DigitSet::EMPTY);
        }
        if highlights == Highlights::default() {
            highlights = self.highlighter.highlights(position);
        }
        let board = Board::of_candidates(*position.grid(), position, highlights);
        let cursor = self.cursor.filter(|_| !self.is_solved());
        Board { marks, cursor, lit: cursor.and_then(|cell| board.digits.get(cell)), ..board }
    }

    pub(super) fn act(&mut self, act: Act, out: &mut Outbox<Event>) {
        self.lacks_cell = false;
        match act {
            Act::Another => self.go_on(out),
            Act::ToggleMarks => self.hides_marks = !self.hides_marks,
            Act::Look(highlighter) if self.is_solved() => self.highlighter = highlighter,
            _ if self.is_solved() => {}
            Act::Look(highlighter) => {
                (self.highlighter, self.answer, self.help) = (highlighter, None, None)
            }
            Act::Select(cell) => (self.cursor, self.answer) = (Some(cell), None),
            Act::Key(Key::Move(rows, columns)) => {
                let cell = self.cursor.map_or(Cell::at(0, 0), |cell| moved(cell, rows, columns));
                (self.cursor, self.answer) = (Some(cell), None);
            }
            Act::Key(Key::Digit(digit)) => {
                let given = self.cursor.map(|cell| Candidate { cell, digit });
                self.answer = given.map(|given| (given, self.exercise.judge(given)));
                self.lacks_cell = given.is_none();
            }
            Act::Key(_) => self.answer = None,
            Act::Help => {
                self.answer = None;
                self.help = Some(match self.help {
                    None => Help::Whereabouts,
                    Some(Help::Whereabouts) => Help::Pattern,
                    Some(_) => Help::Whole,
                });
            }
        }
    }

    fn go_on(&mut self, out: &mut Outbox<Event>) {
        let technique = self.exercise.technique();
        self.seed += 1;
        let fresh = self.next.take().and_then(|next| Exercise::new(technique, next.candidates()));
        if let Some(exercise) = fresh.or_else(|| Exercise::from_stock(technique, self.seed)) {
            self.exercise = exercise;
        }
        (self.cursor, self.help, self.answer) = (None, None, None);
        // The next pattern is hardly of the same digit.
        if matches!(self.highlighter, Highlighter::Digit(_)) {
            self.highlighter = Highlighter::Off;
        }
        self.ask_ahead(out);
    }

    fn ask_ahead(&mut self, out: &mut Outbox<Event>) {
        let technique = self.exercise.technique();
        if self.asking.is_none() && !technique.is_rare() {
            let id = *self.asking.insert(out.new_id());
            let request = DrawExercise { technique, seed: self.seed };
            out.ask(id, &request, move |position| Event::Drawn(id, position));
        }
    }

    pub(super) fn awaits(&self, id: RequestId) -> bool {
        self.asking == Some(id)
    }

    pub(super) fn receive(&mut self, position: Option<Box<Position>>) {
        (self.asking, self.next) = (None, position);
    }
}
