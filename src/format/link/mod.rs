//! The fragment of the page's address, parsed once into typed values. `docs/links.md` lists the
//! parameters.

mod choice;
mod form;
mod options;
mod pairs;
mod param;
mod puzzle;
mod route;
mod settings;
mod topic;

#[cfg(test)]
mod tests;

pub use choice::Choice;
pub use form::{SheetForm, Source, number_in, sheet_number};
pub use options::{Binding, Paper, Parts, PerPage, PrintOptions};
pub use pairs::Pairs;
pub use param::{BadSetting, Param, Screen, routes};
pub use puzzle::PuzzleLink;
pub use route::Route;
pub use settings::{Own, RISING, SheetLink};
pub use topic::{Help, Primer, Topic};
