//! A puzzle from a picture. Its reading takes the board's place on the screen, as a step of the
//! history, and no game is touched until the user confirms it.

mod draft;
mod frame;
mod study;
mod words;

pub use draft::{Cells, Draft, Owner};
pub use frame::{Gesture, middle};
pub use study::{Stage, Study};
pub use words::glyph;

use self::draft::Check;
use super::{Event as SolveEvent, Key, SolverState};
use crate::format::link::Route;
use crate::format::picture::Unfit;
use crate::i18n::numerals::Numerals;
use crate::i18n::{Message, t};
use crate::photo::{Corners, Picture, Reading, Scan, Script};
use crate::state::{Call, Command, Failed, Notice, Outbox, RequestId, Spot};
use crate::sudoku::{Cell, Suspect, Verdict};

type Out = Outbox<SolveEvent>;

#[derive(Default)]
pub struct PhotoState {
    /// The file that is being decoded. Until it is, the screen stays as it was.
    pub opening: Option<RequestId>,
    /// It is kept while the user is elsewhere, for Back and Forward.
    study: Option<Study>,
    is_shown: bool,
    /// Whether the step before this one in the history is the board.
    pub follows_board: bool,
    pub trouble: Option<Message>,
}

#[derive(Clone, Debug)]
pub enum Event {
    /// A file has come, and will be decoded under the id in `opening`.
    Open,
    Opened(RequestId, Result<Picture, Unopened>),
    StopOpening,
    /// A file of text has come, and needs the board.
    Leave,
    Select(Cell),
    Key(Key),
    Assign(Owner),
    Undo,
    ShowGrids,
    Choose(usize),
    ShowCorners,
    Gesture(Gesture),
    ReadCorners,
    /// Goes back from the whole picture to the draft.
    Review,
    Confirm,
    Cancel,
    Scanned(RequestId, Result<Box<Scan>, Failed>),
    Read(RequestId, Corners, Result<Box<Reading>, Failed>),
    Checked(RequestId, Result<Box<(Verdict, Vec<Suspect>)>, Failed>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unopened {
    Unfit(Unfit),
    /// The browser lost the file.
    File,
    Worker,
}

impl From<Event> for SolveEvent {
    fn from(event: Event) -> Self {
        Self::Photo(event)
    }
}

impl PhotoState {
    /// The picture, while it is on show.
    pub fn study(&self) -> Option<&Study> {
        self.study.as_ref().filter(|_| self.is_shown)
    }

    /// The reading, while it is on show.
    pub fn draft(&self) -> Option<&Draft> {
        self.study().filter(|study| matches!(study.stage, Stage::Review))?.draft()
    }

    pub(super) fn has_corrections(&self) -> bool {
        self.study.as_ref().is_some_and(Study::is_corrected)
    }

    fn stop_opening(&mut self, out: &mut Out) {
        self.trouble = None;
        if let Some(id) = self.opening.take() {
            out.push(Command::Cancel(id));
        }
    }

    fn hide(&mut self, out: &mut Out) {
        self.stop_opening(out);
        (self.is_shown, self.follows_board) = (false, false);
    }

    fn discard(&mut self, out: &mut Out) {
        self.hide(out);
        self.study.take().inspect(|study| study.stop(out));
    }

    /// What concerns the picture alone.
    fn update(&mut self, event: Event, out: &mut Out) {
        let Some(study) = &mut self.study else { return };
        match event {
            Event::Scanned(id, _) | Event::Read(id, ..) if !study.awaits(id) => {}
            Event::Scanned(_, Ok(scan)) => study.receive_scan(*scan, out),
            Event::Read(_, asked, Ok(reading)) => study.receive_reading(asked, *reading),
            Event::Scanned(_, Err(Failed)) | Event::Read(_, _, Err(Failed)) => {
                let asked = if let Event::Read(_, asked, _) = event { Some(asked) } else { None };
                study.frame(asked, out);
                self.trouble = self.is_shown.then(|| t!(fault_worker));
            }
            Event::Checked(id, found) => {
                let is_awaiting = |draft: &&mut Draft| draft.check == Check::Awaited(id);
                if let Some(draft) = study.drafts().iter_mut().find(is_awaiting) {
                    draft.check = Check::Done(found.map(|found| *found));
                }
            }
            _ if self.is_shown => self.trouble = act(study, event, out).err(),
            _ => {}
        }
        study.check(out);
    }
}

/// Does what the user asks of the picture on show, or says why not.
fn act(study: &mut Study, event: Event, out: &mut Out) -> Result<(), Message> {
    let corners = study.draft().map(|draft| draft.corners);
    match (event, &mut study.stage) {
        (Event::ShowGrids, Stage::Review) => study.stage = Stage::Choice,
        (Event::ShowCorners, Stage::Review | Stage::Choice) => study.frame(corners, out),
        (Event::Choose(index), Stage::Choice) if index < study.grids.len() => {
            study.read(study.grids[index], out)
        }
        (Event::Gesture(gesture), Stage::Framing(frame)) => frame.follow(gesture),
        (Event::ReadCorners, Stage::Framing(frame)) => {
            let outline = frame.is_plausible().then(|| frame.outline());
            study.read(outline.ok_or_else(|| t!(photo_bad_corners))?, out);
        }
        (Event::Review, _) if corners.is_some() => study.turn_to(Stage::Review, out),
        (event, _) => match (event, study.reviewed()) {
            (Event::Select(cell), Some(draft)) => draft.select(cell),
            (Event::Key(key), Some(draft)) => draft.press(key),
            (Event::Assign(owner), Some(draft)) => draft.assign(owner),
            (Event::Undo, Some(draft)) => draft.undo(),
            _ => {}
        },
    }
    Ok(())
}

impl SolverState {
    pub(super) fn update_photo(&mut self, event: Event) {
        let (photo, out) = (&mut self.photo, &mut self.out);
        match event {
            Event::Open => {
                photo.stop_opening(out);
                photo.opening = Some(out.new_id());
                out.push(Command::Reveal(Spot::Board));
            }
            Event::Opened(id, _) if photo.opening != Some(id) => {}
            Event::Opened(_, Ok(picture)) => self.show_picture(picture),
            Event::Opened(_, Err(cause)) => {
                (photo.opening, photo.trouble) = (None, Some(cause.message()));
                out.push(Command::Reveal(Spot::Trouble));
            }
            Event::StopOpening => photo.stop_opening(out),
            Event::Leave => self.leave_photo(),
            Event::Confirm => self.confirm_photo(),
            Event::Cancel => photo.discard(out),
            event => photo.update(event, out),
        }
    }

    /// What the rest of Solve's events mean for the picture.
    pub(super) fn mind_photo(&mut self, event: &SolveEvent) {
        let photo = &mut self.photo;
        match event {
            SolveEvent::Notice(Notice::Follow(fragment, _)) => {
                photo.hide(&mut self.out);
                photo.is_shown = photo.study.is_some() && Route::parse(fragment).puzzle.photo;
            }
            SolveEvent::Notice(Notice::Status(status)) => {
                photo.follows_board &= status.is_shown;
                // The user's own choice of numerals stands over the paper's.
                let numerals = status.locale.numerals;
                let is_choice = photo.is_shown && numerals != self.status.locale.numerals;
                if let Some(draft) = photo.study.as_mut().and_then(Study::reviewed) {
                    match numerals {
                        _ if !is_choice => {}
                        Numerals::Western => draft.script = Script::Western,
                        Numerals::Arabic => draft.script = Script::ArabicIndic,
                    }
                }
            }
            SolveEvent::Open(_) => self.leave_photo(),
            SolveEvent::Select(_)
            | SolveEvent::Key(_)
            | SolveEvent::Hint
            | SolveEvent::Ask(_)
            | SolveEvent::Type(_)
            | SolveEvent::Travel(_)
            | SolveEvent::StartAgain => photo.trouble = None,
            _ => {}
        }
    }

    fn show_picture(&mut self, picture: Picture) {
        // A text that is still being read would change the board behind the picture.
        self.stop_reading();
        let (photo, out) = (&mut self.photo, &mut self.out);
        photo.opening = None;
        photo.study.replace(Study::start(picture, out)).inspect(|earlier| earlier.stop(out));
        if !photo.is_shown {
            (photo.is_shown, photo.follows_board, self.is_step) =
                (true, self.status.is_shown, true);
        }
        out.push(Command::Reveal(Spot::Board));
    }

    /// Back returns to the picture.
    fn leave_photo(&mut self) {
        self.is_step |= self.photo.is_shown;
        self.photo.hide(&mut self.out);
    }

    /// The new board takes the picture's step of the history.
    fn confirm_photo(&mut self) {
        let Some(draft) = self.photo.draft().filter(|draft| draft.has_givens()) else { return };
        let (position, numerals) = (draft.now.position, draft.numerals());
        self.photo.discard(&mut self.out);
        self.open_position(position);
        if numerals != self.status.locale.numerals {
            self.out.push(Command::Call(Call::Numerals(numerals)));
        }
    }
}
