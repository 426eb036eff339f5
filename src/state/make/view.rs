//! What Make shows of its state.

use super::{SheetJob, SheetState, Stage, file_name};
use crate::draw::{Page, PageRenderer, paginate, printed_pages, text};
use crate::format::link::{
    BadSetting, Binding, Choice, Paper, Param, Parts, PerPage, PrintOptions, Screen, Source,
};
use crate::i18n::numerals::{trim, whole_number};
use crate::i18n::{Arg, Message, names, t};
use crate::sudoku::{Puzzle, Sheet};

/// No more puzzles without a single solution are named one by one.
const FLAWS_NAMED: usize = 4;

impl SheetState {
    pub fn making(&self) -> Option<&SheetJob> {
        if let Stage::Sheet(making) = &self.stage { Some(making) } else { None }
    }

    /// What is on show, complete or not.
    pub fn source(&self) -> Option<&Source> {
        self.making().map(|making| &making.source)
    }

    /// The same, if a number makes it.
    pub fn sheet(&self) -> Option<Sheet> {
        self.source()?.sheet()
    }

    pub fn is_complete(&self) -> bool {
        self.making().is_some_and(SheetJob::is_complete)
    }

    pub fn complete_sheet(&self) -> Option<Sheet> {
        self.sheet().filter(|_| self.is_complete())
    }

    /// What the tab is called, and so the file that the browser's own printing saves.
    pub fn title(&self) -> Message {
        match self.making().filter(|making| Some(&making.source) == self.addressed.as_ref()) {
            None => t!(page_title),
            Some(making)
                if self.options.parts == Parts::Both && trim(&self.options.title).is_empty() =>
            {
                names::sheet(&making.lineup)
            }
            Some(making) => file_name::of_document(&making.lineup, &self.options),
        }
    }

    pub fn print_label(&self) -> Message {
        match self.options.parts {
            Parts::Both => t!(print),
            Parts::Puzzles => t!(print_puzzles),
            Parts::Solutions => t!(print_solutions),
        }
    }

    pub fn pdf_label(&self) -> Message {
        if self.options.binding == Binding::Loose { t!(pdf_puzzles) } else { t!(pdf_book) }
    }

    /// The declarations of the printer's page. With no margin of its own, the browser adds no header
    /// or footer; a page has its margins inside.
    pub fn page_rule(&self) -> String {
        if !self.status.is_shown || !self.is_complete() {
            return String::new();
        }
        let (stock, turn) =
            (self.options.stock(), if self.options.is_folded() { " landscape" } else { "" });
        let size = if stock == Paper::SixByNine { "6in 9in" } else { stock.id() };
        format!("size: {size}{turn}; margin: 0")
    }

    /// What stands under a field.
    pub fn field_note(&self, param: Param) -> Option<Message> {
        let of_text = |typed: &str| {
            let is_cut = trim(typed).chars().count() > text::LONGEST;
            lacking_in(param, typed).or(is_cut.then(|| t!(text_cut, most = text::LONGEST)))
        };
        match param {
            Param::Sheet => Some(
                whole_number(&self.form.number)
                    .map_or(t!(number_fresh), |number| t!(number_typed, number = number)),
            ),
            Param::Pages => Some(t!(pages_note)),
            Param::Versions => Some(t!(versions_note)),
            Param::Givens => Some(t!(givens_note)),
            Param::Title => of_text(&self.options.title),
            Param::Author => of_text(&self.options.author),
            _ => None,
        }
    }

    /// QR codes that lead to this very machine lead nowhere from a pupil's phone.
    pub fn qr_warning(&self) -> Option<Message> {
        let host = self.site.as_ref().filter(|_| self.options.qr)?.split('/').nth(2)?;
        let name = host.split(':').next()?;
        let is_address = name.chars().all(|c| c == '.' || c.is_ascii_digit());
        let is_loopback = host.starts_with("[::1]")
            || name.rsplit('.').next() == Some("localhost")
            || is_address && (name.starts_with("127.") || name == "0.0.0.0");
        is_loopback.then(|| t!(qr_loopback, host = Arg::Quoted(host.into())))
    }

    /// Those of the user's own puzzles that have no single solution, and why.
    fn flaws(&self) -> Option<Message> {
        let flaws = Some(self.making()?.flaws()).filter(|flaws| !flaws.is_empty())?;
        let named = flaws.iter().take(FLAWS_NAMED).map(|(position, verdict)| {
            t!(flaw, number = position + 1, verdict = names::verdict(verdict))
        });
        let mut list =
            named.reduce(|first, second| t!(flaw_and, first = first, second = second))?;
        if flaws.len() > FLAWS_NAMED {
            list = t!(flaw_more, named = list, total = flaws.len());
        }
        Some(t!(flaws, list = list))
    }

    pub fn has_flaws(&self) -> bool {
        self.making().is_some_and(|making| !making.flaws().is_empty())
    }

    /// Whether any puzzle would be left.
    pub fn can_drop_flawed(&self) -> bool {
        self.has_flaws() && self.making().is_some_and(|making| making.flaws().len() < making.done)
    }

    /// Whether there is something to look at: a page, a progress bar, or why there is neither.
    pub fn has_started(&self) -> bool {
        self.placeholder().is_some() || self.progress().is_some() || !self.ready_pages().is_empty()
    }

    /// What is wrong with a field, once that is to be said.
    pub fn refusal(&self) -> Option<&BadSetting> {
        match &self.stage {
            Stage::Refused(refusal) if refusal.is_said && !refusal.is_in_link => Some(&refusal.bad),
            _ => None,
        }
    }

    /// What stands in place of the pages, and whether it is a fault.
    pub fn placeholder(&self) -> Option<(Message, bool)> {
        match &self.stage {
            Stage::Unopened => None,
            Stage::Sheet(_) => Some((self.flaws()?, true)),
            Stage::Empty => Some((t!(sheet_none), false)),
            Stage::Failed => Some((t!(fault_worker), true)),
            Stage::Refused(refusal) if refusal.is_in_link => {
                Some((refusal.bad.message.clone(), true))
            }
            // Its field is out of sight, under the preview.
            Stage::Refused(refusal) if refusal.is_said && refusal.bad.param != Param::Count => {
                Some((refusal.bad.message.clone(), false))
            }
            Stage::Refused(refusal) => {
                Some((t!(sheet_awaits, setting = refusal.bad.param.label()), false))
            }
        }
    }

    /// How many puzzles have come, and of how many, while that takes long.
    pub fn progress(&self) -> Option<(usize, usize)> {
        let making = self
            .making()
            .filter(|making| making.is_slow && making.id != self.completed && !self.has_flaws())?;
        Some((making.done, making.puzzles.len()))
    }

    /// The pages whose puzzles have all come, up to the first of their kind that still waits, each
    /// with its index.
    pub fn ready_pages(&self) -> Vec<(usize, Page)> {
        let Some(making) = self.making().filter(|making| making.ready() > 0) else {
            return Vec::new();
        };
        let (ready, pages) =
            (making.ready(), paginate(&making.lineup, &self.options).into_iter().enumerate());
        pages.filter(|(_, page)| page.positions.end <= ready).collect()
    }

    /// Printed or not, ready or not.
    pub fn page_total(&self) -> usize {
        self.making().map_or(0, |making| paginate(&making.lineup, &self.options).len())
    }

    pub fn puzzles_of(&self, page: &Page) -> Vec<Puzzle> {
        let puzzles = self.making().and_then(|making| making.puzzles.get(page.positions.clone()));
        puzzles.unwrap_or_default().iter().flatten().copied().collect()
    }

    pub fn renderer(&self) -> Option<PageRenderer> {
        Some(self.making()?.renderer(self.options.clone(), self.status.locale, &self.site))
    }

    /// Whether the preview has the solutions in it. Where they alone are printed, it must.
    pub fn previews_solutions(&self) -> bool {
        self.shows_solutions || self.options.parts == Parts::Solutions
    }

    /// The sheet, its pages and its paper, then every option that is on.
    pub fn summary(&self) -> Option<Message> {
        let (making, options) = (self.making()?, &self.options);
        let (lineup, is_loose) = (&making.lineup, !options.is_book());
        let pages = printed_pages(lineup, options).len();
        let size = [
            lineup.sheet.as_ref().map(names::levels),
            Some(t!(puzzle_count, count = lineup.count())),
            Some(t!(page_count, count = pages)),
            Some(options.stock().label()),
            (lineup.sheet.is_none() && making.source.is_rising()).then(|| t!(recipe_rising)),
        ];
        let look = [
            (!is_loose).then(|| options.binding.label()),
            (options.per_page == PerPage::One).then(|| t!(summary_large_print)),
            (options.parts != Parts::Both).then(|| options.parts.label()),
            (is_loose && options.duplex).then(|| t!(summary_duplex)),
            (!trim(&options.title).is_empty()).then(|| t!(summary_titled)),
            options.name_date.then(|| t!(summary_name_date)),
            (is_loose && options.rule).then(|| t!(summary_rule)),
            options.candidates.then(|| t!(summary_candidates)),
            (options.qr && self.site.is_some()).then(|| t!(summary_qr)),
        ];
        let first = lineup
            .sheet
            .map_or(Param::Own.label(), |sheet| t!(summary_number, number = sheet.number));
        let line = names::in_a_line(first, size.into_iter().flatten());
        let line = lineup
            .sheet
            .iter()
            .fold(line, |line, sheet| names::in_a_line(line, names::extras(sheet)));
        Some(names::in_a_line(line, look.into_iter().flatten()))
    }

    /// The public link to the sheet on show.
    pub fn link(&self) -> Option<String> {
        let pairs = self.options.pairs(Some(self.source()?));
        Some(format!("{}{}", self.site.as_ref()?, pairs.link(Screen::Make, self.status.locale)))
    }
}

/// Why these options cannot go into a PDF.
pub(super) fn lacking(options: &PrintOptions) -> Option<Message> {
    let in_author = || lacking_in(Param::Author, &options.author).filter(|_| options.is_book());
    lacking_in(Param::Title, &options.title).or_else(in_author)
}

fn lacking_in(param: Param, typed: &str) -> Option<Message> {
    let character = Arg::Quoted(text::lacking(trim(typed))?.into());
    Some(t!(pdf_lacks, setting = param.label(), character = character))
}
