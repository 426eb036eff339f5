//! The pages of printed hints. Every hint has the same room, so the pages are known before the words.

use super::caption::SIGN;
use super::layout::{Area, FOLIO, HEADING, RUNNING_HEAD};
use super::limits::Limits;
use super::shape::Font;
use super::text::wrap;
use super::title::Title;
use super::typesetter::{Align, BODY, LEADING, Typesetter};
use super::{Page, PageKind, PageRenderer};
use crate::explain::Tip;
use crate::format::link::PrintOptions;
use crate::i18n::t;

/// The space between two hints, in ems.
const GAP: f32 = 0.8;

/// The lines that the opening words and each hint may take.
fn lines(options: &PrintOptions) -> (f32, f32) {
    match (options.is_large(), options.is_small()) {
        (false, false) => (3.0, 2.0),
        (false, true) => (4.0, 2.0),
        (true, false) => (4.0, 3.0),
        (true, true) => (6.0, 4.0),
    }
}

fn font(options: &PrintOptions) -> Font {
    Limits::of(options)
        .font(Font { size: if options.is_small() { 3.3 } else { BODY.size }, ..BODY })
}

/// The heights of the opening words, and of a hint.
fn heights(options: &PrintOptions) -> (f32, f32) {
    let (size, (opening, hint)) = (font(options).size, lines(options));
    ((opening * LEADING + GAP) * size, (hint * LEADING + GAP) * size)
}

/// How many hints a page has. The first of a part starts with the opening words.
pub fn on_a_page(options: &PrintOptions, is_first: bool) -> usize {
    let ((width, height), Limits { margin, smallest, .. }) =
        (options.page_size(), Limits::of(options));
    let bands = if options.is_book() {
        RUNNING_HEAD + smallest / 3.0 + FOLIO + if is_first { HEADING } else { 0.0 }
    } else {
        let title = Title::of_page(options, width - 2.0 * margin, true);
        let foot = if options.is_small() { 5.0 + 4.1 * smallest } else { 5.0 + 2.7 * smallest };
        title.map_or(0.0, |title| title.height()) + HEADING + foot.max(13.0)
    };
    let (opening, hint) = heights(options);
    ((height - 2.0 * margin - bands - if is_first { opening } else { 0.0 }) / hint) as usize
}

impl PageRenderer {
    /// `tips` are the page's own.
    pub(super) fn tips(&self, page: &Page, tips: &[Tip], body: Area, setter: &mut Typesetter) {
        let (font, (opening, pitch)) = (font(&self.options), heights(&self.options));
        let mut top = body.top;
        if page.opens_part {
            if self.options.is_book() {
                top = setter.heading(&self.part_name(page), top);
            }
            let lines = wrap(&self.locale.isolated(&t!(tips_opening)), font, body.width);
            setter.lines(&lines, font, Align::Start, 0.0, top);
            top += opening;
        }
        let bold = Font { bold: true, ..font };
        let name = |position| {
            let plain = PageKind::Puzzles.grid_name(self.lineup.number_at(position));
            let name = self.locale.isolated(&self.name_among_all(position).unwrap_or(plain));
            // It may break only between its week and its puzzle.
            name.replace(' ', "\u{A0}").replace("،\u{A0}", "، ").replace(",\u{A0}", ", ")
        };
        // Names have a column of their own, but in large print on a small page.
        let is_narrow = self.options.is_large() && self.options.is_small();
        let is_long = self.name_among_all(page.positions.start).is_some();
        let column = font.size * if is_long { 8.0 } else { 6.6 };
        let indent = if is_narrow { 0.0 } else { column };
        for (position, tip) in page.positions.clone().zip(tips) {
            setter.rule(0.0, body.width, top - 0.5 * GAP * font.size, 0.1, 0.0);
            let names = wrap(
                &name(position),
                bold,
                if is_narrow { body.width } else { column - 1.5 * font.size },
            );
            let under_name = setter.lines(&names, bold, Align::Start, 0.0, top);
            if let Some(tier) = self.tier(position) {
                let end = if is_narrow { body.width } else { column - 0.6 * font.size };
                setter.tier_sign(tier, end, top + font.size, SIGN * font.size);
            }
            let start = if is_narrow { under_name } else { top };
            let room = (body.width - indent, top + pitch - start);
            let (font, lines) = fitting(tip, font, setter.limits, room);
            setter.lines(&lines, font, Align::Start, indent, start);
            top += pitch;
        }
    }
}

/// The second clause starts a line, so that it can be covered, unless the room is too tight for that.
fn fitting(
    tip: &Tip,
    font: Font,
    limits: Limits,
    (width, height): (f32, f32),
) -> (Font, Vec<String>) {
    let apart =
        |font| [&tip.place, &tip.technique].map(|clause| wrap(clause, font, width)).concat();
    let fonts =
        [1.0, 0.92, 0.84, 0.76].map(|scale| limits.font(Font { size: font.size * scale, ..font }));
    let fits = |&font: &Font| apart(font).len() as f32 * LEADING * font.size <= height;
    match fonts.into_iter().find(fits) {
        Some(font) => (font, apart(font)),
        None => (fonts[3], wrap(&format!("{} {}", tip.place, tip.technique), fonts[3], width)),
    }
}
