//! The settings that decide how a sheet looks on paper. None of them changes a puzzle.

use serde::{Deserialize, Serialize};

use crate::format::day::Day;
use crate::i18n::numerals::trim;
use crate::i18n::{Message, t};

/// No more of a title, or of an author's name, is printed or goes into a link.
pub const LONGEST_TEXT: usize = 200;

/// As much of a user's text as is printed, with plain spaces.
pub fn capped(text: &str) -> String {
    let mut characters = trim(text).chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    let mut capped: String = characters.by_ref().take(LONGEST_TEXT).collect();
    capped.extend(characters.next().map(|_| '…'));
    capped
}

/// The same for a book's imprint.
pub const LONGEST_IMPRINT: usize = 1_000;
pub const MOST_IMPRINT_LINES: usize = 20;

/// As much of an imprint as is printed.
pub fn imprint_lines(text: &str) -> Vec<String> {
    let text: String = trim(text).chars().take(LONGEST_IMPRINT).collect();
    let plain = |line| trim(line).replace(char::is_whitespace, " ");
    text.lines().take(MOST_IMPRINT_LINES).map(plain).collect()
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrintOptions {
    pub per_page: PerPage,
    pub paper: Paper,
    pub parts: Parts,
    pub binding: Binding,
    pub duplex: bool,
    pub name_date: bool,
    /// Whether the game's rule, and a solved row, stand over the puzzles.
    pub rule: bool,
    pub candidates: bool,
    pub qr: bool,
    /// Whether a hint for each puzzle is printed before the solutions.
    pub tips: bool,
    /// Whether a book's levels open with their lessons.
    pub lessons: bool,
    pub title: String,
    /// Only a book has these two.
    pub author: String,
    pub imprint: String,
    /// The first day of a series. Its puzzles then stand one to a day.
    pub start: Option<Day>,
    /// The one week of a term that is printed, from 1.
    pub week: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PerPage {
    /// In large print.
    One = 1,
    Two = 2,
    Four = 4,
    #[default]
    Six = 6,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Paper {
    #[default]
    A4,
    Letter,
    A5,
    SixByNine,
    Legal,
}

/// What is printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Parts {
    #[default]
    Both,
    Puzzles,
    Solutions,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Binding {
    #[default]
    Loose,
    Book,
    /// A book with two pages on each side of the paper, to fold and staple.
    Folded,
}

impl PrintOptions {
    /// The solutions alone make no book, so they are loose pages.
    pub fn is_book(&self) -> bool {
        self.binding != Binding::Loose && self.parts != Parts::Solutions
    }

    pub fn is_folded(&self) -> bool {
        self.is_book() && self.binding == Binding::Folded
    }

    pub fn is_large(&self) -> bool {
        self.per_page == PerPage::One
    }

    /// Hints go with the puzzles, since they give no answer away.
    pub fn has_tips(&self) -> bool {
        self.tips && self.parts != Parts::Solutions
    }

    pub fn teaches(&self) -> bool {
        self.lessons && self.is_book()
    }

    /// Upright, on what a printer holds unless it is told otherwise.
    pub fn is_on_office_paper(&self) -> bool {
        !self.is_folded() && !matches!(self.paper, Paper::A5 | Paper::SixByNine)
    }

    /// What goes into the printer. A small book is folded from the office paper nearest twice its size.
    pub fn stock(&self) -> Paper {
        match self.paper {
            Paper::A5 if self.is_folded() => Paper::A4,
            Paper::SixByNine if self.is_folded() => Paper::Letter,
            paper => paper,
        }
    }

    /// The width and height of a page, in millimetres. `style/make.css` has them too.
    pub fn page_size(&self) -> (f32, f32) {
        let (width, height) = match self.stock() {
            Paper::A4 => (210.0, 297.0),
            Paper::Letter => (215.9, 279.4),
            Paper::A5 => (148.0, 210.0),
            Paper::SixByNine => (152.4, 228.6),
            Paper::Legal => (215.9, 355.6),
        };
        if self.is_folded() { (height / 2.0, width) } else { (width, height) }
    }

    /// On a small page, six would leave cells too small to write in beside a book's furniture or
    /// QR codes, and four would leave a book's candidates, or yesterday's solution, too small to print.
    pub fn grids_per_page(&self) -> PerPage {
        let is_bound = self.binding != Binding::Loose;
        let has_small_type = is_bound && self.candidates || self.start.is_some();
        match self.per_page {
            chosen if !self.is_small() => chosen,
            PerPage::Four | PerPage::Six if has_small_type => PerPage::Two,
            PerPage::Six if is_bound || self.qr => PerPage::Four,
            chosen => chosen,
        }
    }

    /// Whether a page is about half of an office sheet.
    pub fn is_small(&self) -> bool {
        self.page_size().0 < 200.0
    }
}

impl PerPage {
    pub fn label(self) -> Message {
        if self == Self::One { t!(per_page_large) } else { t!(puzzle_count, count = self as u8) }
    }
}

impl Paper {
    pub fn label(self) -> Message {
        match self {
            Self::A4 => t!(paper_a4),
            Self::Letter => t!(paper_letter),
            Self::A5 => t!(paper_a5),
            Self::SixByNine => t!(paper_6x9),
            Self::Legal => t!(paper_legal),
        }
    }
}

impl Parts {
    pub fn label(self) -> Message {
        match self {
            Self::Both => t!(parts_both),
            Self::Puzzles => t!(parts_puzzles),
            Self::Solutions => t!(parts_solutions),
        }
    }
}

impl Binding {
    pub fn label(self) -> Message {
        match self {
            Self::Loose => t!(binding_loose),
            Self::Book => t!(binding_book),
            Self::Folded => t!(binding_folded),
        }
    }
}
