//! A step's highlights as shapes. Each role has a shape of its own, so that none depends on colour.

use super::arrow::arrow;
use super::board::{Board, Frame};
use super::shape::{Colour, Shape, capsule, circle, line, polygon, rounded};
use crate::explain::Highlights;
use crate::i18n::Role;
use crate::sudoku::pattern::Node;
use crate::sudoku::{Candidate, Cell, CellSet};

/// The radius of the disc behind a candidate.
pub const DISC: f32 = 17.0;

/// What lies under the board's lines.
pub fn areas(highlights: &Highlights, frame: Frame, shapes: &mut Vec<Shape>) {
    let placed = highlights.candidates.iter().filter(|(_, role)| *role == Role::Placed);
    let placed = placed.map(|&(candidate, role)| (CellSet::of(candidate.cell), role));
    for (cells, role) in highlights.areas.iter().copied().chain(placed) {
        let (Some(first), Some(last)) = (cells.first(), cells.iter().last()) else { continue };
        let (from, to) = (frame.in_cell(first, 5.0, 5.0), frame.in_cell(last, 95.0, 95.0));
        let (fill, width, dash) = match role {
            Role::Cross => (None, 5.0, 12.0),
            Role::Home => (Some(Colour::Tint(role)), 5.0, 0.0),
            _ => (Some(Colour::Tint(role)), 3.0, 0.0),
        };
        let stroke = Some(frame.stroke(Colour::Line(role), width, dash));
        shapes.push(Shape::Path { segments: rounded(from, to, 9.0 * frame.unit), fill, stroke });
        if role == Role::Removed {
            let flag = [from, frame.in_cell(first, 25.0, 5.0), frame.in_cell(first, 5.0, 25.0)];
            shapes.push(Shape::filled(polygon(&flag), Colour::Line(role)));
        }
    }
}

/// What lies over the lines, and under the digits. `answer` is written in full, and needs no ring.
pub fn candidates(board: &Board, answer: Option<Candidate>, frame: Frame, shapes: &mut Vec<Shape>) {
    let highlights = &board.highlights;
    hatching(highlights, frame, shapes);
    let groups = groups(highlights);
    for &(group, role) in &groups {
        shapes.extend(capsules(group, role, frame));
    }
    for &(from, to, strong) in &highlights.arrows {
        shapes.extend(arrow(from, to, strong, board.digits.filled(), frame));
    }
    for &(candidate, role) in &highlights.candidates {
        let is_grouped = |&(group, of): &(Node, Role)| {
            of == role && group.candidates().any(|member| member == candidate)
        };
        if Some(candidate) != answer && !groups.iter().any(is_grouped) {
            shapes.push(disc(candidate, role, frame));
        }
    }
}

/// Without colour, a helper's edge is dotted, a placed digit's is heavy, a removed one is struck, and an
/// assumed one has corners.
fn disc(candidate: Candidate, role: Role, frame: Frame) -> Shape {
    let at = |x, y| frame.by_candidate(candidate, x, y);
    let ring = |radius: f32| circle(at(0.0, 0.0), radius * frame.unit);
    let segments = match role {
        Role::Placed => ring(DISC + 2.0),
        // The stroke stops at the edge, so that it hides no digit and is taken for none.
        Role::Removed => {
            let ends =
                [line(at(-21.0, 21.0), at(-12.0, 12.0)), line(at(12.0, -12.0), at(21.0, -21.0))];
            [ring(DISC), ends.concat()].concat()
        }
        Role::Assumed => {
            let side =
                |x: f32| [at(13.0 * x, -17.0 * x), at(22.0 * x, 0.0), at(13.0 * x, 17.0 * x)];
            polygon(&[side(1.0), side(-1.0)].concat())
        }
        _ => ring(DISC),
    };
    let (width, dash) = edge(role);
    let stroke = Some(frame.stroke(Colour::Line(role), width, dash));
    Shape::Path { segments, fill: Some(Colour::Tint(role)), stroke }
}

/// Its width, and its dash.
fn edge(role: Role) -> (f32, f32) {
    match role {
        Role::Helper => (2.6, 5.3),
        Role::Placed => (4.5, 0.0),
        Role::Removed | Role::Assumed => (3.0, 0.0),
        _ => (2.0, 0.0),
    }
}

/// The ends of arrows that have several cells, each in the role of its first.
fn groups(highlights: &Highlights) -> Vec<(Node, Role)> {
    let mut groups = Vec::new();
    for node in highlights.arrows.iter().flat_map(|&(from, to, _)| [from, to]) {
        let first = node.candidates().next().filter(|_| node.cells.len() > 1);
        let marked = highlights.candidates.iter().find(|mark| Some(mark.0) == first);
        let group = marked.map(|&(_, role)| (node, role));
        groups.extend(group.filter(|group| !groups.contains(group)));
    }
    groups
}

/// One capsule for cells in a line. Others get one between each two, under one edge.
fn capsules(group: Node, role: Role, frame: Frame) -> [Shape; 2] {
    let mut members = Vec::from_iter(group.candidates());
    let shares =
        |line: fn(Cell) -> usize| members.iter().all(|c| line(c.cell) == line(members[0].cell));
    if shares(Cell::row) || shares(Cell::column) {
        members.drain(1..members.len() - 1);
    }
    let around = |pair: &[Candidate]| {
        let [from, to] = [pair[0], pair[1]].map(|end| frame.by_candidate(end, 0.0, 0.0));
        capsule(from, to, (DISC - 1.0) * frame.unit)
    };
    let segments = Vec::from_iter(members.windows(2).flat_map(around));
    // The fill covers the inner half of the edge.
    let (width, dash) = edge(role);
    let stroke = frame.stroke(Colour::Line(role), 2.0 * width, dash);
    [Shape::stroked(segments.clone(), stroke), Shape::filled(segments, Colour::Tint(role))]
}

/// The lines along which digits rule cells out, and a cross in each such cell.
fn hatching(highlights: &Highlights, frame: Frame, shapes: &mut Vec<Shape>) {
    let colour = Colour::Line(Role::Helper);
    for &(from, to) in &highlights.rays {
        // It starts at the edge of its digit's cell.
        let edge =
            |place: fn(Cell) -> usize| 50.0 + 45.0 * f32::from(place(to).cmp(&place(from)) as i8);
        let start = frame.in_cell(from, edge(Cell::column), edge(Cell::row));
        let ray = line(start, frame.in_cell(to, 50.0, 50.0));
        shapes.push(Shape::stroked(ray.into(), frame.stroke(colour, 3.0, 0.0)));
    }
    for cell in highlights.crossed {
        let at = |x, y| frame.in_cell(cell, x, y);
        let cross = [line(at(34.0, 34.0), at(66.0, 66.0)), line(at(66.0, 34.0), at(34.0, 66.0))];
        shapes.push(Shape::stroked(cross.concat(), frame.stroke(colour, 6.0, 0.0)));
    }
}
