//! A mask of 81 flags that is packed into bits: one large number, a list of smaller ones, or base 64.

use data_encoding::{BASE64_NOPAD, BASE64URL_NOPAD};

use crate::sudoku::{Cell, CellSet};

/// A shorter word is an id or a time. Eleven bytes in base 64 take 15 characters.
const SHORTEST: usize = 14;
const LONGEST_NOTE: usize = 200;
/// How many numbers a list may have, and how many bits each then holds.
const LISTS: [(usize, u32); 6] = [(2, 64), (3, 27), (3, 32), (6, 16), (9, 9), (11, 8)];

/// The cells that `note` flags, and those that it does not, in each way that it may be packed.
pub fn unpack(note: &str) -> Vec<CellSet> {
    let mut sets = Vec::new();
    for (numbers, width) in packings(note) {
        let rising = |number: &u128| Vec::from_iter((0..width).map(|bit| number >> bit & 1 == 1));
        let from_lowest = Vec::from_iter(numbers.iter().flat_map(rising));
        let from_highest = Vec::from_iter(numbers.iter().flat_map(|n| rising(n).into_iter().rev()));
        for bits in [from_lowest, from_highest] {
            // What is left over stands before the flags or after them, and is empty.
            for flags in [&bits[..81], &bits[bits.len() - 81..]] {
                let cells = CellSet::from_iter(Cell::all().filter(|cell| flags[cell.index()]));
                if cells.len() == bits.iter().filter(|&&bit| bit).count() {
                    sets.extend([cells, CellSet::ALL - cells]);
                }
            }
        }
    }
    sets
}

/// Each way to take the note as numbers of one width, which have at least 81 bits between them.
fn packings(note: &str) -> Vec<(Vec<u128>, u32)> {
    if note.len() > LONGEST_NOTE {
        return Vec::new();
    }
    let parts = note.split(|c: char| c.is_whitespace() || ",;[]\"".contains(c));
    let parts = Vec::from_iter(parts.filter(|part| !part.is_empty()));
    let mut packings = Vec::new();
    if let [word] = parts[..]
        && word.len() >= SHORTEST
    {
        let figures = word.trim_start_matches("0x");
        let whole = [10, 16, 36].map(|radix| u128::from_str_radix(figures, radix).ok());
        let whole = whole.into_iter().flatten();
        let width = 4 * figures.len().clamp(21, 32) as u32;
        packings.extend(whole.flat_map(|number| [(vec![number], 81), (vec![number], width)]));
        let code = word.trim_end_matches('=').as_bytes();
        let hex = data_encoding::HEXLOWER_PERMISSIVE.decode(figures.as_bytes());
        let bytes = [hex, BASE64_NOPAD.decode(code), BASE64URL_NOPAD.decode(code)];
        let bytes = bytes.into_iter().flatten().filter(|bytes| (11..=16).contains(&bytes.len()));
        packings.extend(bytes.map(|bytes| (bytes.into_iter().map(u128::from).collect(), 8)));
    }
    for (_, width) in LISTS.into_iter().filter(|&(count, _)| count == parts.len()) {
        // Languages with no unsigned numbers write the highest bit as a sign.
        let number = |part: &&str| match part.parse::<i128>().ok()? {
            negative @ ..0 => u128::try_from(negative + (1 << width)).ok(),
            number => u128::try_from(number).ok(),
        };
        let numbers: Option<Vec<u128>> = parts.iter().map(number).collect();
        // Single figures are a row's cells.
        let numbers = numbers.filter(|numbers| numbers.iter().any(|&number| number > 9));
        packings.extend(numbers.map(|numbers| (numbers, width)));
    }
    packings.retain(|(numbers, width)| {
        numbers.iter().all(|n| n.checked_shr(*width).is_none_or(|n| n == 0))
    });
    packings
}
