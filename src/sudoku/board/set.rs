//! Bit sets of cells, digits and units. Each iterates in ascending order.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use crate::sudoku::{Cell, Digit, Unit};

macro_rules! bit_set {
    ($name:ident, $item:ty, $bits:ty, $size:literal) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        pub struct $name($bits);

        #[allow(dead_code, reason = "not every set needs every operation")]
        impl $name {
            pub const EMPTY: Self = Self(0);
            pub const ALL: Self = Self((1 << $size) - 1);

            pub const fn of(item: $item) -> Self {
                Self(1 << item.index())
            }

            pub const fn with(self, item: $item) -> Self {
                Self(self.0 | Self::of(item).0)
            }

            pub const fn without(self, item: $item) -> Self {
                Self(self.0 & !Self::of(item).0)
            }

            pub const fn contains(self, item: $item) -> bool {
                self.0 & Self::of(item).0 != 0
            }

            pub const fn is_within(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub fn first(self) -> Option<$item> {
                (!self.is_empty()).then(|| <$item>::from_index(self.0.trailing_zeros() as usize))
            }

            /// Its member, if it has exactly one.
            pub fn sole(self) -> Option<$item> {
                self.first().filter(|&first| self.without(first).is_empty())
            }

            /// Its members, if it has exactly two.
            pub fn pair(self) -> Option<[$item; 2]> {
                let first = self.first()?;
                Some([first, self.without(first).sole()?])
            }

            pub fn iter(self) -> Members<Self> {
                Members(self)
            }

            /// Each two of its members, once.
            pub fn pairs(self) -> impl Iterator<Item = [$item; 2]> {
                let later = move |a: $item| self.iter().filter(move |b| a.index() < b.index());
                self.iter().flat_map(move |a| later(a).map(move |b| [a, b]))
            }

            /// Each of its subsets but the empty one.
            pub fn subsets(self) -> impl Iterator<Item = Self> {
                let next = move |Self(bits): &Self| {
                    Some(Self(bits.wrapping_sub(self.0) & self.0)).filter(|set| !set.is_empty())
                };
                std::iter::successors(next(&Self::EMPTY), next)
            }
        }

        impl Iterator for Members<$name> {
            type Item = $item;

            fn next(&mut self) -> Option<$item> {
                let item = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(item)
            }
        }

        impl IntoIterator for $name {
            type Item = $item;
            type IntoIter = Members<Self>;

            fn into_iter(self) -> Members<Self> {
                self.iter()
            }
        }

        impl FromIterator<$item> for $name {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl From<$item> for $name {
            fn from(item: $item) -> Self {
                Self::of(item)
            }
        }

        impl<const N: usize> From<[$item; N]> for $name {
            fn from(items: [$item; N]) -> Self {
                items.into_iter().collect()
            }
        }

        impl BitAnd for $name {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl BitOr for $name {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl Sub for $name {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }
    };
}

/// The members of a set.
pub struct Members<S>(S);

bit_set!(CellSet, Cell, u128, 81);
bit_set!(DigitSet, Digit, u16, 9);
bit_set!(UnitSet, Unit, u32, 27);

impl CellSet {
    /// The cells that are peers of every member.
    pub fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |seen, cell| seen & cell.peers())
    }

    /// The units that hold every member; none for the empty set.
    pub fn shared_units(self) -> UnitSet {
        let Some(first) = self.first() else { return UnitSet::EMPTY };
        first.units().into_iter().filter(|unit| self.is_within(unit.cells())).collect()
    }

    pub fn boxes(self) -> UnitSet {
        self.iter().map(|cell| Unit::box_at(cell.box_index())).collect()
    }
}

impl UnitSet {
    pub fn cells(self) -> CellSet {
        self.iter().fold(CellSet::EMPTY, |cells, unit| cells | unit.cells())
    }

    /// Those that hold any of `cells`.
    pub fn meeting(self, cells: CellSet) -> Self {
        self.iter().filter(|unit| !(unit.cells() & cells).is_empty()).collect()
    }
}

/// As scripts read it: `248`.
impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| write!(f, "{}", digit.value()))
    }
}
