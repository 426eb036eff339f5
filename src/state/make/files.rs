//! Taking a sheet away as a file: which ones are wanted, and what becomes of each.

use serde_bytes::ByteBuf;

use super::order::{Order, What};
use super::{Event, Job, NOTE_MS, Note, SheetState};
use crate::draw::PageKind;
use crate::draw::picture::Picture;
use crate::format::export::Dialect;
use crate::format::link::{Binding, Choice, Parts, PrintOptions, number_in};
use crate::i18n::{Arg, Message, t};
use crate::state::{Command, Failed, File, RequestId, Shared};
use crate::worker::files::Form;

const FIRST_NUMBERS: std::ops::RangeInclusive<u64> = 0..=999_999;
/// A quick file is there before the second tap of a double tap.
const DOUBLE_TAP_MS: u32 = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Text,
    Table(Dialect),
    Json,
    Picture(Picture),
    /// Every picture.
    Zip(Picture),
    /// In a book, the puzzles are the whole of it.
    Pdf(Parts),
}

/// Those that the main buttons do not give.
impl Choice for FileKind {
    const ALL: &[(Self, &str)] = &[
        (Self::Pdf(Parts::Both), "pdf"),
        (Self::Zip(Picture::Png), "zip-png"),
        (Self::Zip(Picture::Svg), "zip-svg"),
        (Self::Picture(Picture::Png), "png"),
        (Self::Picture(Picture::Svg), "svg"),
        (Self::Table(Dialect::Excel), "excel"),
        (Self::Table(Dialect::Csv), "csv"),
        (Self::Text, "text"),
        (Self::Json, "json"),
    ];
}

impl FileKind {
    pub fn label(self) -> Message {
        let name = |picture: Picture| Arg::Quoted(picture.extension().to_ascii_uppercase());
        match self {
            Self::Pdf(_) => t!(kind_pdf),
            Self::Zip(picture) => t!(kind_zip, format = name(picture)),
            Self::Picture(picture) => t!(kind_picture, format = name(picture)),
            Self::Table(Dialect::Excel) => t!(kind_excel),
            Self::Table(Dialect::Csv) => t!(kind_csv),
            Self::Text => t!(kind_text),
            Self::Json => t!(kind_json),
        }
    }
}

/// A number that is read only when its file is asked for.
pub struct Field {
    pub text: String,
    pub refusal: Option<Message>,
}

impl Field {
    pub(super) fn new(text: String) -> Self {
        Self { text, refusal: None }
    }

    fn read(&mut self, range: std::ops::RangeInclusive<u64>, label: Message) -> Option<u64> {
        let number = number_in(&self.text, range, label);
        self.refusal = number.clone().err();
        number.ok()
    }
}

pub struct Files {
    pub(super) chosen: Option<FileKind>,
    /// Which puzzle to save as a picture.
    pub picture: Field,
    pub is_solved: bool,
    /// The number of the first picture in a ZIP.
    pub first_number: Field,
    pub(super) orders: Vec<Order>,
    /// The last order, while a second press would be no more than a slip.
    pub(super) just_placed: Option<(RequestId, Order)>,
    receipts: Vec<Receipt>,
}

/// What became of an order, for as long as that is said.
struct Receipt {
    id: RequestId,
    name: String,
    fate: Fate,
    /// Whether the share sheet has it just now.
    is_offered: bool,
    /// The solutions to this file, whatever sheet is on show by now.
    key: Option<Order>,
}

enum Fate {
    /// The user does not have it yet. It stays until they take it or close its note.
    Ready(File),
    /// A browser cannot tell whether it arrived, so it can still be downloaded.
    Shared(File),
    Downloaded,
    Failed,
}

/// A receipt, as it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileNote {
    pub id: RequestId,
    pub words: Message,
    pub is_fault: bool,
    pub can_share: bool,
    pub can_download: bool,
    pub offers_key: bool,
}

impl Default for Files {
    fn default() -> Self {
        Self {
            chosen: None,
            just_placed: None,
            picture: Field::new("1".into()),
            is_solved: false,
            first_number: Field::new("1".into()),
            orders: Vec::new(),
            receipts: Vec::new(),
        }
    }
}

impl Files {
    /// How far the first file that is still to come has got.
    pub fn progress(&self) -> Option<(usize, usize)> {
        self.orders.first().map(Order::progress)
    }

    pub fn notes(&self) -> Vec<FileNote> {
        self.receipts.iter().map(Receipt::note).collect()
    }

    pub(super) fn cancel_sheet(&mut self, id: RequestId) {
        self.just_placed = None;
        self.orders.retain(|order| order.making.id != id || order.request().is_some());
    }

    pub(super) fn close(&mut self, id: RequestId) {
        self.receipts.retain(|receipt| receipt.id != id);
    }

    fn receipt(&mut self, id: RequestId) -> Option<&mut Receipt> {
        self.receipts.iter_mut().find(|receipt| receipt.id == id)
    }
}

impl Receipt {
    fn words(&self) -> Message {
        let name = Arg::Quoted(self.name.clone());
        let state = match self.fate {
            Fate::Ready(_) => t!(file_ready),
            Fate::Shared(_) => t!(file_shared),
            Fate::Downloaded => t!(file_saved),
            Fate::Failed => return t!(file_failed, name = name),
        };
        t!(file_named, state = state, name = name)
    }

    fn note(&self) -> FileNote {
        FileNote {
            id: self.id,
            words: self.words(),
            is_fault: matches!(self.fate, Fate::Failed),
            can_share: matches!(self.fate, Fate::Ready(_)) && !self.is_offered,
            can_download: self.file().is_some(),
            offers_key: self.key.is_some() && !matches!(self.fate, Fate::Ready(_)),
        }
    }

    fn file(&self) -> Option<&File> {
        match &self.fate {
            Fate::Ready(file) | Fate::Shared(file) => Some(file),
            Fate::Downloaded | Fate::Failed => None,
        }
    }
}

impl SheetState {
    pub(super) fn want_file(&mut self, kind: FileKind) {
        self.note = None;
        let Some(what) = self.act().and_then(|()| self.what(kind)) else { return };
        let mut options = self.options();
        if let FileKind::Pdf(parts) = kind {
            options = pdf_options(options, parts);
            if let Some(lacking) = super::lacking::lacking(&options) {
                self.note = Some(Note::Lacking(lacking, kind));
                return;
            }
        }
        let Some(making) = self.making() else { return };
        let [order, copy] =
            [(); 2].map(|()| Order::new(making, what, options.clone(), self.status.locale));
        if self.files.just_placed.as_ref().is_none_or(|(_, last)| !last.is_same(&order)) {
            let id = self.out.new_id();
            self.files.just_placed = Some((id, copy));
            self.out.push(Command::After(DOUBLE_TAP_MS, Event::Rested(id)));
            self.place_order(order);
        }
    }

    /// The file that is chosen among the others. A series starts on its pictures.
    pub fn file_kind(&self) -> FileKind {
        let is_series = self.forms.job() == Job::Series;
        self.files.chosen.unwrap_or(if is_series {
            FileKind::Zip(Picture::Png)
        } else {
            FileKind::ALL[0].0
        })
    }

    /// What the chosen file is good for.
    pub fn file_note(&self) -> Option<Message> {
        match self.file_kind() {
            FileKind::Pdf(_) | FileKind::Picture(_) => None,
            FileKind::Zip(_) if self.options().start.is_some() => Some(t!(zip_days_note)),
            FileKind::Zip(_) => Some(t!(zip_note)),
            _ => Some(t!(files_note)),
        }
    }

    /// A series' pictures are named by date.
    pub fn asks_first_number(&self) -> bool {
        matches!(self.file_kind(), FileKind::Zip(_)) && self.options().start.is_none()
    }

    pub(super) fn want_key(&mut self, id: RequestId) {
        if let Some(key) = self.files.receipt(id).and_then(|receipt| receipt.key.take()) {
            self.place_order(key);
        }
    }

    /// The same press twice gives one file. Notes of files that the user has make way.
    fn place_order(&mut self, order: Order) {
        self.files.receipts.retain(|receipt| matches!(receipt.fate, Fate::Ready(_)));
        if !self.files.orders.iter().any(|other| other.is_same(&order)) {
            self.files.orders.push(order);
        }
    }

    /// The file as the fields now stand, unless one of them will not do, which is then said.
    fn what(&mut self, kind: FileKind) -> Option<What> {
        let total = self.making().map(|making| making.puzzles.len() as u64)?;
        let is_dated = self.options().start.is_some();
        let files = &mut self.files;
        Some(match kind {
            FileKind::Text => What::Export(Form::Text),
            FileKind::Table(dialect) => What::Export(Form::Table(dialect)),
            FileKind::Json => What::Export(Form::Json),
            FileKind::Picture(picture) => {
                let number = files.picture.read(1..=total, t!(picture_which))? as usize;
                let page = if files.is_solved { PageKind::Solutions } else { PageKind::Puzzles };
                What::Picture(picture, page, number - 1)
            }
            FileKind::Zip(picture) if is_dated => What::Zip(picture, 1),
            FileKind::Zip(picture) => {
                What::Zip(picture, files.first_number.read(FIRST_NUMBERS, t!(zip_first))?)
            }
            FileKind::Pdf(_) => What::Pdf,
        })
    }

    pub(super) fn written(&mut self, id: RequestId, index: usize, part: Result<ByteBuf, Failed>) {
        let orders = &mut self.files.orders;
        let Some(at) = orders.iter().position(|order| order.request() == Some(id)) else { return };
        let Ok(part) = part else { return self.fail_orders(|order| order.request() == Some(id)) };
        let Some(file) = orders[at].receive(index, part, &mut self.out) else { return };
        let order = orders.remove(at);
        self.files.receipts.retain(|receipt| receipt.file() != Some(&file));
        let (name, fate) = (file.name.clone(), Fate::Ready(file));
        self.files.receipts.push(Receipt { id, name, fate, is_offered: false, key: order.key() });
        if order.what == What::Pdf { self.share(id) } else { self.download(id) }
    }

    pub(super) fn fail_orders(&mut self, has_failed: impl Fn(&Order) -> bool) {
        for order in self.files.orders.extract_if(.., |order| has_failed(order)) {
            let (id, name) = (self.out.new_id(), order.name());
            self.files.receipts.push(Receipt {
                id,
                name,
                fate: Fate::Failed,
                is_offered: false,
                key: None,
            });
        }
    }

    pub(super) fn share(&mut self, id: RequestId) {
        let Some(receipt) = self.files.receipt(id) else { return };
        receipt.is_offered = true;
        if let Some(file) = receipt.file() {
            self.out.push(Command::Share(file.clone(), Event::Shared));
        }
    }

    pub(super) fn shared(&mut self, file: File, outcome: Shared) {
        let mut receipts = self.files.receipts.iter_mut();
        let Some(receipt) = receipts.find(|receipt| receipt.file() == Some(&file)) else { return };
        let id = receipt.id;
        receipt.is_offered = false;
        match outcome {
            Shared::Done => receipt.fate = Fate::Shared(file),
            Shared::NotYet => self.out.push(Command::Announce(t!(file_ready))),
            Shared::Impossible => self.download(id),
        }
    }

    pub(super) fn download(&mut self, id: RequestId) {
        let Some(receipt) = self.files.receipt(id) else { return };
        let Some(file) = receipt.file().cloned() else { return };
        receipt.fate = Fate::Downloaded;
        if receipt.key.is_none() {
            self.out.push(Command::After(NOTE_MS, Event::CloseFile(id)));
        }
        self.out.push(Command::Announce(t!(file_saved)));
        self.out.push(Command::Save(file, Event::Saved));
    }

    /// The browser refused the download that was just begun.
    pub(super) fn not_saved(&mut self) {
        self.files.receipts.retain(|receipt| !matches!(receipt.fate, Fate::Downloaded));
        self.note = Some(Note::Trouble(t!(fault_save)));
    }
}

fn pdf_options(options: PrintOptions, wanted: Parts) -> PrintOptions {
    let is_bound = options.binding != Binding::Loose;
    let is_whole_book = is_bound && wanted == Parts::Puzzles && options.parts != Parts::Puzzles;
    PrintOptions { parts: if is_whole_book { Parts::Both } else { wanted }, ..options }
}
