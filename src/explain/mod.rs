//! Steps, verdicts and the help as sentences and highlights.

pub mod course;
pub mod describe;
pub mod guide;
mod highlights;
mod lesson;
pub mod nudge;
mod sketch;
pub mod step;
pub mod topics;

pub use highlights::Highlights;
pub use lesson::{PrintedLesson, practice};
pub use nudge::{nudge, region};
pub use sketch::Sketch;
use sketch::{hatchings, holding};
