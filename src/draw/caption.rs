//! The words around a grid: its number and level, the pages that it points to, and what its QR code opens.

use super::layout::{QR, QrPlace, Slot};
use super::shape::Font;
use super::text::fitted;
use super::typesetter::{Align, SMALL, Typesetter};
use super::{Page, PageKind, PageRenderer, QrCode};
use crate::i18n::{Message, names, t, words};
use crate::sudoku::{Group, Puzzle};

pub const NAME: Font = Font { size: 4.2, bold: true };

/// The size of a tier's sign beside a name, in its ems.
pub const SIGN: f32 = 0.75;

impl PageRenderer {
    /// What tells a puzzle from the others where several weeks or days share a page.
    pub(super) fn name_among_all(&self, position: usize) -> Option<Message> {
        let puzzle = PageKind::Puzzles.grid_name(self.lineup.number_at(position));
        match (self.day(position), self.group(position)) {
            (Some(day), _) => Some(day.short_name()),
            (_, Some(Group::Term { week: Some(week), .. })) => {
                Some(names::phrases(names::week(week), [puzzle]))
            }
            _ => None,
        }
    }

    /// For a page's `i`th grid.
    pub(super) fn caption(
        &self,
        page: &Page,
        i: usize,
        puzzle: &Puzzle,
        slot: &Slot,
        setter: &mut Typesetter,
    ) {
        let (position, grid, is_key) =
            (page.positions.start + i, slot.grid, page.kind == PageKind::Solutions);
        let name = self.name_among_all(position).filter(|_| is_key);
        let name = name.unwrap_or(page.kind.grid_name(self.lineup.number_at(position)));
        let level = self.lineup.levels[position];
        let note = match level {
            None if puzzle.givens.is_full() => Some(t!(flaw_full)),
            None => Some(t!(paper_flawed)),
            // In a term it would tell the pupils which tier is which.
            Some(_) if self.lineup.term().is_some() || is_key && self.options.is_book() => None,
            Some(level) => Some(words::level(level)),
        };
        let tier = self.tier(position).filter(|_| is_key);
        let dots = level.filter(|_| note.is_some() && !is_key);

        // The name stands at the start, and the rest at the end, in type that leaves room for all.
        let ems = |words: &Message, bold| setter.width(words, Font { size: 100.0, bold }) / 100.0;
        let sign = if tier.is_some() { SIGN + 0.4 } else { dots.map_or(0.0, |_| 2.8) };
        let all =
            ems(&name, true) + note.as_ref().map_or(0.0, |note| ems(note, false) + 1.0) + sign;
        let size = if is_key { 0.85 * NAME.size } else { NAME.size };
        let font = setter.limits.font(Font { size: size.min(slot.room / all), ..NAME });
        let (baseline, end) = (grid.corner.y - 0.55 * font.size, slot.start + slot.room);
        setter.words(&name, font, slot.start, baseline);
        if let Some(note) = note.filter(|_| all * font.size < slot.room + 0.01) {
            let light = Font { size: font.size * 0.85, bold: false };
            setter.ending(&note, light, end - sign * font.size, baseline);
        }
        if let Some(level) = dots {
            let size = 0.42 * font.size;
            setter.level_dots(level, end - 5.6 * size, baseline - 0.3 * font.size, size);
        }
        if let Some(tier) = tier {
            setter.tier_sign(tier, end, baseline, SIGN * font.size);
        }
        if let Some(words) = pointers(page, i).filter(|_| is_key || level.is_some()) {
            let font = setter.limits.font(fitted(&self.locale.text(&words), SMALL, grid.side));
            let baseline = grid.corner.y + grid.side + 1.15 * font.size;
            setter.ending(&words, font, slot.start + grid.side, baseline);
        }
    }
}

/// In a book, the pages of a puzzle's hint and solution, or of a solution's puzzle.
fn pointers(page: &Page, i: usize) -> Option<Message> {
    Some(match (page.tip_pages.get(i).copied(), page.references.get(i).copied()) {
        (_, Some(number)) if page.kind == PageKind::Solutions => {
            t!(book_puzzle_page, number = number)
        }
        (Some(tip), Some(solution)) => t!(book_both_pages, tip = tip, solution = solution),
        (Some(number), None) => t!(book_tip_page, number = number),
        (None, number) => t!(book_solution_page, number = number?),
    })
}

impl Typesetter {
    pub fn qr_code(&mut self, code: &QrCode, QrPlace { square, caption }: QrPlace) {
        let (text, (align, start, baseline)) = (self.locale.text(&t!(paper_qr)), caption);
        let room = if align == Align::Middle { square.side - 1.0 } else { 2.0 * QR };
        self.line(text.clone(), fitted(&text, SMALL, room), align, start, baseline);
        self.shapes.push(code.shape(square));
    }
}
