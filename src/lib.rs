//! Waraqa's sudoku engine: [`Sheet`] makes the puzzles of a sheet number, [`read`] takes puzzles
//! from text as people bring it, and [`grade`] judges one.

// Only the page uses the tutor, the drawing and most of the words.
#![cfg_attr(not(feature = "page"), allow(dead_code, unused_imports))]

#[cfg(feature = "page")]
mod browser;
mod draw;
mod job;
mod model;
mod sudoku;
mod text;
#[cfg(feature = "page")]
mod ui;

pub use sudoku::{Difficulty, Grid, Level, Puzzle, Sheet, SheetError, Verdict, grade};
pub use text::read::{Refusal, decode, read};

/// What this package's own programs start from. It is not part of the API.
#[doc(hidden)]
pub mod internal {
    pub use crate::job::{answer_batch, answer_job};
    #[cfg(feature = "page")]
    pub use crate::ui::mount;

    pub fn arabic_help() -> String {
        crate::draw::help::html(crate::text::Voice::default()).into_string()
    }
}
