//! A day of a series as one block: its date and level, its grid, and yesterday's solution.

use super::layout::{Area, QR, Slot};
use super::shape::{Drawing, Font};
use super::text::fitted;
use super::typesetter::Typesetter;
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

/// The largest block that fits a box, given by its corner and its size.
pub fn slot(area: Area, (start, top): (f32, f32), size: (f32, f32), has_qr: bool) -> Slot {
    let side = (size.0 / WIDTH).min(size.1 / (1.0 + HEADING)).floor();
    let start = start + (size.0 - side * WIDTH) / 2.0;
    let top = top + (size.1 - side * (1.0 - HEADING)) / 2.0;
    let qr = QR.min(side * SMALL);
    Slot {
        grid: area.square(start, top, side),
        start,
        room: side * WIDTH,
        qr: has_qr.then(|| area.square(start + side * WIDTH - qr, top, qr)),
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
        let area = Area { left: BORDER, width: size.0, bottom: BORDER + size.1, right_to_left };
        let mut setter = Typesetter { locale: self.locale, area, shapes: Vec::new() };
        self.block(block, &slot(area, (0.0, BORDER), size, false), &mut setter);
        let [width, height] = [size.0, size.1].map(|length| (length + 2.0 * BORDER).round());
        Drawing { width, height, shapes: setter.shapes }
    }

    pub(super) fn block(&self, block: &Block, slot: &Slot, setter: &mut Typesetter) {
        let Some(day) = self.day(block.position) else { return };
        let (side, top, numerals) = (slot.grid.side, slot.grid.corner.y, self.locale.numerals);
        let (small, end) = (side * SMALL, slot.start + slot.room);
        let font = Font { size: (side * 0.052).max(3.2).min(side * HEADING * 0.75), bold: true };
        let font = fitted(&self.locale.text(&day.name()), font, side);
        let baseline = top - font.size * 0.6;
        setter.words(&day.name(), font, slot.start, baseline);
        if let Some(level) = self.lineup.levels.get(block.position).copied().flatten() {
            setter.ending(&words::level(level), Font { bold: false, ..font }, end, baseline);
        }
        if let Some(puzzle) = &block.today {
            self.board(PageKind::Puzzles, puzzle).draw(slot.grid, numerals, &mut setter.shapes);
        }
        if let Some(Puzzle { givens, solution }) = block.yesterday {
            // With no grid beside it, it stands right under the date.
            let (start, top) = match block.today {
                Some(_) => (end - small, top + side - small),
                None => (slot.start, top + font.size * 1.8),
            };
            let (words, font) = (t!(day_before), Font { size: font.size * 0.85, bold: false });
            let font = fitted(&self.locale.text(&words), font, small);
            setter.words(&words, font, start, top - font.size * 0.6);
            let square = setter.area.square(start, top, small);
            Board::of_solution(givens, solution).draw(square, numerals, &mut setter.shapes);
        }
    }
}
