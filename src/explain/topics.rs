//! What Learn's topics are called, and the terms that they all use.

use crate::format::link::{Primer, Topic};
use crate::i18n::{Message, t, words};
use crate::sudoku::Cell;

pub fn title(topic: Topic) -> Message {
    match topic {
        Topic::Lesson(technique) => words::name(technique),
        Topic::Drill(technique) => t!(drill_title, technique = words::name(technique)),
        Topic::Primer(Primer::Rules) => t!(help_terms_title),
        Topic::Primer(Primer::Scanning) => t!(primer_scanning),
        Topic::Primer(Primer::PencilMarks) => t!(primer_marks),
        Topic::Primer(Primer::Links) => t!(primer_links),
    }
}

/// The rule of the game, and the words that the page uses for it.
pub fn terms() -> Vec<Message> {
    vec![
        t!(help_terms_rule),
        t!(help_terms_cells, cell = Cell::at(4, 1)),
        t!(help_terms_candidates),
    ]
}
