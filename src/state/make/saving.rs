//! One file on its way from the workers. A long one comes in parts, which they share and then join.

use serde_bytes::ByteBuf;

use super::{Event, SheetJob};
use crate::draw::picture::Picture;
use crate::draw::{FilledPage, Page, PageRenderer};
use crate::format::archive;
use crate::i18n::Locale;
use crate::state::{Outbox, RequestId};
use crate::worker::Served;
use crate::worker::files::{Export, Form};
use crate::worker::pdf::{BindPages, DrawPages};
use crate::worker::pictures::{DrawPictures, Subject};

/// Each part takes a fraction of a second, even on a slow phone.
const PAGES_IN_A_PART: usize = 25;
const PICTURES_IN_A_PART: usize = 10;

pub struct Saving {
    pub(super) id: RequestId,
    parts: Vec<Option<ByteBuf>>,
    /// What is left to do once every part has come.
    join: Option<Join>,
}

enum Join {
    /// With the document's title.
    Pdf(Box<PageRenderer>, String),
    Zip,
}

impl Saving {
    pub(super) fn new(out: &mut Outbox<Event>) -> Self {
        Self { id: out.new_id(), parts: Vec::new(), join: None }
    }

    pub(super) fn export(
        &mut self,
        form: Form,
        making: &SheetJob,
        locale: Locale,
        out: &mut Outbox<Event>,
    ) {
        self.ask(
            &Export { lineup: making.lineup.clone(), puzzles: making.all_puzzles(), locale, form },
            out,
        );
    }

    pub(super) fn pdf(
        &mut self,
        renderer: PageRenderer,
        mut pages: Vec<Page>,
        title: String,
        making: &SheetJob,
        out: &mut Outbox<Event>,
    ) {
        let (puzzles, codes, tips) = (making.all_puzzles(), making.codes(), making.tips());
        pages.retain(|page| page.number.is_some());
        for pages in pages.chunks(PAGES_IN_A_PART) {
            let lessons = making.lessons().filter(|_| pages.iter().any(Page::has_matter));
            let pages = pages.iter().map(|page| FilledPage::new(page, &puzzles, &codes, &tips));
            self.ask(
                &DrawPages { renderer: renderer.clone(), pages: pages.collect(), lessons },
                out,
            );
        }
        self.join = Some(Join::Pdf(renderer.into(), title));
    }

    pub(super) fn zip(
        &mut self,
        renderer: &PageRenderer,
        picture: Picture,
        mut subjects: Vec<(String, Subject)>,
        out: &mut Outbox<Event>,
    ) {
        subjects.iter_mut().for_each(|(name, _)| *name += &format!(".{}", picture.extension()));
        for subjects in subjects.chunks(PICTURES_IN_A_PART) {
            self.ask(&DrawPictures(renderer.clone(), picture, subjects.into()), out);
        }
        self.join = Some(Join::Zip);
    }

    pub(super) fn ask(&mut self, request: &impl Served<Reply = ByteBuf>, out: &mut Outbox<Event>) {
        let (id, index) = (self.id, self.parts.len());
        self.parts.push(None);
        out.ask(id, request, move |bytes| Event::Written(id, index, bytes));
    }

    /// Returns the file's pieces once it is whole.
    pub(super) fn receive(
        &mut self,
        index: usize,
        bytes: ByteBuf,
        out: &mut Outbox<Event>,
    ) -> Option<Vec<Vec<u8>>> {
        let Some(join) = self.join.take() else {
            return Some(vec![bytes.into_vec()]);
        };
        self.parts[index] = Some(bytes);
        if self.parts.contains(&None) {
            self.join = Some(join);
            return None;
        }
        let parts = self.parts.iter_mut().filter_map(|part| part.as_mut().map(std::mem::take));
        match join {
            Join::Pdf(renderer, title) => {
                let parts = parts.collect();
                self.ask(&BindPages { renderer: *renderer, title, parts }, out);
                None
            }
            Join::Zip => Some(archive::joined(parts.map(ByteBuf::into_vec).collect())),
        }
    }

    /// How many steps are done, and of how many. Joining is the last.
    pub(super) fn progress(&self) -> (usize, usize) {
        (self.parts.iter().flatten().count(), self.parts.len() + usize::from(self.join.is_some()))
    }
}
