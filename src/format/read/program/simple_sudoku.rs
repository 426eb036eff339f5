//! A game that Simple Sudoku saved: its puzzle, then a line for each move. `I034` writes a 4 in the
//! cell numbered 03, counting from 00. `E60002` takes the candidate 2 from cell 60: after the cell come
//! two figures that group moves, and then the digits.

use crate::format::read::finds::{Entry, Finds, Flawed, Form, Puzzle};
use crate::format::read::text::Text;
use crate::format::read::token::{digits, pieces};
use crate::format::read::{Fault, plain};
use crate::sudoku::{Cell, CellSet, Digit, Marks, Position};

/// `None` unless the text is one puzzle, followed by nothing but moves.
pub fn read(text: &Text) -> Option<Finds> {
    let bytes = &text.bytes[..];
    let is_move = |line: &[u8]| match line.trim_ascii() {
        [b'I' | b'E', figures @ ..] => {
            !figures.is_empty() && figures.iter().all(u8::is_ascii_digit)
        }
        _ => false,
    };
    let lines = bytes.rsplit(|&byte| byte == b'\n');
    let tail = lines.take_while(|line| is_move(line) || line.trim_ascii().is_empty());
    let start = bytes.len().checked_sub(tail.map(|line| line.len() + 1).sum())?;
    if bytes[start..].trim_ascii().is_empty() {
        return None;
    }
    let mut finds = Finds::default();
    plain::read(text, 0..start, &mut finds);
    let [find] = &mut finds.all[..] else { return None };
    let Entry::Puzzle(Puzzle { givens, form: Form::Rows, .. }) = find.entry else { return None };

    let (mut position, mut removed) = (Position::of(givens), Marks::default());
    for span in pieces(bytes, start..bytes.len(), |byte| byte == b'\n') {
        if play(bytes[span.clone()].trim_ascii(), &mut position, &mut removed).is_none() {
            let fault = Fault::Move { line: text.place(span.start).line };
            find.entry = Entry::Broken(Flawed::new(text, &(0..span.end), fault));
            return Some(finds);
        }
    }
    if !removed.is_empty() {
        position.fill_marks(CellSet::ALL);
        for cell in removed.cells() {
            position.marks.set(cell, position.marks.get(cell) - removed.get(cell));
        }
    }
    find.entry = Entry::Puzzle(Puzzle::game(position, Form::Coded));
    Some(finds)
}

/// `None` if the line is no move in an open cell.
fn play(line: &[u8], position: &mut Position, removed: &mut Marks) -> Option<()> {
    let [kind, tens, units, rest @ ..] = line else { return line.is_empty().then_some(()) };
    let cell = Cell::all().nth(usize::from((tens - b'0') * 10 + (units - b'0')))?;
    match (kind, rest) {
        _ if position.givens.get(cell).is_some() => return None,
        (b'I', [digit]) => position.entries.set(cell, Digit::new(digit - b'0')),
        (b'E', [_, _, lost @ ..]) if !lost.is_empty() => {
            removed.set(cell, removed.get(cell) | digits(lost));
        }
        _ => return None,
    }
    Some(())
}
