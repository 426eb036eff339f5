//! The exercises of a technique or of a chapter, one after another. Nothing is counted.

use super::{Event, Highlighter};
use crate::draw::Board;
use crate::explain::Highlights;
use crate::explain::course::answer::{self, Remark};
use crate::explain::course::{drilled, neighbours};
use crate::format::link::Topic;
use crate::i18n::{Message, t};
use crate::state::solve::{Focus, Key, KeyPress, moved};
use crate::state::{Command, Outbox, RequestId, ScrollTarget};
use crate::sudoku::drill::{Exercise, Judgement, pick};
use crate::sudoku::{Candidate, Candidates, Cell, Digit, Marks, Position, Role, Technique};
use crate::worker::tutor::DrawExercise;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Select(Cell),
    Key(Key),
    Look(Highlighter),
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
    pub topic: Topic,
    /// Those that its exercises ask for.
    techniques: Vec<Technique>,
    pub exercise: Exercise,
    pub cursor: Option<Cell>,
    pub highlighter: Highlighter,
    pub help: Option<Help>,
    /// The last answer, until something else is done.
    pub answer: Option<(Candidate, Judgement)>,
    /// A digit was pressed with no cell chosen.
    lacks_cell: bool,
    /// A cell was chosen since the remark came, so a digit is to follow.
    wants_keys: bool,
    seed: u64,
    /// The generator works one exercise ahead. Whenever it has none ready, the stock stands in.
    next: Option<Box<Position>>,
    asking: Option<RequestId>,
}

impl Drill {
    pub(super) fn start(topic: Topic, seed: u64, out: &mut Outbox<Event>) -> Option<Self> {
        let techniques = drilled(topic);
        let mut drill = Self {
            topic,
            exercise: from_stock(&techniques, seed)?,
            techniques,
            cursor: None,
            highlighter: Highlighter::Off,
            help: None,
            answer: None,
            lacks_cell: false,
            wants_keys: false,
            seed,
            next: None,
            asking: None,
        };
        drill.ask_ahead(out);
        Some(drill)
    }

    /// Turns to the exercise of a link. Returns whether the position is one of these exercises.
    pub(super) fn open(&mut self, position: Candidates) -> bool {
        if position != self.exercise.position {
            let Some(exercise) = Exercise::among(&self.techniques, position) else { return false };
            self.set(exercise);
        }
        true
    }

    /// The technique, unless that is for the learner to find.
    fn named(&self) -> Option<Technique> {
        match self.topic {
            Topic::Drill(technique) => Some(technique),
            _ => None,
        }
    }

    /// Singles are found from the digits alone, and come before the lesson on pencil marks.
    pub fn has_marks(&self) -> bool {
        !self.exercise.technique().is_single()
    }

    /// The words of its link, and the lesson: its own, or after a chapter the next.
    pub fn lesson(&self) -> Option<(Message, Topic)> {
        match self.named() {
            Some(technique) => Some((t!(drill_lesson), Topic::Lesson(technique))),
            None => Some((t!(mixed_next), neighbours(self.topic)[1]?)),
        }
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
        let start = &self.exercise.position;
        let mut position =
            if self.has_marks() { start.into() } else { Position::of(*start.grid()) };
        if let Some((_, Judgement::Right(step))) = &self.answer {
            position.apply(&step.effect);
        }
        position
    }

    pub fn remark(&self) -> Remark {
        let exercise = &self.exercise;
        match (&self.answer, self.help) {
            (Some((given, judgement)), _) => {
                answer::reply(exercise, self.named(), *given, judgement)
            }
            _ if self.lacks_cell => Remark::plain(t!(drill_no_cell)),
            (None, Some(Help::Whereabouts)) => answer::whereabouts(exercise),
            (None, Some(Help::Pattern)) => answer::pattern(exercise, self.named()),
            (None, Some(Help::Whole)) => answer::whole(exercise, self.named()),
            (None, None) => answer::task(exercise, self.named()),
        }
    }

    /// While the remark is the task: how to answer on the screen, and how on paper.
    pub fn directions(&self) -> Option<[Message; 2]> {
        let on_paper = if self.has_marks() { t!(drill_cross_out) } else { t!(drill_write) };
        let is_task = self.answer.is_none() && self.help.is_none() && !self.lacks_cell;
        is_task.then(|| [t!(drill_tap), on_paper])
    }

    /// Whether the remark may take the keys' place, which it does until a cell is chosen.
    pub fn has_long_remark(&self) -> bool {
        !self.wants_keys && self.remark().reason.is_some()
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
        let mut marks = if self.has_marks() { position.into() } else { Marks::default() };
        // With no marks beside it, a digit that is placed is drawn in full size.
        for &(Candidate { cell, digit }, role) in &highlights.candidates {
            if role != Role::Placed {
                marks.set(cell, marks.get(cell).with(digit));
            }
        }
        let cursor = self.cursor.filter(|_| !self.is_solved());
        let mut lit = cursor.and_then(|cell| position.grid().get(cell));
        // Beside a remark's own marks, the highlight takes a look that none of those has.
        match self.highlighter {
            _ if highlights == Highlights::default() => {
                highlights = self.highlighter.highlights(position, Role::Pattern);
            }
            Highlighter::Digit(digit) => lit = Some(digit),
            _ if self.is_solved() => {}
            other => highlights.areas.extend(other.highlights(position, Role::Cross).areas),
        }
        Board { marks, cursor, lit, ..Board::of_candidates(*position.grid(), position, highlights) }
    }

    /// What a key on a keyboard does. `None` leaves it to the browser.
    pub fn act_of(&self, press: &KeyPress) -> Option<Act> {
        if press.alt || press.command || matches!(press.focus, Focus::Field | Focus::Elsewhere) {
            None
        } else if press.key == "Enter" {
            (self.is_solved() && press.focus == Focus::Board).then_some(Act::Another)
        } else {
            press.on_board().map(Act::Key)
        }
    }

    pub(super) fn act(&mut self, act: Act, out: &mut Outbox<Event>) {
        self.lacks_cell = false;
        match act {
            Act::Another => self.go_on(out),
            Act::Look(highlighter) => self.highlighter = highlighter,
            _ if self.is_solved() => {}
            Act::Select(cell) => self.select(cell),
            Act::Key(Key::Move(rows, columns)) => {
                self.select(self.cursor.map_or(Cell::at(0, 0), |cell| moved(cell, rows, columns)));
            }
            Act::Key(Key::Digit(digit) | Key::Mark(digit)) => self.judge(digit, out),
            Act::Key(_) => self.answer = None,
            Act::Help => {
                (self.answer, self.wants_keys) = (None, false);
                self.help = Some(match self.help {
                    None => Help::Whereabouts,
                    Some(Help::Whereabouts) => Help::Pattern,
                    Some(_) => Help::Whole,
                });
            }
        }
    }

    fn select(&mut self, cell: Cell) {
        self.cursor = Some(cell);
        self.answer = None;
        self.wants_keys = true;
    }

    fn judge(&mut self, digit: Digit, out: &mut Outbox<Event>) {
        let given = self.cursor.map(|cell| Candidate { cell, digit });
        self.answer = given.map(|given| (given, self.exercise.judge(given, &self.techniques)));
        self.lacks_cell = given.is_none();
        self.wants_keys = false;
        // The key that was pressed may give way to the reply.
        if self.has_long_remark() {
            out.push(Command::Scroll(ScrollTarget::Board));
        }
    }

    fn go_on(&mut self, out: &mut Outbox<Event>) {
        self.seed += 1;
        let fresh = self.next.take();
        let fresh = fresh.and_then(|next| Exercise::among(&self.techniques, next.candidates()));
        if let Some(exercise) = fresh.or_else(|| from_stock(&self.techniques, self.seed)) {
            self.set(exercise);
        }
        self.ask_ahead(out);
        out.push(Command::Scroll(ScrollTarget::Board));
    }

    fn set(&mut self, exercise: Exercise) {
        self.exercise = exercise;
        self.cursor = None;
        self.help = None;
        self.answer = None;
        // The next pattern is hardly of the same digit.
        if matches!(self.highlighter, Highlighter::Digit(_)) {
            self.highlighter = Highlighter::Off;
        }
    }

    fn ask_ahead(&mut self, out: &mut Outbox<Event>) {
        let technique = pick(&self.techniques, self.seed + 1);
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

/// Its step is chosen from the position alone, so that its link gives the same help.
fn from_stock(techniques: &[Technique], seed: u64) -> Option<Exercise> {
    Exercise::among(techniques, Exercise::from_stock(pick(techniques, seed), seed)?.position)
}
