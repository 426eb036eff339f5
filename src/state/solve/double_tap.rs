//! The second half of a double tap, which must not reach what has taken the first one's place.

/// In milliseconds and CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tap {
    pub time: f64,
    pub x: f64,
    pub y: f64,
}

impl Tap {
    pub fn doubles(self, first: Self) -> bool {
        self.time - first.time < 400.0 && (self.x - first.x).hypot(self.y - first.y) < 12.0
    }
}
