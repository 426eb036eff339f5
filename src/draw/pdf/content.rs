//! Shapes as a page's drawing commands, in hundredths of a millimetre and in grey alone.

use std::collections::BTreeMap;

use pdf_writer::{Content, Str};
use serde::{Deserialize, Serialize};

use super::fonts::{RESOURCES, Used};
use super::shaping::{Face, Glyph};
use super::{POINTS_IN_A_MILLIMETRE, deflated};
use crate::draw::shape::{Colour, Drawing, Font, Point, Segment, Shape, Stroke, point};
use crate::draw::svg::units;
use crate::draw::{FilledPage, PageRenderer};
use crate::explain::printed::SheetLessons;

/// Some pages in a row, drawn and compressed.
#[derive(Default, Serialize, Deserialize)]
pub struct Run {
    /// Each with its place in the order of printing.
    pub(super) streams: Vec<(usize, serde_bytes::ByteBuf)>,
    /// Regular, then bold.
    pub(super) used: [Used; 2],
}

impl Run {
    pub fn draw(renderer: &PageRenderer, pages: &[FilledPage], lessons: &SheetLessons) -> Self {
        Self::of(pages.iter().map(|filled| {
            let is_right_half =
                renderer.folded_place(&filled.page).is_some_and(|place| place % 2 == 1);
            (
                renderer.print_place(&filled.page),
                renderer.draw_whole(filled, lessons),
                is_right_half,
            )
        }))
    }

    /// Each drawing comes with its place, and whether it lies on the right half of a folded side.
    pub(super) fn of(drawings: impl Iterator<Item = (usize, Drawing, bool)>) -> Self {
        let mut pen = Pen {
            faces: [false, true].map(Face::new),
            digits: BTreeMap::new(),
            run: Self::default(),
            content: Content::new(),
            height: 0.0,
        };
        for (place, drawing, is_right_half) in drawings {
            let stream = pen.page(&drawing, is_right_half);
            pen.run.streams.push((place, stream.into()));
        }
        pen.run
    }
}

struct Pen {
    faces: [Face; 2],
    /// The glyph of each digit that has been drawn, by weight.
    digits: BTreeMap<(bool, char), Option<Glyph>>,
    run: Run,
    content: Content,
    height: f32,
}

impl Pen {
    fn page(&mut self, drawing: &Drawing, is_right_half: bool) -> Vec<u8> {
        let scale = POINTS_IN_A_MILLIMETRE / 100.0;
        let left = if is_right_half { drawing.width * POINTS_IN_A_MILLIMETRE } else { 0.0 };
        self.height = drawing.height;
        self.content.save_state().transform([scale, 0.0, 0.0, scale, left, 0.0]);
        drawing.shapes.iter().for_each(|shape| self.shape(shape));
        self.content.restore_state();
        let mut commands = std::mem::replace(&mut self.content, Content::new()).finish().into_vec();
        // The two halves of a folded side are read as one stream.
        commands.push(b'\n');
        deflated(&commands)
    }

    fn shape(&mut self, shape: &Shape) {
        match shape {
            Shape::Path { segments, fill, stroke } => self.path(segments, *fill, *stroke),
            Shape::Digits { digits, font, colour } => {
                let glyphs = digits.iter().filter_map(|&(at, digit)| self.digit(at, digit, *font));
                let glyphs: Vec<_> = glyphs.collect();
                self.glyphs(&glyphs, *font, *colour);
            }
            Shape::Turned(about, shape) => {
                let (x, y) = self.place(*about);
                self.content.save_state().transform([-1.0, 0.0, 0.0, -1.0, 2.0 * x, 2.0 * y]);
                self.shape(shape);
                self.content.restore_state();
            }
            Shape::Text { text, at, anchor, right_to_left, font } => {
                let (glyphs, width) =
                    self.faces[usize::from(font.bold)].shape(text, *right_to_left);
                let origin = point(at.x - anchor.share() * width * font.size, at.y);
                let glyphs: Vec<_> = glyphs.into_iter().map(|glyph| (origin, glyph)).collect();
                self.glyphs(&glyphs, *font, Colour::Ink);
            }
        }
    }

    /// Whole numbers, which are the quickest to write, measured from the bottom left.
    fn place(&self, at: Point) -> (f32, f32) {
        (units(at.x) as f32, units(self.height - at.y) as f32)
    }

    fn path(&mut self, segments: &[Segment], fill: Option<Colour>, stroke: Option<Stroke>) {
        if segments.is_empty() {
            return;
        }
        if let Some(fill) = fill {
            self.content.set_fill_gray(fill.grey());
        }
        if let Some(Stroke { colour, width, dash }) = stroke {
            self.content.set_stroke_gray(colour.grey()).set_line_width(units(width) as f32);
            self.content.set_dash_pattern((dash > 0.0).then_some(units(dash) as f32), 0.0);
        }
        let (mut rest, mut from) = (segments, point(0.0, 0.0));
        while let Some((segment, later)) = rest.split_first() {
            if let Some(([corner, opposite], later)) = Segment::leading_rectangle(rest) {
                let ((x, y), (far_x, far_y)) = (self.place(corner), self.place(opposite));
                self.content.rect(x, y, far_x - x, far_y - y);
                rest = later;
                continue;
            }
            rest = later;
            let (Segment::Move(to) | Segment::Line(to) | Segment::Curve(_, to)) = *segment else {
                self.content.close_path();
                continue;
            };
            let (x, y) = self.place(to);
            match *segment {
                Segment::Move(_) => self.content.move_to(x, y),
                Segment::Curve(via, _) => {
                    // A cubic's control points lie two thirds of the way to the quadratic's.
                    let toward = |end: Point| {
                        point((end.x + 2.0 * via.x) / 3.0, (end.y + 2.0 * via.y) / 3.0)
                    };
                    let ((x1, y1), (x2, y2)) = (self.place(toward(from)), self.place(toward(to)));
                    self.content.cubic_to(x1, y1, x2, y2, x, y)
                }
                _ => self.content.line_to(x, y),
            };
            from = to;
        }
        match (fill, stroke) {
            (Some(_), Some(_)) => self.content.fill_nonzero_and_stroke(),
            (Some(_), None) => self.content.fill_nonzero(),
            _ => self.content.stroke(),
        };
    }

    /// The glyph of a digit that is centred on `at`, with its origin.
    fn digit(&mut self, at: Point, digit: char, font: Font) -> Option<(Point, Glyph)> {
        let face = &self.faces[usize::from(font.bold)];
        let shaped = || face.shape(&digit.to_string(), false).0.pop();
        let glyph = (*self.digits.entry((font.bold, digit)).or_insert_with(shaped))?;
        Some((point(at.x - f32::from(glyph.usage.width) / 2000.0 * font.size, at.y), glyph))
    }

    fn glyphs(&mut self, glyphs: &[(Point, Glyph)], font: Font, colour: Colour) {
        let weight = usize::from(font.bold);
        self.content.set_fill_gray(colour.grey());
        self.content.begin_text().set_font(RESOURCES[weight], units(font.size) as f32);
        let mut last = (0.0, 0.0);
        for (origin, glyph) in glyphs {
            let (x, y) =
                self.place(point(origin.x + glyph.x * font.size, origin.y - glyph.y * font.size));
            self.content.next_line(x - last.0, y - last.1).show(Str(&glyph.code.to_be_bytes()));
            self.run.used[weight].note(glyph.code, glyph.usage);
            last = (x, y);
        }
        self.content.end_text();
    }
}
