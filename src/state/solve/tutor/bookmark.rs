//! What the tutor has on show, to and from a link.

use super::{Degree, Panel, Tutor, Want};
use crate::format::link::PuzzleLink;
use crate::sudoku::{Path, Position};

/// One of a hint's steps, and the link that is lit in a hint or in the steps.
#[derive(Clone, Copy, Default)]
pub struct Bookmark {
    step: Option<usize>,
    chain_link: Option<usize>,
}

impl Tutor {
    /// The link that shows the same of a game.
    pub fn link(&self, position: &Position) -> PuzzleLink {
        let shown = self.panel.hint().map(|hint| hint.shown).or(self.bookmark.step);
        let hint = self.hint_degree();
        PuzzleLink {
            hints: !self.wants_steps(),
            hint: hint.map(|degree| degree as u8),
            step: if hint.is_some() { shown.filter(|&step| step > 0) } else { self.step },
            chain_link: self
                .lit
                .filter(|_| self.panel.available().is_none())
                .or(self.bookmark.chain_link),
            easiest: self.is_easiest,
            ignores_marks: !self.heeds_marks,
            advanced: self.path == Path::Easy,
            short: self.path == Path::Short,
            prefer: self.practised,
            ..PuzzleLink::steps(&position.givens).with_work(position)
        }
    }

    /// Takes a link's choices. What it wants on show is then to be asked for.
    pub fn adopt(&mut self, link: &PuzzleLink) {
        self.practised = link.prefer;
        self.is_easiest |= link.easiest;
        self.heeds_marks &= !link.ignores_marks;
        self.step = link.step.filter(|_| link.hint.is_none());
        if link.shows_steps() || link.path() != Path::Core {
            self.path = link.path();
        }
    }

    /// Has what is on show, or next will be, open where a link says.
    pub fn turn_to(&mut self, link: &PuzzleLink) {
        let step = link.step.filter(|_| link.hint.is_some());
        self.bookmark = Bookmark { step, chain_link: link.chain_link };
        if self.wanted().is_none() {
            self.open_bookmark();
        }
    }

    pub(super) fn open_bookmark(&mut self) {
        let Bookmark { step, chain_link } = std::mem::take(&mut self.bookmark);
        if let (Panel::Hint(_), Some(step)) = (&self.panel, step) {
            self.panel.choose(step);
        }
        let count = self.panel.shown_step().map_or(0, |shown| shown.links().len());
        self.lit = chain_link.filter(|&link| link < count);
    }
}

impl Want {
    pub fn of(link: &PuzzleLink) -> Option<Self> {
        let degrees = [Degree::Where, Degree::Which, Degree::Whole];
        let degree = degrees.into_iter().find(|&degree| link.hint == Some(degree as u8));
        degree.map(Self::Hint).or(link.shows_steps().then_some(Self::Steps))
    }
}
