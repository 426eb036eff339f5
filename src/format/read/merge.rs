//! What belongs to a puzzle and is not one more: its solution, a later state, or the same puzzle in
//! another form.

use super::finds::{BROKEN_CELLS, Entry, Find, Form, Puzzle};
use crate::sudoku::{Cell, Digit, DigitSet, FEWEST_GIVENS, Grid, Marks, Position, is_sound};

/// A solution that stands apart is sought among this many puzzles, from the last that had one.
const REACH: usize = 64;
/// Later states are sought as far back as this many comparisons allow for the whole text.
const COMPARISONS: usize = 4_000_000;
/// A full grid beside a puzzle is its solution in spite of this many typos.
const TYPOS: usize = 2;

pub fn join(finds: Vec<Find>) -> Vec<Entry> {
    let finds = with_later_states(without_solutions(with_candidates_gathered(finds)));
    finds.into_iter().map(|find| find.entry).collect()
}

/// 729 candidates look like nine puzzles, in which each digit has a place of its own.
fn with_candidates_gathered(finds: Vec<Find>) -> Vec<Find> {
    let (mut gathered, mut rest) = (Vec::new(), &finds[..]);
    while let [first, ..] = rest {
        let puzzle = rest.get(..9).and_then(candidates);
        rest = &rest[if puzzle.is_some() { 9 } else { 1 }..];
        let entry = puzzle.map_or_else(|| first.entry.clone(), Entry::Puzzle);
        gathered.push(Find { entry, record: first.record });
    }
    gathered
}

fn candidates(nine: &[Find]) -> Option<Puzzle> {
    // For each of the 729 places, its cell and its digit: nine in a row, or three by three.
    let layouts: [fn(usize) -> [usize; 2]; 2] =
        [|i| [i / 9, i % 9], |i| [i / 81 * 9 + i % 27 / 3, i / 27 % 3 * 3 + i % 3]];
    let read = |layout: fn(usize) -> [usize; 2]| {
        let mut marks = Marks::default();
        for (part, find) in nine.iter().enumerate() {
            for (place, digit) in find.entry.puzzle()?.givens.digits() {
                let [cell, index] = layout(part * 81 + place.index());
                let cell = (digit == Digit::from_index(index)).then_some(Cell::from_index(cell))?;
                marks.set(cell, marks.get(cell).with(digit));
            }
        }
        Some(marks).filter(|marks| Cell::all().filter(|&c| marks.get(c).is_empty()).count() < 9)
    };
    layouts.into_iter().find_map(read).map(|marks| of_candidates(&marks))
}

/// A grid of candidates by itself. A lone digit is a given.
fn of_candidates(marks: &Marks) -> Puzzle {
    let mut givens = Grid::EMPTY;
    for cell in Cell::all() {
        givens.set(cell, marks.get(cell).sole());
    }
    Puzzle::game(Position::new(givens, &Grid::EMPTY, *marks), Form::Candidates)
}

fn without_solutions(mut finds: Vec<Find>) -> Vec<Find> {
    // Scraps, such as numbers between the grids, part nothing.
    let is_grid = |find: &Find| find.entry.flawed().is_none_or(|f| f.cells >= BROKEN_CELLS);
    let grids: Vec<usize> = (0..finds.len()).filter(|&i| is_grid(&finds[i])).collect();
    let full = |i: usize| finds[i].entry.puzzle().filter(|puzzle| puzzle.givens.is_full());
    let unsolved: Vec<usize> = grids.iter().copied().filter(|&i| full(i).is_none()).collect();
    let mut is_kept = vec![true; finds.len()];
    let mut last = 0;
    for (rank, &i) in grids.iter().enumerate() {
        let Some(Puzzle { givens: solution, form, .. }) = full(i) else { continue };
        let completes = |j: usize, typos: usize| {
            finds[j].entry.puzzle().is_some_and(|Puzzle { givens, .. }| {
                givens.filled().len() >= FEWEST_GIVENS
                    && givens.differences(solution).len() <= typos
            })
        };
        let [before, after] = [rank.wrapping_sub(1), rank + 1]
            .map(|rank| grids.get(rank).copied().filter(|&j| full(j).is_none()));
        let is_beside = |&j: &usize| finds[j].record == finds[i].record || completes(j, TYPOS);
        let mut near = (0..unsolved.len().min(REACH)).map(|step| (last + step) % unsolved.len());
        // A lone full grid in a list is one of its puzzles, but several in a row are a key.
        let mut others = [rank.wrapping_sub(1), rank + 1].into_iter().filter_map(|r| grids.get(r));
        let is_key = others.any(|&j| full(j).is_some() && finds[j].record != finds[i].record);
        // In a key, the solution after the last one belongs to the next puzzle, even a broken one.
        let next = unsolved.get(last).filter(|&&j| j < i && finds[j].entry.flawed().is_some());
        let owner = is_key
            .then(|| near.find(|&k| completes(unsolved[k], 0)).or(next.map(|_| last)))
            .flatten();
        last = owner.map_or(last, |k| k + 1);
        is_kept[i] = !(owner.is_some()
            || before.iter().chain(&after).any(is_beside)
            || before.iter().chain(&after).any(|&j| finds[j].entry.flawed().is_some())
            || *form == Form::Solution && !unsolved.is_empty());
    }
    let mut is_kept = is_kept.into_iter();
    finds.retain(|_| is_kept.next() == Some(true));
    finds
}

fn with_later_states(finds: Vec<Find>) -> Vec<Find> {
    // A list may hold puzzles that extend each other, so lines of it join only if all of them do.
    let mut grids = finds.iter().filter_map(|find| find.entry.puzzle()).map(|p| &p.givens);
    let is_one = grids.next().is_some_and(|first| {
        grids.all(|other| first != other && (extends(other, first) || extends(first, other)))
    });
    let reach = COMPARISONS / finds.len().max(1);
    let mut joined: Vec<Find> = Vec::new();
    for find in finds {
        let join = |(back, earlier): (usize, &mut Find)| {
            let is_same_record = earlier.record == find.record;
            let (earlier, later) = (earlier.entry.puzzle_mut()?, find.entry.puzzle()?);
            let is_other_name = earlier.name != later.name;
            let is_other_form = earlier.form != later.form || is_other_name;
            if back > 0 && !is_other_form {
                return None;
            }
            let may_join = if earlier.givens == later.givens {
                is_other_form
            } else if earlier.givens.is_full() || later.givens.is_full() {
                // A full grid that has come this far is a puzzle of its own, or a finished game.
                is_other_name
            } else {
                is_other_form || is_one || is_same_record || later.form == Form::Rows
            };
            *earlier = may_join.then(|| together(earlier, later, is_same_record))??;
            Some(())
        };
        if joined.iter_mut().rev().take(reach).enumerate().find_map(join).is_none() {
            joined.push(find);
        }
    }
    joined
}

fn extends(state: &Grid, givens: &Grid) -> bool {
    givens.differences(state).is_empty() && givens.filled().len() >= FEWEST_GIVENS
}

/// Whether a grid holds only what the user wrote into the empty cells of a puzzle.
fn fills_in(entries: &Grid, givens: &Grid) -> bool {
    (entries.filled() & givens.filled()).is_empty() && is_sound(givens) && !is_sound(entries)
}

/// The game of a board, beside a grid that repeats a few of its digits: those that the user wrote.
fn without_entries(board: &Puzzle, entries: &Puzzle) -> Option<Puzzle> {
    let (digits, entries) = (&board.givens, &entries.givens);
    let is_part = (1..FEWEST_GIVENS).contains(&entries.filled().len())
        && !digits.is_full()
        && entries.differences(digits).is_empty();
    let givens =
        is_part.then(|| digits.only(digits.filled() - entries.filled())).filter(is_sound)?;
    let game = Position::new(givens, &board.position().digits(), board.position().marks);
    Some(Puzzle { name: board.name, ..Puzzle::game(game, board.form) })
}

/// One game from two accounts of it, if they are that.
fn together(earlier: &Puzzle, later: &Puzzle, is_same_record: bool) -> Option<Puzzle> {
    let follows = |state: &Puzzle, puzzle: &Puzzle| {
        extends(&state.givens, &puzzle.givens)
            || is_same_record && fills_in(&state.givens, &puzzle.givens)
    };
    let parted = || without_entries(earlier, later).or_else(|| without_entries(later, earlier));
    if is_same_record && let Some(game) = parted() {
        return Some(game);
    }
    let is_same = earlier.givens == later.givens;
    let (puzzle, state) = if is_same && later.work.is_none() {
        (later, earlier)
    } else if is_same || follows(later, earlier) {
        (earlier, later)
    } else if follows(earlier, later) {
        (later, earlier)
    } else {
        return None;
    };
    if state.givens.is_full() && !is_same {
        // It may be the solution, which is never shown unasked.
        return Some(puzzle.clone());
    }
    let Position { mut marks, givens: lone, .. } = state.position();
    let mut entries = state.position().digits();
    if state.form == Form::Candidates {
        // A lone digit that its peers still have as a candidate has not been written in yet.
        for (cell, digit) in lone.digits() {
            if cell.peers().iter().any(|peer| marks.get(peer).contains(digit)) {
                entries.set(cell, None);
                marks.set(cell, DigitSet::of(digit));
            }
        }
    }
    let game = Puzzle::game(Position::new(puzzle.givens, &entries, marks), earlier.form);
    let doubt = puzzle.doubt.filter(|_| !is_same || state.doubt.is_some());
    Some(Puzzle { name: earlier.name, doubt, ..game })
}
