//! A sheet, and all that its pages need from the workers: its puzzles, its lesson, its QR codes
//! and a book's matter.

use std::sync::Arc;

use super::Event;
use crate::draw::{Page, PageRenderer, QrCode, paginate};
use crate::explain::PrintedLesson;
use crate::format::link::{PrintOptions, Source};
use crate::i18n::{Locale, Message, names, t};
use crate::state::{Failed, Outbox, RequestId};
use crate::sudoku::{Graded, Lineup, Puzzle, Verdict};
use crate::worker::engine::{Arrange, Grade};
use crate::worker::files::{DrawMatter, EncodeLinks};
use crate::worker::generator::MakePuzzles;
use crate::worker::tutor::Teach;

const CODES_IN_A_BATCH: usize = 50;
const VERDICTS_IN_A_BATCH: usize = 200;

/// A file that waits for the sheet has a copy of its own, which awaits the same replies.
#[derive(Clone)]
pub struct SheetJob {
    pub id: RequestId,
    pub source: Source,
    pub lineup: Lineup,
    pub tag: Option<String>,
    pub puzzles: Vec<Option<Puzzle>>,
    /// How many of them have come.
    pub done: usize,
    /// It has gone on long enough to be worth a progress bar.
    pub is_slow: bool,
    /// The user's own puzzles that are not sound, by position, each with the reason.
    flaws: Vec<(usize, Message)>,
    /// Whether they are printed all the same.
    pub(super) keeps_flawed: bool,
    order: Order,
    teaching: Option<Teaching>,
    encoding: Option<Encoding>,
    matter: Option<Matter>,
}

#[derive(Clone, PartialEq, Eq)]
enum Order {
    Unsorted,
    Sorting,
    Final,
}

#[derive(Clone)]
struct Teaching {
    id: RequestId,
    locale: Locale,
    lesson: Option<PrintedLesson>,
}

#[derive(Clone)]
struct Encoding {
    id: RequestId,
    locale: Locale,
    batches: Vec<Option<Vec<QrCode>>>,
    /// Empty until every batch has come.
    codes: Arc<[QrCode]>,
}

#[derive(Clone)]
struct Matter {
    id: RequestId,
    /// What it was asked for with.
    look: (PrintOptions, Locale),
    has_come: bool,
    /// Until the new ones come, those from before stay on show.
    pages: Vec<(usize, String)>,
}

#[derive(Clone, Debug)]
pub enum Reply {
    /// From this position on.
    Puzzles(usize, Vec<Puzzle>),
    Verdicts(usize, Vec<Verdict>),
    Sorted(Vec<Graded>),
    Lesson(Box<PrintedLesson>),
    /// The batch with this index.
    Codes(usize, Vec<QrCode>),
    Matter(Vec<(usize, String)>),
}

impl SheetJob {
    /// Asks for batches of a few milliseconds each, so that workers can share them.
    pub(super) fn start(source: Source, out: &mut Outbox<Event>) -> Self {
        let id = out.new_id();
        let lineup = match &source {
            &Source::Numbered(sheet) => {
                let mut start = 0;
                while start < sheet.total() {
                    // The first are the smallest, so that workers share the first page too.
                    let size = if sheet.focus.is_some() { 1 } else { start.clamp(3, 48) };
                    let end = sheet.total().min(start + size);
                    out.ask(id, &MakePuzzles { sheet, positions: start..end }, move |made| {
                        Event::Reply(id, made.map(|made| Reply::Puzzles(start as usize, made)))
                    });
                    start = end;
                }
                Lineup::of(sheet)
            }
            Source::Own { puzzles, .. } => {
                for (i, batch) in puzzles.chunks(VERDICTS_IN_A_BATCH).enumerate() {
                    out.ask(id, &Grade(batch.into()), move |verdicts| {
                        let start = i * VERDICTS_IN_A_BATCH;
                        Event::Reply(id, verdicts.map(|verdicts| Reply::Verdicts(start, verdicts)))
                    });
                }
                Lineup { sheet: None, levels: vec![None; puzzles.len()] }
            }
        };
        Self {
            id,
            puzzles: vec![None; lineup.total()],
            order: if source.is_rising() { Order::Unsorted } else { Order::Final },
            tag: source.tag(),
            source,
            lineup,
            done: 0,
            is_slow: false,
            flaws: Vec::new(),
            keeps_flawed: false,
            teaching: None,
            encoding: None,
            matter: None,
        }
    }

    /// How many puzzles from the first stand where they will be printed.
    pub fn ready(&self) -> usize {
        let is_checked = self.lineup.sheet.is_some() || self.has_all() && self.flaws().is_empty();
        let placed = self.puzzles.iter().take_while(|puzzle| puzzle.is_some());
        if is_checked && self.order == Order::Final { placed.count() } else { 0 }
    }

    pub fn is_complete(&self) -> bool {
        self.has_all()
            && self.ready() == self.done
            && self.teaching.as_ref().is_none_or(|teaching| teaching.lesson.is_some())
            && self.encoding.as_ref().is_none_or(|encoding| !encoding.codes.is_empty())
            && self.matter.as_ref().is_none_or(|matter| matter.has_come)
    }

    fn has_all(&self) -> bool {
        self.done == self.puzzles.len()
    }

    /// The puzzles that hold the sheet up until the user says what becomes of them.
    pub fn flaws(&self) -> &[(usize, Message)] {
        if self.has_all() && !self.keeps_flawed { &self.flaws } else { &[] }
    }

    /// A file draws a book's matter itself.
    pub(super) fn copy_for_file(&self) -> Self {
        Self { matter: None, ..self.clone() }
    }

    /// All of them, once it is complete.
    pub fn all_puzzles(&self) -> Vec<Puzzle> {
        self.puzzles.iter().flatten().copied().collect()
    }

    /// What opens a practice sheet.
    pub fn lesson(&self) -> Option<&PrintedLesson> {
        self.teaching.as_ref()?.lesson.as_ref()
    }

    /// Each puzzle's QR code, if they are printed. While they are on their way, there are none.
    pub fn codes(&self) -> Arc<[QrCode]> {
        self.encoding.as_ref().map(|encoding| encoding.codes.clone()).unwrap_or_default()
    }

    /// Asks for what the pages need in this locale, unless it has been asked for. `qr_site` is the
    /// address that QR codes lead to, if they are printed.
    pub(super) fn request_missing(
        &mut self,
        locale: Locale,
        qr_site: Option<&String>,
        out: &mut Outbox<Event>,
    ) {
        if self.order == Order::Unsorted && self.has_all() && self.flaws().is_empty() {
            self.order = Order::Sorting;
            let puzzles = self.lineup.levels.iter().copied().zip(self.all_puzzles()).collect();
            let id = self.id;
            out.ask(id, &Arrange { puzzles, count: self.lineup.count() }, move |sorted| {
                Event::Reply(id, sorted.map(Reply::Sorted))
            });
        }
        let is_taught = self.teaching.as_ref().is_some_and(|teaching| teaching.locale == locale);
        if let Some(focus) = self.lineup.focus().filter(|_| !is_taught) {
            let id = out.new_id();
            self.teaching = Some(Teaching { id, locale, lesson: None });
            out.ask(id, &Teach(focus, locale), move |lesson| {
                Event::Reply(
                    id,
                    lesson.and_then(|lesson| Ok(Reply::Lesson(lesson.ok_or(Failed)?.into()))),
                )
            });
        }
        self.encoding.take_if(|encoding| qr_site.is_none() || encoding.locale != locale);
        if let Some(site) =
            qr_site.filter(|_| self.encoding.is_none() && self.ready() == self.puzzles.len())
        {
            let (id, batches) = (out.new_id(), self.puzzles.chunks(CODES_IN_A_BATCH));
            self.encoding = Some(Encoding {
                id,
                locale,
                batches: vec![None; batches.len()],
                codes: Arc::default(),
            });
            for (index, batch) in batches.enumerate() {
                let puzzles = batch.iter().flatten().map(|puzzle| puzzle.givens).collect();
                let (focus, site) = (self.lineup.focus(), site.clone());
                out.ask(id, &EncodeLinks { puzzles, focus, site, locale }, move |codes| {
                    Event::Reply(id, codes.map(|codes| Reply::Codes(index, codes)))
                });
            }
        }
    }

    /// A book's opening pages and dividers, each with its number.
    pub fn matter(&self) -> Vec<(usize, String)> {
        self.matter.as_ref().map(|matter| matter.pages.clone()).unwrap_or_default()
    }

    /// Asks for a book's matter, unless it has been asked for with these options.
    pub(super) fn request_matter(
        &mut self,
        options: &PrintOptions,
        locale: Locale,
        site: &Option<String>,
        out: &mut Outbox<Event>,
    ) {
        let look = (options.clone(), locale);
        if self.ready() == 0 || self.matter.as_ref().is_some_and(|matter| matter.look == look) {
            return;
        }
        let outdated = self.matter.take();
        if options.is_book() {
            let (id, pages) =
                (out.new_id(), outdated.map(|matter| matter.pages).unwrap_or_default());
            self.matter = Some(Matter { id, look, has_come: false, pages });
            let (renderer, _) = self.laid_out(options.clone(), locale, site);
            out.ask(id, &DrawMatter(renderer), move |pages| {
                Event::Reply(id, pages.map(Reply::Matter))
            });
        }
    }

    /// Its pages, printed or not, and what draws them.
    pub(super) fn laid_out(
        &self,
        options: PrintOptions,
        locale: Locale,
        site: &Option<String>,
    ) -> (PageRenderer, Vec<Page>) {
        let pages = paginate(&self.lineup, &options);
        let plain = PageRenderer::new(self.lineup.clone(), options, locale, &pages);
        let lesson = self.lesson().cloned();
        (PageRenderer { lesson, site: site.clone(), tag: self.tag.clone(), ..plain }, pages)
    }

    pub(super) fn awaits(&self, id: RequestId) -> bool {
        self.requests().any(|other| other == id)
    }

    /// Takes a reply that it awaits.
    pub(super) fn receive(&mut self, reply: Reply) {
        match (reply, &mut self.teaching, &mut self.encoding) {
            (Reply::Puzzles(start, made), ..) => {
                self.done += made.len();
                for (position, puzzle) in (start..).zip(made) {
                    self.puzzles[position] = Some(puzzle);
                }
            }
            (Reply::Verdicts(start, verdicts), ..) => {
                for (position, verdict) in (start..).zip(verdicts) {
                    self.judge(position, verdict);
                }
            }
            (Reply::Sorted(sorted), ..) => {
                self.order = Order::Final;
                for (position, (level, puzzle)) in sorted.into_iter().enumerate() {
                    self.lineup.levels[position] = level;
                    self.puzzles[position] = Some(puzzle);
                }
            }
            (Reply::Lesson(lesson), Some(teaching), _) => teaching.lesson = Some(*lesson),
            (Reply::Codes(index, codes), _, Some(encoding)) => {
                encoding.batches[index] = Some(codes);
                if encoding.batches.iter().all(Option::is_some) {
                    encoding.codes = encoding.batches.drain(..).flatten().flatten().collect();
                }
            }
            (Reply::Matter(pages), ..) => {
                if let Some(matter) = &mut self.matter {
                    matter.pages = pages;
                    matter.has_come = true;
                }
            }
            _ => {}
        }
    }

    /// A puzzle with no single solution stands in the key as it is.
    fn judge(&mut self, position: usize, verdict: Verdict) {
        let Source::Own { puzzles, .. } = &self.source else { return };
        let givens = puzzles[position];
        self.puzzles[position] =
            Some(Puzzle { givens, solution: verdict.solution().unwrap_or(givens) });
        self.done += 1;
        if givens.is_full() || verdict.level().is_none() {
            let is_solved = verdict.level().is_some();
            let reason = if is_solved { t!(flaw_full) } else { names::verdict(&verdict) };
            let place = self.flaws.partition_point(|(other, _)| *other < position);
            self.flaws.insert(place, (position, reason));
        } else {
            self.lineup.levels[position] = verdict.level();
        }
    }

    pub(super) fn requests(&self) -> impl Iterator<Item = RequestId> {
        let lesson = self.teaching.as_ref().map(|teaching| teaching.id);
        let codes = self.encoding.as_ref().map(|encoding| encoding.id);
        [Some(self.id), lesson, codes, self.matter.as_ref().map(|matter| matter.id)]
            .into_iter()
            .flatten()
    }
}
