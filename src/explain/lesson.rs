//! A technique's lesson on paper, and the sheet on which to practise it.

use serde::{Deserialize, Serialize};

use super::{Highlights, step};
use crate::format::link::{Pairs, PrintOptions, Source};
use crate::i18n::{Locale, Message, t, words};
use crate::sudoku::{Difficulty, Grid, Level, Marks, Sheet, Technique, lesson};

/// What opens a practice sheet. It comes ready worded, so that Make needs no finders.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrintedLesson {
    pub digits: Grid,
    pub candidates: Marks,
    pub highlights: Highlights,
    /// The rule, then the reason of the step in the diagram.
    pub paragraphs: [String; 2],
}

impl PrintedLesson {
    pub fn new(technique: Technique, locale: Locale) -> Option<Self> {
        let (position, step) = lesson(technique)?;
        let reason = t!(diagram_reason, reason = step::explained(&step));
        Some(Self {
            digits: *position.grid(),
            candidates: Marks::from(&position),
            highlights: Highlights::of_step(&step, &position),
            paragraphs: [words::rule(technique), reason].map(|words| locale.isolated(&words)),
        })
    }
}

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
