//! A hint: the steps to the next digit, or the easiest step, given away by degrees.

use super::shown_step::{Naming, ShownStep, is_single_by_removals};
use crate::explain::{describe, nudge, region, step};
use crate::i18n::{Message, Role, t};
use crate::sudoku::pattern::Single;
use crate::sudoku::{Candidate, Candidates, Effect, Position, Reason, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Degree {
    Where = 1,
    Which,
    Whole,
}

impl Degree {
    pub fn further(self) -> Self {
        if self == Self::Where { Self::Which } else { Self::Whole }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The position that the steps start from.
    pub start: Box<Candidates>,
    /// Never empty. If one places a digit, it is the last.
    pub steps: Vec<Step>,
    pub degree: Degree,
    /// The step that the board shows.
    pub shown: usize,
    /// Whether the user has asked for the keys beside it, however long it is.
    pub leaves_keys: bool,
}

impl Hint {
    pub fn place(&self) -> Option<Candidate> {
        if let Effect::Place(placed) = self.steps.last()?.effect { Some(placed) } else { None }
    }

    /// Such a hint is for a beginner, and names no technique.
    pub fn is_single(&self) -> bool {
        self.steps[0].technique().is_single()
    }

    /// Whether it needs the keys' room on a phone.
    pub fn is_long(&self) -> bool {
        self.degree != Degree::Where && !self.is_single() && !self.leaves_keys
    }

    pub(super) fn go_further(&mut self) {
        self.degree = self.degree.further();
        self.leaves_keys = false;
    }

    /// Whether it still has something to say after an edit, as it does while marks are only rubbed out.
    pub(super) fn outlasts(&self, before: &Position, after: &Position) -> bool {
        let gains_none = (after.candidates().all() - self.start.all()).is_empty();
        before.entries == after.entries && gains_none
    }

    pub fn step(&self, index: usize) -> ShownStep {
        let mut before = (*self.start).clone();
        self.steps[..index].iter().for_each(|step| before.apply(&step.effect));
        let rests_on_marks = self.steps.len() == 1 && self.rests_on_marks();
        ShownStep { step: self.steps[index].clone(), before, naming: Naming::Words, rests_on_marks }
    }

    /// Whether it goes by what the user's marks leave out, and not by the digits alone.
    pub fn rests_on_marks(&self) -> bool {
        match &self.steps[..] {
            [single] => is_single_by_removals(single, self.start.grid()),
            _ => *self.start != Candidates::new(self.start.grid()),
        }
    }

    /// In one sentence. Only the last degree names a cell.
    pub fn words(&self) -> Message {
        let first = &self.steps[0];
        let units = Role::Home.on(region(first));
        let words = match (self.degree, &first.reason, self.place()) {
            (Degree::Where, ..) => nudge(first),
            (Degree::Which, Reason::Single(Single::Naked { .. }), _) => {
                t!(hint_last_digit, units = units)
            }
            (Degree::Which, Reason::Single(_), _) => t!(hint_last_place, units = units),
            (Degree::Which, ..) => {
                t!(hint_which, nudge = nudge(first), technique = step::name(first))
            }
            (Degree::Whole, _, None) => t!(hint_removal, effect = describe::effect(&first.effect)),
            (Degree::Whole, _, Some(Candidate { cell, digit })) => match self.steps.len() - 1 {
                0 => t!(hint_digit, digit = digit, cell = Role::Placed.on(cell)),
                count => t!(hint_whole, count = count, digit = digit, cell = Role::Placed.on(cell)),
            },
        };
        words.in_words()
    }

    /// What the next press will do.
    pub fn label(&self) -> Message {
        match (self.degree, self.place()) {
            (Degree::Where, _) => t!(hint_ask_which),
            (Degree::Which, Some(_)) => t!(hint_ask_digit),
            (Degree::Which, None) => t!(hint_ask_step),
            (Degree::Whole, Some(_)) => t!(hint_apply),
            (Degree::Whole, None) => t!(others_apply),
        }
    }
}
