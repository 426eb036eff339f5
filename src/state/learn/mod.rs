//! Learn: the index, a lesson, or exercises. Each keeps its place for as long as the page is open,
//! and the address holds that of the one on show.

mod drill;
mod handout;
mod highlighter;
mod open_lesson;

pub use drill::{Act, Drill, Help as DrillHelp};
pub use handout::{Note, Site};
pub use highlighter::Highlighter;
pub use open_lesson::{OpenLesson, Reel};

use serde_bytes::ByteBuf;

use super::{
    Arrival, Call, Command, Copied, Failed, History, Line, Machine, Memory, Notice, Outbox,
    RequestId, ScrollTarget, Status,
};
use crate::format::link::{Bookmark, Pairs, Route, Screen, Topic};
use crate::i18n::{Message, t};
use crate::sudoku::Position;

#[derive(Default)]
pub struct LearnState {
    /// `None` for the index.
    pub topic: Option<Topic>,
    /// Why a link was not followed.
    pub fault: Option<Message>,
    /// Whether the user left a game for a lesson, and so is offered the way back.
    pub came_from_game: bool,
    /// The index's entry for what was left for it.
    pub left: Option<Topic>,
    pub note: Option<Note>,
    /// `None` in a file that was opened from a disk.
    pub site: Option<Site>,
    /// The handouts that are on their way, each with its file's name.
    awaited: Vec<(RequestId, String)>,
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
    SaveHandout,
    Written(RequestId, Result<ByteBuf, Failed>),
    Saved(Result<(), Failed>),
    CopyLink,
    Copied(Copied),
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
        let (topic, link) = (self.topic, self.link());
        let is_arrival = matches!(event, Event::Notice(Notice::Follow(..)));
        let is_recall = matches!(event, Event::Notice(Notice::Recall(_)));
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
            Event::SaveHandout => self.save_handout(),
            Event::Written(id, bytes) => self.written(id, bytes),
            Event::Saved(Ok(())) => self.say(Note::Remark(t!(file_saved))),
            Event::Saved(Err(Failed)) => self.say(Note::Trouble(t!(fault_save))),
            Event::CopyLink => self.copy_link(),
            Event::Copied(copied) => self.say(Note::Link(copied)),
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
                let shown = self.drills.iter_mut().find(|drill| Some(drill.topic) == topic);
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
        // A link that was refused stays in the address, and the shell has its own memory of that.
        if self.fault.is_none() && !is_recall && (is_arrival || self.link() != link) {
            self.out.push(Command::Call(Call::Address(self.link().to_string(), History::Replace)));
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
        self.drills.iter().find(|drill| Some(drill.topic) == self.topic)
    }

    /// What opens just what is on show.
    fn link(&self) -> Pairs {
        let exercise = self.drill().map(|drill| drill.exercise.position.clone());
        let bookmark = self.reading().map(OpenLesson::bookmark).unwrap_or_default();
        self.topic.map(|topic| Bookmark { exercise, ..bookmark }.pairs(topic)).unwrap_or_default()
    }

    fn follow(&mut self, fragment: &str, arrival: Arrival) {
        let Route { topic, bookmark, fault, .. } = Route::parse(fragment);
        let before = std::mem::replace(&mut self.topic, topic.filter(|_| fault.is_none()));
        self.fault = fault.map(|fault| fault.message);
        self.note = None;
        match arrival {
            Arrival::Link => self.came_from_game = false,
            Arrival::Inner(Screen::Solve) => self.came_from_game = true,
            Arrival::Inner(_) | Arrival::Return => {}
        }
        self.open_topic();
        // The page's own links name a topic, and find it as it was left.
        if !matches!(arrival, Arrival::Inner(_)) {
            self.turn_to(bookmark);
        }
        if arrival == Arrival::Link {
            self.scroll_to_example();
        } else if self.topic.is_none() && self.fault.is_none() {
            self.left = before.map(Topic::in_index);
            self.out.push(Command::Scroll(ScrollTarget::Topic));
        }
    }

    fn memory(&self) -> Memory {
        let mut line = Line::of(self.link());
        line.set("from-game", self.came_from_game.then_some(1));
        line.set("miss", self.reading().map(|reading| reading.place(Reel::NearMiss).0));
        Memory { text: line.to_string(), lacks_work: false }
    }

    fn recall(&mut self, text: &str) {
        let (line, Route { topic, bookmark, .. }) = (Line::parse(text), Route::parse(text));
        self.topic = topic;
        self.came_from_game = line.has("from-game");
        self.open_topic();
        self.turn_to(bookmark);
        if let Some(reading) = self.readings.last_mut() {
            reading.turn(Reel::NearMiss, line.number("miss").unwrap_or(0));
        }
        self.scroll_to_example();
    }

    fn open_topic(&mut self) {
        match self.topic {
            _ if self.reading().is_some() || self.drill().is_some() => {}
            Some(topic) if topic.is_drill() => {
                self.drills.extend(Drill::start(topic, self.seed.into(), &mut self.out));
            }
            topic => self.readings.extend(topic.and_then(OpenLesson::open)),
        }
    }

    fn turn_to(&mut self, Bookmark { example, move_index, exercise }: Bookmark) {
        let topic = self.topic;
        if let Some(reading) = self.readings.iter_mut().find(|open| Some(open.topic) == topic) {
            reading.choose(example);
            reading.turn(Reel::Example, move_index);
        }
        if let Some(drill) = self.drills.iter_mut().find(|drill| Some(drill.topic) == topic)
            && let Some(position) = exercise
            && !drill.open(position)
        {
            self.topic = None;
            self.fault = Some(t!(bad_exercise));
        }
    }

    /// A lesson that opens part of the way through its examples shows them first.
    fn scroll_to_example(&mut self) {
        if self.reading().is_some_and(|reading| reading.bookmark() != Bookmark::default()) {
            self.out.push(Command::Scroll(ScrollTarget::Example));
        }
    }
}
