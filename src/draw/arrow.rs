//! An arrow between two nodes, which goes round the digits in its way. Lengths are in a board's units.

use super::board::{Frame, candidate_centre};
use super::marks::DISC;
use super::shape::{Colour, Point, Segment, Shape, point, polygon};
use crate::i18n::Role;
use crate::sudoku::pattern::Node;
use crate::sudoku::{Candidate, Cell, CellSet};

/// How far a digit reaches from the middle of its cell, with a margin: across, and up and down.
const DIGIT: (f32, f32) = (27.0, 33.0);
const HEAD: f32 = 17.0;
/// How far before a turn its curve starts.
const TURN: f32 = 45.0;

/// Solid for a strong link, else dashed. `filled` are the cells that hold a digit.
pub fn arrow(from: Node, to: Node, strong: bool, filled: CellSet, frame: Frame) -> [Shape; 2] {
    let (shaft, head) = outline(from, to, filled);
    let on_page = |at: Point| frame.at(at.x, at.y);
    let segment = |segment| match segment {
        Segment::Move(to) => Segment::Move(on_page(to)),
        Segment::Line(to) => Segment::Line(on_page(to)),
        Segment::Curve(via, to) => Segment::Curve(on_page(via), on_page(to)),
        Segment::Close => Segment::Close,
    };
    let colour = Colour::Line(Role::Pattern);
    let stroke = frame.stroke(colour, 4.0, if strong { 0.0 } else { 9.0 });
    let shaft = Shape::stroked(shaft.into_iter().map(segment).collect(), stroke);
    [shaft, Shape::filled(polygon(&head.map(on_page)), colour)]
}

/// The shaft, and the corners of the head. It joins the two nearest members, and stops at their discs.
fn outline(from: Node, to: Node, filled: CellSet) -> (Vec<Segment>, [Point; 3]) {
    let pairs = from.candidates().flat_map(|from| to.candidates().map(move |to| [from, to]));
    let span =
        |ends: &[Candidate; 2]| distance(candidate_centre(ends[0]), candidate_centre(ends[1]));
    let ends = pairs.min_by(|a, b| span(a).total_cmp(&span(b))).expect("a node has a cell");
    let [start, end] = ends.map(candidate_centre);

    let gentle = |bend: f32| towards(start, end, distance(start, end) / 2.0, bend);
    let is_free = |&via: &Point| (0..=32).all(|i| is_clear(on_curve(start, via, end, i), filled));
    let bent = [34.0, -34.0, 70.0, -70.0].map(gentle).into_iter().find(is_free);
    let turns = bent.map_or_else(|| detour(ends, filled), |via| vec![via]);

    let last = turns.last().copied().unwrap_or(start);
    let first = towards(start, turns.first().copied().unwrap_or(end), DISC, 0.0);
    let tip = towards(end, last, DISC, 0.0);
    let mut shaft = vec![Segment::Move(first)];
    if let Some(via) = bent {
        shaft.push(Segment::Curve(via, tip));
    } else {
        for three in [&[first], &turns[..], &[tip]].concat().windows(3) {
            let beside = |other: Point| {
                towards(three[1], other, TURN.min(distance(three[1], other) / 2.0), 0.0)
            };
            shaft.extend([
                Segment::Line(beside(three[0])),
                Segment::Curve(three[1], beside(three[2])),
            ]);
        }
        shaft.push(Segment::Line(tip));
    }
    let barb = |aside| towards(end, last, DISC + HEAD, aside);
    (shaft, [tip, barb(8.0), barb(-8.0)])
}

/// The turns of a short way by the corners of the cells. There always is one, along the board's lines.
fn detour(ends: [Candidate; 2], filled: CellSet) -> Vec<Point> {
    let [start, end] = ends.map(candidate_centre);
    let corner = |index: usize| point((index % 10) as f32 * 100.0, (index / 10) as f32 * 100.0);
    let corners = |cell: Cell| [0, 1, 10, 11].map(|by| cell.row() * 10 + cell.column() + by);
    let sees = |from: Point, to: Point| {
        let length = distance(from, to);
        (1..(length / 8.0) as usize)
            .all(|i| is_clear(towards(from, to, i as f32 * 8.0, 0.0), filled))
    };
    // For each corner: how far it is from the end, and the next corner on the way there.
    let mut ways = [(f32::INFINITY, None); 100];
    for index in corners(ends[1].cell) {
        ways[index].0 = distance(corner(index), end);
    }
    let mut open = Vec::from_iter(0..100);
    while let Some(place) =
        (0..open.len()).min_by(|&a, &b| ways[open[a]].0.total_cmp(&ways[open[b]].0))
    {
        let near = open.swap_remove(place);
        for &other in &open {
            let step = distance(corner(near), corner(other));
            let length = ways[near].0 + step;
            if step < 150.0 && length < ways[other].0 && sees(corner(near), corner(other)) {
                ways[other] = (length, Some(near));
            }
        }
    }
    let total = |&index: &usize| distance(start, corner(index)) + ways[index].0;
    let first = corners(ends[0].cell).into_iter().min_by(|a, b| total(a).total_cmp(&total(b)));
    let way = std::iter::successors(first, |&index| ways[index].1).map(corner);
    let way = Vec::from_iter(way.chain([end]));

    // A corner is a turn only if the next cannot be seen without it.
    let mut turns: Vec<Point> = Vec::new();
    for two in way.windows(2) {
        if !sees(turns.last().copied().unwrap_or(start), two[1]) {
            turns.push(two[0]);
        }
    }
    turns
}

/// Whether a point is on the board, and off its digits.
fn is_clear(at: Point, filled: CellSet) -> bool {
    let place = |value: f32| ((value / 100.0) as usize).min(8);
    let is_central = |value: f32, reach| (value - place(value) as f32 * 100.0 - 50.0).abs() < reach;
    let is_on_digit = filled.contains(Cell::at(place(at.y), place(at.x)))
        && is_central(at.x, DIGIT.0)
        && is_central(at.y, DIGIT.1);
    !is_on_digit && [at.x, at.y].iter().all(|value| (-1.0..=901.0).contains(value))
}

/// The point that is `step` 32nds along a curve.
fn on_curve(start: Point, via: Point, end: Point, step: u8) -> Point {
    let share = f32::from(step) / 32.0;
    let mix = |a: Point, b: Point| point(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share);
    mix(mix(start, via), mix(via, end))
}

fn distance(a: Point, b: Point) -> f32 {
    (b.x - a.x).hypot(b.y - a.y)
}

/// From `origin`: `along` towards `target`, and `aside` across that.
fn towards(origin: Point, target: Point, along: f32, aside: f32) -> Point {
    let length = distance(origin, target);
    let (x, y) = ((target.x - origin.x) / length, (target.y - origin.y) / length);
    point(origin.x + x * along - y * aside, origin.y + y * along + x * aside)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::Technique;
    use crate::sudoku::drill::stock::examples;

    #[test]
    fn no_arrow_of_any_example_crosses_a_digit() {
        let mut detours = 0;
        for (position, step) in Technique::ALL.into_iter().flat_map(examples) {
            let filled = position.grid().filled();
            for (from, to, _) in step.reason.pattern().roles().arrows {
                let (shaft, mut pen) = (outline(from, to, filled).0, point(0.0, 0.0));
                detours += usize::from(shaft.len() > 2);
                for segment in shaft {
                    let (start, via, end) = match segment {
                        Segment::Move(to) => (to, to, to),
                        Segment::Line(to) => (pen, to, to),
                        Segment::Curve(via, to) => (pen, via, to),
                        Segment::Close => unreachable!(),
                    };
                    for at in (0..=32).map(|step| on_curve(start, via, end, step)) {
                        let is_on = |cell: Cell| {
                            let [x, y] =
                                [cell.column(), cell.row()].map(|i| i as f32 * 100.0 + 50.0);
                            (at.x - x).abs() < 18.0 && (at.y - y).abs() < 24.0
                        };
                        assert!(at.x.is_finite() && !filled.iter().any(is_on), "{step:?}");
                    }
                    pen = end;
                }
            }
        }
        assert!(detours > 10, "{detours}");
    }
}
