//! The parameters of a link, and the screens that they belong to.

use serde::{Deserialize, Serialize};

use super::Choice;
use crate::i18n::{Message, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Screen {
    Make,
    Solve,
    Learn,
}

macro_rules! params {
    ($($param:ident $name:literal $label:ident $screen:expr,)*) => {
        /// In the order in which links are written. Those that decide a sheet's puzzles stand
        /// together. A puzzle's digits come last, where a QR code packs them best.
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

            /// The screen that it tells what to show, unless it is for the whole page.
            pub fn screen(self) -> Option<Screen> {
                use Screen::{Learn, Make, Solve};
                [$($screen),*][self as usize]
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
    Screen "screen" setting_screen None,
    Sheet "sheet" setting_sheet Some(Make),
    Level "level" setting_level Some(Make),
    Count "count" setting_count Some(Make),
    Mix "mix" setting_mix Some(Make),
    Cycle "cycle" setting_cycle Some(Make),
    Weeks "weeks" setting_weeks Some(Make),
    Tiers "tiers" setting_tiers Some(Make),
    Rung "rung" setting_rung Some(Make),
    Pages "pages" setting_pages Some(Make),
    Days "days" setting_days Some(Make),
    Age "age" setting_age Some(Make),
    Gentle "gentle" setting_gentle Some(Make),
    Versions "versions" setting_versions Some(Make),
    Order "order" setting_order Some(Make),
    Symmetry "symmetry" setting_symmetry Some(Make),
    Givens "givens" setting_givens Some(Make),
    Focus "focus" setting_focus Some(Make),
    Fair "fair" setting_fair Some(Make),
    Start "start" setting_start Some(Make),
    Week "week" setting_week Some(Make),
    PerPage "per-page" setting_per_page Some(Make),
    Paper "paper" setting_paper Some(Make),
    Solutions "solutions" setting_solutions Some(Make),
    Duplex "duplex" setting_duplex Some(Make),
    NameDate "name-date" setting_name_date Some(Make),
    Candidates "candidates" setting_candidates Some(Make),
    Qr "qr" setting_qr Some(Make),
    Rule "rule" setting_rule Some(Make),
    Tips "tips" setting_tips Some(Make),
    Book "book" setting_book Some(Make),
    Fold "fold" setting_fold Some(Make),
    Lessons "lessons" setting_lessons Some(Make),
    Title "title" setting_title Some(Make),
    Author "author" setting_author Some(Make),
    Imprint "imprint" setting_imprint Some(Make),
    Own "own" setting_own Some(Make),
    OwnList "own-list" setting_own Some(Make),
    Learn "learn" setting_learn Some(Learn),
    Drill "drill" setting_learn Some(Learn),
    Example "example" setting_example Some(Learn),
    Move "move" setting_move Some(Learn),
    Exercise "exercise" setting_exercise Some(Learn),
    Numerals "numerals" setting_numerals None,
    Lang "lang" setting_lang None,
    Board "board" setting_board Some(Solve),
    Photo "photo" setting_photo Some(Solve),
    Place "place" setting_place Some(Solve),
    Play "play" setting_play Some(Solve),
    Hints "hints" setting_hints Some(Solve),
    Hint "hint" setting_hint Some(Solve),
    Easiest "easiest" setting_easiest Some(Solve),
    IgnoreMarks "ignore-marks" offer_ignore_marks Some(Solve),
    Prefer "prefer" setting_focus Some(Solve),
    Advanced "advanced" setting_advanced Some(Solve),
    Path "path" setting_path Some(Solve),
    Step "step" setting_step Some(Solve),
    ChainLink "chain-link" setting_chain_link Some(Solve),
    Marks "marks" setting_marks Some(Solve),
    Entries "entries" setting_entries Some(Solve),
    Solve "solve" setting_solve Some(Solve),
}

impl Param {
    /// A link that names no screen leads to that of the first of these that it has, or else to Make.
    pub const LEADING: [Self; 4] = [Self::Solve, Self::Play, Self::Learn, Self::Drill];

    /// The others are fields that only decide settings which a link carries.
    pub fn is_in_links(self) -> bool {
        !matches!(self, Self::Pages | Self::Days | Self::Age | Self::Gentle | Self::Place)
    }

    /// Whether its value is the user's own words, which a link keeps just as they are.
    pub fn is_text(self) -> bool {
        matches!(self, Self::Title | Self::Author | Self::Imprint)
    }

    /// Whether it decides which puzzles a sheet has.
    pub fn changes_puzzles(self) -> bool {
        (Self::Sheet..=Self::Fair).contains(&self)
    }
}

/// The leading parameters and their screens, by which the page's script knows what to download first.
pub fn routes() -> Vec<(&'static str, &'static str)> {
    let route = |param: Param| Some((param.name(), param.screen()?.id()));
    Param::LEADING.into_iter().filter_map(route).collect()
}

/// A value that cannot be used, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadSetting {
    pub param: Param,
    /// The setting that it cannot go with, if it is good by itself.
    pub other: Option<Param>,
    pub message: Message,
}

impl BadSetting {
    pub fn new(param: Param, message: Message) -> Self {
        Self { param, other: None, message }
    }

    pub fn against(self, other: Param) -> Self {
        Self { other: Some(other), ..self }
    }
}
