use std::fmt;

use serde::{Deserialize, Serialize};

use super::foreign::Foreign;
use super::{MAX_DEPTH, MAX_PUZZLES, MAX_TEXT_BYTES};
use crate::i18n::Language::English;
use crate::i18n::{Arg, Locale, Message, t};
use crate::sudoku::EXAMPLE;

/// Why a text is not a puzzle. It displays the cause and the place, in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub(crate) fault: Fault,
    /// Which puzzle of a list has the fault, from 1.
    pub(crate) puzzle: Option<usize>,
}

/// Lines, places and rows count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Nothing,
    /// The cells from `line` on do not come to 81.
    Count {
        line: usize,
        cells: usize,
    },
    /// The rows from `line` on do not come to nine.
    Rows {
        line: usize,
        rows: usize,
    },
    /// A row does not have nine cells; its puzzle has `total`.
    Row {
        line: usize,
        row: usize,
        cells: usize,
        total: usize,
    },
    Stray {
        character: char,
        line: usize,
        place: usize,
    },
    /// Empty rows or columns leave it open which nine hold the puzzle.
    Edges {
        line: usize,
    },
    /// A spreadsheet took the 81 digits for a number, and rounded it.
    Rounded {
        line: usize,
    },
    /// A spreadsheet took rows for numbers, and putting their leading zeros back gives no puzzle.
    Zeros {
        line: usize,
    },
    /// A saved game has a move that cannot be made.
    Move {
        line: usize,
    },
    /// An id from which only Solo itself can make the puzzle.
    Seed {
        line: usize,
    },
    /// Another program's code that is cut short or changed, or of a version that is not read.
    Code {
        line: usize,
    },
    /// A link to a puzzle that does not carry its cells.
    Link {
        line: usize,
    },
    /// A puzzle with more rules than the plain ones.
    Variant {
        line: usize,
    },
    /// Something beside a grid may say that only some of its digits are givens.
    Givens {
        line: usize,
    },
    /// The cells may not be listed row after row, each from the left.
    Order {
        line: usize,
    },
    /// Most digits clash, so they are other numbers than a puzzle's cells.
    Clashes {
        line: usize,
    },
    /// A row of a table has nothing in the puzzles' column.
    Missing {
        line: usize,
    },
    /// A square that is not 9×9.
    Size {
        cells: usize,
    },
    Foreign(Foreign),
    TooLarge,
    TooMany,
    TooDeep,
}

impl Fault {
    pub fn message(self) -> Message {
        let counted = |cells: usize| t!(cell_count, count = cells);
        match self {
            Self::Nothing => t!(refused_nothing, example = Arg::Notation(EXAMPLE.into())),
            Self::Count { line, cells } => t!(refused_count, line = line, cells = counted(cells)),
            Self::Rows { line, rows } => {
                t!(refused_rows, line = line, rows = t!(row_count, count = rows), total = rows * 9)
            }
            Self::Row { line, row, cells, total } => {
                t!(refused_row, line = line, row = row, cells = counted(cells), total = total)
            }
            Self::Stray { character, line, place } => {
                let shown = if character.is_control() {
                    format!("U+{:04X}", u32::from(character))
                } else {
                    character.into()
                };
                t!(refused_stray, character = Arg::Quoted(shown), line = line, place = place)
            }
            Self::Edges { line } => t!(refused_edges, line = line),
            Self::Rounded { line } => t!(refused_rounded, line = line),
            Self::Zeros { line } => t!(refused_zeros, line = line),
            Self::Move { line } => t!(refused_move, line = line),
            Self::Seed { line } => t!(refused_seed, line = line),
            Self::Code { line } => t!(refused_code, line = line),
            Self::Link { line } => t!(refused_link, line = line),
            Self::Variant { line } => t!(refused_variant, line = line),
            Self::Givens { line } => t!(refused_givens, line = line),
            Self::Order { line } => t!(refused_order, line = line),
            Self::Clashes { line } => t!(refused_clashes, line = line),
            Self::Missing { line } => t!(refused_missing, line = line),
            Self::Size { cells } => t!(refused_size, cells = counted(cells)),
            Self::Foreign(Foreign::Picture) => t!(refused_picture),
            Self::Foreign(Foreign::Pdf) => t!(refused_pdf),
            Self::Foreign(Foreign::Document) => t!(refused_document),
            Self::Foreign(Foreign::Saved) => t!(refused_saved),
            Self::Foreign(Foreign::Data) => t!(refused_data),
            Self::Foreign(Foreign::Binary) => t!(refused_binary),
            Self::TooLarge => t!(refused_too_large, limit = MAX_TEXT_BYTES >> 20),
            Self::TooMany => t!(refused_too_many, limit = MAX_PUZZLES),
            Self::TooDeep => t!(refused_too_deep, limit = MAX_DEPTH),
        }
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self { fault, puzzle: None }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = match self.puzzle {
            Some(number) => t!(refused_in_list, number = number, fault = self.fault.message()),
            None => self.fault.message(),
        };
        f.write_str(&Locale { language: English, ..Locale::default() }.text(&message))
    }
}

impl std::error::Error for Refusal {}
