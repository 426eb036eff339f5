//! The forms of all the jobs, which of them is on show, and the sheet number's field that they
//! share.

use super::{Age, Form, Job, OwnList, Setting};
use crate::format::link::{BadSetting, Pairs, Param, SheetLink, Source, sheet_number};
use crate::i18n::numerals::trim;
use crate::state::OwnPuzzles;

/// How many drawn numbers are known as such. No browser keeps more history entries.
const DRAWN_KEPT: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forms {
    /// The one on show is the first, and the rest follow by when they were last on show.
    pub(super) all: Vec<Form>,
    /// Blank where any number will do.
    pub(super) typed_number: String,
    /// The opening sheet's number.
    pub(super) opening: u64,
    /// The numbers that were drawn since.
    pub(super) drawn: Vec<u64>,
    /// How many lists of the user's own puzzles there have been.
    pub(super) lists: u64,
}

impl Forms {
    pub fn new(opening: u64) -> Self {
        let mut all = vec![Form::sheet(opening), Form::book(opening)];
        all.extend(Age::ALL.map(|age| Form::worksheet(age, opening)));
        Self { all, typed_number: String::new(), opening, drawn: Vec::new(), lists: 0 }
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

    /// The value of a field, if it is on show.
    pub fn shown(&self, param: Param) -> Option<Setting> {
        let form = self.current();
        match param {
            Param::Sheet if form.list().is_none() => {
                Some(Setting::Number(self.typed_number.clone()))
            }
            _ => form.get(param).filter(|_| form.applies(param)),
        }
    }

    /// What the form on show names.
    pub fn source(&self) -> Result<Source, BadSetting> {
        let form = self.current();
        form.source(if self.has_number() { sheet_number(&self.typed_number)? } else { form.number })
    }

    /// The address of `source`, which the form on show names.
    pub(super) fn address(&self, source: Option<&Source>) -> Pairs {
        let options = self.current().options();
        let Some(list) = self.current().list().filter(|list| !list.came_by_link) else {
            return options.pairs(source);
        };
        options.pairs_of_list(list.id, source.is_some_and(Source::is_rising))
    }

    pub(super) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Number(number) => self.typed_number = number,
            setting => self.current_mut().set(setting),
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
