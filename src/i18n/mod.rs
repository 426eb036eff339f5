//! Messages, and the language and numerals in which they are read.

mod locale;
mod message;
pub mod names;
pub mod numerals;
mod reword;

pub use locale::{Flow, Span};
pub use locale::{Language, Locale};
pub(crate) use message::t;
pub use message::{Arg, Message, words};

pub use crate::sudoku::Role;
