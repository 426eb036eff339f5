//! JSON and XML. Each has a parser of its own, which tells a `Tree` what it meets.

mod cell;
mod direction;
mod json;
mod notes;
mod tree;
mod xml;

use super::finds::Finds;
use super::text::Text;
use crate::i18n::numerals::is_unseen;

/// `None` if the text is not wholly one or the other. What it holds may still be read as plain text.
pub fn read(text: &Text) -> Option<Finds> {
    let is_spare = |c: char| c.is_whitespace() || is_unseen(c) || matches!(c, '\0' | '\x1A');
    let start = text.source.len() - text.source.trim_start_matches(is_spare).len();
    let span = start..text.source.trim_end_matches(is_spare).len();
    match text.source[start..].chars().next()? {
        '[' | '{' => json::read(text, span),
        '<' => xml::read(text, span),
        _ => None,
    }
}
