//! The lessons that are about no one technique: the rules, scanning, pencil marks and links.

mod mistakes;

use super::moves::{singles, unfold};
use super::script::Script;
use super::{Example, Lesson, Move, practised};
use crate::explain::{Highlights, Sketch, describe, holding};
use crate::format::link::Primer;
use crate::i18n::Role::{Helper, Home, Placed, Removed};
use crate::i18n::t;
use crate::sudoku::pattern::{Bond, Chain, Node, Single};
use crate::sudoku::{
    Candidate, Candidates, Cell, CellSet, Digit, DigitSet, EXAMPLE, Effect, Grid, Position, Reach,
    Reason, Step, Technique, Unit, grade, lesson as fixture, walk,
};

pub(super) fn lesson(primer: Primer) -> Option<Lesson> {
    let start = Candidates::new(&Grid::drawn(EXAMPLE));
    let (idea, [why, look, mistake], examples, near_miss) = match primer {
        Primer::Rules => (
            vec![t!(rules_idea)],
            [t!(rules_why), t!(rules_look), t!(rules_mistake)],
            vec![tour(&start)?, last_cells(&start)],
            mistakes::clash(&start)?,
        ),
        Primer::Scanning => (
            vec![t!(scanning_idea)],
            [t!(scanning_why), t!(scanning_look), t!(scanning_mistake)],
            scans(&start),
            mistakes::two_open_cells(&start)?,
        ),
        Primer::PencilMarks => (
            vec![t!(marks_idea)],
            [t!(marks_why), t!(marks_look), t!(marks_mistake)],
            vec![pencilling(&start), rubbing_out(&start)?],
            mistakes::forgotten_mark(&start)?,
        ),
        Primer::Links => (
            vec![t!(links_idea_strong), t!(links_idea_weak)],
            [t!(links_why), t!(links_look), t!(links_mistake)],
            vec![as_links(Technique::Skyscraper)?, as_links(Technique::XyWing)?],
            mistakes::third_place(&start)?,
        ),
    };
    let Example { moves, summary, .. } = &examples[0];
    // Where the last move fills the whole board, the one before it is easier to take in.
    let (words, shown) = match primer {
        Primer::Rules => (t!(rules_picture), summary - 1),
        Primer::Scanning => (t!(scanning_picture), *summary),
        Primer::PencilMarks => (t!(marks_picture), summary - 1),
        Primer::Links => (t!(links_picture), *summary),
    };
    let picture = Move { words, ..moves[shown].clone() };
    let legend = (primer == Primer::Links).then(|| describe::legend(Some(&picture.highlights)));
    Some(Lesson {
        picture,
        legend,
        idea,
        why,
        look,
        mistake,
        examples,
        near_miss,
        practised: practised(primer),
    })
}

/// The parts of the board, and where it all leads.
fn tour(start: &Candidates) -> Option<Example> {
    let mut script = Script::new(start, DigitSet::EMPTY);
    script.say(t!(tour_givens));
    let cell = Cell::at(4, 1);
    let [row, column, square] = cell.units().map(|unit| Home.on(unit));
    let parts =
        [t!(tour_row, unit = row), t!(tour_column, unit = column), t!(tour_box, unit = square)];
    for (words, unit) in parts.into_iter().zip(cell.units()) {
        script.show(words, Highlights::of_units([unit]));
    }
    let mut picture = Highlights::of_units(cell.units());
    picture.areas.push((cell.into(), Helper));
    script.show(t!(tour_cell, cell = Helper.on(cell)), picture.clone());
    script.board =
        Position::new(*start.grid(), &grade(start.grid()).solution()?, script.board.marks);
    script.show(t!(tour_solved), picture);
    Some(script.finish())
}

/// Late in the puzzle, a few units that each lack one digit.
fn last_cells(start: &Candidates) -> Example {
    let steps = walk(start.grid(), &Grid::EMPTY, Reach::Core);
    let mut position = Candidates::after(start.grid(), &steps[..steps.len() * 2 / 3]);
    let late = position.clone();
    let mut script = Script::new(&late, DigitSet::EMPTY);
    script.say(t!(last_start));
    for _ in 0..3 {
        let last = |unit: Unit| Some((unit, (unit.cells() & position.open()).sole()?));
        let Some((unit, cell)) = Unit::all().find_map(last) else { break };
        let Some(digit) = position.digits(cell).sole() else { break };
        let mut picture = Highlights::of_units([unit]);
        script.show(t!(last_cell, unit = Home.on(unit)), picture.clone());
        picture.candidates.push((Candidate { cell, digit }, Placed));
        script.show(t!(last_digit, digit = digit, cell = Placed.on(cell)), picture);
        position.place(Candidate { cell, digit });
        script.board.entries.set(cell, Some(digit));
    }
    Example { summary: 2, ..script.finish() }
}

/// The two digits that scanning takes furthest.
fn scans(start: &Candidates) -> Vec<Example> {
    let mut scans: Vec<_> = Digit::all().map(|digit| scan(start, digit)).collect();
    scans.sort_by_key(|scan| std::cmp::Reverse(scan.moves.len()));
    scans.truncate(2);
    scans
}

fn scan(start: &Candidates, digit: Digit) -> Example {
    let (mut script, mut position) = (Script::new(start, DigitSet::EMPTY), start.clone());
    let copies = holding(digit, start);
    let words = t!(scan_start, digit = digit);
    script.show(words, Highlights::of_cells(copies, Helper));
    let lone = |position: &Candidates| {
        Unit::boxes().find_map(|unit| Some((unit, position.places_in(digit, unit).sole()?)))
    };
    while let Some((unit, cell)) = lone(&position) {
        let placed = Candidate { cell, digit };
        let reason = Single::Hidden { unit, digit, cell }.into();
        let picture = Sketch::of(&Step { reason, effect: Effect::Place(placed) }, &position);
        let mut question = picture.highlights.clone();
        question.candidates.clear();
        script.show(t!(scan_box, unit = Home.on(unit), digit = digit), question);
        script.show(t!(scan_found, cell = Placed.on(cell), digit = digit), picture.highlights);
        position.place(placed);
        script.board.entries.set(cell, Some(digit));
    }
    Example { summary: 2, ..script.finish() }
}

/// One cell's marks, then its box's, then all.
fn pencilling(start: &Candidates) -> Example {
    let cell = Cell::at(0, 2);
    let (mut script, [.., square]) = (Script::new(start, DigitSet::EMPTY), cell.units());
    script.say(t!(pencil_start));
    singles::rule_out(&mut script, cell);
    let words = t!(pencil_cell, cell = Home.on(cell), digits = start.digits(cell));
    script.show(words, Highlights::of_cells(cell.into(), Home));
    script.board.fill_marks(square.cells());
    script.show(t!(pencil_box, unit = Home.on(square)), Highlights::of_units([square]));
    script.board.fill_marks(CellSet::ALL);
    script.say(t!(pencil_all));
    script.finish()
}

/// Two digits written, and the marks that each takes with it.
fn rubbing_out(start: &Candidates) -> Option<Example> {
    let (mut script, mut position) = (Script::new(start, DigitSet::ALL), start.clone());
    script.say(t!(move_start));
    for _ in 0..2 {
        let step = Technique::NakedSingle.find(&position, &Grid::EMPTY)?;
        let placed @ Candidate { cell, digit } = step.effect.candidates()[0];
        let words = t!(move_last_candidate, cell = Placed.on(cell), digit = digit);
        script.show(words, Highlights::of_step(&step, &position));
        let losing = position.places(digit) & cell.peers();
        script.board.entries.set(cell, Some(digit));
        script.board.marks.set(cell, DigitSet::EMPTY);
        script.suppose(t!(pencil_rub, digit = Removed.on(digit)), |roles| {
            roles.units(Home, cell.units()).digit(Removed, losing, digit)
        });
        script.board.set_entry(cell, Some(digit));
        position.place(placed);
    }
    Some(Example { summary: 2, ..script.finish() })
}

/// A skyscraper or an XY-Wing, told as the short chain that it is.
fn as_links(technique: Technique) -> Option<Example> {
    let (position, Step { reason, effect }) = fixture(technique)?;
    let node = |cell: Cell, digit| Node { cells: cell.into(), digit };
    let (nodes, bonds) = match reason {
        Reason::TwoLines(lines) => {
            let [a, b] = lines.strands;
            let nodes = [a.tip, a.root, b.root, b.tip].map(|cell| node(cell, lines.digit));
            (nodes.into(), vec![Bond::Unit(a.line), Bond::Unit(b.line)])
        }
        Reason::Wing(wing) => {
            let ([a, b], [x, y], z) = (wing.pincers, wing.keys, wing.digit);
            let nodes = [(a, z), (a, x), (wing.pivot, x), (wing.pivot, y), (b, y), (b, z)];
            (nodes.map(|(cell, digit)| node(cell, digit)).into(), vec![Bond::Cell; 3])
        }
        _ => return None,
    };
    Some(unfold(&Step { reason: Chain { nodes, bonds, closed: false }.into(), effect }, &position))
}
