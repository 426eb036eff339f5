//! What the guide says, section by section.

use super::{describe, step};
use crate::format::link::{Help, Param};
use crate::i18n::{Message, t, words};
use crate::sudoku::{Cell, EXAMPLE, Grid, Level, Reach, walk};

pub enum Block {
    Paragraph(Message),
    Numbered(Vec<Message>),
    /// Each under its own heading.
    Headed(Vec<(Message, Message)>),
    /// A puzzle to look at, and to try.
    Puzzle(Grid),
    /// Its first row names the columns.
    Table(Vec<[Message; 3]>),
    /// Words that lead to an address on the web.
    Source(Message, &'static str),
}

/// What else the page can do. `link` is where it is, and `job` its name if it is one of Make's.
pub struct Pointer {
    pub words: Message,
    pub label: Message,
    pub link: &'static str,
    pub job: Option<&'static str>,
}

pub fn section(help: Help) -> (Message, Vec<Block>) {
    match help {
        Help::Usage => (t!(guide_use_title), vec![Block::Numbered(usage())]),
        Help::Levels => {
            let name = |level: Level| {
                t!(guide_level, number = level.number(), level = words::level(level))
            };
            let levels = Level::ALL.map(|level| (name(level), words::techniques(level)));
            (
                t!(guide_levels_title),
                vec![Block::Paragraph(t!(guide_levels)), Block::Headed(levels.into())],
            )
        }
        Help::Making => (
            t!(guide_making_title),
            [t!(guide_making), t!(guide_givens)].map(Block::Paragraph).into(),
        ),
        Help::Limits => (t!(guide_limits_title), vec![Block::Paragraph(t!(guide_limits))]),
        Help::Example => (t!(guide_example_title), example()),
        Help::Questions => (t!(guide_questions_title), vec![Block::Headed(questions())]),
        Help::Sources => (t!(guide_sources_title), sources()),
    }
}

pub fn pointers() -> [Pointer; 5] {
    let pointer = |words, label, link, job| Pointer { words, label, link, job };
    [
        pointer(t!(guide_photo), t!(tab_solve), "#screen=solve", None),
        pointer(t!(guide_lessons), t!(tab_learn), "#screen=learn", None),
        pointer(
            t!(guide_class),
            t!(job_class),
            "#weeks=12&rung=4&count=4&per-page=4",
            Some("class"),
        ),
        pointer(t!(guide_book), t!(job_book), "#level=mixed&count=24&book=1", Some("book")),
        pointer(t!(guide_series), t!(job_series), "#count=28&cycle=1-1-2-2-3-3-4", Some("series")),
    ]
}

/// The controls are named by their own labels, so that the two cannot drift apart.
fn usage() -> Vec<Message> {
    let [level, count, per_page] = [Param::Level, Param::Count, Param::PerPage].map(Param::label);
    vec![
        t!(guide_use_choose, level = level, puzzles = count, per_page = per_page),
        t!(guide_use_make, make = t!(make), number = Param::Sheet.label()),
        t!(guide_use_print, print = t!(print)),
        t!(guide_use_solve, tab = t!(tab_solve), cells = t!(cells_label), solve = t!(solve)),
    ]
}

fn example() -> Vec<Block> {
    let givens = Grid::drawn(EXAMPLE);
    // The core techniques never look at the solution.
    let steps = walk(&givens, &Grid::EMPTY, Reach::Core);
    let mut rows = vec![[t!(column_step), t!(column_effect), t!(column_reason)]];
    for (number, step) in (1..=3_u8).zip(&steps) {
        let reason = step::explained(step).unmarked();
        let reason = t!(guide_reason, technique = step::name(step), reason = reason);
        rows.push([t!(bare, value = number), describe::effect(&step.effect).unmarked(), reason]);
    }
    let words = t!(guide_example, cell = Cell::at(4, 4));
    vec![Block::Paragraph(words), Block::Puzzle(givens), Block::Table(rows)]
}

fn questions() -> Vec<(Message, Message)> {
    vec![
        (t!(ask_unique), t!(answer_unique)),
        (t!(ask_level), t!(answer_level)),
        (t!(ask_trial), t!(answer_trial)),
        (t!(ask_again), t!(answer_again)),
        (t!(ask_privacy), t!(answer_privacy)),
        (t!(ask_givens), t!(answer_givens)),
    ]
}

fn sources() -> Vec<Block> {
    vec![
        Block::Source(t!(guide_source_sudoku), "https://en.wikipedia.org/wiki/Sudoku"),
        Block::Source(
            t!(guide_source_algorithms),
            "https://en.wikipedia.org/wiki/Sudoku_solving_algorithms",
        ),
        Block::Paragraph(t!(guide_revised)),
    ]
}
