//! The SVG back end. It writes lengths in hundredths of a millimetre.

use std::fmt::{self, Display, Write};

use super::markup::Markup;
use super::shape::{Anchor, Colour, Drawing, Font, Point, Segment, Shape, Stroke};

/// How colours are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    /// As the variables of `style/theme.css`, which follow the user's colour scheme.
    Screen,
    /// As ink on white.
    Paper,
}

impl Palette {
    pub(super) fn name(self, colour: Option<Colour>) -> &'static str {
        let Some(colour) = colour else { return "none" };
        let [screen, paper] = match colour {
            Colour::Paper => ["var(--board)", "#fff"],
            Colour::Ink => ["var(--ink)", "#000"],
            Colour::Soft => ["var(--soft)", "#333"],
            Colour::Rule => ["var(--board-rule)", "#333"],
            Colour::Shade => ["var(--shade)", "#e2e2e2"],
            Colour::Found => ["var(--found)", "#000"],
            Colour::Near => ["var(--near)", "#fff"],
            Colour::Chosen => ["var(--chosen)", "#fff"],
            Colour::Lit => ["var(--lit)", "#fff"],
            Colour::Line(role) => [
                ["var(--home)", "#8a6100"],
                ["var(--home)", "#8a6100"],
                ["var(--pattern)", "#1b55a8"],
                ["var(--helper)", "#7236a3"],
                ["var(--placed)", "#17692f"],
                ["var(--removed)", "#b0261c"],
                ["var(--home)", "#8a6100"],
            ][role as usize],
            Colour::Tint(role) => [
                ["var(--home-tint)", "#fbefc6"],
                ["var(--home-tint)", "#fbefc6"],
                ["var(--pattern-tint)", "#d8e7fd"],
                ["var(--helper-tint)", "#eedffb"],
                ["var(--placed-tint)", "#d5f0d9"],
                ["var(--removed-tint)", "#fde2de"],
                ["var(--home-tint)", "#fbefc6"],
            ][role as usize],
        };
        if self == Self::Screen { screen } else { paper }
    }
}

/// A length as it is written.
pub(super) fn units(millimetres: f32) -> i32 {
    (millimetres * 100.0).round() as i32
}

pub fn view_box(drawing: &Drawing) -> String {
    format!("0 0 {} {}", units(drawing.width), units(drawing.height))
}

/// A picture to stand in the page, which supplies its font. Its digits are hidden from screen
/// readers, who get tables instead.
pub fn inline(drawing: &Drawing, palette: Palette) -> String {
    let mut out = Markup::default();
    write_inline(drawing, palette, &mut out);
    out.into_string()
}

/// Shapes as they stand inside such a picture.
pub fn inside(shapes: &[Shape], palette: Palette) -> String {
    let mut out = Markup::default();
    shapes.iter().for_each(|shape| write_shape(shape, palette, &mut out));
    out.into_string()
}

/// A page for the preview. `matter` is what `inside` made of the rest of its shapes.
pub fn with_matter(drawing: &Drawing, matter: &str) -> String {
    let mut picture = inline(drawing, Palette::Paper);
    picture.insert_str(picture.len() - "</svg>".len(), matter);
    picture
}

/// The inside of such a picture in pieces that all differ, so that a page can keep those that a change
/// leaves alone. Laying out digits is most of its work, so a board's many marks are parted by box.
pub fn pieces(drawing: &Drawing, palette: Palette) -> Vec<String> {
    let written = |shapes: &[Shape]| inside(shapes, palette);
    let ninth =
        |at: Point| (3.0 * at.y / drawing.height) as u8 * 3 + (3.0 * at.x / drawing.width) as u8;
    let is_path = |shape: &Shape| matches!(shape, Shape::Path { .. });
    let mut pieces = Vec::new();
    for run in drawing.shapes.chunk_by(|a, b| is_path(a) && is_path(b)) {
        match run {
            [Shape::Digits { digits, font, colour }] if digits.len() > 81 => {
                for part in 0..9 {
                    let digits =
                        Vec::from_iter(digits.iter().copied().filter(|&(at, _)| ninth(at) == part));
                    let shape = (!digits.is_empty()).then_some(Shape::Digits {
                        digits,
                        font: *font,
                        colour: *colour,
                    });
                    pieces.extend(shape.map(|shape| written(&[shape])));
                }
            }
            _ => pieces.push(written(run)),
        }
    }
    pieces
}

pub(super) fn write_inline(drawing: &Drawing, palette: Palette, out: &mut Markup) {
    let view = view_box(drawing);
    out.element("svg", &[("class", &"picture"), ("viewBox", &view), ("role", &"none")], |out| {
        drawing.shapes.iter().for_each(|shape| write_shape(shape, palette, out));
    });
}

pub(super) fn write_shape(shape: &Shape, palette: Palette, out: &mut Markup) {
    match shape {
        Shape::Path { segments, fill, stroke } => {
            write_path(segments, *fill, *stroke, palette, out)
        }
        Shape::Digits { digits, font, colour } => {
            let list = |of: fn(&Point) -> f32| {
                digits.iter().map(|(at, _)| units(of(at)).to_string()).collect::<Vec<_>>().join(" ")
            };
            out.element(
                "text",
                &[
                    ("class", &"digits"),
                    ("aria-hidden", &true),
                    ("fill", &palette.name(Some(*colour))),
                    ("font-size", &units(font.size)),
                    ("font-weight", &weight(font)),
                    ("x", &list(|at| at.x)),
                    ("y", &list(|at| at.y)),
                ],
                |out| digits.iter().for_each(|(_, digit)| out.text(digit)),
            );
        }
        Shape::Turned(about, shape) => {
            let turn = format!("rotate(180 {} {})", units(about.x), units(about.y));
            out.element("g", &[("transform", &turn)], |out| write_shape(shape, palette, out));
        }
        Shape::Text { text, at, anchor, right_to_left, font } => {
            let anchor = match (anchor, right_to_left) {
                (Anchor::Middle, _) => "middle",
                (Anchor::Left, false) | (Anchor::Right, true) => "start",
                _ => "end",
            };
            out.element(
                "text",
                &[
                    ("direction", &if *right_to_left { "rtl" } else { "ltr" }),
                    ("text-anchor", &anchor),
                    ("font-size", &units(font.size)),
                    ("font-weight", &weight(font)),
                    ("x", &units(at.x)),
                    ("y", &units(at.y)),
                ],
                |out| out.text(text),
            );
        }
    }
}

fn weight(font: &Font) -> u32 {
    if font.bold { 700 } else { 400 }
}

fn write_path(
    segments: &[Segment],
    fill: Option<Colour>,
    stroke: Option<Stroke>,
    palette: Palette,
    out: &mut Markup,
) {
    let (data, fill, line) =
        (PathData(segments), palette.name(fill), palette.name(stroke.map(|s| s.colour)));
    let (width, dash) = stroke.map_or((0, 0), |stroke| (units(stroke.width), units(stroke.dash)));
    let attributes: [(_, &dyn Display); 5] = [
        ("d", &data),
        ("fill", &fill),
        ("stroke", &line),
        ("stroke-width", &width),
        ("stroke-dasharray", &dash),
    ];
    let used = if dash > 0 {
        5
    } else if width > 0 {
        4
    } else {
        2
    };
    out.element("path", &attributes[..used], |_| {});
}

struct PathData<'a>(&'a [Segment]);

impl Display for PathData<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pen = (0, 0);
        for segment in self.0 {
            let (Segment::Move(to) | Segment::Line(to) | Segment::Curve(_, to)) = segment else {
                f.write_char('z')?;
                continue;
            };
            let (x, y) = (units(to.x), units(to.y));
            match segment {
                Segment::Move(_) => write!(f, "M{x} {y}"),
                Segment::Curve(via, _) => write!(f, "Q{} {} {x} {y}", units(via.x), units(via.y)),
                _ if y == pen.1 => write!(f, "H{x}"),
                _ if x == pen.0 => write!(f, "V{y}"),
                _ => write!(f, "L{x} {y}"),
            }?;
            pen = (x, y);
        }
        Ok(())
    }
}
