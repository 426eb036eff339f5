//! A technique's lesson on paper, and the sheet on which to practise it.

use serde::{Deserialize, Serialize};

use super::{Highlights, step};
use crate::format::link::{Pairs, PrintOptions, Source};
use crate::i18n::{Locale, t, words};
use crate::sudoku::{Difficulty, Grid, Marks, Sheet, Technique, lesson};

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

/// The link to a sheet with this focus, where the format has it.
pub fn practice(technique: Technique) -> Option<Pairs> {
    let sheet = Sheet::new(technique.row().into(), Difficulty::Level(technique.level()), 6).ok()?;
    let focused = sheet.with_focus(Some(technique)).ok()?;
    Some(PrintOptions::default().pairs(Some(&Source::Numbered(focused))))
}
