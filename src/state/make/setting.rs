//! One field with its value, and the same as the text that an input or the tab's memory holds.

use super::{Age, Split};
use crate::format::link::{Choice, Paper, Param, Parts, PerPage, cycle_text, parse_cycle};
use crate::sudoku::{Cycle, Difficulty, Rung, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    Number(String),
    Difficulty(Difficulty),
    Count(String),
    Mix([String; 4]),
    /// The length of a book, in place of its count.
    Pages(String),
    Versions(String),
    Rising(bool),
    Symmetry(bool),
    Gentle(bool),
    MinGivens(String),
    Focus(Option<Technique>),
    Fair(bool),
    Age(Age),
    Rung(Rung),
    Weeks(String),
    Split(Split),
    /// The one week that is printed; blank for all.
    Week(String),
    Start(String),
    Days(String),
    Cycle(Cycle),
    PerPage(PerPage),
    Paper(Paper),
    Parts(Parts),
    /// A book, or loose pages.
    Bound(bool),
    Folded(bool),
    Duplex(bool),
    NameDate(bool),
    Rule(bool),
    Candidates(bool),
    Qr(bool),
    Tips(bool),
    Lessons(bool),
    Title(String),
    Author(String),
    Imprint(String),
}

/// A setting's value as text.
trait Value: Sized {
    fn write(&self) -> String;

    fn read(text: &str) -> Option<Self>;
}

impl<C: Choice> Value for C {
    fn write(&self) -> String {
        self.id().into()
    }

    fn read(text: &str) -> Option<Self> {
        Self::from_id(text)
    }
}

impl Value for String {
    fn write(&self) -> String {
        self.clone()
    }

    fn read(text: &str) -> Option<Self> {
        Some(text.into())
    }
}

/// A line for each, since no input holds a line break.
impl Value for [String; 4] {
    fn write(&self) -> String {
        self.join("\n")
    }

    fn read(text: &str) -> Option<Self> {
        Vec::from_iter(text.split('\n').map(String::from)).try_into().ok()
    }
}

impl Value for Rung {
    fn write(&self) -> String {
        self.number().to_string()
    }

    fn read(text: &str) -> Option<Self> {
        Self::new(text.parse().ok()?)
    }
}

impl Value for Cycle {
    fn write(&self) -> String {
        cycle_text(self)
    }

    fn read(text: &str) -> Option<Self> {
        parse_cycle(text)
    }
}

macro_rules! params {
    ($($setting:ident $param:ident,)*) => {
        impl Setting {
            pub fn param(&self) -> Param {
                match self {
                    $(Self::$setting(_) => Param::$param,)*
                }
            }

            pub fn text(&self) -> String {
                match self {
                    $(Self::$setting(value) => value.write(),)*
                }
            }

            pub fn parse(param: Param, text: &str) -> Option<Self> {
                match param {
                    $(Param::$param => Value::read(text).map(Self::$setting),)*
                    _ => None,
                }
            }
        }
    };
}

params! {
    Number Sheet,
    Difficulty Level,
    Count Count,
    Mix Mix,
    Pages Pages,
    Versions Versions,
    Rising Order,
    Symmetry Symmetry,
    MinGivens Givens,
    Focus Focus,
    Gentle Gentle,
    Fair Fair,
    Age Age,
    Rung Rung,
    Weeks Weeks,
    Split Tiers,
    Week Week,
    Start Start,
    Days Days,
    Cycle Cycle,
    PerPage PerPage,
    Paper Paper,
    Parts Solutions,
    Bound Book,
    Folded Fold,
    Duplex Duplex,
    NameDate NameDate,
    Rule Rule,
    Candidates Candidates,
    Qr Qr,
    Tips Tips,
    Lessons Lessons,
    Title Title,
    Author Author,
    Imprint Imprint,
}
