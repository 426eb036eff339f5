//! XML, and HTML that is nearly so. An attribute is read as a member of its element.

use std::ops::Range;

use xmlparser::{ElementEnd, StrSpan, Token, Tokenizer};

use super::tree::{Kind, Tree};
use crate::format::read::finds::Finds;
use crate::format::read::text::Text;

/// As deep as the JSON parser goes.
const DEEPEST: usize = 128;

/// HTML's elements that have no closing tag, and may stand in or around a table.
const UNCLOSED: [&str; 7] = ["br", "col", "hr", "img", "input", "link", "meta"];

/// The entities that may stand among cells.
const ENTITIES: [(&str, &str); 8] = [
    ("&#10;", "\n"),
    ("&#xA;", "\n"),
    ("&#13;", ""),
    ("&#xD;", ""),
    ("&#9;", "\t"),
    ("&#160;", " "),
    ("&nbsp;", " "),
    ("&amp;", "&"),
];

pub fn read(text: &Text, span: Range<usize>) -> Option<Finds> {
    let (mut tree, offset) = (Tree::new(text), span.start);
    let source = &text.source[span];
    let has_prolog = source.starts_with("<?") || source.starts_with("<!");
    // Only a fragment may have several elements at its top, and only a document a prolog.
    let tokens = match has_prolog {
        true => Tokenizer::from(source),
        false => Tokenizer::from_fragment(source, 0..source.len()),
    };
    let is_html = ["<html", "<table", "<!DOCTYPE html"].iter().any(|tag| source.contains(tag));
    let mut open = Vec::new();
    for token in tokens {
        let mut value = |key: &str, value: StrSpan| {
            let mut plain = value.as_str().to_owned();
            if plain.contains('&') {
                plain = ENTITIES.iter().fold(plain, |plain, (name, c)| plain.replace(name, c));
            }
            tree.value(key, &plain, offset + value.start()..offset + value.end(), true);
        };
        match token.ok()? {
            Token::Attribute { local, value: text, .. } => value(&local, text),
            Token::Text { text } | Token::Cdata { text, .. } if !text.trim().is_empty() => {
                // Words between elements make it a text with some tags in it.
                open.last()?;
                value("", text);
            }
            Token::ElementStart { local, span, .. } if open.len() < DEEPEST => {
                open.push(local.as_str());
                tree.open(&local, Kind::Element, offset + span.start());
            }
            Token::ElementStart { .. } => return None,
            Token::ElementEnd { end, span } => {
                let name = *open.last()?;
                match end {
                    ElementEnd::Open if !(is_html && UNCLOSED.contains(&name)) => continue,
                    ElementEnd::Close(_, closed) if closed.as_str() != name => return None,
                    _ => open.pop(),
                };
                tree.close(offset + span.end());
            }
            _ => {}
        }
    }
    tree.finish().filter(|_| open.is_empty())
}
