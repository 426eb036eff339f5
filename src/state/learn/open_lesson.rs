//! A lesson, and how far its examples have unfolded.

use std::sync::Arc;

use crate::explain::course::{Example, Lesson, Move};
use crate::format::link::{Bookmark, Pairs, PuzzleLink, Topic};
use crate::i18n::Message;

/// What unfolds on one of a lesson's two boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reel {
    Example,
    NearMiss,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenLesson {
    pub topic: Topic,
    pub lesson: Arc<Lesson>,
    /// The index of the example on show.
    pub chosen: usize,
    /// For each reel, the move on show.
    places: [usize; 2],
}

impl OpenLesson {
    pub(super) fn open(topic: Topic) -> Option<Self> {
        Some(Self { topic, lesson: Lesson::of(topic)?.into(), chosen: 0, places: [0; 2] })
    }

    pub fn example(&self, reel: Reel) -> &Example {
        match reel {
            Reel::Example => &self.lesson.examples[self.chosen],
            Reel::NearMiss => &self.lesson.near_miss,
        }
    }

    /// The index of the move on show, and the number of moves.
    pub fn place(&self, reel: Reel) -> (usize, usize) {
        (self.places[reel as usize], self.example(reel).moves.len())
    }

    pub fn shown(&self, reel: Reel) -> &Move {
        &self.example(reel).moves[self.places[reel as usize]]
    }

    /// The words of the last few moves before the one on show.
    pub fn just_told(&self, reel: Reel) -> Vec<Message> {
        let place = self.places[reel as usize];
        let moves = &self.example(reel).moves[place.saturating_sub(3)..place];
        moves.iter().map(|earlier| earlier.words.clone()).collect()
    }

    /// Opens the example on show in Solve, where hints then prefer the lesson's technique.
    pub fn link(&self) -> Pairs {
        let start = &self.example(Reel::Example).start;
        let preferred = matches!(self.topic, Topic::Lesson(_)).then_some(self.lesson.practised);
        PuzzleLink::practice(&start.givens, preferred).with_work(start).pairs()
    }

    pub(super) fn bookmark(&self) -> Bookmark {
        Bookmark { example: self.chosen, move_index: self.place(Reel::Example).0, exercise: None }
    }

    pub(super) fn choose(&mut self, index: usize) {
        if index < self.lesson.examples.len() {
            self.chosen = index;
            self.places[Reel::Example as usize] = 0;
        }
    }

    pub(super) fn turn(&mut self, reel: Reel, index: usize) {
        self.places[reel as usize] = index.min(self.place(reel).1 - 1);
    }
}
