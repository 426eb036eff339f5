//! Labels which say that cells are not listed row after row from the top left. A grid that is turned
//! or mirrored still has one solution, so only its labels can show the mistake.

use std::collections::BTreeSet;

use super::Fault;
use super::finds::{Finds, Form, Puzzle};
use super::text::Text;
use super::token::words;
use crate::i18n::numerals::digit_value;
use crate::sudoku::Grid;

/// The first eight rows or columns, as labels name them with letters.
const ALPHABETS: [&str; 4] = ["ABCDEFGH", "abcdefgh", "أبجدهوزح", "أبتثجحخد"];
/// A header of nine columns has no more numbered labels than this, and no more words in its markup.
const MOST_LABELS: usize = 20;
const MOST_WORDS: usize = 2_000;
/// How the names of rows start, and those of columns.
const ROW_NAMES: [&str; 4] = ["r", "row", "صف", "الصف"];
const COLUMN_NAMES: [&str; 5] = ["c", "col", "column", "x", "عمود"];

/// The fault of a table whose header names the columns out of order, or names them as rows.
pub fn header_fault(text: &Text, finds: &Finds) -> Option<Fault> {
    finds.puzzles().find(|puzzle| matches!(puzzle.form, Form::Rows | Form::Data))?;
    let has_rows = finds.puzzles().any(|puzzle| puzzle.form == Form::Rows);
    let row_end = if text.source.contains("</tr") { "</tr" } else { "\n" };
    let mut offset = 0;
    for row in text.source.split_inclusive(row_end) {
        let labels: Vec<&str> = words(row).take(MOST_WORDS).collect();
        if are_out_of_order(&labels) || row.contains("HGFEDCBA") || has_rows && name_rows(&labels) {
            // A puzzle's own row may count down too.
            let has_such_row =
                |puzzle: &Puzzle| counts_down(puzzle.givens.values().iter().copied());
            let line = text.place_in_source(offset).line;
            return (!finds.puzzles().any(has_such_row)).then_some(Fault::Order { line });
        }
        offset += row.len();
    }
    None
}

/// Whether the `lines` of a grid are labelled out of order, at their starts or at their ends.
pub fn has_rows_out_of_order(lines: &[&str], grid: &Grid) -> bool {
    let rows = || grid.values().chunks(9).map(|row| row.iter().copied().filter(|&value| value > 0));
    let is_own_column = counts_down(rows().filter_map(|mut row| row.next()))
        || counts_down(rows().filter_map(|mut row| row.next_back()));
    let column = |pick: fn(&str) -> Option<&str>| {
        are_out_of_order(&Vec::from_iter(lines.iter().filter_map(|line| pick(line))))
    };
    !is_own_column
        && (column(|line| words(line).next())
            || column(|line| words(line).nth(1).filter(|_| line.contains(char::is_alphabetic)))
            || column(|line| words(line).last()))
}

/// Whether the labels of nine rows or columns count down, or are letters in another order than the
/// alphabet's. Digits in any other order may be cells.
pub fn are_out_of_order(labels: &[&str]) -> bool {
    let by_digit = |label: &&str| {
        let mut digits = label.chars().filter_map(digit_value);
        digits.next().filter(|_| digits.next().is_none())
    };
    let digits = Vec::from_iter(labels.iter().filter_map(by_digit));
    let letters = Vec::from_iter(labels.iter().filter_map(|label| sole_letter(label)));
    let is_shuffled = |alphabet: &&str| {
        let places = Vec::from_iter(letters.iter().filter_map(|&letter| alphabet.find(letter)));
        places.len() == 8 && BTreeSet::from_iter(&places).len() == 8 && !places.is_sorted()
    };
    digits.len() <= MOST_LABELS && digits.windows(8).any(|eight| eight == COUNTDOWN)
        || ALPHABETS.iter().any(is_shuffled)
}

const COUNTDOWN: [u8; 8] = [8, 7, 6, 5, 4, 3, 2, 1];

fn counts_down(values: impl Iterator<Item = u8>) -> bool {
    Vec::from_iter(values.filter(|&value| value > 0)).windows(8).any(|eight| eight == COUNTDOWN)
}

fn sole_letter(label: &str) -> Option<char> {
    let mut letters = label.trim_end_matches('ـ').chars();
    let letter = letters.next().filter(|c| c.is_alphabetic() && letters.next().is_none())?;
    Some(if letter == 'ا' { 'أ' } else { letter })
}

/// Whether a header calls nine columns `row 1` to `row 9`.
fn name_rows(labels: &[&str]) -> bool {
    labels.len() <= MOST_LABELS
        && labels.iter().filter(|label| starts_with_name(label, &ROW_NAMES)).count() == 9
        && labels.iter().all(|label| label.chars().filter_map(digit_value).count() <= 1)
}

fn starts_with_name(label: &str, names: &[&str]) -> bool {
    let first = label.split(|c: char| !c.is_alphabetic()).find(|part| !part.is_empty());
    first.is_some_and(|first| names.iter().any(|name| first.eq_ignore_ascii_case(name)))
}

/// Whether the names of cells go row after row: as `r1c1, r1c2`, as `c1r1, c2r1`, as `9, 10`, and
/// as either `A1, A2` or `A1, B1`, since the letter is a row to some and a column to others.
pub fn are_cells_in_order(names: &[&str]) -> bool {
    fn key(name: &str) -> (Vec<usize>, &str) {
        let figures = name.split(|c| digit_value(c).is_none()).filter(|part| !part.is_empty());
        let number = |figures: &str| {
            let values = figures.chars().filter_map(digit_value).map(usize::from);
            values.fold(0_usize, |number, value| number.saturating_mul(10).saturating_add(value))
        };
        let mut numbers = Vec::from_iter(figures.map(number));
        let names_row_later = name.contains(['r', 'R', 'y', 'Y', 'ص']);
        if starts_with_name(name, &COLUMN_NAMES) && names_row_later {
            numbers.reverse();
        }
        (numbers, name)
    }
    let keys = Vec::from_iter(names.iter().map(|name| key(name)));
    keys.is_sorted()
        || keys.iter().all(|(numbers, _)| numbers.len() < 2)
            && names.is_sorted_by_key(|name| (name.len(), name))
}
