//! The sheet on which to practise a technique.

use crate::format::link::{Pairs, PrintOptions, Source};
use crate::i18n::{Message, t, words};
use crate::sudoku::{Difficulty, Level, Sheet, Technique};

/// The words of a link, and the link, to a sheet with this focus where the format has it, else to
/// one of its level.
pub fn practice(technique: Technique) -> (Message, Pairs) {
    let level = technique.level();
    let plain = Sheet::new(technique.row().into(), Difficulty::Level(level), 6).ok();
    let focused = plain.and_then(|sheet| sheet.with_focus(Some(technique)).ok());
    let words = match (focused, level) {
        (Some(_), _) => t!(help_practise, technique = words::name(technique)),
        (None, Level::Easy) => t!(help_practise_easy),
        (None, _) => t!(help_practise_expert),
    };
    (words, PrintOptions::default().pairs(focused.or(plain).map(Source::Numbered).as_ref()))
}
