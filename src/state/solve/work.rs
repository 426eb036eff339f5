//! A position that is being written on, and the marks that its digits keep out of sight.

use crate::sudoku::{
    Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Effect, Grid, Marks, Position, Role,
};

/// Whose a digit is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Puzzle,
    User,
}

/// The two colours that marks can have. They are drawn as a colouring step draws its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkColour {
    First,
    Second,
}

impl MarkColour {
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    pub fn role(self) -> Role {
        if self == Self::First { Role::Pattern } else { Role::Helper }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Work {
    pub position: Position,
    /// The marks that the page rubbed out, or left out, because of a digit. That digit may be wrong,
    /// so they come back when it goes.
    pub covered: Marks,
    /// The marks of each colour, those that are covered too.
    pub coloured: [Marks; 2],
}

impl Work {
    /// Marks in every empty cell are taken to have been filled in around the digits.
    pub fn of(position: Position) -> Self {
        let mut work = Self { position, covered: Marks::default(), coloured: Default::default() };
        let marked = position.marks.cells();
        if !marked.is_empty() && marked | position.digits().filled() == CellSet::ALL {
            let open = Candidates::new(&position.digits());
            for cell in Cell::all() {
                work.covered.set(cell, DigitSet::ALL - open.digits(cell));
            }
        }
        work
    }

    pub fn write(&mut self, cell: Cell, digit: Digit, owner: Owner) {
        self.position.givens.set(cell, Some(digit).filter(|_| owner == Owner::Puzzle));
        self.position.entries.set(cell, Some(digit).filter(|_| owner == Owner::User));
        self.cover(cell, DigitSet::ALL);
        for peer in cell.peers() {
            self.cover(peer, DigitSet::of(digit));
        }
        self.uncover();
    }

    /// Erases the cell's digit, or else its marks.
    pub fn erase(&mut self, cell: Cell) {
        if self.position.digits().get(cell).is_none() {
            return self.set_marks(cell, DigitSet::EMPTY);
        }
        self.position.givens.set(cell, None);
        self.position.entries.set(cell, None);
        self.uncover();
    }

    /// For an empty cell.
    pub fn toggle_mark(&mut self, cell: Cell, digit: Digit) {
        self.position.toggle_mark(cell, digit);
        self.set_marks(cell, self.position.marks.get(cell));
    }

    /// For an empty cell. A mark that is not there yet is written too.
    pub fn toggle_colour(&mut self, cell: Cell, digit: Digit, colour: MarkColour) {
        let had_it = self.coloured[colour as usize].get(cell).contains(digit);
        self.set_marks(cell, self.position.marks.get(cell).with(digit));
        for (marks, own) in self.coloured.iter_mut().zip(MarkColour::ALL) {
            let rest = marks.get(cell).without(digit);
            marks.set(cell, if own == colour && !had_it { rest.with(digit) } else { rest });
        }
    }

    /// The coloured marks that are on the board.
    pub fn colours(&self) -> Vec<(Candidate, Role)> {
        let in_cell = |cell: Cell, colour: MarkColour| {
            let digits = self.coloured[colour as usize].get(cell) & self.position.marks.get(cell);
            digits.iter().map(move |digit| (Candidate { cell, digit }, colour.role()))
        };
        Cell::all()
            .flat_map(|cell| MarkColour::ALL.map(|colour| in_cell(cell, colour)))
            .flatten()
            .collect()
    }

    /// Marks `cells` with every digit that none of their peers holds.
    pub fn fill_marks(&mut self, cells: CellSet) {
        for cell in cells {
            self.position.marks.set(cell, DigitSet::EMPTY);
            self.covered.set(cell, DigitSet::ALL);
        }
        self.uncover();
    }

    pub fn erase_marks(&mut self) {
        *self = Self::of(Position { marks: Marks::default(), ..self.position });
    }

    /// Takes other givens, and keeps the rest of the work around them.
    pub fn set_givens(&mut self, givens: &Grid) {
        for cell in Cell::all() {
            match (self.position.givens.get(cell), givens.get(cell)) {
                (old, Some(new)) if old != Some(new) => self.write(cell, new, Owner::Puzzle),
                (Some(_), None) => self.erase(cell),
                _ => {}
            }
        }
    }

    /// Writes a step's digit, or rubs its candidates out of the marks.
    pub fn apply(&mut self, effect: &Effect) {
        match *effect {
            Effect::Place(Candidate { cell, digit }) => self.write(cell, digit, Owner::User),
            Effect::Remove(_) => self.position.apply(effect),
        }
    }

    /// Swaps left and right.
    pub fn mirror(&mut self) {
        for marks in self.coloured.iter_mut().chain([&mut self.covered]) {
            *marks = Position { marks: *marks, ..self.position }.mirrored().marks;
        }
        self.position = self.position.mirrored();
    }

    /// A cell that the user leaves without marks gets none back.
    fn set_marks(&mut self, cell: Cell, marks: DigitSet) {
        self.position.marks.set(cell, marks);
        let covered = if marks.is_empty() { marks } else { self.covered.get(cell) - marks };
        self.covered.set(cell, covered);
        for coloured in &mut self.coloured {
            coloured.set(cell, coloured.get(cell) & (marks | covered));
        }
    }

    fn cover(&mut self, cell: Cell, digits: DigitSet) {
        let marks = self.position.marks.get(cell);
        self.position.marks.set(cell, marks - digits);
        self.covered.set(cell, self.covered.get(cell) | (marks & digits));
    }

    fn uncover(&mut self) {
        let open = Candidates::new(&self.position.digits());
        for cell in Cell::all() {
            let back = self.covered.get(cell) & open.digits(cell);
            self.position.marks.set(cell, self.position.marks.get(cell) | back);
            self.covered.set(cell, self.covered.get(cell) - back);
        }
    }
}
