//! Solving as a person would: steps, the easiest-first walk, hints, and the short path.

pub mod analysis;
pub mod hurdle;
pub mod next_digit;
pub mod short_path;
mod shorten;
pub mod step;
pub mod trail;
pub mod walk;

#[cfg(test)]
mod tests;
