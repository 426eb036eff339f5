//! Taking a lesson away: as a PDF, or as the link to its own page.

use serde_bytes::ByteBuf;

use super::{Event, LearnState};
use crate::explain::printed::PrintedLesson;
use crate::explain::topics::title;
use crate::format::link::Screen;
use crate::i18n::{Message, t};
use crate::state::{Command, Copied, Failed, File, RequestId};
use crate::worker::pdf::DrawHandout;

/// What stands under a lesson's buttons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Remark(Message),
    Trouble(Message),
    Link(Copied),
}

/// Where the page is published.
#[derive(Clone, Debug)]
pub struct Site {
    pub address: String,
    /// The single file has no page for each lesson beside it.
    pub has_pages: bool,
}

impl LearnState {
    /// The lesson on show as it goes on paper, with what its file and its feet call it.
    pub fn handout(&self) -> Option<DrawHandout> {
        let (topic, locale) = (self.reading()?.topic, self.status.locale);
        let title = locale.text(&t!(screen_title, screen = title(topic)));
        Some(DrawHandout { lesson: PrintedLesson::of(topic, locale)?, title, locale })
    }

    /// A second press, while the first one's file is on its way, asks for nothing more.
    pub(super) fn save_handout(&mut self) {
        let Some(request) = self.handout() else { return };
        let name = format!("{}.pdf", request.title);
        if !self.awaited.iter().any(|(_, other)| *other == name) {
            let id = self.out.new_id();
            self.awaited.push((id, name));
            self.out.ask(id, &request, move |bytes| Event::Written(id, bytes));
        }
        self.say(Note::Remark(t!(file_progress)));
    }

    pub(super) fn written(&mut self, id: RequestId, bytes: Result<ByteBuf, Failed>) {
        let Some((_, name)) = self.awaited.extract_if(.., |(other, _)| *other == id).next() else {
            return;
        };
        let Ok(bytes) = bytes else { return self.say(Note::Trouble(t!(fault_worker))) };
        let file = File { name, media_type: "application/pdf", pieces: [bytes.into_vec()].into() };
        self.out.push(Command::Save(file, Event::Saved));
    }

    pub(super) fn copy_link(&mut self) {
        let (Some(Site { address, has_pages }), Some(topic)) = (&self.site, self.topic) else {
            return;
        };
        let locale = self.status.locale;
        let link = match address.rfind('/').filter(|_| *has_pages) {
            Some(end) => format!("{}{}", &address[..=end], topic.page(locale.language)),
            None => format!("{address}{}", topic.pairs().link(Screen::Learn, locale)),
        };
        self.out.push(Command::Copy(link, Event::Copied));
    }

    pub(super) fn say(&mut self, note: Note) {
        match &note {
            Note::Remark(words) => self.out.push(Command::Announce(words.clone())),
            Note::Link(copied) => self.out.push(Command::Announce(copied.words())),
            // An alert speaks for itself.
            Note::Trouble(_) => {}
        }
        self.note = Some(note);
    }
}
