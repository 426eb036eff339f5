//! The sheet on which to practise a technique.

use crate::format::link::{Pairs, PrintOptions, Source};
use crate::sudoku::{Difficulty, Sheet, Technique};

/// The link to a sheet with this focus, where the format has it.
pub fn practice(technique: Technique) -> Option<Pairs> {
    let sheet = Sheet::new(technique.row().into(), Difficulty::Level(technique.level()), 6).ok()?;
    let focused = sheet.with_focus(Some(technique)).ok()?;
    Some(PrintOptions::default().pairs(Some(&Source::Numbered(focused))))
}
