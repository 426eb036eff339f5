//! Puzzles that stand whole on one line, whatever else stands there: runs, even groups, links and
//! other programs' codes.

use std::ops::Range;

use super::{MOST_BYTES, NEAR_CELLS, body, run};
use crate::format::read::Fault;
use crate::format::read::choice::{Fit, accept};
use crate::format::read::finds::{
    BROKEN_CELLS, Entry, Finds, Flawed, Form, MOST_FINDS, Puzzle, Scrap,
};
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

impl Piece {
    fn of_code(decoded: Decoded, line: usize) -> Self {
        match decoded {
            Ok(position) => Self::Puzzle(Puzzle::game(position, Form::Coded)),
            Err(Bad::Elsewhere) => Self::Elsewhere,
            Err(bad) => Self::Broken(bad.fault(line)),
        }
    }
}

/// Returns whether the line holds any, or what is certainly a broken one.
pub fn read(text: &Text, line: usize, span: &Range<usize>, finds: &mut Finds) -> bool {
    let bytes = &text.bytes[..span.end];
    // Most lines of a long list are no more than this.
    let all = &bytes[span.clone()];
    if let Some(givens) = bare_run(all).and_then(|_| whole_run(all, false)) {
        finds.puzzle(span.start, Puzzle::new(givens, form(all)));
        return true;
    }
    let is_searched = span.len() >= SHORTEST && !body::is_wide(bytes, span);
    let pieces = if is_searched { Scan::pieces(bytes, line, span) } else { Vec::new() };
    if pieces.iter().all(|(_, piece)| matches!(piece, Piece::Cells(_))) {
        return match overlong(text, line, span) {
            Some(entry) => {
                finds.add(span.start, entry);
                true
            }
            None => false,
        };
    }
    let is_unsolved = |piece: &Piece| matches!(piece, Piece::Puzzle(p) if !p.givens.is_full());
    let unsolved = pieces.iter().filter(|(_, piece)| is_unsolved(piece)).count();
    // Beside one puzzle, the rest is its id, its rating, or its solution.
    let is_beside_one = unsolved == 1;
    let fewest = if is_beside_one { NEAR_CELLS } else { BROKEN_CELLS };
    for (at, piece) in pieces {
        let has_empties =
            || bytes[at.clone()].iter().any(|&byte| token::cell_value(byte) == Some(0));
        let entry = match piece {
            Piece::Puzzle(puzzle) => Entry::Puzzle(puzzle),
            Piece::Broken(Fault::Rounded { .. }) | Piece::Elsewhere if is_beside_one => continue,
            Piece::Broken(_) | Piece::Cells(_) if unsolved > 0 && !has_empties() => continue,
            Piece::Cells(cells) if cells < fewest => continue,
            Piece::Broken(fault) => Entry::Broken(Flawed::new(text, &at, fault)),
            Piece::Elsewhere => {
                let flawed = Flawed::new(text, &at, Fault::Link { line });
                Entry::Broken(Flawed { scrap: Some(Scrap::Link), ..flawed })
            }
            Piece::Cells(_) => {
                overlong(text, line, &at).unwrap_or_else(|| run::of_span(text, line, &at))
            }
        };
        finds.add(span.start, entry);
    }
    true
}

/// What is too long to take apart is only counted, if it has many cells.
fn overlong(text: &Text, line: usize, span: &Range<usize>) -> Option<Entry> {
    let cells = (span.len() > MOST_BYTES).then(|| count(&text.bytes[span.clone()], is_cell))?;
    let broken = || Entry::Broken(Flawed::new(text, span, Fault::Count { line, cells }));
    (8 * cells > span.len()).then(broken)
}

/// Goes through a line word by word.
struct Scan<'a> {
    /// The text up to the line's end.
    bytes: &'a [u8],
    line: usize,
    start: usize,
    pieces: Vec<(Range<usize>, Piece)>,
    /// Words have come before, so the line is a sentence.
    has_words: bool,
    /// Even groups are not sought again before here.
    ungrouped: usize,
    /// Where the last word ends, if it is a few cells that the next word may continue.
    open_end: Option<usize>,
}

impl<'a> Scan<'a> {
    fn pieces(bytes: &'a [u8], line: usize, span: &Range<usize>) -> Vec<(Range<usize>, Piece)> {
        let (start, pieces) = (span.start, Vec::new());
        let mut scan =
            Self { bytes, line, start, pieces, has_words: false, ungrouped: 0, open_end: None };
        let mut from = start;
        while let Some(at) = word(bytes, from).filter(|_| scan.pieces.len() <= MOST_FINDS) {
            let is_continued = scan.open_end == Some(from);
            let end = scan.code(&at).or_else(|| scan.runs(&at)).or_else(|| scan.groups(&at));
            from = end.unwrap_or_else(|| scan.other(at, is_continued));
        }
        scan.pieces
    }

    // Each of these adds what starts with the word `at`, and returns where that ends.

    fn code(&mut self, at: &Range<usize>) -> Option<usize> {
        let (bytes, word) = (self.bytes, &self.bytes[at.clone()]);
        let (length, decoded) = program::at_start(&bytes[at.start..]).or_else(|| {
            let is_signed = word.contains(&b'+') || bytes.get(at.end) == Some(&b':');
            let is_line = is_signed && signed_cells(word) == Some(81) && !is_parted(word);
            let is_in_library = at.start > self.start && bytes[at.start - 1] == b':';
            let (more, decoded) =
                is_line.then(|| hodoku::read(word, &bytes[at.end..], is_in_library))?;
            Some((word.len() + more, Some(decoded)))
        })?;
        let end = at.start + length;
        self.pieces.extend(decoded.map(|code| (at.start..end, Piece::of_code(code, self.line))));
        Some(end)
    }

    fn runs(&mut self, at: &Range<usize>) -> Option<usize> {
        let (word, line) = (&self.bytes[at.clone()], self.line);
        if is_rounded(word) {
            self.pieces.push((at.clone(), Piece::Broken(Fault::Rounded { line })));
        } else if let Some(grids) = runs(word, self.has_words) {
            let piece = |grid| (at.clone(), Piece::Puzzle(Puzzle::new(grid, form(word))));
            self.pieces.extend(grids.into_iter().map(piece));
        } else {
            let cells = signed_cells(word).filter(|&n| n >= NEAR_CELLS && n < word.len())?;
            self.pieces.push((at.clone(), Piece::Broken(Fault::Count { line, cells })));
        }
        Some(at.end)
    }

    fn groups(&mut self, at: &Range<usize>) -> Option<usize> {
        let bytes = self.bytes;
        let groups = (at.start >= self.ungrouped).then(|| even_groups(bytes, at.clone()))?;
        let (last, each) = (groups.last()?, 81 / at.len());
        let mut add = |span, grid| {
            self.pieces.push((span, Piece::Puzzle(Puzzle::new(grid, Form::Free))));
        };
        // A rule in 27 parts would pass for an empty grid.
        let is_drawn =
            |group: &Range<usize>| bytes[group.clone()].iter().all(|byte| b"-_*".contains(byte));
        if groups.len().is_multiple_of(each) && !groups.iter().all(is_drawn) {
            for groups in groups.chunks(each) {
                let all = groups[0].start..groups[each - 1].end;
                add(all.clone(), token::grid(&bytes[all]));
            }
            return Some(last.end);
        } else if let Some((all, grid)) = closed(bytes, &groups).filter(|_| self.has_words) {
            add(all.clone(), grid);
            return Some(all.end);
        }
        // The last of these groups may be the first of others.
        self.ungrouped = last.start;
        None
    }

    /// A word, or cells that are no puzzle.
    fn other(&mut self, at: Range<usize>, is_continued: bool) -> usize {
        let (word, end) = (&self.bytes[at.clone()], at.end);
        let (cells, strays) = (count(word, is_cell), count(word, is_letter));
        if strays > MOST_STRAYS || 2 * strays > word.len() {
            self.has_words = true;
            return end;
        }
        let is_part = cells < BROKEN_CELLS || word.len() == 27;
        self.open_end = is_part.then_some(end);
        match self.pieces.last_mut() {
            Some((stretch, Piece::Cells(sum))) if is_continued && is_part => {
                stretch.end = end;
                *sum += cells;
            }
            // So few are never reported.
            Some(last @ (_, Piece::Cells(..BROKEN_CELLS))) => *last = (at, Piece::Cells(cells)),
            _ => self.pieces.push((at, Piece::Cells(cells))),
        }
        end
    }
}

/// How many cells a word has, if it has nothing else but `+` signs.
fn signed_cells(word: &[u8]) -> Option<usize> {
    (!word.iter().any(|&byte| is_letter(byte))).then(|| count(word, is_cell))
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
        _ => whole_run(word, is_in_sentence).map(|grid| vec![grid]),
    }
}

/// Exactly 81 cells: bare, between a chat's marks for bold or italics, after a number such as `12.`,
/// or before what closes a sentence.
pub fn whole_run(word: &[u8], is_in_sentence: bool) -> Option<Grid> {
    let (&last, before) = word.split_last()?;
    if word.len() == 81 {
        // 80 cells and a full stop are no puzzle.
        let is_foreign = is_closing(&last)
            && !before.contains(&last)
            && !before.iter().all(|&byte| token::is_digit(byte));
        return accept(Fit::certain_if(!is_foreign), bare_run(word)?);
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
        let may_close = is_plain || is_in_sentence || !wrap.is_empty();
        accept(Fit::certain_if(is_plain), grid).filter(|_| may_close)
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
    Some((first.start..last.end, is_closed.then(|| accept(Fit::Doubtful, grid))??))
}

fn is_closing(byte: &u8) -> bool {
    matches!(byte, b'.' | b'?')
}
