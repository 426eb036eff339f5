//! A drawing as a file of its own. Its digits and words are outlines, so it needs no font.

use serde::{Deserialize, Serialize};

use super::markup::Markup;
use super::shape::{Colour, Drawing, Font, Point, Shape, point, rectangle};
use super::svg::{Palette, units, view_box, write_shape};
use crate::i18n::numerals::digit_value;

/// A line of path data for each digit: Western then Arabic-Indic, regular then bold.
const OUTLINES: &str = include_str!("../../assets/fonts/digits.txt");
pub(super) const OUTLINE_EM: i32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Picture {
    Svg,
    Png,
}

impl Picture {
    pub fn extension(self) -> &'static str {
        if self == Self::Svg { "svg" } else { "png" }
    }

    pub fn of(self, drawing: Drawing) -> Vec<u8> {
        let drawing = super::pdf::outlined(drawing);
        if self == Self::Svg { svg(drawing).into() } else { super::raster::png(&drawing) }
    }
}

fn svg(mut drawing: Drawing) -> String {
    let whole = rectangle(point(0.0, 0.0), point(drawing.width, drawing.height));
    drawing.shapes.insert(0, Shape::filled(whole, Colour::Paper));
    let view = view_box(&drawing);
    let [width, height] =
        [drawing.width, drawing.height].map(|length| format!("{}mm", length as u32));
    let namespace = "http://www.w3.org/2000/svg";
    let mut out = Markup::default();
    out.element(
        "svg",
        &[("xmlns", &namespace), ("width", &width), ("height", &height), ("viewBox", &view)],
        |out| {
            for shape in &drawing.shapes {
                match shape {
                    Shape::Digits { digits, font, .. } => {
                        digits.iter().for_each(|&(at, digit)| write_outline(digit, at, *font, out));
                    }
                    _ => write_shape(shape, Palette::Paper, out),
                }
                out.text(&'\n');
            }
        },
    );
    out.into_string() + "\n"
}

/// A digit's path data, centred on x = 0 and standing on y = 0.
pub(super) fn outline(digit: char, font: Font) -> &'static str {
    let line = usize::from(font.bold) * 18
        + usize::from(!digit.is_ascii()) * 9
        + usize::from(digit_value(digit).unwrap_or(1) - 1);
    OUTLINES.lines().nth(line).unwrap_or_default()
}

fn write_outline(digit: char, at: Point, font: Font, out: &mut Markup) {
    let thousandths = units(font.size) * 1000 / OUTLINE_EM;
    let (x, y, whole, part) = (units(at.x), units(at.y), thousandths / 1000, thousandths % 1000);
    let transform = format!("translate({x} {y}) scale({whole}.{part:03})");
    out.element("path", &[("transform", &transform), ("d", &outline(digit, font))], |_| {});
}
