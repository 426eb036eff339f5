//! One JSON document, or one on each line. As in code, it may have `//` comments and a comma after a
//! last item.

use std::cell::Cell;
use std::ops::Range;
use std::{fmt, io};

use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};

use super::tree::{Kind, Tree};
use crate::format::read::Fault;
use crate::format::read::finds::Finds;
use crate::format::read::text::Text;

pub fn read(text: &Text, span: Range<usize>) -> Result<Finds, Option<Fault>> {
    let (mut tree, at) = (Tree::new(text), Cell::new(span.start));
    let source = &text.source[..span.end];
    let mut parser =
        serde_json::Deserializer::from_reader(Counted { source, at: &at, within: Within::Data });
    while parser.end().is_err() {
        // The parser has taken the document's first byte, to see that there is one.
        source.as_bytes().get(at.get() - 1).filter(|byte| b"[{".contains(byte)).ok_or(None)?;
        let read = Value { tree: &mut tree, source, at: &at, key: "" }.deserialize(&mut parser);
        read.map_err(|_| tree.is_too_deep().then_some(Fault::TooDeep))?;
    }
    tree.finish().ok_or(None)
}

/// The parser asks for one byte at a time, so this shows how far it has come.
struct Counted<'a> {
    source: &'a str,
    at: &'a Cell<usize>,
    within: Within,
}

#[derive(Clone, Copy)]
enum Within {
    Data,
    String,
    Escape,
    Comment,
}

impl io::Read for Counted<'_> {
    /// Gives a space for each byte of a comment, and for a last comma.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let ([byte, rest @ ..], [first, ..]) = (&self.source.as_bytes()[self.at.get()..], buffer)
        else {
            return Ok(0);
        };
        let is_last = || matches!(rest.trim_ascii_start(), [b']' | b'}', ..]);
        let (given, within) = match (self.within, *byte) {
            (Within::Data, b'"') | (Within::Escape, _) => (*byte, Within::String),
            (Within::Data, b'/') if rest.starts_with(b"/") => (b' ', Within::Comment),
            (Within::Data, b',') if is_last() => (b' ', Within::Data),
            (Within::String, b'\\') => (*byte, Within::Escape),
            (Within::String, b'"') | (Within::Comment, b'\n') => (*byte, Within::Data),
            (Within::Comment, _) => (b' ', Within::Comment),
            (within, byte) => (byte, within),
        };
        *first = given;
        self.within = within;
        self.at.set(self.at.get() + 1);
        Ok(1)
    }
}

struct Value<'a, 'b> {
    tree: &'a mut Tree<'b>,
    source: &'a str,
    at: &'a Cell<usize>,
    key: &'a str,
}

impl<'b> Value<'_, 'b> {
    fn member<'c>(&'c mut self, key: &'c str) -> Value<'c, 'b> {
        Value { tree: self.tree, source: self.source, at: self.at, key }
    }

    fn open<E: Error>(&mut self, kind: Kind) -> Result<(), E> {
        self.tree.open(self.key, kind, self.at.get() - 1);
        if self.tree.is_too_deep() { Err(E::custom("too deep")) } else { Ok(()) }
    }

    /// A number or a word as it was written, since 81 digits fit no number. To see where a number
    /// ends, the parser takes one byte more.
    fn bare<E>(self) -> Result<(), E> {
        let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
        let taken = &self.source.as_bytes()[..self.at.get()];
        let end = taken.iter().rposition(is_part).map_or(0, |last| last + 1);
        let start = taken[..end].iter().rposition(|byte| !is_part(byte)).map_or(0, |at| at + 1);
        self.tree.value(self.key, &self.source[start..end], start..end, false);
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Value<'_, '_> {
    type Value = ();

    fn deserialize<D: serde::Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Value<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.bare()
    }

    fn visit_bool<E>(self, _: bool) -> Result<(), E> {
        self.bare()
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        self.bare()
    }

    fn visit_u64<E>(self, _: u64) -> Result<(), E> {
        self.bare()
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        self.bare()
    }

    fn visit_str<E>(self, value: &str) -> Result<(), E> {
        let (bytes, end) = (self.source.as_bytes(), self.at.get() - 1);
        let opens = |&at: &usize| bytes[at - 1] == b'"' && (at < 2 || bytes[at - 2] != b'\\');
        self.tree.value(self.key, value, (1..=end).rfind(opens).unwrap_or(end)..end, true);
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        self.open(Kind::List)?;
        while items.next_element_seed(self.member(""))?.is_some() {}
        self.tree.close(self.at.get());
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut members: A) -> Result<(), A::Error> {
        self.open(Kind::Object)?;
        while let Some(key) = members.next_key::<String>()? {
            members.next_value_seed(self.member(&key))?;
        }
        self.tree.close(self.at.get());
        Ok(())
    }
}
