//! The vocabulary: cells, digits and units, sets of them, and grids with their candidates.

pub mod candidate_set;
pub mod candidates;
pub mod cell;
pub mod digit;
pub mod grid;
pub mod packed;
pub mod position;
pub mod set;
pub mod unit;
