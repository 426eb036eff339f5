//! The patterns of a focus past the core, word for word as `docs/sheet-format.md` has them.
//!
//! They are frozen with the format, whereas the finders of `technique` may change.

use super::plane::Plane;
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Technique, Unit, UnitKind};

pub const PAST_THE_CORE: [Technique; 5] = [
    Technique::Skyscraper,
    Technique::TwoStringKite,
    Technique::XyWing,
    Technique::XyzWing,
    Technique::WWing,
];

/// For each digit, the cells that lose it to any pattern of `focus`, given each digit's `places`.
pub fn removals(focus: Technique, places: &[Plane; 9]) -> [Plane; 9] {
    let mut stall = Stall { held: [DigitSet::EMPTY; 81], removed: [Plane::EMPTY; 9] };
    for digit in Digit::all() {
        for cell in places[digit.index()].cells() {
            stall.held[cell.index()] = stall.at(cell).with(digit);
        }
    }
    match focus {
        Technique::XyWing | Technique::XyzWing => stall.wings(focus == Technique::XyzWing),
        _ => Digit::all().for_each(|digit| stall.linked(focus, digit)),
    }
    stall.removed
}

struct Stall {
    /// Each cell's candidates.
    held: [DigitSet; 81],
    removed: [Plane; 9],
}

/// A unit with just two places for a digit.
#[derive(Clone, Copy)]
struct Link {
    kind: UnitKind,
    root: Cell,
    tip: Cell,
}

// Not inlined, since the first sheet waits for this code too.
#[inline(never)]
fn sees(a: Cell, b: Cell) -> bool {
    a != b && (a.row() == b.row() || a.column() == b.column() || a.box_index() == b.box_index())
}

impl Stall {
    fn at(&self, cell: Cell) -> DigitSet {
        self.held[cell.index()]
    }

    /// Takes `digits` from the cells that see all of `holders`.
    #[inline(never)]
    fn remove(&mut self, digits: DigitSet, holders: &[Cell]) {
        for cell in Cell::all().filter(|&cell| holders.iter().all(|&holder| sees(cell, holder))) {
            for digit in digits.iter() {
                self.removed[digit.index()] |= Plane::of(cell);
            }
        }
    }

    fn wings(&mut self, is_xyz: bool) {
        for pivot in Cell::all() {
            let is_wing = |stall: &Self, cell| stall.at(cell).len() == 2 && sees(pivot, cell);
            for a in Cell::all() {
                if !is_wing(self, a) {
                    continue;
                }
                for b in Cell::all() {
                    let (all, z) = (self.at(a) | self.at(b), self.at(a) & self.at(b));
                    if is_wing(self, b)
                        && z.len() == 1
                        && self.at(pivot) == if is_xyz { all } else { all - z }
                    {
                        self.remove(z, &[a, b, if is_xyz { pivot } else { b }]);
                    }
                }
            }
        }
    }

    /// The patterns that start from the two places of `digit` in a unit. Each is met from both
    /// ends.
    #[inline(never)]
    fn linked(&mut self, focus: Technique, digit: Digit) {
        let mut links = Vec::new();
        for unit in Unit::all() {
            let holds = |&cell: &Cell| self.at(cell).contains(digit);
            if let Some([a, b]) = unit.cells().iter().filter(holds).collect::<CellSet>().pair() {
                let kind = unit.kind();
                links.extend([(a, b), (b, a)].map(|(root, tip)| Link { kind, root, tip }));
            }
        }
        for &link in &links {
            if focus == Technique::WWing {
                self.w_wings(digit, link);
                continue;
            }
            for &other in links.iter().filter(|other| link.joins(other, focus)) {
                self.remove(digit.into(), &[link.tip, other.tip]);
            }
        }
    }

    fn w_wings(&mut self, key: Digit, Link { root, tip, .. }: Link) {
        for a in Cell::all() {
            let pair = self.at(a);
            if pair.len() == 2 && pair.contains(key) && sees(a, root) && a != tip {
                for b in Cell::all() {
                    if self.at(b) == pair && sees(b, tip) && b != root && b != a {
                        self.remove(pair.without(key), &[a, b]);
                    }
                }
            }
        }
    }
}

impl Link {
    /// Whether the two make a skyscraper, or a kite, that is joined at their roots.
    fn joins(&self, other: &Self, focus: Technique) -> bool {
        let (a, b) = (self.root, other.root);
        let are_apart = a != b && a != other.tip && self.tip != b && self.tip != other.tip;
        are_apart
            && match (focus, self.kind, other.kind) {
                (Technique::Skyscraper, UnitKind::Row, UnitKind::Row) => a.column() == b.column(),
                (Technique::Skyscraper, UnitKind::Column, UnitKind::Column) => a.row() == b.row(),
                (Technique::TwoStringKite, UnitKind::Row, UnitKind::Column) => {
                    a.box_index() == b.box_index()
                }
                _ => false,
            }
    }
}
