//! Where things stand on a page, in millimetres.

use super::pagination::{Page, PageKind, slots};
use super::shape::{Point, Square, point};
use super::typesetter::Title;
use super::{PageRenderer, series};
use crate::format::link::capped;
use crate::i18n::numerals::trim;

pub const MARGIN: f32 = 12.0;
/// The heights of the bands above and below the grids.
pub const HEADING: f32 = 10.0;
pub const LESSON: f32 = 66.0;
pub const FOOT: f32 = 10.0;
const NAME_DATE: f32 = 11.0;
const RULE: f32 = 19.0;
const CAPTION: f32 = 7.0;
const REFERENCE: f32 = 4.0;
pub const QR: f32 = 22.0;
const ROW_GAP: f32 = 3.0;

/// The most pages of a book for each inner margin. Each leaves at least 3 mm more than Amazon KDP
/// asks for; `docs/printing.md` has its table.
const INNER_MARGINS: [(usize, f32); 5] =
    [(150, 15.0), (300, 17.0), (500, 20.0), (700, 23.0), (usize::MAX, 26.0)];

pub fn inner_margin(page_count: usize) -> f32 {
    INNER_MARGINS[INNER_MARGINS.partition_point(|(most, _)| *most < page_count)].1
}

/// A page inside its margins. A `start` is measured from the side on which lines of text start.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: f32,
    pub width: f32,
    pub bottom: f32,
    pub right_to_left: bool,
}

impl Area {
    pub fn new(renderer: &PageRenderer, page: &Page) -> Self {
        let (width, height) = renderer.options.page_size();
        let is_book = renderer.options.is_book();
        let inner = if is_book { inner_margin(renderer.page_count) } else { MARGIN };
        let right_to_left = renderer.is_right_to_left();
        // An odd page is bound on the side where its lines start.
        let is_bound_on_left = (page.number.unwrap_or(1) % 2 == 1) != right_to_left;
        Self {
            left: if is_bound_on_left { inner } else { MARGIN },
            width: width - inner - MARGIN,
            bottom: height - MARGIN,
            right_to_left,
        }
    }

    pub fn at(self, start: f32, y: f32) -> Point {
        point(self.left + if self.right_to_left { self.width - start } else { start }, y)
    }

    pub fn square(self, start: f32, top: f32, side: f32) -> Square {
        Square { corner: self.at(if self.right_to_left { start + side } else { start }, top), side }
    }
}

/// The top of each band that a page has, and the places of its grids.
pub struct Layout {
    pub area: Area,
    pub title: Option<Title>,
    pub heading: Option<f32>,
    pub name_date: Option<f32>,
    pub rule: Option<f32>,
    pub lesson: Option<f32>,
    pub slots: Vec<Slot>,
}

pub struct Slot {
    pub grid: Square,
    /// Where the grid starts, and how far its caption may reach.
    pub start: f32,
    pub room: f32,
    pub qr: Option<Square>,
}

impl Layout {
    /// The largest grids that the page has room for.
    pub fn new(renderer: &PageRenderer, page: &Page) -> Self {
        let (options, area) = (&renderer.options, Area::new(renderer, page));
        let has_puzzles = page.kind == PageKind::Puzzles && !page.positions.is_empty();
        // A book says these things once, on pages of their own.
        let is_loose = !options.is_book();
        let title = Some(trim(&options.title)).filter(|title| is_loose && !title.is_empty());
        let title = title.map(|title| Title::new(&capped(title), area.width));
        let mut top = MARGIN + title.as_ref().map_or(0.0, Title::height);
        let mut band = |is_shown: bool, height: f32| {
            let start = top;
            top += if is_shown { height } else { 0.0 };
            is_shown.then_some(start)
        };
        let heading = band(is_loose && renderer.has_heading(page), HEADING);
        let name_date = band(is_loose && has_puzzles && options.name_date, NAME_DATE);
        let rule = band(is_loose && has_puzzles && options.rule, RULE);
        let lesson = band(page.lesson, LESSON);

        let (columns, rows) = slots(&renderer.lineup, options, page.kind, page.lesson);
        let column_gap = if options.is_small() { 5.0 } else { 8.0 };
        let share = |room: f32, count: usize, gap| (room + gap) / count as f32 - gap;
        let across = share(area.width, columns, column_gap);
        let down = share(area.bottom - FOOT - top, rows, ROW_GAP);
        let corner = |i: usize| {
            let (column, row) = ((i % columns) as f32, (i / columns) as f32);
            (column * (across + column_gap), top + row * (down + ROW_GAP))
        };
        let day = |i| series::slot(area, corner(i), (across, down), renderer.has_codes());
        let below = if has_puzzles && !page.references.is_empty() { REFERENCE } else { 0.0 };
        // What a slot needs beside its grid and above it. A QR code goes where it costs least.
        let side =
            |(beside, above): (f32, f32)| (across - beside).min(down - above - below).floor();
        let with_qr = renderer.has_codes() && has_puzzles;
        let (beside, above) = match with_qr {
            // Over a small grid it would leave no room for the caption.
            true if side((0.0, QR)) < side((QR, CAPTION)).max(2.0 * QR) => (QR, CAPTION),
            true => (0.0, QR),
            false => (0.0, CAPTION),
        };
        let side = side((beside, above));

        let slot = |i: usize| {
            let start = corner(i).0 + (across - side - beside) / 2.0;
            let y = corner(i).1 + (down - side + above - below) / 2.0;
            let qr_top = if beside > 0.0 { y + side - QR } else { y - QR };
            Slot {
                grid: area.square(start, y, side),
                start,
                room: if with_qr && beside == 0.0 { side - QR } else { side + beside },
                qr: with_qr.then(|| area.square(start + side + beside - QR, qr_top, QR)),
            }
        };
        let slots = match page.days.len() {
            0 => (0..page.positions.len()).map(slot).collect(),
            days => (0..days).map(day).collect(),
        };
        Self { area, title, heading, name_date, rule, lesson, slots }
    }
}
