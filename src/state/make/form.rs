//! One job's form. Setting a field writes that field alone; the sheet and its print options are
//! derived from them all.

use std::sync::Arc;

use super::{Age, Job, Setting, fit_pages};
use crate::format::link::{
    BadSetting, Binding, Choice, Param, Parts, PerPage, PrintOptions, SheetForm, SheetLink, Source,
};
use crate::i18n::numerals::trim;
use crate::state::OwnPuzzles;
use crate::sudoku::{Difficulty, Grid};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub contents: Contents,
    /// The number of its sheet while none is typed.
    pub number: u64,
    /// Its binding is not read: `options` derives that.
    look: PrintOptions,
}

/// The fields that differ from job to job.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    Sheet(SheetForm),
    Worksheet { age: Age, count: String, versions: String },
    Book { puzzles: SheetForm, pages: String, cover: Cover },
    Own { list: OwnList, is_rising: bool, cover: Cover },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cover {
    is_bound: bool,
    is_folded: bool,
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

impl Cover {
    fn of(binding: Binding) -> Self {
        Self { is_bound: binding != Binding::Loose, is_folded: binding == Binding::Folded }
    }

    fn binding(self) -> Binding {
        match (self.is_bound, self.is_folded) {
            (false, _) => Binding::Loose,
            (true, false) => Binding::Book,
            (true, true) => Binding::Folded,
        }
    }
}

impl OwnList {
    pub fn grids(&self) -> Arc<[Grid]> {
        self.puzzles.iter().map(|&(_, givens)| givens).collect()
    }
}

impl Form {
    pub fn sheet(number: u64) -> Self {
        let contents = Contents::Sheet(SheetForm::default());
        Self { contents, number, look: PrintOptions::default() }
    }

    /// One full page.
    pub fn worksheet(age: Age, number: u64) -> Self {
        let per_page = age.per_page();
        let look = PrintOptions { per_page, name_date: true, rule: true, ..Default::default() };
        let count = per_page.id().into();
        Self { contents: Contents::Worksheet { age, count, versions: String::new() }, number, look }
    }

    pub fn book(number: u64) -> Self {
        let puzzles = SheetForm {
            difficulty: Difficulty::Mixed,
            count: "24".into(),
            is_rising: true,
            ..SheetForm::default()
        };
        let cover = Cover::of(Binding::Book);
        let contents = Contents::Book { puzzles, pages: String::new(), cover };
        Self { contents, number, look: PrintOptions::default() }
    }

    pub fn own(list: OwnList) -> Self {
        // A lone puzzle would sit in the corner of a page of six.
        let per_page = if list.puzzles.len() == 1 { PerPage::One } else { PerPage::default() };
        let contents = Contents::Own { list, is_rising: false, cover: Cover::of(Binding::Loose) };
        Self { contents, number: 0, look: PrintOptions { per_page, ..Default::default() } }
    }

    /// The form that holds all of a link's settings. `list` is its own puzzles, if it has any.
    pub fn of_link(link: SheetLink, list: Option<OwnList>, number: u64) -> Self {
        let SheetLink { form, options, .. } = link;
        let cover = Cover::of(options.binding);
        let is_worksheet = |&age: &Age| {
            options.name_date && options.rule && worksheet(age, &form.count, &form.versions) == form
        };
        let contents = if let Some(list) = list {
            Contents::Own { list, is_rising: form.is_rising, cover }
        } else if cover.is_bound {
            Contents::Book { puzzles: form, pages: String::new(), cover }
        } else if let Some(age) = Age::ALL.into_iter().find(is_worksheet) {
            Contents::Worksheet { age, count: form.count, versions: form.versions }
        } else {
            Contents::Sheet(form)
        };
        Self { contents, number, look: PrintOptions { binding: Binding::Loose, ..options } }
    }

    pub fn job(&self) -> Job {
        match &self.contents {
            Contents::Sheet(_) => Job::Sheet,
            Contents::Worksheet { age, .. } => Job::Worksheet(*age),
            Contents::Book { .. } => Job::Book,
            Contents::Own { list, .. } => Job::Own(list.id),
        }
    }

    pub fn source(&self, number: u64) -> Result<Source, BadSetting> {
        let sheet = match &self.contents {
            Contents::Own { list, is_rising, .. } => {
                return Ok(Source::Own { puzzles: list.grids(), is_rising: *is_rising });
            }
            Contents::Worksheet { age, count, versions } => {
                worksheet(*age, count, versions).sheet(number)
            }
            Contents::Book { puzzles, pages, cover } if self.has_pages() => {
                // The whole book is measured, so that its key or its loose pages have its puzzles.
                let binding = Cover { is_bound: true, ..*cover }.binding();
                let whole = PrintOptions { binding, parts: Parts::Both, ..self.look.clone() };
                fit_pages::sheet(pages, puzzles, number, &whole)
            }
            Contents::Sheet(puzzles) | Contents::Book { puzzles, .. } => puzzles.sheet(number),
        };
        sheet.map(Source::Numbered)
    }

    pub fn options(&self) -> PrintOptions {
        let binding = self.cover().map_or(Binding::Loose, Cover::binding);
        PrintOptions { binding, ..self.look.clone() }
    }

    /// The value of a field, if this job has it.
    pub fn get(&self, param: Param) -> Option<Setting> {
        let look = &self.look;
        Some(match (param, &self.contents) {
            (Param::Count, Contents::Worksheet { count, .. }) => Setting::Count(count.clone()),
            (Param::Versions, Contents::Worksheet { versions, .. }) => {
                Setting::Versions(versions.clone())
            }
            (Param::Order, Contents::Own { is_rising, .. }) => Setting::Rising(*is_rising),
            (Param::Pages, Contents::Book { pages, .. }) => Setting::Pages(pages.clone()),
            (Param::Level, _) => Setting::Difficulty(self.puzzles()?.difficulty),
            (Param::Count, _) => Setting::Count(self.puzzles()?.count.clone()),
            (Param::Mix, _) => Setting::Mix(self.puzzles()?.mix.clone()),
            (Param::Versions, _) => Setting::Versions(self.puzzles()?.versions.clone()),
            (Param::Order, _) => Setting::Rising(self.puzzles()?.is_rising),
            (Param::Symmetry, _) => Setting::Symmetry(self.puzzles()?.symmetry),
            (Param::Givens, _) => Setting::MinGivens(self.puzzles()?.min_givens.clone()),
            (Param::Focus, _) => Setting::Focus(self.puzzles()?.focus),
            (Param::Book, _) => Setting::Bound(self.cover()?.is_bound),
            (Param::Fold, _) => Setting::Folded(self.cover()?.is_folded),
            (Param::PerPage, _) => Setting::PerPage(look.per_page),
            (Param::Paper, _) => Setting::Paper(look.paper),
            (Param::Solutions, _) => Setting::Parts(look.parts),
            (Param::Duplex, _) => Setting::Duplex(look.duplex),
            (Param::NameDate, _) => Setting::NameDate(look.name_date),
            (Param::Rule, _) => Setting::Rule(look.rule),
            (Param::Candidates, _) => Setting::Candidates(look.candidates),
            (Param::Qr, _) => Setting::Qr(look.qr),
            (Param::Title, _) => Setting::Title(look.title.clone()),
            (Param::Author, _) => Setting::Author(look.author.clone()),
            _ => return None,
        })
    }

    /// Every field that it has.
    pub fn settings(&self) -> impl Iterator<Item = Setting> {
        Param::ALL.iter().filter_map(|&param| self.get(param))
    }

    /// Writes a field, if this job has it.
    pub fn set(&mut self, setting: Setting) {
        use Contents::{Book, Own, Sheet, Worksheet};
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
            (Setting::Title(title), _) => look.title = title,
            (Setting::Author(author), _) => look.author = author,
            (Setting::Bound(new), Book { cover, .. } | Own { cover, .. }) => cover.is_bound = new,
            (Setting::Folded(new), Book { cover, .. } | Own { cover, .. }) => cover.is_folded = new,
            (Setting::Pages(new), Book { pages, .. }) => *pages = new,
            (Setting::Rising(new), Own { is_rising, .. }) => *is_rising = new,
            (Setting::Count(new), Worksheet { count, .. }) => *count = new,
            (Setting::Versions(new), Worksheet { versions, .. }) => *versions = new,
            (setting, Sheet(puzzles) | Book { puzzles, .. }) => match setting {
                Setting::Difficulty(difficulty) => puzzles.difficulty = difficulty,
                Setting::Count(count) => puzzles.count = count,
                Setting::Mix(mix) => puzzles.mix = mix,
                Setting::Versions(versions) => puzzles.versions = versions,
                Setting::Rising(is_rising) => puzzles.is_rising = is_rising,
                Setting::Symmetry(symmetry) => puzzles.symmetry = symmetry,
                Setting::MinGivens(givens) => puzzles.min_givens = givens,
                Setting::Focus(focus) => puzzles.focus = focus,
                _ => {}
            },
            _ => {}
        }
    }

    /// Whether a field has any effect as the others stand. One that has none is not shown.
    pub fn applies(&self, param: Param) -> bool {
        let is_bound = self.cover().is_some_and(|cover| cover.is_bound);
        let is_mixed = |puzzles: &SheetForm| puzzles.difficulty == Difficulty::Mixed;
        match param {
            Param::Count => !self.has_pages(),
            Param::Mix => self.puzzles().is_some_and(is_mixed),
            Param::Fold => is_bound || self.has_pages(),
            Param::Author => is_bound,
            Param::Duplex | Param::Rule => !is_bound,
            _ => true,
        }
    }

    /// Takes off all that a plain sheet's foot does not name.
    pub fn clear_extras(&mut self) {
        if let Contents::Sheet(puzzles) | Contents::Book { puzzles, .. } = &mut self.contents {
            let (difficulty, count) = (puzzles.difficulty, puzzles.count.clone());
            *puzzles = SheetForm { difficulty, count, ..SheetForm::default() };
        }
    }

    pub fn has_pages(&self) -> bool {
        matches!(&self.contents, Contents::Book { pages, .. } if !trim(pages).is_empty())
    }

    pub fn puzzles(&self) -> Option<&SheetForm> {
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

    fn cover(&self) -> Option<Cover> {
        match &self.contents {
            Contents::Book { cover, .. } | Contents::Own { cover, .. } => Some(*cover),
            _ => None,
        }
    }
}

fn worksheet(age: Age, count: &str, versions: &str) -> SheetForm {
    SheetForm {
        count: count.into(),
        versions: versions.into(),
        min_givens: age.min_givens().to_string(),
        ..SheetForm::default()
    }
}
