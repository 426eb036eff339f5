//! What a sheet's files are called. Two files with one name have the same puzzles.

use super::SheetJob;
use crate::format::link::{Parts, PrintOptions, capped};
use crate::i18n::numerals::is_unseen;
use crate::i18n::{Arg, Locale, Message, names, t};

/// File systems allow 255. This leaves room for an extension, and for a browser's `(2)`.
const MOST_BYTES: usize = 235;
const LONGEST_TITLE: usize = 60;

pub fn of_sheet(making: &SheetJob) -> Message {
    match making.lineup.sheet {
        Some(sheet) => names::sheet(&sheet),
        None => t!(
            own_name,
            tag = Arg::Quoted(making.tag.clone().unwrap_or_default()),
            puzzles = t!(puzzle_count, count = making.lineup.total())
        ),
    }
}

/// As much of the title as fits, the sheet, then which pages the document has.
pub fn of_document(making: &SheetJob, options: &PrintOptions, locale: Locale) -> Message {
    let name = of_part(making, options);
    titled(plain(&options.title, MOST_BYTES.saturating_sub(locale.text(&name).len())), name)
}

/// The same with the title as it was typed, for what a PDF calls itself.
pub fn with_whole_title(making: &SheetJob, options: &PrintOptions) -> Message {
    titled(capped(&options.title), of_part(making, options))
}

fn of_part(making: &SheetJob, options: &PrintOptions) -> Message {
    let part = match options.parts {
        Parts::Both if options.is_book() => options.binding.label(),
        Parts::Both => t!(parts_both),
        Parts::Puzzles => t!(paper_puzzles),
        Parts::Solutions => t!(paper_solutions),
    };
    let week = options.week.map(|week| names::week(week as usize - 1));
    joined(of_sheet(making), week.into_iter().chain([part]))
}

fn titled(title: String, name: Message) -> Message {
    if title.is_empty() { name } else { t!(file_name, first = Arg::Quoted(title), second = name) }
}

pub fn joined(first: Message, rest: impl IntoIterator<Item = Message>) -> Message {
    rest.into_iter().fold(first, |name, next| t!(file_name, first = name, second = next))
}

/// A title without what a file's name cannot hold, or would be disguised by.
fn plain(title: &str, most_bytes: usize) -> String {
    let is_barred = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
    let title = capped(title);
    let kept = title.chars().filter(|&c| !is_unseen(c)).take(LONGEST_TITLE);
    let mut title: String = kept.map(|c| if is_barred(c) { ' ' } else { c }).collect();
    while title.len() > most_bytes {
        title.pop();
    }
    title.trim_matches([' ', '.']).into()
}
