//! The foot of a page: a loose page's settings, or a book's page number and running title.

use super::shape::Font;
use super::text::{shrunk, width, wrap};
use super::typesetter::{Align, SMALL, Typesetter};
use super::{Page, PageKind, PageRenderer};
use crate::format::link::capped;
use crate::i18n::numerals::trim;
use crate::i18n::{Arg, t};

const FOLIO: Font = Font { size: 3.5, bold: true };

impl PageRenderer {
    pub(super) fn foot(&self, page: &Page, setter: &mut Typesetter) {
        let baseline = setter.area.bottom - 1.2;
        match (page.kind, page.number.filter(|_| self.options.is_book())) {
            (_, None) => self.loose_foot(page, baseline, setter),
            (PageKind::Title | PageKind::Colophon | PageKind::Blank, _) => {}
            (_, Some(number)) => self.running_foot(page, number, baseline, setter),
        }
    }

    pub(super) fn book_title(&self) -> String {
        match trim(&self.options.title) {
            "" => self.locale.text(&t!(book_untitled)),
            title => capped(title),
        }
    }

    /// What makes the sheet again, and the page's place in it.
    fn loose_foot(&self, page: &Page, baseline: f32, setter: &mut Typesetter) {
        let place = page.number.map_or(t!(paper_unprinted), |number| {
            t!(paper_page, number = number, total = self.page_count)
        });
        let end = setter.area.width;
        let room = end - width(&self.locale.text(&place), SMALL) - 6.0;
        let (font, lines) = shrunk(&self.locale.isolated(&self.origin()), SMALL, room, 2);
        let last = lines.len() - 1;
        for (i, line) in lines.into_iter().enumerate() {
            setter.line(line, font, Align::Start, 0.0, baseline - (last - i) as f32 * 4.3);
        }
        setter.ending(&place, SMALL, end, baseline);
    }

    /// The number at the outer corner. Beside it, an odd page names its part and an even one the book.
    fn running_foot(&self, page: &Page, number: usize, baseline: f32, setter: &mut Typesetter) {
        let (folio, end) = (self.locale.text(&t!(bare, value = number)), setter.area.width);
        let indent = width(&folio, FOLIO) + 4.0;
        let (align, edge, beside) = match number % 2 {
            1 => (Align::End, end, end - indent),
            _ => (Align::Start, 0.0, indent),
        };
        setter.line(folio, FOLIO, align, edge, baseline);
        let words = match page.kind {
            PageKind::Solutions => self.part_name(page),
            PageKind::Puzzles if number % 2 == 1 => self.part_name(
                self.parts.iter().rfind(|part| part.number <= page.number).unwrap_or(page),
            ),
            PageKind::Puzzles => {
                let mut lines =
                    wrap(&self.book_title(), SMALL, end - indent - width("…", SMALL)).into_iter();
                let first = lines.next().unwrap_or_default();
                t!(bare, value = Arg::Quoted(first + lines.next().map_or("", |_| "…")))
            }
            _ => return,
        };
        setter.line(self.locale.isolated(&words), SMALL, align, beside, baseline);
    }
}
