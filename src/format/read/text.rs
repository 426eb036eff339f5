//! A text with one byte for each character that can be seen, and the way back to its source.

use std::ops::Range;

use super::Fault;
use crate::i18n::numerals::{digit_value, is_unseen};

/// Stands for any letter outside ASCII.
pub const LETTER: u8 = 0x80;
/// Stands for a byte of the file that was no text.
pub const UNKNOWN: u8 = 0x82;
/// Stands for any other character that has no meaning here.
pub const SYMBOL: u8 = 0x81;

/// Bytes of the source between two posts, and so the longest walk to a place.
const POST_GAP: usize = 64;

#[derive(Clone)]
pub struct Text<'a> {
    pub source: &'a str,
    /// ASCII as it is, and all else in the ASCII spelling that means the same.
    pub bytes: Vec<u8>,
    /// Never empty.
    posts: Vec<Place>,
}

/// Where a character stands. Lines and places count from 1.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// Its offset in the source, and in the bytes.
    source: usize,
    at: usize,
    pub line: usize,
    pub place: usize,
}

impl Place {
    /// The place after the character that `rest` starts with, and that character's spelling.
    fn after(self, rest: &str) -> Option<(Self, u8)> {
        let c = rest.chars().next()?;
        let (byte, times) = if rest.starts_with("\r\n") { (0, 0) } else { spelling(c) };
        let (line, place) = match (byte, times) {
            (_, 0) => (self.line, self.place),
            (b'\n', _) => (self.line + 1, 1),
            _ => (self.line, self.place + 1),
        };
        Some((Self { source: self.source + c.len_utf8(), at: self.at + times, line, place }, byte))
    }
}

impl<'a> Text<'a> {
    pub fn new(source: &'a str) -> Self {
        Self::starting(source, 1, 1)
    }

    /// A text that stands at this line and place of another.
    pub fn starting(source: &'a str, line: usize, place: usize) -> Self {
        let mut now = Place { source: 0, at: 0, line, place };
        let (mut bytes, mut posts) = (Vec::with_capacity(source.len()), vec![now]);
        while let Some((next, byte)) = now.after(&source[now.source..]) {
            (now.at..next.at).for_each(|_| bytes.push(byte));
            if next.source / POST_GAP > now.source / POST_GAP {
                posts.push(next);
            }
            now = next;
        }
        Self { source, bytes, posts }
    }

    /// The place of the byte at `at`.
    pub fn place(&self, at: usize) -> Place {
        self.last(|place| place.at <= at)
    }

    pub fn place_in_source(&self, offset: usize) -> Place {
        self.last(|place| place.source <= offset)
    }

    pub fn source_of(&self, span: &Range<usize>) -> Range<usize> {
        self.place(span.start).source..self.place(span.end).source
    }

    /// The source of these bytes.
    pub fn written(&self, span: &Range<usize>) -> &'a str {
        &self.source[self.source_of(span)]
    }

    /// Blames a character, as it was written.
    pub fn stray(&self, Place { source, line, place, .. }: Place) -> Fault {
        Fault::Stray { character: self.source[source..].chars().next().unwrap_or(' '), line, place }
    }

    fn last(&self, is_early: impl Fn(&Place) -> bool) -> Place {
        let mut now = self.posts[self.posts.partition_point(&is_early) - 1];
        while let Some((next, _)) = now.after(&self.source[now.source..]).filter(|n| is_early(&n.0))
        {
            now = next;
        }
        now
    }
}

/// A character as a byte, and how many times over.
fn spelling(c: char) -> (u8, usize) {
    let byte = match c {
        '!'..='~' | ' ' | '\t' => c as u8,
        '\n' | '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        // Phones put this in place of three dots.
        '…' => return (b'.', 3),
        '×' => b'x',
        '؟' | '？' => b'?',
        '·' | '•' | '．' | '□' | '◻' | '⬜' | '⬛' => b'.',
        '–' | '—' | '−' | 'ـ' => b'-',
        '،' | '，' => b',',
        '؛' => b';',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' | '｜' => b'|',
        '\u{2500}'..='\u{257F}' => b'+',
        '“' | '”' | '‘' | '’' | '«' | '»' => b'"',
        // DOS ends a file with the first, and some programs fill one up with the second.
        '\x1A' | '\0' => b' ',
        // The frame that makes a digit an emoji.
        '\u{20E3}' => return (0, 0),
        _ if is_unseen(c) => return (0, 0),
        _ if c.is_whitespace() => b' ',
        _ => match digit_value(c) {
            Some(value) => b'0' + value,
            None if c == char::REPLACEMENT_CHARACTER => UNKNOWN,
            None if c.is_alphabetic() => LETTER,
            None => SYMBOL,
        },
    };
    (byte, 1)
}

/// The last offset up to `most` at which a character of `source` starts, or its end.
pub fn boundary(source: &str, most: usize) -> usize {
    (0..=most.min(source.len())).rfind(|&offset| source.is_char_boundary(offset)).unwrap_or(0)
}
