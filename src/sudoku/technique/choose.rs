//! The one search behind subsets and fish: n items that have only n places between them.

use crate::sudoku::Step;

/// Some of the numbers 0 to 8, as bits.
#[derive(Clone, Copy, Default)]
pub struct Nine(u16);

impl Nine {
    pub fn those(test: impl Fn(usize) -> bool) -> Self {
        Self((0..9).fold(0, |bits, i| bits | u16::from(test(i)) << i))
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..9).filter(move |i| self.0 >> i & 1 == 1)
    }
}

/// Offers `step` each choice of `size` items whose `places` number `size` in all, until it takes
/// one. Items with no place are never chosen.
pub fn confined(
    places: &[Nine; 9],
    size: usize,
    step: &dyn Fn(Nine, Nine) -> Option<Step>,
) -> Option<Step> {
    Choice { places, size: size as u32, step }.extend(0, 0, 0)
}

struct Choice<'a> {
    places: &'a [Nine; 9],
    size: u32,
    step: &'a dyn Fn(Nine, Nine) -> Option<Step>,
}

impl Choice<'_> {
    fn extend(&self, from: usize, items: u16, union: u16) -> Option<Step> {
        if union.count_ones() > self.size {
            return None;
        }
        if items.count_ones() == self.size {
            return (union.count_ones() == self.size)
                .then(|| (self.step)(Nine(items), Nine(union)))?;
        }
        (from..9)
            .filter(|&item| self.places[item].0 != 0)
            .find_map(|item| self.extend(item + 1, items | 1 << item, union | self.places[item].0))
    }
}
