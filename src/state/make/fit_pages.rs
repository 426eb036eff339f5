//! The counts of each level that fill a book of so many pages.

use crate::draw::printed_pages;
use crate::format::link::{BadSetting, Param, PrintOptions, SheetForm};
use crate::i18n::numerals::whole_number;
use crate::i18n::{Message, t};
use crate::sudoku::{Difficulty, Level, Lineup, Sheet};

/// The sheet of `form`, with as many puzzles as fill the `typed` number of pages.
pub fn sheet(
    typed: &str,
    form: &SheetForm,
    number: u64,
    options: &PrintOptions,
) -> Result<Sheet, BadSetting> {
    let sheet = SheetForm { count: "1".into(), ..form.clone() }.sheet(number)?;
    let shares = match sheet.difficulty {
        Difficulty::Level(level) => Level::ALL.map(|other| u32::from(other == level)),
        Difficulty::Mixed => form.shares()?.unwrap_or([1; 4]),
    };
    let counts = counts(typed, shares, sheet, options)
        .map_err(|message| BadSetting::new(Param::Pages, message))?;
    let mix = (sheet.difficulty == Difficulty::Mixed).then_some(counts);
    Ok(Sheet { mix, count: counts.iter().sum(), ..sheet }.with_fair(form.is_fair))
}

/// Counts in the proportion of `shares`, to within a page, that come to the `typed` number of pages,
/// or just under it where no book has that many. `sheet` gives the other settings.
fn counts(
    typed: &str,
    shares: [u32; 4],
    sheet: Sheet,
    options: &PrintOptions,
) -> Result<[u32; 4], Message> {
    let total = |counts: &[u32; 4]| counts.iter().sum::<u32>();
    let most = Sheet::COUNTS.end() / sheet.versions;
    let pages = |counts: &[u32; 4]| {
        let sheet = Sheet {
            difficulty: Difficulty::Mixed,
            mix: Some(*counts),
            count: total(counts),
            ..sheet
        };
        printed_pages(&Lineup::of(sheet), options).len() as u64
    };
    let levels = || (0..4).filter(|&level| shares[level] > 0);

    // From one puzzle of each level, each step adds one to the level furthest under its share.
    let mut steps = vec![shares.map(|share| share.min(1))];
    let mut counts = steps[0];
    while total(&counts) < most {
        counts[levels().min_by_key(|&level| counts[level] * 1000 / shares[level]).unwrap_or(0)] +=
            1;
        steps.push(counts);
    }
    let (least, longest) = (pages(&steps[0]), pages(&counts));
    let wanted = whole_number(typed).filter(|wanted| (least..=longest).contains(wanted));
    let wanted = wanted.ok_or(t!(
        bad_pages,
        least = least,
        most = longest,
        setting = Param::Pages.label()
    ))?;
    let mut counts = steps[steps.partition_point(|counts| pages(counts) <= wanted) - 1];

    // One more puzzle may start a leaf for its level and another for the key. Moved from another
    // level, it starts only the first.
    for (to, from) in levels().flat_map(|to| levels().map(move |from| (to, from))) {
        let mut moved = counts;
        moved[to] += 1;
        moved[from] -= 1;
        if moved[from] > 0 && (pages(&counts) + 1..=wanted).contains(&pages(&moved)) {
            counts = moved;
        }
    }

    // A level's last page is filled, or else given up, where the length stays.
    let (length, per_page) = (pages(&counts), options.grids_per_page() as u32);
    for level in levels() {
        let ends = [counts[level].next_multiple_of(per_page), counts[level] / per_page * per_page];
        let whole =
            ends.map(|count| std::array::from_fn(|i| if i == level { count } else { counts[i] }));
        let is_as_long =
            |other: &[u32; 4]| other[level] > 0 && total(other) <= most && pages(other) == length;
        counts = whole.into_iter().find(is_as_long).unwrap_or(counts);
    }
    Ok(counts)
}
