//! What is not read, and can be named: other kinds of file, and other sizes of grid.

use serde::{Deserialize, Serialize};

use super::Fault;
use super::text::Text;
use super::token::{is_digit, pieces, tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Foreign {
    Picture,
    Pdf,
    /// An office program's document, or an archive.
    Document,
    /// Another sudoku program's saved game.
    Saved,
    /// JSON or XML with no puzzle in it.
    Data,
    Binary,
}

/// How files start once they are decoded, which turns most bytes past ASCII into U+FFFD.
const SIGNATURES: [(&str, Foreign); 12] = [
    ("\u{FFFD}PNG\r\n", Foreign::Picture),
    ("\u{FFFD}\u{FFFD}\u{FFFD}", Foreign::Binary),
    ("GIF87a", Foreign::Picture),
    ("GIF89a", Foreign::Picture),
    ("II*\0", Foreign::Picture),
    ("MM\0*", Foreign::Picture),
    ("%PDF-", Foreign::Pdf),
    ("PK\x03\x04", Foreign::Document),
    ("{\\rtf", Foreign::Document),
    ("\u{FFFD}\u{FFFD}\x11", Foreign::Document),
    ("SAVEFILE:", Foreign::Saved),
    ("\x1F\u{FFFD}\x08", Foreign::Document),
];

/// What JPEG, WebP, HEIC and AVIF files have near their start.
const PICTURE_TAGS: [&str; 7] =
    ["JFIF\0", "Exif\0", "WEBPVP8", "ftypheic", "ftypheix", "ftypmif1", "ftypavif"];

/// So much of a file shows whether it is text.
const HEAD_CHARACTERS: usize = 1024;
/// A text may have this many control characters there.
const STRAY_CONTROLS: usize = 2;
/// A text with more lines of digits than this is no lone grid of another size.
const MOST_LINES: usize = 20;

pub fn kind(source: &str) -> Option<Foreign> {
    let head: String = source.trim_end_matches('\0').chars().take(HEAD_CHARACTERS).collect();
    let is_binary = head.matches(|c| matches!(c, '\0'..='\x08')).count() > STRAY_CONTROLS;
    match SIGNATURES.iter().find(|(start, _)| head.starts_with(start)) {
        _ if PICTURE_TAGS.iter().any(|tag| is_binary && head.contains(tag)) => {
            Some(Foreign::Picture)
        }
        // A JPEG starts so, and so does a title in a legacy code page.
        Some((_, Foreign::Binary)) => is_binary.then_some(Foreign::Picture),
        Some(&(_, kind)) => Some(kind),
        None => is_binary.then_some(Foreign::Binary),
    }
}

/// A 4×4, 6×6 or 16×16 grid, as so many lines of so many cells, or as one run.
pub fn other_size(text: &Text) -> Option<Fault> {
    let bytes = &text.bytes[..];
    let lines = pieces(bytes, 0..bytes.len(), |byte| byte == b'\n');
    let shapes: Vec<(usize, usize)> = lines
        .filter(|line| bytes[line.clone()].iter().any(|&byte| is_digit(byte)))
        .take(MOST_LINES)
        .map(|line| {
            let fields = pieces(bytes, line.clone(), |byte| matches!(byte, b',' | b';' | b'\t'));
            let sizes = tokens(bytes, line).map(|token| token.len());
            let (groups, symbols) = sizes.fold((0, 0), |(n, sum), size| (n + 1, sum + size));
            match fields.count() {
                fields @ 4.. => (fields, 0),
                _ => (groups, symbols),
            }
        })
        .collect();
    let is_square = |&n: &usize| {
        let rows = shapes.iter().filter(|&&(groups, symbols)| groups == n || symbols == n).count();
        let is_one_run = matches!(shapes[..], [(1, symbols)] if symbols == n * n);
        is_one_run || 4 * rows >= 3 * n && shapes.len() <= n + 2
    };
    [4, 6, 16].into_iter().find(is_square).map(|n| Fault::Size { cells: n * n })
}
