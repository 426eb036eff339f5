//! The search for fewer steps to a goal than the easiest-first walk takes.
//!
//! It goes down again and again, and at each depth tries every step from the most promising
//! position not yet tried. The first descent is greedy, and each later one widens the search. It is
//! bounded by counted work and never by time, so its result is the same on every machine.

use crate::sudoku::board::candidate_set::Met;
use crate::sudoku::technique::{GO_ON, STOP};
use crate::sudoku::{Candidate, Candidates, Digit, Grid, Hardness, Step, Technique, Unit};

pub trait Goal {
    /// The techniques whose steps count, easiest first.
    fn techniques(&self) -> &[Technique];

    /// No step may be harder.
    fn ceiling(&self) -> Hardness;

    /// Makes the steps that do not count.
    fn settle(&self, _position: &mut Candidates) {}

    /// Whether to go on from `position`, after that many contradictions.
    fn admits(&self, _position: &Candidates, _contradictions: usize) -> bool {
        true
    }

    fn is_reached(&self, position: &Candidates) -> bool;
}

/// The fewest steps from `start` to `goal` that `work` finds, if they are fewer than `known`. The
/// first descent is made whatever it costs. A unit of work is about that of trying one step.
pub fn shorten(
    start: &Candidates,
    solution: &Grid,
    goal: &dyn Goal,
    known: usize,
    work: usize,
) -> Option<Vec<Step>> {
    let mut tree = Tree {
        goal,
        solution,
        stops: Vec::new(),
        by_size: vec![Vec::new(); Candidate::COUNT + 1],
        untried: vec![Vec::new(); known + 1],
        spent: 0,
    };
    tree.add(Stop { position: start.clone(), from: None, depth: 0, contradictions: 0 });
    let (mut best, mut fewest) = (None, known);
    for descent in 0.. {
        let (before, mut depth) = (tree.spent, 0);
        while depth + 1 < fewest && (descent == 0 || tree.spent < work) {
            if let Some(end) = tree.most_promising(depth).and_then(|stop| tree.branch(stop)) {
                best = Some(end);
                fewest = depth + 1;
            }
            depth += 1;
        }
        if tree.spent == before {
            break;
        }
    }
    best.map(|end| tree.steps_to(end))
}

/// A position that the search has reached.
struct Stop {
    position: Candidates,
    /// The stop before it, and the step from there.
    from: Option<(usize, Step)>,
    depth: usize,
    contradictions: usize,
}

struct Tree<'a> {
    goal: &'a dyn Goal,
    solution: &'a Grid,
    stops: Vec<Stop>,
    /// The stops by their number of candidates, to find one that is reached twice.
    by_size: Vec<Vec<usize>>,
    /// For each depth, its untried stops, each after its looseness.
    untried: Vec<Vec<(usize, usize)>>,
    spent: usize,
}

impl Tree<'_> {
    fn most_promising(&mut self, depth: usize) -> Option<usize> {
        let untried = &mut self.untried[depth];
        let best = (0..untried.len()).min_by_key(|&i| untried[i])?;
        Some(untried.swap_remove(best).1)
    }

    /// Tries each step from a stop, easiest first, and returns the first stop that is at the goal.
    fn branch(&mut self, from: usize) -> Option<usize> {
        let (goal, position) = (self.goal, self.stops[from].position.clone());
        let (ceiling, mut met, mut end) = (goal.ceiling(), Met::default(), None);
        for &technique in goal.techniques().iter().filter(|t| t.rank() <= ceiling.rank) {
            // A digit is copied from the solution only where nothing can be deduced.
            if end.is_some() || technique == Technique::Reveal && !met.is_empty() {
                break;
            }
            self.spent += effort(technique);
            technique.each(&position, self.solution, &mut |step| {
                if step.hardness() > ceiling {
                    return STOP;
                }
                if met.note(step.effect.set()) {
                    end = self
                        .follow(from, step)
                        .filter(|&i| goal.is_reached(&self.stops[i].position));
                }
                if end.is_some() { STOP } else { GO_ON }
            });
        }
        end
    }

    fn follow(&mut self, from: usize, step: Step) -> Option<usize> {
        let Stop { ref position, depth, mut contradictions, .. } = self.stops[from];
        let mut position = position.clone();
        position.apply(&step.effect);
        self.goal.settle(&mut position);
        self.spent += 1;
        contradictions += usize::from(step.technique() == Technique::Contradiction);
        let stop = Stop { position, from: Some((from, step)), depth: depth + 1, contradictions };
        self.goal.admits(&stop.position, contradictions).then(|| self.add(stop))?
    }

    /// Adds `stop`, unless its position was reached as cheaply before.
    fn add(&mut self, stop: Stop) -> Option<usize> {
        let (size, index) = (stop.position.all().len(), self.stops.len());
        let outdoes = |known: &Stop| {
            known.depth <= stop.depth
                && known.contradictions <= stop.contradictions
                && known.position.all() == stop.position.all()
        };
        if self.by_size[size].iter().any(|&i| outdoes(&self.stops[i])) {
            return None;
        }
        self.by_size[size].push(index);
        self.untried[stop.depth].push((looseness(&stop.position), index));
        self.stops.push(stop);
        Some(index)
    }

    fn steps_to(&self, mut stop: usize) -> Vec<Step> {
        let mut steps = Vec::new();
        while let Some((from, step)) = &self.stops[stop].from {
            steps.insert(0, step.clone());
            stop = *from;
        }
        steps
    }
}

/// How far a position seems from its end. Few candidates are good, and so are strong links, of
/// which the next steps will be made.
fn looseness(position: &Candidates) -> usize {
    let unlinked =
        |digit| Unit::all().filter(move |&unit| position.places_in(digit, unit).len() != 2);
    2 * (position.all().len() - position.cells_with(2).len())
        + Digit::all().flat_map(unlinked).count()
}

/// Roughly what it costs to list a technique's steps.
fn effort(technique: Technique) -> usize {
    match technique {
        Technique::Loop | Technique::Chain | Technique::AlsXz => 15,
        Technique::AlsXyWing => 100,
        Technique::AlsChain | Technique::Contradiction => 500,
        _ => 1,
    }
}
