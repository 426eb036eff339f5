//! The walk, the hint and the short path, on seeded puzzles.

use crate::sudoku::technique::check::{check, check_against, check_in_turn};
use crate::sudoku::testing::puzzles;
use crate::sudoku::*;

fn count(steps: &[Step], test: impl Fn(Technique) -> bool) -> usize {
    steps.iter().filter(|step| test(step.technique())).count()
}

fn past_the_core(steps: &[Step]) -> usize {
    count(steps, |technique| !technique.is_core())
}

fn hardest(steps: &[Step]) -> Option<Hardness> {
    steps.iter().map(Step::hardness).max()
}

/// Panics unless each step holds and agrees with the solution, and the last one fills the grid.
fn check_path(puzzle: &Puzzle, steps: &[Step], singles_too: bool) {
    let mut position = Candidates::new(&puzzle.givens);
    for step in steps {
        check_against(&puzzle.solution, step);
        if singles_too || !step.technique().is_single() {
            check(&position, step);
        }
        position.apply(&step.effect);
    }
    assert_eq!(position.grid(), &puzzle.solution);
}

/// Checks the short path and its limits. Returns its steps past the core, and the walk's.
fn check_short_path(puzzle: &Puzzle) -> (usize, usize) {
    let walked = walk(&puzzle.givens, &puzzle.solution, Reach::Advanced);
    let short = short_path(&Candidates::new(&puzzle.givens), &puzzle.solution);
    check_path(puzzle, &short, false);
    let six_nodes = Hardness { rank: Technique::Chain, length: 6 };
    assert!(hardest(&short) <= hardest(&walked).max(Some(six_nodes)), "{puzzle:?}");
    for last_resort in [Technique::Contradiction, Technique::Reveal] {
        let [own, most] = [&short, &walked].map(|steps| count(steps, |t| t == last_resort));
        assert!(own <= most, "{puzzle:?}");
    }
    assert!(past_the_core(&short) < past_the_core(&walked) || short == walked, "{puzzle:?}");
    (past_the_core(&short), past_the_core(&walked))
}

/// Each after its place in its sheet, and its level.
fn ten_thousand_puzzles() -> impl Iterator<Item = (usize, Level, Puzzle)> {
    let levels = [1, 2, 3, 3, 4, 4, 4, 4, 4, 4].map(|n| Level::ALL[n - 1]);
    (0..).zip(levels).flat_map(|(seed, level)| {
        puzzles(seed, level, 1_000).enumerate().map(move |(i, puzzle)| (i, level, puzzle))
    })
}

#[test]
fn no_step_of_the_walk_contradicts_the_solution_in_ten_thousand_puzzles() {
    let mut unmet = Technique::ALL.to_vec();
    for (i, level, puzzle) in ten_thousand_puzzles() {
        let steps = walk(&puzzle.givens, &puzzle.solution, Reach::Advanced);
        check_path(&puzzle, &steps, i < 50);
        unmet.retain(|&technique| count(&steps, |used| used == technique) == 0);
        assert_eq!(hardest(&steps).map(|hardest| hardest.rank.level()), Some(level));
        let verdict = match past_the_core(&steps) {
            0 => Verdict::Solved(level, puzzle.solution),
            _ => Verdict::Trial(puzzle.solution),
        };
        assert_eq!(grade(&puzzle.givens), verdict);
    }
    // These are too rare to meet here, or an easier technique comes first; their fixtures stand in.
    let rare = [Technique::HiddenQuad, Technique::RemotePair, Technique::Reveal];
    assert!(unmet.iter().all(|technique| rare.contains(technique)), "{unmet:?}");
}

#[test]
#[ignore = "takes minutes"]
fn no_step_of_the_short_path_contradicts_the_solution_in_ten_thousand_puzzles() {
    let puzzles: Vec<_> = ten_thousand_puzzles().map(|(.., puzzle)| puzzle).collect();
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        for first in 0..threads {
            let share = puzzles[first..].iter().step_by(threads);
            scope.spawn(|| {
                for puzzle in share {
                    check_short_path(puzzle);
                }
            });
        }
    });
}

#[test]
fn the_short_path_keeps_its_limits_and_saves_a_third_of_the_steps() {
    let counts = puzzles(13, Level::Expert, 60).map(|puzzle| check_short_path(&puzzle));
    let (short, walked) = counts.fold((0, 0), |sum, own| (sum.0 + own.0, sum.1 + own.1));
    assert!(short * 3 <= walked * 2, "{short} against {walked}");
}

#[test]
fn the_short_path_keeps_its_limits_where_contradictions_are_needed() {
    let givens = *lesson(Technique::Contradiction).unwrap().0.grid();
    let solution = grade(&givens).solution().unwrap();
    let puzzle = Puzzle { givens, solution, ..puzzles(1, Level::Expert, 1).next().unwrap() };
    let (short, walked) = check_short_path(&puzzle);
    assert!(short < walked, "{short} against {walked}");
}

/// The removals that the easiest-first walk makes before its first digit.
fn walk_to_a_digit(position: &Candidates, solution: &Grid) -> Vec<Step> {
    let mut position = position.clone();
    let steps = std::iter::from_fn(|| {
        let step = next_step(&position, solution, Reach::Advanced)?;
        position.apply(&step.effect);
        Some(step)
    });
    steps.take_while(|step| matches!(step.effect, Effect::Remove(_))).collect()
}

/// Solves a sheet by hints, checking each. Returns the mean number of removal steps where singles
/// stall: in the hints, and in the easiest-first walk.
fn solve_by_hints(puzzles: impl Iterator<Item = Puzzle>) -> [f64; 2] {
    let (mut stalls, mut totals) = (0, [0, 0]);
    for Puzzle { givens: mut digits, solution, .. } in puzzles {
        while !digits.is_full() {
            let position = Candidates::new(&digits);
            let (steps, walked) =
                (next_digit(&position, &solution), walk_to_a_digit(&position, &solution));
            check_in_turn(&mut position.clone(), &steps);
            for step in steps.iter() {
                check_against(&solution, step);
            }
            let (last, removals) = steps.split_last().expect("an empty cell is left");
            assert!(
                removals.iter().all(|step| matches!(step.effect, Effect::Remove(_))),
                "{digits}"
            );
            assert!(removals.len() <= walked.len(), "{digits}");
            if let (Some(own), Some(most)) = (hardest(removals), hardest(&walked)) {
                assert!(own <= most || own.rank.is_core() && own.rank.level() == most.rank.level());
                stalls += 1;
                totals = [totals[0] + removals.len(), totals[1] + walked.len()];
            }
            let Effect::Place(placed) = last.effect else { panic!("{digits} {last:?}") };
            digits.set(placed.cell, Some(placed.digit));
        }
        assert_eq!(next_digit(&Candidates::new(&digits), &solution), []);
    }
    totals.map(|total| total as f64 / f64::from(stalls))
}

/// `docs/techniques.md` quotes what this prints.
#[test]
fn a_hint_takes_few_removals_where_singles_stall() {
    let both = [Level::Medium, Level::Hard].into_iter().flat_map(|level| puzzles(7, level, 300));
    let [hinted, walked] = solve_by_hints(both);
    println!("medium and hard: {hinted:.2} removal steps, against the walk's {walked:.2}");
    assert!(hinted <= 1.4);

    let [hinted, walked] = solve_by_hints(puzzles(7, Level::Expert, 40));
    println!("expert: {hinted:.2} removal steps, against the walk's {walked:.2}");
    assert!(hinted * 2.0 <= walked);
}

#[test]
fn a_hint_prefers_a_last_place_in_a_box_to_a_last_digit_in_a_cell() {
    let position = Candidates::new(&Grid::drawn(EXAMPLE));
    assert!(Technique::NakedSingle.find(&position, &Grid::EMPTY).is_some());
    let [Step { reason, .. }] = &next_digit(&position, &Grid::EMPTY)[..] else { panic!() };
    let Reason::Single(pattern::Single::Hidden { unit, .. }) = reason else { panic!("{reason:?}") };
    assert_eq!(unit.kind(), UnitKind::Box);
}

#[test]
fn a_hint_does_not_repeat_removals_that_were_made() {
    let mut tried = 0;
    for Puzzle { givens, solution, .. } in puzzles(9, Level::Hard, 30) {
        let singles = walk(&givens, &solution, Reach::Core);
        let stall = singles.iter().position(|step| !step.technique().is_single()).unwrap();
        let mut position = Candidates::after(&givens, &singles[..stall]);
        let steps = next_digit(&position, &solution);
        let (last, removals) = steps.split_last().unwrap();
        for step in removals.iter() {
            position.apply(&step.effect);
        }
        assert_eq!(next_digit(&position, &solution), std::slice::from_ref(last));
        tried += removals.len();
    }
    assert!(tried >= 30);
}

#[test]
fn the_available_steps_hold_differ_and_start_with_the_easiest() {
    for Puzzle { givens, solution, .. } in puzzles(14, Level::Expert, 10) {
        let core = walk(&givens, &solution, Reach::Core);
        for position in [Candidates::new(&givens), Candidates::after(&givens, &core)] {
            let steps = available(&position, &solution);
            assert_eq!(steps.first(), next_step(&position, &solution, Reach::Advanced).as_ref());
            assert!(steps.len() > 1 || position.grid().is_full());
            for (i, step) in steps.iter().enumerate() {
                check(&position, step);
                assert!(
                    steps[..i]
                        .iter()
                        .all(|s| s.effect != step.effect && s.hardness() <= step.hardness())
                );
            }
        }
    }
}

/// `docs/techniques.md` quotes what this prints.
#[test]
fn expert_puzzles_seldom_need_a_contradiction_and_never_a_reveal() {
    use Technique as T;
    let needed = |p: Puzzle| hardest(&walk(&p.givens, &p.solution, Reach::Advanced));
    let needed: Vec<_> = puzzles(482_913, Level::Expert, 1_000).filter_map(needed).collect();
    let within = |last| needed.iter().filter(|hardness| hardness.rank <= last).count();
    for last in [T::XWing, T::SueDeCoq, T::Chain, T::AlsChain, T::Contradiction] {
        println!("up to {}: {} of 1000", last.id(), within(last));
    }
    assert!(within(T::AlsChain) >= 985);
    assert_eq!(within(T::Contradiction), 1_000);
}
