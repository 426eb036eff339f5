//! Games in progress, and what belongs to one puzzle.

use super::*;
use crate::format::export::rows;
use crate::format::notation::Notation;
use crate::sudoku::{Candidates, Cell, Position};

fn lines(picture: &str) -> String {
    rows(&Grid::drawn(picture), '.', '\n') + "\n"
}

fn candidates(picture: &str) -> String {
    let text = Notation::Candidates.write(&Position::of(Grid::drawn(picture)));
    // As a forum has it, with no signs.
    text.replace("~\n", "").replace('~', " ")
}

/// The example with a 4 in R1C3.
fn later() -> String {
    EXAMPLE.replacen("530", "534", 1)
}

#[test]
fn a_later_state_gives_the_users_digits() {
    let ([run, _, other], later) = (runs(), later());
    for text in [
        format!("The puzzle:\n{}\nI am here:\n{}", lines(EXAMPLE), lines(&later)),
        format!("{}\nIt began as {run}", lines(&later)),
        format!("{run}\n{}", later.replace(' ', "")),
        format!("{{\"givens\": \"{run}\", \"board\": \"{later}\"}}"),
        format!("[Puzzle]\n{}[State]\n{}", lines(EXAMPLE), lines(&later)),
        format!("https://example.org/#entries={:0<81}&solve={run}", "004"),
    ] {
        let expected =
            Position { entries: Grid::drawn("004"), ..Position::of(Grid::drawn(EXAMPLE)) };
        let found = contents(&text);
        assert_eq!((found.givens.len(), found.position(0)), (1, expected), "\n{text}");
    }
    // In a list of runs, one puzzle may extend another.
    gives(&format!("{run}\n{}\n{other}", later.replace(' ', "")), &[EXAMPLE, &later, OTHER]);
}

#[test]
fn the_same_puzzle_in_another_form_is_one_and_in_the_same_form_two() {
    let [run, _, other] = runs();
    gives(&format!("{run}\n{}\n{}", lines(EXAMPLE), candidates(EXAMPLE)), &[EXAMPLE]);
    gives(&format!("{run}\n{other}\n\n{}\n{}", lines(EXAMPLE), lines(OTHER)), &[EXAMPLE, OTHER]);
    gives(&format!("https://example.org/?p={run}\n{run}"), &[EXAMPLE]);
    gives(&format!("{run}\n{run}"), &[EXAMPLE, EXAMPLE]);
}

#[test]
fn a_key_belongs_to_its_puzzles_wherever_it_stands() {
    let [run, solution, other] = runs();
    let solved = crate::sudoku::grade(&Grid::drawn(OTHER)).solution().unwrap();
    gives(&format!("{run}\n{other}\nAnswers\n{solution}\n{solved}"), &[EXAMPLE, OTHER]);
    gives(&format!("{solved}\n{solution}\n{run}\n{other}"), &[EXAMPLE, OTHER]);
    gives(&format!("{run}{solution}"), &[EXAMPLE]);
    let keyed = contents(&format!("{}\n{other}\nAnswers\n{solution}\n{solved}", &run[1..]));
    assert_eq!(keyed.givens, [Grid::EMPTY, Grid::drawn(OTHER)]);
    // What is left of a puzzle is never replaced by its solution.
    refuses(&format!("{},{solution}", &run[..20]), Fault::Count { line: 1, cells: 20 });
    refuses(&format!("5.3007E+80,{solution}"), Fault::Rounded { line: 1 });
}

#[test]
fn candidates_are_read_with_a_forums_notes_and_labels() {
    let plain = candidates(EXAMPLE);
    let rows = || plain.lines().filter(|line| line.starts_with('|'));
    let labelled = |label: fn(usize) -> String| {
        rows().enumerate().map(|(row, line)| format!("{} {line}\n", label(row))).collect::<String>()
    };
    for text in [
        plain
            .replacen(" 124 ", "*124 ", 1)
            .replacen(" 26 ", " a26 ", 1)
            .replacen("2468", "246-8", 1),
        plain.replacen(" 1489", " (1489)", 1).replace("+-", ":-").replace("-+\n", "-:\n"),
        format!("{plain}XY-Wing: 1/2/4 in r1c3 r2c2 r3c1 => r2c3<>4 r3c3<>4"),
        format!("Stuck on this:\n```\n{plain}```\nAny hint?"),
        format!("1 2 3 4 5 6 7 8 9\n{}", labelled(|row| (row + 1).to_string())),
        labelled(|row| char::from(b'A' + row as u8).to_string()),
        labelled(|row| format!("r{}", row + 1)),
        plain.replace('|', " ").replace(['+', '-'], ""),
    ] {
        assert_eq!(contents(&text).position(0), contents(&plain).position(0), "\n{text}");
    }
    assert_eq!(contents(&plain).position(0).marks.get(Cell::at(0, 2)).to_string(), "124");
    refuses(&plain.replacen(" 124 ", " ", 1), Fault::Row { line: 2, row: 1, cells: 8, total: 80 });
    refuses(
        &plain.replacen("124 ", "1l4 ", 1),
        Fault::Stray { character: 'l', line: 2, place: 15 },
    );
    refuses(&rows().skip(1).collect::<Vec<_>>().join("\n"), Fault::Rows { line: 1, rows: 8 });
}

#[test]
fn a_sign_for_an_empty_cell_among_a_cells_candidates_is_reported() {
    let plain = candidates(EXAMPLE);
    let place = plain.lines().nth(1).unwrap().find(" 124 ").unwrap() + 3;
    for character in ['O', 'o', 'x', 'X', '?', '_', '0', '.', 'k'] {
        let text = plain.replacen(" 124 ", &format!(" 1{character}4 "), 1);
        refuses(&text, Fault::Stray { character, line: 2, place });
    }
}

#[test]
fn all_729_candidates_are_read_in_any_wrapping() {
    let position = Candidates::new(&Grid::drawn(EXAMPLE));
    let place = |cell: Cell, digit: usize| {
        let digit = crate::sudoku::Digit::from_index(digit);
        let is_there =
            position.digits(cell).contains(digit) || position.grid().get(cell) == Some(digit);
        if is_there { char::from(b'0' + digit.value()) } else { '.' }
    };
    let run: Vec<char> =
        Cell::all().flat_map(|cell| (0..9).map(move |digit| place(cell, digit))).collect();
    let keypads: Vec<char> =
        (0..729).map(|i| place(Cell::at(i / 81, i % 27 / 3), i / 27 % 3 * 3 + i % 3)).collect();
    for (cells, size, between) in
        [(&run, 729, ""), (&run, 81, "\n"), (&run, 9, " "), (&keypads, 27, "\n")]
    {
        let text = Vec::from_iter(cells.chunks(size).map(String::from_iter)).join(between);
        let found = contents(&text);
        assert_eq!(
            (found.givens.len(), found.position(0)),
            (1, contents(&candidates(EXAMPLE)).position(0))
        );
    }
    refuses(&String::from_iter(&run[1..]), Fault::Count { line: 1, cells: 728 });
}

#[test]
fn broken_pencil_marks_of_an_sdk_file_are_reported() {
    let text = format!(
        "[Puzzle]\n{}[PencilMarks]\n,,124,,,,,\n{}",
        lines(EXAMPLE),
        ",,,,,,,,\n".repeat(8)
    );
    refuses(&text, Fault::Row { line: 12, row: 1, cells: 8, total: 80 });
}
