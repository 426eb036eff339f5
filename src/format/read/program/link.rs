//! A link that carries a puzzle in its path, its query or its fragment.

use percent_encoding::percent_decode;

use super::{Bad, Decoded, code, leading, sudokupad, sudokuwiki};
use crate::format::read::plain::{NEAR_CELLS, whole_run};
use crate::format::read::text::Text;
use crate::format::read::token::{count, is_cell};
use crate::sudoku::Position;

/// A link with no scheme shows itself by one of these, within so many bytes.
const ENDINGS: [&str; 4] = [".com/", ".org/", ".app/", ".coach/"];
const HOST_BYTES: usize = 24;

/// Links with one of these name a puzzle, but may not carry it in a form that is read.
const NAMING: [&str; 4] =
    ["sudokupad.app/", "crackingthecryptic.com/sudoku", "f-puzzles.com/?", "/js/solo.html#"];

pub fn at_start(rest: &[u8]) -> Option<(usize, Option<Decoded>)> {
    let head = &rest[..rest.len().min(HOST_BYTES)];
    let is_link =
        ["http://", "https://", "www."].iter().any(|start| head.starts_with(start.as_bytes()))
            || head.starts_with(b"sudoku") && ENDINGS.iter().any(|ending| holds(head, ending));
    if !is_link {
        return None;
    }
    // In a list, a comma may stand between two links.
    let ends =
        |&at: &usize| b" \t\"'<>[]()".contains(&rest[at]) || rest[at..].starts_with(b",http");
    let mut length = (1..rest.len()).find(ends).unwrap_or(rest.len());
    if holds(&rest[..length], "scf") && rest[..length].contains(&b'*') {
        // A title may have brackets and quotes, and more rules after it.
        length += leading(&rest[length..], |byte| !b" \t\"<>".contains(byte)).len();
    }
    let decoded = percent_decode(&rest[..length]).decode_utf8_lossy();
    Some((length, read(&Text::new(&decoded).bytes)))
}

fn read(link: &[u8]) -> Option<Decoded> {
    // The title in such a code may have any of the marks that part a link.
    let mut starts = (1..link.len()).filter(|&at| b"/=".contains(&link[at - 1]));
    if let Some((_, decoded)) = starts.find_map(|at| sudokupad::at_start(&link[at..])) {
        return Some(decoded);
    }
    let is_exchange = holds(link, "sudokuexchange");
    let mut readings = link.split(|byte| b"/?#&;,".contains(byte)).filter_map(|part| {
        let at = part.iter().rposition(|&byte| byte == b'=').map_or(0, |at| at + 1);
        let (name, value) = part.split_at(at);
        let packed = leading(value, u8::is_ascii_alphanumeric);
        match name {
            // Waraqa's own links give the user's digits beside the puzzle.
            b"entries=" => None,
            b"bd=" if packed.len() == 2 * 81 && !packed.starts_with(b"S9B") => {
                Some(sudokuwiki::unprefixed(packed))
            }
            b"s=" if is_exchange => cells(value).or_else(|| Some(sudokupad::whole(packed))),
            _ => code(value).map(|(_, reading)| reading).or_else(|| cells(value)),
        }
    });
    let first = readings.next();
    // A solution may come before its puzzle.
    let is_solution = first.is_some_and(|first| first.is_ok_and(|first| first.givens.is_full()));
    let reading = readings.next().filter(|_| is_solution).or(first);
    let reading = reading.map(|reading| reading.map(|position| with_own_work(link, position)));
    let names = |start: &&str| holds(link, start) && !link.ends_with(start.as_bytes());
    // Before this part of its short links, sudoku.coach has the reader's language.
    let is_naming = NAMING.iter().any(names) || holds(link, "sudoku.coach/") && names(&"/s/");
    reading.or_else(|| is_naming.then_some(Err(Bad::Elsewhere)))
}

/// A run of cells, or of nearly as many. In a query, a space is written `+`.
fn cells(value: &[u8]) -> Option<Decoded> {
    let value: Vec<u8> = value.iter().copied().filter(|byte| !b" \n+!".contains(byte)).collect();
    let cells = count(&value, is_cell);
    match whole_run(&value, true) {
        Some(givens) => Some(Ok(Position::of(givens))),
        None if cells < NEAR_CELLS || value.len() > cells + 1 => None,
        None if cells == value.len() => Some(Err(Bad::Count(cells))),
        None => Some(Err(Bad::Damaged)),
    }
}

/// Adds the digits and marks that a link to this page carries.
fn with_own_work(link: &[u8], position: Position) -> Position {
    /// With a mark for every candidate, a link is still shorter.
    const LONGEST: usize = 2048;
    let link = str::from_utf8(link).ok().filter(|link| link.len() < LONGEST);
    match link.and_then(|link| link.split_once('#')).filter(|(_, rest)| rest.contains("solve=")) {
        Some((_, fragment)) if !position.has_work() => {
            crate::format::link::Route::parse(fragment).puzzle.position(position.givens)
        }
        _ => position,
    }
}

fn holds(bytes: &[u8], part: &str) -> bool {
    bytes.windows(part.len()).any(|window| window == part.as_bytes())
}
