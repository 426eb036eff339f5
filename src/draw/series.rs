//! A day of a series as one block: its date and level, its grid, and yesterday's solution.

use super::layout::{Area, QR, QrPlace, Slot};
use super::limits::Limits;
use super::shape::{Drawing, Font};
use super::text::fitted;
use super::typesetter::{Align, Typesetter};
use super::{Board, PageKind, PageRenderer};
use crate::format::day::Day;
use crate::i18n::{t, words};
use crate::sudoku::Puzzle;

/// As shares of the grid's side: the block's width, its heading's height, and the small grid.
const WIDTH: f32 = 1.46;
const HEADING: f32 = 0.11;
const SMALL: f32 = 0.42;

/// A block that is a picture by itself, in millimetres.
const SIDE: f32 = 100.0;
const BORDER: f32 = 2.0;

/// In large print: the height of a line of words, and the side of yesterday's solution.
const LARGE_LINE: f32 = 10.0;
const LARGE_SOLUTION: f32 = 60.0;

/// The largest block that fits a box, given by its corner and its size.
pub fn slot(setter: &Typesetter, (start, top): (f32, f32), size: (f32, f32), has_qr: bool) -> Slot {
    let area = setter.area;
    if setter.limits.smallest > 0.0 {
        return stacked_slot(area, top, size.1, has_qr);
    }
    let side = (size.0 / WIDTH).min(size.1 / (1.0 + HEADING)).floor();
    let start = start + (size.0 - side * WIDTH) / 2.0;
    let top = top + (size.1 - side * (1.0 - HEADING)) / 2.0;
    let (small, end) = (side * SMALL, start + side * WIDTH);
    let qr = QR.min(small);
    let caption = (Align::Middle, end - qr / 2.0, top + qr + 1.2);
    Slot {
        grid: area.square(start, top, side),
        start,
        room: side * WIDTH,
        qr: has_qr.then(|| QrPlace { square: area.square(end - qr, top, qr), caption }),
        yesterday: (end - small, top + side - small, small),
    }
}

/// In large print yesterday's solution cannot be small, so it stands under the grid.
fn stacked_slot(area: Area, top: f32, height: f32, has_qr: bool) -> Slot {
    let side = area.width.min(height - 2.0 * LARGE_LINE - LARGE_SOLUTION).floor();
    let (room, top) = (side.max(area.width.min(2.0 * LARGE_SOLUTION)), top + LARGE_LINE);
    let (start, under) = ((area.width - room) / 2.0, top + side + LARGE_LINE);
    let caption = (Align::End, start + room, under + QR + 5.0);
    Slot {
        grid: area.square((area.width - side) / 2.0, top, side),
        start,
        room,
        qr: has_qr.then(|| QrPlace { square: area.square(start + room - QR, under, QR), caption }),
        yesterday: (start, under, LARGE_SOLUTION),
    }
}

/// What a block shows. The first day has no yesterday, and the day after the last no puzzle.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct Block {
    pub position: usize,
    pub today: Option<Puzzle>,
    pub yesterday: Option<Puzzle>,
}

impl Block {
    /// `puzzles` start at the position `first`.
    pub fn among(position: usize, puzzles: &[Puzzle], first: usize) -> Self {
        let at = |position: usize| puzzles.get(position.checked_sub(first)?).copied();
        Self { position, today: at(position), yesterday: position.checked_sub(1).and_then(at) }
    }
}

impl PageRenderer {
    pub fn day(&self, position: usize) -> Option<Day> {
        self.options.start.filter(|_| !self.options.is_book()).map(|day| day.after(position))
    }

    pub fn block_drawing(&self, block: &Block) -> Drawing {
        let size = (SIDE * WIDTH + 0.1, SIDE * (1.0 + HEADING) + 0.1);
        let right_to_left = self.is_right_to_left();
        let area = Area {
            left: BORDER,
            width: size.0,
            top: BORDER,
            bottom: BORDER + size.1,
            right_to_left,
        };
        let mut setter = Typesetter::new(self.locale, area, Limits::LOOSE);
        self.block(block, &slot(&setter, (0.0, BORDER), size, false), &mut setter);
        let [width, height] = [size.0, size.1].map(|length| (length + 2.0 * BORDER).round());
        Drawing { width, height, shapes: setter.shapes }
    }

    pub(super) fn block(&self, block: &Block, slot: &Slot, setter: &mut Typesetter) {
        let Some(day) = self.day(block.position) else { return };
        let (side, top, end) = (slot.grid.side, slot.grid.corner.y, slot.start + slot.room);
        let font =
            Font { size: (side * 0.052).clamp(3.2, 6.5).min(side * HEADING * 0.75), bold: true };
        let font = setter.limits.font(fitted(&self.locale.text(&day.name()), font, side));
        let baseline = top - font.size * 0.6;
        setter.words(&day.name(), font, slot.start, baseline);
        if let Some(level) = self.lineup.levels.get(block.position).copied().flatten() {
            setter.ending(&words::level(level), Font { bold: false, ..font }, end, baseline);
        }
        if let Some(puzzle) = &block.today {
            setter.plain_board(&self.board(PageKind::Puzzles, puzzle), slot.grid);
        }
        if let Some(Puzzle { givens, solution }) = block.yesterday {
            // With no grid beside it, it stands right under the date.
            let (start, top, small) = match block.today {
                Some(_) => slot.yesterday,
                None => (slot.start, top + font.size * 1.8, slot.yesterday.2),
            };
            let (words, font) = (t!(day_before), Font { size: font.size * 0.85, bold: false });
            let font = setter.limits.font(fitted(&self.locale.text(&words), font, small));
            setter.words(&words, font, start, top - font.size * 0.6);
            setter.plain_board(
                &Board::of_solution(givens, solution),
                setter.area.square(start, top, small),
            );
        }
    }
}
