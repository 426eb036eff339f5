//! Steps, verdicts and the help as sentences and highlights.

pub mod course;
pub mod describe;
pub mod guide;
mod highlights;
mod lesson;
mod sketch;
pub mod step;
pub mod topics;

pub use highlights::{Highlights, region};
pub use lesson::{PrintedLesson, practice};
pub use sketch::Sketch;
use sketch::{hatchings, holding};
