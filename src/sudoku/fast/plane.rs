//! A set of cells as one SIMD vector, with whole-board questions about its units.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use wide::u32x4;

use crate::sudoku::{Cell, CellSet};

/// A lane for each band of three rows; the fourth lane stays empty. A row takes ten bits: nine
/// cells, and a spare one that catches carries.
#[derive(Clone, Copy)]
pub struct Plane(u32x4);

const ROW: u32 = 0x1FF;
/// The first cell of each of a band's rows.
const ROW_STARTS: u32 = 1 | 1 << 10 | 1 << 20;
const BAND: u32 = ROW * ROW_STARTS;
const SPARES: u32 = ROW_STARTS << 9;
/// The first cell of each box in a band's top row.
const BOX_STARTS: u32 = 0b001_001_001;

const fn bands(bits: u32) -> u32x4 {
    u32x4::from_array([bits, bits, bits, 0])
}

static CELLS: [Plane; 81] = {
    let mut planes = [Plane::EMPTY; 81];
    let mut i = 0;
    while i < 81 {
        let mut lanes = [0; 4];
        lanes[i / 27] = 1 << (i % 27 / 9 * 10 + i % 9);
        planes[i] = Plane(u32x4::from_array(lanes));
        i += 1;
    }
    planes
};

/// In each band's lane, the lanes of the two other bands.
#[inline(always)]
fn other_bands(lanes: u32x4) -> [u32x4; 2] {
    let [a, b, c, spare] = lanes.to_array();
    [u32x4::from_array([b, c, a, spare]), u32x4::from_array([c, a, b, spare])]
}

/// The bits set in at least one of three, and in at least two.
#[inline(always)]
fn tally([a, b, c]: [u32x4; 3]) -> (u32x4, u32x4) {
    (a | b | c, (a & b) | ((a | b) & c))
}

/// Copies each band's top row to its other two.
#[inline(always)]
fn down_columns(top: u32x4) -> Plane {
    let top = top & bands(ROW);
    Plane(top | top << 10 | top << 20)
}

/// Fills each box whose first cell is set.
#[inline(always)]
fn fill_boxes(top: u32x4) -> Plane {
    Plane((top & bands(BOX_STARTS)) * bands(0b111 * ROW_STARTS))
}

impl Plane {
    pub const EMPTY: Self = Self(bands(0));
    pub const ALL: Self = Self(bands(BAND));

    pub fn of(cell: Cell) -> Self {
        CELLS[cell.index()]
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.simd_eq(bands(0)).all()
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(self) -> u32 {
        self.0.to_array().iter().map(|lane| lane.count_ones()).sum()
    }

    pub fn first(self) -> Option<Cell> {
        let lanes = self.0.to_array();
        let band = lanes.iter().position(|&lane| lane != 0)?;
        let bit = lanes[band].trailing_zeros() as usize;
        Some(Cell::from_index(band * 27 + bit - bit / 10))
    }

    pub fn cells(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || self.first().inspect(|&cell| self -= Self::of(cell)))
    }

    /// Every row that holds a member, whole.
    #[inline(always)]
    pub fn rows(self) -> Self {
        let carried = (self.0 + bands(BAND)) & bands(SPARES);
        Self(carried - (carried >> 9))
    }

    /// Every column that holds a member, whole.
    #[inline(always)]
    pub fn columns(self) -> Self {
        let own = self.folded();
        let [next, last] = other_bands(own);
        down_columns(own | next | last)
    }

    /// Every box that holds a member, whole.
    #[inline(always)]
    pub fn boxes(self) -> Self {
        let top = self.folded();
        fill_boxes(top | top >> 1 | top >> 2)
    }

    /// The three cells that each member's row shares with its box.
    pub fn row_thirds(self) -> Self {
        let starts = (self.0 | self.0 >> 1 | self.0 >> 2) & bands(BOX_STARTS * ROW_STARTS);
        Self((starts << 3) - starts)
    }

    /// The three cells that each member's column shares with its box.
    pub fn column_thirds(self) -> Self {
        down_columns(self.folded())
    }

    /// The cells whose row, column and box each hold a member.
    #[inline(always)]
    pub fn covered(self) -> Self {
        self.rows() & self.columns() & self.boxes()
    }

    /// The cells whose row, column or box holds a member.
    #[inline(always)]
    pub fn seen(self) -> Self {
        self.rows() | self.columns() | self.boxes()
    }

    /// The cells whose row, column and box each hold two members or more.
    #[inline(always)]
    pub fn covered_twice(self) -> Self {
        let but_first = self.0 & ((self.0 | bands(SPARES)) - bands(ROW_STARTS));
        let (once, twice) = tally([self.0, self.0 >> 10, self.0 >> 20]);

        let ([once_b, once_c], [twice_b, twice_c]) = (other_bands(once), other_bands(twice));
        let columns = tally([once, once_b, once_c]).1 | twice | twice_b | twice_c;
        let boxes = tally([once, once >> 1, once >> 2]).1 | twice | twice >> 1 | twice >> 2;
        Self(but_first).rows() & down_columns(columns) & fill_boxes(boxes)
    }

    /// Each band's rows merged into its top one. The bits above that row mean nothing.
    #[inline(always)]
    fn folded(self) -> u32x4 {
        self.0 | self.0 >> 10 | self.0 >> 20
    }
}

impl From<CellSet> for Plane {
    fn from(cells: CellSet) -> Self {
        cells.iter().fold(Self::EMPTY, |plane, cell| plane | Self::of(cell))
    }
}

macro_rules! operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $body:expr) => {
        impl $op for Plane {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($body)
            }
        }

        impl $assign for Plane {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                *self = $op::$method(*self, other);
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);
