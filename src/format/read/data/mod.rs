//! JSON, XML and HTML. Each has a parser of its own, which tells a `Tree` what it meets.

mod cell;
mod direction;
mod harvest;
mod html;
mod json;
mod name;
mod notes;
mod table;
mod tree;
mod xml;

use super::Fault;
use super::finds::Finds;
use super::text::Text;
use crate::i18n::numerals::is_unseen;

/// It fails if the text is none of these. What it holds may still be read as plain text, and the
/// error may give what to say if that finds nothing.
pub fn read(text: &Text) -> Result<Finds, Option<Fault>> {
    let is_spare = |c: char| c.is_whitespace() || is_unseen(c) || matches!(c, '\0' | '\x1A');
    let source = text.source.trim_matches(is_spare);
    let start = text.source.len() - text.source.trim_start_matches(is_spare).len();
    let span = start..start + source.len();
    match source.chars().next() {
        Some('[' | '{') => json::read(text, span),
        _ if html::is_html(source) => html::read(text, span),
        Some('<') => xml::read(text, span),
        _ => Err(None),
    }
}
