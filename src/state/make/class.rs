//! The fields of a class: one worksheet, or a term of them.

use super::Setting;
use crate::format::link::{BadSetting, Choice, Param, PerPage, SheetForm, TermForm};
use crate::i18n::numerals::whole_number;
use crate::i18n::{Message, t};
use crate::sudoku::{Difficulty, Rung, Sheet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    age: Age,
    start: Rung,
    weeks: String,
    split: Split,
    versions: String,
    /// On each pupil's sheet.
    count: String,
    symmetry: bool,
}

/// A starting point: it gives the term's start, and fills one page with grids of a fitting size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Age {
    SixToEight,
    NineToEleven,
    TwelveUp,
}

/// How the pupils' sheets differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    Tiers(u32),
    Versions,
}

impl Choice for Age {
    const ALL: &[(Self, &str)] =
        &[(Self::SixToEight, "6"), (Self::NineToEleven, "9"), (Self::TwelveUp, "12")];
}

impl Choice for Split {
    const ALL: &[(Self, &str)] = &[
        (Self::Tiers(1), "1"),
        (Self::Tiers(2), "2"),
        (Self::Tiers(3), "3"),
        (Self::Versions, "versions"),
    ];
}

impl Age {
    pub fn label(self) -> Message {
        match self {
            Self::SixToEight => t!(age_range, from = 6_u8, to = 8_u8),
            Self::NineToEleven => t!(age_range, from = 9_u8, to = 11_u8),
            Self::TwelveUp => t!(age_from, from = 12_u8),
        }
    }

    /// The fields that it fills in.
    pub fn start(self) -> [Setting; 3] {
        let per_page = [PerPage::Two, PerPage::Four, PerPage::Six][self as usize];
        [
            Setting::Rung(self.rung()),
            Setting::PerPage(per_page),
            Setting::Count(per_page.id().into()),
        ]
    }

    fn rung(self) -> Rung {
        Rung::FIRST.moved([1, 3, 5][self as usize])
    }

    fn nearest(rung: Rung) -> Self {
        let ages = Self::ALL.iter().map(|&(age, _)| age);
        ages.min_by_key(|age| age.rung().number().abs_diff(rung.number())).unwrap_or(Self::TwelveUp)
    }
}

impl Split {
    pub fn label(self) -> Message {
        match self {
            Self::Tiers(1) => t!(split_none),
            Self::Tiers(2) => t!(split_two),
            Self::Tiers(_) => t!(split_three),
            Self::Versions => t!(split_versions),
        }
    }
}

impl Class {
    pub const FIRST_AGE: Age = Age::NineToEleven;

    pub fn new(start: Rung) -> Self {
        Self {
            age: Age::nearest(start),
            start,
            weeks: "1".into(),
            split: Split::Tiers(1),
            versions: "2".into(),
            count: String::new(),
            symmetry: false,
        }
    }

    /// The fields that give these settings, if any do.
    pub fn of(form: &SheetForm) -> Option<Self> {
        let common =
            |start| Self { count: form.count.clone(), symmetry: form.symmetry, ..Self::new(start) };
        if let Some(TermForm { weeks, tiers, start }) = form.term.clone() {
            return Some(Self { weeks, split: Split::Tiers(tiers), ..common(start) });
        }
        let start = Rung::all().find(|&rung| common(rung).worksheet(&form.versions) == *form)?;
        Some(match &form.versions[..] {
            "" => common(start),
            typed => Self { split: Split::Versions, versions: typed.into(), ..common(start) },
        })
    }

    pub fn sheet(&self, number: u64) -> Result<Sheet, BadSetting> {
        let tiers = if let Split::Tiers(tiers) = self.split { tiers } else { 1 };
        let term = Some(TermForm { weeks: self.weeks.clone(), tiers, start: self.start });
        let sheet = SheetForm { term, ..self.worksheet("") }.sheet(number)?;
        match self.split {
            Split::Tiers(_) => Ok(sheet),
            Split::Versions if sheet.term.is_none() => self.worksheet(&self.versions).sheet(number),
            Split::Versions => {
                Err(BadSetting::new(Param::Tiers, t!(bad_versions_weeks)).against(Param::Weeks))
            }
        }
    }

    /// As far as that has been typed.
    pub fn weeks(&self) -> Option<u64> {
        whole_number(&self.weeks)
    }

    fn worksheet(&self, versions: &str) -> SheetForm {
        let floor = Some(self.start.min_givens()).filter(|&floor| floor > 0);
        SheetForm {
            difficulty: Difficulty::Level(self.start.level()),
            count: self.count.clone(),
            versions: versions.into(),
            symmetry: self.symmetry,
            min_givens: floor.map(|floor| floor.to_string()).unwrap_or_default(),
            ..SheetForm::default()
        }
    }

    pub fn get(&self, param: Param) -> Option<Setting> {
        Some(match param {
            Param::Age => Setting::Age(self.age),
            Param::Rung => Setting::Rung(self.start),
            Param::Weeks => Setting::Weeks(self.weeks.clone()),
            Param::Tiers => Setting::Split(self.split),
            Param::Versions => Setting::Versions(self.versions.clone()),
            Param::Count => Setting::Count(self.count.clone()),
            Param::Symmetry => Setting::Symmetry(self.symmetry),
            _ => return None,
        })
    }

    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Age(age) => self.age = age,
            Setting::Rung(start) => self.start = start,
            Setting::Weeks(weeks) => self.weeks = weeks,
            Setting::Split(split) => self.split = split,
            Setting::Versions(versions) => self.versions = versions,
            Setting::Count(count) => self.count = count,
            Setting::Symmetry(symmetry) => self.symmetry = symmetry,
            _ => {}
        }
    }

    pub fn applies(&self, param: Param) -> bool {
        param != Param::Versions || self.split == Split::Versions
    }
}
