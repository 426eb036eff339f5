//! The codes in which other programs pass a puzzle or a game around, bare or in a link.

mod coach;
pub mod hodoku;
mod link;
pub mod open_sudoku;
pub mod simple_sudoku;
mod solo;
mod sudokupad;
mod sudokuwiki;

use super::Fault;
use crate::sudoku::{Digit, DigitSet, Position};

/// Why a code gives no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bad {
    Damaged,
    Variant,
    /// It has this many cells, which make another size of grid.
    Size(usize),
    /// It has this many cells, where there should be 81.
    Count(usize),
    /// It only names a puzzle that its site keeps.
    Elsewhere,
    /// It is the seed from which its program makes a puzzle.
    Seed,
}

impl Bad {
    pub fn fault(self, line: usize) -> Fault {
        match self {
            Self::Damaged => Fault::Code { line },
            Self::Variant => Fault::Variant { line },
            Self::Size(cells) => Fault::Size { cells },
            Self::Count(cells) => Fault::Count { line, cells },
            Self::Elsewhere => Fault::Link { line },
            Self::Seed => Fault::Seed { line },
        }
    }
}

/// The game that a code holds.
pub type Decoded = Result<Position, Bad>;

/// If `rest` starts with a link or a code: how many bytes it takes, and what it holds. A link may
/// hold nothing.
pub fn at_start(rest: &[u8]) -> Option<(usize, Option<Decoded>)> {
    link::at_start(rest).or_else(|| code(rest).map(|(length, reading)| (length, Some(reading))))
}

/// The codes that name their own kind.
fn code(rest: &[u8]) -> Option<(usize, Decoded)> {
    let readers = [sudokuwiki::at_start, coach::at_start, solo::at_start, sudokupad::at_start];
    readers.into_iter().find_map(|reader| reader(rest))
}

/// The bytes of some kind that `rest` starts with.
fn leading(rest: &[u8], is_taken: impl Fn(&u8) -> bool) -> &[u8] {
    &rest[..rest.iter().position(|byte| !is_taken(byte)).unwrap_or(rest.len())]
}

fn number(figures: &[u8], radix: u32) -> Option<u32> {
    u32::from_str_radix(str::from_utf8(figures).ok()?, radix).ok()
}

/// The digits of a number whose lowest bit stands for 1.
fn bits(mask: u32) -> Result<DigitSet, Bad> {
    let digits = Digit::all().filter(|digit| mask >> digit.index() & 1 == 1);
    if mask < 512 { Ok(digits.collect()) } else { Err(Bad::Damaged) }
}
