//! A hint: the steps to the next digit, given away by degrees.

use super::shown_step::{Naming, ShownStep, is_single_by_removals};
use crate::explain::{region, step};
use crate::i18n::{Message, Role, t};
use crate::sudoku::{Candidate, Candidates, Step};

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
    /// Never empty. The last places the digit.
    pub steps: Vec<Step>,
    pub degree: Degree,
    /// The step that the board shows.
    pub shown: usize,
}

impl Hint {
    pub fn place(&self) -> Candidate {
        self.steps[self.steps.len() - 1].effect.candidates()[0]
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
        let (first, Candidate { cell, digit }) = (&self.steps[0], self.place());
        let cell = Role::Placed.on(cell);
        let units = Role::Home.on(region(first));
        match self.degree {
            Degree::Where => t!(hint_where, units = units),
            Degree::Which => t!(hint_which, units = units, technique = step::name(first)),
            Degree::Whole if self.steps.len() == 1 => {
                t!(hint_digit, digit = digit, cell = cell).in_words()
            }
            Degree::Whole => {
                t!(hint_whole, count = self.steps.len() - 1, digit = digit, cell = cell).in_words()
            }
        }
    }
}
