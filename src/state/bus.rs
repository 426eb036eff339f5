//! What the shell and the screens tell each other. They may live in different modules, so these
//! travel as bytes, and a place is always given as the fragment of a link.

use serde::{Deserialize, Serialize};

use super::{Memory, Status};
use crate::format::link::{Help, Screen};
use crate::i18n::numerals::Numerals;
use crate::sudoku::Grid;

/// How the page came to an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arrival {
    /// From outside: the link says all, and what it leaves out is plain.
    Link,
    /// By Back, Forward or a reload: the work there goes on. A screen that is already there keeps
    /// even what no address holds, such as a typo.
    Return,
    /// By a link on this screen of the page.
    Inner(Screen),
}

/// What a new address does to the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum History {
    /// It is a new entry, so Back returns to what was on show before.
    Push,
    Replace,
}

impl History {
    /// Of two things that one event did.
    pub fn or(self, other: Self) -> Self {
        if self == Self::Push { self } else { other }
    }
}

/// From the shell to a screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    /// What the screen had the tab remember, before the page was last loaded. It comes before any
    /// other notice. Solve may get more later, from history entries that the page did not start at.
    Recall(String),
    Status(Status),
    Follow(String, Arrival),
    /// To Solve: show the game that the user left for a lesson.
    Resume,
    /// To Solve: one of the user's own puzzles, to play. It must not enter the address.
    Play(Grid),
    /// To Make.
    LayOut(OwnPuzzles),
    /// To Make: go to this section of the guide.
    Guide(Help),
}

/// From a screen to the shell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Call {
    /// The screen now shows this.
    Address(String, History),
    Remember(Memory),
    /// Follow a link inside the page.
    Go(String),
    /// Show the whole page in these numerals.
    Numerals(Numerals),
    Resume,
    Play(Grid),
    LayOut(OwnPuzzles),
}

/// The user's puzzles for a sheet, each with the number that it has in Solve. They must not enter
/// the address.
pub type OwnPuzzles = Vec<(u32, Grid)>;
