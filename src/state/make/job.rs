//! What the user has come to make. Each job has a form of its own.

use crate::format::link::PerPage;
use crate::i18n::{Message, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Sheet,
    Worksheet(Age),
    Book,
    /// The user's own puzzles, by the id of their list.
    Own(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Age {
    SixToEight,
    NineToEleven,
    TwelveUp,
}

impl Job {
    /// Its name in the page's hooks and in the tab's memory.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sheet => "sheet",
            Self::Worksheet(Age::SixToEight) => "age-6",
            Self::Worksheet(Age::NineToEleven) => "age-9",
            Self::Worksheet(Age::TwelveUp) => "age-12",
            Self::Book => "book",
            Self::Own(_) => "own",
        }
    }

    pub fn label(self) -> Message {
        match self {
            Self::Worksheet(Age::SixToEight) => t!(age_range, from = 6_u8, to = 8_u8),
            Self::Worksheet(Age::NineToEleven) => t!(age_range, from = 9_u8, to = 11_u8),
            Self::Worksheet(Age::TwelveUp) => t!(age_from, from = 12_u8),
            Self::Sheet => t!(age_adults),
            Self::Book => t!(job_book),
            Self::Own(_) => t!(setting_own),
        }
    }
}

impl Age {
    pub const ALL: [Self; 3] = [Self::SixToEight, Self::NineToEleven, Self::TwelveUp];

    pub fn min_givens(self) -> u8 {
        match self {
            Self::SixToEight => 55,
            Self::NineToEleven => 45,
            Self::TwelveUp => 36,
        }
    }

    pub fn per_page(self) -> PerPage {
        match self {
            Self::SixToEight => PerPage::Two,
            Self::NineToEleven => PerPage::Four,
            Self::TwelveUp => PerPage::Six,
        }
    }
}
