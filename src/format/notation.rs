//! A position as text, in the two forms that forums and other programs take.

use crate::sudoku::{Candidates, Cell};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// 81 characters: every digit on the board, and a dot for an empty cell.
    Line,
    /// A framed grid with each cell's digit, or else its candidates.
    Candidates,
}

impl Notation {
    pub const ALL: [Self; 2] = [Self::Line, Self::Candidates];

    pub fn write(self, position: &Candidates) -> String {
        match self {
            Self::Line => position.grid().to_string().replace('0', "."),
            Self::Candidates => framed(position),
        }
    }
}

fn framed(position: &Candidates) -> String {
    let group = |row: usize, column: usize| {
        let cell = Cell::at(row, column);
        match (position.grid().get(cell), position.digits(cell)) {
            (Some(digit), _) => digit.value().to_string(),
            (None, digits) if digits.is_empty() => ".".into(),
            (None, digits) => digits.to_string(),
        }
    };
    let width = |column: usize| (0..9).map(|row| group(row, column).len()).max().unwrap_or(1);
    // A line of the frame, from what stands in each column.
    let line = |edge: &str, fill: &str, text: &dyn Fn(usize) -> String| {
        let stack = |first: usize| [first, first + 1, first + 2].map(text).join(&fill.repeat(2));
        let stacks = [0, 3, 6].map(|first| format!("{fill}{}{fill}", stack(first)));
        format!("{edge}{}{edge}\n", stacks.join(edge))
    };
    let rule = line("+", "-", &|column| "-".repeat(width(column)));
    let mut text = rule.clone();
    for row in 0..9 {
        text += &line("|", " ", &|column| format!("{:1$}", group(row, column), width(column)));
        text += if row % 3 == 2 { &rule } else { "" };
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::read::Contents;
    use crate::sudoku::testing::puzzles;
    use crate::sudoku::{EXAMPLE, Grid, Level, Path};

    #[test]
    fn the_grid_is_framed_and_its_columns_are_even() {
        let text = Notation::Candidates.write(&Candidates::new(&Grid::drawn(EXAMPLE)));
        let lines: Vec<&str> = text.lines().collect();
        assert_eq!(lines[1], "| 5    3     124    | 26    7   2468 | 1489   1249  248  |");
        assert!(lines.len() == 13 && lines.iter().all(|line| line.len() == lines[0].len()));
    }

    #[test]
    fn a_position_reads_back_at_every_step() {
        for puzzle in puzzles(21, Level::Expert, 6) {
            let steps = Path::Easy.steps(&puzzle.givens, &puzzle.solution);
            for made in 0..=steps.len() {
                let position = Candidates::after(&puzzle.givens, &steps[..made]);
                let [line, grid] = Notation::ALL.map(|notation| notation.write(&position));
                assert_eq!(Contents::of(&line).unwrap().givens, [*position.grid()]);
                let posted = Contents::of(&format!("{}\n\n{grid}", puzzle.givens)).unwrap();
                assert_eq!(posted.givens, [puzzle.givens], "\n{grid}");
                // A lone candidate reads as a digit, and a full grid as the solution.
                let back = posted.position(0);
                for cell in Cell::all().filter(|&cell| position.digits(cell).len() > 1) {
                    assert_eq!(back.marks.get(cell), position.digits(cell), "\n{grid}");
                }
                assert!(back.entries.differences(&puzzle.solution).is_empty());
                assert!(!back.has_work() || position.grid().differences(&back.digits()).is_empty());
            }
        }
    }
}
