//! The verdict of each puzzle in a list, which the workers find a batch at a time.

use super::Event;
use crate::state::solve::Out;
use crate::state::{Command, RequestId};
use crate::sudoku::{Grid, Verdict};
use crate::worker::engine::Grade;

const BATCH: usize = 200;
/// Batches that wait for the workers at one time, so that a long list costs no more to start.
const WAITING: usize = 8;

pub struct Grading {
    verdicts: Vec<Option<Verdict>>,
    done: usize,
    request: Option<RequestId>,
    /// Where the next batch is sought.
    next: usize,
}

impl Grading {
    pub fn new(count: usize) -> Self {
        Self { verdicts: vec![None; count], done: 0, request: None, next: 0 }
    }

    pub fn verdict(&self, index: usize) -> Option<Verdict> {
        self.verdicts[index]
    }

    /// How many have their verdict.
    pub fn done(&self) -> usize {
        self.done
    }

    pub fn is_under_way(&self) -> bool {
        self.request.is_some()
    }

    pub fn awaits(&self, id: RequestId) -> bool {
        self.request == Some(id)
    }

    /// Grades those that have no verdict yet.
    pub fn start(&mut self, givens: impl Fn(usize) -> Grid, out: &mut Out) {
        if !self.is_under_way() && self.done < self.verdicts.len() {
            self.request = Some(out.new_id());
            self.next = 0;
            (0..WAITING).for_each(|_| self.ask(&givens, out));
        }
    }

    pub fn receive(
        &mut self,
        found: &[(usize, Verdict)],
        givens: impl Fn(usize) -> Grid,
        out: &mut Out,
    ) {
        for &(index, verdict) in found {
            self.verdicts[index] = Some(verdict);
        }
        self.done += found.len();
        self.ask(givens, out);
        if self.done == self.verdicts.len() {
            self.request = None;
        }
    }

    /// The puzzle has changed.
    pub fn forget(&mut self, index: usize, out: &mut Out) {
        self.stop(out);
        if self.verdicts[index].take().is_some() {
            self.done -= 1;
        }
    }

    pub fn stop(&mut self, out: &mut Out) {
        if let Some(id) = self.request.take() {
            out.push(Command::Cancel(id));
        }
    }

    fn ask(&mut self, givens: impl Fn(usize) -> Grid, out: &mut Out) {
        let ungraded =
            (self.next..self.verdicts.len()).filter(|&index| self.verdicts[index].is_none());
        let indices = Vec::from_iter(ungraded.take(BATCH));
        let (Some(id), Some(last)) = (self.request, indices.last()) else { return };
        self.next = last + 1;
        let batch = Grade(indices.iter().map(|&index| givens(index)).collect());
        out.ask(id, &batch, move |found| {
            Event::Graded(id, found.map(|found| indices.into_iter().zip(found).collect())).into()
        });
    }
}
