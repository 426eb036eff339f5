//! The last word on a text: its puzzles, with each broken one in its place.

use super::finds::{BROKEN_CELLS, Entry, Finds, Flawed, Scrap};
use super::{Fault, merge};

/// Up to this many figures may be a page's number, even in a list.
const PAGE_FIGURES: usize = 2;
/// Up to this many may be a count, an id or a sheet's number, beside a lone puzzle or over a list.
const NUMBER_FIGURES: usize = 6;

pub fn entries(finds: &mut Finds) -> Result<Vec<Entry>, Fault> {
    if finds.puzzles().next().is_none() {
        return Err(finds.otherwise.unwrap_or_else(|| chief_fault(finds)));
    } else if finds.is_full() {
        return Err(Fault::TooMany);
    }
    let mut entries = merge::join(std::mem::take(&mut finds.all));
    let puzzles = entries.iter().filter_map(Entry::puzzle).count();
    // Where every puzzle has one, they are numbers or ratings.
    let are_notes = puzzles > 1 && entries.iter().filter_map(Entry::scrap).count() >= puzzles;
    let mut is_in_list = false;
    entries.retain(|entry| {
        let Entry::Broken(Flawed { scrap: Some(scrap), line, .. }) = *entry else {
            is_in_list |= puzzles > 1 && entry.puzzle().is_some();
            return true;
        };
        let is_note = match scrap {
            _ if are_notes => true,
            Scrap::Link => !is_in_list,
            Scrap::Number(_) if puzzles == 1 => true,
            Scrap::Number(cells) | Scrap::Cells(cells) => {
                cells <= if is_in_list { PAGE_FIGURES } else { NUMBER_FIGURES }
            }
        };
        if is_note {
            finds.skipped.add(line);
        }
        !is_note
    });
    for entry in &mut entries {
        if let Some(fault) = entry.puzzle().and_then(|puzzle| puzzle.doubt) {
            *entry = Entry::Broken(Flawed::without_text(fault));
        }
    }
    Ok(entries)
}

/// That of the first broken puzzle, or else of the largest scrap.
fn chief_fault(finds: &Finds) -> Fault {
    let flawed = finds.all.iter().rev().filter_map(|find| find.entry.flawed());
    let size = |flawed: &&Flawed| match flawed.scrap {
        Some(Scrap::Number(cells) | Scrap::Cells(cells)) => cells,
        Some(Scrap::Link) => NUMBER_FIGURES,
        None => BROKEN_CELLS,
    };
    match flawed.max_by_key(size).map(|flawed| flawed.fault) {
        Some(Fault::Count { cells: cells @ (16 | 36 | 256), .. }) => Fault::Size { cells },
        Some(Fault::Rows { rows: 4, .. }) => Fault::Size { cells: 36 },
        fault => fault.unwrap_or(Fault::Nothing),
    }
}
