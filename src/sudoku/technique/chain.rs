//! Alternating chains. A *strong* link joins two nodes of which one must be true, and a *weak*
//! link two of which one must be false. If a chain starts and ends with a strong link, one of its
//! ends is true, so whatever both ends exclude is false.

use crate::sudoku::{Candidates, CellSet, ChainKind, Digit, DigitSet, Node, Reason, Step, Unit};

/// The shortest chain that removes something; among equals, the simplest kind. Groups are harder
/// to see, so they are tried only when single cells give nothing.
pub fn shortest(position: &Candidates) -> Option<Step> {
    let candidates = position.among(CellSet::ALL, DigitSet::ALL);
    let singles = || candidates.iter().map(|&candidate| Node::from(candidate));
    let nodes = Links::new(position, singles().collect())
        .shortest()
        .or_else(|| Links::new(position, singles().chain(groups(position)).collect()).shortest())?;
    let ends = [nodes[0], nodes[nodes.len() - 1]];
    let mut removed = candidates;
    removed.retain(|&candidate| ends.iter().all(|end| end.excludes(candidate.into())));
    Step::removing(Reason::Chain { nodes }, removed)
}

/// Each digit's places where a line crosses a box, if they are more than one.
fn groups(position: &Candidates) -> Vec<Node> {
    let mut groups = Vec::new();
    for digit in Digit::all() {
        for square in Unit::boxes() {
            let crossings =
                Unit::lines().map(|line| position.places_in(digit, square) & line.cells());
            groups.extend(
                crossings.filter(|cells| cells.len() > 1).map(|cells| Node { cells, digit }),
            );
        }
    }
    groups
}

/// Each node's partners, by their indices.
struct Links {
    nodes: Vec<Node>,
    strong: Vec<Vec<usize>>,
    weak: Vec<Vec<usize>>,
}

impl Links {
    fn new(position: &Candidates, nodes: Vec<Node>) -> Self {
        let (mut strong, mut weak) = (Vec::new(), Vec::new());
        for &node in &nodes {
            let rivals: Vec<usize> =
                (0..nodes.len()).filter(|&i| node.excludes(nodes[i])).collect();
            let is_strong = |&i: &usize| {
                let both = node.cells | nodes[i].cells;
                let fills = |unit| position.places_in(node.digit, unit) == both;
                match both.sole() {
                    Some(cell) => position.digits(cell).len() == 2,
                    None => both.first().is_some_and(|cell| cell.units().into_iter().any(fills)),
                }
            };
            strong.push(rivals.iter().copied().filter(is_strong).collect());
            weak.push(rivals);
        }
        Self { nodes, strong, weak }
    }

    fn shortest(&self) -> Option<Vec<Node>> {
        let rank = |chain: &[Node]| (chain.len(), ChainKind::of(chain));
        let mut best: Option<Vec<Node>> = None;
        for start in 0..self.nodes.len() {
            for chain in self.shortest_from(start, best.as_ref().map_or(usize::MAX, Vec::len)) {
                if best.as_ref().is_none_or(|best| rank(&chain) < rank(best)) {
                    best = Some(chain);
                }
            }
        }
        best
    }

    /// The shortest useful chains from `start`, if they have at most `longest` nodes.
    fn shortest_from(&self, start: usize, longest: usize) -> Vec<Vec<Node>> {
        let is_useful =
            |&&end: &&usize| self.weak[start].iter().any(|i| self.weak[end].contains(i));
        // Supposing `start` false: what made each node false, and what made each one true.
        let mut causes = [(); 2].map(|()| vec![None; self.nodes.len()]);
        causes[0][start] = Some(start);
        let mut false_now = vec![start];
        let mut length = 2;
        while length <= longest && !false_now.is_empty() {
            let true_now = follow(&self.strong, &false_now, &mut causes[1]);
            let ends = true_now.iter().filter(is_useful);
            let chains: Vec<_> =
                ends.filter_map(|&end| self.trace_back(end, length, &causes)).collect();
            if !chains.is_empty() {
                return chains;
            }
            false_now = follow(&self.weak, &true_now, &mut causes[0]);
            length += 2;
        }
        Vec::new()
    }

    /// The chain that led to `end`, unless it passes through a candidate twice.
    fn trace_back(&self, end: usize, length: usize, causes: &[Causes; 2]) -> Option<Vec<Node>> {
        let (mut chain, mut at) = (vec![self.nodes[end]], end);
        while chain.len() < length {
            at = causes[chain.len() % 2][at]?;
            let cause = self.nodes[at];
            if chain
                .iter()
                .any(|node| node.digit == cause.digit && !(node.cells & cause.cells).is_empty())
            {
                return None;
            }
            chain.insert(0, cause);
        }
        Some(chain)
    }
}

type Causes = Vec<Option<usize>>;

/// The nodes that one more link reaches for the first time.
fn follow(links: &[Vec<usize>], sources: &[usize], causes: &mut Causes) -> Vec<usize> {
    let mut reached = Vec::new();
    for &source in sources {
        for &next in &links[source] {
            if causes[next].is_none() {
                causes[next] = Some(source);
                reached.push(next);
            }
        }
    }
    reached
}
