//! What belongs to a puzzle and is not one more: its solution, a later state, or the same puzzle in
//! another form.

use std::collections::BTreeMap;

use super::finds::{Entry, Find, Form, Puzzle};
use crate::sudoku::{
    Cell, CellSet, Digit, DigitSet, FEWEST_GIVENS, Grid, Marks, Position, is_sound,
};

/// A solution that stands apart is sought among this many puzzles, from the last that had one.
const REACH: usize = 64;
/// Beyond a puzzle's neighbour, its other states are sought this many times in a whole text.
const COMPARISONS: usize = 50_000_000;
/// A full grid beside a puzzle is its solution in spite of this many typos.
const TYPOS: usize = 2;

pub fn join(finds: Vec<Find>) -> Vec<Entry> {
    let finds = with_later_states(without_solutions(with_candidates_gathered(finds)));
    finds.into_iter().map(|find| find.entry).collect()
}

/// 729 candidates look like nine puzzles, in which each digit has a place of its own.
fn with_candidates_gathered(mut finds: Vec<Find>) -> Vec<Find> {
    let (mut kept, mut next) = (0, 0);
    while next < finds.len() {
        let puzzle = finds.get(next..next + 9).and_then(candidates);
        finds.swap(kept, next);
        next += if puzzle.is_some() { 9 } else { 1 };
        if let Some(puzzle) = puzzle {
            finds[kept].entry = Entry::Puzzle(puzzle);
        }
        kept += 1;
    }
    finds.truncate(kept);
    finds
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
    let is_grid = |find: &Find| find.entry.scrap().is_none();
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

/// Each game keeps the place of its puzzle, wherever its other states stand.
fn with_later_states(mut finds: Vec<Find>) -> Vec<Find> {
    // A list may hold puzzles that extend each other, so lines of it join only if all of them do.
    let mut grids = finds.iter().filter_map(|find| find.entry.puzzle()).map(|p| &p.givens);
    let is_one = grids.next().is_some_and(|first| {
        grids.all(|other| first != other && (extends(other, first) || extends(first, other)))
    });
    // Only neighbours join if they are of one kind, so most of a long list need not be compared.
    let mut kinds = BTreeMap::new();
    finds.iter().for_each(|find| *kinds.entry(kind(find)).or_insert(0_usize) += 1);
    let usual = kinds.into_iter().max_by_key(|&(_, count)| count).map(|(kind, _)| kind);

    let (mut all, mut unusual) = (Vec::<usize>::new(), Vec::new());
    let (mut is_kept, mut comparisons) = (vec![true; finds.len()], COMPARISONS);
    for index in 0..finds.len() {
        let is_usual = Some(kind(&finds[index])) == usual;
        let neighbour = all.iter().copied().rfind(|&earlier| is_kept[earlier]);
        let others = if is_usual { &unusual } else { &all }.iter().copied().rev().take(comparisons);
        for earlier in neighbour.into_iter().chain(others.filter(|&other| Some(other) != neighbour))
        {
            comparisons = comparisons.saturating_sub(1);
            let is_next = Some(earlier) == neighbour;
            let game =
                is_kept[earlier].then(|| joined(&finds[earlier], &finds[index], is_next, is_one));
            let Some((game, is_earlier)) = game.flatten() else { continue };
            let [place, other] = if is_earlier { [earlier, index] } else { [index, earlier] };
            finds[place].entry = Entry::Puzzle(game);
            is_kept[other] = false;
            if is_earlier {
                break;
            }
        }
        if is_kept[index] {
            all.push(index);
            unusual.extend((!is_usual).then_some(index));
        }
    }
    let mut is_kept = is_kept.into_iter();
    finds.retain(|_| is_kept.next() == Some(true));
    finds
}

fn kind(find: &Find) -> Option<(Form, Option<u64>)> {
    find.entry.puzzle().map(|puzzle| (puzzle.form, puzzle.name))
}

/// The one game that two finds are, and whether the `earlier` is its puzzle. `is_one` says that the
/// whole text may be one game.
fn joined(earlier: &Find, later: &Find, is_next: bool, is_one: bool) -> Option<(Puzzle, bool)> {
    let (is_same_record, is_other_kind) =
        (earlier.record == later.record, kind(earlier) != kind(later));
    let (earlier, later) = (earlier.entry.puzzle()?, later.entry.puzzle()?);
    if !is_next && !is_other_kind || !agree(&earlier.givens, &later.givens) {
        return None;
    }
    let may_join = if earlier.givens == later.givens {
        is_other_kind
    } else if earlier.givens.is_full() || later.givens.is_full() {
        // A full grid that has come this far is a puzzle of its own, or a finished game.
        earlier.name != later.name
    } else {
        is_other_kind || is_one || is_same_record || later.form == Form::Rows
    };
    let is_beside = is_same_record || is_next && earlier.name != later.name;
    let game = may_join.then(|| together(earlier, later, is_beside))??;
    let is_earlier = game.givens == earlier.givens || game.givens != later.givens;
    let own = if is_earlier { earlier } else { later };
    Some((Puzzle { name: own.name, form: own.form, ..game }, is_earlier))
}

/// Whether no cell has different digits in the two. It is quick, and rules out most pairs.
fn agree(one: &Grid, other: &Grid) -> bool {
    let pairs = one.values().iter().zip(other.values());
    !pairs.fold(false, |differ, (&a, &b)| differ | ((a != b) & (a != 0) & (b != 0)))
}

fn extends(state: &Grid, givens: &Grid) -> bool {
    givens.differences(state).is_empty() && givens.filled().len() >= FEWEST_GIVENS
}

/// Whether a grid holds the rest of a puzzle's solution: a digit in just its empty cells.
fn completes(rest: &Grid, givens: &Grid) -> bool {
    rest.filled() == CellSet::ALL - givens.filled()
        && rest.filled().len() > givens.filled().len()
        && is_sound(givens)
}

/// Whether a grid holds only what the user wrote into the empty cells of a puzzle.
fn fills_in(entries: &Grid, givens: &Grid) -> bool {
    (entries.filled() & givens.filled()).is_empty() && is_sound(givens) && !is_sound(entries)
}

/// The game of a board, beside a grid that repeats a few of its digits: those that the user wrote.
fn without_entries(board: &Puzzle, entries: &Puzzle) -> Option<Puzzle> {
    let (digits, entries) = (&board.givens, &entries.givens);
    let is_part = *entries != Grid::EMPTY
        && !digits.is_full()
        && entries.differences(digits).is_empty()
        && !is_sound(entries);
    let givens =
        is_part.then(|| digits.only(digits.filled() - entries.filled())).filter(is_sound)?;
    let game = Position::new(givens, &board.position().digits(), board.position().marks);
    Some(Puzzle::game(game, board.form))
}

/// One game from two accounts of it, if they are that.
fn together(earlier: &Puzzle, later: &Puzzle, is_beside: bool) -> Option<Puzzle> {
    let follows = |state: &Puzzle, puzzle: &Puzzle| {
        extends(&state.givens, &puzzle.givens)
            || is_beside && fills_in(&state.givens, &puzzle.givens)
    };
    let parted = || without_entries(earlier, later).or_else(|| without_entries(later, earlier));
    if is_beside && let Some(game) = parted() {
        return Some(game);
    }
    for (puzzle, rest) in [(earlier, later), (later, earlier)] {
        if is_beside && completes(&rest.givens, &puzzle.givens) {
            return Some(puzzle.clone());
        }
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
    let count = |game: &Puzzle| game.position().digits().filled().len();
    let is_older = state.work.is_none() && puzzle.work.is_some() && count(state) < count(puzzle);
    // A full grid may be the solution, which is never shown unasked.
    if state.givens.is_full() && !is_same || is_older {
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
    Some(Puzzle { doubt, ..game })
}
