use serde::{Deserialize, Serialize};

use crate::sudoku::pattern::DeadEnd;
use crate::sudoku::{CandidateSet, Cell, CellSet, Digit, DigitSet, Effect, Grid, Step, Unit};

/// A digit in a cell, as a possibility.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    pub const COUNT: usize = 729;

    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// Each of `digits` in each of `cells`, in row order.
    pub fn each(cells: CellSet, digits: DigitSet) -> impl Iterator<Item = Self> {
        cells.iter().flat_map(move |cell| digits.iter().map(move |digit| Self { cell, digit }))
    }
}

/// A position on the way to a solution: the digits placed, and what each empty cell may still hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    grid: Grid,
    by_cell: [DigitSet; 81],
    by_digit: [CellSet; 9],
    placed: [CellSet; 9],
}

impl Candidates {
    pub fn new(givens: &Grid) -> Self {
        let mut position = Self {
            grid: Grid::EMPTY,
            by_cell: [DigitSet::ALL; 81],
            by_digit: [CellSet::ALL; 9],
            placed: [CellSet::EMPTY; 9],
        };
        for (cell, digit) in givens.digits() {
            position.place(Candidate { cell, digit });
        }
        position
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The candidates of a cell; none if it is filled.
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    /// The empty cells that may hold a digit.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.by_digit[digit.index()]
    }

    pub fn places_in(&self, digit: Digit, unit: Unit) -> CellSet {
        self.places(digit) & unit.cells()
    }

    /// Whether `digit` has yet to be placed in `unit`.
    pub fn lacks(&self, unit: Unit, digit: Digit) -> bool {
        (self.placed[digit.index()] & unit.cells()).is_empty()
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for other in self.digits(cell) {
            self.remove(Candidate::new(cell, other));
        }
        for peer in cell.peers() & self.places(digit) {
            self.remove(Candidate::new(peer, digit));
        }
        self.grid.set(cell, Some(digit));
        self.placed[digit.index()] = self.placed[digit.index()].with(cell);
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell.index()] = self.digits(cell).without(digit);
        self.by_digit[digit.index()] = self.places(digit).without(cell);
    }

    /// The position that `steps` lead to from `digits`.
    pub fn after(digits: &Grid, steps: &[Step]) -> Self {
        let mut position = Self::new(digits);
        for step in steps.iter() {
            position.apply(&step.effect);
        }
        position
    }

    /// Every candidate that is left.
    pub fn all(&self) -> CandidateSet {
        CandidateSet::new(self.by_digit)
    }

    /// Those that no digit on the board rules out, but that are gone.
    pub fn removed(&self) -> CandidateSet {
        Self::new(&self.grid).all() - self.all()
    }

    pub fn without(&self, candidate: Candidate) -> Self {
        let mut rest = self.clone();
        rest.remove(candidate);
        rest
    }

    /// The cells that have a candidate.
    pub fn open(&self) -> CellSet {
        self.all().cells()
    }

    /// The cells that have exactly `count` candidates.
    pub fn cells_with(&self, count: usize) -> CellSet {
        let mut at_least = [CellSet::EMPTY; 11];
        at_least[0] = CellSet::ALL;
        for &places in &self.by_digit {
            for n in (0..=count).rev() {
                at_least[n + 1] = at_least[n + 1] | at_least[n] & places;
            }
        }
        at_least[count] - at_least[count + 1]
    }

    /// The digits that some of `cells` may hold.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |all, cell| all | self.digits(cell))
    }

    /// The digits that have just one place in `unit`.
    pub fn lone_digits(&self, unit: Unit) -> DigitSet {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for cell in unit.cells() {
            twice = twice | once & self.digits(cell);
            once = once | self.digits(cell);
        }
        once - twice
    }

    /// The candidates among `digits` in `cells`.
    pub fn those(&self, cells: CellSet, digits: DigitSet) -> CandidateSet {
        CandidateSet::by_digit(digits, |digit| self.places(digit) & cells)
    }

    /// The same, in row order.
    pub fn among(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        self.those(cells, digits).to_vec()
    }

    pub fn digit_in(&self, cells: CellSet, digit: Digit) -> CandidateSet {
        self.those(cells, DigitSet::of(digit))
    }

    /// The places of `digit` that see all of `cells`.
    pub fn seeing(&self, cells: CellSet, digit: Digit) -> CandidateSet {
        self.digit_in(cells.common_peers(), digit)
    }

    /// The candidates that `candidate` rules out when it is true.
    pub fn rivals(&self, Candidate { cell, digit }: Candidate) -> CandidateSet {
        self.those(cell.into(), DigitSet::ALL.without(digit)) | self.digit_in(cell.peers(), digit)
    }

    pub fn apply(&mut self, effect: &Effect) {
        match effect {
            Effect::Place(candidate) => self.place(*candidate),
            Effect::Remove(candidates) => candidates.iter().for_each(|&c| self.remove(c)),
        }
    }

    /// What shows that this position has no solution, if it shows at a glance.
    pub fn dead_end(&self) -> Option<DeadEnd> {
        let stuck =
            self.placed.iter().fold(CellSet::ALL - self.open(), |rest, &cells| rest - cells);
        if let Some(cell) = stuck.first() {
            return Some(DeadEnd::NoDigit { cell });
        }
        Digit::all().find_map(|digit| {
            let possible = self.places(digit) | self.placed[digit.index()];
            let unit = Unit::all().find(|unit| (possible & unit.cells()).is_empty())?;
            Some(DeadEnd::NoPlace { unit, digit })
        })
    }
}
