//! Properties of the engine as a whole, on seeded puzzles.

use std::cell::RefCell;

use proptest::{prop_assert, prop_assert_eq, proptest};

use super::solve::fast::{self, Solved};
use super::solve::search::learning;
use super::testing::{puzzles, samples, scattered, seeded, shuffles, vectors};
use super::tutor::walk::walk_on;
use super::*;

fn is_solution(solution: &Grid, givens: &Grid) -> bool {
    solution.is_full() && solution.clashes().is_empty() && givens.differences(solution).is_empty()
}

/// Walks with the finders alone, using the core techniques up to `hardest`.
fn finders_finish(givens: &Grid, hardest: Technique) -> bool {
    let mut position = Candidates::new(givens);
    let allowed = &Technique::ALL[..=hardest as usize];
    while let Some(step) = allowed.iter().find_map(|t| t.find(&position, &Grid::EMPTY)) {
        position.apply(&step.effect);
    }
    position.grid().is_full()
}

#[test]
fn every_sheet_vector_holds() {
    for vector in vectors("sheets").as_array().unwrap() {
        let number = |key: &str| vector[key].as_u64().unwrap();
        let level = vector["level"].as_u64().and_then(|level| Level::from_number(level as u8));
        let difficulty = level.map_or(Difficulty::Mixed, Difficulty::Level);
        let focus = Technique::ALL.into_iter().find(|t| u64::from(t.row()) == number("focus"));
        let sheet = Sheet::new(number("sheet"), difficulty, number("count") as u32)
            .and_then(|sheet| sheet.with_min_givens(number("givens") as u8)?.with_focus(focus))
            .unwrap()
            .with_symmetry(number("symmetry") == 1);
        let made: Vec<_> =
            sheet.puzzles().map(|p| format!("\"{}\" \"{}\"", p.givens, p.solution)).collect();
        let expected = vector["puzzles"].as_array().unwrap().iter();
        let expected: Vec<_> =
            expected.map(|p| format!("{} {}", p["puzzle"], p["solution"])).collect();
        assert_eq!(made, expected, "{sheet:?}");
    }
}

#[test]
fn every_verdict_vector_holds_in_any_shuffle() {
    for vector in vectors("verdicts").as_array().unwrap() {
        let givens = Grid::drawn(vector["puzzle"].as_str().unwrap());
        let verdict = grade(&givens);
        assert_eq!(verdict.id(), vector["verdict"], "{givens}");
        assert_eq!(verdict.level().map(|level| level.number().into()), vector["level"].as_u64());
        assert_eq!(verdict.solution(), vector["solution"].as_str().map(Grid::drawn));
        proptest!(seeded(20), |(shuffle in shuffles())| {
            let other = grade(&shuffle.apply(&givens));
            prop_assert_eq!(other.id(), verdict.id(), "{}", givens);
            prop_assert_eq!(other.level(), verdict.level(), "{}", givens);
        });
    }
}

#[test]
fn the_example_starts_with_three_naked_singles() {
    let steps = walk(&Grid::drawn(EXAMPLE), &Grid::EMPTY, Reach::Core);
    let first: Vec<_> =
        steps[..3].iter().map(|s| (s.technique().id(), s.effect.to_string())).collect();
    assert_eq!(first, ["r5c5=5", "r5c2=2", "r5c8=9"].map(|e| ("naked-single", e.to_string())));
}

#[test]
fn the_fast_path_agrees_with_the_finders_after_every_technique() {
    let practice = Technique::CORE[2..].iter().flat_map(|&focus| {
        let sheet = Sheet::new(5, Difficulty::Level(focus.level()), 20).unwrap();
        sheet.with_focus(Some(focus)).unwrap().puzzles()
    });
    let all = practice.chain(puzzles(5, Level::Expert, 200)).chain(puzzles(5, Level::Easy, 50));
    for (puzzle, other) in all.zip(samples(0..81_usize).map(Cell::from_index)) {
        let solved = Solved::new(&puzzle.solution);
        let cells = puzzle.givens.filled();
        for cells in [cells, cells.with(other), cells.without(other)] {
            for &hardest in Technique::CORE {
                let expected = finders_finish(&puzzle.solution.only(cells), hardest);
                assert_eq!(
                    solved.finishes(cells.into(), hardest),
                    expected,
                    "{puzzle:?} {hardest:?}"
                );
            }
        }
    }
}

#[test]
fn a_focus_past_the_core_accepts_what_its_finder_would() {
    let mut accepted = [0; 5];
    for Puzzle { givens, solution } in puzzles(6, Level::Expert, 400) {
        let stall = Candidates::after(&givens, &walk(&givens, &solution, Reach::Core));
        let focuses = Technique::PRACTISED.iter().filter(|focus| !focus.is_core());
        for (&focus, count) in focuses.zip(&mut accepted) {
            let mut position = stall.clone();
            focus.each(&stall, &solution, &mut |step| {
                position.apply(&step.effect);
                technique::GO_ON
            });
            walk_on(&mut position, &solution, Reach::Core);
            let expected = !stall.grid().is_full() && position.grid().is_full();
            let hinges = Solved::new(&solution).hinges_on(givens.filled().into(), focus);
            assert_eq!(hinges, expected, "{givens} {focus:?}");
            *count += usize::from(hinges);
        }
    }
    assert!(accepted.iter().all(|&count| count >= 4), "{accepted:?}");
}

#[test]
fn a_conflict_is_exactly_a_clash_and_has_no_solution() {
    let slips = (0..81_usize, 0..9_usize);
    proptest!(seeded(2_000), |(mut givens in scattered(0..20), (cell, digit) in slips)| {
        givens.set(Cell::from_index(cell), Some(Digit::from_index(digit)));
        let has_clash = !givens.clashes().is_empty();
        prop_assert_eq!(grade(&givens) == Verdict::Conflict, has_clash, "{}", givens);
        if has_clash {
            prop_assert_eq!(fast::solutions(&givens, 2, 0), Some(Vec::new()), "{}", givens);
        }
    });
}

#[test]
fn the_two_searches_agree_on_random_grids() {
    let counts = RefCell::new([0; 3]);
    let compare = |givens: Grid| {
        let (quick, careful) = (solutions(&givens, 2), learning(&givens, 2));
        assert_eq!(quick.len(), careful.len(), "{givens}");
        assert!(quick.iter().chain(&careful).all(|solution| is_solution(solution, &givens)));
        assert!(quick.len() < 2 || quick[0] != quick[1] && careful[0] != careful[1]);
        counts.borrow_mut()[quick.len()] += 1;
    };
    proptest!(seeded(1_500), |(givens in scattered(0..30))| compare(givens));
    for puzzle in puzzles(3, Level::Expert, 50) {
        compare(puzzle.givens);
    }
    let counts = counts.into_inner();
    assert!(counts.iter().all(|&count| count >= 50), "{counts:?}");
}

/// Each hides its fault where no single shows it, and leaves the rest of the board free. A search
/// that guesses elsewhere first would not end.
#[test]
fn sparse_impossible_grids_get_their_verdict_in_any_orientation() {
    // Four digits for three cells of the middle box.
    let crowded = "...1.4...  ...2.....  ...3.....
                   .........  .........  .........
                   ...4.1...  .....2...  .....3...";
    // Three digits for two cells of the top left box.
    let cornered = ".........  .........  ......123
                    ..1......  ..2......  ..3......
                    .2.......  .3.......  .1.......";
    for picture in [crowded, cornered] {
        proptest!(seeded(100), |(shuffle in shuffles())| {
            let givens = shuffle.apply(&Grid::drawn(picture));
            prop_assert_eq!(grade(&givens), Verdict::None, "{}", picture);
            prop_assert!(learning(&givens, 2).is_empty(), "{}", picture);
        });
    }
}

/// Among random sparse grids, a few hold up the bit-plane search. The learning search takes over
/// from it on the worst.
#[test]
fn grids_that_stall_the_quick_search_get_their_verdict_in_any_orientation() {
    let mut met = Vec::new();
    for givens in samples(scattered(17)).take(30_000) {
        if fast::solutions(&givens, 2, 60).is_none() {
            let verdict = grade(&givens);
            assert_eq!(learning(&givens, 2).len(), solutions(&givens, 2).len(), "{givens}");
            if let Verdict::Many(a, b) = verdict {
                assert!(a != b && is_solution(&a, &givens) && is_solution(&b, &givens));
            }
            proptest!(seeded(5), |(shuffle in shuffles())| {
                prop_assert_eq!(grade(&shuffle.apply(&givens)).id(), verdict.id(), "{}", givens);
            });
            met.push(verdict.id());
        }
    }
    assert!(!met.is_empty(), "{met:?}");
}
