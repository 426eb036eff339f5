//! Steps, verdicts and the help as sentences and highlights.

pub mod course;
pub mod describe;
pub mod help;
mod highlights;
mod lesson;
mod sketch;
pub mod step;

pub use highlights::{Highlights, region};
pub use lesson::{PrintedLesson, practice};
pub use sketch::Sketch;
use sketch::{hatchings, holding};
