//! Make: a form for each job, and the sheet that the one on show names. The two never disagree.

mod batches;
mod class;
mod file_name;
mod files;
mod fit_pages;
mod form;
mod forms;
mod guide;
mod job;
mod lacking;
mod order;
mod pictures;
mod preview;
mod puzzle_fields;
mod remembering;
mod saving;
mod selection;
mod series;
mod setting;
mod sheet_job;
mod view;

pub use class::{Age, Split};
pub use files::{Field, FileKind, FileNote, Files};
pub use guide::GuideText;
pub use job::Job;
pub use setting::Setting;
pub use sheet_job::SheetJob;

use serde_bytes::ByteBuf;

use self::class::Class;
use self::form::{Contents, Form, OwnList};
use self::forms::Forms;
use self::guide::Guide;
use self::order::Order;
use self::preview::Preview;
use self::puzzle_fields::PuzzleFields;
use self::series::Series;
use self::sheet_job::Reply;
use super::{
    Call, Command, Copied, Failed, File, Machine, Notice, Outbox, RequestId, ScrollTarget, Shared,
    Status,
};
use crate::format::day::Day;
use crate::format::link::{BadSetting, PuzzleLink};
use crate::i18n::{Locale, Message, names, t};

/// How long a half-typed number may be wrong before that is said.
const TYPING_PAUSE_MS: u32 = 700;
/// How long the making goes on before it is worth a progress bar.
const SLOW_MS: u32 = 400;
const NOTE_MS: u32 = 5_000;

pub struct SheetState {
    pub forms: Forms,
    pub stage: Stage,
    pub shows_solutions: bool,
    pub shows_more_options: bool,
    pub note: Option<Note>,
    pub files: Files,
    pub guide: Guide,
    /// The page's public address, if it has one.
    pub site: Option<String>,
    /// Whether the browser's printing follows the paper that the page names.
    pub can_choose_paper: bool,
    preview: Option<Preview>,
    /// The sheet before, while the preview still shows it.
    outgoing: Option<Box<SheetJob>>,
    status: Status,
    /// Stands for the last address that was followed or written.
    place: Option<u32>,
    /// Whether that address names a sheet. The opening sheet is in none until it is acted on.
    is_addressed: bool,
    /// The requests that were awaited after the last update.
    awaited: Vec<RequestId>,
    /// The last making that came to its end.
    completed: RequestId,
    wants_print: bool,
    /// The latest timer; earlier ones have lost their meaning.
    timer: RequestId,
    out: Outbox<Event>,
}

pub enum Stage {
    /// The form's sheet is made once the screen is on show.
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
    Remark(Message),
    Trouble(Message),
    /// Why this file cannot be made as the fields stand.
    Lacking(Message, FileKind),
}

impl Note {
    /// Whether it goes by itself after a while.
    fn is_passing(&self) -> bool {
        matches!(self, Self::Link(_)) || *self == Self::Remark(t!(number_copied))
    }
}

#[derive(Clone, Debug)]
pub enum Event {
    Notice(Notice),
    Choose(Job),
    Change(Setting),
    /// Takes off the settings that a plain sheet's foot does not name.
    ClearExtras,
    /// Enter in a field. It draws no number.
    Confirm,
    /// With random bits, for a new number.
    Make(u32),
    /// The same, whatever number is typed.
    MakeAnother(u32),
    Cancel,
    Print,
    ToggleSolutions,
    MoreOptions(bool),
    Open(usize),
    CopyLink,
    CopyNumber,
    /// A link inside the page.
    Go(String),
    CloseNote,
    Save(FileKind),
    /// The same without the characters that a PDF cannot have.
    SaveWithoutLacking(FileKind),
    /// The buttons of a file's note.
    Share(RequestId),
    Download(RequestId),
    SaveKey(RequestId),
    CloseFile(RequestId),
    /// Gives up the files, and the printing, that are still to come.
    CancelFiles,
    /// What becomes of the user's own puzzles that are not sound.
    KeepFlawed,
    DropFlawed,
    ChooseFile(FileKind),
    ChooseFirstNumber(String),
    ChoosePicture(String),
    SolvedPicture(bool),
    Reply(RequestId, Result<Reply, Failed>),
    Slow(RequestId),
    Timer(RequestId),
    /// A second press for a file is now meant.
    Rested(RequestId),
    Copied(Copied),
    NumberCopied(Copied),
    Guide(Locale, Result<String, Failed>),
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
            Event::Notice(Notice::LayOut(puzzles)) => self.lay_out(puzzles),
            Event::Notice(Notice::Recall(text)) => self.recall(&text),
            Event::Notice(Notice::Guide(help)) => self.want_guide(help),
            Event::Notice(Notice::Resume | Notice::Play(_)) => {}
            Event::Choose(job) => self.choose(job),
            Event::ClearExtras => self.clear_extras(),
            Event::Change(setting) => self.change(setting),
            Event::Confirm => _ = self.act(),
            Event::Make(random) => self.make(random),
            Event::MakeAnother(random) => self.make_another(random),
            Event::Cancel => self.cancel(),
            Event::Print => self.print(),
            Event::ToggleSolutions => {
                self.shows_solutions = !self.shows_solutions;
                let target = if self.shows_solutions {
                    ScrollTarget::FirstSolutions
                } else {
                    ScrollTarget::FirstPage
                };
                self.out.push(Command::Scroll(target));
            }
            Event::MoreOptions(is_open) => self.shows_more_options = is_open,
            Event::Open(position) => self.open(position),
            Event::CopyLink => {
                if let Some(link) = self.act().and_then(|_| self.link()) {
                    self.out.push(Command::Copy(link, Event::Copied));
                }
            }
            Event::Copied(copied) => self.copied(copied),
            Event::CopyNumber => self.copy_number(),
            Event::NumberCopied(copied) => self.number_copied(copied),
            Event::Go(link) => self.out.push(Command::Call(Call::Go(link))),
            Event::Guide(locale, html) => self.take_guide(locale, html),
            Event::Rested(id) => drop(self.files.just_placed.take_if(|(last, _)| *last == id)),
            Event::ChooseFile(kind) => self.files.chosen = Some(kind),
            Event::CloseNote => self.note = None,
            Event::Save(kind) => self.want_file(kind),
            Event::SaveWithoutLacking(kind) => self.save_without_lacking(kind),
            Event::Share(id) => self.share(id),
            Event::Download(id) => self.download(id),
            Event::SaveKey(id) => self.want_key(id),
            Event::CloseFile(id) => self.files.close(id),
            Event::CancelFiles => {
                self.files.orders.clear();
                self.files.just_placed = None;
                self.wants_print = false;
            }
            Event::KeepFlawed => self.keep_flawed(),
            Event::DropFlawed => self.drop_flawed(),
            Event::ChooseFirstNumber(text) => self.files.first_number = Field::new(text),
            Event::ChoosePicture(text) => self.files.picture = Field::new(text),
            Event::SolvedPicture(is_solved) => self.files.is_solved = is_solved,
            Event::Written(id, index, bytes) => self.written(id, index, bytes),
            Event::Shared(file, outcome) => self.shared(file, outcome),
            Event::Saved(Ok(())) => {}
            Event::Saved(Err(Failed)) => self.not_saved(),
            Event::Reply(id, reply) => self.receive(id, reply),
            Event::Slow(id) => self.slow(id),
            Event::Timer(id) if id == self.timer => match &mut self.stage {
                Stage::Refused(refusal) => refusal.is_said = true,
                _ => drop(self.note.take_if(|note| note.is_passing())),
            },
            Event::Timer(_) => {}
        }
        self.advance_sheet();
        self.advance_preview();
        self.advance_orders();
        self.advance_guide();
        self.cancel_unawaited();
        self.out.remember(self.memory());
        self.out.take()
    }

    fn status(&self) -> Status {
        self.status
    }
}

impl SheetState {
    /// `random` gives the opening sheet its number.
    pub fn new(random: u32, today: Day, site: Option<String>) -> Self {
        Self {
            forms: Forms::new(forms::drawn_number(random), today),
            stage: Stage::Unopened,
            shows_solutions: false,
            shows_more_options: false,
            note: None,
            files: Files::default(),
            guide: Guide::default(),
            preview: None,
            outgoing: None,
            site,
            can_choose_paper: true,
            status: Status::default(),
            place: None,
            is_addressed: false,
            awaited: Vec::new(),
            completed: RequestId::default(),
            wants_print: false,
            timer: RequestId::default(),
            out: Outbox::default(),
        }
    }

    /// Hands a reply to the sheet on show and to each file's copy of a sheet, if they await it.
    fn receive(&mut self, id: RequestId, reply: Result<Reply, Failed>) {
        let Ok(reply) = reply else {
            if self.making().is_some_and(|making| making.awaits(id)) {
                self.enter(Stage::Failed);
            }
            return self.fail_orders(|order| order.making.awaits(id));
        };
        let on_show = if let Stage::Sheet(making) = &mut self.stage { Some(making) } else { None };
        let copies = self.files.orders.iter_mut().map(|order| &mut order.making);
        for making in copies.chain(on_show.map(Box::as_mut)).filter(|making| making.awaits(id)) {
            making.receive(reply.clone());
        }
    }

    /// Where the browser would print on the wrong paper, the PDF comes in its place.
    fn print(&mut self) {
        let options = self.options();
        if self.can_choose_paper || options.is_on_office_paper() {
            self.wants_print = self.act().is_some();
            return;
        }
        self.want_file(FileKind::Pdf(options.parts));
        if self.note.is_none() && !self.files.orders.is_empty() {
            self.note = Some(Note::Trouble(t!(print_by_pdf)));
        }
    }

    fn slow(&mut self, id: RequestId) {
        if let Stage::Sheet(making) = &mut self.stage
            && making.id == id
            && !making.is_complete()
            && making.flaws().is_empty()
        {
            making.is_slow = true;
            self.out.push(Command::Announce(t!(making_started)));
        }
    }

    /// Asks for what the sheet still lacks. Once it is complete, prints, if that was waiting.
    fn advance_sheet(&mut self) {
        let (options, locale) = (self.options(), self.status.locale);
        let Stage::Sheet(making) = &mut self.stage else { return };
        making.keeps_flawed |= self.forms.current().list().is_some_and(|list| list.keeps_flawed);
        making.request_missing(&options, locale, &self.site, &mut self.out);
        making.request_matter(&options, locale, &self.site, &mut self.out);
        if !making.flaws().is_empty() && std::mem::take(&mut self.wants_print) {
            return self.point_at_flaws();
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
    }

    fn advance_orders(&mut self) {
        let count = self.files.orders.len();
        self.files.orders.retain(|order| order.making.flaws().is_empty());
        if self.files.orders.len() < count {
            self.point_at_flaws();
        }
        for order in &mut self.files.orders {
            order.advance(&self.site, &mut self.out);
        }
    }

    fn point_at_flaws(&mut self) {
        self.note = Some(Note::Trouble(t!(flaws_first)));
        self.out.push(Command::Scroll(ScrollTarget::FirstPage));
    }

    /// Stops the work that neither the sheet on show nor any file waits for any more.
    fn cancel_unawaited(&mut self) {
        let orders = &self.files.orders;
        let sheets = orders.iter().map(|order| &order.making).chain(self.making());
        let requests = sheets.flat_map(SheetJob::requests);
        let awaited = requests.chain(orders.iter().filter_map(Order::request)).collect();
        for id in std::mem::replace(&mut self.awaited, awaited) {
            if !self.awaited.contains(&id) {
                self.out.push(Command::Cancel(id));
            }
        }
    }

    fn open(&mut self, position: usize) {
        let tapped = self
            .previewed()
            .and_then(|job| Some(((*job.puzzles.get(position)?)?, job.lineup.sheet)));
        let (Some((puzzle, sheet)), Some(())) = (tapped, self.act()) else { return };
        self.out.push(Command::Call(match sheet {
            Some(sheet) => {
                Call::Go(PuzzleLink::practice(&puzzle.givens, sheet.focus).pairs().to_string())
            }
            None => Call::Play(puzzle.givens),
        }));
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

    /// A code is copied with no-break spaces, which keep its groups in order inside Arabic text.
    fn copy_number(&mut self) {
        if let Some(number) = self.act().and_then(|()| self.number()) {
            let text = self.status.locale.text(&number).replace(' ', "\u{A0}");
            self.out.push(Command::Copy(text, Event::NumberCopied));
        }
    }

    fn number_copied(&mut self, Copied { is_done, .. }: Copied) {
        let words = if is_done { t!(number_copied) } else { t!(number_not_copied) };
        self.start_timer(NOTE_MS);
        self.out.push(Command::Announce(words.clone()));
        self.note = Some(Note::Remark(words));
    }

    fn start_timer(&mut self, milliseconds: u32) {
        self.timer = self.out.new_id();
        self.out.push(Command::After(milliseconds, Event::Timer(self.timer)));
    }
}
