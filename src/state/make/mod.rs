//! Make: a form, and the sheet that it names. The two never disagree.

mod file_name;
mod files;
mod fit_pages;
mod preset;
mod saving;
mod selection;
mod setting;
mod sheet_job;
mod view;

pub use files::{Field, FileKind, Files};
pub use preset::Preset;
pub use setting::{Aside, Setting};
pub use sheet_job::SheetJob;

use serde_bytes::ByteBuf;

use self::sheet_job::Reply;
use super::{
    Call, Command, Copied, Failed, File, Machine, Notice, Outbox, RequestId, Shared, Spot, Status,
};
use crate::format::link::{BadSetting, PrintOptions, PuzzleLink, SheetForm, Source};
use crate::i18n::{Message, names, t};

/// How long a half-typed number may be wrong before that is said.
const TYPING_PAUSE_MS: u32 = 700;
/// How long the making goes on before it is worth a progress bar.
const SLOW_MS: u32 = 400;
const NOTE_MS: u32 = 5_000;

pub struct SheetState {
    pub form: SheetForm,
    pub options: PrintOptions,
    pub aside: Aside,
    pub stage: Stage,
    pub shows_solutions: bool,
    pub shows_more_options: bool,
    pub note: Option<Note>,
    pub files: Files,
    /// The page's public address, if it has one.
    pub site: Option<String>,
    status: Status,
    /// The sheet's number while the form gives none.
    number: u64,
    /// The numbers that this page drew. The first is the opening sheet's.
    drawn: Vec<u64>,
    /// The sheet that the address names.
    addressed: Option<Source>,
    /// The last making that came to its end.
    completed: RequestId,
    wants_print: bool,
    /// The latest timer; earlier ones have lost their meaning.
    timer: RequestId,
    out: Outbox<Event>,
}

pub enum Stage {
    /// The screen has yet to be shown.
    Unopened,
    /// A link only filled the form, or the making was cancelled.
    Empty,
    Refused(Refusal),
    /// Under way, or complete.
    Sheet(Box<SheetJob>),
    Failed,
}

pub struct Refusal {
    pub bad: BadSetting,
    /// A link's fault may not show in the form, so it stands until the user settles it.
    pub is_in_link: bool,
    /// False while the user may still be typing.
    pub is_said: bool,
}

/// What stands by the main buttons for a while.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Link(Copied),
    /// Make was pressed, but the form's number names the sheet on show.
    SameNumber(u64),
    /// A file with this name is made, and waits for a press to share or save it.
    Ready(String),
    Saved(String),
    Trouble(Message),
}

#[derive(Clone, Debug)]
pub enum Event {
    Notice(Notice),
    Change(Setting),
    /// Enter in a field. It draws no number.
    Confirm,
    /// With random bits, for a new number.
    Make(u32),
    /// Clears the form's number first.
    MakeAnother(u32),
    Cancel,
    Print,
    ToggleSolutions,
    MoreOptions(bool),
    Open(usize),
    CopyLink,
    CloseNote,
    Save(FileKind),
    /// The PDF that is ready.
    Share,
    Download,
    CancelFiles,
    /// What becomes of the user's own puzzles that have no single solution.
    KeepFlawed,
    DropFlawed,
    ChooseFirstNumber(String),
    ChoosePicture(String),
    SolvedPicture(bool),
    Reply(RequestId, Result<Reply, Failed>),
    Slow(RequestId),
    Timer(RequestId),
    Copied(Copied),
    /// A file, or its part with this index.
    Written(RequestId, usize, Result<ByteBuf, Failed>),
    Shared(File, Shared),
    Saved(Result<(), Failed>),
}

impl From<Notice> for Event {
    fn from(notice: Notice) -> Self {
        Self::Notice(notice)
    }
}

impl Machine for SheetState {
    type Event = Event;

    fn update(&mut self, event: Event) -> Vec<Command<Event>> {
        match event {
            Event::Notice(Notice::Status(status)) => self.set_status(status),
            Event::Notice(Notice::Follow(fragment, arrival)) => self.follow(&fragment, arrival),
            Event::Notice(Notice::LayOut(puzzles)) => self.lay_out(&puzzles),
            Event::Notice(Notice::Recall(_) | Notice::Resume) => {}
            Event::Change(setting) => self.change(setting),
            Event::Confirm => _ = self.act(),
            Event::Make(random) => self.make(random),
            Event::MakeAnother(random) => {
                self.form.number.clear();
                self.make(random);
            }
            Event::Cancel => self.cancel(),
            Event::Print => self.wants_print = self.act().is_some(),
            Event::ToggleSolutions => {
                self.shows_solutions = !self.shows_solutions;
                let spot =
                    if self.shows_solutions { Spot::FirstSolutions } else { Spot::FirstPage };
                self.out.push(Command::Reveal(spot));
            }
            Event::MoreOptions(is_open) => self.shows_more_options = is_open,
            Event::Open(position) => self.open(position),
            Event::CopyLink => {
                if let Some(link) = self.act().and_then(|_| self.link()) {
                    self.out.push(Command::Copy(link, Event::Copied));
                }
            }
            Event::Copied(copied) => self.copied(copied),
            Event::CloseNote => self.note = None,
            Event::Save(kind) => self.want_file(kind),
            Event::Share => self.share(),
            Event::Download => self.download_last(),
            Event::CancelFiles => self.drop_files(),
            Event::KeepFlawed => {
                if let Stage::Sheet(making) = &mut self.stage
                    && !making.flaws().is_empty()
                {
                    making.accept_flaws();
                    self.note = None;
                }
            }
            Event::DropFlawed => self.drop_flawed(),
            Event::ChooseFirstNumber(text) => self.files.first_number = Field::new(text),
            Event::ChoosePicture(text) => self.files.picture = Field::new(text),
            Event::SolvedPicture(is_solved) => self.files.is_solved = is_solved,
            Event::Written(id, index, bytes) => self.written(id, index, bytes),
            Event::Shared(file, outcome) => self.shared(file, outcome),
            Event::Saved(Ok(())) => {}
            Event::Saved(Err(Failed)) => self.note = Some(Note::Trouble(t!(fault_save))),
            Event::Reply(id, reply) => self.receive(id, reply),
            Event::Slow(id) => self.slow(id),
            Event::Timer(id) if id == self.timer => match &mut self.stage {
                Stage::Refused(refusal) => refusal.is_said = true,
                _ => drop(self.note.take_if(|note| matches!(note, Note::Link(_) | Note::Saved(_)))),
            },
            Event::Timer(_) => {}
        }
        self.advance();
        self.out.take()
    }

    fn status(&self) -> Status {
        self.status
    }
}

impl SheetState {
    /// `random` gives the opening sheet its number.
    pub fn new(random: u32, site: Option<String>) -> Self {
        let number = sheet_number(random);
        Self {
            form: SheetForm::default(),
            options: PrintOptions::default(),
            aside: Aside::default(),
            stage: Stage::Unopened,
            shows_solutions: false,
            shows_more_options: false,
            note: None,
            files: Files::default(),
            site,
            status: Status::default(),
            number,
            drawn: vec![number],
            addressed: None,
            completed: RequestId::default(),
            wants_print: false,
            timer: RequestId::default(),
            out: Outbox::default(),
        }
    }

    fn receive(&mut self, id: RequestId, reply: Result<Reply, Failed>) {
        match (&mut self.stage, reply) {
            (Stage::Sheet(making), Ok(reply)) if making.awaits(id) => making.receive(reply),
            (Stage::Sheet(making), Err(Failed)) if making.awaits(id) => self.enter(Stage::Failed),
            _ => {}
        }
    }

    fn slow(&mut self, id: RequestId) {
        self.files.slow(id);
        if let Stage::Sheet(making) = &mut self.stage
            && making.id == id
            && !making.is_complete()
            && making.flaws().is_empty()
        {
            making.is_slow = true;
            self.out.push(Command::Announce(t!(making_started)));
        }
    }

    /// Asks for what the sheet still lacks. Once it is complete, prints or saves, if that was waiting.
    fn advance(&mut self) {
        let Stage::Sheet(making) = &mut self.stage else { return };
        making.furnish(
            self.status.locale,
            self.site.as_ref().filter(|_| self.options.qr),
            &mut self.out,
        );
        making.furnish_book(&self.options, self.status.locale, &self.site, &mut self.out);
        if !making.flaws().is_empty()
            && (std::mem::take(&mut self.wants_print) || self.files.is_waiting())
        {
            self.drop_files();
            self.note = Some(Note::Trouble(t!(flaws_first)));
            return self.out.push(Command::Reveal(Spot::FirstPage));
        }
        if !making.is_complete() {
            return;
        }
        if std::mem::replace(&mut self.completed, making.id) != making.id && self.status.is_shown {
            self.out
                .push(Command::Announce(t!(making_done, recipe = names::origin(&making.lineup))));
        }
        if std::mem::take(&mut self.wants_print) {
            self.out.push(Command::Print);
        }
        self.start_files();
    }

    fn open(&mut self, position: usize) {
        let puzzle = self.making().and_then(|making| *making.puzzles.get(position)?);
        if let (Some(puzzle), Some(_)) = (puzzle, self.act()) {
            let focus = self.making().and_then(|making| making.lineup.focus());
            let link = PuzzleLink::practice(&puzzle.givens, focus).pairs().to_string();
            self.out.push(Command::Call(Call::Go(link)));
        }
    }

    fn copied(&mut self, copied: Copied) {
        if Some(&copied.link) == self.link().as_ref() {
            self.timer = self.out.new_id();
            if copied.is_done {
                self.start_timer(NOTE_MS);
            }
            self.out.push(Command::Announce(copied.words()));
            self.note = Some(Note::Link(copied));
        }
    }

    fn start_timer(&mut self, milliseconds: u32) {
        self.timer = self.out.new_id();
        self.out.push(Command::After(milliseconds, Event::Timer(self.timer)));
    }
}

/// Six digits, which are easy to copy from paper.
fn sheet_number(random: u32) -> u64 {
    (100_000 + random % 900_000).into()
}
