//! Alternating chains. If a chain starts and ends with a strong link, one of its ends is true, so
//! whatever both ends exclude is false. If the ends also exclude each other it is a closed loop,
//! and the same holds at each of its weak links.

use serde::{Deserialize, Serialize};

use super::almost::Almost;
use super::links::{Bond, Node, Vertex, graph};
use super::pattern::Pattern;
use super::{Flow, GO_ON, Search, Technique};
use crate::sudoku::board::candidate_set::Met;
use crate::sudoku::{CandidateSet, Role, Roles, UnitSet};

/// If the first node is false the second is true, so the third is false, and so on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chain {
    pub nodes: Vec<Node>,
    /// One for each strong link.
    pub bonds: Vec<Bond>,
    pub closed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ChainKind {
    /// One digit throughout.
    X,
    /// Every strong link lies inside a cell.
    Xy,
    General,
}

pub fn loops(search: &mut Search) -> Flow {
    find(search, Technique::Loop, &[])
}

pub fn open(search: &mut Search) -> Flow {
    find(search, Technique::Chain, &[])
}

pub fn through_sets(search: &mut Search) -> Flow {
    find(search, Technique::AlsChain, &Almost::all(search.position))
}

/// Spreads from every node at once, so that the shortest chains come first, and among those the
/// simplest. A chain that removes nothing more than an earlier one is left out.
fn find(search: &mut Search, technique: Technique, sets: &[Almost]) -> Flow {
    let graph = graph(search.position, sets);
    let mut spreads: Vec<_> = (0..graph.len()).map(|start| Spread::new(&graph, start)).collect();
    let mut met = Met::default();
    while !spreads.is_empty() {
        let mut found = Vec::new();
        for spread in &mut spreads {
            for end in spread.advance() {
                found.extend(spread.chain_to(end, technique, &met));
            }
        }
        found.sort_by_key(|(chain, _)| chain.intricacy());
        for (chain, removed) in found {
            if met.note(removed) {
                search.remove(chain, removed)?;
            }
        }
        spreads.retain(|spread| !spread.false_now.is_empty());
    }
    GO_ON
}

/// What follows, breadth first, from supposing that one node is false.
struct Spread<'a> {
    graph: &'a [Vertex],
    start: usize,
    /// For each node, the one that first made it true, and the one that first made it false.
    made_true: Vec<Option<u16>>,
    made_false: Vec<Option<u16>>,
    false_now: Vec<usize>,
}

impl<'a> Spread<'a> {
    fn new(graph: &'a [Vertex], start: usize) -> Self {
        let (made_true, mut made_false) = (vec![None; graph.len()], vec![None; graph.len()]);
        made_false[start] = Some(start as u16);
        Self { graph, start, made_true, made_false, false_now: vec![start] }
    }

    /// Follows one more strong link and one more weak one. Returns the nodes that became true.
    fn advance(&mut self) -> Vec<usize> {
        let mut true_now = Vec::new();
        for from in self.false_now.drain(..) {
            for &(to, _) in &self.graph[from].strong {
                if self.made_true[to].is_none() {
                    self.made_true[to] = Some(from as u16);
                    true_now.push(to);
                }
            }
        }
        for &from in &true_now {
            for &to in &self.graph[from].weak {
                if self.made_false[to].is_none() {
                    self.made_false[to] = Some(from as u16);
                    self.false_now.push(to);
                }
            }
        }
        true_now
    }

    /// The chain that made `end` true and what it removes, if it is of `technique` and worth
    /// offering.
    fn chain_to(
        &self,
        end: usize,
        technique: Technique,
        met: &Met,
    ) -> Option<(Chain, CandidateSet)> {
        let (graph, closed) = (self.graph, technique == Technique::Loop);
        let (first, last) = (&graph[self.start], &graph[end]);
        let ends_meet = last.node.cells.is_within(first.rivals.places(last.node.digit));
        let may_remove = match technique {
            Technique::Loop => ends_meet,
            Technique::Chain if ends_meet => false,
            _ => first.shares_a_rival(last),
        };
        let path = may_remove.then(|| self.path_to(end))??;
        let mut removed = first.rivals & last.rivals;
        if closed {
            for link in path[1..].chunks_exact(2) {
                removed = removed | graph[link[0]].rivals & graph[link[1]].rivals;
            }
        }
        if path.len() < 4 || removed.is_empty() || met.covers(&removed) {
            return None;
        }
        let bond = |link: &[usize]| graph[link[0]].strong.iter().find(|to| to.0 == link[1]);
        let bonds = path.chunks(2).filter_map(bond).map(|link| link.1).collect();
        let chain = Chain { nodes: path.iter().map(|&i| graph[i].node).collect(), bonds, closed };
        (chain.technique() == technique).then_some((chain, removed))
    }

    /// The nodes from the start to `end`, unless they pass through a candidate twice.
    fn path_to(&self, end: usize) -> Option<Vec<usize>> {
        let (mut path, mut at) = (vec![end], end);
        while at != self.start || path.len() % 2 == 1 {
            let causes = if path.len() % 2 == 1 { &self.made_true } else { &self.made_false };
            at = causes[at]?.into();
            if path.iter().any(|&i| self.graph[i].node.overlaps(self.graph[at].node)) {
                return None;
            }
            path.push(at);
        }
        path.reverse();
        Some(path)
    }
}

impl Chain {
    pub fn kind(&self) -> ChainKind {
        if self.nodes.iter().all(|node| node.digit == self.nodes[0].digit) {
            ChainKind::X
        } else if self.bonds.iter().all(|&bond| bond == Bond::Cell) {
            ChainKind::Xy
        } else {
            ChainKind::General
        }
    }

    /// Each link's two nodes, and its bond if it is strong.
    pub fn links(&self) -> impl Iterator<Item = (Node, Node, Option<Bond>)> {
        let count = self.nodes.len();
        (0..count - usize::from(!self.closed)).map(move |i| {
            (self.nodes[i], self.nodes[(i + 1) % count], (i % 2 == 0).then(|| self.bonds[i / 2]))
        })
    }

    /// Orders chains of one length: by the cells that must be held in mind, then by kind.
    fn intricacy(&self) -> (usize, ChainKind) {
        let in_sets = self.bonds.iter().map(|bond| match bond {
            Bond::Set(set) => set.cells.len(),
            _ => 0,
        });
        (self.nodes.iter().map(|node| node.cells.len()).chain(in_sets).sum(), self.kind())
    }

    /// The first `count` links.
    fn up_to(&self, count: usize) -> Roles {
        let mut roles = Roles::new();
        for (from, to, bond) in self.links().take(count) {
            if let Some(bond) = bond {
                roles = roles.digit(Role::Helper, from.cells, from.digit).digit(
                    Role::Pattern,
                    to.cells,
                    to.digit,
                );
                if let Bond::Set(set) = bond {
                    roles = roles.cells(Role::Cross, set.cells);
                }
            } else {
                roles = roles.digit(Role::Helper, to.cells, to.digit);
            }
            roles = roles.arrow(from, to, bond.is_some());
        }
        roles
    }
}

impl Pattern for Chain {
    fn technique(&self) -> Technique {
        if self.bonds.iter().any(|bond| matches!(bond, Bond::Set(_))) {
            Technique::AlsChain
        } else if self.closed {
            Technique::Loop
        } else {
            Technique::Chain
        }
    }

    fn roles(&self) -> Roles {
        self.up_to(self.nodes.len())
    }

    fn premises(&self) -> CandidateSet {
        self.links().fold(CandidateSet::EMPTY, |all, (a, b, bond)| match bond {
            Some(Bond::Cell) => all | CandidateSet::besides(a.cells, [a.digit, b.digit].into()),
            Some(Bond::Unit(unit)) => {
                all | CandidateSet::elsewhere(a.digit, unit, a.cells | b.cells)
            }
            Some(Bond::Set(set)) => all | set.premises() | set.outside(a) | set.outside(b),
            None => all,
        })
    }

    fn region(&self) -> UnitSet {
        (self.nodes[0].cells | self.nodes[self.nodes.len() - 1].cells).boxes()
    }

    fn length(&self) -> usize {
        self.nodes.len()
    }

    /// Each link adds its arrow, and lights the unit or the cells that make it hold.
    fn stages(&self) -> Vec<Roles> {
        let stage = |(i, (from, to, bond)): (usize, (Node, Node, _))| {
            let (roles, cells) = (self.up_to(i + 1), from.cells | to.cells);
            match bond {
                Some(Bond::Unit(unit)) => roles.units(Role::Home, [unit]),
                Some(Bond::Set(set)) => roles.cells(Role::Home, set.cells),
                _ if cells.len() == 1 => roles.cells(Role::Home, cells),
                _ => roles.units(Role::Home, cells.shared_units().first()),
            }
        };
        self.links().enumerate().map(stage).collect()
    }
}
