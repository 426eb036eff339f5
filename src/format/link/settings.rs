//! A sheet's settings, to and from a link.

use std::sync::Arc;

use super::form::widened;
use super::route::Values;
use super::{
    Binding, Choice, LONGEST_IMPRINT, LONGEST_TEXT, Pairs, Param, PerPage, PrintOptions, SheetForm,
    Source, TermForm, capped, imprint_lines, sheet_code, sheet_number,
};
use crate::format::code;
use crate::format::day::Day;
use crate::i18n::numerals::{trim, whole_number};
use crate::i18n::{Arg, t};
use crate::sudoku::{Cycle, Difficulty, Grid, Level, Rung, Sheet, Technique, Term};

/// The one value of `order`.
pub const RISING: &str = "rising";

impl PrintOptions {
    /// The link to `source` with these options, or to the options alone.
    pub fn pairs(&self, source: Option<&Source>) -> Pairs {
        let mut pairs = Pairs::default();
        match source {
            // With `cycle`, a link would open as a series, and these puzzles have no dates.
            Some(Source::Numbered(sheet)) if sheet.cycle.is_some() && self.start.is_none() => {
                pairs.set(Param::Sheet, &code::digits(sheet));
            }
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
            (Param::Tips, self.tips),
            (Param::Lessons, self.lessons),
            (Param::Book, self.binding != Binding::Loose),
            (Param::Fold, self.binding == Binding::Folded),
        ] {
            pairs.choose(param, is_on);
        }
        for (param, text) in [(Param::Title, &self.title), (Param::Author, &self.author)] {
            if text.chars().nth(LONGEST_TEXT).is_some() {
                pairs.set(param, &capped(text));
            } else if !text.is_empty() {
                pairs.set(param, text);
            }
        }
        if self.imprint.chars().nth(LONGEST_IMPRINT).is_some() {
            pairs.set(Param::Imprint, &imprint_lines(&self.imprint).join("\n"));
        } else if !self.imprint.is_empty() {
            pairs.set(Param::Imprint, &self.imprint);
        }
        if let Some(start) = self.start {
            pairs.set(Param::Start, &start.to_string());
        }
        if let Some(week) = self.week {
            pairs.set(Param::Week, &week.to_string());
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
        pairs.set(Param::Count, &sheet.count.to_string());
    }
    if let Some(Term { weeks, tiers, start }) = sheet.term {
        pairs.set(Param::Weeks, &weeks.to_string());
        pairs.set(Param::Tiers, &tiers.to_string());
        pairs.set(Param::Rung, &start.number().to_string());
    } else if let Some(cycle) = &sheet.cycle {
        pairs.set(Param::Cycle, &cycle_text(cycle));
    } else if sheet.mix.is_none() {
        pairs.set(Param::Level, sheet.difficulty.id());
    }
    pairs.choose(Param::Fair, sheet.is_fair);
    if sheet.versions > 1 {
        pairs.set(Param::Versions, &sheet.versions.to_string());
    }
    pairs.choose(Param::Symmetry, sheet.symmetry);
    pairs.choose(Param::Focus, sheet.focus);
    if sheet.min_givens > 0 {
        pairs.set(Param::Givens, &sheet.min_givens.to_string());
    }
}

pub fn cycle_text(cycle: &Cycle) -> String {
    joined(&Vec::from_iter(cycle.levels().iter().map(|level| level.number())))
}

pub fn parse_cycle(text: &str) -> Option<Cycle> {
    let level = |text| Level::from_number(whole_number(text)?.try_into().ok()?);
    Cycle::new(&text.split('-').map(level).collect::<Option<Vec<_>>>()?)
}

fn joined<T: ToString>(items: &[T]) -> String {
    items.iter().map(T::to_string).collect::<Vec<_>>().join("-")
}

/// What a link asks of Make. Without a number or puzzles, it only fills the form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SheetLink {
    /// As it was written; blank if there is none.
    pub number: String,
    /// Whether a code gave the number and the form.
    pub is_coded: bool,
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
        let written = values.pairs.get(Param::Sheet);
        let (number, form) = match sheet_code(written.unwrap_or_default()) {
            Ok(Some(sheet)) => (sheet.number.to_string(), SheetForm::of(&sheet)),
            coded => {
                if let Err(bad) = coded {
                    values.refuse(bad.param, bad.message);
                }
                // On the form a blank number asks for a new one; in a link it is a fault.
                values.number(Param::Sheet, Sheet::NUMBERS);
                (written.unwrap_or_default().into(), read_form(values))
            }
        };
        let puzzles = values.parsed(Param::Own, own_puzzles, |value| t!(bad_own, value = value));
        let list = values.number(Param::OwnList, 0..=u64::MAX);
        let own = puzzles.map(Own::Puzzles).or(list.map(Own::List));
        if own.is_some() && written.is_some() {
            values.refuse(Param::Own, t!(bad_own_number));
        }
        let sheet = form.sheet(0).map_err(|bad| values.refuse(bad.param, bad.message));
        let weeks = sheet.ok().and_then(|sheet| sheet.term).map_or(1, |term| term.weeks);
        let is_coded = written.is_some_and(code::is_meant);
        Self { number, is_coded, own, form, options: read_options(values, weeks) }
    }
}

fn read_form(values: &mut Values) -> SheetForm {
    let (pairs, plain) = (values.pairs, SheetForm::default());
    let text = |param, default: &str| pairs.get(param).unwrap_or(default).to_owned();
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
        is_fair: values.is_on(Param::Fair),
        cycle: values.parsed(Param::Cycle, parse_cycle, |value| t!(bad_cycle, value = value)),
        term: read_term(values),
    };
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
    refuse_strangers(values, &form);
    form
}

fn read_term(values: &mut Values) -> Option<TermForm> {
    let weeks = values.pairs.get(Param::Weeks);
    let tiers = values.number(Param::Tiers, widened(Term::TIERS));
    let start = values.number(Param::Rung, widened(Rung::NUMBERS));
    (weeks.is_some() || tiers.is_some() || start.is_some()).then(|| TermForm {
        weeks: weeks.unwrap_or("1").into(),
        tiers: tiers.unwrap_or(1) as u32,
        start: start.and_then(|start| Rung::new(start as u8)).unwrap_or(Rung::FIRST),
    })
}

/// A plan goes with only some of the other settings.
fn refuse_strangers(values: &mut Values, form: &SheetForm) {
    use Param::{Cycle, Fair, Focus, Givens, Level, Mix, Order, Rung, Tiers, Versions, Weeks};
    let is_set = |&param: &Param| match values.pairs.get(param) {
        Some("1") => param != Versions,
        value => value.is_some_and(|value| value != "0"),
    };
    let (plan, strangers) = if let Some(term) = [Weeks, Tiers, Rung].into_iter().find(is_set) {
        (term, &[Level, Mix, Cycle, Versions, Order, Givens, Focus, Fair][..])
    } else if form.cycle.is_some() {
        (Cycle, &[Level, Mix, Versions, Order, Focus][..])
    } else if form.is_fair {
        (Fair, &[Focus][..])
    } else {
        return;
    };
    if let Some(stranger) = strangers.iter().copied().find(is_set) {
        let [first, second] = [plan, stranger].map(|param| Arg::Quoted(param.name().into()));
        values.refuse(stranger, t!(bad_together, first = first, second = second));
    }
}

fn read_options(values: &mut Values, weeks: u32) -> PrintOptions {
    let pairs = values.pairs;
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
        tips: values.is_on(Param::Tips),
        lessons: values.is_on(Param::Lessons),
        imprint: pairs.get(Param::Imprint).unwrap_or_default().into(),
        title: pairs.get(Param::Title).unwrap_or_default().into(),
        author: pairs.get(Param::Author).unwrap_or_default().into(),
        start: values.parsed(Param::Start, Day::parse, |value| t!(bad_day, value = value)),
        week: values.number(Param::Week, 1..=weeks.into()).map(|week| week as u32),
    };
    let loose_only =
        [(Param::Start, options.start.is_some()), (Param::Week, options.week.is_some())];
    for (param, is_set) in loose_only {
        if is_set && options.binding != Binding::Loose {
            let [first, second] =
                [Param::Book, param].map(|param| Arg::Quoted(param.name().into()));
            values.refuse(param, t!(bad_together, first = first, second = second));
        }
    }
    options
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
