//! A sheet's settings, to and from a link.

use std::sync::Arc;

use super::route::Values;
use super::{
    Binding, Choice, Pairs, Param, PerPage, PrintOptions, SheetForm, Source, sheet_number,
};
use crate::i18n::numerals::trim;
use crate::i18n::{Arg, t};
use crate::sudoku::{Difficulty, Grid, Sheet, Technique};

/// The one value of `order`.
pub const RISING: &str = "rising";

impl PrintOptions {
    /// The link to `source` with these options, or to the options alone.
    pub fn pairs(&self, source: Option<&Source>) -> Pairs {
        let mut pairs = Pairs::default();
        match source {
            Some(Source::Numbered(sheet)) => write_sheet(sheet, &mut pairs),
            Some(Source::Own { puzzles, .. }) => pairs.set(Param::Own, &joined(puzzles)),
            None => {}
        }
        if source.is_some_and(Source::is_rising) {
            pairs.set(Param::Order, RISING);
        }
        if source.is_some() || self.per_page != PerPage::default() {
            pairs.set(Param::PerPage, self.per_page.id());
        }
        pairs.choose(Param::Paper, self.paper);
        pairs.choose(Param::Solutions, self.parts);
        for (param, is_on) in [
            (Param::Duplex, self.duplex),
            (Param::NameDate, self.name_date),
            (Param::Candidates, self.candidates),
            (Param::Qr, self.qr),
            (Param::Rule, self.rule),
            (Param::Book, self.binding != Binding::Loose),
            (Param::Fold, self.binding == Binding::Folded),
        ] {
            pairs.choose(param, is_on);
        }
        for (param, text) in [(Param::Title, &self.title), (Param::Author, &self.author)] {
            if !text.is_empty() {
                pairs.set(param, text);
            }
        }
        pairs
    }

    /// The address of a list of the user's own puzzles, without them.
    pub fn pairs_of_list(&self, id: u64, is_rising: bool) -> Pairs {
        let mut pairs = self.pairs(None);
        pairs.set(Param::OwnList, &id.to_string());
        if is_rising {
            pairs.set(Param::Order, RISING);
        }
        pairs
    }
}

fn write_sheet(sheet: &Sheet, pairs: &mut Pairs) {
    pairs.set(Param::Sheet, &sheet.number.to_string());
    if let Some(mix) = &sheet.mix {
        pairs.set(Param::Mix, &joined(mix));
    } else {
        pairs.set(Param::Level, sheet.difficulty.id());
        pairs.set(Param::Count, &sheet.count.to_string());
    }
    if sheet.versions > 1 {
        pairs.set(Param::Versions, &sheet.versions.to_string());
    }
    pairs.choose(Param::Symmetry, sheet.symmetry);
    pairs.choose(Param::Focus, sheet.focus);
    if sheet.min_givens > 0 {
        pairs.set(Param::Givens, &sheet.min_givens.to_string());
    }
}

fn joined<T: ToString>(items: &[T]) -> String {
    items.iter().map(T::to_string).collect::<Vec<_>>().join("-")
}

/// What a link asks of Make. Without a number or puzzles, it only fills the form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SheetLink {
    /// As it was written; blank if there is none.
    pub number: String,
    pub own: Option<Own>,
    pub form: SheetForm,
    pub options: PrintOptions,
}

/// How a link gives the user's own puzzles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Own {
    Puzzles(Arc<[Grid]>),
    /// The id of a list that only one tab has.
    List(u64),
}

impl SheetLink {
    /// The numbered sheet that it makes, if it makes one.
    pub fn sheet(&self) -> Option<Sheet> {
        self.form.sheet(sheet_number(&self.number).ok()?).ok()
    }

    pub(super) fn read(values: &mut Values) -> Self {
        let pairs = values.pairs;
        let text = |param, default: &str| pairs.get(param).unwrap_or(default).to_owned();
        let plain = SheetForm::default();
        // On the form a blank number asks for a new one; in a link it is a fault.
        let number = values.number(Param::Sheet, Sheet::NUMBERS);
        let focus: Option<Technique> = values.choice(Param::Focus).flatten();
        let implied = focus.map_or(plain.difficulty, |focus| Difficulty::Level(focus.level()));
        let is_rising = values.parsed(
            Param::Order,
            |order| (order == RISING).then_some(true),
            |value| {
                let (setting, choices) = (Param::Order.label(), Arg::Quoted(RISING.into()));
                t!(bad_choice, setting = setting, value = value, choices = choices)
            },
        );
        let mut form = SheetForm {
            difficulty: values.choice(Param::Level).unwrap_or(implied),
            count: text(Param::Count, &plain.count),
            mix: plain.mix,
            versions: text(Param::Versions, &plain.versions),
            is_rising: is_rising.is_some(),
            symmetry: values.is_on(Param::Symmetry),
            min_givens: text(Param::Givens, &plain.min_givens),
            focus,
        };
        let puzzles = values.parsed(Param::Own, own_puzzles, |value| t!(bad_own, value = value));
        let list = values.number(Param::OwnList, 0..=u64::MAX);
        let own = puzzles.map(Own::Puzzles).or(list.map(Own::List));
        if let Some(mix) = values.parsed(Param::Mix, mix, |value| t!(bad_mix, value = value)) {
            form.difficulty = Difficulty::Mixed;
            form.mix = mix;
            if let Ok(Some(counts)) = form.shares() {
                form.count = counts.iter().sum::<u32>().to_string();
            }
            let differs = |param, implied| pairs.get(param).is_some_and(|given| given != implied);
            if differs(Param::Level, form.difficulty.id()) || differs(Param::Count, &form.count) {
                values.refuse(Param::Mix, t!(bad_mix_twice));
            }
        }
        if own.is_some() && number.is_some() {
            values.refuse(Param::Own, t!(bad_own_number));
        }
        if let Err(bad) = form.sheet(0) {
            values.refuse(bad.param, bad.message);
        }
        let options = PrintOptions {
            per_page: values.choice(Param::PerPage).unwrap_or_default(),
            paper: values.choice(Param::Paper).unwrap_or_default(),
            parts: values.choice(Param::Solutions).unwrap_or_default(),
            binding: match (values.is_on(Param::Book), values.is_on(Param::Fold)) {
                (_, true) => Binding::Folded,
                (true, false) => Binding::Book,
                (false, false) => Binding::Loose,
            },
            duplex: values.is_on(Param::Duplex),
            name_date: values.is_on(Param::NameDate),
            rule: values.is_on(Param::Rule),
            candidates: values.is_on(Param::Candidates),
            qr: values.is_on(Param::Qr),
            title: text(Param::Title, ""),
            author: text(Param::Author, ""),
        };
        Self { number: text(Param::Sheet, ""), own, form, options }
    }
}

fn mix(text: &str) -> Option<[String; 4]> {
    let counts: Vec<String> = text.split('-').map(String::from).collect();
    counts
        .try_into()
        .ok()
        .filter(|counts: &[String; 4]| counts.iter().all(|count| !trim(count).is_empty()))
}

fn own_puzzles(text: &str) -> Option<Arc<[Grid]>> {
    let mut puzzles = Vec::new();
    for cells in text.split('-') {
        if cells.len() != 81 || !cells.bytes().all(|cell| cell.is_ascii_digit()) {
            return None;
        }
        puzzles.push(Grid::drawn(cells));
    }
    Sheet::COUNTS.contains(&(puzzles.len() as u32)).then(|| puzzles.into())
}
