//! Measuring and wrapping text from the font's own widths, so that a page breaks its lines alike in
//! every browser. Kerning and ligatures are left out, which errs on the wide side.

use super::shape::Font;
use crate::format::link::capped;
use crate::i18n::numerals::is_unseen;

/// For each character in order, regular then bold, in hundredths of an em: its width alone, joined
/// to the next letter, to the one before, and to both; 0 for a form that it lacks.
static WIDTHS: &[(u16, [[u8; 4]; 2])] = &include!("../../assets/fonts/widths.txt");

/// A character from another font is taken to be as wide as an emoji.
const UNKNOWN: [u8; 4] = [125, 0, 0, 0];

fn row(c: char) -> Option<usize> {
    WIDTHS.binary_search_by_key(&u32::from(c), |(code, _)| u32::from(*code)).ok()
}

fn forms(c: char, bold: bool) -> [u8; 4] {
    row(c).map_or(UNKNOWN, |row| WIDTHS[row].1[usize::from(bold)])
}

/// The first character of a user's text that would be printed, but that the typeface lacks.
pub fn lacking(text: &str) -> Option<char> {
    capped(text).chars().find(|&c| !is_unseen(c) && row(c).is_none())
}

/// `font`, or a smaller one in which `text` is no wider than `room`.
pub fn fitted(text: &str, font: Font, room: f32) -> Font {
    Font { size: font.size * (room / width(text, font)).min(1.0), ..font }
}

/// `text` in at most `most` lines, in `font` or the largest smaller one that allows it.
pub fn shrunk(text: &str, mut font: Font, room: f32, most: usize) -> (Font, Vec<String>) {
    loop {
        let lines = wrap(text, font, room);
        if lines.len() <= most {
            return (font, lines);
        }
        font.size *= 0.93;
    }
}

pub fn width(text: &str, font: Font) -> f32 {
    let letters = text.chars().filter(|&c| !is_unseen(c)).map(|c| forms(c, font.bold));
    // Vowel marks take no room, and letters join across them.
    let mut letters = letters.filter(|forms| forms[0] > 0).peekable();
    let (mut total, mut joined_before) = (0, false);
    while let Some(forms) = letters.next() {
        let joined_after = forms[1] > 0 && letters.peek().is_some_and(|next| next[2] > 0);
        total += u32::from(forms[usize::from(joined_after) + 2 * usize::from(joined_before)]);
        joined_before = joined_after;
    }
    total as f32 / 100.0 * font.size
}

/// Lines no wider than `room`, broken at spaces, or inside a word that no line can hold.
pub fn wrap(text: &str, font: Font, room: f32) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for word in text.split([' ', '\t', '\n', '\r']).filter(|word| !word.is_empty()) {
        let longer = if line.is_empty() { word.into() } else { format!("{line} {word}") };
        if width(&longer, font) <= room {
            line = longer;
            continue;
        }
        lines.extend(Some(std::mem::take(&mut line)).filter(|line| !line.is_empty()));
        for c in word.chars() {
            line.push(c);
            if width(&line, font) > room {
                line.pop();
                lines.push(std::mem::replace(&mut line, c.into()));
            }
        }
    }
    lines.extend(Some(line).filter(|line| !line.is_empty()));
    lines
}

/// Whether the first letter of `text` is of a script that runs from right to left.
pub fn starts_right_to_left(text: &str) -> Option<bool> {
    // The blocks from Hebrew to Arabic Extended, and their presentation forms.
    let is_right_to_left = |c| matches!(c, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FEFC}');
    text.chars().find(|c| c.is_alphabetic()).map(is_right_to_left)
}
