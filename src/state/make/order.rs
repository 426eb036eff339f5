//! A file that was asked for. It holds all that it needs, so nothing that the user does afterwards
//! changes it.

use serde_bytes::ByteBuf;

use super::saving::Saving;
use super::{Event, SheetJob, file_name};
use crate::format::link::{Parts, PrintOptions};
use crate::i18n::{Arg, Locale, t};
use crate::state::{File, Outbox, RequestId};
use crate::worker::files::{Form, Picture};

pub struct Order {
    pub making: SheetJob,
    pub what: What,
    pub locale: Locale,
    /// `None` while it waits for the sheet.
    saving: Option<Saving>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum What {
    Export(Form),
    /// Every picture, numbered from this.
    Zip(Picture, u64),
    Pdf(PrintOptions),
}

impl Order {
    pub fn new(making: &SheetJob, what: What, locale: Locale) -> Self {
        Self { making: making.copy_for_file(), what, locale, saving: None }
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.making.source == other.making.source
            && self.what == other.what
            && self.locale == other.locale
    }

    /// The solutions to a PDF of puzzles, or to a book.
    pub fn key(&self) -> Option<Self> {
        let What::Pdf(options) = &self.what else { return None };
        let key = PrintOptions { parts: Parts::Solutions, ..options.clone() };
        (options.parts == Parts::Puzzles || options.is_book())
            .then(|| Self::new(&self.making, What::Pdf(key), self.locale))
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
        let has_codes = matches!(&self.what, What::Pdf(options) if options.qr);
        self.making.request_missing(self.locale, site.as_ref().filter(|_| has_codes), out);
        if !self.making.is_complete() {
            return;
        }
        let (making, locale) = (&self.making, self.locale);
        let mut saving = Saving::new(out);
        match &self.what {
            What::Export(form) => saving.export(*form, making, locale, out),
            &What::Zip(picture, first) => saving.zip(picture, first, making, locale, out),
            What::Pdf(options) => {
                let renderer = making.renderer(options.clone(), locale, site);
                saving.pdf(renderer, self.title(), making, out);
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
        let bytes = self.saving.as_mut()?.receive(index, part, out)?;
        Some(File { name: self.name(), media_type: self.format().1, bytes })
    }

    /// How many steps are done, and of how many: of the sheet's making, and then of the writing.
    pub fn progress(&self) -> (usize, usize) {
        let making = (self.making.done, self.making.puzzles.len());
        self.saving.as_ref().map_or(making, Saving::progress)
    }

    /// Its name without the extension.
    fn title(&self) -> String {
        let sheet = file_name::of_sheet(&self.making);
        self.locale.text(&match &self.what {
            What::Export(Form::Picture(_, page, position)) => {
                t!(file_name, first = sheet, second = page.grid_name(position + 1))
            }
            What::Export(_) => sheet,
            What::Zip(picture, _) => {
                t!(file_name, first = sheet, second = Arg::Quoted(picture.extension().into()))
            }
            What::Pdf(options) => file_name::of_document(&self.making, options, self.locale),
        })
    }

    /// Its extension and its media type.
    fn format(&self) -> (&'static str, &'static str) {
        match &self.what {
            What::Export(Form::Text) => ("txt", "text/plain"),
            What::Export(Form::Table(_)) => ("csv", "text/csv"),
            What::Export(Form::Json) => ("json", "application/json"),
            What::Export(Form::Picture(Picture::Svg, ..)) => ("svg", "image/svg+xml"),
            What::Export(Form::Picture(Picture::Png, ..)) => ("png", "image/png"),
            What::Zip(..) => ("zip", "application/zip"),
            What::Pdf(_) => ("pdf", "application/pdf"),
        }
    }
}
