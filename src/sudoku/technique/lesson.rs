//! For each technique, a small position in which it applies. Lessons and practice sheets open with
//! these, and the tests use them as fixtures.

use crate::sudoku::{Candidate, Candidates, Cell, Digit, Grid, Step, Technique};

/// A paragraph for each technique: its id, its grid, and some of these lines.
///
/// - `solution`, for the two techniques that look at it.
/// - `removed`: the candidates that earlier steps took, each as row, column and digit.
/// - `effect`: what the step does. The tests check it.
/// - `miss`: a cell whose digit the pattern depends on. Without it, the tests expect no such step.
const LESSONS: &str = include_str!("lessons.txt");

/// The position of a technique's lesson, and the step that the technique finds there.
pub fn lesson(technique: Technique) -> Option<(Candidates, Step)> {
    let paragraph = Paragraph::of(technique)?;
    let position = paragraph.position();
    let step = technique.find(&position, &Grid::drawn(paragraph.line("solution")))?;
    Some((position, step))
}

/// Positions like those, for the other forms of some techniques.
pub fn variants() -> impl Iterator<Item = Paragraph> {
    Paragraph::all(include_str!("variants.txt"))
}

/// From its row, column and digit: `523`.
pub fn candidate(written: &str) -> Candidate {
    let [row, column, digit] = [0, 1, 2].map(|i| usize::from(written.as_bytes()[i] - b'1'));
    Candidate::new(Cell::at(row, column), Digit::from_index(digit))
}

#[derive(Clone, Copy, Debug)]
pub struct Paragraph(&'static str);

impl Paragraph {
    pub fn all(text: &'static str) -> impl Iterator<Item = Self> {
        text.split("\n\n").map(Self)
    }

    pub fn of(technique: Technique) -> Option<Self> {
        Self::all(LESSONS).find(|paragraph| paragraph.id() == technique.id())
    }

    pub fn id(self) -> &'static str {
        self.0.lines().next().unwrap_or_default()
    }

    /// What follows `name` on its line.
    pub fn line(self, name: &str) -> &'static str {
        self.0.lines().find_map(|line| line.strip_prefix(name)).unwrap_or_default().trim()
    }

    pub fn position(self) -> Candidates {
        let mut position = Candidates::new(&Grid::drawn(self.0));
        for removed in self.line("removed").split_whitespace() {
            position.remove(candidate(removed));
        }
        position
    }
}
