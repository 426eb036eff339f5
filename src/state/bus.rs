//! What the shell and the screens tell each other. They may live in different modules, so these
//! travel as bytes, and a place is always given as the fragment of a link.

use serde::{Deserialize, Serialize};

use super::Status;
use crate::i18n::numerals::Numerals;

/// How the page came to an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arrival {
    /// From outside: the link says all, and what it leaves out is plain.
    Link,
    /// As by a link, but the user was here a moment ago.
    Reload,
    /// By Back or Forward: the work there goes on.
    Return,
    /// From another screen: what the user has set stays.
    Inner,
}

/// From the shell to a screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    Status(Status),
    Follow(String, Arrival),
    /// To Learn: the user comes from the puzzle at this address.
    Origin(String),
    Paste(Paste),
}

/// From a screen to the shell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Call {
    /// The screen now shows this. With `is_step`, Back returns to what it showed before.
    Address {
        fragment: String,
        is_step: bool,
    },
    /// Follow a link inside the page.
    Go(String),
    /// Show the whole page in these numerals.
    Numerals(Numerals),
    /// Return to the work at this address, as Back would.
    Resume(String),
    Paste(Paste),
}

/// A text for Solve, which must not enter the address.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paste {
    pub text: String,
    pub shows_steps: bool,
}
