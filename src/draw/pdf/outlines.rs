//! Lines of text as the outlines of their glyphs, for a picture that carries no font.

use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathSink};

use super::shaping::Face;
use crate::draw::shape::{Colour, Drawing, Point, Segment, Shape, point};

pub fn outlined(mut drawing: Drawing) -> Drawing {
    let mut faces = [None, None];
    for shape in &mut drawing.shapes {
        let Shape::Text { text, at, anchor, right_to_left, font } = &*shape else { continue };
        let face = faces[usize::from(font.bold)].get_or_insert_with(|| Face::new(font.bold));
        let (glyphs, width) = face.shape(text, *right_to_left);
        let left = at.x - width * font.size * anchor.share();
        let scale = font.size / f32::from(face.font.units_per_em());
        let mut tracer = Tracer { origin: *at, scale, segments: Vec::new() };
        for glyph in glyphs {
            tracer.origin = point(left + glyph.x * font.size, at.y - glyph.y * font.size);
            if let Some(outline) = face.font.outline_glyphs().get(glyph.code.into()) {
                outline
                    .draw(&DrawOptions::new(), DrawMemory::Scratch, &mut tracer)
                    .expect("the typeface is sound");
            }
        }
        *shape = Shape::filled(tracer.segments, Colour::Ink);
    }
    drawing
}

struct Tracer {
    origin: Point,
    /// Millimetres in one of the typeface's units.
    scale: f32,
    segments: Vec<Segment>,
}

impl Tracer {
    fn at(&self, x: f32, y: f32) -> Point {
        point(self.origin.x + x * self.scale, self.origin.y - y * self.scale)
    }
}

impl PathSink for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.segments.push(Segment::Move(self.at(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.segments.push(Segment::Line(self.at(x, y)));
    }

    fn quad_to(&mut self, via_x: f32, via_y: f32, x: f32, y: f32) {
        self.segments.push(Segment::Curve(self.at(via_x, via_y), self.at(x, y)));
    }

    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {
        unreachable!("TrueType has no cubic curves");
    }

    fn close(&mut self) {
        self.segments.push(Segment::Close);
    }
}
