//! What Learn's topics are called.

use super::course::Chapter;
use crate::format::link::{ChapterId, Primer, Topic};
use crate::i18n::{Message, t, words};

pub fn title(topic: Topic) -> Message {
    match topic {
        Topic::Lesson(technique) => words::name(technique),
        Topic::Drill(technique) => t!(drill_title, technique = words::name(technique)),
        Topic::Mixed(ChapterId::Last) => t!(mixed_title_all),
        Topic::Mixed(id) => t!(mixed_title, chapter = Chapter::of(id).title),
        Topic::Primer(Primer::Rules) => t!(primer_rules),
        Topic::Primer(Primer::Scanning) => t!(primer_scanning),
        Topic::Primer(Primer::PencilMarks) => t!(primer_marks),
        Topic::Primer(Primer::Links) => t!(primer_links),
    }
}
