//! Making puzzles: one puzzle, a sheet of them, and the order in which they stand.

pub mod lineup;
pub mod plan;
pub mod puzzle;
pub mod sheet;
