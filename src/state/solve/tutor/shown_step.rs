//! The step that the board shows, whether it is a hint's, the explanation's or one of those available.

use crate::draw::Board;
use crate::explain::{Highlights, Sketch, describe, step};
use crate::i18n::{Message, Role, t};
use crate::sudoku::pattern::Single;
use crate::sudoku::{Candidates, Grid, Reason, Step};

/// A step, with all that it takes to word and to draw it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownStep {
    pub step: Step,
    pub before: Candidates,
    pub naming: Naming,
    /// Whether it is a single only because of what the user's marks leave out.
    pub rests_on_marks: bool,
}

/// How cells are named: `R5C2`, or in a hint by their row and column in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    Notation,
    Words,
}

impl ShownStep {
    pub fn summary(&self) -> Message {
        self.named(step::summary(&self.step))
    }

    pub fn effect(&self) -> Message {
        self.named(describe::effect(&self.step.effect))
    }

    /// What is said while it is the step on show.
    pub fn reason(&self) -> Message {
        let is_plain =
            self.naming == Naming::Words && !is_single_by_removals(&self.step, self.before.grid());
        self.named(match self.step.reason {
            Reason::Single(Single::Naked { digit, .. }) if self.rests_on_marks => {
                t!(why_marked_naked_single, digit = digit)
            }
            Reason::Single(Single::Hidden { unit, digit, .. }) if self.rests_on_marks => {
                t!(why_marked_hidden_single, unit = Role::Home.on(unit), digit = digit)
            }
            Reason::Single(Single::Naked { .. }) if is_plain => t!(why_plain_naked_single),
            _ => step::opened(&self.step),
        })
    }

    /// The words of each link of a chain or a contradiction, and last of what follows from them.
    pub fn links(&self) -> Vec<Message> {
        let mut links = step::details(&self.step);
        if !links.is_empty() {
            links.push(t!(link_conclusion, effect = describe::effect(&self.step.effect)));
        }
        links.into_iter().map(|words| self.named(words)).collect()
    }

    /// With one `link` of its chain lit, or else whole.
    pub fn board(&self, givens: Grid, link: Option<usize>, shows_all_candidates: bool) -> Board {
        let Self { step, before, .. } = self;
        let Sketch { marks, highlights } = match shows_all_candidates {
            true => Sketch { marks: before.into(), highlights: Highlights::of_step(step, before) },
            false => Sketch::of(step, before),
        };
        let lit = link.and_then(|index| step::links(step, before).into_iter().nth(index));
        let highlights = lit.map_or(highlights, |(_, picture)| picture);
        Board { marks, ..Board::of_candidates(givens, before, highlights) }
    }

    fn named(&self, words: Message) -> Message {
        if self.naming == Naming::Words { words.in_words() } else { words }
    }
}

/// Whether a step is a single that the digits on the board do not make one by themselves.
pub fn is_single_by_removals(step: &Step, digits: &Grid) -> bool {
    let plain = Candidates::new(digits);
    match step.reason {
        Reason::Single(Single::Naked { cell, .. }) => plain.digits(cell).len() > 1,
        Reason::Single(Single::Hidden { unit, digit, .. }) => {
            plain.places_in(digit, unit).len() > 1
        }
        _ => false,
    }
}
