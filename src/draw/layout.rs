//! Where things stand on a page, in millimetres.

use super::limits::Limits;
use super::pagination::slots;
use super::shape::{Point, Square, point};
use super::title::Title;
use super::typesetter::{Align, SMALL, Typesetter};
use super::{Page, PageKind, PageRenderer, caption, series};

/// The heights of the bands above and below the grids.
pub const HEADING: f32 = 10.0;
pub const RUNNING_HEAD: f32 = 9.0;
pub const FOLIO: f32 = 8.0;
const NAME_DATE: f32 = 11.0;
pub const QR: f32 = 22.0;
const ROW_GAP: f32 = 3.0;

/// The most pages of a book for each inner margin: a thicker book opens less flat.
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
    pub top: f32,
    pub bottom: f32,
    pub right_to_left: bool,
}

impl Area {
    pub fn new(renderer: &PageRenderer, page: &Page) -> Self {
        let (width, height) = renderer.options.page_size();
        let (is_book, margin) = (renderer.options.is_book(), Limits::of(&renderer.options).margin);
        let inner = if is_book { inner_margin(page.booklet.len()) } else { margin };
        let right_to_left = renderer.is_right_to_left();
        // An odd page is bound on the side where its lines start.
        let is_bound_on_left = (page.number.unwrap_or(1) % 2 == 1) != right_to_left;
        Self {
            left: if is_bound_on_left { inner } else { margin },
            width: width - inner - margin,
            top: margin,
            bottom: height - margin,
            right_to_left,
        }
    }

    pub fn at(self, start: f32, y: f32) -> Point {
        point(self.left + if self.right_to_left { self.width - start } else { start }, y)
    }

    pub fn square(self, start: f32, top: f32, side: f32) -> Square {
        Square { corner: self.at(if self.right_to_left { start + side } else { start }, top), side }
    }

    /// What is left of it from `start` on.
    pub fn from(self, start: f32) -> Self {
        let left = if self.right_to_left { self.left } else { self.left + start };
        Self { left, width: self.width - start, ..self }
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }
}

/// The top of each band that a page has, and the places of its grids.
pub struct Layout {
    pub area: Area,
    /// What the bands and the foot leave of it. Beside grids, a lesson has only its own row.
    pub body: Area,
    pub title: Option<Title>,
    pub heading: Option<f32>,
    pub name_date: Option<f32>,
    pub rule: Option<f32>,
    pub slots: Vec<Slot>,
}

pub struct Slot {
    pub grid: Square,
    /// Where the grid starts, and how far its caption may reach.
    pub start: f32,
    pub room: f32,
    pub qr: Option<QrPlace>,
    /// In a series, where yesterday's solution starts, its top and its side.
    pub yesterday: (f32, f32, f32),
}

#[derive(Clone, Copy)]
pub struct QrPlace {
    pub square: Square,
    /// How its caption is aligned, at which start, and on which baseline.
    pub caption: (Align, f32, f32),
}

impl Layout {
    /// The largest grids that the page has room for.
    pub fn new(renderer: &PageRenderer, page: &Page) -> Self {
        let (options, setter) = (&renderer.options, renderer.typesetter(page));
        let (area, has_puzzles) = (setter.area, page.kind == PageKind::Puzzles);
        // A book says these things once, on pages of their own.
        let is_loose = !options.is_book();
        let title = is_loose.then(|| Title::of_page(options, area.width, !has_puzzles)).flatten();
        let mut top = area.top + title.as_ref().map_or(0.0, Title::height);
        let mut band = |height: Option<f32>| {
            let start = top;
            top += height?;
            Some(start)
        };
        band(renderer.has_running_head(page).then(|| RUNNING_HEAD + setter.limits.smallest / 3.0));
        let heading = band((is_loose && renderer.has_heading(page)).then_some(HEADING));
        let name_date = band((is_loose && has_puzzles && options.name_date).then_some(NAME_DATE));
        let rule = band((is_loose && has_puzzles && options.rule).then(|| setter.rule_height()));
        let foot = if is_loose { renderer.foot_height(&setter) } else { FOLIO };
        let mut body = Area { top, bottom: area.bottom - foot, ..area };

        let (columns, rows) = slots(&renderer.lineup, options, page.kind);
        let column_gap = if options.is_small() { 5.0 } else { 8.0 };
        let share = |room: f32, count: usize, gap| (room + gap) / count as f32 - gap;
        let size = (share(area.width, columns, column_gap), share(body.height(), rows, ROW_GAP));
        let corner = |i: usize| {
            let (column, row) = (i % columns, i / columns + usize::from(page.lesson));
            (column as f32 * (size.0 + column_gap), top + row as f32 * (size.1 + ROW_GAP))
        };
        let has_qr = renderer.has_codes() && has_puzzles;
        let slots = match page.days.len() {
            _ if !page.kind.has_grids() => Vec::new(),
            0 => {
                let has_pointers = !page.references.is_empty() || !page.tip_pages.is_empty();
                let slot = |i| slot(&setter, corner(i), size, has_qr, has_pointers);
                (0..page.positions.len()).map(slot).collect()
            }
            days => (0..days).map(|i| series::slot(&setter, corner(i), size, has_qr)).collect(),
        };
        if page.lesson {
            body.bottom = top + size.1;
        }
        Self { area, body, title, heading, name_date, rule, slots }
    }
}

/// The largest grid that fits a box, given by its corner and its size, with its caption over it.
fn slot(
    Typesetter { area, limits, .. }: &Typesetter,
    (start, top): (f32, f32),
    (across, down): (f32, f32),
    has_qr: bool,
    has_pointers: bool,
) -> Slot {
    let caption = 1.5 + 1.3 * limits.font(caption::NAME).size;
    let small = limits.font(SMALL).size;
    let below = if has_pointers { 1.45 * small } else { 0.0 };
    // What a slot needs beside its grid and above it. A QR code goes where it costs least.
    let side = |(beside, above): (f32, f32)| (across - beside).min(down - above - below).floor();
    // Over a small grid it would leave no room for the caption, and beside one large print has none.
    let is_beside = side((0.0, QR)) < side((QR, caption)).max(2.0 * QR) && small == SMALL.size;
    let (beside, above) = match has_qr {
        true if is_beside => (QR, caption),
        true => (0.0, QR),
        false => (0.0, caption),
    };
    let side = side((beside, above));
    let start = start + (across - side - beside) / 2.0;
    let y = top + (down - side + above - below) / 2.0;
    let qr_start = start + side + beside - QR;
    let (qr_top, caption) = if is_beside {
        (y + side - QR, (Align::Middle, qr_start + QR / 2.0, y + side - QR))
    } else {
        (y - QR, (Align::End, qr_start, y - QR + 2.0 + 0.8 * small))
    };
    Slot {
        grid: area.square(start, y, side),
        start,
        room: if has_qr && !is_beside { side - QR } else { side },
        qr: has_qr.then(|| QrPlace { square: area.square(qr_start, qr_top, QR), caption }),
        yesterday: Default::default(),
    }
}
