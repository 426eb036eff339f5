//! From a table's rows to its puzzles: `walk` picks nine rows, and `columns` nine columns of those.

mod columns;
mod signs;
mod walk;

pub use walk::read;

use super::line::Line;
use crate::format::read::token::Field;

pub struct Row<'a> {
    pub line: &'a Line,
    pub fields: Vec<Field>,
    pub doubt: Doubt,
    /// It may be a rule or a margin.
    pub is_hollow: bool,
}

/// Why a line may be no row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    None,
    /// It is just like a row, but has words or could be a date. Only a sound puzzle can lack it.
    Likely,
    /// It numbers the columns, or is Markdown's empty header. Only a sound puzzle can have it.
    Header,
    /// It is a number or a note, unless a row is missing just there.
    Short,
    Title,
}
