//! A game in Open Sudoku's export: `version: 3`, then for each cell its digit, its notes and whether
//! it can be edited, each followed by `|`. Version 1 lists the notes, later ones give their bits,
//! and version 2 may double a bar. After the notes, version 4 adds a second set and version 5 a colour.
//! The program takes only the first set as a cell's candidates.

use super::{Bad, Decoded, bits, number};
use crate::format::read::token::digits;
use crate::sudoku::{Cell, Digit, Grid, Position};

pub fn read(data: &str) -> Option<Decoded> {
    let (version, cells) = data.strip_prefix("version: ")?.split_once(char::is_whitespace)?;
    cells.contains('|').then(|| position(version, cells.trim()))
}

fn position(version: &str, cells: &str) -> Decoded {
    let size = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => return Err(Bad::Damaged),
    };
    let fields = cells.split('|').filter(|field| !field.is_empty());
    let fields = Vec::from_iter(fields.take(size * 81 + 1));
    if fields.len() != size * 81 {
        return Err(Bad::Damaged);
    }
    let mut position = Position::of(Grid::EMPTY);
    for (cell, fields) in Cell::all().zip(fields.chunks(size)) {
        let ([value @ b'0'..=b'9'], notes) = (fields[0].as_bytes(), fields[1].as_bytes()) else {
            return Err(Bad::Damaged);
        };
        match fields[size - 1] {
            "0" => position.givens.set(cell, Digit::new(value - b'0')),
            "1" => position.entries.set(cell, Digit::new(value - b'0')),
            _ => return Err(Bad::Damaged),
        }
        let notes = match version {
            "1" => digits(notes),
            _ => bits(number(notes, 10).ok_or(Bad::Damaged)?)?,
        };
        position.marks.set(cell, notes);
    }
    Ok(Position::new(position.givens, &position.entries, position.marks))
}
