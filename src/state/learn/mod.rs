//! Learn: the index, a lesson, a technique's exercises, or a topic of the help. Each keeps its
//! place for as long as the page is open.

mod drill;
mod highlighter;
mod open_lesson;

pub use drill::{Act, Drill, Help as DrillHelp};
pub use highlighter::Highlighter;
pub use open_lesson::{OpenLesson, Reel};

use super::{
    Arrival, Call, Command, Failed, Line, Machine, Memory, Notice, Outbox, RequestId, Status,
};
use crate::explain::course;
use crate::format::link::{Route, Screen, Topic};
use crate::i18n::Message;
use crate::sudoku::Position;

#[derive(Default)]
pub struct LearnState {
    /// `None` for the index.
    pub topic: Option<Topic>,
    /// Why a link was not followed.
    pub fault: Option<Message>,
    /// Whether the user left a game for a lesson, and so is offered the way back.
    pub came_from_game: bool,
    readings: Vec<OpenLesson>,
    drills: Vec<Drill>,
    /// Decides the exercises.
    seed: u32,
    status: Status,
    out: Outbox<Event>,
}

#[derive(Clone, Debug)]
pub enum Event {
    Notice(Notice),
    /// A link was pressed.
    Go(String),
    /// Back to the puzzle.
    Resume,
    Print,
    ChooseExample(usize),
    /// To the move with this index.
    Turn(Reel, usize),
    Drill(Act),
    /// The position for a later exercise, if the generator came upon one.
    Drawn(RequestId, Result<Option<Box<Position>>, Failed>),
}

impl From<Notice> for Event {
    fn from(notice: Notice) -> Self {
        Self::Notice(notice)
    }
}

impl Machine for LearnState {
    type Event = Event;

    fn update(&mut self, event: Event) -> Vec<Command<Event>> {
        let topic = self.topic;
        let reading = self.readings.iter_mut().find(|reading| Some(reading.topic) == topic);
        match event {
            Event::Notice(Notice::Status(status)) => self.status = status,
            Event::Notice(Notice::Follow(fragment, arrival)) => self.follow(&fragment, arrival),
            Event::Notice(Notice::Recall(text)) => self.recall(&text),
            Event::Notice(
                Notice::Resume | Notice::Play(_) | Notice::LayOut(_) | Notice::Guide(_),
            ) => {}
            Event::Go(fragment) => self.out.push(Command::Call(Call::Go(fragment))),
            Event::Resume => self.out.push(Command::Call(Call::Resume)),
            Event::Print => self.out.push(Command::Print),
            Event::ChooseExample(index) => {
                if let Some(open) = reading {
                    open.choose(index);
                }
            }
            Event::Turn(reel, index) => {
                if let Some(open) = reading {
                    open.turn(reel, index);
                }
            }
            Event::Drill(act) => {
                let shown = self.drills.iter_mut().find(|drill| Some(drill.topic()) == topic);
                if let Some(drill) = shown {
                    drill.act(act, &mut self.out);
                }
            }
            Event::Drawn(id, position) => {
                let asker = self.drills.iter_mut().find(|drill| drill.awaits(id));
                if let Some(drill) = asker {
                    drill.receive(position.ok().flatten());
                }
            }
        }
        self.out.remember(self.memory());
        self.out.take()
    }

    fn status(&self) -> Status {
        self.status
    }
}

impl LearnState {
    pub fn new(seed: u32) -> Self {
        Self { seed, ..Self::default() }
    }

    /// The lesson on show.
    pub fn reading(&self) -> Option<&OpenLesson> {
        self.readings.iter().find(|reading| Some(reading.topic) == self.topic)
    }

    /// The exercise on show.
    pub fn drill(&self) -> Option<&Drill> {
        self.drills.iter().find(|drill| Some(drill.topic()) == self.topic)
    }

    fn follow(&mut self, fragment: &str, arrival: Arrival) {
        let Route { topic, fault, .. } = Route::parse(fragment);
        self.topic = topic.filter(|_| fault.is_none());
        self.fault = fault.map(|fault| fault.message);
        match arrival {
            Arrival::Link => self.came_from_game = false,
            Arrival::Inner(Screen::Solve) => self.came_from_game = true,
            Arrival::Inner(_) | Arrival::Return => {}
        }
        self.open_topic();
    }

    /// Its link, with how far the lesson on show has unfolded.
    fn memory(&self) -> Memory {
        let mut line = Line::of(self.topic.map(Topic::pairs).unwrap_or_default());
        line.set("from-game", self.came_from_game.then_some(1));
        if let Some(reading) = self.reading() {
            line.set("example", Some(reading.chosen));
            line.set("move", Some(reading.place(Reel::Example).0));
            line.set("miss", Some(reading.place(Reel::NearMiss).0));
        }
        Memory { text: line.to_string(), lacks_work: false }
    }

    fn recall(&mut self, text: &str) {
        let line = Line::parse(text);
        self.topic = Route::parse(text).topic;
        self.came_from_game = line.has("from-game");
        self.open_topic();
        if let Some(reading) = self.readings.last_mut() {
            reading.choose(line.number("example").unwrap_or(0));
            reading.turn(Reel::Example, line.number("move").unwrap_or(0));
            reading.turn(Reel::NearMiss, line.number("miss").unwrap_or(0));
        }
    }

    fn open_topic(&mut self) {
        match self.topic {
            _ if self.reading().is_some() || self.drill().is_some() => {}
            Some(Topic::Drill(technique)) => {
                self.drills.extend(Drill::start(technique, self.seed.into(), &mut self.out));
            }
            topic => self.readings.extend(topic.and_then(OpenLesson::open)),
        }
    }
}

/// The topics before and after this one on the path of lessons.
pub fn neighbours(topic: Topic) -> [Option<Topic>; 2] {
    let path = course::path();
    let Some(index) = path.iter().position(|&other| other == topic) else { return [None; 2] };
    [index.wrapping_sub(1), index + 1].map(|index| path.get(index).copied())
}
