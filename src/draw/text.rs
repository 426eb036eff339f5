//! Measuring and wrapping text from the font's own widths, so that a page breaks its lines alike in
//! every browser. Kerning and ligatures are left out, which errs on the wide side.

use super::shape::Font;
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

pub fn is_in_typeface(c: char) -> bool {
    row(c).is_some()
}

/// `font`, or a smaller one in which `text` is no wider than `room`.
pub fn fitted(text: &str, font: Font, room: f32) -> Font {
    Font { size: font.size * (room / width(text, font)).min(1.0), ..font }
}

/// `text` in at most `most` lines. If that cuts it short, the last ends in an ellipsis.
pub fn clipped(text: &str, font: Font, room: f32, most: usize) -> Vec<String> {
    let mut lines = wrap(text, font, room);
    if lines.len() > most {
        lines.truncate(most);
        if let Some(last) = lines.last_mut() {
            *last = wrap(last, font, room - width("…", font)).swap_remove(0) + "…";
        }
    }
    lines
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

/// Lines no wider than `room`, broken at spaces. What no line can hold is broken at its no-break
/// spaces, and failing that anywhere.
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
                let end = line.rfind('\u{A0}').unwrap_or(line.len() - c.len_utf8());
                let rest = line.split_off(end).trim_start().into();
                lines.push(std::mem::replace(&mut line, rest));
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
