//! HTML, as pages and the clipboard have it. The tokenizer gives its tags, and here the end tags that
//! HTML lets a writer leave out are put back.

use std::ops::Range;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

use super::tree::{Kind, Tree};
use crate::format::read::Fault;
use crate::format::read::finds::Finds;
use crate::format::read::text::{Text, boundary};

/// A text that has one of these is HTML wherever it starts.
const SIGNS: [&str; 2] = ["<!doctype html", "<td"];
/// A text that starts with a tag is HTML if it has one of these.
const COMMON_TAGS: [&str; 8] = ["<html", "<body", "<div", "<p>", "<p ", "<pre", "<br", "<input"];

/// They have no content and no end tag.
const VOID: [&str; 2] = ["input", "meta"];
/// They say nothing about cells. Without the first three, the rows of all bands are one table's.
const PASSED_OVER: [&str; 12] = [
    "thead", "tbody", "tfoot", "colgroup", "col", "area", "base", "hr", "img", "link", "source",
    "wbr",
];

pub fn is_html(source: &str) -> bool {
    let has = |tag: &&str| {
        source.match_indices('<').any(|(at, _)| {
            source.get(at..at + tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag))
        })
    };
    SIGNS.iter().any(has) || source.starts_with('<') && COMMON_TAGS.iter().any(has)
}

pub fn read(text: &Text, span: Range<usize>) -> Result<Finds, Option<Fault>> {
    let mut page =
        Page { tree: Tree::of_page(text), open: Vec::new(), attribute: None, words: None };
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, at: Span<usize>| {
        let place = |offset: usize| boundary(text.source, span.start + offset);
        page.take(event, place(at.start)..place(at.end.max(at.start)));
        page.tree.is_too_deep().then_some(())
    });
    emitter.naively_switch_states(true);
    if Tokenizer::new_with_emitter(&text.source[span.clone()], emitter).next().is_some() {
        return Err(Some(Fault::TooDeep));
    }
    page.end_words();
    page.close_to(0, span.end);
    // Cells that tags break up may still be read as plain text.
    let finds = page.tree.finish().ok_or(None)?;
    if finds.all.is_empty() { Err(finds.otherwise) } else { Ok(finds) }
}

struct Page<'a> {
    tree: Tree<'a>,
    open: Vec<String>,
    /// The attribute that awaits its value. It is `None` outside the start tags that are read.
    attribute: Option<String>,
    /// The text since the last tag other than `<br>`.
    words: Option<(String, Range<usize>)>,
}

impl Page<'_> {
    fn take(&mut self, event: CallbackEvent<'_>, at: Range<usize>) {
        let string = |bytes| String::from_utf8_lossy(bytes);
        match event {
            CallbackEvent::OpenStartTag { name: b"br" } => self.add_words("\n", at),
            CallbackEvent::OpenStartTag { name } => self.start(&string(name), at.start),
            CallbackEvent::AttributeName { name } => {
                if let Some(attribute) = &mut self.attribute {
                    *attribute = string(name).into();
                }
            }
            CallbackEvent::AttributeValue { value } => {
                if let Some(name) = &self.attribute {
                    self.tree.value(name, &string(value), at, true);
                }
            }
            CallbackEvent::CloseStartTag { .. } => {
                let is_void = self.open.last().is_some_and(|name| VOID.contains(&&name[..]));
                if self.attribute.take().is_some() && is_void {
                    self.close_to(self.open.len() - 1, at.end);
                }
            }
            CallbackEvent::EndTag { name } => {
                if let Some(depth) = self.innermost(&[&string(name)], &[]) {
                    self.end_words();
                    self.close_to(depth + 1, at.start);
                    self.close_to(depth, at.end);
                }
            }
            CallbackEvent::String { value } => self.add_words(&string(value), at),
            _ => {}
        }
    }

    fn start(&mut self, name: &str, start: usize) {
        if PASSED_OVER.contains(&name) {
            return;
        }
        self.end_words();
        let ended = match name {
            "td" | "th" => self.innermost(&["td", "th", "caption"], &["table"]),
            "tr" => self.innermost(&["tr", "caption"], &["table"]),
            "li" => self.innermost(&["li"], &["ul", "ol"]),
            "option" => self.innermost(&["option"], &["select"]),
            "p" | "div" | "pre" | "table" => self.innermost(&["p"], &["table"]),
            "body" => self.innermost(&["head"], &[]),
            _ => None,
        };
        self.close_to(ended.unwrap_or(self.open.len()), start);
        self.tree.open(name, Kind::Element, start);
        self.open.push(name.into());
        self.attribute = Some(String::new());
    }

    /// The depth of the innermost open element with one of these `names`, inside all `bounds`.
    fn innermost(&self, names: &[&str], bounds: &[&str]) -> Option<usize> {
        let is_among = |name: &String, names: &[&str]| names.contains(&&name[..]);
        let depth = self.open.iter().rposition(|n| is_among(n, names) || is_among(n, bounds))?;
        is_among(&self.open[depth], names).then_some(depth)
    }

    fn close_to(&mut self, depth: usize, end: usize) {
        for _ in self.open.drain(depth..) {
            self.tree.close(end);
        }
    }

    fn add_words(&mut self, more: &str, at: Range<usize>) {
        let (words, span) = self.words.get_or_insert_with(|| (String::new(), at.clone()));
        // A line of the source mostly ends where its `<br>` does.
        let is_repeated = words.ends_with('\n') && more.len() > 1;
        words.push_str(more.strip_prefix('\n').filter(|_| is_repeated).unwrap_or(more));
        span.end = at.end.max(span.end);
    }

    fn end_words(&mut self) {
        if let Some((words, span)) = self.words.take().filter(|(w, _)| !w.trim().is_empty()) {
            let is_one_line = words.contains('\n') && !words.trim().contains('\n');
            self.tree.value("", if is_one_line { words.trim() } else { &words }, span, true);
        }
    }
}
