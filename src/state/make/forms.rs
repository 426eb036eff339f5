//! The forms of all the jobs, which of them is on show, and the sheet number's field that they
//! share.

use super::{Contents, Form, Job, OwnList, Setting};
use crate::format::code;
use crate::format::day::Day;
use crate::format::link::{
    BadSetting, Binding, Pairs, Param, PrintOptions, SheetLink, Source, sheet_code, sheet_number,
};
use crate::i18n::numerals::trim;
use crate::state::OwnPuzzles;
use crate::sudoku::Term;

/// How many drawn numbers are known as such. No browser keeps more history entries.
const DRAWN_KEPT: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forms {
    /// The one on show is the first, and the rest follow by when they were last on show.
    pub(super) all: Vec<Form>,
    /// A number or a code. Blank where any number will do.
    pub(super) typed_number: String,
    /// The opening sheet's number.
    pub(super) opening: u64,
    /// The numbers that were drawn since.
    pub(super) drawn: Vec<u64>,
    /// How many lists of the user's own puzzles there have been.
    pub(super) lists: u64,
    pub(super) today: Day,
}

impl Forms {
    pub fn new(opening: u64, today: Day) -> Self {
        let mut all = Vec::from([Form::sheet, Form::class, Form::book].map(|form| form(opening)));
        all.push(Form::series(opening, today));
        Self { all, typed_number: String::new(), opening, drawn: Vec::new(), lists: 0, today }
    }

    #[cfg(test)]
    pub fn typed_number(&self) -> &str {
        &self.typed_number
    }

    #[cfg(test)]
    pub fn all(&self) -> &[Form] {
        &self.all
    }

    pub fn current(&self) -> &Form {
        &self.all[0]
    }

    pub(super) fn current_mut(&mut self) -> &mut Form {
        &mut self.all[0]
    }

    pub fn job(&self) -> Job {
        self.current().job()
    }

    pub fn of(&self, job: Job) -> Option<&Form> {
        self.all.iter().find(|form| form.job() == job)
    }

    /// The user's own puzzles that were last on show.
    pub fn last_own(&self) -> Option<Job> {
        self.all.iter().find(|form| form.list().is_some()).map(Form::job)
    }

    pub fn has_number(&self) -> bool {
        self.current().list().is_none() && !trim(&self.typed_number).is_empty()
    }

    /// A code decides the puzzles alone, so the fields that would do so stand aside.
    pub fn has_code(&self) -> bool {
        self.has_number() && code::is_meant(&self.typed_number)
    }

    /// How many weeks there are to choose from for printing.
    pub fn weeks(&self) -> u32 {
        let form = self.current();
        let PrintOptions { binding, start, .. } = form.options();
        let weeks = match &form.contents {
            _ if binding != Binding::Loose || start.is_some() => None,
            _ if self.has_code() => {
                code::read(&self.typed_number).and_then(|sheet| Some(sheet.term?.weeks))
            }
            Contents::Class(class) => class.weeks().and_then(|weeks| weeks.try_into().ok()),
            _ => None,
        };
        weeks.filter(|weeks| Term::WEEKS.contains(weeks)).unwrap_or(1)
    }

    pub fn options(&self) -> PrintOptions {
        let mut options = self.current().options();
        options.week.take_if(|week| *week > self.weeks() || self.weeks() == 1);
        options
    }

    /// The value of a field, if it is on show.
    pub fn shown(&self, param: Param) -> Option<Setting> {
        let form = self.current();
        match param {
            Param::Sheet if form.list().is_none() => {
                Some(Setting::Number(self.typed_number.clone()))
            }
            Param::Week if self.weeks() == 1 => None,
            _ if param.changes_puzzles() && self.has_code() => None,
            _ => form.get(param).filter(|_| form.applies(param)),
        }
    }

    /// What the form on show names.
    pub fn source(&self) -> Result<Source, BadSetting> {
        let form = self.current();
        if !self.has_number() {
            return form.source(form.number);
        }
        match sheet_code(&self.typed_number)? {
            Some(sheet) => form.start().map(|_| Source::Numbered(sheet)),
            None => form.source(sheet_number(&self.typed_number)?),
        }
    }

    /// The address of `source`, which the form on show names.
    pub(super) fn address(&self, source: Option<&Source>) -> Pairs {
        let options = self.options();
        let Some(list) = self.current().list().filter(|list| !list.came_by_link) else {
            return options.pairs(source);
        };
        options.pairs_of_list(list.id, source.is_some_and(Source::is_rising))
    }

    pub(super) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Number(number) => self.typed_number = number,
            setting => self.current_mut().change(setting),
        }
    }

    pub(super) fn choose(&mut self, job: Job) {
        if let Some(place) = self.all.iter().position(|form| form.job() == job) {
            self.all[..=place].rotate_right(1);
        }
    }

    /// Shows a form in place of its job's.
    pub(super) fn put(&mut self, form: Form) {
        self.all.retain(|other| other.job() != form.job());
        self.all.insert(0, form);
    }

    /// Shows a link's settings. Where no job's fields can hold them, the sheet's code does.
    pub(super) fn put_link(&mut self, link: SheetLink, number: u64) {
        let sheet = link.sheet();
        self.put(Form::of_link(link, None, number, self.today));
        if let Some(sheet) = sheet.filter(|&sheet| self.source() != Ok(Source::Numbered(sheet))) {
            self.typed_number = code::grouped(&sheet);
        }
    }

    /// Its id starts from the opening number, so that it is no other tab's.
    pub(super) fn new_list(&mut self, puzzles: OwnPuzzles, came_by_link: bool) -> OwnList {
        self.lists += 1;
        OwnList { id: self.opening + self.lists, puzzles, came_by_link, keeps_flawed: false }
    }

    /// Gives the form on show another number.
    pub(super) fn draw(&mut self, random: u32) {
        let is_repeat = drawn_number(random) == self.current().number;
        let number = drawn_number(random.wrapping_add(is_repeat.into()));
        self.current_mut().number = number;
        self.drawn.insert(0, number);
        self.drawn.truncate(DRAWN_KEPT);
    }

    pub(super) fn was_drawn(&self, number: u64) -> bool {
        number == self.opening || self.drawn.contains(&number)
    }

    /// The job whose form gives this link's sheet and pages under the link's number.
    pub(super) fn job_behind(&self, link: &SheetLink) -> Option<Job> {
        let sheet = link.sheet()?;
        let gives_it = |form: &&Form| {
            form.options() == link.options
                && form.source(sheet.number) == Ok(Source::Numbered(sheet))
        };
        self.all.iter().find(gives_it).map(Form::job)
    }
}

/// Six digits, which are easy to copy from paper.
pub fn drawn_number(random: u32) -> u64 {
    (100_000 + random % 900_000).into()
}
