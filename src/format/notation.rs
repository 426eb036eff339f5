//! A position as text, in the two forms that forums and other programs take.

use crate::sudoku::{Cell, Grid, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// 81 characters: every digit on the board, and a dot for an empty cell.
    Line,
    /// A framed grid with each cell's digit, or else its candidates. It reads back as the same
    /// position, by signs of the kind that forums put beside a group: `+5` is the player's digit,
    /// `^5` is a lone pencil mark, and `~124` are the candidates of a cell that has no marks. If no
    /// cell has any, one `~` under the grid says so. Over a game with work stand its givens.
    Candidates,
}

impl Notation {
    pub const ALL: [Self; 2] = [Self::Line, Self::Candidates];

    pub fn write(self, position: &Position) -> String {
        match self {
            Self::Line => line(&position.digits()),
            Self::Candidates => {
                let mut text = framed(&groups(position));
                if position.has_work() {
                    text = format!("{}\n\n{text}", line(&position.givens));
                }
                if position.marks.is_empty() && !position.digits().is_full() {
                    text += "~\n";
                }
                text
            }
        }
    }
}

fn line(grid: &Grid) -> String {
    grid.to_string().replace('0', ".")
}

/// What is written for each cell.
fn groups(position: &Position) -> Vec<String> {
    let (candidates, has_marks) = (position.candidates(), !position.marks.is_empty());
    let group = |cell: Cell| {
        let (marks, open) = (position.marks.get(cell), candidates.digits(cell));
        match (position.givens.get(cell), position.entries.get(cell), marks.len()) {
            (Some(given), ..) => given.value().to_string(),
            (_, Some(entry), _) => format!("+{}", entry.value()),
            (.., 0) if has_marks || open.len() < 2 => format!("~{open}"),
            (.., 0) => open.to_string(),
            (.., 1) => format!("^{marks}"),
            _ => marks.to_string(),
        }
    };
    Cell::all().map(group).collect()
}

fn framed(groups: &[String]) -> String {
    let group = |row: usize, column: usize| &groups[Cell::at(row, column).index()];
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
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::format::read::Contents;
    use crate::sudoku::testing::{puzzles, seeded};
    use crate::sudoku::{Candidates, CellSet, Digit, EXAMPLE, Level, Marks, Path};

    #[track_caller]
    fn assert_reads_back(position: &Position) {
        let grid = Notation::Candidates.write(position);
        for text in [grid.clone(), format!("I am stuck here:\n{grid}\nAny hint?")] {
            let found = Contents::of(&text).unwrap_or_else(|fault| panic!("{fault:?}\n{text}"));
            assert_eq!((found.givens.len(), found.position(0)), (1, *position), "\n{text}");
        }
    }

    #[test]
    fn the_grid_is_framed_and_its_columns_are_even() {
        let text = Notation::Candidates.write(&Position::of(Grid::drawn(EXAMPLE)));
        let lines: Vec<&str> = text.lines().collect();
        assert_eq!(lines[1], "| 5    3     124    | 26    7   2468 | 1489   1249  248  |");
        assert!(lines[..13].iter().all(|line| line.len() == lines[0].len()));
        assert_eq!(lines[13..], ["~"]);
    }

    #[test]
    fn a_digit_and_a_lone_mark_have_their_signs() {
        let mut game = Position::of(Grid::drawn(EXAMPLE));
        game.set_entry(Cell::at(0, 2), Digit::new(4));
        game.toggle_mark(Cell::at(0, 3), Digit::from_index(5));
        let text = Notation::Candidates.write(&game);
        let lines: Vec<&str> = text.lines().collect();
        assert_eq!(lines[0], EXAMPLE.replace(' ', "").replace('0', "."));
        let groups: Vec<&str> = lines[3].split_whitespace().collect();
        assert_eq!(groups[..8], ["|", "5", "3", "+4", "|", "^6", "7", "~268"]);
        assert_eq!(Notation::Line.write(&game), lines[0].replacen('.', "4", 1));
        assert_reads_back(&game);
    }

    #[test]
    fn a_position_reads_back_at_every_step() {
        for puzzle in puzzles(21, Level::Expert, 6) {
            let steps = Path::Easy.steps(&Candidates::new(&puzzle.givens), &puzzle.solution);
            for made in 0..=steps.len() {
                let shown = Candidates::after(&puzzle.givens, &steps[..made]);
                assert_reads_back(&Position::new(puzzle.givens, shown.grid(), (&shown).into()));
                assert_reads_back(&Position::new(puzzle.givens, shown.grid(), Marks::default()));
                assert_reads_back(&Position::from(&shown));
            }
        }
    }

    #[test]
    fn a_first_row_that_counts_to_nine_is_no_header() {
        assert_reads_back(&Position::of(Grid::drawn("123456789 400000000")));
    }

    #[test]
    fn any_game_reads_back_with_its_wrong_digits_and_marks() {
        let puzzles = Vec::from_iter(puzzles(22, Level::Easy, 8));
        let actions = vec((0..6_u8, 0..81_usize, 0..9_usize), 0..120);
        proptest!(seeded(1500), |(index in 0..9_usize, actions in actions)| {
            // The last is a puzzle that is still being typed.
            let givens = puzzles.get(index).map_or(Grid::EMPTY, |puzzle| puzzle.givens);
            let (mut game, solution) = (Position::of(givens), puzzles[index % 8].solution);
            for (action, cell, digit) in actions {
                let (cell, digit) = (Cell::from_index(cell), Digit::from_index(digit));
                let is_empty = game.digits().get(cell).is_none();
                match action {
                    _ if game.givens.get(cell).is_some() => {}
                    0 => game.set_entry(cell, Some(digit)),
                    1 => game.set_entry(cell, solution.get(cell)),
                    2 => game.set_given(cell, solution.get(cell)),
                    3 if is_empty => game.fill_marks(CellSet::of(cell)),
                    _ if is_empty => game.toggle_mark(cell, digit),
                    _ => {}
                }
            }
            assert_reads_back(&game);
        });
    }
}
