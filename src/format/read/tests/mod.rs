mod data;
mod doubt;
mod growth;
mod layouts;
mod merge;
mod plain;
mod programs;
mod vectors;

use super::{Contents, Fault, read};
use crate::sudoku::{EXAMPLE, Grid};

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
