//! The keys of the board, on the screen or on a keyboard.

use super::MarkColour;
use crate::i18n::numerals::digit_value;
use crate::sudoku::{Cell, Digit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Digit(Digit),
    /// A pencil mark, whatever the other keys write.
    Mark(Digit),
    /// Gives a mark this colour, or takes it away.
    Colour(Digit, MarkColour),
    /// An empty cell. Among givens it moves on, as a digit does.
    Empty,
    Backspace,
    Delete,
    /// Moves the cursor by rows and columns, as far as the board's edge.
    Move(isize, isize),
}

impl Key {
    /// `name` is as browsers give it.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "ArrowUp" => Self::Move(-1, 0),
            "ArrowDown" => Self::Move(1, 0),
            "ArrowLeft" => Self::Move(0, -1),
            "ArrowRight" => Self::Move(0, 1),
            "Home" => Self::Move(0, -8),
            "End" => Self::Move(0, 8),
            "Backspace" => Self::Backspace,
            "Delete" => Self::Delete,
            " " | "." => Self::Empty,
            _ => Digit::new(digit_value(name.parse().ok()?)?).map_or(Self::Empty, Self::Digit),
        })
    }
}

pub fn moved(cell: Cell, rows: isize, columns: isize) -> Cell {
    let shift = |place: usize, by| place.saturating_add_signed(by).min(8);
    Cell::at(shift(cell.row(), rows), shift(cell.column(), columns))
}
