//! Writing an example: each move adds to the picture of the one before, or supposes something on
//! it.

use super::Example;
use crate::explain::Highlights;
use crate::i18n::{Arg, Message, Role, t};
use crate::sudoku::{Candidates, Cell, CellSet, Digit, DigitSet, Marks, Position, Roles, Unit};

/// A sentence, and the board while it is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub words: Message,
    pub position: Position,
    pub highlights: Highlights,
}

pub(super) struct Script<'a> {
    pub candidates: &'a Candidates,
    /// The digits, and the marks that are drawn.
    pub board: Position,
    /// What the moves so far have marked.
    pub roles: Roles,
    moves: Vec<Move>,
}

impl<'a> Script<'a> {
    /// Draws the candidates of `digits`.
    pub fn new(candidates: &'a Candidates, digits: DigitSet) -> Self {
        let mut marks = Marks::default();
        for cell in Cell::all() {
            marks.set(cell, candidates.digits(cell) & digits);
        }
        let board = Position { marks, ..Position::of(*candidates.grid()) };
        Self { candidates, board, roles: Roles::new(), moves: Vec::new() }
    }

    pub fn show(&mut self, words: Message, highlights: Highlights) {
        self.moves.push(Move { words, position: self.board, highlights });
    }

    /// A move with the picture as it stands.
    pub fn say(&mut self, words: Message) {
        self.suppose(words, |roles| roles);
    }

    /// A move whose marks stay.
    pub fn add(&mut self, words: Message, mark: impl FnOnce(Roles) -> Roles) {
        self.roles = mark(self.roles.clone());
        self.say(words);
    }

    /// A move whose marks go with it.
    pub fn suppose(&mut self, words: Message, mark: impl FnOnce(Roles) -> Roles) {
        self.show(words, Highlights::of_roles(mark(self.roles.clone()), self.candidates));
    }

    /// Marks a unit and all its places for a digit, those among `helpers` in that role.
    pub fn places(&mut self, digit: Digit, unit: Unit, helpers: CellSet) {
        let cells = self.candidates.places_in(digit, unit);
        let role = |cell| if helpers.contains(cell) { Role::Helper } else { Role::Pattern };
        let named = Arg::list(cells.iter().map(|cell| role(cell).on(cell)));
        self.add(
            t!(move_places, unit = Role::Home.on(unit), digit = digit, cells = named),
            |roles| {
                roles.units(Role::Home, [unit]).digit(Role::Pattern, cells, digit).digit(
                    Role::Helper,
                    cells & helpers,
                    digit,
                )
            },
        );
    }

    /// The example so far, which its last move sums up.
    pub fn finish(self) -> Example {
        let has_marks = !self.moves[0].position.marks.is_empty();
        let start =
            if has_marks { self.candidates.into() } else { Position::of(*self.candidates.grid()) };
        Example { start, summary: self.moves.len() - 1, moves: self.moves }
    }
}
