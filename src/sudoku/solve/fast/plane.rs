//! A set of cells as one SIMD vector, with whole-board questions about its units.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use wide::u32x4;

use crate::sudoku::{Cell, CellSet, Grid};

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

/// Each cell's row, column and box.
static SIGHTS: [Plane; 81] = {
    let mut planes = [Plane::EMPTY; 81];
    let mut i = 0;
    while i < 81 {
        let mut lanes = [ROW_STARTS << (i % 9); 4];
        lanes[i / 27] |= ROW << (i % 27 / 9 * 10) | (0b111 * ROW_STARTS) << (i % 9 / 3 * 3);
        lanes[3] = 0;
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

/// In each three bits that lie `gap` apart from one of `firsts`: the next bit's value, and the
/// last's.
#[inline(always)]
fn turned(bits: u32x4, firsts: u32, gap: u32) -> [u32x4; 2] {
    let [first, second, third] = [0, gap, 2 * gap].map(|shift| bands(firsts << shift));
    [
        ((bits >> gap) & (first | second)) | ((bits << (2 * gap)) & third),
        ((bits << gap) & (second | third)) | ((bits >> (2 * gap)) & first),
    ]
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

    /// A cell and its peers.
    pub fn seen_from(cell: Cell) -> Self {
        SIGHTS[cell.index()]
    }

    /// The cells of each digit.
    pub fn of_digits(grid: &Grid) -> [Self; 9] {
        // The first takes the empty cells, which saves a branch for each.
        let mut planes = [Self::EMPTY; 10];
        for (&value, &cell) in grid.values().iter().zip(&CELLS) {
            planes[usize::from(value)] |= cell;
        }
        std::array::from_fn(|digit| planes[digit + 1])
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

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let [a, b, c, _] = self.0.to_array().map(u128::from);
        let mut bits = a | b << 30 | c << 60;
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(Cell::from_index(bit - bit / 10))
        })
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

    /// Whether each row, column and box holds members of both, or of neither.
    #[inline(always)]
    pub fn has_units_of(self, other: Self) -> bool {
        let rows = ((self.0 + bands(BAND)) ^ (other.0 + bands(BAND))) & bands(SPARES);
        let [own, others] = [self.folded(), other.folded()];
        let boxes = |top: u32x4| -> u32x4 { top | top >> 1 | top >> 2 };
        let columns = |top: u32x4| {
            let [next, last] = other_bands(top);
            top | next | last
        };
        let boxes = (boxes(own) ^ boxes(others)) & bands(BOX_STARTS);
        Self(rows | boxes | (columns(own) ^ columns(others)) & bands(ROW)).is_empty()
    }

    /// Every row that holds two members or more, whole.
    #[inline(always)]
    pub fn rows_twice(self) -> Self {
        (self - self.first_in_rows()).rows()
    }

    /// Every column that holds two members or more, whole.
    pub fn columns_twice(self) -> Self {
        let (once, twice) = tally([self.0, self.0 >> 10, self.0 >> 20]);
        let ([once_b, once_c], [twice_b, twice_c]) = (other_bands(once), other_bands(twice));
        down_columns(tally([once, once_b, once_c]).1 | twice | twice_b | twice_c)
    }

    /// Whether some row, column or box holds two members.
    pub fn repeats(self) -> bool {
        let (once, twice) = tally([self.0, self.0 >> 10, self.0 >> 20]);
        let boxes = tally([once, once >> 1, once >> 2]).1 | twice | twice >> 1 | twice >> 2;
        !(self.rows_twice() | self.columns_twice() | fill_boxes(boxes)).is_empty()
    }

    /// The first member of each row.
    #[inline(always)]
    pub fn first_in_rows(self) -> Self {
        Self(self.0 & !((self.0 | bands(SPARES)) - bands(ROW_STARTS)))
    }

    /// Of one digit's places, those that leave each other row of their band a box of its own. This
    /// finds every pointing and claiming along the rows, and the singles of the boxes.
    #[inline(always)]
    pub fn fitting_bands(self) -> Self {
        let starts = bands(BOX_STARTS * ROW_STARTS);
        let thirds = (self.0 | self.0 >> 1 | self.0 >> 2) & starts;
        let [next, last] = turned(thirds, ROW_STARTS, 3);
        // What lands outside the boxes' first cells means nothing.
        let from_below = |rows: u32x4| -> u32x4 { rows >> 10 | rows << 20 };
        let fitting =
            from_below(((from_below(next) & last) | (from_below(last) & next)) & starts) & starts;
        Self(self.0 & ((fitting << 3) - fitting))
    }

    /// The same down the columns: each other box of their stack needs a column of its own.
    #[inline(always)]
    pub fn fitting_stacks(self) -> Self {
        let [[next_b, next_c], [last_b, last_c]] =
            turned(self.folded(), BOX_STARTS, 1).map(other_bands);
        let fitting = (next_b & last_c) | (last_b & next_c);
        Self(self.0 & (fitting | fitting << 10 | fitting << 20))
    }

    /// How many members this and `other` have between them, with those of both counted twice.
    #[inline(always)]
    pub fn len_with(self, other: Self) -> u32 {
        let in_nibbles = |Self(bits): Self| -> u32x4 {
            let pairs: u32x4 = bits - ((bits >> 1) & bands(0x5555_5555));
            (pairs & bands(0x3333_3333)) + ((pairs >> 2) & bands(0x3333_3333))
        };
        let nibbles = in_nibbles(self) + in_nibbles(other);
        let bytes: u32x4 = (nibbles & bands(0x0F0F_0F0F)) + ((nibbles >> 4) & bands(0x0F0F_0F0F));
        let [a, b, c, _] = bytes.to_array();
        (a + b + c).wrapping_mul(0x0101_0101) >> 24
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
    (
        $op:ident $method:ident, $assign:ident $assign_method:ident,
        |$a:ident, $b:ident| $body:expr
    ) => {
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
