//! SudokuWiki's packed boards, with two figures for each cell.

use super::{Bad, Decoded, bits, leading, number};
use crate::sudoku::{Cell, Digit, Grid, Position};

/// `S9B`, then numbers in base 36: 1 to 9 for a given, 10 to 18 for a solved cell, and otherwise 18
/// more than the bits of the candidates. Another first letter is another kind of puzzle.
pub fn at_start(rest: &[u8]) -> Option<(usize, Decoded)> {
    let [kind @ (b'S' | b'X' | b'J' | b'L'), b'9', b'B', rest @ ..] = rest else { return None };
    let code = leading(rest, u8::is_ascii_alphanumeric);
    let write = |position: &mut Position, cell, value| {
        match value {
            0..=9 => position.givens.set(cell, Digit::new(value as u8)),
            10..=18 => position.entries.set(cell, Digit::new(value as u8 - 9)),
            _ => position.marks.set(cell, bits(value - 18)?),
        }
        Ok(())
    };
    let reading = if *kind == b'S' { unpack(code, 36, write) } else { Err(Bad::Variant) };
    (code.len() >= 18).then_some((3 + code.len(), reading))
}

/// The form before it, in base 32: the bits of the candidates, and below them one for a given.
pub fn unprefixed(code: &[u8]) -> Decoded {
    unpack(code, 32, |position, cell, value| {
        let digits = bits(value >> 1)?;
        match (digits.sole(), value & 1 == 1) {
            (Some(digit), true) => position.givens.set(cell, Some(digit)),
            (Some(digit), false) => position.entries.set(cell, Some(digit)),
            (None, false) => position.marks.set(cell, digits),
            (None, true) => return Err(Bad::Damaged),
        }
        Ok(())
    })
}

fn unpack(
    code: &[u8],
    radix: u32,
    write: fn(&mut Position, Cell, u32) -> Result<(), Bad>,
) -> Decoded {
    if code.len() != 2 * 81 {
        return Err(Bad::Damaged);
    }
    let mut position = Position::of(Grid::EMPTY);
    for (cell, figures) in Cell::all().zip(code.chunks(2)) {
        write(&mut position, cell, number(figures, radix).ok_or(Bad::Damaged)?)?;
    }
    Ok(position)
}
