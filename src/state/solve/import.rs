//! A text on its way through the reader: from the box, the clipboard, a file or a link.

use super::text_box::BOX_BYTES;
use super::{Game, GameId, Out, Want};
use crate::format::link::PuzzleLink;
use crate::format::read::{Contents, Fault, MAX_BYTES};
use crate::i18n::{Message, t};
use crate::state::{Arrival, Command, Failed, RequestId};
use crate::sudoku::Position;
use crate::worker::Request;
use crate::worker::reader::Read;

/// How long the typing in the box rests before the board follows it.
const TYPING_PAUSE_MS: u32 = 400;

#[derive(Clone, Debug)]
pub enum Event {
    Type(String),
    /// A button of the text box: it goes for the box's text, or else for the board.
    Submit(Want),
    /// Anywhere but into the box.
    Paste(String),
    File(Vec<u8>),
    /// A file that is too large, or with `None` one that the browser lost.
    Unreadable(Option<Fault>),
    Pause(RequestId),
    Read(RequestId, Result<Box<<Read as Request>::Reply>, Failed>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// A pause in the typing. Nothing is said if the text is not yet a puzzle.
    Typing,
    Box(Want),
    /// The clipboard or a file.
    Outside,
    Link(Box<PuzzleLink>, Arrival),
}

pub struct Imported {
    pub source: Source,
    /// Unless it is too long for the box.
    pub text: Option<String>,
    pub contents: Result<Contents, Unread>,
}

pub enum Unread {
    Refused(Fault),
    /// The browser failed, which says nothing of the text.
    Failed(Message),
}

#[derive(Default)]
pub struct Import(Option<Pending>);

/// A timer of the typing, or the reader's job.
struct Pending {
    id: RequestId,
    source: Source,
    text: Option<String>,
    /// What was on the board. If that changes, the user has turned to something else.
    board: (GameId, Position),
}

impl Import {
    pub fn update(&mut self, event: Event, game: &mut Game, out: &mut Out) -> Option<Imported> {
        let typed = |game: &Game| game.text_box.typed().map(String::from);
        let unread = |why| Imported { source: Source::Outside, text: None, contents: Err(why) };
        match event {
            Event::Type(text) => {
                game.text_box.type_text(text);
                let id = self.wait(Source::Typing, None, game, out);
                out.push(Command::After(TYPING_PAUSE_MS, Event::Pause(id).into()));
                None
            }
            Event::Pause(id) if self.awaits(id) => {
                self.read(typed(game)?, Source::Typing, game, out)
            }
            Event::Submit(want) => self.read(typed(game)?, Source::Box(want), game, out),
            Event::Paste(text) => self.read(text, Source::Outside, game, out),
            // Its text comes back with its puzzles, if the box can show it.
            Event::File(bytes) => {
                let id = self.wait(Source::Outside, None, game, out);
                self.ask(id, Read { bytes: bytes.into(), kept: BOX_BYTES }, out)
            }
            Event::Unreadable(Some(fault)) => Some(unread(Unread::Refused(fault))),
            Event::Unreadable(None) => Some(unread(Unread::Failed(t!(fault_file)))),
            Event::Read(id, read) if self.awaits(id) => match read {
                Ok(read) => self.finish(read.0, read.1.map_err(Unread::Refused)),
                Err(Failed) => self.finish(None, Err(Unread::Failed(t!(fault_worker)))),
            },
            Event::Pause(_) | Event::Read(..) => None,
        }
    }

    pub fn read(
        &mut self,
        text: String,
        source: Source,
        game: &Game,
        out: &mut Out,
    ) -> Option<Imported> {
        let kept = (text.len() <= BOX_BYTES).then(|| text.clone());
        let id = self.wait(source, kept, game, out);
        // The commonest paste does not wait for the reader to be downloaded.
        match Contents::of_bare_line(&text) {
            Some(contents) => self.finish(None, Ok(contents)),
            None => self.ask(id, Read { bytes: text.into_bytes().into(), kept: 0 }, out),
        }
    }

    /// Whether a text that the user has asked for is about to take the board.
    pub fn is_reading(&self) -> bool {
        self.0.as_ref().is_some_and(|pending| pending.source != Source::Typing)
    }

    /// The link whose text is being read.
    pub fn link(&self) -> Option<&PuzzleLink> {
        match &self.0.as_ref()?.source {
            Source::Link(link, _) => Some(link),
            _ => None,
        }
    }

    /// Stops if the user has written on the board, or turned to another game.
    pub fn follow(&mut self, game: &Game, out: &mut Out) {
        if self.0.as_ref().is_some_and(|pending| pending.board != (game.id(), *game.position())) {
            self.stop(out);
        }
    }

    pub fn stop(&mut self, out: &mut Out) {
        if let Some(pending) = self.0.take() {
            out.push(Command::Cancel(pending.id));
        }
    }

    fn awaits(&self, id: RequestId) -> bool {
        self.0.as_ref().is_some_and(|pending| pending.id == id)
    }

    fn wait(
        &mut self,
        source: Source,
        text: Option<String>,
        game: &Game,
        out: &mut Out,
    ) -> RequestId {
        self.stop(out);
        let id = out.new_id();
        self.0 = Some(Pending { id, source, text, board: (game.id(), *game.position()) });
        id
    }

    fn ask(&mut self, id: RequestId, request: Read, out: &mut Out) -> Option<Imported> {
        if request.bytes.len() > MAX_BYTES {
            return self.finish(None, Err(Unread::Refused(Fault::TooLarge)));
        }
        out.ask(id, &request, move |read| Event::Read(id, read.map(Box::new)).into());
        None
    }

    fn finish(
        &mut self,
        decoded: Option<String>,
        contents: Result<Contents, Unread>,
    ) -> Option<Imported> {
        let Pending { source, text, .. } = self.0.take()?;
        Some(Imported { source, text: text.or(decoded), contents })
    }
}
