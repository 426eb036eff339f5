//! What a class's pages have: the rule with a solved row, and each tier's sign.

use super::shape::{Colour, Font, Point, Shape, Stroke, circle, point, polygon, rectangle};
use super::text::fitted;
use super::title::Title;
use super::typesetter::{BODY, Typesetter};
use crate::i18n::t;

/// The digits of the solved row. Those that a child would have written are in rings.
const ROW: [(u8, bool); 9] = [
    (4, false),
    (9, false),
    (2, true),
    (7, false),
    (1, false),
    (5, false),
    (8, false),
    (6, true),
    (3, false),
];
const CELL: f32 = 8.0;
const RULE: Font = Font { size: 4.2, bold: false };

impl Typesetter {
    fn rule_lines(&self) -> Title {
        let text = self.locale.isolated(&t!(paper_rule));
        // One line is plainest, where the type need not be small for it.
        let font = Font { size: fitted(&text, RULE, self.area.width - 0.1).size.max(3.7), ..RULE };
        Title::within(&text, self.limits.font(font), self.limits, self.area.width, f32::MAX)
    }

    pub fn rule_height(&self) -> f32 {
        self.rule_lines().text_height() + CELL + 4.5
    }

    pub fn rule_and_example(&mut self, top: f32) {
        let rule = self.rule_lines();
        self.title(&rule, top);
        let (label, top) = (t!(paper_solved_row), top + rule.text_height() + 2.0);
        let label_width = self.width(&label, BODY) + 3.0;
        let start = (self.area.width - label_width - 9.0 * CELL) / 2.0;
        self.words(&label, BODY, start, top + CELL * 0.66);
        let left = self.area.square(start + label_width, top, 9.0 * CELL).corner.x;
        let pen = |width| Stroke { colour: Colour::Ink, width, dash: 0.0 };
        for (i, (digit, is_written)) in ROW.into_iter().enumerate() {
            let x = left + i as f32 * CELL;
            let cell = rectangle(point(x, top), point(x + CELL, top + CELL));
            self.shapes.push(Shape::stroked(cell, pen(0.3)));
            if is_written {
                let ring = circle(point(x + CELL / 2.0, top + CELL / 2.0), CELL * 0.42);
                self.shapes.push(Shape::stroked(ring, pen(0.2)));
            }
            let at = point(x + CELL / 2.0, top + CELL * 0.74);
            self.shapes.push(Shape::Digits {
                digits: vec![(at, self.locale.numerals.digit(digit))],
                font: self.limits.font(Font { size: CELL * 0.68, bold: !is_written }),
                colour: Colour::Ink,
            });
        }
    }

    /// A circle, a triangle or a diamond, standing on a baseline. None looks better than another.
    pub fn tier_sign(&mut self, tier: usize, end: f32, baseline: f32, size: f32) {
        let reach = size / 2.0;
        let Point { x, y } = self.area.at(end - reach, baseline - reach);
        let (apex, left, right) = (point(x, y - reach), x - reach, x + reach);
        let segments = match tier {
            0 => circle(point(x, y), reach * 0.9),
            1 => polygon(&[apex, point(right, baseline), point(left, baseline)]),
            _ => polygon(&[apex, point(right, y), point(x, baseline), point(left, y)]),
        };
        self.shapes.push(Shape::filled(segments, Colour::Ink));
    }
}
