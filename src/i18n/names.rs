//! What the engine's values are called: cells and units, sheets and verdicts.

use super::message::arg_from;
use super::{Arg, Locale, Message, Role, t, words};
use crate::format::code;
use crate::sudoku::{
    Candidate, Cell, CellSet, Difficulty, Digit, DigitSet, Group, Level, Lineup, Rung, Sheet, Unit,
    UnitKind, UnitSet, Verdict,
};

impl Role {
    pub fn class(self) -> &'static str {
        ["home", "cross", "pattern", "helper", "placed", "removed", "assumed"][self as usize]
    }

    pub fn on(self, arg: impl Into<Arg>) -> Arg {
        Arg::Marked(self, Box::new(arg.into()))
    }
}

impl Arg {
    pub fn list<T: Into<Arg>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    /// What a user typed, cut short if it is long.
    pub fn typed(value: &str) -> Self {
        const LONGEST: usize = 40;
        let cut = value.char_indices().nth(LONGEST).map(|(end, _)| format!("{}…", &value[..end]));
        Self::Quoted(cut.unwrap_or_else(|| value.into()))
    }
}

arg_from! {
    digit: Digit => digit.value().into(),
    cell: Cell => Self::Cell(cell),
    candidate: Candidate => Self::Candidate(candidate),
    digits: DigitSet => Self::list(digits),
    cells: CellSet => Self::list(cells),
    units: UnitSet => Self::list(units),
    unit: Unit => Self::Message(match unit.kind() {
        UnitKind::Row => t!(unit_row, number = unit.place() + 1),
        UnitKind::Column => t!(unit_column, number = unit.place() + 1),
        UnitKind::Box => t!(unit_box, number = unit.place() + 1),
    }),
}

/// A cell as a screen reader says it.
pub fn place(cell: Cell) -> Message {
    t!(cell_place, row = cell.row() + 1, column = cell.column() + 1)
}

/// `first`, then each of `rest` beside it on the same line.
pub fn in_a_line(first: Message, rest: impl IntoIterator<Item = Message>) -> Message {
    rest.into_iter().fold(first, |line, next| t!(beside, first = line, second = next))
}

/// What «رقم الورقة» takes to make the sheet again: its number, or else its code.
pub fn number(sheet: &Sheet) -> Arg {
    if sheet.is_plain() { sheet.number.into() } else { Arg::Notation(code::grouped(sheet)) }
}

/// All that is needed to make the puzzles again, as a foot has it. The user's own claim no number.
pub fn origin(lineup: &Lineup) -> Message {
    let puzzles = t!(puzzle_count, count = lineup.total());
    match &lineup.sheet {
        Some(sheet) if sheet.is_plain() => {
            t!(recipe, number = sheet.number, level = levels(sheet), puzzles = puzzles)
        }
        Some(sheet) => t!(recipe_code, code = number(sheet)),
        None => puzzles,
    }
}

/// A sheet's level, or the plan that its levels follow.
pub fn levels(sheet: &Sheet) -> Message {
    if let Some([easy, medium, hard, expert]) = sheet.mix {
        t!(recipe_mix, easy = easy, medium = medium, hard = hard, expert = expert)
    } else if sheet.cycle.is_some() {
        t!(recipe_cycle)
    } else if let Some(term) = sheet.term {
        t!(week_count, count = term.weeks)
    } else {
        difficulty(sheet.difficulty)
    }
}

/// The rarer settings that decide a sheet's puzzles, where they are on.
pub fn extras(sheet: &Sheet) -> Vec<Message> {
    let tiers = sheet.term.map(|term| term.tiers).filter(|&tiers| tiers > 1);
    let extras = [
        tiers.map(|tiers| t!(recipe_tiers, tiers = tiers)),
        (sheet.versions > 1).then(|| t!(recipe_versions, versions = sheet.versions)),
        sheet.is_rising.then(|| t!(recipe_rising)),
        sheet.symmetry.then(|| t!(recipe_symmetry)),
        (sheet.min_givens > 0).then(|| t!(recipe_min_givens, givens = sheet.min_givens)),
        sheet.focus.map(|focus| t!(recipe_focus, technique = words::name(focus))),
        sheet.is_fair.then(|| t!(recipe_fair)),
    ];
    extras.into_iter().flatten().collect()
}

/// All its settings, in a few phrases.
pub fn summary(sheet: &Sheet) -> Message {
    phrases(
        levels(sheet),
        [t!(puzzle_count, count = sheet.total())].into_iter().chain(extras(sheet)),
    )
}

/// Phrases that follow each other, with commas.
pub fn phrases(first: Message, rest: impl IntoIterator<Item = Message>) -> Message {
    rest.into_iter().fold(first, |line, next| t!(phrases, first = line, second = next))
}

/// What a sheet's files are called. Two sheets never share a name.
pub fn sheet(sheet: &Sheet) -> Message {
    let levels = if sheet.mix.is_some() { t!(level_mixed) } else { levels(sheet) };
    let name = t!(sheet_name, number = sheet.number, level = levels);
    let code = || t!(bare, value = Arg::Notation(code::digits(sheet)));
    let rest = [Some(t!(puzzle_count, count = sheet.total())), (!sheet.is_plain()).then(code)];
    rest.into_iter().flatten().fold(name, |name, next| t!(file_name, first = name, second = next))
}

/// A version by its letter, or a week with its tier.
pub fn group(group: Group, locale: Locale) -> Message {
    match group {
        Group::Version(index) => {
            let letters = locale.text(&t!(version_letters));
            let letter = letters.split(' ').nth(index).unwrap_or_default();
            t!(version_name, letter = Arg::Quoted(letter.into()))
        }
        Group::Term { week: Some(index), tier: rest } => phrases(week(index), rest.map(tier)),
        Group::Term { tier: index, .. } => tier(index.unwrap_or_default()),
    }
}

/// From 0.
pub fn week(index: usize) -> Message {
    t!(week_name, number = index + 1)
}

/// From 0, by its sign.
pub fn tier(index: usize) -> Message {
    match index {
        0 => t!(tier_circle),
        1 => t!(tier_triangle),
        _ => t!(tier_diamond),
    }
}

/// What the puzzles of a rung are like.
pub fn rung(rung: Rung) -> Message {
    match rung.min_givens() {
        0 if rung.level() == Level::Easy => t!(rung_sparse),
        0 => words::level(rung.level()),
        givens => t!(rung_blanks, count = 81 - givens),
    }
}

pub fn difficulty(difficulty: Difficulty) -> Message {
    match difficulty {
        Difficulty::Level(level) => words::level(level),
        Difficulty::Mixed => t!(level_mixed),
    }
}

/// A verdict in a few words.
pub fn verdict(verdict: &Verdict) -> Message {
    match verdict {
        Verdict::Solved(..) => t!(verdict_solved),
        Verdict::Trial(_) => t!(verdict_trial),
        Verdict::Many(..) => t!(verdict_many),
        Verdict::None => t!(verdict_none),
        Verdict::Conflict => t!(verdict_conflict),
    }
}
