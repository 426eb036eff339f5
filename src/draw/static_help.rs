//! The help's topics as HTML, for a browser that cannot run the page, and for search engines.

use super::Board;
use super::markup::Markup;
use super::svg::{Palette, write_inline};
use crate::explain::help::{self, Block};
use crate::format::link::{Choice, Help, Primer, Topic};
use crate::i18n::{Flow, Locale, Message};

pub fn static_help(locale: Locale) -> String {
    let mut out = Markup::default();
    let say = |tag, words: &Message, out: &mut Markup| {
        out.element(tag, &[], |out| sentence(words, locale, out));
    };
    say("h2", &help::title(Topic::Primer(Primer::Rules)), &mut out);
    help::terms().iter().for_each(|words| say("p", words, &mut out));
    for &(topic, _) in Help::ALL {
        say("h2", &help::title(Topic::Help(topic)), &mut out);
        for block in help::blocks(topic) {
            match block {
                Block::Heading(words) => say("h3", &words, &mut out),
                Block::Paragraph(words) => say("p", &words, &mut out),
                Block::Steps(items) => {
                    out.element("ol", &[], |out| {
                        items.iter().for_each(|item| say("li", item, out))
                    });
                }
                Block::Puzzle(givens) => {
                    let drawing = Board::of(givens).numbered().drawing(locale.numerals);
                    write_inline(&drawing, Palette::Screen, &mut out);
                }
                Block::Source(words, address) => out.element("p", &[], |out| {
                    out.element("a", &[("href", &address)], |out| sentence(&words, locale, out));
                }),
            }
        }
    }
    out.into_string()
}

fn sentence(words: &Message, locale: Locale, out: &mut Markup) {
    for span in locale.spans(words) {
        let text = |out: &mut Markup| match span.flow {
            Flow::Prose => out.text(&span.text),
            Flow::Notation => out.element("bdo", &[("dir", &"ltr")], |out| out.text(&span.text)),
            Flow::Quoted => out.element("bdi", &[], |out| out.text(&span.text)),
        };
        match span.role {
            Some(role) => out.element("span", &[("class", &role.class())], text),
            None => text(out),
        }
    }
}
