//! The job at hand, which decides the controls that are on show.

use super::{Mode, SolveView};
use crate::sudoku::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// There is no puzzle yet, and the ways in stand in the board's place.
    Start,
    /// The givens are typed or mended.
    Entering,
    Play,
    Finished,
    Steps,
}

/// Where the text box stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoxPlace {
    First,
    UnderBoard,
}

impl Stage {
    pub fn of(view: SolveView) -> Self {
        let (game, tutor) = (view.game(), view.game().tutor());
        let position = game.position();
        let is_sound = tutor.solution().is_some();
        let awaits_steps = tutor.wants_steps() && (is_sound || view.analysis().is_none());
        let is_solved =
            position.entries != Grid::EMPTY && tutor.solution() == Some(position.digits());
        match game.editor().now().mode {
            _ if awaits_steps => Self::Steps,
            _ if game.is_unstarted() && !view.awaits_link() => Self::Start,
            Mode::Given | Mode::Claim => Self::Entering,
            _ if is_solved => Self::Finished,
            _ => Self::Play,
        }
    }
}

impl BoxPlace {
    /// It never moves while it is typed in. In play it is there only if it holds something unread.
    pub fn of(view: SolveView) -> Option<Self> {
        let text_box = &view.game().text_box;
        let is_unread = text_box.draft().is_some() || text_box.refusal().is_some();
        view.0.held_box.or(match Stage::of(view) {
            Stage::Start => Some(Self::First),
            Stage::Entering | Stage::Steps => Some(Self::UnderBoard),
            Stage::Play | Stage::Finished => is_unread.then_some(Self::UnderBoard),
        })
    }
}
