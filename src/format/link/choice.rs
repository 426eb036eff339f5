//! Settings with few values, each of which has a name in links.

use super::{Binding, Paper, Parts, PerPage, Screen};
use crate::i18n::Language;
use crate::i18n::numerals::Numerals;
use crate::sudoku::{Difficulty, Level, Technique};

pub trait Choice: Copy + PartialEq + Send + Sync + 'static {
    /// Every value with its id, in the order in which they are offered.
    const ALL: &[(Self, &str)];

    fn id(self) -> &'static str {
        Self::ALL.iter().find(|(value, _)| *value == self).map_or("", |(_, id)| id)
    }

    fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().find(|(_, other)| *other == id).map(|(value, _)| *value)
    }
}

macro_rules! choices {
    ($($kind:ty: $all:expr;)*) => {$(
        impl Choice for $kind {
            const ALL: &[(Self, &str)] = &$all;
        }
    )*};
}

choices! {
    bool: [(false, "0"), (true, "1")];
    Screen: [(Self::Make, "make"), (Self::Solve, "solve"), (Self::Learn, "learn")];
    Language: [(Self::Arabic, "ar"), (Self::English, "en")];
    Numerals: [(Self::Western, "western"), (Self::Arabic, "arabic")];
    PerPage: [(Self::One, "1"), (Self::Two, "2"), (Self::Four, "4"), (Self::Six, "6")];
    Paper: [(Self::A4, "a4"), (Self::Letter, "letter"), (Self::A5, "a5"), (Self::SixByNine, "6x9"), (Self::Legal, "legal")];
    // A link says these with `book` and `fold`.
    Binding: [(Self::Loose, "loose"), (Self::Book, "book"), (Self::Folded, "folded")];
    Parts: [(Self::Both, "1"), (Self::Puzzles, "0"), (Self::Solutions, "only")];
    Difficulty: [
        (Self::Level(Level::Easy), "1"),
        (Self::Level(Level::Medium), "2"),
        (Self::Level(Level::Hard), "3"),
        (Self::Level(Level::Expert), "4"),
        (Self::Mixed, "mixed"),
    ];
    // A sheet's focus.
    Option<Technique>: [
        (None, "0"),
        (Some(Technique::Pointing), "pointing"),
        (Some(Technique::Claiming), "claiming"),
        (Some(Technique::NakedPair), "naked-pair"),
        (Some(Technique::HiddenPair), "hidden-pair"),
        (Some(Technique::NakedTriple), "naked-triple"),
        (Some(Technique::HiddenTriple), "hidden-triple"),
        (Some(Technique::XWing), "x-wing"),
        (Some(Technique::Skyscraper), "skyscraper"),
        (Some(Technique::TwoStringKite), "two-string-kite"),
        (Some(Technique::XyWing), "xy-wing"),
        (Some(Technique::XyzWing), "xyz-wing"),
        (Some(Technique::WWing), "w-wing"),
    ];
}
