//! The help's topics as blocks, which Learn and the static page both show.

use super::{describe, step};
use crate::format::link::{Help, Primer, Topic};
use crate::i18n::{Message, t, words};
use crate::sudoku::{Cell, EXAMPLE, Grid, Level, Reach, walk};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Heading(Message),
    Paragraph(Message),
    /// Numbered items.
    Steps(Vec<Message>),
    /// A puzzle to look at, and to try.
    Puzzle(Grid),
    /// Words that lead to an address on the web.
    Source(Message, &'static str),
}

pub fn title(topic: Topic) -> Message {
    match topic {
        Topic::Lesson(technique) => words::name(technique),
        Topic::Drill(technique) => t!(drill_title, technique = words::name(technique)),
        Topic::Primer(Primer::Rules) => t!(help_terms_title),
        Topic::Primer(Primer::Scanning) => t!(primer_scanning),
        Topic::Primer(Primer::PencilMarks) => t!(primer_marks),
        Topic::Primer(Primer::Links) => t!(primer_links),
        Topic::Help(Help::Example) => t!(help_example_title),
        Topic::Help(Help::Usage) => t!(help_use_title),
        Topic::Help(Help::Levels) => t!(help_levels_title),
        Topic::Help(Help::Making) => t!(help_making_title),
        Topic::Help(Help::Questions) => t!(help_questions_title),
        Topic::Help(Help::Limits) => t!(help_limits_title),
        Topic::Help(Help::Sources) => t!(help_reading_title),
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

fn level_title(level: Level) -> Message {
    t!(help_level, number = level.number(), level = words::level(level))
}

pub fn blocks(help: Help) -> Vec<Block> {
    match help {
        Help::Example => example(),
        Help::Usage => sections(vec![
            (t!(help_use_make_title), t!(help_use_make)),
            (t!(help_use_again_title), t!(help_use_again)),
            (t!(more_options), t!(help_use_options)),
            (t!(help_use_hints_title), t!(help_use_hints)),
            (t!(help_use_photo_title), t!(help_use_photo)),
            (t!(help_use_marks_title), t!(help_use_marks)),
            (t!(help_use_solve_title), t!(help_use_solve)),
            (t!(help_use_legend_title), describe::legend(None)),
            (t!(help_use_learn_title), t!(help_use_learn)),
        ]),
        Help::Levels => {
            let mut levels =
                Level::ALL.map(|level| (level_title(level), words::about(level))).to_vec();
            levels.push((t!(help_advanced_title), t!(help_advanced)));
            [paragraphs(vec![t!(help_levels)]), sections(levels)].concat()
        }
        Help::Making => paragraphs(vec![t!(help_making), t!(help_making_givens)]),
        Help::Questions => sections(vec![
            (t!(ask_unique), t!(answer_unique)),
            (t!(ask_level), t!(answer_level)),
            (t!(ask_trial), t!(answer_trial)),
            (t!(ask_again), t!(answer_again)),
            (t!(ask_privacy), t!(answer_privacy)),
            (t!(ask_givens), t!(answer_givens)),
        ]),
        Help::Limits => paragraphs(vec![t!(help_limits)]),
        Help::Sources => vec![
            Block::Source(t!(help_reading_sudoku), "https://en.wikipedia.org/wiki/Sudoku"),
            Block::Source(
                t!(help_reading_algorithms),
                "https://en.wikipedia.org/wiki/Sudoku_solving_algorithms",
            ),
            Block::Paragraph(t!(help_revised)),
        ],
    }
}

fn paragraphs(messages: Vec<Message>) -> Vec<Block> {
    messages.into_iter().map(Block::Paragraph).collect()
}

fn sections(sections: Vec<(Message, Message)>) -> Vec<Block> {
    let blocks = |(heading, body)| [Block::Heading(heading), Block::Paragraph(body)];
    sections.into_iter().flat_map(blocks).collect()
}

fn example() -> Vec<Block> {
    let givens = Grid::drawn(EXAMPLE);
    // The core techniques never look at the solution.
    let steps = walk(&givens, &Grid::EMPTY, Reach::Core);
    let lines = steps.iter().take(3).map(|step| {
        t!(
            supposed_step,
            effect = describe::effect(&step.effect),
            technique = step::name(step),
            reason = step::reason(step).unmarked(),
        )
    });
    vec![Block::Paragraph(t!(help_example)), Block::Puzzle(givens), Block::Steps(lines.collect())]
}
