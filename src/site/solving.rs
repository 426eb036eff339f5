//! The pages for someone who is stuck: how to bring a puzzle, and what the explanation is like.

use super::{Body, Contents, Subject};
use crate::draw::Board;
use crate::explain::{Sketch, step};
use crate::format::link::{Choice, Pairs, PuzzleLink, Screen};
use crate::i18n::{Arg, Message, t};
use crate::sudoku::{Candidates, EXAMPLE, Grid, easiest_step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Photo,
    Text,
}

impl Choice for Way {
    const ALL: &[(Self, &str)] = &[(Self::Photo, "photo"), (Self::Text, "text")];
}

impl Way {
    pub fn heading(self) -> Message {
        if self == Self::Photo { t!(site_photo) } else { t!(site_text) }
    }
}

pub(super) fn write(way: Way, body: &mut Body) -> Contents {
    let givens = Grid::drawn(EXAMPLE);
    let (about, steps, limits, other) = match way {
        Way::Photo => (
            t!(site_photo_about),
            [t!(site_photo_take), t!(site_photo_check), t!(site_photo_ask)],
            t!(site_photo_limits),
            Way::Text,
        ),
        Way::Text => (
            t!(site_text_about),
            [
                t!(site_text_write, row = Arg::Notation(givens.to_string()[..9].into())),
                t!(site_text_paste, cells = t!(cells_label)),
                t!(site_text_ask, solve = t!(solve)),
            ],
            t!(site_text_limits),
            Way::Photo,
        ),
    };
    body.say("h1", &way.heading());
    body.say("p", &about);
    body.inside("p", "buttons", |body| {
        body.app_link(Screen::Solve, Pairs::default(), "primary", &t!(site_open_solve))
    });
    body.section(&t!(guide_use_title), []);
    body.inside("ol", "", |body| steps.iter().for_each(|words| body.say("li", words)));

    // A single never looks at the solution.
    let start = Candidates::new(&givens);
    let first = easiest_step(&start, &Grid::EMPTY).expect("the example starts with a single");
    let board =
        Board { highlights: Sketch::of(&first, &start).highlights, ..Board::of(givens) }.numbered();
    body.section(
        &t!(site_step),
        [t!(guide_reason, technique = step::name(&first), reason = step::explained(&first))],
    );
    body.board(&board);
    body.inside("p", "buttons", |body| {
        body.app_link(
            Screen::Solve,
            PuzzleLink::hints(&givens).pairs(),
            "",
            &t!(guide_example_try),
        );
    });
    body.section(&t!(site_limits), [limits]);
    body.pages([(Subject::Solving(other), other.heading())]);
    Contents { heading: way.heading(), description: about, board }
}
