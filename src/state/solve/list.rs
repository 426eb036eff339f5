//! Several puzzles at once: graded by the workers, and listed to pick from.

use std::ops::Range;

use super::Event;
use super::ranking::{Ranking, Sort};
use crate::format::read::Contents;
use crate::i18n::{Message, t};
use crate::state::{Command, Failed, Outbox, RequestId};
use crate::sudoku::{Technique, Verdict};
use crate::worker::engine::Grade;

const ROWS: usize = 50;
const BATCH: usize = 200;
/// Batches that wait for the workers at one time, so that a long list costs no more to start.
const WAITING: usize = 8;

pub struct List {
    pub(super) contents: Contents,
    pub(super) verdicts: Vec<Option<Verdict>>,
    /// The board of each puzzle that has been picked.
    pub(super) boards: Vec<Option<usize>>,
    pub(super) text: Option<String>,
    /// How many have their verdict.
    pub graded: usize,
    pub trouble: Option<Message>,
    grading: Option<RequestId>,
    /// Where the next batch is sought.
    unasked: usize,
    pub(super) ranking: Ranking,
    /// The order that was asked for, and the one that the rows have.
    pub sort: Sort,
    sorted: Sort,
    /// The index of the puzzle in each row.
    order: Vec<usize>,
    /// The first row on show.
    top: usize,
}

impl List {
    pub(super) fn new(contents: Contents, text: Option<String>) -> Self {
        let count = contents.givens.len();
        Self {
            contents,
            verdicts: vec![None; count],
            boards: vec![None; count],
            text,
            graded: 0,
            trouble: None,
            grading: None,
            unasked: 0,
            ranking: Ranking::new(count),
            sort: Sort::AsListed,
            sorted: Sort::AsListed,
            order: (0..count).collect(),
            top: 0,
        }
    }

    pub fn count(&self) -> usize {
        self.verdicts.len()
    }

    pub fn rows(&self) -> Range<usize> {
        self.top..self.count().min(self.top + ROWS)
    }

    /// The puzzles in those rows.
    pub fn on_show(&self) -> impl Iterator<Item = usize> {
        self.order[self.rows()].iter().copied()
    }

    /// The puzzle that is listed `by` rows after this one.
    pub fn neighbour(&self, index: usize, by: isize) -> Option<usize> {
        self.order.get(self.row_of(index).checked_add_signed(by)?).copied()
    }

    /// While the rows wait to be sorted: of how many puzzles the hardest technique is known.
    pub fn sorting(&self) -> Option<usize> {
        (self.sort != self.sorted).then(|| self.ranking.known())
    }

    pub fn is_grading(&self) -> bool {
        self.grading.is_some()
    }

    pub fn progress(&self) -> Message {
        t!(grading_progress, done = self.graded, total = self.count())
    }

    /// Shows the page that holds this puzzle.
    pub(super) fn turn_to(&mut self, index: usize) {
        self.turn_to_row(self.row_of(index));
    }

    pub(super) fn turn_to_row(&mut self, row: usize) {
        self.top = row.min(self.count() - 1) / ROWS * ROWS;
    }

    fn row_of(&self, index: usize) -> usize {
        match self.sorted {
            Sort::AsListed => index,
            _ => self.order.iter().position(|&other| other == index).unwrap_or(0),
        }
    }

    pub(super) fn sort_by(&mut self, sort: Sort, out: &mut Outbox<Event>) {
        (self.sort, self.trouble) = (sort, None);
        match sort {
            Sort::AsListed => self.ranking.stop(out),
            _ => self.grade(out),
        }
    }

    /// Seeks the hardest techniques that the rows need, and sorts them as soon as it can.
    pub(super) fn rank(&mut self, out: &mut Outbox<Event>) {
        if self.trouble.is_some() {
            return;
        }
        let graded =
            |index: usize| Some((index, self.contents.givens[index], self.verdicts[index]?));
        let unasked = self.on_show().filter(|&index| self.ranking.is_unasked(index));
        let puzzles = Vec::from_iter(unasked.filter_map(graded));
        self.ranking.seek(puzzles, out);
        if self.sort != Sort::AsListed {
            self.ranking.seek_all(graded, out);
        }
        if self.sorting().is_some_and(|known| known == self.count() || self.sort == Sort::AsListed)
        {
            (self.order, self.sorted, self.top) = (self.ranking.order(self.sort), self.sort, 0);
            out.push(Command::Announce(t!(list_sorted, sort = self.sort.label())));
        }
    }

    pub(super) fn receive_ranks(
        &mut self,
        found: Result<Vec<(usize, Option<Technique>)>, Failed>,
        out: &mut Outbox<Event>,
    ) {
        match found {
            Ok(found) => self.ranking.receive(&found),
            Err(Failed) => {
                self.trouble = Some(t!(fault_worker));
                self.stop(out);
            }
        }
    }

    /// Grades those that have no verdict yet.
    pub(super) fn grade(&mut self, out: &mut Outbox<Event>) {
        if self.is_grading() || self.graded == self.count() {
            return;
        }
        let id = out.new_id();
        (self.grading, self.trouble, self.unasked) = (Some(id), None, 0);
        (0..WAITING).for_each(|_| self.grade_batch(id, out));
    }

    /// Asks for the next batch that has no verdicts, if there is one.
    fn grade_batch(&mut self, id: RequestId, out: &mut Outbox<Event>) {
        let mut starts = (self.unasked..self.count()).step_by(BATCH);
        let Some(start) = starts.find(|&start| self.verdicts[start].is_none()) else { return };
        self.unasked = self.count().min(start + BATCH);
        let batch = Grade(self.contents.givens[start..self.unasked].into());
        out.ask(id, &batch, move |verdicts| Event::Graded(id, start, verdicts));
    }

    pub(super) fn stop(&mut self, out: &mut Outbox<Event>) {
        if let Some(id) = self.grading.take() {
            out.push(Command::Cancel(id));
        }
        self.ranking.stop(out);
        self.sort = self.sorted;
    }

    pub(super) fn receive(
        &mut self,
        id: RequestId,
        start: usize,
        verdicts: &Result<Vec<Verdict>, Failed>,
        out: &mut Outbox<Event>,
    ) {
        if self.grading != Some(id) {
            return;
        }
        let Ok(verdicts) = verdicts else {
            self.trouble = Some(t!(fault_worker));
            return self.stop(out);
        };
        self.verdicts[start..]
            .iter_mut()
            .zip(verdicts)
            .for_each(|(place, &verdict)| *place = Some(verdict));
        self.graded += verdicts.len();
        self.grade_batch(id, out);
        if self.graded == self.count() {
            self.grading = None;
            out.push(Command::Announce(self.progress()));
        }
    }
}
