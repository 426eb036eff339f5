//! What every drawing is made of. Lengths are in millimetres, from the top left.

use crate::i18n::Role;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Square {
    pub corner: Point,
    pub side: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// A quadratic curve: its control point, then its end.
    Curve(Point, Point),
    Close,
}

impl Segment {
    /// If `segments` start as `rectangle` draws, two opposite corners and the segments after them.
    pub fn leading_rectangle(segments: &[Self]) -> Option<([Point; 2], &[Self])> {
        let [Self::Move(a), Self::Line(b), Self::Line(c), Self::Line(d), Self::Close, rest @ ..] =
            segments
        else {
            return None;
        };
        ((*b, *d) == (point(c.x, a.y), point(a.x, c.y))).then_some(([*a, *c], rest))
    }
}

/// What a colour is for. The back end says how it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Paper,
    Ink,
    /// Small digits and labels.
    Soft,
    /// The lines between cells.
    Rule,
    /// Behind the givens of a solution.
    Shade,
    /// Digits that are not givens.
    Found,
    /// The units of the chosen cell.
    Near,
    /// The chosen cell, and those that hold its digit.
    Chosen,
    /// Behind the marks of that digit.
    Lit,
    Line(Role),
    Tint(Role),
}

impl Colour {
    /// How light it is in plain black and grey, from 0 to 1.
    pub fn grey(self) -> f32 {
        match self {
            Self::Paper | Self::Near | Self::Chosen | Self::Lit => 1.0,
            Self::Tint(_) => 0.89,
            Self::Shade => 0.886,
            Self::Line(_) => 0.3,
            Self::Soft | Self::Rule => 0.2,
            Self::Ink | Self::Found => 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f32,
    /// The length of a dash and of a gap; 0 for a solid line.
    pub dash: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub size: f32,
    pub bold: bool,
}

/// Which part of a line of text stands at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Left,
    Middle,
    Right,
}

impl Anchor {
    /// How much of the line lies to the left of its point.
    pub fn share(self) -> f32 {
        self as u8 as f32 / 2.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Path {
        segments: Vec<Segment>,
        fill: Option<Colour>,
        stroke: Option<Stroke>,
    },
    /// Characters that each stand alone, with the middle of the baseline at their point.
    Digits {
        digits: Vec<(Point, char)>,
        font: Font,
        colour: Colour,
    },
    /// One line, on the baseline through `at`.
    Text {
        text: String,
        at: Point,
        anchor: Anchor,
        right_to_left: bool,
        font: Font,
    },
    /// Upside down, about a point.
    Turned(Point, Box<Shape>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub width: f32,
    pub height: f32,
    /// From the back to the front.
    pub shapes: Vec<Shape>,
}

impl Shape {
    pub fn filled(segments: Vec<Segment>, colour: Colour) -> Self {
        Self::Path { segments, fill: Some(colour), stroke: None }
    }

    pub fn stroked(segments: Vec<Segment>, stroke: Stroke) -> Self {
        Self::Path { segments, fill: None, stroke: Some(stroke) }
    }
}

pub fn polygon(corners: &[Point]) -> Vec<Segment> {
    let edge = |(i, &corner)| if i == 0 { Segment::Move(corner) } else { Segment::Line(corner) };
    corners.iter().enumerate().map(edge).chain([Segment::Close]).collect()
}

pub fn rectangle(from: Point, to: Point) -> Vec<Segment> {
    polygon(&[from, point(to.x, from.y), to, point(from.x, to.y)])
}

pub fn line(from: Point, to: Point) -> [Segment; 2] {
    [Segment::Move(from), Segment::Line(to)]
}

/// A rectangle whose corners curve over `radius`.
pub fn rounded(from: Point, to: Point, radius: f32) -> Vec<Segment> {
    let (Point { x: left, y: top }, Point { x: right, y: bottom }) = (from, to);
    vec![
        Segment::Move(point(left + radius, top)),
        Segment::Line(point(right - radius, top)),
        Segment::Curve(point(right, top), point(right, top + radius)),
        Segment::Line(point(right, bottom - radius)),
        Segment::Curve(to, point(right - radius, bottom)),
        Segment::Line(point(left + radius, bottom)),
        Segment::Curve(point(left, bottom), point(left, bottom - radius)),
        Segment::Line(point(left, top + radius)),
        Segment::Curve(from, point(left + radius, top)),
        Segment::Close,
    ]
}

/// Eight curves, which stray from a true circle by a third of a percent.
pub fn circle(centre: Point, radius: f32) -> Vec<Segment> {
    const TAN: f32 = 0.414_213_57;
    const DIAGONAL: f32 = std::f32::consts::FRAC_1_SQRT_2;
    let mut quarter = [(1.0, TAN), (DIAGONAL, DIAGONAL), (TAN, 1.0), (0.0, 1.0)];
    let mut segments = vec![Segment::Move(point(centre.x + radius, centre.y))];
    for _ in 0..4 {
        let [a, b, c, d] =
            quarter.map(|(x, y)| point(centre.x + x * radius, centre.y + y * radius));
        segments.extend([Segment::Curve(a, b), Segment::Curve(c, d)]);
        quarter = quarter.map(|(x, y)| (-y, x));
    }
    segments.push(Segment::Close);
    segments
}

/// All that lies within `radius` of the line between two points.
pub fn capsule(from: Point, to: Point, radius: f32) -> Vec<Segment> {
    let scale = radius / (to.x - from.x).hypot(to.y - from.y);
    let (x, y) = ((to.x - from.x) * scale, (to.y - from.y) * scale);
    // From the middle of an end, in radii: outwards along the line, and across it.
    let cap = |centre: Point, way: f32| {
        let at = |along: f32, aside: f32| {
            point(
                centre.x + way * (x * along - y * aside),
                centre.y + way * (y * along + x * aside),
            )
        };
        let curves = [((1.0, -1.0), (1.0, 0.0)), ((1.0, 1.0), (0.0, 1.0))];
        (at(0.0, -1.0), curves.map(|(via, end)| Segment::Curve(at(via.0, via.1), at(end.0, end.1))))
    };
    let [(start, first), (turn, second)] = [cap(to, 1.0), cap(from, -1.0)];
    [&[Segment::Move(start)], &first[..], &[Segment::Line(turn)], &second, &[Segment::Close]]
        .concat()
}
