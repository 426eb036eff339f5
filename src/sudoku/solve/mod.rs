//! What a grid comes to, with no steps: its solutions, its level, and its likely typos.

pub mod fast;
pub mod grade;
pub mod search;
pub mod typos;
