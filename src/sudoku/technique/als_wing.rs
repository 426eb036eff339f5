//! ALS-XZ and ALS-XY-Wing: almost locked sets joined by *keys*. A key is a digit whose places in
//! one set all see its places in the other, so that only one of the two sets can have it.

use serde::{Deserialize, Serialize};

use super::almost::Almost;
use super::pattern::{Node, Pattern};
use super::{Flow, GO_ON, Search, Technique};
use crate::sudoku::board::candidate_set::Met;
use crate::sudoku::{Candidate, CandidateSet, Candidates, CellSet, Digit, DigitSet, Role, Roles};

/// Two sets with no cell in common, and what joins them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AlsWing {
    pub ends: [Almost; 2],
    pub joint: Joint,
    /// All the candidates of the sets.
    pub candidates: Vec<Candidate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Joint {
    /// ALS-XZ: one end does without `key`, and so needs all its other digits.
    Key { key: Digit },
    /// ALS-XZ, doubly linked: each end takes one of `keys`, and all of its other digits.
    TwoKeys { keys: DigitSet },
    /// ALS-XY-Wing: `pivot` takes one of `keys`, so that key's end needs all its other digits.
    Pivot { pivot: Almost, keys: [Digit; 2] },
}

/// A set, with each digit's places in it, and the candidates that see all of those.
struct Viewed {
    set: Almost,
    places: CandidateSet,
    seen: CandidateSet,
}

impl Viewed {
    fn all(position: &Candidates) -> Vec<Self> {
        let view = |set: Almost| {
            let places = position.those(set.cells, set.digits);
            let seen = CandidateSet::by_digit(set.digits, |d| places.places(d).common_peers());
            Self { set, places, seen: seen & position.all() }
        };
        Almost::all(position).into_iter().map(view).collect()
    }

    fn is_apart(&self, other: &Self) -> bool {
        (self.set.cells & other.set.cells).is_empty()
    }

    fn keys(&self, other: &Self) -> DigitSet {
        let is_key = |&digit: &Digit| other.places.places(digit).is_within(self.seen.places(digit));
        let common =
            if self.is_apart(other) { self.set.digits & other.set.digits } else { DigitSet::EMPTY };
        common.iter().filter(is_key).collect()
    }

    /// Whether some candidate, not of `keys`, sees all of its digit's places in both.
    fn threatens(&self, other: &Self, keys: DigitSet) -> bool {
        let is_seen = |digit| !(self.seen.places(digit) & other.seen.places(digit)).is_empty();
        ((self.set.digits & other.set.digits) - keys).iter().any(is_seen)
    }
}

/// A pattern that removes something, by the indices of its ends.
type Found = ([usize; 2], Joint);

pub fn xz(search: &mut Search) -> Flow {
    let (sets, mut found) = (Viewed::all(search.position), Vec::new());
    for (j, b) in sets.iter().enumerate() {
        for (i, a) in sets[..j].iter().enumerate() {
            let keys = a.keys(b);
            if keys.len() == 2 {
                found.push(([i, j], Joint::TwoKeys { keys }));
            } else if let Some(key) = keys.sole()
                && a.threatens(b, keys)
            {
                found.push(([i, j], Joint::Key { key }));
            }
        }
    }
    offer(search, &sets, found)
}

pub fn xy_wing(search: &mut Search) -> Flow {
    let (sets, mut found) = (Viewed::all(search.position), Vec::new());
    for middle in &sets {
        let mut arms = Vec::new();
        for (i, end) in sets.iter().enumerate() {
            arms.extend(middle.keys(end).iter().map(|key| (i, key)));
        }
        for (n, &(i, first)) in arms.iter().enumerate() {
            for &(j, second) in &arms[n + 1..] {
                let (a, b, keys) = (&sets[i], &sets[j], [first, second]);
                if first != second && a.is_apart(b) && a.threatens(b, keys.into()) {
                    found.push(([i, j], Joint::Pivot { pivot: middle.set, keys }));
                }
            }
        }
    }
    offer(search, &sets, found)
}

/// Those with the fewest cells first. One that removes nothing more than an earlier one is left
/// out.
fn offer(search: &mut Search, sets: &[Viewed], mut found: Vec<Found>) -> Flow {
    let cells = |&([i, j], joint): &Found| sets[i].set.cells | sets[j].set.cells | joint.cells();
    found.sort_by_cached_key(|found| cells(found).len());
    let mut met = Met::default();
    for pattern @ ([i, j], joint) in found {
        let (a, b) = (&sets[i], &sets[j]);
        let of = |keys: DigitSet| CandidateSet::of(CellSet::ALL, keys);
        let removed = match joint {
            Joint::Key { key } => (a.seen & b.seen) - of(key.into()),
            Joint::Pivot { keys, .. } => (a.seen & b.seen) - of(keys.into()),
            Joint::TwoKeys { keys } => (a.seen & b.seen) | ((a.seen | b.seen) - of(keys)),
        };
        if met.note(removed) {
            let candidates = search.position.among(cells(&pattern), DigitSet::ALL);
            search.remove(AlsWing { ends: [a.set, b.set], joint, candidates }, removed)?;
        }
    }
    GO_ON
}

impl AlsWing {
    fn cells(&self) -> CellSet {
        self.ends[0].cells | self.ends[1].cells | self.joint.cells()
    }
}

impl Joint {
    fn cells(self) -> CellSet {
        match self {
            Self::Pivot { pivot, .. } => pivot.cells,
            _ => CellSet::EMPTY,
        }
    }
}

impl Pattern for AlsWing {
    fn technique(&self) -> Technique {
        match self.joint {
            Joint::Pivot { .. } => Technique::AlsXyWing,
            _ => Technique::AlsXz,
        }
    }

    fn length(&self) -> usize {
        self.cells().len()
    }

    /// Arrows join the places of each key.
    fn roles(&self) -> Roles {
        let [a, b] = self.ends;
        let (other, links) = match self.joint {
            Joint::Key { key } => (b, vec![(a, b, key)]),
            Joint::TwoKeys { keys } => (b, keys.iter().map(|key| (a, b, key)).collect()),
            Joint::Pivot { pivot, keys } => (pivot, vec![(pivot, a, keys[0]), (pivot, b, keys[1])]),
        };
        let mut roles = Roles::new()
            .digits(Role::Pattern, (a.cells | b.cells) - other.cells, DigitSet::ALL)
            .digits(Role::Helper, other.cells, DigitSet::ALL);
        for (from, to, key) in links {
            let held = self.candidates.iter().filter(|c| c.digit == key);
            let places: CellSet = held.map(|c| c.cell).collect();
            let node = |set: Almost| Node { cells: places & set.cells, digit: key };
            roles = roles.arrow(node(from), node(to), false);
        }
        roles
    }

    fn premises(&self) -> CandidateSet {
        CandidateSet::of(self.cells(), DigitSet::ALL) - self.candidates.iter().copied().collect()
    }
}
