//! One list: its puzzles in rows, graded, sorted, and a page at a time.

use std::ops::Range;

use super::grading::Grading;
use super::puzzles::Puzzles;
use super::ranking::{Ranking, Sort};
use super::{Event, ListId};
use crate::format::read::Fault;
use crate::i18n::{Message, t};
use crate::state::solve::Out;
use crate::state::{Command, Failed, RequestId, ScrollTarget};
use crate::sudoku::{Grid, Technique, Verdict};

const ROWS: usize = 50;

/// A puzzle of a list, as it now stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub index: usize,
    pub givens: Grid,
    pub verdict: Option<Verdict>,
    pub hardest: Option<Technique>,
    /// Why it was not read, until it is mended.
    pub fault: Option<Fault>,
}

pub struct List {
    pub(super) id: ListId,
    pub(super) puzzles: Puzzles,
    grading: Grading,
    ranking: Ranking,
    /// The order that was asked for, and the one that the rows have. A mend leaves them in none.
    sort: Sort,
    sorted: Option<Sort>,
    /// The index of the puzzle in each row.
    order: Vec<usize>,
    /// The first row on show.
    top: usize,
    trouble: Option<Message>,
}

impl List {
    pub(super) fn new(id: ListId, puzzles: Puzzles, out: &mut Out) -> Self {
        let count = puzzles.count();
        let mut list = Self {
            id,
            puzzles,
            grading: Grading::new(count),
            ranking: Ranking::new(count),
            sort: Sort::AsListed,
            sorted: Some(Sort::AsListed),
            order: (0..count).collect(),
            top: 0,
            trouble: None,
        };
        list.grade(out);
        list
    }

    pub fn puzzles(&self) -> &Puzzles {
        &self.puzzles
    }

    pub fn count(&self) -> usize {
        self.puzzles.count()
    }

    pub fn row(&self, index: usize) -> Row {
        let fault = self.puzzles.broken(index).map(|broken| broken.fault);
        Row {
            index,
            givens: self.puzzles.givens(index),
            verdict: self.grading.verdict(index).filter(|_| fault.is_none()),
            hardest: self.ranking.hardest(index),
            fault,
        }
    }

    /// Which rows are on show.
    pub fn page(&self) -> Range<usize> {
        self.top..self.count().min(self.top + ROWS)
    }

    pub fn rows_on_show(&self) -> Vec<Row> {
        self.order[self.page()].iter().map(|&index| self.row(index)).collect()
    }

    /// The puzzle that is listed `by` rows after this one.
    pub fn neighbour(&self, index: usize, by: isize) -> Option<usize> {
        self.order.get(self.row_of(index).checked_add_signed(by)?).copied()
    }

    pub fn sort(&self) -> Sort {
        self.sort
    }

    /// While the rows wait to be sorted: of how many puzzles the hardest technique is known.
    pub fn sorting(&self) -> Option<usize> {
        (self.sorted != Some(self.sort)).then(|| self.ranking.known())
    }

    /// How many have their verdict.
    pub fn graded(&self) -> usize {
        self.grading.done()
    }

    pub fn is_grading(&self) -> bool {
        self.grading.is_under_way()
    }

    pub fn trouble(&self) -> Option<&Message> {
        self.trouble.as_ref()
    }

    pub(super) fn awaits(&self, id: RequestId) -> bool {
        self.grading.awaits(id) || self.ranking.awaits(id)
    }

    pub(super) fn update(&mut self, event: Event, out: &mut Out) {
        match event {
            Event::Turn(row) => {
                self.turn_to_row(row);
                out.push(Command::Scroll(ScrollTarget::List));
            }
            Event::Sort(sort) => {
                self.sort = sort;
                self.trouble = None;
                match sort {
                    Sort::AsListed => self.ranking.stop(out),
                    _ => self.grade(out),
                }
            }
            Event::ToggleGrading if self.is_grading() => self.stop(out),
            Event::ToggleGrading => self.grade(out),
            Event::Graded(_, Ok(found)) => {
                self.grading.receive(&found, |index| self.puzzles.givens(index), out);
                // A mend is graded without a word.
                if !self.is_grading() && self.puzzles.mends.is_empty() {
                    let count = self.count();
                    out.push(Command::Announce(t!(grading_progress, done = count, total = count)));
                }
            }
            Event::Ranked(_, Ok(found)) => self.ranking.receive(&found),
            Event::Graded(_, Err(Failed)) | Event::Ranked(_, Err(Failed)) => {
                self.trouble = Some(t!(fault_worker));
                self.stop(out);
            }
            Event::Saved(saved) => self.trouble = saved.err().map(|Failed| t!(fault_save)),
            Event::Reread(..) => {}
        }
    }

    /// Puts other givens in a puzzle's place, or with `None` takes them away again.
    pub(super) fn mend(&mut self, index: usize, givens: Option<Grid>, out: &mut Out) {
        let givens = givens.filter(|givens| *givens != self.puzzles.contents.givens[index]);
        let before = match givens {
            Some(givens) => self.puzzles.mends.insert(index, givens),
            None => self.puzzles.mends.remove(&index),
        };
        if before != givens {
            self.grading.forget(index, out);
            self.ranking.forget(index, out);
            self.sorted = self.sorted.filter(|&sorted| sorted == Sort::AsListed);
            self.grade(out);
        }
    }

    /// Shows the page that holds this puzzle.
    pub(super) fn turn_to(&mut self, index: usize) {
        self.turn_to_row(self.row_of(index));
    }

    /// Seeks the hardest techniques that the rows need, and sorts them as soon as it can.
    pub(super) fn rank(&mut self, out: &mut Out) {
        let graded =
            |index: usize| Some((index, self.puzzles.givens(index), self.grading.verdict(index)?));
        if self.trouble.is_none() {
            let on_show = self.order[self.page()].iter().copied();
            let unasked = on_show.filter(|&index| self.ranking.is_unasked(index));
            let puzzles = Vec::from_iter(unasked.filter_map(graded));
            self.ranking.seek(puzzles, out);
            if self.sort != Sort::AsListed {
                self.ranking.seek_all(graded, out);
            }
        }
        if self.sorting().is_some_and(|known| known == self.count() || self.sort == Sort::AsListed)
        {
            self.order = self.ranking.order(self.sort);
            if self.sorted.replace(self.sort).is_some() {
                self.top = 0;
                out.push(Command::Announce(t!(list_sorted, sort = self.sort.label())));
            }
        }
    }

    pub(super) fn stop(&mut self, out: &mut Out) {
        self.grading.stop(out);
        self.ranking.stop(out);
        self.sort = self.sorted.unwrap_or_default();
    }

    fn grade(&mut self, out: &mut Out) {
        self.trouble = None;
        self.grading.start(|index| self.puzzles.givens(index), out);
    }

    fn turn_to_row(&mut self, row: usize) {
        self.top = row.min(self.count() - 1) / ROWS * ROWS;
    }

    fn row_of(&self, index: usize) -> usize {
        match self.sorted {
            Some(Sort::AsListed) => index,
            _ => self.order.iter().position(|&other| other == index).unwrap_or(0),
        }
    }
}
