//! Puzzles, settings and steps, to and from words.

pub mod describe;
pub mod explain;
pub mod export;
mod html;
pub mod link;
mod message;
pub mod numerals;
pub mod read;
pub mod settings;
mod voice;

pub use html::Html;
pub(crate) use message::t;
pub use message::{Arg, Message, Role, words};
pub use voice::{Language, Voice};
