//! A lesson's page: its idea, its first example move by move, and the rest of its text.

use super::{Body, Contents, Subject};
use crate::draw::Board;
use crate::explain::course::{self, Lesson};
use crate::explain::{practice, topics};
use crate::format::link::{Bookmark, Primer, PuzzleLink, Screen, Topic};
use crate::i18n::{t, words};

pub(super) fn write(topic: Topic, body: &mut Body) -> Contents {
    let lesson = Lesson::of(topic).expect("every topic of the path is a lesson");
    let example = &lesson.examples[0];
    let heading = match topic {
        Topic::Primer(Primer::Rules) => t!(site_rules),
        _ => t!(site_lesson, name = topics::title(topic)),
    };
    body.say("h1", &heading);
    if let Some(place) = course::place(topic) {
        body.inside("div", "note", |body| body.say("p", &place));
    }
    body.board(&Board::of_move(&lesson.picture));
    body.inside("div", "note", |body| body.say("p", &lesson.picture.words));
    lesson.idea.iter().for_each(|words| body.say("p", words));
    let unfolding = Bookmark { move_index: 1, ..Bookmark::default() };
    body.inside("p", "buttons", |body| {
        body.app_link(Screen::Learn, unfolding.pairs(topic), "primary", &t!(site_live_example));
        if lesson.practised.has_exercises() {
            body.app_link(
                Screen::Learn,
                Topic::Drill(lesson.practised).pairs(),
                "",
                &t!(site_exercises),
            );
        }
    });

    body.section(&t!(site_moves), []);
    if let Some(legend) = &lesson.legend {
        body.inside("p", "note legend", |body| body.say("span", legend));
    }
    body.inside("ol", "moves", |body| {
        for one in &example.moves {
            body.inside("li", "", |body| {
                body.say("p", &one.words);
                body.picture(&Board::of_move(one));
            });
        }
    });
    body.section(&t!(lesson_why), [lesson.why.clone()]);
    body.section(&t!(lesson_look), [lesson.look.clone()]);
    body.section(&t!(lesson_mistake), [lesson.mistake.clone()]);

    body.inside("p", "buttons", |body| {
        if let Some((words, play)) = course::play(topic) {
            let link = PuzzleLink { play: Some(play), ..PuzzleLink::default() };
            body.app_link(Screen::Solve, link.pairs(), "", &words);
        }
        if let Some(sheet) = practice(lesson.practised) {
            let words = t!(help_practise, technique = words::name(lesson.practised));
            body.app_link(Screen::Make, sheet, "", &words);
        }
    });
    let path = course::path();
    let place = path.iter().position(|&other| other == topic).unwrap_or_default();
    let named =
        |index: usize| path.get(index).map(|&topic| (Subject::Lesson(topic), topics::title(topic)));
    let before =
        named(place.wrapping_sub(1)).map(|(page, name)| (page, t!(site_before, name = name)));
    let after = named(place + 1).map(|(page, name)| (page, t!(site_after, name = name)));
    body.inside("nav", "", |body| body.pages(before.into_iter().chain(after)));
    Contents {
        heading,
        description: lesson.idea[0].clone(),
        board: Board::of_move(&lesson.picture),
    }
}
