//! Which pictures a sheet has, and what each is called. They are named as on paper.

use crate::draw::{Block, PageKind, PageRenderer};
use crate::i18n::{Arg, Message, names, t};
use crate::sudoku::Puzzle;
use crate::worker::pictures::Subject;

/// A puzzle or its solution. A series' puzzle comes as its day's block.
pub fn one(
    renderer: &PageRenderer,
    puzzles: &[Puzzle],
    kind: PageKind,
    position: usize,
) -> Subject {
    match (kind, renderer.day(position)) {
        (PageKind::Puzzles, Some(_)) => Subject::Day(Block::among(position, puzzles, 0)),
        _ => Subject::Grid(kind, puzzles[position]),
    }
}

/// What follows the sheet's name in the name of that picture's file.
pub fn label(renderer: &PageRenderer, kind: PageKind, position: usize) -> Vec<Message> {
    let group = renderer.group(position).map(|group| names::group(group, renderer.locale));
    let day = renderer.day(position).map(|day| t!(bare, value = Arg::Quoted(day.to_string())));
    group
        .into_iter()
        .chain(day)
        .chain([kind.grid_name(renderer.lineup.number_at(position))])
        .collect()
}

/// All that a ZIP holds, each with its name without the extension. A series has one picture for each
/// day. Other puzzles are numbered from `first`, padded so that they sort in order.
pub fn all(renderer: &PageRenderer, puzzles: &[Puzzle], first: u64) -> Vec<(String, Subject)> {
    let (lineup, locale) = (&renderer.lineup, renderer.locale);
    if let Some(start) = renderer.day(0) {
        let day = |at| (start.after(at).to_string(), Subject::Day(Block::among(at, puzzles, 0)));
        return (0..=puzzles.len()).map(day).collect();
    }
    let digits = (first + lineup.count() as u64 - 1).to_string().len();
    let mut all = Vec::new();
    for (position, &puzzle) in puzzles.iter().enumerate() {
        let group = renderer.group(position).map(|group| locale.text(&names::group(group, locale)));
        let group = group.map(|group| group + "-").unwrap_or_default();
        let number = first + lineup.number_at(position) as u64 - 1;
        let kinds = [(PageKind::Puzzles, t!(zip_puzzle)), (PageKind::Solutions, t!(zip_solution))];
        for (kind, word) in kinds {
            if kind == PageKind::Puzzles || puzzle.solution.is_full() {
                let name = format!("{group}{}-{number:0digits$}", locale.text(&word));
                all.push((name, Subject::Grid(kind, puzzle)));
            }
        }
    }
    all
}
