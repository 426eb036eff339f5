//! Sets lines, rules and boards on a page, within its limits.

use super::Board;
use super::layout::Area;
use super::limits::Limits;
use super::shape::{Anchor, Colour, Font, Shape, Square, Stroke, circle, line};
use super::text::{fitted, starts_right_to_left, width};
use super::title::{self, Title};
use crate::i18n::{Locale, Message, t};
use crate::sudoku::Level;

pub const BODY: Font = Font { size: 3.7, bold: false };
pub const HEADING: Font = Font { size: 5.2, bold: true };
pub const SMALL: Font = Font { size: 3.1, bold: false };

/// From one baseline to the next, in ems.
pub const LEADING: f32 = 1.55;

/// Which part of a line stands at its place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Start,
    Middle,
    End,
}

pub struct Typesetter {
    pub locale: Locale,
    pub area: Area,
    pub limits: Limits,
    pub shapes: Vec<Shape>,
}

impl Typesetter {
    pub fn new(locale: Locale, area: Area, limits: Limits) -> Self {
        Self { locale, area, limits, shapes: Vec::new() }
    }

    pub fn line(&mut self, text: String, font: Font, align: Align, start: f32, baseline: f32) {
        let right_to_left = self.area.right_to_left;
        let anchor = match align {
            Align::Middle => Anchor::Middle,
            _ if right_to_left == (align == Align::End) => Anchor::Left,
            _ => Anchor::Right,
        };
        let (at, font) = (self.area.at(start, baseline), self.limits.font(font));
        self.shapes.push(Shape::Text { text, at, anchor, right_to_left, font });
    }

    /// One under another, from `top`. Returns where they end.
    pub fn lines(
        &mut self,
        lines: &[String],
        font: Font,
        align: Align,
        start: f32,
        top: f32,
    ) -> f32 {
        let size = self.limits.font(font).size;
        for (i, line) in lines.iter().enumerate() {
            self.line(line.clone(), font, align, start, top + size * (1.05 + LEADING * i as f32));
        }
        top + size * LEADING * lines.len() as f32
    }

    /// As wide as the words come out in `font`.
    pub fn width(&self, words: &Message, font: Font) -> f32 {
        width(&self.locale.isolated(words), self.limits.font(font))
    }

    /// Returns where the words end.
    pub fn words(&mut self, words: &Message, font: Font, start: f32, baseline: f32) -> f32 {
        let text = self.locale.isolated(words);
        let font = fitted(&text, font, self.area.width - start);
        self.line(text, font, Align::Start, start, baseline);
        start + self.width(words, font)
    }

    pub fn ending(&mut self, words: &Message, font: Font, end: f32, baseline: f32) {
        self.line(self.locale.isolated(words), font, Align::End, end, baseline);
    }

    /// In as many lines as it takes. Returns where they end.
    pub fn centred(&mut self, words: &Message, font: Font, top: f32) -> f32 {
        let (text, room) = (self.locale.isolated(words), self.area.width);
        let Title { font, lines } = Title::within(&text, font, self.limits, room - 10.0, f32::MAX);
        self.lines(&lines, font, Align::Middle, room / 2.0, top)
    }

    /// Centred, and running the way of its own first letter.
    pub fn title(&mut self, Title { font, lines }: &Title, top: f32) {
        let own_way = lines.iter().find_map(|line| starts_right_to_left(line));
        let right_to_left = own_way.unwrap_or(self.area.right_to_left);
        for (i, line) in lines.iter().enumerate() {
            let baseline = top + font.size * (1.0 + title::LEADING * i as f32);
            let at = self.area.at(self.area.width / 2.0, baseline);
            let (text, font) = (line.clone(), *font);
            self.shapes.push(Shape::Text { text, at, anchor: Anchor::Middle, right_to_left, font });
        }
    }

    pub fn pen(&self, width: f32) -> Stroke {
        Stroke { colour: Colour::Ink, width: width.max(self.limits.thinnest), dash: 0.0 }
    }

    /// A line across the page, dotted if `dash` is more than 0.
    pub fn rule(&mut self, start: f32, end: f32, y: f32, width: f32, dash: f32) {
        let segments = line(self.area.at(start, y), self.area.at(end, y));
        self.shapes.push(Shape::stroked(segments.into(), Stroke { dash, ..self.pen(width) }));
    }

    pub fn plain_board(&mut self, board: &Board, square: Square) {
        board.draw_plain(square, self.locale.numerals, self.limits, &mut self.shapes);
    }

    pub fn board(&mut self, board: &Board, square: Square) {
        board.draw(square, self.locale.numerals, self.limits, &mut self.shapes);
    }

    /// A dot for each of the four levels, filled as far as `level`. They take `5.5 * size`.
    pub fn level_dots(&mut self, level: Level, start: f32, middle: f32, size: f32) {
        let (mut filled, mut open) = (Vec::new(), Vec::new());
        for (i, step) in Level::ALL.into_iter().enumerate() {
            let centre = self.area.at(start + size * (0.5 + 1.5 * i as f32), middle);
            let dots = if step <= level { &mut filled } else { &mut open };
            dots.extend(circle(centre, size * 0.45));
        }
        for (segments, fill) in [(filled, Some(Colour::Ink)), (open, None)] {
            self.shapes.push(Shape::Path { segments, fill, stroke: Some(self.pen(size / 10.0)) });
        }
    }

    /// A label, then dots to write on.
    pub fn blank(&mut self, label: &Message, start: f32, end: f32, baseline: f32) {
        let start = self.words(label, BODY, start, baseline) + 2.0;
        self.rule(start, end, baseline, 0.2, 0.5);
    }

    pub fn name_date(&mut self, top: f32) {
        let split = self.area.width * 0.62;
        self.blank(&t!(paper_name), 0.0, split - 8.0, top + 5.5);
        self.blank(&t!(paper_date), split, self.area.width, top + 5.5);
    }
}
