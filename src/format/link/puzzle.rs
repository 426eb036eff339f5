//! What a link asks of Solve.

use super::route::Values;
use super::{Choice, Pairs, Param, Play};
use crate::i18n::numerals::digit_value;
use crate::i18n::t;
use crate::sudoku::{Cell, Digit, Grid, Marks, Path, Position, Technique};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleLink {
    /// The puzzle, in any form that is read.
    pub text: Option<String>,
    pub entries: Option<Grid>,
    pub marks: Option<Marks>,
    /// A new puzzle, where there is no text.
    pub play: Option<Play>,
    /// The step on show, from 0: of the hint if there is one, and else of the solution.
    pub step: Option<usize>,
    /// The link of that step's chain that is lit, from 0.
    pub chain_link: Option<usize>,
    pub hints: bool,
    /// The degree of the hint on show, from 1.
    pub hint: Option<u8>,
    /// Whether a hint is the easiest step, in place of the shortest way to a digit.
    pub easiest: bool,
    pub ignores_marks: bool,
    /// The technique that hints use where they can.
    pub prefer: Option<Technique>,
    pub advanced: bool,
    pub short: bool,
    /// A board that the open page holds, where the address must not name its puzzle.
    pub board: Option<usize>,
    /// Whether the picture that the open page holds is on show.
    pub photo: bool,
}

/// The values of `path`.
#[derive(Clone, Copy, PartialEq)]
struct IsShort(bool);

impl Choice for IsShort {
    const ALL: &[(Self, &str)] = &[(Self(false), "easy"), (Self(true), "short")];
}

impl PuzzleLink {
    /// Opens a puzzle with its steps and solution.
    pub fn steps(givens: &Grid) -> Self {
        Self { text: Some(givens.to_string()), ..Self::default() }
    }

    /// Opens a puzzle with hints only.
    pub fn hints(givens: &Grid) -> Self {
        Self { hints: true, ..Self::steps(givens) }
    }

    /// The same for a puzzle on which a technique may be practised.
    pub fn practice(givens: &Grid, prefer: Option<Technique>) -> Self {
        Self { prefer, ..Self::hints(givens) }
    }

    pub fn with_work(self, Position { entries, marks, .. }: &Position) -> Self {
        Self {
            entries: Some(*entries).filter(|entries| *entries != Grid::EMPTY),
            marks: Some(*marks).filter(|marks| !marks.is_empty()),
            ..self
        }
    }

    /// The puzzle, if it is in the form that the page itself writes.
    pub fn plain_givens(&self) -> Option<Grid> {
        self.text.as_deref().and_then(grid)
    }

    pub fn position(&self, givens: Grid) -> Position {
        Position::new(givens, &self.entries.unwrap_or(Grid::EMPTY), self.marks.unwrap_or_default())
    }

    pub fn has_work(&self) -> bool {
        self.entries.is_some() || self.marks.is_some()
    }

    /// Whether both open one game, whatever each shows of it.
    pub fn is_same_game(&self, other: &Self) -> bool {
        (&self.text, self.entries, self.marks, self.board)
            == (&other.text, other.entries, other.marks, other.board)
    }

    /// The short path goes past the core without being told to.
    pub fn path(&self) -> Path {
        match (self.short, self.advanced) {
            (true, _) => Path::Short,
            (false, true) => Path::Easy,
            (false, false) => Path::Core,
        }
    }

    /// Someone's work opens as it stands, unless the link names a step.
    pub fn shows_steps(&self) -> bool {
        !self.hints && self.hint.is_none() && (self.step.is_some() || !self.has_work())
    }

    pub(super) fn read(values: &mut Values) -> Self {
        Self {
            text: values.pairs.get(Param::Solve).map(String::from),
            entries: values.parsed(Param::Entries, grid, |value| t!(bad_entries, value = value)),
            marks: values.parsed(Param::Marks, marks, |value| t!(bad_marks, value = value)),
            step: values.number(Param::Step, 1..=999).map(|step| step as usize - 1),
            chain_link: values.number(Param::ChainLink, 1..=999).map(|link| link as usize - 1),
            play: values.parsed(Param::Play, Play::from_id, |value| t!(bad_play, value = value)),
            hints: values.is_on(Param::Hints),
            hint: values.number(Param::Hint, 1..=3).map(|degree| degree as u8),
            easiest: values.is_on(Param::Easiest),
            ignores_marks: values.is_on(Param::IgnoreMarks),
            prefer: values.parsed(Param::Prefer, Technique::from_id, |value| {
                t!(bad_technique, value = value)
            }),
            advanced: values.is_on(Param::Advanced),
            short: values.choice(Param::Path) == Some(IsShort(true)),
            board: values.number(Param::Board, 1..=999_999).map(|board| board as usize - 1),
            photo: values.is_on(Param::Photo),
        }
    }

    pub fn pairs(&self) -> Pairs {
        let mut pairs = Pairs::default();
        pairs.choose(Param::Photo, self.photo);
        pairs.choose(Param::Hints, self.hints);
        pairs.choose(Param::Easiest, self.easiest);
        pairs.choose(Param::IgnoreMarks, self.ignores_marks);
        pairs.choose(Param::Advanced, self.advanced);
        pairs.choose(Param::Path, IsShort(self.short));
        for (param, value) in [
            (Param::Board, self.board.map(|board| (board + 1).to_string())),
            (Param::Prefer, self.prefer.map(|technique| technique.id().into())),
            (Param::Step, self.step.map(|step| (step + 1).to_string())),
            (Param::ChainLink, self.chain_link.map(|link| (link + 1).to_string())),
            (Param::Play, self.play.map(Play::id)),
            (Param::Hint, self.hint.map(|degree| degree.to_string())),
            (Param::Marks, self.marks.as_ref().map(written_marks)),
            (Param::Entries, self.entries.map(|entries| entries.to_string())),
            (Param::Solve, self.text.clone()),
        ] {
            if let Some(value) = value {
                pairs.set(param, &value);
            }
        }
        pairs
    }
}

fn values(text: &str) -> Option<Vec<u8>> {
    text.chars().map(digit_value).collect()
}

/// Exactly 81 digits.
pub(super) fn grid(text: &str) -> Option<Grid> {
    values(text).filter(|values| values.len() == 81).map(Grid::from_values)
}

/// Each marked cell as its row, its column and its marks, with `-` between cells: `52248-6113`.
pub(super) fn marks(text: &str) -> Option<Marks> {
    let mut marks = Marks::default();
    for group in text.split('-').filter(|group| !group.is_empty()) {
        let digits: Vec<Digit> =
            values(group)?.into_iter().map(Digit::new).collect::<Option<_>>()?;
        let ([row, column], digits) = digits.split_first_chunk()?;
        marks.set(Cell::at(row.index(), column.index()), digits.iter().copied().collect());
    }
    Some(marks)
}

pub(super) fn written_marks(marks: &Marks) -> String {
    let marked = Cell::all().filter(|&cell| !marks.get(cell).is_empty());
    let group = |cell: Cell| format!("{}{}{}", cell.row() + 1, cell.column() + 1, marks.get(cell));
    marked.map(group).collect::<Vec<_>>().join("-")
}
