//! The fields of a series: a puzzle a day, with a level for each weekday.

use super::{PuzzleFields, Setting};
use crate::format::day::Day;
use crate::format::link::{BadSetting, Param, SheetForm, number_in};
use crate::i18n::t;
use crate::sudoku::{Cycle, Difficulty, Level, Sheet};

/// The fields of a sheet that a series has too.
const SHARED: [Param; 4] = [Param::Symmetry, Param::Gentle, Param::Givens, Param::Fair];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    start: String,
    days: String,
    /// Seven levels start on Saturday. Fewer, which only a link can give, start on the first day.
    levels: Cycle,
    pub puzzles: PuzzleFields,
}

impl Series {
    /// Next month, rising through each week.
    pub fn new(today: Day) -> Self {
        use Level::{Easy, Expert, Hard, Medium};
        let start = today.first_of_next_month();
        let mixed = SheetForm { difficulty: Difficulty::Mixed, ..SheetForm::default() };
        Self {
            start: start.to_string(),
            days: start.days_in_month().to_string(),
            levels: Cycle::new(&[Easy, Easy, Medium, Medium, Hard, Hard, Expert]).expect("a week"),
            puzzles: PuzzleFields::for_readers(mixed),
        }
    }

    /// The fields that give these settings, as far as a series has them.
    pub fn of(form: SheetForm, start: Option<Day>, today: Day) -> Self {
        let (plain, start) = (Self::new(today), start.unwrap_or(today.first_of_next_month()));
        let turned_back =
            |cycle: Cycle| cycle.rotated(cycle.levels().len() - Self::offset(cycle, start));
        let SheetForm { symmetry, min_givens, is_fair, .. } = form;
        let difficulty = Difficulty::Mixed;
        Self {
            start: start.to_string(),
            days: form.count,
            levels: form.cycle.map_or(plain.levels, turned_back),
            puzzles: PuzzleFields::of(SheetForm {
                difficulty,
                symmetry,
                min_givens,
                is_fair,
                ..SheetForm::default()
            }),
        }
    }

    pub fn start(&self) -> Result<Day, BadSetting> {
        Day::parse(&self.start).ok_or_else(|| BadSetting::new(Param::Start, t!(bad_first_day)))
    }

    pub fn sheet(&self, number: u64) -> Result<Sheet, BadSetting> {
        let cycle = Some(self.levels.rotated(Self::offset(self.levels, self.start()?)));
        let most = u64::from(*Sheet::COUNTS.end());
        let days = number_in(&self.days, 1..=most, Param::Days.label());
        let count = days.map_err(|message| BadSetting::new(Param::Days, message))?.to_string();
        SheetForm { cycle, count, ..self.puzzles.form() }.sheet(number)
    }

    /// The place of the first day's level.
    fn offset(levels: Cycle, start: Day) -> usize {
        if levels.levels().len() == 7 { start.weekday() } else { 0 }
    }

    pub fn get(&self, param: Param) -> Option<Setting> {
        match param {
            Param::Start => Some(Setting::Start(self.start.clone())),
            Param::Days => Some(Setting::Days(self.days.clone())),
            Param::Cycle => Some(Setting::Cycle(self.levels)),
            _ => self.puzzles.get(param).filter(|_| SHARED.contains(&param)),
        }
    }

    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Start(start) => self.start = start,
            Setting::Days(days) => self.days = days,
            Setting::Cycle(levels) => self.levels = levels,
            setting => self.puzzles.set(setting),
        }
    }
}
