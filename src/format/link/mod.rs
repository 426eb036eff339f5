//! The fragment of the page's address, parsed once into typed values. `docs/links.md` lists the
//! parameters.

mod bookmark;
mod choice;
mod form;
mod options;
mod pairs;
mod param;
mod play;
mod puzzle;
mod route;
mod settings;
mod topic;

#[cfg(test)]
mod tests;

pub use bookmark::Bookmark;
pub use choice::Choice;
pub use form::{SheetForm, Source, TermForm, number_in, sheet_code, sheet_number};
pub use options::{
    Binding, LONGEST_IMPRINT, LONGEST_TEXT, MOST_IMPRINT_LINES, Paper, Parts, PerPage,
    PrintOptions, capped, imprint_lines,
};
pub use pairs::Pairs;
pub use param::{BadSetting, Param, Screen, routes};
pub use play::Play;
pub use puzzle::PuzzleLink;
pub use route::Route;
pub use settings::{Own, RISING, SheetLink, cycle_text, parse_cycle};
pub use topic::{ChapterId, Help, Primer, Topic};
