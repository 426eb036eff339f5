//! A file that was asked for. It holds all that it needs, so nothing that the user does afterwards
//! changes it.

use serde_bytes::ByteBuf;

use super::saving::Saving;
use super::{Event, SheetJob, file_name, pictures};
use crate::draw::PageKind;
use crate::draw::picture::Picture;
use crate::format::export::Dialect;
use crate::format::link::{Parts, PrintOptions};
use crate::i18n::{Arg, Locale, t};
use crate::state::{File, Outbox, RequestId};
use crate::worker::files::Form;
use crate::worker::pictures::DrawPicture;

pub struct Order {
    pub making: SheetJob,
    pub what: What,
    pub options: PrintOptions,
    pub locale: Locale,
    /// `None` while it waits for the sheet.
    saving: Option<Saving>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum What {
    Export(Form),
    /// The puzzle at this position, or its solution.
    Picture(Picture, PageKind, usize),
    /// Every picture, numbered from this.
    Zip(Picture, u64),
    Pdf,
}

impl Order {
    pub fn new(making: &SheetJob, what: What, options: PrintOptions, locale: Locale) -> Self {
        Self { making: making.copy_for_file(), what, options, locale, saving: None }
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.making.source == other.making.source
            && (self.what, &self.options, self.locale) == (other.what, &other.options, other.locale)
    }

    /// The solutions to a PDF of puzzles, or to a book.
    pub fn key(&self) -> Option<Self> {
        let lacks_key = self.options.parts == Parts::Puzzles || self.options.is_book();
        let key = PrintOptions { parts: Parts::Solutions, ..self.options.clone() };
        (self.what == What::Pdf && lacks_key)
            .then(|| Self::new(&self.making, What::Pdf, key, self.locale))
    }

    pub fn name(&self) -> String {
        format!("{}.{}", self.title(), self.format().0)
    }

    pub fn request(&self) -> Option<RequestId> {
        self.saving.as_ref().map(|saving| saving.id)
    }

    /// Asks for what the sheet lacks, and once it is complete, for the file.
    pub fn advance(&mut self, site: &Option<String>, out: &mut Outbox<Event>) {
        if self.saving.is_some() {
            return;
        }
        let bare = PrintOptions { parts: Parts::Solutions, ..PrintOptions::default() };
        let printed = if self.what == What::Pdf { &self.options } else { &bare };
        self.making.request_missing(printed, self.locale, site, out);
        if !self.making.is_complete() {
            return;
        }
        let (making, puzzles) = (&self.making, self.making.all_puzzles());
        let (renderer, pages) = making.laid_out(self.options.clone(), self.locale, site);
        let mut saving = Saving::new(out);
        match self.what {
            What::Export(form) => saving.export(form, making, self.locale, out),
            What::Picture(picture, kind, position) => {
                let subject = pictures::one(&renderer, &puzzles, kind, position);
                saving.ask(&DrawPicture(renderer, picture, subject), out);
            }
            What::Zip(picture, first) => {
                saving.zip(&renderer, picture, pictures::all(&renderer, &puzzles, first), out);
            }
            What::Pdf => {
                let title = self.locale.text(&file_name::with_whole_title(making, &self.options));
                saving.pdf(renderer, pages, title, making, out);
            }
        }
        self.saving = Some(saving);
    }

    /// Takes a part, and returns the file once it is whole.
    pub fn receive(
        &mut self,
        index: usize,
        part: ByteBuf,
        out: &mut Outbox<Event>,
    ) -> Option<File> {
        let pieces = self.saving.as_mut()?.receive(index, part, out)?.into();
        Some(File { name: self.name(), media_type: self.format().1, pieces })
    }

    /// How many steps are done, and of how many: of the sheet's making, and then of the writing.
    pub fn progress(&self) -> (usize, usize) {
        let making = (self.making.done, self.making.puzzles.len());
        self.saving.as_ref().map_or(making, Saving::progress)
    }

    /// Its name without the extension.
    fn title(&self) -> String {
        let (making, options, locale) = (&self.making, &self.options, self.locale);
        let sheet = |rest: Vec<_>| file_name::joined(file_name::of_sheet(making), rest);
        locale.text(&match self.what {
            What::Picture(_, kind, position) => {
                let (renderer, _) = making.laid_out(options.clone(), locale, &None);
                sheet(pictures::label(&renderer, kind, position))
            }
            What::Export(Form::Table(Dialect::Excel)) => sheet(vec![t!(name_excel)]),
            What::Export(_) => sheet(Vec::new()),
            What::Zip(picture, _) => {
                sheet(vec![t!(bare, value = Arg::Quoted(picture.extension().into()))])
            }
            What::Pdf => file_name::of_document(making, options, locale),
        })
    }

    /// Its extension and its media type.
    fn format(&self) -> (&'static str, &'static str) {
        match self.what {
            What::Export(Form::Text) => ("txt", "text/plain"),
            What::Export(Form::Table(_)) => ("csv", "text/csv"),
            What::Export(Form::Json) => ("json", "application/json"),
            What::Picture(Picture::Svg, ..) => ("svg", "image/svg+xml"),
            What::Picture(Picture::Png, ..) => ("png", "image/png"),
            What::Zip(..) => ("zip", "application/zip"),
            What::Pdf => ("pdf", "application/pdf"),
        }
    }
}
