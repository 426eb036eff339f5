//! The guide as HTML. The static page has it in Arabic, and a worker writes it in other locales.

use super::Board;
use super::markup::{Attributes, Markup};
use super::sentence::sentence;
use super::svg::{Palette, write_inline};
use crate::explain::guide::{self, Block, Pointer};
use crate::format::link::{Choice, Help, Pairs, PuzzleLink, Route, Screen};
use crate::i18n::{Locale, Message, t};

pub fn guide_html(locale: Locale) -> String {
    let mut out = Markup::default();
    for &(help, id) in Help::ALL {
        let (title, blocks) = guide::section(help);
        out.element("section", &[("data-help", &id), ("tabindex", &-1)], |out| {
            say("h2", &title, locale, out);
            blocks.iter().for_each(|block| write_block(block, locale, out));
        });
    }
    out.element("section", &[], |out| {
        say("h2", &t!(guide_more_title), locale, out);
        for pointer in guide::pointers() {
            out.element("p", &[], |out| write_pointer(&pointer, locale, out));
        }
    });
    out.into_string()
}

fn write_block(block: &Block, locale: Locale, out: &mut Markup) {
    match block {
        Block::Paragraph(words) => say("p", words, locale, out),
        Block::Numbered(items) => {
            out.element("ol", &[], |out| {
                items.iter().for_each(|item| say("li", item, locale, out))
            });
        }
        Block::Headed(items) => {
            for (heading, words) in items {
                say("h3", heading, locale, out);
                say("p", words, locale, out);
            }
        }
        Block::Puzzle(givens) => out.element("figure", &[], |out| {
            let drawing = Board::of(*givens).numbered().drawing(locale.numerals);
            write_inline(&drawing, Palette::Screen, out);
            let link = PuzzleLink::hints(givens).pairs().link(Screen::Solve, locale);
            out.element("a", &[("href", &link)], |out| {
                sentence(&t!(guide_example_try), locale, out)
            });
        }),
        Block::Table(rows) => out.element("table", &[], |out| {
            for (row, cells) in rows.iter().enumerate() {
                let tag = if row == 0 { "th" } else { "td" };
                out.element("tr", &[], |out| {
                    cells.iter().for_each(|cell| say(tag, cell, locale, out))
                });
            }
        }),
        Block::Source(words, address) => out.element("p", &[], |out| {
            out.element("a", &[("href", address)], |out| sentence(words, locale, out));
        }),
    }
}

fn write_pointer(Pointer { words, label, link, job }: &Pointer, locale: Locale, out: &mut Markup) {
    let screen = Route::parse(link).screen;
    let link = Pairs::parse(link).link(screen, locale);
    sentence(words, locale, out);
    out.text(&' ');
    let attributes: Attributes = &[("href", &link), ("data-choose", &job.unwrap_or_default())];
    out.element("a", attributes, |out| sentence(label, locale, out));
}

fn say(tag: &'static str, words: &Message, locale: Locale, out: &mut Markup) {
    out.element(tag, &[], |out| sentence(words, locale, out));
}
