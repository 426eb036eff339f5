//! What Make shows of its state.

use super::{Job, Setting, SheetJob, SheetState, Stage, file_name};
use crate::draw::{Page, PageRenderer, paginate, printed_pages, site, text};
use crate::format::link::{
    BadSetting, Binding, Choice, Paper, Param, Parts, PerPage, PrintOptions, Screen, Source,
};
use crate::i18n::numerals::{trim, whole_number};
use crate::i18n::{Arg, Message, names, t};
use crate::sudoku::{Puzzle, Sheet};

/// No more puzzles that are not sound are named one by one.
const FLAWS_NAMED: usize = 4;

impl SheetState {
    pub fn making(&self) -> Option<&SheetJob> {
        if let Stage::Sheet(making) = &self.stage { Some(making) } else { None }
    }

    pub fn options(&self) -> PrintOptions {
        self.forms.current().options()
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
        let options = self.options();
        match self.making().filter(|_| self.is_addressed) {
            None => t!(page_title),
            Some(making) if options.parts == Parts::Both && trim(&options.title).is_empty() => {
                file_name::of_sheet(making)
            }
            Some(making) => file_name::of_document(making, &options, self.status.locale),
        }
    }

    pub fn print_label(&self) -> Message {
        match self.options().parts {
            Parts::Both => t!(print),
            Parts::Puzzles => t!(print_puzzles),
            Parts::Solutions => t!(print_solutions),
        }
    }

    pub fn pdf_label(&self) -> Message {
        if self.options().binding == Binding::Loose { t!(pdf_puzzles) } else { t!(pdf_book) }
    }

    /// The declarations of the printer's page. With no margin of its own, the browser adds no header
    /// or footer; a page has its margins inside.
    pub fn page_rule(&self) -> String {
        if !self.status.is_shown || !self.is_complete() {
            return String::new();
        }
        let stock = self.options().stock();
        let turn = if self.options().is_folded() { " landscape" } else { "" };
        let size = if stock == Paper::SixByNine { "6in 9in" } else { stock.id() };
        format!("size: {size}{turn}; margin: 0")
    }

    /// What stands under a field.
    pub fn field_note(&self, param: Param) -> Option<Message> {
        let of_text = |typed: &str| {
            let is_cut = trim(typed).chars().count() > text::LONGEST;
            lacking_in(param, typed).or(is_cut.then(|| t!(text_cut, most = text::LONGEST)))
        };
        match self.forms.shown(param)? {
            Setting::Number(typed) => Some(
                whole_number(&typed)
                    .map_or(t!(number_fresh), |number| t!(number_typed, number = number)),
            ),
            Setting::Mix(_) => self.mix_note(),
            Setting::Pages(_) => Some(t!(pages_note)),
            Setting::Versions(_) => Some(t!(versions_note)),
            Setting::MinGivens(_) => Some(t!(givens_note)),
            Setting::Title(typed) | Setting::Author(typed) => of_text(&typed),
            _ => None,
        }
    }

    /// What the mix comes to, where that is not what was typed.
    fn mix_note(&self) -> Option<Message> {
        let form = self.forms.current();
        let Some(shares) = form.puzzles()?.shares().ok()? else { return Some(t!(mix_note)) };
        let counts = names::levels(&self.sheet().filter(|sheet| sheet.mix != Some(shares))?);
        Some(if form.has_pages() {
            t!(mix_fitted, counts = counts)
        } else {
            t!(mix_scaled, setting = Param::Count.label(), counts = counts)
        })
    }

    /// What stands in place of the level or the count, where the job decides that.
    pub fn job_note(&self) -> Option<Message> {
        match self.forms.job() {
            Job::Worksheet(age) => Some(t!(worksheet_note, givens = age.min_givens())),
            Job::Own(_) => Some(t!(own_note)),
            Job::Sheet | Job::Book => {
                self.forms.current().has_pages().then(|| t!(count_from_pages))
            }
        }
    }

    /// Under a typed number: all that decides the puzzles besides the level and the count.
    pub fn extras_note(&self) -> Option<Message> {
        let sheet = self.sheet().filter(|_| self.forms.has_number())?;
        let mut extras =
            sheet.mix.map(|_| names::levels(&sheet)).into_iter().chain(names::extras(&sheet));
        let first = extras.next()?;
        Some(t!(extras_note, settings = names::in_a_line(first, extras)))
    }

    /// A worksheet's floor and a book's fitted counts are the job's own.
    pub fn can_clear_extras(&self) -> bool {
        let form = self.forms.current();
        self.extras_note().is_some() && form.puzzles().is_some() && !form.has_pages()
    }

    /// What the last presses of the main buttons wait for, and how far that has come.
    pub fn wait(&self) -> Option<(Message, (usize, usize))> {
        if let Some(count) = self.files.progress() {
            return Some((t!(file_progress), count));
        }
        let making = self.making().filter(|_| self.wants_print)?;
        Some((t!(print_waiting), (making.done, making.puzzles.len())))
    }

    /// QR codes that lead to this very machine lead nowhere from a pupil's phone.
    pub fn qr_warning(&self) -> Option<Message> {
        let host = site::loopback_host(self.site.as_ref().filter(|_| self.options().qr)?)?;
        Some(t!(qr_loopback, host = Arg::Quoted(host.into())))
    }

    /// Those of the user's own puzzles that are not sound, by their numbers in Solve, and why.
    fn flaws(&self) -> Option<Message> {
        let (flaws, puzzles) = (self.making()?.flaws(), &self.forms.current().list()?.puzzles);
        let named = flaws.iter().take(FLAWS_NAMED).map(|(position, reason)| {
            t!(flaw, number = puzzles[*position].0, verdict = reason.clone())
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
            (making.ready(), paginate(&making.lineup, &self.options()).into_iter().enumerate());
        pages.filter(|(_, page)| page.positions.end <= ready).collect()
    }

    /// Printed or not, ready or not.
    pub fn page_total(&self) -> usize {
        self.making().map_or(0, |making| paginate(&making.lineup, &self.options()).len())
    }

    pub fn puzzles_of(&self, page: &Page) -> Vec<Puzzle> {
        let puzzles = self.making().and_then(|making| making.puzzles.get(page.positions.clone()));
        puzzles.unwrap_or_default().iter().flatten().copied().collect()
    }

    pub fn renderer(&self) -> Option<PageRenderer> {
        Some(self.making()?.renderer(self.options(), self.status.locale, &self.site))
    }

    /// Whether the preview has the solutions in it. Where they alone are printed, it must.
    pub fn previews_solutions(&self) -> bool {
        self.shows_solutions || self.options().parts == Parts::Solutions
    }

    /// The sheet, its pages and its paper, then every option that is on.
    pub fn summary(&self) -> Option<Message> {
        let (making, options) = (self.making()?, &self.options());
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
        let pairs = self.options().pairs(Some(self.source()?));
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
