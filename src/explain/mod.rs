//! Steps, verdicts and the help as sentences and highlights.

pub mod course;
pub mod describe;
pub mod guide;
mod highlights;
mod lesson;
pub mod nudge;
pub mod printed;
mod sketch;
pub mod step;
pub mod syllabus;
mod tip;
pub mod topics;

pub use highlights::Highlights;
pub use lesson::practice;
pub use nudge::{nudge, region};
pub use sketch::Sketch;
use sketch::{hatchings, holding};
pub use tip::Tip;
