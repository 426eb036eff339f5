//! A chapter's small picture: one of its patterns, cell by cell and without digits.

use crate::explain::Sketch;
use crate::sudoku::{Cell, CellSet, Role, Technique, lesson};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Emblem {
    /// The units that are tinted, each by its first and last cell.
    pub units: Vec<[Cell; 2]>,
    pub lines: Vec<[Cell; 2]>,
    /// A cell has at most one.
    pub dots: Vec<(Cell, Role)>,
}

impl Emblem {
    pub fn of(technique: Technique) -> Option<Self> {
        let (position, step) = lesson(technique)?;
        let picture = Sketch::of(&step, &position).highlights;
        let mut emblem = Self::default();
        for (cells, role) in picture.areas {
            match cells.sole() {
                Some(cell) => emblem.dot(cell, role),
                None if role == Role::Home => emblem.units.extend(corners(cells)),
                None => {}
            }
        }
        for (candidate, role) in picture.candidates {
            emblem.dot(candidate.cell, role);
        }
        let links = picture.arrows.iter();
        let links =
            links.filter_map(|(from, to, _)| Some([from.cells.first()?, to.cells.first()?]));
        emblem.lines = picture.rays.into_iter().map(Into::into).chain(links).collect();
        Some(emblem)
    }

    fn dot(&mut self, cell: Cell, role: Role) {
        self.dots.retain(|&(other, _)| other != cell);
        self.dots.push((cell, role));
    }
}

fn corners(unit: CellSet) -> Option<[Cell; 2]> {
    Some([unit.first()?, unit.iter().last()?])
}
