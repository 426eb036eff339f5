//! The last word on a text: its puzzles, with each broken one in its place.

use super::finds::{BROKEN_CELLS, Entry, Finds, Flawed};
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
    let scraps = entries.iter().filter_map(Entry::flawed).filter(|f| f.cells < BROKEN_CELLS);
    // Where every puzzle has one, they are numbers or ratings.
    let are_notes = puzzles > 1 && scraps.count() >= puzzles;
    let mut has_begun = false;
    entries.retain(|entry| {
        let Entry::Broken(Flawed { cells, line, is_number, .. }) = *entry else {
            has_begun = true;
            return true;
        };
        let most = match (has_begun, puzzles > 1) {
            (_, false) if is_number => BROKEN_CELLS - 1,
            _ if are_notes => BROKEN_CELLS - 1,
            (true, true) => PAGE_FIGURES,
            _ => NUMBER_FIGURES,
        };
        if cells <= most {
            finds.skipped.add(line);
        }
        cells > most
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
    match flawed.max_by_key(|flawed| flawed.cells.min(BROKEN_CELLS)).map(|flawed| flawed.fault) {
        Some(Fault::Count { cells: cells @ (16 | 36 | 256), .. }) => Fault::Size { cells },
        Some(Fault::Rows { rows: 4, .. }) => Fault::Size { cells: 36 },
        fault => fault.unwrap_or(Fault::Nothing),
    }
}
