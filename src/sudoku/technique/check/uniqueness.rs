//! Patterns that rely on the puzzle having one solution.

use super::{Checker, inside, sorted};
use crate::sudoku::pattern::{Bug, Escape, Rectangle};
use crate::sudoku::{Cell, Digit, Effect, Grid, Unit};

impl Checker {
    pub fn rectangle(
        &self,
        grid: &Grid,
        Rectangle { floor, roof, digits, escape }: Rectangle,
    ) -> Effect {
        let corners = sorted(floor | roof);
        assert_eq!((corners.len(), floor.len() + roof.len(), digits.len()), (4, 4, 2));
        for side in [Cell::row, Cell::column, Cell::box_index] {
            assert_eq!(sorted(corners.iter().map(|&cell| side(cell))).len(), 2);
        }
        for &cell in &corners {
            let held = self.digits([cell]);
            assert!(grid.get(cell).is_none() && digits.iter().all(|digit| held.contains(&digit)));
            assert_eq!(held.len() > 2, roof.contains(cell));
        }
        let only_in_corners = |bound, unit| {
            let places = self.places(bound, unit);
            assert!(digits.contains(bound) && places.len() == 2);
            assert!(places.iter().all(|cell| corners.contains(cell)));
        };
        let opposite = |a: Cell, b: Cell| a.row() != b.row() && a.column() != b.column();
        match escape {
            Escape::Corner => {
                assert_eq!(roof.len(), 1);
                self.removing(|cell, d| roof.contains(cell) && digits.contains(d))
            }
            Escape::Extra { extra } => {
                assert_eq!(self.digits(roof), sorted(digits.with(extra)));
                self.seen_by_all(extra, &sorted(roof))
            }
            Escape::Subset { unit, cells, locked } => {
                let extras = self.digits(roof).into_iter().filter(|&digit| !digits.contains(digit));
                assert_eq!(sorted(extras.chain(self.digits(cells))), sorted(locked));
                assert_eq!(
                    (locked.len(), (roof | cells).len()),
                    (cells.len() + 1, cells.len() + 2)
                );
                assert!(
                    (roof | cells)
                        .iter()
                        .all(|cell| inside(cell, unit) && grid.get(cell).is_none())
                );
                self.removing(|cell, d| {
                    inside(cell, unit) && !(roof | cells).contains(cell) && locked.contains(d)
                })
            }
            Escape::Bound { unit, bound } => {
                only_in_corners(bound, unit);
                assert_eq!(self.places(bound, unit), sorted(roof));
                self.removing(|cell, d| roof.contains(cell) && digits.contains(d) && d != bound)
            }
            Escape::Diagonal { lines, bound } => {
                assert!(roof.pair().is_some_and(|[a, b]| opposite(a, b)));
                assert_eq!(sorted(lines.iter().flat_map(|line| self.places(bound, line))), corners);
                for line in lines.iter() {
                    only_in_corners(bound, line);
                }
                self.removing(|cell, d| roof.contains(cell) && d == bound)
            }
            Escape::Hidden { far, bound } => {
                assert!(roof.contains(far) && floor.iter().any(|cell| opposite(cell, far)));
                only_in_corners(bound, Unit::row(far.row()));
                only_in_corners(bound, Unit::column(far.column()));
                self.removing(|cell, d| cell == far && digits.contains(d) && d != bound)
            }
        }
    }

    pub fn bug(&self, grid: &Grid, Bug { cell: odd, digit: extra }: Bug) -> Effect {
        assert!(self.digits([odd]).contains(&extra));
        for cell in Cell::all().filter(|&cell| grid.get(cell).is_none()) {
            assert_eq!(self.digits([cell]).len(), if cell == odd { 3 } else { 2 });
        }
        for (unit, digit) in Unit::all().flat_map(|unit| Digit::all().map(move |d| (unit, d))) {
            let count = self.places(digit, unit).len();
            assert!(if digit == extra && inside(odd, unit) {
                count == 3
            } else {
                count == 0 || count == 2
            });
        }
        self.removing(|cell, d| cell == odd && d != extra)
    }
}
