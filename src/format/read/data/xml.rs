//! XML. An attribute is read as a member of its element.

use std::ops::Range;

use xmlparser::{ElementEnd, Reference, StrSpan, Stream, Token, Tokenizer};

use super::tree::{Kind, Tree};
use crate::format::read::Fault;
use crate::format::read::finds::Finds;
use crate::format::read::text::Text;

pub fn read(text: &Text, span: Range<usize>) -> Result<Finds, Option<Fault>> {
    let (mut tree, offset) = (Tree::new(text), span.start);
    let source = &text.source[span];
    let has_prolog = source.starts_with("<?") || source.starts_with("<!");
    // Only a fragment may have several elements at its top, and only a document a prolog.
    let tokens = match has_prolog {
        true => Tokenizer::from(source),
        false => Tokenizer::from_fragment(source, 0..source.len()),
    };
    let mut open = Vec::new();
    for token in tokens {
        let mut value = |key: &str, value: StrSpan| {
            tree.value(key, &unescaped(&value), offset + value.start()..offset + value.end(), true);
        };
        match token.map_err(|_| None)? {
            Token::Attribute { local, value: text, .. } => value(&local, text),
            Token::Text { text } | Token::Cdata { text, .. } if !text.trim().is_empty() => {
                // Words between elements make it a text with some tags in it.
                open.last().ok_or(None)?;
                value("", text);
            }
            Token::ElementStart { local, span, .. } => {
                open.push(local.as_str());
                tree.open(&local, Kind::Element, offset + span.start());
                if tree.is_too_deep() {
                    return Err(Some(Fault::TooDeep));
                }
            }
            Token::ElementEnd { end: ElementEnd::Open, .. } => {}
            Token::ElementEnd { end, span } => {
                let name = open.pop().ok_or(None)?;
                if matches!(end, ElementEnd::Close(_, closed) if closed.as_str() != name) {
                    return Err(None);
                }
                tree.close(offset + span.end());
            }
            _ => {}
        }
    }
    tree.finish().filter(|_| open.is_empty()).ok_or(None)
}

/// With each reference to a character replaced by it.
fn unescaped(value: &str) -> String {
    let mut plain = String::new();
    let mut rest = value;
    while let Some(at) = rest.find('&') {
        let mut stream = Stream::from(&rest[at..]);
        let (character, length) = match stream.try_consume_reference() {
            Some(Reference::Char(character)) => (character, stream.pos()),
            _ => ('&', 1),
        };
        plain.push_str(&rest[..at]);
        plain.push(character);
        rest = &rest[at + length..];
    }
    plain + rest
}
