//! One job's form. Setting a field writes that field alone; the sheet and its print options are
//! derived from them all.

use std::sync::Arc;

use super::{Class, Job, PuzzleFields, Series, Setting, fit_pages};
use crate::format::day::Day;
use crate::format::link::{
    BadSetting, Binding, Param, Parts, PerPage, PrintOptions, SheetForm, SheetLink, Source,
};
use crate::i18n::numerals::trim;
use crate::state::OwnPuzzles;
use crate::sudoku::{Difficulty, Grid, Rung};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub contents: Contents,
    /// The number of its sheet while none is typed.
    pub number: u64,
    /// Its binding and its first day are not read: `options` derives those.
    look: PrintOptions,
}

/// The fields that differ from job to job.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    Sheet(PuzzleFields),
    Class(Class),
    Book { puzzles: PuzzleFields, pages: String, is_folded: bool },
    Series(Series),
    Own { list: OwnList, is_rising: bool, is_bound: bool, is_folded: bool },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnList {
    pub id: u64,
    pub puzzles: OwnPuzzles,
    /// Only puzzles that came in an address may go into one.
    pub came_by_link: bool,
    /// Whether those that are not sound are printed all the same.
    pub keeps_flawed: bool,
}

impl OwnList {
    pub fn grids(&self) -> Arc<[Grid]> {
        self.puzzles.iter().map(|&(_, givens)| givens).collect()
    }
}

impl Form {
    pub fn sheet(number: u64) -> Self {
        let contents = Contents::Sheet(PuzzleFields::of(SheetForm::default()));
        Self { contents, number, look: PrintOptions::default() }
    }

    pub fn class(number: u64) -> Self {
        let look = PrintOptions { name_date: true, rule: true, ..Default::default() };
        let mut form = Self { contents: Contents::Class(Class::new(Rung::FIRST)), number, look };
        form.change(Setting::Age(Class::FIRST_AGE));
        form
    }

    pub fn book(number: u64) -> Self {
        let puzzles = PuzzleFields::for_readers(SheetForm {
            difficulty: Difficulty::Mixed,
            count: "24".into(),
            is_rising: true,
            ..SheetForm::default()
        });
        let contents = Contents::Book { puzzles, pages: String::new(), is_folded: false };
        Self { contents, number, look: PrintOptions::default() }
    }

    pub fn series(number: u64, today: Day) -> Self {
        let look = PrintOptions { per_page: PerPage::Two, ..Default::default() };
        Self { contents: Contents::Series(Series::new(today)), number, look }
    }

    pub fn own(list: OwnList) -> Self {
        // A lone puzzle would sit in the corner of a page of six.
        let per_page = if list.puzzles.len() == 1 { PerPage::One } else { PerPage::default() };
        let contents = Contents::Own { list, is_rising: false, is_bound: false, is_folded: false };
        Self { contents, number: 0, look: PrintOptions { per_page, ..Default::default() } }
    }

    /// The form that comes nearest to a link's settings. `list` is its own puzzles, if it has any.
    pub fn of_link(link: SheetLink, list: Option<OwnList>, number: u64, today: Day) -> Self {
        let SheetLink { mut form, options, is_coded, .. } = link;
        // A code makes puzzles, as it does when it is typed, and no dates.
        form.cycle.take_if(|_| is_coded && options.start.is_none());
        let (is_bound, is_folded) =
            (options.binding != Binding::Loose, options.binding == Binding::Folded);
        let is_for_pupils = form.term.is_some() || options.name_date && options.rule;
        let contents = if let Some(list) = list {
            Contents::Own { list, is_rising: form.is_rising, is_bound, is_folded }
        } else if is_bound {
            let puzzles = PuzzleFields::of(SheetForm { cycle: None, term: None, ..form });
            Contents::Book { puzzles, pages: String::new(), is_folded }
        } else if form.cycle.is_some() || options.start.is_some() {
            Contents::Series(Series::of(form, options.start, today))
        } else if let Some(class) = Class::of(&form).filter(|_| is_for_pupils) {
            Contents::Class(class)
        } else {
            Contents::Sheet(PuzzleFields::of(form))
        };
        let look = PrintOptions { binding: Binding::Loose, start: None, ..options };
        Self { contents, number, look }
    }

    pub fn job(&self) -> Job {
        match &self.contents {
            Contents::Sheet(_) => Job::Sheet,
            Contents::Class(_) => Job::Class,
            Contents::Book { .. } => Job::Book,
            Contents::Series(_) => Job::Series,
            Contents::Own { list, .. } => Job::Own(list.id),
        }
    }

    pub fn source(&self, number: u64) -> Result<Source, BadSetting> {
        let sheet = match &self.contents {
            Contents::Own { list, is_rising, .. } => {
                return Ok(Source::Own { puzzles: list.grids(), is_rising: *is_rising });
            }
            Contents::Class(class) => class.sheet(number),
            Contents::Series(series) => series.sheet(number),
            Contents::Book { puzzles, pages, .. } if self.has_pages() => {
                // The whole book is measured, so that its key has its puzzles.
                let whole = PrintOptions { parts: Parts::Both, ..self.options() };
                fit_pages::sheet(pages, &puzzles.form(), number, &whole)
            }
            Contents::Sheet(puzzles) | Contents::Book { puzzles, .. } => {
                puzzles.form().sheet(number)
            }
        };
        sheet.map(Source::Numbered)
    }

    /// Its week is as chosen, whether or not the sheet has that week.
    pub fn options(&self) -> PrintOptions {
        let binding = match self.contents {
            Contents::Book { is_folded, .. } | Contents::Own { is_bound: true, is_folded, .. } => {
                if is_folded {
                    Binding::Folded
                } else {
                    Binding::Book
                }
            }
            _ => Binding::Loose,
        };
        PrintOptions { binding, start: self.start().ok().flatten(), ..self.look.clone() }
    }

    /// The first day, if it is a series.
    pub fn start(&self) -> Result<Option<Day>, BadSetting> {
        if let Contents::Series(series) = &self.contents {
            series.start().map(Some)
        } else {
            Ok(None)
        }
    }

    /// The value of a field, if this job has it.
    pub fn get(&self, param: Param) -> Option<Setting> {
        use Contents::{Book, Class, Own, Series, Sheet};
        let look = &self.look;
        Some(match (param, &self.contents) {
            (Param::PerPage, _) => Setting::PerPage(look.per_page),
            (Param::Paper, _) => Setting::Paper(look.paper),
            (Param::Solutions, _) => Setting::Parts(look.parts),
            (Param::Duplex, _) => Setting::Duplex(look.duplex),
            (Param::NameDate, _) => Setting::NameDate(look.name_date),
            (Param::Rule, _) => Setting::Rule(look.rule),
            (Param::Candidates, _) => Setting::Candidates(look.candidates),
            (Param::Qr, _) => Setting::Qr(look.qr),
            (Param::Tips, _) => Setting::Tips(look.tips),
            (Param::Lessons, _) => Setting::Lessons(look.lessons),
            (Param::Imprint, _) => Setting::Imprint(look.imprint.clone()),
            (Param::Title, _) => Setting::Title(look.title.clone()),
            (Param::Author, _) => Setting::Author(look.author.clone()),
            (Param::Week, _) => {
                Setting::Week(look.week.map(|week| week.to_string()).unwrap_or_default())
            }
            (Param::Fold, Book { is_folded, .. } | Own { is_folded, .. }) => {
                Setting::Folded(*is_folded)
            }
            (Param::Book, Own { is_bound, .. }) => Setting::Bound(*is_bound),
            (Param::Order, Own { is_rising, .. }) => Setting::Rising(*is_rising),
            (Param::Pages, Book { pages, .. }) => Setting::Pages(pages.clone()),
            (_, Sheet(puzzles) | Book { puzzles, .. }) => puzzles.get(param)?,
            (_, Class(class)) => class.get(param)?,
            (_, Series(series)) => series.get(param)?,
            (_, Own { .. }) => return None,
        })
    }

    /// Every field that it has.
    pub fn settings(&self) -> impl Iterator<Item = Setting> {
        Param::ALL.iter().filter_map(|&param| self.get(param))
    }

    /// Writes a field, if this job has it.
    pub fn set(&mut self, setting: Setting) {
        use Contents::{Book, Class, Own, Series, Sheet};
        let look = &mut self.look;
        match (setting, &mut self.contents) {
            (Setting::PerPage(per_page), _) => look.per_page = per_page,
            (Setting::Paper(paper), _) => look.paper = paper,
            (Setting::Parts(parts), _) => look.parts = parts,
            (Setting::Duplex(duplex), _) => look.duplex = duplex,
            (Setting::NameDate(name_date), _) => look.name_date = name_date,
            (Setting::Rule(rule), _) => look.rule = rule,
            (Setting::Candidates(candidates), _) => look.candidates = candidates,
            (Setting::Qr(qr), _) => look.qr = qr,
            (Setting::Tips(tips), _) => look.tips = tips,
            (Setting::Lessons(lessons), _) => look.lessons = lessons,
            (Setting::Imprint(imprint), _) => look.imprint = imprint,
            (Setting::Title(title), _) => look.title = title,
            (Setting::Author(author), _) => look.author = author,
            (Setting::Week(week), _) => look.week = week.parse().ok().filter(|&week| week > 0),
            (Setting::Folded(new), Book { is_folded, .. } | Own { is_folded, .. }) => {
                *is_folded = new
            }
            (Setting::Bound(new), Own { is_bound, .. }) => *is_bound = new,
            (Setting::Rising(new), Own { is_rising, .. }) => *is_rising = new,
            (Setting::Pages(new), Book { pages, .. }) => *pages = new,
            (setting, Sheet(puzzles) | Book { puzzles, .. }) => puzzles.set(setting),
            (setting, Class(class)) => class.set(setting),
            (setting, Series(series)) => series.set(setting),
            (_, Own { .. }) => {}
        }
    }

    /// The same as the user does it: an age is a starting point, and fills in other fields.
    pub fn change(&mut self, setting: Setting) {
        if let Setting::Age(age) = setting {
            age.start().into_iter().for_each(|setting| self.set(setting));
        }
        self.set(setting);
    }

    /// Whether a field has any effect as the others stand. One that has none is not shown.
    pub fn applies(&self, param: Param) -> bool {
        let is_bound =
            matches!(self.contents, Contents::Book { .. } | Contents::Own { is_bound: true, .. });
        match (param, &self.contents) {
            (Param::Count, _) => !self.has_pages(),
            (Param::Fold | Param::Lessons | Param::Author | Param::Imprint, _) => is_bound,
            (Param::Duplex | Param::Rule, _) => !is_bound,
            (_, Contents::Class(class)) => class.applies(param),
            (_, Contents::Series(series)) => series.puzzles.applies(param),
            _ => self.puzzles().is_none_or(|puzzles| puzzles.applies(param)),
        }
    }

    pub fn clear_extras(&mut self) {
        if let Contents::Sheet(puzzles) | Contents::Book { puzzles, .. } = &mut self.contents {
            puzzles.clear_extras();
        }
    }

    pub fn has_pages(&self) -> bool {
        matches!(&self.contents, Contents::Book { pages, .. } if !trim(pages).is_empty())
    }

    /// A sheet's or a book's.
    pub fn puzzles(&self) -> Option<&PuzzleFields> {
        match &self.contents {
            Contents::Sheet(puzzles) | Contents::Book { puzzles, .. } => Some(puzzles),
            _ => None,
        }
    }

    pub fn list(&self) -> Option<&OwnList> {
        if let Contents::Own { list, .. } = &self.contents { Some(list) } else { None }
    }

    pub fn list_mut(&mut self) -> Option<&mut OwnList> {
        if let Contents::Own { list, .. } = &mut self.contents { Some(list) } else { None }
    }
}
