//! The ways in which a block of lines may be laid out. To add one, write a file with a `propose`
//! function, and list that here.

mod candidates;
mod free_form;
mod lost_zeros;
mod spaces;
mod table;

use super::block::{self, Block};
use super::line::{Kind, Line};
use crate::format::read::choice::{Reading, choose};
use crate::format::read::finds::Finds;
use crate::format::read::text::Text;

/// Gives its reading of a block, or `None` if the block is not of its kind.
type Layout = fn(&Block) -> Option<Reading<Finds>>;

/// In order: one that is certain rules out those after it.
const LAYOUTS: [Layout; 5] =
    [candidates::propose, lost_zeros::propose, spaces::propose, table::propose, free_form::propose];

pub fn read(text: &Text, lines: &mut [Line], finds: &mut Finds) {
    let mut done = 0;
    for span in block::spans(lines).into_iter().chain(Some(lines.len()..lines.len())) {
        let between = lines[done..span.start].iter().filter(|line| line.kind == Kind::Words);
        between.for_each(|line| finds.skipped.add(line.number));
        done = span.end;
        if !span.is_empty() && !finds.is_full() {
            let block = Block::new(text, &mut lines[span]);
            let chosen = choose(LAYOUTS.iter().filter_map(|propose| propose(&block)));
            finds.append(chosen.unwrap_or_default());
        }
    }
}

/// How many of these lines can be read now, though more follow: those before the last block, or
/// before the last puzzle of a long block. It is at least half of them.
pub fn whole_lines(text: &Text, lines: &[Line]) -> usize {
    let is_enough = |&count: &usize| 2 * count > lines.len();
    let before_last_puzzle = || {
        let mut trial = Finds::default();
        read(text, &mut lines.to_vec(), &mut trial);
        let last = trial.all.iter().rfind(|find| find.entry.puzzle().is_some())?;
        Some(lines.partition_point(|line| line.span.start < last.record)).filter(is_enough)
    };
    let before_last_block = block::spans(lines).last().map(|last| last.start).filter(is_enough);
    before_last_block.or_else(before_last_puzzle).unwrap_or(lines.len())
}
