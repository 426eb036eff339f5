//! Growing a lattice from one cell, a crossing at a time, so that it follows a curved page.

use std::collections::BTreeMap;

use super::lattice::Lattice;
use super::lines::{Line, line_near};
use super::picture::Pyramid;
use super::{Corners, Point};

/// A crossing's column and row, counted from the first cell.
type Place = (i32, i32);

/// Both lines of a crossing must be this sure.
const SURE_ENOUGH: f32 = 0.3;
/// Fewer crossings than this do not place a lattice.
const FEWEST: usize = 30;
/// Twice a lattice's crossings: growth past this is on squared paper or in noise.
const MOST: usize = 200;

#[derive(Clone, Copy)]
struct Crossing {
    point: Point,
    /// The line along the row, then the one along the column.
    lines: [Line; 2],
}

impl Crossing {
    fn near(pyramid: &Pyramid, point: Point, [right, down]: [Point; 2]) -> Option<Self> {
        let row = line_near(pyramid, point, right, down);
        if row.sureness() < SURE_ENOUGH {
            return None;
        }
        let point = point + down * row.offset;
        let column = line_near(pyramid, point, down, right);
        let crossing = Self { point: point + right * column.offset, lines: [row, column] };
        (column.sureness() >= SURE_ENOUGH).then_some(crossing)
    }

    /// Four sure arms just where they were expected make the best crossing.
    fn merit(&self) -> f32 {
        let merit = |line: Line| {
            (line.sureness() + line.arms[0] + line.arms[1]) * (1.0 - 2.5 * line.offset.abs())
        };
        merit(self.lines[0]) * merit(self.lines[1])
    }
}

pub struct Growth(BTreeMap<Place, Crossing>);

impl Growth {
    /// Nothing if lines do not cross at each corner of `cell`.
    pub fn from_cell(pyramid: &Pyramid, cell: Corners) -> Option<Self> {
        const PLACES: [Place; 4] = [(0, 0), (1, 0), (1, 1), (0, 1)];
        let mut growth = Self(BTreeMap::new());
        let mut corners = cell;
        // The second time, the directions are those of the lines.
        for _ in 0..2 {
            let [a, b, c, d] = corners;
            let axes = [(b - a + c - d) * 0.5, (d - a + c - b) * 0.5];
            for (place, corner) in PLACES.into_iter().zip(&mut corners) {
                let crossing = Crossing::near(pyramid, *corner, axes)?;
                *corner = crossing.point;
                growth.0.insert(place, crossing);
            }
        }
        let mut frontier = BTreeMap::new();
        for place in PLACES {
            growth.look_around(pyramid, place, &mut frontier);
        }
        while growth.0.len() < MOST {
            let best = frontier.iter().max_by(|a, b| a.1.merit().total_cmp(&b.1.merit()));
            let Some((&place, &crossing)) = best else { break };
            frontier.remove(&place);
            growth.0.insert(place, crossing);
            growth.look_around(pyramid, place, &mut frontier);
        }
        Some(growth)
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.0.values().map(|crossing| crossing.point)
    }

    fn look_around(&self, pyramid: &Pyramid, from: Place, found: &mut BTreeMap<Place, Crossing>) {
        let (i, j) = from;
        for place in [(i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)] {
            let is_in_reach = (-8..=9).contains(&place.0) && (-8..=9).contains(&place.1);
            if is_in_reach && !self.0.contains_key(&place) && !found.contains_key(&place) {
                let (point, axes) = self.expected(place);
                found.extend(Crossing::near(pyramid, point, axes).map(|new| (place, new)));
            }
        }
    }

    /// Where the crossings so far, above all the nearest, put `place`, and a cell's sides there.
    fn expected(&self, (i, j): Place) -> (Point, [Point; 2]) {
        let weight = |(a, b): (f32, f32), crossing: &Crossing| {
            let distance = (a - i as f32).powi(2) + (b - j as f32).powi(2);
            crossing.merit() / (1.0 + distance).powi(3)
        };
        let axes = [(1, 0), (0, 1)].map(|(di, dj)| {
            mean(self.0.iter().filter_map(|(&(a, b), from)| {
                let to = self.0.get(&(a + di, b + dj))?;
                let middle = (a as f32 + di as f32 / 2.0, b as f32 + dj as f32 / 2.0);
                Some((to.point - from.point, weight(middle, from).min(weight(middle, to))))
            }))
        });
        let point = mean(self.0.iter().map(|(&(a, b), from)| {
            let point = from.point + axes[0] * (i - a) as f32 + axes[1] * (j - b) as f32;
            (point, weight((a as f32, b as f32), from))
        }));
        (point, axes)
    }

    /// The nine by nine cells that the lines found bear out best.
    pub fn lattice(&self) -> Option<Lattice> {
        if self.0.len() < FEWEST {
            return None;
        }
        let origins = (-8..=0).flat_map(|i| (-8..=0).map(move |j| (i, j)));
        let supported = origins.map(|origin| (self.support(origin), origin));
        let (_, (i, j)) = supported.max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(Lattice::from_fn(|column, row| {
            let place = (i + column as i32, j + row as i32);
            self.0.get(&place).map_or_else(|| self.expected(place).0, |crossing| crossing.point)
        }))
    }

    /// The lines between boxes count double, since they are the darkest. The border does not,
    /// since it may be cropped or left out.
    fn support(&self, (i, j): Place) -> f32 {
        let arm = |place: Place, line: usize, way: usize| {
            self.0.get(&place).map_or(0.0, |crossing| crossing.lines[line].arms[way])
        };
        let mut support = 0.0;
        for (line, cell) in (0..10).flat_map(|line| (0..9).map(move |cell| (line, cell))) {
            let row = arm((i + cell, j + line), 0, 1).max(arm((i + cell + 1, j + line), 0, 0));
            let column = arm((i + line, j + cell), 1, 1).max(arm((i + line, j + cell + 1), 1, 0));
            support +=
                (row * row + column * column) * if line == 3 || line == 6 { 2.0 } else { 1.0 };
        }
        support
    }
}

fn mean(weighted: impl Iterator<Item = (Point, f32)>) -> Point {
    let add = |(sum, total), (point, weight): (Point, f32)| (sum + point * weight, total + weight);
    let (sum, total): (Point, f32) = weighted.fold((Point::default(), 0.0), add);
    sum * total.recip()
}
