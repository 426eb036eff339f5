//! What has been found in nested data, and which of it counts.
//!
//! A puzzle with one solution counts wherever it stands, and so does what is plainly a broken one.
//! Anything less counts if it has the same name as a puzzle, or if there is nothing else.

use std::collections::BTreeSet;
use std::ops::Range;

use super::name::Name;
use super::notes::Notes;
use crate::format::read::Fault;
use crate::format::read::choice::{Fit, accept};
use crate::format::read::doubt::{is_mask, is_other_data};
use crate::format::read::finds::{Entry, Find, Finds, Flawed, Form, MOST_FINDS, Puzzle, Scrap};
use crate::format::read::foreign::Foreign;
use crate::format::read::plain::ROW_CELLS;
use crate::format::read::text::Text;

/// Where a value stands.
#[derive(Clone)]
pub struct Spot {
    pub name: Name,
    pub source: Range<usize>,
    pub record: usize,
}

/// Something that may be a puzzle's place in a list, or a note.
struct Leftover {
    word: String,
    start: usize,
    find: Find,
    /// It is worth reporting where there is no puzzle.
    is_telling: bool,
}

pub struct Harvest<'a> {
    text: &'a Text<'a>,
    /// Each with its offset in the source.
    finds: Vec<(usize, Find)>,
    leftovers: Vec<Leftover>,
    /// The names of the puzzles. On a page they are only tags, and say nothing.
    words: Option<BTreeSet<String>>,
}

impl<'a> Harvest<'a> {
    pub fn new(text: &'a Text<'a>, has_names: bool) -> Self {
        Self {
            text,
            finds: Vec::new(),
            leftovers: Vec::new(),
            words: has_names.then(BTreeSet::new),
        }
    }

    pub fn count(&self) -> usize {
        self.finds.len()
    }

    pub fn has_puzzle_from(&self, first: usize) -> bool {
        self.finds[first..].iter().any(|(_, find)| find.entry.puzzle().is_some())
    }

    pub fn puzzle(&mut self, spot: Spot, mut puzzle: Puzzle) {
        puzzle.name = Some(spot.name.path);
        // A mask is kept, since it may tell its neighbour's givens.
        let is_numbers = is_other_data(&puzzle.givens) && !is_mask(&puzzle.givens);
        if accept(Fit::certain_if(!spot.name.is_aside), puzzle.givens).is_none() || is_numbers {
            return self.leave(spot, Entry::Puzzle(puzzle), true);
        } else if spot.name.is_solution() {
            puzzle.form = Form::Solution;
            // Where no puzzle takes it for its own, that puzzle is missing.
            let line = self.line(spot.source.start);
            puzzle.doubt = puzzle.givens.is_full().then_some(Fault::Givens { line });
        } else if let Some(words) = self.words.as_mut().filter(|words| words.len() < MOST_FINDS) {
            words.insert(spot.name.word.clone());
        }
        self.add(&spot, Entry::Puzzle(puzzle));
    }

    /// What has a puzzle's size, but is not one. `is_like` says whether it has a puzzle's digits too.
    pub fn broken(&mut self, spot: Spot, fault: Fault, is_like: bool) {
        let entry = self.flawed(&spot, fault, None);
        // Nothing is lost with a solution.
        if is_like && !spot.name.is_aside && !spot.name.is_solution() {
            self.add(&spot, entry);
        } else {
            self.leave(spot, entry, true);
        }
    }

    /// What has only so many `cells`.
    pub fn remnant(&mut self, spot: Spot, cells: usize, fault: impl FnOnce(usize) -> Fault) {
        if self.leftovers.len() < MOST_FINDS / 2 && !spot.name.is_aside {
            let fault = fault(self.line(spot.source.start));
            let entry = self.flawed(&spot, fault, Scrap::of(cells, false));
            self.leave(spot, entry, cells >= ROW_CELLS);
        }
    }

    /// Gives the find at `index` a doubt, if it is a puzzle.
    pub fn doubt(&mut self, index: usize, fault: Fault) {
        if let Some(puzzle) = self.finds.get_mut(index).and_then(|(_, f)| f.entry.puzzle_mut()) {
            puzzle.doubt = Some(fault);
        }
    }

    /// Marks those of the finds from `first` on whose givens the notes beside them could tell.
    pub fn doubt_givens(&mut self, first: usize, notes: &Notes) {
        if notes.is_empty() {
            return;
        }
        let finds = (first..).zip(&self.finds[first..]);
        let (indexes, puzzles): (Vec<usize>, Vec<&Puzzle>) =
            finds.filter_map(|(index, (_, find))| Some((index, find.entry.puzzle()?))).unzip();
        let told = notes.could_tell(&puzzles);
        for (index, _) in indexes.into_iter().zip(told).filter(|&(_, is_told)| is_told) {
            self.doubt(index, Fault::Givens { line: self.line(self.finds[index].0) });
        }
    }

    pub fn finish(mut self) -> Finds {
        let is_empty = self.finds.is_empty();
        for Leftover { word, start, mut find, is_telling } in self.leftovers {
            if self.words.as_ref().is_some_and(|words| words.contains(&word)) {
                if let Entry::Broken(flawed) = &mut find.entry {
                    flawed.scrap = None;
                }
            } else if !(is_empty && is_telling) {
                continue;
            }
            self.finds.push((start, find));
        }
        self.finds.sort_by_key(|&(start, _)| start);
        let otherwise = self.finds.is_empty().then_some(Fault::Foreign(Foreign::Data));
        let all = self.finds.into_iter().map(|(_, find)| find).collect();
        Finds { all, otherwise, ..Finds::default() }
    }

    fn add(&mut self, spot: &Spot, entry: Entry) {
        if self.finds.len() <= MOST_FINDS {
            self.finds.push((spot.source.start, Find { entry, record: spot.record }));
        }
    }

    fn leave(&mut self, Spot { name, source, record }: Spot, entry: Entry, is_telling: bool) {
        if self.leftovers.len() < MOST_FINDS / 2 {
            let find = Find { entry, record };
            self.leftovers.push(Leftover {
                word: name.word,
                start: source.start,
                find,
                is_telling,
            });
        }
    }

    fn flawed(&self, spot: &Spot, fault: Fault, scrap: Option<Scrap>) -> Entry {
        let (line, source) = (self.line(spot.source.start), spot.source.clone());
        Entry::Broken(Flawed { fault, line, source, scrap })
    }

    fn line(&self, offset: usize) -> usize {
        self.text.place_in_source(offset).line
    }
}
