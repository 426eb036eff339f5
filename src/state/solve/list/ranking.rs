//! The hardest technique of each puzzle in a list. Finding it takes a whole walk, so it is sought
//! only for the rows on show, until the list is to be sorted by it.

use super::Event;
use crate::format::link::Choice;
use crate::i18n::{Message, t};
use crate::state::solve::Out;
use crate::state::{Command, RequestId};
use crate::sudoku::{Grid, Technique, Verdict};
use crate::worker::tutor::FindHardest;

/// Few enough that even the hardest puzzles keep a worker only briefly.
const BATCH: usize = 5;
/// Puzzles that wait for the workers at one time, while a whole list is ranked.
const WAITING: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sort {
    #[default]
    AsListed,
    EasiestFirst,
    HardestFirst,
}

impl Choice for Sort {
    const ALL: &[(Self, &str)] = &[
        (Self::AsListed, "listed"),
        (Self::EasiestFirst, "easiest"),
        (Self::HardestFirst, "hardest"),
    ];
}

impl Sort {
    pub fn label(self) -> Message {
        match self {
            Self::AsListed => t!(sort_as_listed),
            Self::EasiestFirst => t!(sort_easiest),
            Self::HardestFirst => t!(sort_hardest),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rank {
    Unknown,
    Sought,
    /// `None` for a puzzle that has no steps.
    Known(Option<Technique>),
}

pub struct Ranking {
    ranks: Vec<Rank>,
    /// How many are known, and how many are being sought.
    known: usize,
    sought: usize,
    /// All before this one have been asked about.
    next: usize,
    /// All its jobs share one id.
    request: Option<RequestId>,
}

impl Ranking {
    pub fn new(count: usize) -> Self {
        Self { ranks: vec![Rank::Unknown; count], known: 0, sought: 0, next: 0, request: None }
    }

    pub fn hardest(&self, index: usize) -> Option<Technique> {
        if let Rank::Known(hardest) = self.ranks[index] { hardest } else { None }
    }

    pub fn is_unasked(&self, index: usize) -> bool {
        self.ranks[index] == Rank::Unknown
    }

    /// How many puzzles are done.
    pub fn known(&self) -> usize {
        self.known
    }

    /// The puzzles' indices. Those with no steps come last either way, and equals keep their order.
    pub fn order(&self, sort: Sort) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.ranks.len());
        order.sort_by_key(|&index| match (sort, self.hardest(index)) {
            (Sort::AsListed, _) | (_, None) => i16::MAX,
            (Sort::EasiestFirst, Some(technique)) => technique as i16,
            (Sort::HardestFirst, Some(technique)) => -(technique as i16),
        });
        order
    }

    /// Asks about `puzzles`, each of which comes with its index.
    pub fn seek(&mut self, puzzles: Vec<(usize, Grid, Verdict)>, out: &mut Out) {
        let mut sought = Vec::new();
        for (index, givens, verdict) in puzzles {
            match verdict.solution() {
                Some(solution) => {
                    self.ranks[index] = Rank::Sought;
                    sought.push((index, [givens, solution]));
                }
                None => {
                    self.ranks[index] = Rank::Known(None);
                    self.known += 1;
                }
            }
        }
        self.sought += sought.len();
        for batch in sought.chunks(BATCH) {
            let id = *self.request.get_or_insert_with(|| out.new_id());
            let (indices, puzzles): (Vec<_>, _) = batch.iter().copied().unzip();
            out.ask(id, &FindHardest(puzzles), move |found| {
                Event::Ranked(id, found.map(|found| indices.into_iter().zip(found).collect()))
                    .into()
            });
        }
    }

    /// Goes on through the whole list, as far as it is `graded` and the workers keep up.
    pub fn seek_all(
        &mut self,
        graded: impl Fn(usize) -> Option<(usize, Grid, Verdict)>,
        out: &mut Out,
    ) {
        while self.sought < WAITING {
            let rest = (self.next..self.ranks.len()).map_while(&graded);
            let batch = Vec::from_iter(rest.take(BATCH));
            if batch.is_empty() {
                break;
            }
            self.next += batch.len();
            self.seek(
                batch.into_iter().filter(|&(index, ..)| self.is_unasked(index)).collect(),
                out,
            );
        }
    }

    /// The puzzle has changed.
    pub fn forget(&mut self, index: usize, out: &mut Out) {
        self.stop(out);
        if std::mem::replace(&mut self.ranks[index], Rank::Unknown) != Rank::Unknown {
            self.known -= 1;
        }
    }

    pub fn awaits(&self, id: RequestId) -> bool {
        self.request == Some(id)
    }

    pub fn receive(&mut self, found: &[(usize, Option<Technique>)]) {
        found.iter().for_each(|&(index, hardest)| self.ranks[index] = Rank::Known(hardest));
        self.known += found.len();
        self.sought -= found.len();
    }

    pub fn stop(&mut self, out: &mut Out) {
        self.sought = 0;
        self.next = 0;
        if let Some(id) = self.request.take() {
            out.push(Command::Cancel(id));
        }
        self.ranks
            .iter_mut()
            .filter(|rank| **rank == Rank::Sought)
            .for_each(|rank| *rank = Rank::Unknown);
    }
}
