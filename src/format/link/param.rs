//! The parameters of a link, and the screens that they belong to.

use serde::{Deserialize, Serialize};

use crate::i18n::{Message, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Screen {
    Make,
    Solve,
    Learn,
}

macro_rules! params {
    ($($param:ident $name:literal $label:ident,)*) => {
        /// In the order in which links are written. A puzzle's digits come last, where a QR code
        /// packs them best.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Param {
            $($param,)*
        }

        impl Param {
            pub const ALL: &[Self] = &[$(Self::$param),*];

            /// Its name in a link.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// Its name on the page.
            pub fn label(self) -> Message {
                match self {
                    $(Self::$param => t!($label),)*
                }
            }
        }
    };
}

params! {
    Screen "screen" setting_screen,
    Sheet "sheet" setting_sheet,
    Level "level" setting_level,
    Count "count" setting_count,
    Mix "mix" setting_mix,
    Pages "pages" setting_pages,
    Versions "versions" setting_versions,
    Order "order" setting_order,
    Symmetry "symmetry" setting_symmetry,
    Givens "givens" setting_givens,
    Focus "focus" setting_focus,
    PerPage "per-page" setting_per_page,
    Paper "paper" setting_paper,
    Solutions "solutions" setting_solutions,
    Duplex "duplex" setting_duplex,
    NameDate "name-date" setting_name_date,
    Candidates "candidates" setting_candidates,
    Qr "qr" setting_qr,
    Rule "rule" setting_rule,
    Book "book" setting_book,
    Fold "fold" setting_book,
    Title "title" setting_title,
    Author "author" setting_author,
    Own "own" setting_own,
    Learn "learn" setting_learn,
    Drill "drill" setting_learn,
    Numerals "numerals" setting_numerals,
    Lang "lang" setting_lang,
    Board "board" setting_board,
    Photo "photo" setting_photo,
    Hints "hints" setting_hints,
    Prefer "prefer" setting_focus,
    Advanced "advanced" setting_advanced,
    Path "path" setting_path,
    Step "step" setting_step,
    Marks "marks" setting_marks,
    Entries "entries" setting_entries,
    Solve "solve" setting_solve,
}

impl Param {
    /// The screen that it tells what to show, unless it is for the whole page.
    pub fn screen(self) -> Option<Screen> {
        match self {
            Self::Screen | Self::Numerals | Self::Lang => None,
            Self::Learn | Self::Drill => Some(Screen::Learn),
            _ if self >= Self::Board => Some(Screen::Solve),
            _ => Some(Screen::Make),
        }
    }

    /// A book's pages only fill in the counts, and a link carries those.
    pub fn is_in_links(self) -> bool {
        self != Self::Pages
    }

    /// Whether it decides which puzzles a sheet has.
    pub fn changes_puzzles(self) -> bool {
        (Self::Sheet..=Self::Focus).contains(&self) || self == Self::Own
    }
}

/// A value that cannot be used, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadSetting {
    pub param: Param,
    pub message: Message,
}
