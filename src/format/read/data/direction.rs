//! The order in which nested data lists the cells of a row.

use std::collections::BTreeSet;

use crate::format::read::order::are_cells_in_order;
use crate::format::read::token::words;
use crate::sudoku::Cell;

/// An id that tells a cell's place is no longer than `r1c1`, and is among its object's first words.
const ID_LENGTH: usize = 4;
const ID_WORDS: usize = 12;

/// What spreadsheets and word processors call a table that runs from the right, in small letters.
const RIGHT_TO_LEFT: [&str; 4] = ["rtl", "righttoleft", "displayrighttoleft", "bidivisual"];

/// Whether an element runs from the right, if this attribute says so.
pub fn declared(name: &str, value: &str) -> Option<bool> {
    let value = value.to_ascii_lowercase();
    let value = match name {
        "dir" => &value,
        "style" => value.split(';').find_map(|rule| rule.trim().strip_prefix("direction"))?,
        _ => return None,
    };
    words(value).next().map(|word| word == "rtl")
}

/// Whether a name, a class or a style sheet may turn a table from the way that it `is_rtl`.
pub fn may_turn(text: &str, is_rtl: bool) -> bool {
    let is_turning = |word: &str| {
        RIGHT_TO_LEFT.iter().any(|name| word.eq_ignore_ascii_case(name))
            || is_rtl && word.eq_ignore_ascii_case("ltr")
    };
    words(text).any(is_turning)
}

/// Whether each cell is an object of JSON with a short id of its own, and those do not rise.
pub fn has_shuffled_ids<'a>(markup: &[(Cell, &'a str)]) -> bool {
    (0..ID_WORDS).any(|index| {
        let id = |&(_, written): &(Cell, &'a str)| {
            let word = words(written.strip_prefix('{')?).nth(index)?;
            (word.len() <= ID_LENGTH).then_some(word)
        };
        let ids: Option<Vec<&str>> = markup.iter().map(id).collect();
        ids.is_some_and(|ids| {
            BTreeSet::from_iter(&ids).len() == ids.len() && !are_cells_in_order(&ids)
        })
    })
}
