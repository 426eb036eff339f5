//! A book's table of contents.

use super::layout::{Area, FOLIO};
use super::limits::Limits;
use super::shape::Font;
use super::typesetter::Typesetter;
use super::{Page, PageKind, PageRenderer};
use crate::format::link::PrintOptions;
use crate::i18n::t;

/// The room of its heading.
const HEADING: f32 = 24.0;

/// How many entries a page has at most.
pub fn on_a_page(options: &PrintOptions) -> usize {
    let Limits { margin, smallest, .. } = Limits::of(options);
    ((options.page_size().1 - 2.0 * margin - HEADING - FOLIO) / (1.6 * smallest).max(5.5)) as usize
}

impl PageRenderer {
    pub(super) fn contents(&self, page: &Page, body: Area, setter: &mut Typesetter) {
        let scale = self.options.page_size().0 / 148.0;
        setter.words(
            &t!(book_contents),
            Font { size: 7.0 * scale, bold: true },
            0.0,
            body.top + 12.0,
        );
        setter.rule(0.0, body.width, body.top + 18.0, 0.4, 0.0);
        let listed =
            Vec::from_iter(self.parts.iter().filter(|part| part.kind != PageKind::Contents));
        let count = listed.len().div_ceil(listed.len().div_ceil(on_a_page(&self.options)));
        let pitch = ((body.height() - HEADING) / count as f32).min(12.0 * scale);
        let font = setter.limits.font(Font { size: (pitch * 0.6).min(4.4 * scale), bold: false });
        let last = body.width - 2.8 * font.size;
        for (i, part) in listed.into_iter().skip(page.continued * count).take(count).enumerate() {
            let baseline = body.top + HEADING + pitch * (i as f32 + 0.6);
            let indent = if part.kind.is_lesson() { 1.5 * font.size } else { 0.0 };
            let weight = Font { bold: !part.kind.is_lesson(), ..font };
            let mut end = setter.words(&self.part_name(part), weight, indent, baseline);
            let small = Font { size: font.size * 0.8, ..font };
            let fits = |range: &_| end + 8.0 + setter.width(range, small) < last;
            if let Some(range) = self.range(part).filter(fits) {
                end = setter.words(&range, small, end + 4.0, baseline);
            }
            setter.rule((end + 3.0).min(last), last, baseline, 0.2, 0.5);
            let number = t!(bare, value = part.number.unwrap_or_default());
            setter.ending(&number, font, body.width, baseline);
        }
    }
}
