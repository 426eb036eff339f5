//! What Make shows of its state.

use super::lacking::lacking_in;
use super::{Job, Setting, SheetJob, SheetState, Split, Stage, file_name};
use crate::draw::site;
use crate::format::code;
use crate::format::link::{
    BadSetting, Binding, Choice, LONGEST_IMPRINT, LONGEST_TEXT, MOST_IMPRINT_LINES, Paper, Param,
    Parts, PrintOptions, Screen, SheetForm, Source,
};
use crate::i18n::numerals::trim;
use crate::i18n::{Arg, Message, names, t, words};
use crate::sudoku::{Difficulty, Grid, Level, Sheet};

/// No more puzzles that are not sound are named one by one.
const FLAWS_NAMED: usize = 4;

impl SheetState {
    pub fn making(&self) -> Option<&SheetJob> {
        if let Stage::Sheet(making) = &self.stage { Some(making) } else { None }
    }

    pub fn options(&self) -> PrintOptions {
        self.forms.options()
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
    /// or footer; a page has its margins inside. They stay while a sheet is made, since each change
    /// restyles the whole page.
    pub fn page_rule(&self) -> String {
        if !self.status.is_shown {
            return String::new();
        }
        let stock = self.options().stock();
        let turn = if self.options().is_folded() { " landscape" } else { "" };
        let size = if stock == Paper::SixByNine { "6in 9in" } else { stock.id() };
        format!("size: {size}{turn}; margin: 0")
    }

    /// Whether anything stands over the main buttons.
    pub fn has_toast(&self) -> bool {
        self.note.is_some() || !self.files.notes().is_empty() || self.wait().is_some()
    }

    /// What stands under a field.
    pub fn field_note(&self, param: Param) -> Option<Message> {
        let of_text = |typed: &str| {
            let is_cut = trim(typed).chars().count() > LONGEST_TEXT;
            lacking_in(param, typed).or(is_cut.then(|| t!(text_cut, most = LONGEST_TEXT)))
        };
        match self.forms.shown(param)? {
            Setting::Number(_) if self.forms.has_number() => None,
            Setting::Number(_) => Some(t!(number_fresh)),
            Setting::PerPage(chosen) => {
                let printed = self.options().grids_per_page();
                (printed != chosen).then(|| t!(per_page_fewer, puzzles = printed.label()))
            }
            Setting::Folded(is_folded) => {
                let (width, height) =
                    PrintOptions { parts: Parts::Both, ..self.options() }.page_size();
                let [width, height] = [width, height].map(|length| length.round() as u32);
                is_folded.then(|| t!(fold_note, width = width, height = height))
            }
            Setting::Candidates(true) if self.options().is_large() && self.options().is_small() => {
                Some(t!(candidates_small))
            }
            Setting::Imprint(typed) => {
                let is_cut = trim(&typed).chars().count() > LONGEST_IMPRINT
                    || trim(&typed).lines().count() > MOST_IMPRINT_LINES;
                let cut = t!(imprint_cut, lines = MOST_IMPRINT_LINES, most = LONGEST_IMPRINT);
                lacking_in(param, &typed).or(Some(if is_cut { cut } else { t!(imprint_note) }))
            }
            Setting::Split(Split::Tiers(tiers @ 2..)) => {
                let signs = (1..tiers as usize).map(names::tier);
                Some(t!(tiers_note, groups = names::phrases(names::tier(0), signs)))
            }
            Setting::Mix(_) => self.mix_note(),
            Setting::Pages(_) if self.forms.current().has_pages() => {
                let pages = t!(
                    page_count,
                    count = self.renderer().filter(|it| it.options.is_book())?.page_count
                );
                Some(t!(
                    pages_fitted,
                    pages = pages,
                    puzzles = t!(puzzle_count, count = self.sheet()?.total())
                ))
            }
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
        let Some(shares) = form.puzzles()?.typed.shares().ok()? else { return Some(t!(mix_note)) };
        let counts = names::levels(&self.sheet().filter(|sheet| sheet.mix != Some(shares))?);
        Some(if form.has_pages() {
            t!(mix_fitted, counts = counts)
        } else {
            t!(mix_scaled, setting = Param::Count.label(), counts = counts)
        })
    }

    /// What the job's own fields come to.
    pub fn job_note(&self) -> Option<Message> {
        if self.forms.has_code() {
            let sheet = self.sheet().map(|sheet| names::summary(&sheet));
            return Some(sheet.map_or(t!(code_awaited), |sheet| t!(code_note, settings = sheet)));
        }
        let form = self.forms.current();
        match form.job() {
            Job::Sheet => Some(level_note(&form.puzzles()?.form())),
            Job::Class => None,
            Job::Book => {
                let (renderer, sheet) = (self.renderer()?, self.sheet()?);
                let puzzles = t!(puzzle_count, count = sheet.total());
                Some(names::phrases(puzzles, [t!(page_count, count = renderer.page_count)]))
            }
            Job::Series => {
                let (first, days) = (self.options().start?, self.sheet()?.total() as usize);
                Some(t!(series_note, first = first.name(), last = first.after(days - 1).name()))
            }
            Job::Own(_) => Some(t!(own_note)),
        }
    }

    /// A class's easiest puzzle of the first week and its hardest of the last, each with its caption.
    /// A grid is `None` until it is made.
    pub fn samples(&self) -> Vec<(Message, Option<Grid>)> {
        let (Some(Setting::Rung(start)), Some(making)) =
            (self.forms.shown(Param::Rung), self.making())
        else {
            return Vec::new();
        };
        let givens = |position: usize| making.puzzles[position].map(|puzzle| puzzle.givens);
        let Some(term) = making.lineup.term() else { return vec![(names::rung(start), givens(0))] };
        let sample = |week: u32, tier: u32| {
            let position =
                making.lineup.week(week as usize).start + tier as usize * making.lineup.count();
            let group = making
                .lineup
                .group_at(position)
                .map(|group| names::group(group, self.status.locale));
            let rung = names::rung(term.rung(week, tier));
            (
                group.map_or(rung.clone(), |group| {
                    t!(sample_caption, group = group, puzzles = rung)
                }),
                givens(position),
            )
        };
        vec![sample(0, 0), sample(term.weeks - 1, term.tiers - 1)]
    }

    /// Under a typed number: all that decides the puzzles besides the level and the count.
    pub fn extras_note(&self) -> Option<Message> {
        let is_typed = self.forms.has_number() && !self.forms.has_code();
        let sheet =
            self.sheet().filter(|_| is_typed && self.forms.current().puzzles().is_some())?;
        let mut extras =
            sheet.mix.map(|_| names::levels(&sheet)).into_iter().chain(names::extras(&sheet));
        let first = extras.next()?;
        Some(t!(extras_note, settings = names::phrases(first, extras)))
    }

    /// A book's fitted counts are the job's own.
    pub fn can_clear_extras(&self) -> bool {
        self.extras_note().is_some() && !self.forms.current().has_pages()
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
        self.placeholder().is_some()
            || self.progress().is_some()
            || self.ready_pages().next().is_some()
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
            Stage::Refused(refusal)
                if refusal.is_said && self.forms.job().is_folded_away(refusal.bad.param) =>
            {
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

    /// What makes the sheet on show again.
    pub fn number(&self) -> Option<Message> {
        Some(t!(bare, value = names::number(&self.sheet()?)))
    }

    /// What stands over the preview, and whether that is a code.
    pub fn previewed_number(&self) -> Option<(Message, bool)> {
        let sheet = self.previewed()?.source.sheet()?;
        Some((t!(bare, value = names::number(&sheet)), !sheet.is_plain()))
    }

    /// The code of the sheet on show, in Western digits.
    pub fn code(&self) -> Option<String> {
        self.sheet().filter(|sheet| !sheet.is_plain()).map(|sheet| code::grouped(&sheet))
    }

    /// How much paper it takes.
    pub fn paper_note(&self) -> Option<Message> {
        let renderer = self.renderer()?;
        let pages = t!(page_count, count = renderer.page_count);
        Some(names::phrases(pages, [renderer.options.stock().label()]))
    }

    /// The public link to the sheet on show.
    pub fn link(&self) -> Option<String> {
        let pairs = self.options().pairs(Some(self.source()?));
        Some(format!("{}{}", self.site.as_ref()?, pairs.link(Screen::Make, self.status.locale)))
    }
}

/// What the chosen level asks of a solver.
fn level_note(form: &SheetForm) -> Message {
    match form.difficulty {
        Difficulty::Level(Level::Expert) if form.is_fair || form.focus.is_some() => t!(about_fair),
        Difficulty::Level(level) => words::about(level),
        Difficulty::Mixed => t!(about_mixed),
    }
}
