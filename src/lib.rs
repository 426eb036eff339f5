//! Waraqa's sudoku engine: [`Sheet`] makes the puzzles of a sheet number, [`read`] takes puzzles
//! from text as people bring it, and [`grade`] judges one.

#[cfg(feature = "page")]
mod browser;
#[cfg(feature = "page")]
mod draw;
#[cfg(feature = "page")]
mod explain;
mod format;
mod i18n;
mod photo;
#[cfg(feature = "page")]
mod state;
mod sudoku;
#[cfg(feature = "page")]
mod ui;
mod worker;

pub use format::read::{Refusal, decode, read};
pub use sudoku::{Difficulty, Grid, Level, Puzzle, Sheet, SheetError, Verdict, grade};

/// What this package's own programs start from. It is not part of the API.
#[doc(hidden)]
pub mod internal {
    pub mod photo {
        pub use crate::photo::*;
    }

    pub use crate::worker::engine::answer as answer_as_engine;
    pub use crate::worker::maker::answer as answer_as_maker;
    #[cfg(any(feature = "page", feature = "photo"))]
    pub use crate::worker::photo::{answer as answer_as_photo, prepare as prepare_picture};
    #[cfg(feature = "page")]
    pub use crate::{
        draw::static_help,
        ui::{mount_learn, mount_make, mount_shell, mount_solve},
        worker::files::answer as answer_as_files,
        worker::learn::answer as answer_as_learn,
        worker::pdf::answer as answer_as_pdf,
        worker::tutor::answer as answer_as_tutor,
    };
}
