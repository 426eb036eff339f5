//! Patterns of cells that have few digits between them.

use super::{Checker, all_see, inside, sees, sorted};
use crate::sudoku::pattern::{AlsWing, Joint, Subset, SueDeCoq, WWing, Wing};
use crate::sudoku::technique::almost::Almost;
use crate::sudoku::{Cell, Digit, Effect, Unit};

impl Checker {
    pub fn subset(&self, Subset { unit, cells, digits, hidden }: Subset) -> Effect {
        assert_eq!(cells.len(), digits.len());
        if hidden {
            assert_eq!(
                sorted(digits.iter().flat_map(|digit| self.places(digit, unit))),
                sorted(cells)
            );
            assert!(digits.iter().all(|digit| !self.places(digit, unit).is_empty()));
            self.removing(|cell, d| cells.contains(cell) && !digits.contains(d))
        } else {
            assert_eq!(self.digits(cells), sorted(digits));
            assert!(cells.iter().all(|cell| inside(cell, unit) && !self.digits([cell]).is_empty()));
            self.removing(|cell, d| {
                inside(cell, unit) && !cells.contains(cell) && digits.contains(d)
            })
        }
    }

    pub fn wing(&self, Wing { pivot, pincers, keys, digit, xyz }: Wing) -> Effect {
        assert_eq!(sorted([keys[0], keys[1], digit]).len(), 3);
        assert_eq!(self.digits([pivot]), sorted(keys.into_iter().chain(xyz.then_some(digit))));
        for (pincer, key) in pincers.into_iter().zip(keys) {
            assert_eq!(self.digits([pincer]), sorted([key, digit]));
            assert!(sees(pivot, pincer));
        }
        self.seen_by_all(digit, &sorted(pincers.into_iter().chain(xyz.then_some(pivot))))
    }

    pub fn w_wing(&self, WWing { wings, bridge, unit, key, digit }: WWing) -> Effect {
        assert_eq!(self.places(key, unit), sorted(bridge));
        for (wing, end) in wings.into_iter().zip(bridge) {
            assert_eq!(self.digits([wing]), sorted([key, digit]));
            assert!(sees(wing, end));
        }
        self.seen_by_all(digit, &wings)
    }

    pub fn almost(&self, Almost { cells, digits }: Almost) {
        assert_eq!((self.digits(cells), digits.len()), (sorted(digits), cells.len() + 1));
        assert!(cells.iter().all(|cell| !self.digits([cell]).is_empty()));
        assert!(Unit::all().any(|unit| cells.iter().all(|cell| inside(cell, unit))));
    }

    pub fn sue_de_coq(&self, pattern: SueDeCoq) -> Effect {
        let SueDeCoq { line, square, heart, in_line, in_box, digits } = pattern;
        for (cells, wanted) in
            [(heart, [true, true]), (in_line.cells, [true, false]), (in_box.cells, [false, true])]
        {
            assert!(cells.iter().all(|cell| [inside(cell, line), inside(cell, square)] == wanted));
        }
        self.almost(in_line);
        self.almost(in_box);
        assert!(in_line.digits.iter().all(|digit| !in_box.digits.contains(digit)));
        let cells = sorted(heart | in_line.cells | in_box.cells);
        assert_eq!((self.digits(cells.clone()), digits.len()), (sorted(digits), cells.len()));
        self.removing(|cell, d| {
            let by_line = inside(cell, line) && !in_box.digits.contains(d);
            let by_box = inside(cell, square) && !in_line.digits.contains(d);
            digits.contains(d) && !cells.contains(&cell) && (by_line || by_box)
        })
    }

    pub fn als_wing(&self, &AlsWing { ends: [a, b], joint, .. }: &AlsWing) -> Effect {
        let apart = |a: Almost, b: Almost| {
            self.almost(a);
            self.almost(b);
            assert!(a.cells.iter().all(|cell| !b.cells.contains(cell)));
        };
        let joined = |a: Almost, b: Almost, key| {
            apart(a, b);
            assert!(a.digits.contains(key) && b.digits.contains(key));
            assert!(all_see(&self.holders(key, a.cells), &self.holders(key, b.cells)));
        };
        let in_either = |keys: &[Digit]| {
            self.removing(|cell, d| {
                let is_common = a.digits.contains(d) && b.digits.contains(d) && !keys.contains(&d);
                is_common && all_see(&self.holders(d, a.cells | b.cells), &[cell])
            })
        };
        match joint {
            Joint::Key { key } => {
                joined(a, b, key);
                in_either(&[key])
            }
            Joint::Pivot { pivot, keys } => {
                assert_ne!(keys[0], keys[1]);
                apart(a, b);
                joined(pivot, a, keys[0]);
                joined(pivot, b, keys[1]);
                in_either(&keys)
            }
            Joint::TwoKeys { keys } => {
                assert_eq!(keys.len(), 2);
                for key in keys.iter() {
                    joined(a, b, key);
                }
                self.removing(|cell, d| {
                    let sees_all =
                        |holders: Vec<Cell>| !holders.is_empty() && all_see(&holders, &[cell]);
                    if keys.contains(d) {
                        sees_all(self.holders(d, a.cells | b.cells))
                    } else {
                        sees_all(self.holders(d, a.cells)) || sees_all(self.holders(d, b.cells))
                    }
                })
            }
        }
    }
}
