//! A board as shapes. Inside this file a cell is 100 units wide, and a `Frame` turns those into
//! millimetres.

use super::limits::Limits;
use super::marks;
use super::shape::{
    Colour, Drawing, Font, Point, Shape, Square, Stroke, circle, line, point, rectangle,
};
use crate::explain::Highlights;
use crate::explain::course::Move;
use crate::explain::printed::Diagram;
use crate::i18n::numerals::Numerals;
use crate::i18n::{Message, Role, names, t};
use crate::sudoku::{Candidate, Candidates, Cell, CellSet, Digit, Grid, Marks, Position};

/// Room for the outer line, and for the numbers of the rows and columns.
const BORDER: f32 = 4.0;
const GUTTER: f32 = 36.0;

/// The largest sizes of type at which a cell's digit, and its candidates, still stand clear.
const LARGEST_DIGIT: f32 = 90.0;
const LARGEST_CANDIDATE: f32 = 38.0;

/// The side of a board that is drawn by itself, in millimetres.
const SIDE: f32 = 100.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// Drawn in bold.
    pub givens: Grid,
    /// The givens and any other digits.
    pub digits: Grid,
    pub marks: Marks,
    pub highlights: Highlights,
    /// The cell that the keys write in.
    pub cursor: Option<Cell>,
    /// The digit that is picked out, among the marks too.
    pub lit: Option<Digit>,
    /// Whether the rows and columns are numbered.
    pub numbered: bool,
    /// Whether the givens' cells are shaded, to tell them from found digits without colour.
    pub shaded: bool,
}

/// Where a board's units fall on the page.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    origin: Point,
    pub unit: f32,
    limits: Limits,
}

impl Frame {
    pub fn at(self, x: f32, y: f32) -> Point {
        point(self.origin.x + x * self.unit, self.origin.y + y * self.unit)
    }

    /// A point measured from a cell's top left corner.
    pub fn in_cell(self, cell: Cell, x: f32, y: f32) -> Point {
        self.at(cell.column() as f32 * 100.0 + x, cell.row() as f32 * 100.0 + y)
    }

    /// A point measured from the middle of a candidate's place in its cell.
    pub fn by_candidate(self, candidate: Candidate, x: f32, y: f32) -> Point {
        let centre = candidate_centre(candidate);
        self.at(centre.x + x, centre.y + y)
    }

    pub fn stroke(self, colour: Colour, width: f32, dash: f32) -> Stroke {
        Stroke {
            colour,
            width: (width * self.unit).max(self.limits.thinnest),
            dash: dash * self.unit,
        }
    }

    fn cells(self, cells: CellSet, colour: Colour) -> Shape {
        let square =
            |cell| rectangle(self.in_cell(cell, 0.0, 0.0), self.in_cell(cell, 100.0, 100.0));
        Shape::filled(cells.iter().flat_map(square).collect(), colour)
    }
}

/// The middle of a candidate's place in its cell, in a board's units.
pub(super) fn candidate_centre(Candidate { cell, digit }: Candidate) -> Point {
    let along = |cell: usize, place: usize| (cell * 100 + 20 + place * 30) as f32;
    point(along(cell.column(), digit.index() % 3), along(cell.row(), digit.index() / 3))
}

impl Board {
    pub fn of(givens: Grid) -> Self {
        Self {
            givens,
            digits: givens,
            marks: Marks::default(),
            highlights: Highlights::default(),
            cursor: None,
            lit: None,
            numbered: false,
            shaded: false,
        }
    }

    pub fn of_solution(givens: Grid, solution: Grid) -> Self {
        Self { digits: solution, shaded: true, ..Self::of(givens) }
    }

    pub fn of_position(position: &Position) -> Self {
        Self { digits: position.digits(), marks: position.marks, ..Self::of(position.givens) }
            .numbered()
    }

    /// Every candidate of a position on the way, with a step marked on it.
    pub fn of_candidates(givens: Grid, position: &Candidates, highlights: Highlights) -> Self {
        Self { digits: *position.grid(), marks: position.into(), highlights, ..Self::of(givens) }
            .numbered()
    }

    pub fn of_move(Move { position, highlights, .. }: &Move) -> Self {
        Self { highlights: highlights.clone(), ..Self::of_position(position) }
    }

    pub fn of_diagram(Diagram { position, highlights, is_numbered, .. }: &Diagram) -> Self {
        let shaded = position.digits().is_full() && highlights.areas.is_empty();
        let highlights = highlights.clone();
        Self { highlights, numbered: *is_numbered, shaded, ..Self::of_position(position) }
    }

    /// The side that it needs for all its type to keep to `limits`, with a little to spare.
    pub(super) fn least_side(&self, limits: Limits) -> f32 {
        let has_small_type = self.numbered || !self.marks.is_empty();
        let largest = if has_small_type { LARGEST_CANDIDATE } else { LARGEST_DIGIT };
        1.02 * limits.smallest / largest * (GUTTER + 900.0 + BORDER)
    }

    pub fn numbered(self) -> Self {
        Self { numbered: true, ..self }
    }

    /// What a screen reader says of a cell.
    pub fn describe(&self, cell: Cell) -> Message {
        let (marks, place) = (self.marks.get(cell), names::place(cell));
        let mut words = match self.digits.get(cell) {
            Some(digit) if self.givens.get(cell).is_some() => {
                t!(cell_given, cell = place, digit = digit)
            }
            Some(digit) => t!(cell_filled, cell = place, digit = digit),
            None if marks.is_empty() => t!(cell_empty, cell = place),
            None => t!(cell_candidates, cell = place, digits = marks),
        };
        for &(Candidate { digit, .. }, role) in
            self.highlights.candidates.iter().filter(|mark| mark.0.cell == cell)
        {
            words = match role {
                Role::Pattern => t!(cell_first_colour, cell = words, digit = digit),
                Role::Helper => t!(cell_second_colour, cell = words, digit = digit),
                Role::Removed => t!(cell_struck, cell = words, digit = digit),
                _ => words,
            };
        }
        let is_flagged = self.highlights.areas.contains(&(CellSet::of(cell), Role::Removed));
        if is_flagged { t!(cell_flagged, cell = words) } else { words }
    }

    /// The board by itself.
    pub fn drawing(&self, numerals: Numerals) -> Drawing {
        alone(|square, shapes| self.draw(square, numerals, Limits::LOOSE, shapes))
    }

    /// A puzzle by itself.
    pub fn drawing_of(givens: Grid, numerals: Numerals) -> Drawing {
        alone(|square, shapes| Self::of(givens).draw_plain(square, numerals, Limits::LOOSE, shapes))
    }

    pub(super) fn draw(
        &self,
        square: Square,
        numerals: Numerals,
        limits: Limits,
        shapes: &mut Vec<Shape>,
    ) {
        let frame = self.frame(square, limits);
        self.ground(frame, shapes);
        marks::areas(&self.highlights, frame, shapes);
        lines(frame, shapes);
        marks::candidates(self, self.answer(), frame, shapes);
        self.lettering(frame, numerals, shapes);
    }

    /// The same with no highlights. A sheet has none, so Make need not download their shapes.
    pub(super) fn draw_plain(
        &self,
        square: Square,
        numerals: Numerals,
        limits: Limits,
        shapes: &mut Vec<Shape>,
    ) {
        let frame = self.frame(square, limits);
        self.ground(frame, shapes);
        lines(frame, shapes);
        self.lettering(frame, numerals, shapes);
    }

    fn frame(&self, square: Square, limits: Limits) -> Frame {
        let before = if self.numbered { GUTTER } else { BORDER };
        let unit = square.side / (before + 900.0 + BORDER);
        let origin = point(square.corner.x + before * unit, square.corner.y + before * unit);
        Frame { origin, unit, limits }
    }

    /// The digit that a step places, where no marks are drawn beside it. It is written in full size.
    fn answer(&self) -> Option<Candidate> {
        let placed = self.highlights.candidates.iter().find(|(_, role)| *role == Role::Placed);
        placed.map(|&(placed, _)| placed).filter(|placed| self.marks.get(placed.cell).is_empty())
    }

    /// The paper, and the cells that are shaded.
    fn ground(&self, frame: Frame, shapes: &mut Vec<Shape>) {
        let outline = rectangle(frame.at(0.0, 0.0), frame.at(900.0, 900.0));
        shapes.push(Shape::filled(outline, Colour::Paper));
        if self.shaded {
            shapes.push(frame.cells(self.givens.filled(), Colour::Shade));
        }
        if let Some(cursor) = self.cursor {
            shapes.push(frame.cells(cursor.peers(), Colour::Near));
        }
        let alike = self.digits.digits().filter(|&(_, digit)| self.lit == Some(digit));
        let chosen: CellSet = alike.map(|(cell, _)| cell).chain(self.cursor).collect();
        let marked = self.lit.into_iter().flat_map(|digit| {
            let cells = Cell::all().filter(move |&cell| self.marks.get(cell).contains(digit));
            cells.map(move |cell| Candidate { cell, digit })
        });
        let disc = |mark| circle(frame.by_candidate(mark, 0.0, 0.0), marks::DISC * frame.unit);
        if !chosen.is_empty() {
            shapes.push(frame.cells(chosen, Colour::Chosen));
        }
        if self.lit.is_some() {
            shapes.push(Shape::filled(marked.flat_map(disc).collect(), Colour::Lit));
        }
    }

    fn lettering(&self, frame: Frame, numerals: Numerals, shapes: &mut Vec<Shape>) {
        // Both numerals come out at least half a cell high, which makes 10 mm in large print.
        let (usual, baseline): (f32, _) = match numerals {
            Numerals::Western => (72.0, 76.0),
            Numerals::Arabic => (90.0, 79.0),
        };
        let least = frame.limits.smallest / frame.unit;
        let size = usual.max(least.min(LARGEST_DIGIT));
        let small_size = (usual * 0.4).max(least.min(LARGEST_CANDIDATE));
        let label_size = (usual * 0.42).max(least);
        // Larger type stays in the middle of its place.
        let baseline = baseline + 0.3 * (size - usual);
        let small_baseline = 10.0 + 0.35 * (small_size - usual * 0.4);
        let [mut given, mut found, mut answer, mut small, mut marked, mut labels] =
            <[Vec<_>; 6]>::default();
        if let Some(Candidate { cell, digit }) = self.answer() {
            answer.push((frame.in_cell(cell, 50.0, baseline), numerals.digit(digit.value())));
        }
        for (cell, digit) in self.digits.digits() {
            let kind = if self.givens.get(cell).is_some() { &mut given } else { &mut found };
            kind.push((frame.in_cell(cell, 50.0, baseline), numerals.digit(digit.value())));
        }
        for cell in Cell::all() {
            for candidate in Candidate::each(CellSet::of(cell), self.marks.get(cell)) {
                let is_marked =
                    self.highlights.candidates.iter().any(|&(other, _)| other == candidate);
                let kind = if is_marked { &mut marked } else { &mut small };
                kind.push((
                    frame.by_candidate(candidate, 0.0, small_baseline),
                    numerals.digit(candidate.digit.value()),
                ));
            }
        }
        for number in (1..=9).filter(|_| self.numbered) {
            let (middle, digit) = (f32::from(number) * 100.0 - 50.0, numerals.digit(number));
            labels.extend([
                (frame.at(middle, (0.7 * label_size - GUTTER).clamp(-11.0, -5.0)), digit),
                (frame.at(-21.0, middle + 11.0), digit),
            ]);
        }
        for (digits, size, bold, colour) in [
            (given, size, true, Colour::Ink),
            (found, size, false, Colour::Found),
            (answer, size, false, Colour::Line(Role::Placed)),
            (small, small_size, false, Colour::Soft),
            (marked, small_size, true, Colour::Ink),
            (labels, label_size, false, Colour::Soft),
        ] {
            if !digits.is_empty() {
                let font = Font { size: size * frame.unit, bold };
                shapes.push(Shape::Digits { digits, font, colour });
            }
        }
    }
}

fn lines(frame: Frame, shapes: &mut Vec<Shape>) {
    let at = |places: &[f32]| -> Vec<_> {
        let across = |&at: &f32| line(frame.at(0.0, at), frame.at(900.0, at));
        let down = |&at: &f32| line(frame.at(at, 0.0), frame.at(at, 900.0));
        places.iter().flat_map(across).chain(places.iter().flat_map(down)).collect()
    };
    let thin = at(&[100.0, 200.0, 400.0, 500.0, 700.0, 800.0]);
    shapes.push(Shape::stroked(thin, frame.stroke(Colour::Rule, 2.0, 0.0)));
    let thick =
        [rectangle(frame.at(0.0, 0.0), frame.at(900.0, 900.0)), at(&[300.0, 600.0])].concat();
    // On a small board the boxes must still stand out from the thinnest lines.
    let width = (2.0 * frame.limits.thinnest / frame.unit).max(7.0);
    shapes.push(Shape::stroked(thick, frame.stroke(Colour::Ink, width, 0.0)));
}

fn alone(draw: impl FnOnce(Square, &mut Vec<Shape>)) -> Drawing {
    let mut shapes = Vec::new();
    draw(Square { corner: point(0.0, 0.0), side: SIDE }, &mut shapes);
    Drawing { width: SIDE, height: SIDE, shapes }
}
