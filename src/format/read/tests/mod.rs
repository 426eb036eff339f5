mod data;
mod doubt;
mod growth;
mod html;
mod layouts;
mod merge;
mod plain;
mod programs;
mod sheets;
mod vectors;

use super::{Contents, Fault, read};
use crate::sudoku::{Cell, EXAMPLE, Grid};

const SOLUTION: &str =
    "534678912 672195348 198342567 859761423 426853791 713924856 961537284 287419635 345286179";
/// Its first and fifth rows, and its last column, are empty. It has many solutions.
const SPARSE: &str =
    "000000000 000950000 500100030 002090800 000000000 300600200 008030000 005001040 094000020";
const OTHER: &str =
    "706005000 045008090 008130000 000050471 080000060 000706000 050000004 000000830 310000009";

/// The example, its solution and the other puzzle, each as one run.
fn runs() -> [String; 3] {
    [EXAMPLE, SOLUTION, OTHER].map(|picture| picture.replace(' ', ""))
}

fn each(
    cells: impl IntoIterator<Item = Cell>,
    between: &str,
    f: impl Fn(Cell) -> String,
) -> String {
    Vec::from_iter(cells.into_iter().map(f)).join(between)
}

/// All the cells, with `row` as the pattern of each nine. In it `@` is the cells, and `#` its number.
fn table(row: &str, between: [&str; 2], f: impl Fn(Cell) -> String) -> String {
    let cells = |index| each((0..9).map(|column| Cell::at(index, column)), between[0], &f);
    let row = |index: usize| row.replace('#', &(index + 1).to_string()).replace('@', &cells(index));
    Vec::from_iter((0..9).map(row)).join(between[1])
}

fn value(grid: &Grid, cell: Cell) -> String {
    grid.values()[cell.index()].to_string()
}

/// Its digit, or nothing.
fn digit(grid: &Grid, cell: Cell) -> String {
    value(grid, cell).replace('0', "")
}

/// Puzzles of each level, so that some have an empty row or column.
fn varied() -> impl Iterator<Item = Grid> {
    let levels = crate::sudoku::Level::ALL.into_iter();
    levels.flat_map(|level| crate::sudoku::testing::puzzles(41, level, 10)).map(|p| p.givens)
}

/// Each of the `texts` gives just these puzzles.
#[track_caller]
fn all_give(texts: &[String], puzzles: &[Grid]) {
    let is_wrong = |text: &&String| read(text).as_deref() != Ok(puzzles);
    let wrong = texts.iter().filter(is_wrong).map(|text| format!("{:?}\n{text}", read(text)));
    let wrong = Vec::from_iter(wrong);
    assert!(wrong.is_empty(), "{puzzles:?}\n{}", wrong.join("\n\n"));
}

#[track_caller]
fn gives(text: &str, pictures: &[&str]) {
    let grids = pictures.iter().map(|picture| Grid::drawn(picture)).collect();
    assert_eq!(read(text), Ok(grids), "\n{text}");
}

#[track_caller]
fn refuses(text: &str, fault: Fault) {
    assert_eq!(read(text).map_err(|refusal| refusal.fault), Err(fault), "\n{text}");
}

#[track_caller]
fn contents(text: &str) -> Contents {
    Contents::of(text).unwrap_or_else(|fault| panic!("{fault:?}\n{text}"))
}
