//! The form that names one puzzle of a printed sheet, by what stands on the paper.

use crate::format::code;
use crate::format::link::{BadSetting, Param, SheetForm, number_in, sheet_code, sheet_number};
use crate::i18n::{Locale, Message, names};
use crate::sudoku::{Difficulty, Level, Lineup, Sheet};

#[derive(Clone, Debug)]
pub enum Event {
    Toggle,
    Number(String),
    Difficulty(Difficulty),
    Count(String),
    Group(usize),
    Place(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetPlace {
    pub is_open: bool,
    /// Or the code.
    pub number: String,
    pub difficulty: Difficulty,
    pub count: String,
    /// Of a version, or of a week and tier, from 0.
    pub group: usize,
    /// The number printed by the puzzle.
    pub place: String,
    refusal: Option<BadSetting>,
}

impl Default for SheetPlace {
    fn default() -> Self {
        Self {
            is_open: false,
            number: String::new(),
            difficulty: Difficulty::Level(Level::Easy),
            count: String::new(),
            group: 0,
            place: String::new(),
            refusal: None,
        }
    }
}

impl SheetPlace {
    pub fn update(&mut self, event: Event) {
        self.refusal = None;
        match event {
            Event::Toggle => self.is_open ^= true,
            Event::Number(number) => self.number = number,
            Event::Difficulty(difficulty) => self.difficulty = difficulty,
            Event::Count(count) => self.count = count,
            Event::Group(group) => self.group = group,
            Event::Place(place) => self.place = place,
        }
    }

    /// A code holds the level and the count.
    pub fn asks_level(&self) -> bool {
        !code::is_meant(&self.number)
    }

    /// Only a mixed sheet's puzzles depend on how many there are.
    pub fn asks_count(&self) -> bool {
        self.asks_level() && self.difficulty == Difficulty::Mixed
    }

    /// The versions, or weeks and tiers, to choose from.
    pub fn groups(&self, locale: Locale) -> Vec<Message> {
        let Some(lineup) = code::read(&self.number).map(Lineup::of) else { return Vec::new() };
        let groups = lineup.groups().filter_map(|positions| lineup.group_at(positions.start));
        groups.map(|group| names::group(group, locale)).collect()
    }

    pub fn refusal(&self, param: Param) -> Option<Message> {
        self.refusal.as_ref().filter(|bad| bad.param == param).map(|bad| bad.message.clone())
    }

    /// The sheet and the position in it, or else the field that is at fault.
    pub(super) fn submit(&mut self) -> Result<(Sheet, u32), Param> {
        self.read().map_err(|bad| self.refusal.insert(bad).param)
    }

    fn read(&self) -> Result<(Sheet, u32), BadSetting> {
        let sheet = match sheet_code(&self.number)? {
            Some(sheet) => sheet,
            None => {
                let most = Sheet::COUNTS.end().to_string();
                let count = if self.asks_count() { self.count.clone() } else { most };
                let form = SheetForm { difficulty: self.difficulty, count, ..SheetForm::default() };
                form.sheet(sheet_number(&self.number)?)?
            }
        };
        let place = number_in(&self.place, 1..=sheet.count.into(), Param::Place.label())
            .map_err(|message| BadSetting::new(Param::Place, message))?;
        let start = Some(self.group as u32 * sheet.count).filter(|&start| start < sheet.total());
        Ok((sheet, start.unwrap_or(0) + place as u32 - 1))
    }
}
