//! The PNG back end, for a board or a day's block. At 600 dots an inch a printer wants hard edges, so four
//! greys serve, and a year of pictures fits a phone's memory.

use std::collections::BTreeMap;

use ab_glyph_rasterizer::Rasterizer;

use super::picture::{OUTLINE_EM, outline};
use super::shape::{Colour, Drawing, Font, Point, Segment, Shape, point};

const DOTS_IN_A_METRE: u32 = 23_622;
const GREYS: [Colour; 4] = [Colour::Paper, Colour::Shade, Colour::Rule, Colour::Ink];

/// Of the shapes, it draws digits, filled paths, and lines that run across or down.
pub fn png(drawing: &Drawing) -> Vec<u8> {
    let mut canvas = Canvas::new(dots(drawing.width), dots(drawing.height));
    let mut digits = BTreeMap::new();
    for shape in &drawing.shapes {
        match shape {
            Shape::Path { segments, fill: Some(colour), .. } => canvas.fill_path(segments, *colour),
            Shape::Path { segments, stroke: Some(stroke), .. } => {
                edges(segments)
                    .for_each(|edge| canvas.fill(edge, stroke.width / 2.0, stroke.colour));
            }
            Shape::Digits { digits: placed, font, colour } => {
                for &(at, digit) in placed {
                    let spans = digits.entry((digit, font.bold, dots(font.size)));
                    let spans = spans.or_insert_with(|| digit_spans(digit, *font));
                    let corner = [dots(at.x - font.size / 2.0), dots(at.y - font.size * 0.8)];
                    canvas.stamp(spans, corner, *colour);
                }
            }
            _ => {}
        }
    }
    canvas.encoded().expect("a picture in memory has no reason to fail")
}

fn dots(millimetres: f32) -> usize {
    (millimetres * DOTS_IN_A_METRE as f32 / 1000.0).round() as usize
}

fn edges(segments: &[Segment]) -> impl Iterator<Item = [Point; 2]> {
    let (mut first, mut pen) = (point(0.0, 0.0), point(0.0, 0.0));
    segments.iter().filter_map(move |segment| match *segment {
        Segment::Move(to) => {
            first = to;
            pen = to;
            None
        }
        Segment::Line(to) | Segment::Curve(_, to) => Some([std::mem::replace(&mut pen, to), to]),
        Segment::Close => Some([pen, first]),
    })
}

/// A digit's dots, in an em square whose baseline is a fifth up from the bottom.
fn digit_spans(digit: char, font: Font) -> Vec<[usize; 3]> {
    let side = dots(font.size);
    let (scale, em) = (side as f32 / OUTLINE_EM as f32, side as f32);
    let place = |p: Point| (p.x * scale + em / 2.0, p.y * scale + em * 0.8);
    spans(&outline_segments(outline(digit, font)), [side, side], place)
}

/// Each run of the dots inside a path, as its row, start and end. `place` gives a point's dot.
fn spans(
    segments: &[Segment],
    [width, height]: [usize; 2],
    place: impl Fn(Point) -> (f32, f32),
) -> Vec<[usize; 3]> {
    let at = |p: Point| ab_glyph_rasterizer::Point::from(place(p));
    let mut rasterizer = Rasterizer::new(width, height);
    let drawn = segments.iter().filter(|segment| !matches!(segment, Segment::Move(_)));
    for (segment, [from, to]) in drawn.zip(edges(segments)) {
        match segment {
            Segment::Curve(via, _) => rasterizer.draw_quad(at(from), at(*via), at(to)),
            _ => rasterizer.draw_line(at(from), at(to)),
        }
    }
    let mut spans: Vec<[usize; 3]> = Vec::new();
    rasterizer.for_each_pixel(|i, coverage| match (spans.last_mut(), i % width, i / width) {
        _ if coverage < 0.5 => {}
        (Some([row, _, end]), x, y) if (*row, *end) == (y, x) => *end += 1,
        (_, x, y) => spans.push([y, x, x + 1]),
    });
    spans
}

/// Reads the path data of `assets/fonts/digits.txt`.
fn outline_segments(data: &str) -> Vec<Segment> {
    let is_command = |c: char| c.is_ascii_alphabetic();
    let mut pen = point(0.0, 0.0);
    let segment = |(command, numbers): (&str, &str)| {
        let numbers = numbers.replace('-', " -");
        let numbers: Vec<i16> =
            numbers.split(' ').filter_map(|number| number.parse().ok()).collect();
        let from = if command == "M" { point(0.0, 0.0) } else { pen };
        let at =
            |i: usize| point(from.x + f32::from(numbers[i]), from.y + f32::from(numbers[i + 1]));
        if command != "z" {
            pen = at(numbers.len() - 2);
        }
        match command {
            "M" => Segment::Move(pen),
            "l" => Segment::Line(pen),
            "q" => Segment::Curve(at(0), pen),
            _ => Segment::Close,
        }
    };
    data.matches(is_command).zip(data.split(is_command).skip(1)).map(segment).collect()
}

/// Dots, four to a byte.
struct Canvas {
    width: usize,
    height: usize,
    bytes: Vec<u8>,
}

impl Canvas {
    fn new(width: usize, height: usize) -> Self {
        Self { width, height, bytes: vec![0; width.div_ceil(4) * height] }
    }

    /// Rectangles are filled at once, and any other path dot by dot.
    fn fill_path(&mut self, segments: &[Segment], colour: Colour) {
        let (mut rectangles, mut rest) = (Vec::new(), segments);
        while let Some((corners, later)) = Segment::leading_rectangle(rest) {
            rectangles.push(corners);
            rest = later;
        }
        if rest.is_empty() {
            return rectangles.into_iter().for_each(|corners| self.fill(corners, 0.0, colour));
        }
        // A curve may bulge a little past its ends.
        let bounds = |of: fn(Point) -> f32| {
            let ends = || edges(segments).flatten().map(of);
            [dots(ends().fold(f32::MAX, f32::min) - 1.0), dots(ends().fold(0.0, f32::max) + 1.0)]
        };
        let ([left, right], [top, bottom]) = (bounds(|p| p.x), bounds(|p| p.y));
        let scale = DOTS_IN_A_METRE as f32 / 1000.0;
        let place = |p: Point| (p.x * scale - left as f32, p.y * scale - top as f32);
        self.stamp(&spans(segments, [right - left, bottom - top], place), [left, top], colour);
    }

    fn stamp(&mut self, spans: &[[usize; 3]], [left, top]: [usize; 2], colour: Colour) {
        for &[y, from, to] in spans {
            self.span(top + y, left + from, left + to, colour);
        }
    }

    /// The rectangle between two corners, grown by `border` on every side.
    fn fill(&mut self, [a, b]: [Point; 2], border: f32, colour: Colour) {
        let range = |a: f32, b: f32, most: usize| {
            let start = dots(a.min(b) - border);
            start..most.min(start + dots((a - b).abs() + 2.0 * border))
        };
        let across = range(a.x, b.x, self.width);
        range(a.y, b.y, self.height).for_each(|y| self.span(y, across.start, across.end, colour));
    }

    fn span(&mut self, y: usize, from: usize, to: usize, colour: Colour) {
        let grey = GREYS.iter().position(|grey| *grey == colour).unwrap_or(3) as u8;
        let row = &mut self.bytes[y * self.width.div_ceil(4)..];
        let mut x = from;
        while x < to {
            let whole = if x.is_multiple_of(4) { (to - x) / 4 } else { 0 };
            if whole > 0 {
                row[x / 4..][..whole].fill(grey * 0b0101_0101);
            } else {
                let shift = 6 - 2 * (x % 4);
                row[x / 4] = row[x / 4] & !(3 << shift) | grey << shift;
            }
            x += (4 * whole).max(1);
        }
    }

    /// With its resolution stated, so that a layout program places it at its true size.
    fn encoded(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        let palette = GREYS.map(|colour| [(colour.grey() * 255.0).round() as u8; 3]);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_depth(png::BitDepth::Two);
        encoder.set_palette(palette.concat());
        encoder.set_deflate_compression(png::DeflateCompression::Level(6));
        encoder.set_filter(png::Filter::Up);
        let (xppu, yppu) = (DOTS_IN_A_METRE, DOTS_IN_A_METRE);
        encoder.set_pixel_dims(Some(png::PixelDimensions { xppu, yppu, unit: png::Unit::Meter }));
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.bytes)?;
        writer.finish()?;
        Ok(file)
    }
}
