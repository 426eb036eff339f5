//! Puzzles that stand whole on one line, whatever else stands there: runs, even groups, links and
//! other programs' codes.

use std::ops::Range;

use super::{NEAR_CELLS, free_form, is_sound, row_per_puzzle};
use crate::format::read::Fault;
use crate::format::read::finds::{BROKEN_CELLS, Entry, Finds, Flawed, Form, Puzzle};
use crate::format::read::program::{self, Bad, Decoded, hodoku};
use crate::format::read::text::Text;
use crate::format::read::token::{self, bare_run, count, is_cell, is_letter};
use crate::sudoku::Grid;

/// No code is shorter, and a rounded number no more than that.
const SHORTEST: usize = 5;
/// A word with more characters that are no cells is an id or a hash, not a mistyped run.
const MOST_STRAYS: usize = 3;

/// What stands on a line, from left to right.
enum Piece {
    Puzzle(Puzzle),
    /// A puzzle for certain, but not a whole one.
    Broken(Fault),
    /// A link that only names a puzzle.
    Elsewhere,
    /// So many cells.
    Cells(usize),
}

/// Returns whether the line holds any, or what is certainly a broken one.
pub fn read(text: &Text, line: usize, span: &Range<usize>, finds: &mut Finds) -> bool {
    let bytes = &text.bytes[..span.end];
    // Most lines of a long list are no more than this.
    let all = &bytes[span.clone()];
    if let Some(givens) = bare_run(all).and_then(|_| run(all, false)) {
        finds.puzzle(span.start, Puzzle::new(givens, form(all)));
        return true;
    } else if span.len() < SHORTEST || row_per_puzzle::is_row(bytes, span) {
        return false;
    }
    let pieces = pieces(bytes, line, span);
    if pieces.iter().all(|(_, piece)| matches!(piece, Piece::Cells(_))) {
        return false;
    }
    let is_unsolved = |piece: &Piece| matches!(piece, Piece::Puzzle(p) if !p.givens.is_full());
    let unsolved = pieces.iter().filter(|(_, piece)| is_unsolved(piece)).count();
    // Beside one puzzle, the rest is its id, its rating, or its solution.
    let is_beside_one = unsolved == 1;
    for (at, piece) in pieces {
        let has_empties =
            || bytes[at.clone()].iter().any(|&byte| token::cell_value(byte) == Some(0));
        let entry = match piece {
            Piece::Puzzle(puzzle) => Entry::Puzzle(puzzle),
            Piece::Broken(Fault::Rounded { .. }) | Piece::Elsewhere if is_beside_one => continue,
            Piece::Broken(_) | Piece::Cells(_) if unsolved > 0 && !has_empties() => continue,
            Piece::Broken(fault) => Entry::Broken(Flawed::new(text, &at, fault)),
            // It is told of only in a list, or where there is nothing else.
            Piece::Elsewhere => {
                Entry::Broken(Flawed { cells: 3, ..Flawed::new(text, &at, Fault::Link { line }) })
            }
            Piece::Cells(cells)
                if cells < if is_beside_one { NEAR_CELLS } else { BROKEN_CELLS } =>
            {
                continue;
            }
            Piece::Cells(_) => free_form::of_span(text, line, &at),
        };
        finds.add(span.start, entry);
    }
    true
}

fn pieces(bytes: &[u8], line: usize, span: &Range<usize>) -> Vec<(Range<usize>, Piece)> {
    let mut pieces: Vec<(Range<usize>, Piece)> = Vec::new();
    let of_reading = |reading: Decoded| match reading {
        Ok(position) => Piece::Puzzle(Puzzle::game(position, Form::Coded)),
        Err(Bad::Elsewhere) => Piece::Elsewhere,
        Err(bad) => Piece::Broken(bad.fault(line)),
    };
    // Where the next word is sought, where even groups are sought again, and what came before.
    let (mut from, mut ungrouped, mut has_words, mut follows_cells) = (span.start, 0, false, false);
    while let Some(at) = word(bytes, from) {
        let (cells, followed) =
            (count(&bytes[at.clone()], is_cell), std::mem::take(&mut follows_cells));
        let (word, pluses) = (&bytes[at.clone()], count(&bytes[at.clone()], |byte| byte == b'+'));
        let strays = word.len() - cells - pluses;
        from = at.end;
        if let Some((length, reading)) = program::at_start(&bytes[at.start..]) {
            from = at.start + length;
            pieces.extend(reading.map(|reading| (at.start..from, of_reading(reading))));
        } else if is_rounded(word) {
            pieces.push((at, Piece::Broken(Fault::Rounded { line })));
        } else if cells == 81
            && strays == 0
            && (pluses > 0 || bytes.get(at.end) == Some(&b':'))
            && !is_parted(word)
        {
            let is_in_library = at.start > span.start && bytes[at.start - 1] == b':';
            let (length, reading) = hodoku::read(word, &bytes[at.end..], is_in_library);
            from += length;
            pieces.push((at.start..from, of_reading(reading)));
        } else if let Some(grids) = runs(word, has_words) {
            pieces.extend(
                grids
                    .into_iter()
                    .map(|grid| (at.clone(), Piece::Puzzle(Puzzle::new(grid, form(word))))),
            );
        } else if pluses > 0 && strays == 0 && cells >= NEAR_CELLS {
            pieces.push((at, Piece::Broken(Fault::Count { line, cells })));
        } else if strays > MOST_STRAYS || 2 * strays > word.len() {
            has_words = true;
        } else {
            let groups =
                if at.start < ungrouped { Vec::new() } else { even_groups(bytes, at.clone()) };
            let each = 81 / word.len().min(81);
            // A rule in 27 parts would pass for an empty grid.
            let is_drawn = |group: &Range<usize>| {
                bytes[group.clone()].iter().all(|byte| b"-_*".contains(byte))
            };
            if groups.len().is_multiple_of(each) && !groups.iter().all(is_drawn) {
                for groups in groups.chunks(each) {
                    let all = groups[0].start..groups[each - 1].end;
                    from = all.end;
                    let puzzle = Puzzle::new(token::grid(&bytes[all.clone()]), Form::Free);
                    pieces.push((all, Piece::Puzzle(puzzle)));
                }
                continue;
            }
            if let Some((all, grid)) = closed(bytes, &groups).filter(|_| has_words) {
                from = all.end;
                pieces.push((all, Piece::Puzzle(Puzzle::new(grid, Form::Free))));
                continue;
            }
            // The last of these groups may be the first of others.
            ungrouped = groups.last().map_or(ungrouped, |last| last.start);
            follows_cells = cells < BROKEN_CELLS || word.len() == 27;
            match pieces.last_mut() {
                Some((stretch, Piece::Cells(sum))) if followed && follows_cells => {
                    stretch.end = at.end;
                    *sum += cells;
                }
                _ => pieces.push((at, Piece::Cells(cells))),
            }
        }
    }
    pieces
}

fn form(run: &[u8]) -> Form {
    Form::Run(run.iter().copied().find(|&byte| !token::is_digit(byte)).unwrap_or(0))
}

/// The next stretch of cells and letters. A `+` before a digit is part of it.
fn word(bytes: &[u8], from: usize) -> Option<Range<usize>> {
    let is_part = |at: usize| {
        is_cell(bytes[at]) || is_letter(bytes[at]) || matches!(bytes[at..], [b'+', b'0'..=b'9', ..])
    };
    let start = (from..bytes.len()).find(|&at| is_part(at))?;
    Some(start..(start..bytes.len()).find(|&at| !is_part(at)).unwrap_or(bytes.len()))
}

/// Whether `+` stands between rows, and so marks no digit as placed.
fn is_parted(word: &[u8]) -> bool {
    let is_even = |size: usize| word.split(|&byte| byte == b'+').all(|group| group.len() == size);
    is_even(9) || is_even(27)
}

/// As in `5.3007E+80`. The zeros that a puzzle starts with lower the power.
fn is_rounded(word: &[u8]) -> bool {
    matches!(word, [b'0'..=b'9', .., b'E' | b'e', b'+', b'5'..=b'8', b'0'..=b'9'])
}

/// One run; or 729 candidates, or a puzzle and its solution, with nothing between them.
fn runs(word: &[u8], is_in_sentence: bool) -> Option<Vec<Grid>> {
    let grids = || word.chunks(81).map(bare_run).collect::<Option<Vec<_>>>();
    let is_in_place = |(index, &byte): (usize, &u8)| {
        !token::is_digit(byte) || usize::from(byte - b'1') == index % 9
    };
    match word.len() {
        ..81 => None,
        162 => grids().filter(|two| two[1].is_full() && two[0].differences(&two[1]).is_empty()),
        729 => grids().filter(|_| {
            word.iter().enumerate().all(is_in_place)
                && word.iter().any(|&byte| token::is_digit(byte))
        }),
        _ if is_parted(word) && count(word, is_cell) == 81 => Some(vec![token::grid(word)]),
        _ => run(word, is_in_sentence).map(|grid| vec![grid]),
    }
}

/// Exactly 81 cells: bare, between a chat's marks for bold or italics, after a number such as `12.`,
/// or before what closes a sentence.
pub fn run(word: &[u8], is_in_sentence: bool) -> Option<Grid> {
    let (&last, before) = word.split_last()?;
    if word.len() == 81 {
        // 80 cells and a full stop are no puzzle.
        let is_foreign = is_closing(&last)
            && !before.contains(&last)
            && !before.iter().all(|&byte| token::is_digit(byte));
        return bare_run(word).filter(|grid| !is_foreign || is_sound(grid));
    }
    let spare = word.len().checked_sub(81).filter(|&spare| spare <= 6)?;
    (0..=spare).find_map(|start| {
        let (lead, (cells, tail)) = (&word[..start], word[start..].split_at(81));
        let is_foreign = |marks: &[u8]| !marks.iter().any(|mark| cells.contains(mark));
        let marks = tail.iter().take_while(|byte| b"*_".contains(byte)).count();
        let (wrap, closing) = tail.split_at(marks);
        let is_number = match lead {
            [number @ .., mark @ (b'.' | b'-')] if !cells.contains(mark) => {
                !number.is_empty() && number.iter().all(u8::is_ascii_digit)
            }
            _ => false,
        };
        let is_wrapped = lead.iter().eq(wrap.iter().rev()) || is_number && wrap.is_empty();
        let grid = bare_run(cells).filter(|_| is_wrapped && closing.iter().all(is_closing))?;
        let is_plain = is_foreign(wrap) && (is_foreign(closing) || !wrap.is_empty());
        // A dot that closes a sentence looks like one dot too many.
        (is_plain || (is_in_sentence || !wrap.is_empty()) && is_sound(&grid)).then_some(grid)
    })
}

/// The groups of 3, 9 or 27 cells from `first` on, all of one size and with the same thing between them.
fn even_groups(bytes: &[u8], first: Range<usize>) -> Vec<Range<usize>> {
    let mut groups: Vec<Range<usize>> = Vec::new();
    let mut next = Some(first.clone()).filter(|_| matches!(first.len(), 3 | 9 | 27));
    while let Some(group) = next.filter(|group| {
        group.len() == first.len() && bytes[group.clone()].iter().all(|&byte| is_cell(byte))
    }) {
        if let [one, two, ..] = &groups[..]
            && bytes[one.end..two.start] != bytes[groups[groups.len() - 1].end..group.start]
        {
            break;
        }
        next = word(bytes, group.end);
        groups.push(group);
    }
    groups
}

/// The puzzle of `groups` and one more, which is longer by what closes a sentence.
fn closed(bytes: &[u8], groups: &[Range<usize>]) -> Option<(Range<usize>, Grid)> {
    let (first, size) = (groups.first()?, groups.first()?.len());
    let last = word(bytes, groups.last()?.end).filter(|_| (groups.len() + 1) * size == 81)?;
    let (cells, closing) = bytes[last.clone()].split_at_checked(size)?;
    let is_closed = (1..=3).contains(&closing.len())
        && closing.iter().all(is_closing)
        && cells.iter().all(|&byte| is_cell(byte));
    let grid = token::grid(&bytes[first.start..last.start + size]);
    (is_closed && is_sound(&grid)).then_some((first.start..last.end, grid))
}

fn is_closing(byte: &u8) -> bool {
    matches!(byte, b'.' | b'?')
}
