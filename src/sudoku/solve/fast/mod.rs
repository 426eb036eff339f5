//! The fast path of the generator and the grader: one bit plane for each digit, and no steps.
//!
//! It says only how far the techniques get, or what the solutions are. Tests hold it to the
//! finders of `technique` and to the learning search.

mod deduce;
mod focus;
mod guess;
mod plane;

pub use deduce::Solved;
pub use guess::{Trial, solutions};
pub use plane::Plane;
