//! What the engine's values are called: cells and units, sheets and verdicts.

use super::message::arg_from;
use super::{Arg, Locale, Message, Role, t, words};
use crate::sudoku::{
    Candidate, Cell, CellSet, Difficulty, Digit, DigitSet, Lineup, Sheet, Unit, UnitKind, UnitSet,
    Verdict,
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

/// `first`, then each of `rest` beside it on the same line.
pub fn in_a_line(first: Message, rest: impl IntoIterator<Item = Message>) -> Message {
    rest.into_iter().fold(first, |line, next| t!(beside, first = line, second = next))
}

/// All that is needed to make the sheet again, as one line.
pub fn recipe(sheet: &Sheet) -> Message {
    let puzzles = t!(puzzle_count, count = sheet.count);
    let line = t!(recipe, number = sheet.number, level = levels(sheet), puzzles = puzzles);
    in_a_line(line, extras(sheet))
}

/// The same for any puzzles. The user's own claim no number.
pub fn origin(lineup: &Lineup) -> Message {
    lineup.sheet.as_ref().map_or(t!(puzzle_count, count = lineup.total()), recipe)
}

/// A sheet's level, or the count of each.
pub fn levels(sheet: &Sheet) -> Message {
    let Some(mix) = sheet.mix else { return difficulty(sheet.difficulty) };
    let [easy, medium, hard, expert] = mix;
    t!(recipe_mix, easy = easy, medium = medium, hard = hard, expert = expert)
}

/// The rarer settings that decide a sheet's puzzles, where they are on.
pub fn extras(sheet: &Sheet) -> impl Iterator<Item = Message> + use<> {
    let extras = [
        (sheet.versions > 1).then(|| t!(recipe_versions, versions = sheet.versions)),
        sheet.is_rising.then(|| t!(recipe_rising)),
        sheet.symmetry.then(|| t!(recipe_symmetry)),
        (sheet.min_givens > 0).then(|| t!(recipe_min_givens, givens = sheet.min_givens)),
        sheet.focus.map(|focus| t!(recipe_focus, technique = words::name(focus))),
    ];
    extras.into_iter().flatten()
}

/// What a sheet's files are called. It has every setting that decides the puzzles, so that two
/// sheets never share a name.
pub fn sheet(sheet: &Sheet) -> Message {
    let levels = match sheet.mix {
        Some([easy, medium, hard, expert]) => {
            t!(name_mix, easy = easy, medium = medium, hard = hard, expert = expert)
        }
        None => difficulty(sheet.difficulty),
    };
    let rest = [
        Some(t!(puzzle_count, count = sheet.count)),
        (sheet.versions > 1).then(|| t!(name_versions, versions = sheet.versions)),
        sheet.is_rising.then(|| t!(name_rising)),
        sheet.symmetry.then(|| t!(name_symmetry)),
        (sheet.min_givens > 0).then(|| t!(name_min_givens, givens = sheet.min_givens)),
        sheet.focus.map(words::name),
    ];
    let name = t!(sheet_name, number = sheet.number, level = levels);
    rest.into_iter().flatten().fold(name, |name, next| t!(file_name, first = name, second = next))
}

/// One of a sheet's versions, from 0, by its letter.
pub fn version(index: usize, locale: Locale) -> Message {
    let letters = locale.text(&t!(version_letters));
    t!(version_name, letter = Arg::Quoted(letters.split(' ').nth(index).unwrap_or_default().into()))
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
