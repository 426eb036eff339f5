//! How fine and how near the edge the ink may be, on loose pages, in large print and in a book.

use super::shape::Font;
use crate::format::link::PrintOptions;

/// In millimetres, each a little over the round figure in `docs/printing.md`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub margin: f32,
    /// The width of the thinnest line.
    pub thinnest: f32,
    /// The size of the smallest type.
    pub smallest: f32,
}

impl Limits {
    /// Lines of half a point, which a copier keeps.
    pub const LOOSE: Self = Self { margin: 12.0, thinnest: 0.18, smallest: 0.0 };
    /// Lines of 0.75 points, and type of 7.
    pub const BOOK: Self = Self { margin: 13.5, thinnest: 0.27, smallest: 2.5 };
    /// 16 points.
    const LARGE_TYPE: f32 = 5.66;

    pub fn of(options: &PrintOptions) -> Self {
        let limits = if options.is_book() { Self::BOOK } else { Self::LOOSE };
        if options.is_large() { Self { smallest: Self::LARGE_TYPE, ..limits } } else { limits }
    }

    /// `font`, or its weight at the smallest size allowed.
    pub fn font(self, font: Font) -> Font {
        Font { size: font.size.max(self.smallest), ..font }
    }

    /// The same for a heading, which stays larger than the text under it.
    pub fn heading(self, font: Font) -> Font {
        Font { size: font.size.max(1.2 * self.smallest), ..font }
    }
}
