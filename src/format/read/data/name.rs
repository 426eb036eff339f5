//! What a key says of its value. It never hides a puzzle: it only tells what a value is that is no
//! puzzle by itself.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// What has one of these words in its name is usually something about a puzzle, and not one more.
const ASIDES: [&str; 15] = [
    "removed",
    "hidden",
    "hole",
    "candidate",
    "note",
    "pencil",
    "marks",
    "mask",
    "region",
    "cage",
    "move",
    "history",
    "command",
    "script",
    "style",
];
const SOLUTIONS: [&str; 4] = ["solution", "answer", "solved", "الحل"];
/// Nine lists of nine under such a name are not rows.
const NOT_ROWS: [&str; 5] = ["cols", "columns", "boxes", "blocks", "subgrids"];
/// A key says what it has to say within so many characters.
const KEY_CHARACTERS: usize = 32;

#[derive(Clone, Default)]
pub struct Name {
    /// The key in small letters and without any number, or else that of what holds it.
    pub word: String,
    /// Stands for all the words that lead to it.
    pub path: u64,
    /// It, or something that holds it, is named as notes, a mask or moves.
    pub is_aside: bool,
}

impl Name {
    /// The name of what stands in this one under `key`.
    pub fn inner(&self, key: &str) -> Self {
        let key = shortened(key);
        let word = key.replace(|c: char| !c.is_alphabetic(), "").to_ascii_lowercase();
        let word = if word.is_empty() { self.word.clone() } else { word };
        let path = BuildHasherDefault::<DefaultHasher>::default().hash_one((self.path, &word));
        Self { word, path, is_aside: self.is_aside || names_aside(key) }
    }

    pub fn is_solution(&self) -> bool {
        SOLUTIONS.iter().any(|word| self.word.contains(word)) && !self.word.contains("unsolved")
    }

    pub fn may_be_rows(&self) -> bool {
        !NOT_ROWS.contains(&&self.word[..])
    }
}

pub fn shortened(key: &str) -> &str {
    &key[..key.char_indices().nth(KEY_CHARACTERS).map_or(key.len(), |(at, _)| at)]
}

/// `cellNotes` and `mask` do, but not `notebook` or `masked`.
fn names_aside(key: &str) -> bool {
    let small = key.to_ascii_lowercase();
    let ends_word = |(at, word): (usize, &str)| {
        let rest = &key[at + word.len()..];
        !rest.strip_prefix('s').unwrap_or(rest).starts_with(|c: char| c.is_ascii_lowercase())
    };
    ASIDES.iter().any(|word| small.match_indices(word).any(ends_word))
}
