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

use std::ops::Range;

use super::Fault;
use super::finds::Finds;
use super::text::Text;
use crate::i18n::numerals::is_unseen;

/// It fails if the text is none of these. What it holds may still be read as plain text, and the
/// error may give what to say if that finds nothing.
pub fn read(text: &Text) -> Result<Finds, Option<Fault>> {
    let span = content(text.source);
    let source = &text.source[span.clone()];
    match source.chars().next() {
        Some('[' | '{' | '/') => json::read(text, span),
        _ if html::is_html(source) => html::read(text, span),
        Some('<') => xml::read(text, span),
        _ => Err(None),
    }
}

/// The text without the space around it, or the fence that a chat puts around code.
fn content(source: &str) -> Range<usize> {
    let is_spare = |c: char| c.is_whitespace() || is_unseen(c) || matches!(c, '\0' | '\x1A');
    let whole = source.trim_end_matches(is_spare);
    let fenced = whole.strip_suffix("```").and_then(|open| {
        let (_language, code) =
            open.trim_start_matches(is_spare).strip_prefix("```")?.split_once('\n')?;
        Some((code, open.len()))
    });
    let (code, end) = fenced.unwrap_or((whole, whole.len()));
    let start = end - code.trim_start_matches(is_spare).len();
    start..start + code.trim_matches(is_spare).len()
}
