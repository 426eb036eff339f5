//! What the user has come to make. Each job has a form of its own.

use crate::format::link::Param;
use crate::i18n::{Message, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Sheet,
    Class,
    Book,
    Series,
    /// The user's own puzzles, by the id of their list.
    Own(u64),
}

impl Job {
    /// Those that every visit has.
    pub const STANDING: [Self; 4] = [Self::Sheet, Self::Class, Self::Book, Self::Series];

    /// Its name in the page's hooks and in the tab's memory.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sheet => "sheet",
            Self::Class => "class",
            Self::Book => "book",
            Self::Series => "series",
            Self::Own(_) => "own",
        }
    }

    /// Its own fields, which stand over the preview in this order.
    pub fn main_fields(self) -> &'static [Param] {
        use Param::*;
        match self {
            Self::Sheet => &[Level, Count, PerPage],
            Self::Class => &[Age, Rung, Weeks, Tiers, Versions, Week, Title],
            Self::Book => &[Title, Author, Paper, Level, Count, Pages, Mix, Lessons],
            Self::Series => &[Start, Days, Cycle],
            Self::Own(_) => &[Title, PerPage, Book],
        }
    }

    /// Whether a field is under "more options".
    pub fn is_folded_away(self, param: Param) -> bool {
        param != Param::Sheet && !self.main_fields().contains(&param)
    }

    pub fn label(self) -> Message {
        match self {
            Self::Sheet => t!(job_sheet),
            Self::Class => t!(job_class),
            Self::Book => t!(job_book),
            Self::Series => t!(job_series),
            Self::Own(_) => t!(setting_own),
        }
    }
}
