//! What the page decides: the route, and one state machine for each screen. A machine takes an
//! event and returns commands; `ui` shows its state and carries out its commands.

mod bus;
mod command;
pub mod learn;
pub mod make;
mod memory;
pub mod shell;
pub mod solve;

#[cfg(test)]
mod tests;

pub use bus::{Arrival, Call, History, Notice, OwnPuzzles};
use command::Outbox;
pub use command::{Command, Copied, Failed, File, RequestId, ScrollTarget, Shared};
pub use memory::{Line, Memory};

use crate::i18n::Locale;

pub trait Machine: Send + Sync + 'static {
    type Event: From<Notice> + Clone + Send + Sync;

    fn update(&mut self, event: Self::Event) -> Vec<Command<Self::Event>>;

    fn status(&self) -> Status;
}

/// What the shell last told a screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Status {
    pub is_shown: bool,
    pub locale: Locale,
}
