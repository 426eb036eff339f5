//! Components that every screen uses.

mod button;
mod field;
mod figure;
pub mod icons;
mod tap_board;
mod words;

pub use button::{Button, Icon, Link, is_plain_click};
pub use field::{Checkbox, CopiedLink, Entry, Progress, Select, TextField, choices};
pub use figure::{BoardTable, Figure, Picture};
pub use tap_board::TapBoard;
pub use words::{Alert, Sentence, say, use_locale};
