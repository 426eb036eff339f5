//! What chains are made of. A *strong* link joins two nodes of which one must be true, and a *weak*
//! link two of which one must be false.

use serde::{Deserialize, Serialize};

use super::almost::Almost;
use crate::sudoku::{Candidate, CandidateSet, Candidates, CellSet, Digit, DigitSet, Unit};

/// The claim that `digit` stands in one of `cells`, which share a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Node {
    pub cells: CellSet,
    pub digit: Digit,
}

/// Why a link is strong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bond {
    /// The nodes are a cell's only two candidates.
    Cell,
    /// They are all of a digit's places in this unit.
    Unit(Unit),
    /// They are two digits of this set, which can do without only one.
    Set(Almost),
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { cells: cell.into(), digit }
    }
}

impl Node {
    pub fn candidates(self) -> impl Iterator<Item = Candidate> {
        Candidate::each(self.cells, DigitSet::of(self.digit))
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        self.digit == other.digit && !(self.cells & other.cells).is_empty()
    }
}

/// A node, and its links to others by their indices.
pub struct Vertex {
    pub node: Node,
    pub strong: Vec<(usize, Bond)>,
    pub weak: Vec<usize>,
    /// The candidates that are false if the node is true.
    pub rivals: CandidateSet,
}

impl Vertex {
    pub fn shares_a_rival(&self, other: &Self) -> bool {
        // Two nodes share rivals only of their own digits, unless they lie in one cell.
        let shares = |digit| !(self.rivals.places(digit) & other.rivals.places(digit)).is_empty();
        shares(self.node.digit)
            || shares(other.node.digit)
            || self.node.cells == other.node.cells && Digit::all().any(shares)
    }
}

/// Every node that has a strong link, through cells, units or one of `sets`.
pub fn graph(position: &Candidates, sets: &[Almost]) -> Vec<Vertex> {
    let mut graph = Graph { position, vertices: Vec::new(), by_digit: Default::default() };
    for cell in position.cells_with(2) {
        graph.join_digits(cell.into(), Bond::Cell);
    }
    for digit in Digit::all() {
        for unit in Unit::all() {
            graph.join_places(digit, unit);
        }
    }
    for &set in sets.iter().filter(|set| set.cells.len() > 1) {
        graph.join_digits(set.cells, Bond::Set(set));
    }
    let Graph { mut vertices, .. } = graph;
    for i in 0..vertices.len() {
        let excluded = |&other: &usize| {
            let Node { cells, digit } = vertices[other].node;
            cells.is_within(vertices[i].rivals.places(digit))
        };
        vertices[i].weak = (0..vertices.len()).filter(excluded).collect();
    }
    vertices
}

struct Graph<'a> {
    position: &'a Candidates,
    vertices: Vec<Vertex>,
    by_digit: [Vec<usize>; 9],
}

impl Graph<'_> {
    /// Links each two digits of `cells`.
    fn join_digits(&mut self, cells: CellSet, bond: Bond) {
        let position = self.position;
        let node = |digit| Node { cells: position.places(digit) & cells, digit };
        let ends: Vec<_> = position.digits_in(cells).iter().map(|d| self.index(node(d))).collect();
        for (i, &a) in ends.iter().enumerate() {
            for &b in ends[i + 1..].iter() {
                self.join(a, b, bond);
            }
        }
    }

    /// Links each two halves of a digit's places in `unit`. A half is one cell, or a group: two or
    /// three cells where a line crosses a box.
    fn join_places(&mut self, digit: Digit, unit: Unit) {
        let places = self.position.places_in(digit, unit);
        let is_half = |cells: CellSet| cells.shared_units().len() > 1;
        for cell in places {
            for other in cell.units() {
                let half = if other == unit { cell.into() } else { places & other.cells() };
                if is_half(half) && is_half(places - half) {
                    let [a, b] =
                        [half, places - half].map(|cells| self.index(Node { cells, digit }));
                    self.join(a, b, Bond::Unit(unit));
                }
            }
        }
    }

    /// Of two reasons for one link the first is kept, which is the simpler.
    fn join(&mut self, a: usize, b: usize, bond: Bond) {
        if self.vertices[a].strong.iter().all(|link| link.0 != b) {
            self.vertices[a].strong.push((b, bond));
            self.vertices[b].strong.push((a, bond));
        }
    }

    fn index(&mut self, node: Node) -> usize {
        let known = &mut self.by_digit[node.digit.index()];
        if let Some(&index) = known.iter().find(|&&i| self.vertices[i].node == node) {
            return index;
        }
        let rivals = match node.cells.sole() {
            Some(cell) => self.position.rivals(Candidate::new(cell, node.digit)),
            None => self.position.seeing(node.cells, node.digit),
        };
        known.push(self.vertices.len());
        self.vertices.push(Vertex { node, strong: Vec::new(), weak: Vec::new(), rivals });
        self.vertices.len() - 1
    }
}
