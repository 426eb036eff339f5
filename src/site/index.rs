//! The page that lists all the others.

use super::{Body, Contents, Need, Subject, Way};
use crate::draw::Board;
use crate::explain::{course, topics};
use crate::format::link::Choice;
use crate::i18n::t;
use crate::sudoku::{EXAMPLE, Grid};

pub(super) fn write(body: &mut Body) -> Contents {
    let (heading, description) = (t!(site_index), t!(site_index_about));
    body.say("h1", &heading);
    body.say("p", &description);
    body.section(&t!(site_index_printing), []);
    body.pages(Need::ALL.iter().map(|&(need, _)| (Subject::Printing(need), need.heading())));
    body.section(&t!(site_index_solving), []);
    body.pages(Way::ALL.iter().map(|&(way, _)| (Subject::Solving(way), way.heading())));
    body.section(&t!(site_index_lessons), []);
    for chapter in course::chapters() {
        body.say("h3", &chapter.title);
        body.say("p", &chapter.about);
        body.pages(
            chapter.lessons.iter().map(|&topic| (Subject::Lesson(topic), topics::title(topic))),
        );
    }
    Contents { heading, description, board: Board::of(Grid::drawn(EXAMPLE)) }
}
