//! Moving through a puzzle's steps.

use crate::sudoku::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Previous,
    Next,
    /// To the next step that is not a single, or else to the last.
    NextHard,
}

/// Where a move from `index` leads, if anywhere.
pub fn moved(steps: &[Step], index: usize, way: Move) -> Option<usize> {
    let mut later = index + 1..steps.len();
    match way {
        Move::Previous => index.checked_sub(1),
        Move::Next => later.next(),
        Move::NextHard => {
            later.find(|&i| !steps[i].technique().is_single() || i + 1 == steps.len())
        }
    }
}
