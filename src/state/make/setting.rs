//! One change on the form, and what it brings with it.

use super::{Preset, fit_pages};
use crate::format::link::{
    BadSetting, Binding, Paper, Param, Parts, PerPage, PrintOptions, SheetForm,
};
use crate::i18n::numerals::trim;
use crate::sudoku::{Difficulty, Level, Technique};

/// The settings that decide the puzzles from under "more options", where they are out of sight.
pub const INHERITED: [Param; 6] =
    [Param::Mix, Param::Versions, Param::Order, Param::Symmetry, Param::Givens, Param::Focus];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    Number(String),
    Difficulty(Difficulty),
    Count(String),
    CountOf(Level, String),
    /// The length of a book, which fills in the count of each level.
    Pages(String),
    Versions(String),
    Rising(bool),
    Symmetry(bool),
    MinGivens(String),
    Focus(Option<Technique>),
    Preset(Preset),
    PerPage(PerPage),
    Paper(Paper),
    Parts(Parts),
    Binding(Binding),
    Duplex(bool),
    NameDate(bool),
    Rule(bool),
    Candidates(bool),
    Qr(bool),
    Title(String),
    Author(String),
}

/// What the form remembers beside its settings. No link carries it.
#[derive(Default)]
pub struct Aside {
    /// The inherited settings that the user has set since a sheet was last made, opened, printed or
    /// left. A typed number drops the others, which belong to that earlier sheet.
    pub(super) chosen: Vec<Param>,
    /// The number of pages, as it was typed.
    pub pages: String,
    pub(super) bad_pages: Option<BadSetting>,
    /// The count of each level before the pages were typed, whose proportion they keep.
    shares: Option<[u32; 4]>,
    /// Whether the order rises only because a book was chosen.
    rises_for_book: bool,
}

impl Setting {
    pub fn param(&self) -> Param {
        match self {
            Self::Number(_) => Param::Sheet,
            Self::Difficulty(_) => Param::Level,
            Self::Count(_) => Param::Count,
            Self::CountOf(..) => Param::Mix,
            Self::Pages(_) => Param::Pages,
            Self::Versions(_) => Param::Versions,
            Self::Rising(_) => Param::Order,
            Self::Symmetry(_) => Param::Symmetry,
            Self::MinGivens(_) | Self::Preset(_) => Param::Givens,
            Self::Focus(_) => Param::Focus,
            Self::PerPage(_) => Param::PerPage,
            Self::Paper(_) => Param::Paper,
            Self::Parts(_) => Param::Solutions,
            Self::Binding(_) => Param::Book,
            Self::Duplex(_) => Param::Duplex,
            Self::NameDate(_) => Param::NameDate,
            Self::Rule(_) => Param::Rule,
            Self::Candidates(_) => Param::Candidates,
            Self::Qr(_) => Param::Qr,
            Self::Title(_) => Param::Title,
            Self::Author(_) => Param::Author,
        }
    }

    pub(super) fn apply(self, form: &mut SheetForm, options: &mut PrintOptions, aside: &mut Aside) {
        let param = self.param();
        aside.choose(param);
        // The pages that were typed would no longer be the book's.
        if !matches!(param, Param::Pages | Param::Title | Param::Author) {
            (aside.pages, aside.bad_pages, aside.shares) = Default::default();
        }
        if param.changes_puzzles() && param != Param::Order {
            form.own = None;
        }
        match self {
            Self::Number(number) => {
                form.number = number;
                if form.has_number() {
                    aside.drop_inherited(form);
                }
            }
            Self::Difficulty(difficulty) => set_difficulty(form, difficulty),
            Self::Focus(focus) => {
                form.focus = focus;
                focus.inspect(|focus| set_difficulty(form, Difficulty::Level(focus.level())));
            }
            Self::Count(count) => (form.count, form.mix) = (count, None),
            Self::CountOf(level, count) => {
                let mut mix = form.typed_counts();
                mix[level as usize - 1] = count;
                set_difficulty(form, Difficulty::Mixed);
                form.set_mix(mix);
            }
            Self::Pages(pages) => {
                aside.pages = pages;
                aside.bad_pages = aside.fill_pages(form, options).err();
            }
            Self::Versions(versions) => form.versions = versions,
            Self::Rising(is_rising) => (form.is_rising, aside.rises_for_book) = (is_rising, false),
            Self::Symmetry(symmetry) => form.symmetry = symmetry,
            Self::MinGivens(givens) => form.min_givens = givens,
            Self::Preset(preset) => preset.apply(form, options),
            Self::PerPage(per_page) => options.per_page = per_page,
            Self::Paper(paper) => options.paper = paper,
            Self::Parts(parts) => options.parts = parts,
            Self::Binding(binding) => {
                // A sheet that was asked for by its number keeps its order.
                if options.binding == Binding::Loose && !form.is_rising && !form.has_number() {
                    (form.is_rising, aside.rises_for_book) = (true, true);
                    aside.choose(Param::Order);
                }
                options.binding = binding;
            }
            Self::Duplex(duplex) => options.duplex = duplex,
            Self::NameDate(name_date) => options.name_date = name_date,
            Self::Rule(rule) => options.rule = rule,
            Self::Candidates(candidates) => options.candidates = candidates,
            Self::Qr(qr) => options.qr = qr,
            Self::Title(title) => options.title = title,
            Self::Author(author) => options.author = author,
        }
        // A look at the book leaves the loose sheet, and so its key, as it was.
        if options.binding == Binding::Loose && std::mem::take(&mut aside.rises_for_book) {
            form.is_rising = false;
        }
    }
}

/// Another level ends what went with the one before.
fn set_difficulty(form: &mut SheetForm, difficulty: Difficulty) {
    (form.difficulty, form.mix) = (difficulty, None);
    form.focus = form.focus.filter(|focus| Difficulty::Level(focus.level()) == difficulty);
    if difficulty != Difficulty::Level(Level::Easy) {
        form.min_givens.clear();
    }
}

impl Aside {
    fn choose(&mut self, param: Param) {
        if INHERITED.contains(&param) && !self.chosen.contains(&param) {
            self.chosen.push(param);
        }
    }

    /// A number from a printed foot starts from plain settings.
    fn drop_inherited(&self, form: &mut SheetForm) {
        for param in INHERITED.into_iter().filter(|param| !self.chosen.contains(param)) {
            match param {
                Param::Mix => form.mix = None,
                Param::Versions => form.versions.clear(),
                Param::Order => form.is_rising = false,
                Param::Symmetry => form.symmetry = false,
                Param::Givens => form.min_givens.clear(),
                _ => form.focus = None,
            }
        }
    }

    /// Sets the counts for the pages that were typed. Blank pages bring back those from before.
    fn fill_pages(
        &mut self,
        form: &mut SheetForm,
        options: &PrintOptions,
    ) -> Result<(), BadSetting> {
        let sheet = form.sheet(0)?;
        let shares = *self.shares.get_or_insert(form.counts().unwrap_or([1; 4]));
        let counts = match trim(&self.pages) {
            "" => shares,
            typed => fit_pages::counts(typed, shares, sheet, options)
                .map_err(|message| BadSetting { param: Param::Pages, message })?,
        };
        if sheet.difficulty == Difficulty::Mixed {
            form.set_mix(counts.map(|count| count.to_string()));
            self.choose(Param::Mix);
        } else {
            form.count = counts.iter().sum::<u32>().to_string();
        }
        Ok(())
    }
}
