//! The counts of each level that fill a book of so many pages.

use crate::draw::printed_pages;
use crate::format::link::{BadSetting, Param, PrintOptions, SheetForm, number_in};
use crate::i18n::Message;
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

/// Counts in about the proportion of `shares`, in full pages where they can be, that come to the
/// `typed` number of pages or just under. `sheet` gives the other settings.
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

    // From one puzzle of each level, each step fills a page for the level furthest under its share.
    let mut steps = vec![shares.map(|share| share.min(1))];
    let mut counts = steps[0];
    while total(&counts) < most {
        let level = levels().min_by_key(|&level| counts[level] * 1000 / shares[level]).unwrap_or(0);
        let per_page = options.grids_per_page() as u32;
        counts[level] += (per_page - counts[level] % per_page).min(most - total(&counts));
        steps.push(counts);
    }
    let wanted = number_in(typed, pages(&steps[0])..=pages(&counts), Param::Pages.label())?;
    let mut counts = steps[steps.partition_point(|counts| pages(counts) <= wanted) - 1];

    // The next step may add four pages at once, where another level's would add two or none.
    for level in levels() {
        let mut more = counts;
        more[level] += options.grids_per_page() as u32;
        if total(&more) <= most && pages(&more) <= wanted {
            counts = more;
        }
    }
    Ok(counts)
}
