//! A sheet, and all that its pages need from the workers: its puzzles, their QR codes and hints,
//! its lessons, and the preview's matter.

use std::sync::Arc;

use serde_bytes::ByteBuf;

use super::Event;
use super::batches::Batches;
use crate::draw::{Page, PageRenderer, QrCode, paginate};
use crate::explain::Tip;
use crate::format::link::{Parts, PrintOptions, Source};
use crate::i18n::{Locale, Message, names, t};
use crate::state::{Outbox, RequestId};
use crate::sudoku::{Graded, Lineup, Puzzle, Verdict};
use crate::worker::course::Teach;
use crate::worker::engine::{Arrange, Grade};
use crate::worker::files::{DrawMatter, EncodeLinks};
use crate::worker::generator::MakePuzzles;
use crate::worker::tutor::WriteTips;

/// For QR codes and for hints.
const PUZZLES_IN_A_BATCH: usize = 50;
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
    codes: Option<Batches<QrCode>>,
    tips: Option<Batches<Tip>>,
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
    request: Teach,
    lessons: Option<Arc<ByteBuf>>,
}

#[derive(Clone)]
struct Matter {
    id: RequestId,
    /// What it was asked for with.
    look: (PrintOptions, Locale),
    has_come: bool,
    /// Until the new ones come, those from before stay on show.
    pages: Arc<[(Page, String)]>,
}

#[derive(Clone, Debug)]
pub enum Reply {
    /// From this position on.
    Puzzles(usize, Vec<Puzzle>),
    Verdicts(usize, Vec<Verdict>),
    Sorted(Vec<Graded>),
    Lessons(ByteBuf),
    /// The batch with this index.
    Codes(usize, Vec<QrCode>),
    Tips(usize, Vec<Tip>),
    Matter(Vec<(Page, String)>),
}

impl SheetJob {
    /// Asks for batches of a few milliseconds each, so that workers can share them.
    pub(super) fn start(source: Source, out: &mut Outbox<Event>) -> Self {
        let id = out.new_id();
        let lineup = match &source {
            &Source::Numbered(sheet) => {
                let mut start = 0;
                while start < sheet.total() {
                    // The first is one page: sharing that would cost more than it saves.
                    let size = if sheet.focus.is_some() { 1 } else { start.clamp(6, 48) };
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
            codes: None,
            tips: None,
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
        self.is_placed()
            && self.has_words()
            && self.codes.as_ref().is_none_or(Batches::is_complete)
            && self.matter.as_ref().is_none_or(|matter| matter.has_come)
    }

    fn is_placed(&self) -> bool {
        self.ready() == self.puzzles.len()
    }

    fn has_all(&self) -> bool {
        self.done == self.puzzles.len()
    }

    /// The puzzles that hold the sheet up until the user says what becomes of them.
    pub fn flaws(&self) -> &[(usize, Message)] {
        if self.has_all() && !self.keeps_flawed { &self.flaws } else { &[] }
    }

    /// A file draws its matter itself.
    pub(super) fn copy_for_file(&self) -> Self {
        Self { matter: None, ..self.clone() }
    }

    /// All of them, once it is complete.
    pub fn all_puzzles(&self) -> Vec<Puzzle> {
        self.puzzles.iter().flatten().copied().collect()
    }

    /// Its lessons, as the workers pass them to each other.
    pub fn lessons(&self) -> Option<ByteBuf> {
        self.teaching.as_ref()?.lessons.as_deref().cloned()
    }

    /// Each puzzle's QR code, if they are printed. While they are on their way, there are none.
    pub fn codes(&self) -> Arc<[QrCode]> {
        self.codes.as_ref().map(Batches::all).unwrap_or_default()
    }

    /// The same for printed hints.
    pub fn tips(&self) -> Arc<[Tip]> {
        self.tips.as_ref().map(Batches::all).unwrap_or_default()
    }

    fn has_words(&self) -> bool {
        self.teaching.as_ref().is_none_or(|teaching| teaching.lessons.is_some())
            && self.tips.as_ref().is_none_or(Batches::is_complete)
    }

    /// Asks for what pages with these options need, unless it has been asked for.
    pub(super) fn request_missing(
        &mut self,
        options: &PrintOptions,
        locale: Locale,
        site: &Option<String>,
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
        let has_puzzles = options.parts != Parts::Solutions;
        let focus = self.lineup.focus().filter(|_| has_puzzles);
        self.request_lessons(Teach { focus, teaches: options.teaches(), locale }, out);
        self.request_codes(site.as_ref().filter(|_| options.qr), locale, out);
        self.request_tips(options.has_tips(), locale, out);
    }

    fn request_lessons(&mut self, request: Teach, out: &mut Outbox<Event>) {
        self.teaching.take_if(|teaching| teaching.request != request);
        if self.teaching.is_none() && (request.focus.is_some() || request.teaches) {
            let id = out.new_id();
            self.teaching = Some(Teaching { id, request, lessons: None });
            out.ask(id, &request, move |lessons| Event::Reply(id, lessons.map(Reply::Lessons)));
        }
    }

    /// `site` is the address that they lead to, if they are printed.
    fn request_codes(&mut self, site: Option<&String>, locale: Locale, out: &mut Outbox<Event>) {
        self.codes.take_if(|codes| site.is_none() || codes.locale != locale);
        let Some(site) = site.filter(|_| self.codes.is_none() && self.is_placed()) else { return };
        let (id, batches) = (out.new_id(), self.puzzles.chunks(PUZZLES_IN_A_BATCH));
        self.codes = Some(Batches::new(id, locale, batches.len()));
        for (index, batch) in batches.enumerate() {
            let puzzles = batch.iter().flatten().map(|puzzle| puzzle.givens).collect();
            let (focus, site) = (self.lineup.focus(), site.clone());
            out.ask(id, &EncodeLinks { puzzles, focus, site, locale }, move |codes| {
                Event::Reply(id, codes.map(|codes| Reply::Codes(index, codes)))
            });
        }
    }

    fn request_tips(&mut self, are_printed: bool, locale: Locale, out: &mut Outbox<Event>) {
        self.tips.take_if(|tips| !are_printed || tips.locale != locale);
        if !are_printed || self.tips.is_some() || !self.is_placed() {
            return;
        }
        let (id, batches) = (out.new_id(), self.puzzles.chunks(PUZZLES_IN_A_BATCH));
        self.tips = Some(Batches::new(id, locale, batches.len()));
        for (index, batch) in batches.enumerate() {
            let request = WriteTips(batch.iter().flatten().copied().collect(), locale);
            out.ask(id, &request, move |tips| {
                Event::Reply(id, tips.map(|tips| Reply::Tips(index, tips)))
            });
        }
    }

    /// The pages that have matter, each with that part of its picture.
    pub fn matter(&self) -> Arc<[(Page, String)]> {
        self.matter.as_ref().map(|matter| matter.pages.clone()).unwrap_or_default()
    }

    /// Asks for the preview's matter once its words have come, unless it has been asked for with these
    /// options.
    pub(super) fn request_matter(
        &mut self,
        options: &PrintOptions,
        locale: Locale,
        site: &Option<String>,
        out: &mut Outbox<Event>,
    ) {
        let look = (options.clone(), locale);
        let has_words = self.has_words() && self.tips.is_some() == options.has_tips();
        let is_asked = self.matter.as_ref().is_some_and(|matter| matter.look == look);
        if self.ready() == 0 || !has_words || is_asked {
            return;
        }
        let outdated = self.matter.take();
        if options.is_book() || options.has_tips() || self.teaching.is_some() {
            let (id, pages) =
                (out.new_id(), outdated.map(|matter| matter.pages).unwrap_or_default());
            self.matter = Some(Matter { id, look, has_come: false, pages });
            let (renderer, _) = self.laid_out(options.clone(), locale, site);
            let request =
                DrawMatter { renderer, lessons: self.lessons(), tips: self.tips().to_vec() };
            out.ask(id, &request, move |pages| Event::Reply(id, pages.map(Reply::Matter)));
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
        (PageRenderer { site: site.clone(), tag: self.tag.clone(), ..plain }, pages)
    }

    pub(super) fn awaits(&self, id: RequestId) -> bool {
        self.requests().any(|other| other == id)
    }

    /// Takes a reply that it awaits.
    pub(super) fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Puzzles(start, made) => {
                self.done += made.len();
                for (position, puzzle) in (start..).zip(made) {
                    self.puzzles[position] = Some(puzzle);
                }
            }
            Reply::Verdicts(start, verdicts) => {
                for (position, verdict) in (start..).zip(verdicts) {
                    self.judge(position, verdict);
                }
            }
            Reply::Sorted(sorted) => {
                self.order = Order::Final;
                for (position, (level, puzzle)) in sorted.into_iter().enumerate() {
                    self.lineup.levels[position] = level;
                    self.puzzles[position] = Some(puzzle);
                }
            }
            Reply::Lessons(lessons) => {
                if let Some(teaching) = &mut self.teaching {
                    teaching.lessons = Some(lessons.into());
                }
            }
            Reply::Codes(index, batch) => {
                if let Some(codes) = &mut self.codes {
                    codes.receive(index, batch);
                }
            }
            Reply::Tips(index, batch) => {
                if let Some(tips) = &mut self.tips {
                    tips.receive(index, batch);
                }
            }
            Reply::Matter(pages) => {
                if let Some(matter) = &mut self.matter {
                    matter.pages = pages.into();
                    matter.has_come = true;
                }
            }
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
        let codes = self.codes.as_ref().map(|codes| codes.id);
        let tips = self.tips.as_ref().map(|tips| tips.id);
        [Some(self.id), lesson, codes, tips, self.matter.as_ref().map(|matter| matter.id)]
            .into_iter()
            .flatten()
    }
}
