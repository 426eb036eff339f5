//! The order in which nested data lists the cells of a row.

use std::collections::BTreeSet;

use crate::format::read::givens::words;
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

/// Whether the keys of cells rise: as `A1, A2`, as `A1, B1`, or as `9, 10`.
pub fn are_in_order(keys: &[String]) -> bool {
    let digits = |key: &str| key.replace(|c: char| !c.is_ascii_digit(), "");
    keys.is_sorted_by_key(|key| (key.len(), key))
        || keys.is_sorted_by_key(|key| (digits(key).len(), digits(key), key))
}

/// Whether each cell is an object of JSON with a short id of its own, and those do not rise.
pub fn has_shuffled_ids(markup: &[(Cell, &str)]) -> bool {
    (0..ID_WORDS).any(|index| {
        let id = |&(_, written): &(Cell, &str)| {
            let word = words(written.strip_prefix('{')?).nth(index)?;
            (word.len() <= ID_LENGTH).then(|| word.to_owned())
        };
        let ids: Option<Vec<String>> = markup.iter().map(id).collect();
        ids.is_some_and(|ids| BTreeSet::from_iter(&ids).len() == ids.len() && !are_in_order(&ids))
    })
}
