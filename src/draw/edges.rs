//! The edges of a page: a loose page's foot, or a book's running head and page number.

use super::shape::Font;
use super::text::{clipped, fitted, width, wrap};
use super::title::printed;
use super::typesetter::{Align, SMALL, Typesetter};
use super::{Page, PageKind, PageRenderer};
use crate::i18n::{Arg, t};

const FOLIO: Font = Font { size: 3.5, bold: true };
/// From one line of a foot to the next, in ems.
const LEADING: f32 = 1.35;

impl PageRenderer {
    pub(super) fn edges(&self, page: &Page, setter: &mut Typesetter) {
        match (page.kind, page.number.filter(|_| self.options.is_book())) {
            (_, None) => self.loose_foot(page, setter),
            (PageKind::Title | PageKind::Imprint | PageKind::Blank, _) => {}
            (_, Some(number)) => self.book_edges(page, number, setter),
        }
    }

    pub(super) fn book_title(&self) -> String {
        Some(printed(&self.options.title))
            .filter(|title| !title.is_empty())
            .unwrap_or_else(|| self.locale.text(&t!(book_untitled)))
    }

    /// A book's opening pages and dividers have a heading of their own.
    pub(super) fn has_running_head(&self, page: &Page) -> bool {
        use PageKind::{Lesson, Practice, Puzzles, Solutions, Tips};
        self.options.is_book()
            && matches!(page.kind, Puzzles | Solutions | Tips | Lesson(_) | Practice)
    }

    pub(super) fn foot_height(&self, setter: &Typesetter) -> f32 {
        let (font, lines) = self.origin_lines(setter);
        (4.0 + font.size * LEADING * lines.len() as f32).max(10.0)
    }

    /// What makes the sheet again, in the room that any page's number leaves.
    fn origin_lines(&self, setter: &Typesetter) -> (Font, Vec<String>) {
        let last = t!(paper_page, number = self.page_count, total = self.page_count);
        let room = setter.area.width - setter.width(&last, SMALL) - 5.0;
        let text = self.locale.isolated(&self.origin());
        // One line of slightly smaller type is neater than two.
        let font =
            Some(fitted(&text, SMALL, room - 0.1)).filter(|font| font.size > 0.85 * SMALL.size);
        let font = setter.limits.font(font.unwrap_or(SMALL));
        if width(&text, font) <= room {
            return (font, vec![text]);
        }
        // Lines break between the phrases.
        let phrases = Vec::from_iter(text.split(" | ").map(|phrase| phrase.replace(' ', "\u{A0}")));
        let lines = wrap(&phrases.join("\u{A0}| "), font, room).into_iter();
        (font, lines.map(|line| line.trim_end_matches("\u{A0}|").into()).collect())
    }

    fn loose_foot(&self, page: &Page, setter: &mut Typesetter) {
        let (font, lines) = self.origin_lines(setter);
        let baseline = setter.area.bottom - 0.39 * font.size;
        let first = baseline - (lines.len() - 1) as f32 * LEADING * font.size;
        for (i, line) in lines.into_iter().enumerate() {
            setter.line(line, font, Align::Start, 0.0, first + i as f32 * LEADING * font.size);
        }
        let place = page.number.map_or(t!(paper_unprinted), |number| {
            t!(paper_page, number = number, total = self.page_count)
        });
        setter.ending(&place, SMALL, setter.area.width, baseline);
    }

    /// Both stand at the outer edge. An odd page's head names its part, and an even one's the book.
    fn book_edges(&self, page: &Page, number: usize, setter: &mut Typesetter) {
        let (area, is_odd) = (setter.area, number % 2 == 1);
        let (align, edge) = if is_odd { (Align::End, area.width) } else { (Align::Start, 0.0) };
        let folio = self.locale.text(&t!(bare, value = number));
        setter.line(folio, FOLIO, align, edge, area.bottom - 0.5);
        if !self.has_running_head(page) {
            return;
        }
        let font = setter.limits.font(SMALL);
        let is_earlier = |part: &&Page| part.place() <= page.place() && !part.kind.is_lesson();
        let words = match page.kind {
            PageKind::Solutions | PageKind::Tips => self.part_name(page),
            _ if is_odd => self.part_name(self.parts.iter().rfind(is_earlier).unwrap_or(page)),
            _ => t!(
                bare,
                value = Arg::Quoted(clipped(&self.book_title(), font, area.width, 1).concat())
            ),
        };
        setter.line(self.locale.isolated(&words), font, align, edge, area.top + 0.9 * font.size);
        setter.rule(0.0, area.width, area.top + 1.5 * font.size, 0.2, 0.0);
    }
}
