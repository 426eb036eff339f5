//! The ways in which a program sets the user's digits apart from the givens, and the groups that
//! each makes of a grid's digits.

use super::cells::appearance::Appearance;
use super::cells::cell_ink::{CellInk, median};
use super::pixels::colour::{Colour, distance};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Grid};

/// The least differences that a program would use: in the colour of the ink and of the cell, and in
/// the natural logarithm of the strokes' width and of the height.
const INK_STEP: f32 = 22.0;
const GROUND_STEP: f32 = 4.5;
const STROKE_STEP: f32 = 0.1;
const HEIGHT_STEP: f32 = 0.06;
/// An uneven ground is the same as another within the first distance, and differs past the second.
const UNEVEN_GROUND: [f32; 2] = [8.0, 18.0];
/// A camera's picture needs this many times as much.
const BLURRED: f32 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Ink,
    Weight,
    Height,
    Ground,
}

/// The digits, in groups that look alike by one sign.
#[derive(Debug)]
pub struct Grouping {
    pub sign: Sign,
    /// Groups that are the givens, or the user's. Each has the log odds that a program would draw its
    /// givens so.
    pub styles: Vec<(CellSet, f32)>,
    /// Groups that may be highlights, which cover givens and the user's digits alike.
    pub highlights: Vec<CellSet>,
    /// Each cell's place in the sign's own measure.
    places: Vec<Colour>,
}

/// The digits in type, and how every cell looks.
pub struct Digits<'a> {
    pub grid: Grid,
    pub empty: CellSet,
    pub clashing: CellSet,
    pub cells: &'a [CellInk],
    pub is_screen: bool,
}

impl Digits<'_> {
    pub fn groupings(&self) -> Vec<Grouping> {
        let ink = self.by(Sign::Ink, INK_STEP, self.measure(|look| look.ink));
        let strokes = self.levelled(|look| look.stroke.ln(), STROKE_STEP);
        let heights = self.levelled(|look| look.height.ln(), HEIGHT_STEP);
        let (weight, height) = (
            self.by(Sign::Weight, STROKE_STEP, strokes),
            self.by(Sign::Height, HEIGHT_STEP, heights),
        );
        let ground = if self.is_screen { self.by_ground() } else { self.by_uneven_ground() };
        [ink, weight, height, ground].into_iter().filter(|it| !it.styles.is_empty()).collect()
    }

    /// The cells that hold a digit which one of `cells` holds.
    pub fn twins(&self, cells: CellSet) -> CellSet {
        self.digits_in(cells).iter().fold(CellSet::EMPTY, |all, digit| all | self.holding(digit))
    }

    fn holding(&self, digit: Digit) -> CellSet {
        self.grid.digits().filter(|&(_, other)| other == digit).map(|(cell, _)| cell).collect()
    }

    /// Whether a cell has a colour that no empty cell has, nor more than a few digits.
    pub fn is_lit(&self, cell: Cell) -> bool {
        let ground = |cell: Cell| self.cells[cell.index()].ground;
        let alike: CellSet = Cell::all()
            .filter(|&other| distance(ground(cell), ground(other)) < GROUND_STEP)
            .collect();
        (alike & self.empty).is_empty() && self.may_be_highlight(alike)
    }

    fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.grid.get(cell)).collect()
    }

    /// Programs light up the chosen cell, the digits like its own, and digits that clash.
    fn may_be_highlight(&self, cells: CellSet) -> bool {
        self.digits_in(cells).len() <= 1 || cells.is_within(self.clashing)
    }

    fn measure(&self, of: impl Fn(Appearance) -> Colour) -> Vec<Colour> {
        self.cells.iter().map(|cell| of(cell.glyph.unwrap_or_default().1)).collect()
    }

    /// A size, less what each digit owes to its own shape: a 1 has wider strokes than an 8, and a ٥ is
    /// lower than a ٦. Twins show how far the styles are apart, and so which is which.
    fn levelled(&self, size: fn(Appearance) -> f32, step: f32) -> Vec<Colour> {
        let mut sizes = self.measure(|look| [size(look), 0.0, 0.0]);
        let each = Vec::from_iter(
            Digit::all().map(|digit| self.holding(digit)).filter(|twins| !twins.is_empty()),
        );
        let spans = Vec::from_iter(each.iter().map(|twins| {
            let sizes = || twins.iter().map(|cell| sizes[cell.index()][0]);
            (sizes().fold(f32::MAX, f32::min), sizes().fold(f32::MIN, f32::max))
        }));
        let is_mixed = |&&(low, high): &&(f32, f32)| high - low > 1.5 * step;
        let mixed = || spans.iter().filter(is_mixed);
        let top = median(mixed().map(|span| span.1)).unwrap_or(0.0);
        let drop = median(mixed().map(|span| span.1 - span.0)).unwrap_or(0.0);
        let usual = median(spans.iter().map(|&(low, high)| low.midpoint(high))).unwrap_or(0.0);
        for (twins, span @ &(low, high)) in each.into_iter().zip(&spans) {
            let level = match (mixed().count() > 1, is_mixed(&span)) {
                // One digit's twins are too few to measure the styles by.
                (false, _) if (low - usual).abs() < (high - usual).abs() => low,
                // It is rare for all twins to be the user's.
                (true, false) if high < top - drop * if twins.len() > 1 { 0.75 } else { 0.5 } => {
                    high + drop
                }
                _ => high,
            };
            for cell in twins {
                sizes[cell.index()][0] -= level;
            }
        }
        sizes
    }

    fn by(&self, sign: Sign, step: f32, places: Vec<Colour>) -> Grouping {
        let step = if self.is_screen { step } else { BLURRED * step };
        let measured =
            self.grid.filled().iter().filter(|cell| self.cells[cell.index()].glyph.is_some());
        let mut grouping = Grouping { sign, styles: Vec::new(), highlights: Vec::new(), places };
        for group in merged(groups(measured.collect(), &grouping.places, step), &grouping.places) {
            if self.may_be_highlight(group) || group.len() < 12 && self.twins(group) == group {
                grouping.highlights.push(group);
            } else {
                grouping.styles.push((group, self.boldness(sign, group, &grouping.places)));
            }
        }
        grouping
    }

    /// Givens are the plainer and stronger in ink, the heavier and the taller.
    fn boldness(&self, sign: Sign, group: CellSet, places: &[Colour]) -> f32 {
        let [size, orange, green] = middle(group, places);
        let contrast = median(group.iter().map(|cell| self.cells[cell.index()].contrast.abs()));
        match sign {
            Sign::Ink => (contrast.unwrap_or(0.0) / 30.0) - orange.hypot(green).min(50.0) / 10.0,
            Sign::Weight => 14.0 * size.max(-0.3),
            Sign::Height | Sign::Ground => 8.0 * size.max(-0.3),
        }
    }

    /// A ground that empty cells have too is plain, and any other is a shade. A ground that only the
    /// chosen cell's row, column and box have may hide the shade, or show it through.
    fn by_ground(&self) -> Grouping {
        let places = Vec::from_iter(self.cells.iter().map(|cell| cell.ground));
        let is_local = |cells: CellSet| Cell::all().any(|at| cells.is_within(at.peers().with(at)));
        let (mut plain, mut lit) = (CellSet::EMPTY, Vec::new());
        let (mut styles, mut highlights) = (Vec::new(), Vec::new());
        for ground in groups(CellSet::ALL, &places, GROUND_STEP) {
            let (digits, empty) = (ground & self.grid.filled(), ground & self.empty);
            if empty.is_empty() && self.may_be_highlight(digits) {
                highlights.push(digits);
            } else if is_local(ground) && !digits.is_empty() {
                lit.push(ground);
            } else if empty.is_empty() {
                styles.push((digits, 3.0));
            } else {
                plain = plain | digits;
            }
        }
        let grey = |cells: CellSet| middle(cells, &places)[0];
        match (&mut styles[..], &lit[..]) {
            ([(shade, _)], &[a, b]) => {
                let is_a_shade = (grey(a) < grey(b)) == (grey(*shade) < grey(plain | self.empty));
                let (lit_shade, lit_plain) = if is_a_shade { (a, b) } else { (b, a) };
                *shade = *shade | lit_shade & self.grid.filled();
                plain = plain | lit_plain & self.grid.filled();
            }
            _ => highlights.extend(lit.iter().map(|&ground| ground & self.grid.filled())),
        }
        styles.push((plain, 0.0));
        styles.retain(|(cells, _)| !cells.is_empty());
        highlights.retain(|cells| !cells.is_empty());
        Grouping { sign: Sign::Ground, styles, highlights, places }
    }

    /// Shadows and textures lead by small steps from any ground to any other. So there a digit is on
    /// a shade if its ground is far from that of every empty cell, and is plain if it is near to one.
    fn by_uneven_ground(&self) -> Grouping {
        let places = Vec::from_iter(self.cells.iter().map(|cell| cell.ground));
        let alike = |cell: Cell, others: CellSet, most: f32| {
            let is_near =
                |other: &Cell| distance(places[cell.index()], places[other.index()]) < most;
            others.iter().filter(is_near).count()
        };
        let (filled, [same, other]) = (self.grid.filled(), UNEVEN_GROUND);
        let plain: CellSet =
            filled.iter().filter(|&cell| alike(cell, self.empty, same) > 0).collect();
        // A ground that only one or two cells have is a highlight.
        let is_shaded =
            |&cell: &Cell| alike(cell, self.empty, other) == 0 && alike(cell, filled, other) > 2;
        let shaded: CellSet = filled.iter().filter(is_shaded).collect();
        let mut styles = vec![(shaded, 3.0), (plain, 0.0)];
        styles.retain(|(cells, _)| cells.len() > 1);
        Grouping { sign: Sign::Ground, styles, highlights: vec![filled - shaded - plain], places }
    }
}

impl Grouping {
    /// By how much a cell's digit is lighter, or lower, than a style's.
    pub fn shortfall(&self, cell: Cell, style: CellSet) -> f32 {
        middle(style, &self.places)[0] - self.places[cell.index()][0]
    }

    /// The style that a highlighted cell is much nearer to than to any other.
    pub fn nearest_style(&self, cell: Cell) -> Option<CellSet> {
        let far = |style: CellSet| distance(self.places[cell.index()], middle(style, &self.places));
        let mut styles = Vec::from_iter(self.styles.iter().map(|&(style, _)| (far(style), style)));
        styles.sort_by(|a, b| a.0.total_cmp(&b.0));
        (styles.get(1)?.0 > 2.0 * styles[0].0).then_some(styles[0].1)
    }
}

fn middle(cells: CellSet, places: &[Colour]) -> Colour {
    [0, 1, 2].map(|way| median(cells.iter().map(|cell| places[cell.index()][way])).unwrap_or(0.0))
}

/// A group joins a larger one whose own members lie further apart than the two do.
fn merged(mut groups: Vec<CellSet>, places: &[Colour]) -> Vec<CellSet> {
    let distances = |a: CellSet, b: CellSet| {
        a.iter().flat_map(move |a| {
            b.iter().map(move |b| distance(places[a.index()], places[b.index()]))
        })
    };
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    let mut kept: Vec<CellSet> = Vec::new();
    for group in groups {
        let is_near = |larger: &&mut CellSet| {
            distances(group, **larger).fold(f32::MAX, f32::min)
                < distances(**larger, **larger).fold(0.0, f32::max)
        };
        match kept.iter_mut().find(is_near) {
            Some(larger) => *larger = *larger | group,
            None => kept.push(group),
        }
    }
    kept
}

/// Cells are of one group if steps shorter than `step` lead from one to the other.
fn groups(mut cells: CellSet, places: &[Colour], step: f32) -> Vec<CellSet> {
    let mut groups = Vec::new();
    while let Some(first) = cells.first() {
        let (mut group, mut pending) = (CellSet::of(first), vec![first]);
        while let Some(cell) = pending.pop() {
            for other in cells - group {
                if distance(places[cell.index()], places[other.index()]) < step {
                    group = group.with(other);
                    pending.push(other);
                }
            }
        }
        cells = cells - group;
        groups.push(group);
    }
    groups
}
