//! Long texts, and the limits. `make bench` shows that the time is linear.

use super::*;
use crate::format::read::{MAX_PUZZLES, MAX_TEXT_BYTES};

#[test]
fn the_limits_hold_exactly() {
    let [run, ..] = runs();
    let line = format!("{run}\n");
    assert_eq!(read(&line.repeat(MAX_PUZZLES)).map(|found| found.len()), Ok(MAX_PUZZLES));
    refuses(&line.repeat(MAX_PUZZLES + 1), Fault::TooMany);
    let padded = |bytes: usize| line.clone() + &"\n".repeat(bytes - line.len());
    assert!(read(&padded(MAX_TEXT_BYTES)).is_ok());
    assert_eq!(read(&padded(MAX_TEXT_BYTES + 1)), Err(Fault::TooLarge.into()));
}

/// With time that grew as the square, or a call for each repeat, these would not end.
#[test]
fn a_long_repeat_of_anything_is_refused_on_a_small_stack() {
    let cells = format!("{} ", &runs()[0][1..]);
    let shapes = [
        "*",
        "_",
        "a]",
        "a=",
        "see note (a) and ",
        &cells,
        "[",
        "<a>",
        "{\"a\":",
        "1,",
        "123 ",
        "(1 2 3 4 5 6)",
    ];
    let texts = shapes.map(|shape| shape.repeat(300_000 / shape.len()));
    let reader = std::thread::Builder::new().stack_size(256 * 1024);
    let readings =
        reader.spawn(move || texts.map(|text| read(&text).is_ok())).unwrap().join().unwrap();
    assert_eq!(readings, [false; 12]);
}

#[test]
fn a_list_that_is_read_in_parts_loses_no_puzzle_between_them() {
    let list = Vec::from_iter(varied()).repeat(175);
    for (between, after) in [(["", "\n"], "\n"), (["", "\n"], "\n\n"), (["\n", "\n"], "\n")] {
        let written = |grid: &Grid| table("@", between, |cell| value(grid, cell)) + after;
        assert!(
            read(&String::from_iter(list.iter().map(written))) == Ok(list.clone()),
            "{between:?}"
        );
    }
}

#[test]
fn a_line_that_is_too_long_to_take_apart_is_counted() {
    refuses(&"12".repeat(400_000), Fault::Count { line: 1, cells: 800_000 });
    refuses(&"1,".repeat(400_000), Fault::Count { line: 1, cells: 400_000 });
    refuses(&format!("{:?}", [1; 5_000]), Fault::Count { line: 1, cells: 5_000 });
    refuses(&format!("{:?}", [[0; 9]; 2_000]), Fault::Rows { line: 1, rows: 2_000 });
}
