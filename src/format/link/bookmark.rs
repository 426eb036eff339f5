//! Where a link leads within a topic of Learn: to a move of an example, or to one exercise.

use super::puzzle::{grid, marks, written_marks};
use super::route::Values;
use super::{Pairs, Param, Topic};
use crate::i18n::t;
use crate::sudoku::{Candidate, Candidates, Cell, Marks};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    /// The example on show, and its move. Both count from 0.
    pub example: usize,
    pub move_index: usize,
    pub exercise: Option<Candidates>,
}

impl Bookmark {
    pub(super) fn read(values: &mut Values) -> Self {
        let mut index = |param| values.number(param, 1..=999).map_or(0, |n| n as usize - 1);
        Self {
            example: index(Param::Example),
            move_index: index(Param::Move),
            exercise: values.parsed(Param::Exercise, position, |_| t!(bad_exercise)),
        }
    }

    pub fn pairs(&self, topic: Topic) -> Pairs {
        let mut pairs = topic.pairs();
        for (param, index) in [(Param::Example, self.example), (Param::Move, self.move_index)] {
            if index > 0 {
                pairs.set(param, &(index + 1).to_string());
            }
        }
        if let Some(position) = &self.exercise {
            pairs.set(Param::Exercise, &written_position(position));
        }
        pairs
    }
}

/// 81 digits, and after a `-` the candidates that earlier steps removed, written as marks are.
fn position(text: &str) -> Option<Candidates> {
    let (digits, removed) = text.split_once('-').unwrap_or((text, ""));
    let (mut position, removed) = (Candidates::new(&grid(digits)?), marks(removed)?);
    for cell in Cell::all() {
        for gone in Candidate::each(cell.into(), removed.get(cell) & position.digits(cell)) {
            position.remove(gone);
        }
    }
    Some(position)
}

fn written_position(position: &Candidates) -> String {
    let mut removed = Marks::default();
    for Candidate { cell, digit } in position.removed().to_vec() {
        removed.set(cell, removed.get(cell).with(digit));
    }
    if removed.is_empty() {
        position.grid().to_string()
    } else {
        format!("{}-{}", position.grid(), written_marks(&removed))
    }
}
