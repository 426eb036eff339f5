//! Whether something beside a grid could tell its givens from digits that were added later: a mask,
//! a list of cells, or a word on some of its cells. It is judged by what it holds, not by its name.

use std::collections::{BTreeMap, BTreeSet};

use super::packed_mask;
use super::token::words;
use crate::sudoku::{Cell, CellSet, FEWEST_GIVENS, Grid, is_sound};

/// No fewer characters could say which of 81 cells are given. A mask in base 64 has 14.
pub const TELLING_SIZE: usize = 14;
/// A mask, or a flag on each cell, has at most this many values. An id or a row's number has more.
const FLAG_VALUES: usize = 4;
/// Hardly a puzzle has more givens than this.
const MOST_GIVENS: usize = 50;
/// A packed mask with fewer flags could be any small number.
const FEWEST_PACKED: usize = 3;
/// An item of a list of cells has at most this many values.
const ITEM_VALUES: usize = 6;

/// Whether `cells` could be the givens among the digits of `grid`, or the digits that were added.
pub fn divides(cells: CellSet, grid: &Grid) -> bool {
    let rest = grid.filled() - cells;
    let is_part = cells.is_within(grid.filled()) && !cells.is_empty() && !rest.is_empty();
    is_part && (cells.len() >= FEWEST_GIVENS || is_sound(&grid.only(rest)))
}

/// How many characters of a text could be data. Ordinary words count only if they come as often as
/// flags do.
pub fn data_size(text: &str) -> usize {
    let mut ordinary = BTreeMap::new();
    let mut size = 0;
    for word in words(text) {
        let length = word.chars().count();
        let is_code = word.chars().any(char::is_numeric)
            || length >= TELLING_SIZE
            || length != 2 && BTreeSet::from_iter(word.chars()).len() <= 2;
        if is_code {
            size += length;
        } else {
            *ordinary.entry(word).or_insert(0) += 1;
        }
    }
    size + ordinary.into_values().filter(|&times| times >= FEWEST_GIVENS).sum::<usize>()
}

/// Whether `note` divides the digits of `grid`: as a mask, as an earlier state, or as a list of at
/// least `fewest` cells.
pub fn is_divided_by(note: &str, grid: &Grid, fewest: usize) -> bool {
    let mut masks: Vec<CellSet> = note.split(' ').chain([note]).flat_map(masks).collect();
    if masks.is_empty() && !holds(note, grid) {
        masks = lists(note, grid, fewest);
        masks.extend(flags_of_items(note));
    }
    // Bits can be taken in so many ways that only a whole puzzle among them is no chance.
    let is_puzzle = |cells: CellSet| {
        let sides = [cells, grid.filled() - cells];
        cells.len() >= FEWEST_PACKED
            && sides.into_iter().any(|side| side.len() <= MOST_GIVENS && is_sound(&grid.only(side)))
    };
    masks.into_iter().any(|cells| divides(cells, grid))
        || packed_mask::unpack(note)
            .into_iter()
            .any(|cells| divides(cells, grid) && is_puzzle(cells))
        || note.split([' ', ',', ';']).any(|word| is_written_move(word) && is_played_on(word, grid))
}

/// Whether a note of one place and one digit names a digit of `grid` that the puzzle does not need.
pub fn is_played_on(note: &str, grid: &Grid) -> bool {
    let numbers = numbers(note);
    let Some((&digit, place)) = numbers.split_last() else { return false };
    let namings = NAMINGS.into_iter().filter(|&(_, width)| width == place.len());
    let mut cells =
        namings.flat_map(|(naming, _)| [0, 1].map(|base| naming(place, base))).flatten();
    cells
        .any(|cell| usize::from(grid.values()[cell.index()]) == digit && divides(cell.into(), grid))
}

/// As `r1c3=4`.
pub fn is_written_move(word: &str) -> bool {
    matches!(word.as_bytes(), [b'r' | b'R', _, b'c' | b'C', _, b'=' | b':', b'1'..=b'9'])
}

/// Whether the words of the cells' own markup divide the digits of `grid`. Each word counts by
/// itself, as in `class="given"`, and with the word before it, as in `"locked": 1`.
pub fn is_divided_by_markup(markup: &[(Cell, &str)], grid: &Grid) -> bool {
    let mut flags: BTreeMap<&str, BTreeMap<Option<&str>, CellSet>> = BTreeMap::new();
    // A colour's three numbers are one value.
    let joined = Vec::from_iter(markup.iter().map(|(_, t)| t.replace(", ", "").replace(',', "")));
    for (&(cell, _), written) in markup.iter().zip(&joined) {
        let mut words = words(written).peekable();
        while let Some(name) = words.next() {
            if name.chars().all(char::is_alphabetic) {
                let cells =
                    flags.entry(name).or_default().entry(words.peek().copied()).or_default();
                *cells = cells.with(cell);
            }
        }
    }
    let all: CellSet = markup.iter().map(|&(cell, _)| cell).collect();
    flags.into_values().any(|values| {
        let named = values.values().fold(CellSet::EMPTY, |named, &cells| named | cells);
        let is_flag = values.len() <= FLAG_VALUES;
        let is_common = |cells: &CellSet| is_flag || cells.len() >= FEWEST_GIVENS;
        let mut sets = values.into_values().filter(is_common).chain([named]);
        sets.any(|cells| divides(cells, grid) || divides(all - cells, grid))
    })
}

/// If there are 81 words or characters: the cells of each value of a mask, or a grid's filled ones.
pub fn masks(note: &str) -> Vec<CellSet> {
    let mut values: Vec<&str> = words(note).take(82).collect();
    if values.len() != 81 {
        let is_value = |c: char| !c.is_whitespace() && !",;|/\"'[]".contains(c);
        values = note.matches(is_value).take(82).collect();
    }
    if values.len() != 81 {
        return Vec::new();
    }
    let cells = |is_in: &dyn Fn(&str) -> bool| {
        Cell::all().filter(|cell| is_in(values[cell.index()])).collect()
    };
    let kinds = BTreeSet::from_iter(&values);
    if kinds.len() <= FLAG_VALUES {
        kinds.into_iter().map(|&kind| cells(&|value| value == kind)).collect()
    } else {
        vec![cells(&|value| matches!(value.as_bytes(), [b'1'..=b'9']))]
    }
}

/// Whether the note is the grid itself, in some spelling.
fn holds(note: &str, grid: &Grid) -> bool {
    let digits = |text: &str| text.replace(|c| !matches!(c, '1'..='9'), "");
    digits(note).contains(&digits(&grid.to_string()))
}

/// The masks in a list of 81 items that each have several values.
fn flags_of_items(note: &str) -> Vec<CellSet> {
    let values: Vec<&str> = words(note).take(81 * ITEM_VALUES + 1).collect();
    let size = if values.len().is_multiple_of(81) { values.len() / 81 } else { 0 };
    let column = |index: usize| Vec::from_iter(values.iter().skip(index).step_by(size).copied());
    let is_flag = |column: &Vec<&str>| BTreeSet::from_iter(column).len() <= FLAG_VALUES;
    (0..size).map(column).filter(is_flag).flat_map(|column| masks(&column.join(" "))).collect()
}

/// The numbers in a note. A cell's name such as `B7` is two.
fn numbers(note: &str) -> Vec<usize> {
    let mut numbers = Vec::new();
    for word in words(note) {
        if let [letter @ (b'A'..=b'I' | b'a'..=b'i'), b'1'..=b'9'] = word.as_bytes() {
            numbers.push(usize::from(letter.to_ascii_lowercase() - b'a') + 1);
        }
        let parts = word.split(|c: char| !c.is_ascii_digit());
        numbers.extend(parts.filter_map(|part| part.parse::<usize>().ok()));
    }
    numbers
}

/// The cell that the first numbers name, if they count from a base of 0 or 1.
type Naming = fn(&[usize], usize) -> Option<Cell>;

/// By index, by row and column in one number, or by two numbers in either order; and how many
/// numbers that takes.
const NAMINGS: [(Naming, usize); 4] = [
    (|n, base| n[0].checked_sub(base).and_then(|index| at(index / 9, index % 9, 0)), 1),
    (|n, base| at(n[0] / 10, n[0] % 10, base), 1),
    (|n, base| at(n[0], n[1], base), 2),
    (|n, base| at(n[1], n[0], base), 2),
];

/// The cells that a list of items could name, in any one way, and those that it leaves out.
fn lists(note: &str, grid: &Grid, fewest: usize) -> Vec<CellSet> {
    let numbers = numbers(note);
    let mut lists = Vec::new();
    for size in (1..=ITEM_VALUES).filter(|&size| numbers.len().is_multiple_of(size)) {
        for (naming, width) in NAMINGS.into_iter().filter(|&(_, width)| width <= size) {
            for (start, base) in (0..=size - width).flat_map(|start| [(start, 0), (start, 1)]) {
                let named = numbers.chunks(size).map(|item| naming(&item[start..], base));
                let Some(cells) = named.collect::<Option<Vec<Cell>>>() else { continue };
                let has_digit = |(item, cell): (&[usize], &Cell)| {
                    item[start + width..].contains(&usize::from(grid.values()[cell.index()]))
                };
                // Cells that come with the right digit are no chance, even if they are few.
                let weight = if numbers.chunks(size).zip(&cells).all(has_digit) { 3 } else { 1 };
                let cells = CellSet::from_iter(cells);
                if weight * cells.len() >= fewest {
                    lists.extend([cells, CellSet::ALL - cells]);
                }
            }
        }
    }
    lists
}

fn at(row: usize, column: usize, base: usize) -> Option<Cell> {
    let index = |number: usize| number.checked_sub(base).filter(|&index| index < 9);
    Some(Cell::at(index(row)?, index(column)?))
}
