//! What Solve shows of a list.

use super::SolverState;
use super::list::List;
use crate::format::read::{Fault, Skipped};
use crate::i18n::{Arg, Message, t};
use crate::sudoku::{Grid, Technique, Verdict};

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

impl SolverState {
    pub fn list(&self) -> Option<&List> {
        self.game().listed.map(|(list, _)| &self.lists[list])
    }

    /// Which puzzle of its list is on the board.
    pub fn place_in_list(&self) -> Option<Message> {
        let (list, index) = self.game().listed?;
        Some(t!(list_place, number = index + 1, total = self.lists[list].count()))
    }

    /// The index of the puzzle before or after it there.
    pub fn neighbour_in_list(&self, by: isize) -> Option<usize> {
        let (list, index) = self.game().listed?;
        self.lists[list].neighbour(index, by)
    }

    pub fn rows(&self, indices: impl Iterator<Item = usize>) -> Vec<Row> {
        let Some(list) = self.list() else { return Vec::new() };
        let row = |index: usize| {
            let (givens, fault) = (list.contents.givens[index], self.broken(index));
            let game = list.boards[index].map(|board| &self.games[board]);
            match game.filter(|game| game.position().givens != givens) {
                Some(mended) => {
                    let verdict = mended.analysis.as_ref().map(|analysis| analysis.verdict);
                    let whole = mended.analysis.as_ref().filter(|analysis| !analysis.is_stalled());
                    let hardest = whole
                        .and_then(|analysis| Some(analysis.steps[analysis.hardest()?].technique()));
                    Row { index, givens: mended.position().givens, verdict, hardest, fault }
                }
                None => {
                    let verdict = list.verdicts[index].filter(|_| fault.is_none());
                    Row { index, givens, verdict, hardest: list.ranking.hardest(index), fault }
                }
            }
        };
        indices.map(row).collect()
    }

    /// The fault of a puzzle of the list that was not read, and has not been mended.
    pub(super) fn broken(&self, index: usize) -> Option<Fault> {
        let list = self.list()?;
        let broken = list.contents.broken.get(&index)?;
        (!self.is_mended(list, index)).then_some(broken.fault)
    }

    fn is_mended(&self, list: &List, index: usize) -> bool {
        list.boards[index].is_some_and(|board| self.games[board].position().givens != Grid::EMPTY)
    }

    /// How many puzzles of the list are still broken.
    pub fn broken_count(&self) -> usize {
        let (Some((own, _)), Some(list)) = (self.game().listed, self.list()) else { return 0 };
        let places =
            self.games.iter().enumerate().filter_map(|(board, game)| Some((board, game.listed?)));
        let mended = places.filter(|&(board, (other, index))| {
            other == own
                && list.boards[index] == Some(board)
                && list.contents.broken.contains_key(&index)
                && self.is_mended(list, index)
        });
        list.contents.broken.len() - mended.count()
    }

    /// The first of those after the puzzle on the board, or else the first of all.
    pub fn next_broken(&self) -> Option<usize> {
        let (broken, (_, index)) = (&self.list()?.contents.broken, self.game().listed?);
        let later_first = broken.range(index + 1..).chain(broken.range(..=index));
        later_first.map(|(&index, _)| index).find(|&index| self.broken(index).is_some())
    }

    pub fn broken_notice(&self) -> Option<Message> {
        Some(self.broken_count())
            .filter(|&count| count > 0)
            .map(|count| t!(list_broken, count = count))
    }

    /// Names the lines of the list's text that hold no puzzle.
    pub fn skipped_notice(&self) -> Option<Message> {
        let Skipped { count, lines } = &self.list()?.contents.skipped;
        let named = Arg::list(lines.iter().copied());
        match *count {
            0 => None,
            count if count == lines.len() => Some(t!(list_skipped, count = count, lines = named)),
            count => Some(t!(list_skipped_among, total = count, lines = named)),
        }
    }
}
