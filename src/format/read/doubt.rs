//! Grids that were read whole, but may not be the puzzle that was meant. Each is given its doubt,
//! and is reported with it unless `merge` finds that it belongs to another puzzle.

use std::collections::BTreeSet;

use super::Fault;
use super::finds::{Find, Finds, Form, Puzzle};
use super::givens::{
    TELLING_SIZE, data_size, divides, is_divided_by, is_played_on, is_written_move, masks,
};
use super::text::Text;
use super::token::words;
use crate::sudoku::{FEWEST_GIVENS, Grid, is_sound};

/// Beside a full grid, a text's labels, title and date come to fewer characters of data than this.
const TRIMMINGS: usize = 30;
/// No slip of the hand makes this many digits clash, and also most of them.
const MOST_CLASHING: usize = 27;
/// A text of one puzzle and its notes is no longer than this.
const LONE_BYTES: usize = 16 * 1024;
/// A line has no more fields than this beside a whole puzzle.
const MOST_FIELDS: usize = 20;
/// A frame has so many kinds of rule: top, thin, thick and bottom.
const FRAME_RULES: usize = 4;

/// For a text of any format. `line` gives the line of a record.
pub fn mark(finds: &mut Finds, line: impl Fn(usize) -> usize) {
    remove_masks(&mut finds.all, &line);
    mark_entries(&mut finds.all, &line);
    let is_spread = |puzzle: &Puzzle| matches!(puzzle.form, Form::Rows | Form::Free | Form::Data);
    for find in &mut finds.all {
        let record = find.record;
        if let Some(puzzle) = find
            .entry
            .puzzle_mut()
            .filter(|puzzle| is_spread(puzzle) && is_other_data(&puzzle.givens))
        {
            puzzle.doubt = Some(Fault::Clashes { line: line(record) });
        }
    }
}

/// Beside a full board, a grid may hold the user's digits: what it leaves out is then a smaller puzzle.
fn mark_entries(finds: &mut [Find], line: impl Fn(usize) -> usize) {
    for record in finds.chunk_by_mut(|one, other| one.record == other.record) {
        let is_board = |puzzle: &&Puzzle| {
            puzzle.name.is_some() && puzzle.form != Form::Solution && puzzle.givens.is_full()
        };
        let board = record.iter().filter_map(|find| find.entry.puzzle()).find(is_board);
        let Some(board) = board.map(|board| board.givens) else { continue };
        for Find { entry, record } in record {
            let Some(puzzle) = entry.puzzle_mut() else { continue };
            let (own, rest) = (puzzle.givens.filled(), board.filled() - puzzle.givens.filled());
            if (FEWEST_GIVENS..own.len()).contains(&rest.len()) && is_sound(&board.only(rest)) {
                puzzle.doubt = Some(Fault::Givens { line: line(*record) });
            }
        }
    }
}

/// Numbers such as rows, columns and values may come to 81 by chance, but then most of them clash.
pub fn is_other_data(givens: &Grid) -> bool {
    let clashing = givens.clashing().len();
    clashing >= MOST_CLASHING && 3 * clashing > 2 * givens.filled().len()
}

/// Whether a grid has no more than two different digits.
pub fn is_mask(grid: &Grid) -> bool {
    grid.values().iter().fold(1_u16, |seen, value| seen | 1 << value).count_ones() <= 3
}

/// A mask that fits its neighbour is that one's, and no puzzle.
fn remove_masks(finds: &mut Vec<Find>, line: impl Fn(usize) -> usize) {
    let mut removed = BTreeSet::new();
    for index in 0..finds.len() {
        let Some(mask) = finds[index].entry.puzzle().filter(|p| is_mask(&p.givens)) else {
            continue;
        };
        let (sets, own_record) = (masks(&mask.givens.to_string()), finds[index].record);
        let is_empty = mask.givens == Grid::EMPTY;
        for other in index.saturating_sub(2)..finds.len().min(index + 3) {
            let record = finds[other].record;
            // An empty grid in a record of its own is one of a list's.
            let is_beside = other.abs_diff(index) == 1 && !is_empty || record == own_record;
            let puzzle = finds[other].entry.puzzle_mut();
            let Some(puzzle) = puzzle.filter(|p| is_beside && !is_mask(&p.givens)) else {
                continue;
            };
            if puzzle.givens.is_full() || sets.iter().any(|&cells| divides(cells, &puzzle.givens)) {
                puzzle.doubt = Some(Fault::Givens { line: line(record) });
                removed.insert(index);
            } else if sets.contains(&puzzle.givens.filled()) {
                removed.insert(index);
            }
        }
    }
    let mut indexes = 0..;
    finds.retain(|_| indexes.next().is_some_and(|index| !removed.contains(&index)));
}

/// For plain text, where a puzzle's record is its line, or for a lone puzzle the whole text.
pub fn mark_in_plain_text(text: &Text, finds: &mut Finds) {
    let is_full = |find: &Find| find.entry.puzzle().is_some_and(|puzzle| puzzle.givens.is_full());
    let is_pair = |two: &[Find]| two[0].record == two[1].record;
    // Where other lines have a puzzle and its solution, a full grid alone has lost its puzzle.
    let has_solutions =
        finds.all.windows(2).any(|two| is_pair(two) && is_full(&two[0]) != is_full(&two[1]));
    let count = finds.puzzles().count();
    let has_more_data = finds.puzzles().all(|puzzle| puzzle.givens.is_full())
        && count > 0
        && data_size(text.source) >= count * (81 + TRIMMINGS);
    let is_rtl = ["dir=\"rtl", "dir=rtl"].iter().any(|tag| text.source.contains(tag));
    let is_lone = finds.puzzles().filter(|puzzle| puzzle.givens != Grid::EMPTY).count() == 1
        && text.source.len() <= LONE_BYTES;
    for record in finds.all.chunk_by_mut(|one, other| one.record == other.record) {
        let [Find { entry, record }] = record else { continue };
        let Some(puzzle) = entry.puzzle_mut().filter(|puzzle| puzzle.work.is_none()) else {
            continue;
        };
        let length = text.bytes[*record..].iter().take(LONE_BYTES).position(|&byte| byte == b'\n');
        let end =
            length.map_or(text.bytes.len().min(*record + LONE_BYTES), |length| *record + length);
        let is_bare = end - *record <= 81;
        let line = || &text.source[text.source_of(&(*record..end))];
        let givens = &puzzle.givens;
        let is_doubtful = givens.is_full()
            && (has_solutions || has_more_data || has_more_on_line(line()))
            || is_lone && has_dividing_note(text.source, givens)
            || !is_bare && has_dividing_note(line(), givens)
            || puzzle.form == Form::Free && has_brackets(&text.bytes[*record..end], givens);
        if is_doubtful {
            puzzle.doubt = Some(Fault::Givens { line: text.place(*record).line });
        } else if is_rtl && puzzle.form == Form::Rows {
            puzzle.doubt = Some(Fault::Order { line: text.place(*record).line });
        }
    }
}

/// Whether some digits of a line stand in brackets of their own, and others do not.
fn has_brackets(line: &[u8], grid: &Grid) -> bool {
    let is_bracketed = |three: &&[u8]| matches!(three, [b'(' | b'[', b'1'..=b'9', b')' | b']']);
    // One may be the puzzle's number.
    (2..grid.filled().len()).contains(&line.windows(3).filter(is_bracketed).count())
}

/// Whether a line with a full grid has other data too, or an empty field where the puzzle may belong.
fn has_more_on_line(line: &str) -> bool {
    let fields: Vec<&str> = line.split([',', ';', '\t']).map(str::trim).collect();
    let is_missing = |field: &&str| ["", "\"\"", "-", "NA", "N/A", "#N/A", "null"].contains(field);
    let has_gap = fields.len() <= MOST_FIELDS && fields.iter().any(is_missing);
    data_size(line) >= 81 + if has_gap { 0 } else { TELLING_SIZE }
}

/// A note is a field, a quotation, what follows a label, or nine lines of nine flags.
fn has_dividing_note(source: &str, grid: &Grid) -> bool {
    let is_flags = |line: &&str| {
        let is_nine = words(line).count() == 9 || line.trim().chars().count() == 9;
        is_nine && !line.contains(char::is_numeric)
    };
    let flags = Vec::from_iter(source.lines().filter(is_flags));
    // The rules of a frame repeat themselves.
    let are_rules = BTreeSet::from_iter(&flags).len() <= FRAME_RULES;
    let flags = if are_rules { String::new() } else { flags.join("\n") };
    let fields = source.split([',', ';', '\t', '\n']);
    let notes = fields.chain(source.split(['"', ':', '=', '\n'])).chain([&flags[..]]);
    let mut notes = notes.map(str::trim).filter(|note| note.len() >= TELLING_SIZE);
    let mut moves =
        source.split([' ', ',', ';', '\t', '\r', '\n', '"']).filter(|w| is_written_move(w));
    notes.any(|note| is_divided_by(note, grid, FEWEST_GIVENS))
        || moves.any(|word| is_played_on(word, grid))
}
