//! The techniques, easiest first, each with its finder. A finder offers every step that it meets to
//! a visitor, who may stop it.

mod almost;
mod als_wing;
mod bug;
mod chain;
mod choose;
mod colouring;
mod contradiction;
mod empty_rectangle;
mod finned;
mod fish;
pub mod lesson;
mod links;
mod locked;
pub mod pattern;
mod rectangle;
pub mod role;
pub mod roles;
mod search;
mod single;
mod subset;
mod sue_de_coq;
mod two_lines;
mod w_wing;
mod wing;

#[cfg(test)]
pub(super) mod check;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use search::{Flow, GO_ON, STOP};

use super::{Candidates, Grid, Level, Step};
use search::Search;

macro_rules! techniques {
    ($($name:ident $id:literal $family:ident::$finder:ident($($argument:expr),*),)*) => {
        /// The first nine are the core, and their order is part of sheet format 1.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Technique {
            $($name,)*
        }

        impl Technique {
            pub const ALL: [Self; [$($id),*].len()] = [$(Self::$name),*];

            /// The name that links and scripts know it by.
            pub fn id(self) -> &'static str {
                [$($id),*][self as usize]
            }

            /// Offers `visit` each of its steps, the shortest first.
            pub fn each(
                self,
                position: &Candidates,
                solution: &Grid,
                visit: &mut dyn FnMut(Step) -> Flow,
            ) {
                let search = &mut Search { position, solution, visit };
                _ = match self {
                    $(Self::$name => $family::$finder(search, $($argument),*),)*
                };
            }
        }
    };
}

techniques! {
    NakedSingle "naked-single" single::naked(),
    HiddenSingle "hidden-single" single::hidden(),
    Pointing "pointing" locked::pointing(),
    Claiming "claiming" locked::claiming(),
    NakedPair "naked-pair" subset::naked(2),
    HiddenPair "hidden-pair" subset::hidden(2),
    NakedTriple "naked-triple" subset::naked(3),
    HiddenTriple "hidden-triple" subset::hidden(3),
    XWing "x-wing" fish::find(2),
    NakedQuad "naked-quad" subset::naked(4),
    HiddenQuad "hidden-quad" subset::hidden(4),
    Swordfish "swordfish" fish::find(3),
    Jellyfish "jellyfish" fish::find(4),
    Skyscraper "skyscraper" two_lines::skyscraper(),
    TwoStringKite "two-string-kite" two_lines::kite(),
    XyWing "xy-wing" wing::find(false),
    XyzWing "xyz-wing" wing::find(true),
    WWing "w-wing" w_wing::find(),
    RemotePair "remote-pair" colouring::remote_pairs(),
    EmptyRectangle "empty-rectangle" empty_rectangle::find(),
    UniqueRectangle "unique-rectangle" rectangle::unique(),
    HiddenRectangle "hidden-rectangle" rectangle::hidden(),
    BugPlusOne "bug-plus-one" bug::find(),
    FinnedXWing "finned-x-wing" finned::find(2, false),
    SashimiXWing "sashimi-x-wing" finned::find(2, true),
    FinnedSwordfish "finned-swordfish" finned::find(3, false),
    SashimiSwordfish "sashimi-swordfish" finned::find(3, true),
    SimpleColouring "simple-colouring" colouring::simple(),
    SueDeCoq "sue-de-coq" sue_de_coq::find(),
    Loop "loop" chain::loops(),
    Chain "chain" chain::open(),
    AlsXz "als-xz" als_wing::xz(),
    AlsXyWing "als-xy-wing" als_wing::xy_wing(),
    AlsChain "als-chain" chain::through_sets(),
    Contradiction "contradiction" contradiction::find(),
    Reveal "reveal" single::reveal(),
}

impl Technique {
    /// Those that set verdicts and levels.
    pub const CORE: &[Self] = Self::ALL.split_at(9).0;
    /// Those that a sheet can focus on.
    pub const PRACTISED: &[Self] = &[
        Self::Pointing,
        Self::Claiming,
        Self::NakedPair,
        Self::HiddenPair,
        Self::NakedTriple,
        Self::HiddenTriple,
        Self::XWing,
        Self::Skyscraper,
        Self::TwoStringKite,
        Self::XyWing,
        Self::XyzWing,
        Self::WWing,
    ];

    /// Its row in the table of techniques, from 1.
    pub fn row(self) -> u8 {
        self as u8 + 1
    }

    /// What sheet format 1 calls it as a focus: a core technique's row, or 10 to 14.
    pub fn focus_number(self) -> u8 {
        match self {
            Self::Skyscraper => 10,
            Self::TwoStringKite => 11,
            Self::XyWing => 12,
            Self::XyzWing => 13,
            Self::WWing => 14,
            core => core.row(),
        }
    }

    pub fn is_single(self) -> bool {
        self <= Self::HiddenSingle
    }

    pub fn is_core(self) -> bool {
        self <= Self::XWing
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|technique| technique.id() == id)
    }

    pub fn level(self) -> Level {
        Level::ALL.into_iter().find(|level| self <= level.hardest()).unwrap_or(Level::Expert)
    }

    /// The technique that it is as hard as. A loop is a chain whose ends meet, and ALS-XZ is a
    /// chain of two strong links, so only their lengths tell the three apart.
    pub fn rank(self) -> Self {
        if matches!(self, Self::Loop | Self::AlsXz) { Self::Chain } else { self }
    }

    /// Its first step.
    pub fn find(self, position: &Candidates, solution: &Grid) -> Option<Step> {
        let mut first = None;
        self.each(position, solution, &mut |step| {
            first = Some(step);
            STOP
        });
        first
    }
}
