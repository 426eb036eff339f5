use super::check::{check, check_against, check_in_turn};
use super::pattern::{ColourRule, Escape, Joint, WWing};
use super::{GO_ON, STOP};
use crate::sudoku::testing::{Fixture, fixtures, puzzles};
use crate::sudoku::{
    Candidate, CandidateSet, Candidates, Cell, Digit, Effect, Grid, Level, Reach, Reason, Step,
    Technique, grade, lesson, next_step, solutions, walk,
};

/// What the `form` line of `variants.txt` calls a step.
fn form(step: &Step) -> &'static str {
    match &step.reason {
        Reason::Rectangle(rectangle) => match rectangle.escape {
            Escape::Extra { .. } if rectangle.roof.shared_units().is_empty() => "type 5",
            Escape::Extra { .. } => "type 2",
            Escape::Subset { .. } => "type 3",
            Escape::Bound { .. } => "type 4",
            Escape::Diagonal { .. } => "type 6",
            Escape::Corner | Escape::Hidden { .. } => "",
        },
        Reason::Colouring(colouring) if matches!(colouring.rule, ColourRule::Wrap { .. }) => {
            "a colour twice in a unit"
        }
        Reason::AlsWing(wing) if matches!(wing.joint, Joint::TwoKeys { .. }) => "two keys",
        Reason::Chain(chain) if step.technique() == Technique::Chain => {
            match chain.nodes.iter().position(|node| node.cells.len() > 1) {
                Some(i) if i == 0 || i + 1 == chain.nodes.len() => "a group at an end",
                Some(_) => "a group inside",
                None => "",
            }
        }
        _ => "",
    }
}

/// `position` with one digit erased. Only what that digit ruled out comes back: candidates that
/// were removed for other reasons stay removed.
fn near_miss(position: &Candidates, cell: Cell) -> Candidates {
    let mut grid = *position.grid();
    let digit = grid.get(cell).expect("a near miss erases a digit");
    let removed = position.removed();
    grid.set(cell, None);
    let mut miss = Candidates::new(&grid);
    miss.apply(&Effect::Remove(removed.to_vec()));

    let mut restored = miss.clone();
    restored.place(Candidate::new(cell, digit));
    assert_eq!(&restored, position, "the digit is not the only difference");
    miss
}

#[test]
fn each_fixture_is_a_sound_step_of_its_technique_and_form() {
    for Fixture { paragraph, technique, position, solution, step } in fixtures() {
        assert_eq!((step.technique(), form(&step)), (technique, paragraph.line("form")));
        check(&position, &step);
        check_against(&solution, &step);
    }
}

#[test]
fn each_pattern_fires_in_its_fixture_and_not_in_its_near_miss() {
    for fixture in fixtures().filter(|fixture| fixture.technique < Technique::Contradiction) {
        let Fixture { paragraph, technique, position, solution, step } = fixture;
        assert_eq!(step.effect.to_string(), paragraph.line("effect"), "{technique:?}");
        let erased = Cell::all().find(|cell| cell.to_string() == paragraph.line("miss")).unwrap();
        assert_eq!(technique.find(&near_miss(&position, erased), &solution), None, "{paragraph:?}");
    }
}

/// Each of the last two resorts is the other's near miss.
#[test]
fn a_cell_is_revealed_only_where_no_assumption_fails() {
    for fixture in fixtures().filter(|fixture| fixture.technique >= Technique::Contradiction) {
        let Fixture { paragraph, technique, position, solution, step } = fixture;
        assert_eq!(step.effect.to_string(), paragraph.line("effect"));
        assert_eq!(next_step(&position, &solution, Reach::Advanced).as_ref(), Some(&step));
        assert_eq!(lesson(technique), Some((position, step)));
    }
}

const WINGS: [Cell; 2] = [Cell::at(0, 0), Cell::at(4, 4)];

/// An empty board whose `WINGS` hold only 4 and 9, and in which `row` has its 4 only in `columns`.
/// With it comes the W-Wing that takes that row's second and fifth cells for its bridge.
fn w_wing_over(row: usize, columns: &[usize]) -> (Candidates, Step) {
    let [key, digit] = [4, 9].map(|value| Digit::new(value).unwrap());
    let bridge = [Cell::at(row, 1), Cell::at(row, 4)];
    let [unit, ..] = bridge[0].units();
    let places = columns.iter().map(|&column| Cell::at(row, column)).collect();
    let gone = CandidateSet::besides(WINGS.into(), [key, digit].into())
        | CandidateSet::elsewhere(key, unit, places);
    let mut position = Candidates::new(&Grid::EMPTY);
    position.apply(&Effect::Remove(gone.to_vec()));
    let reason = WWing { wings: WINGS, bridge, unit, key, digit }.into();
    let effect = Effect::Remove(position.seeing(WINGS.into(), digit).to_vec());
    (position, Step { reason, effect })
}

#[test]
fn a_wing_that_is_a_third_place_in_the_bridges_unit_makes_no_w_wing() {
    let (position, sound) = w_wing_over(1, &[1, 4]);
    check(&position, &sound);
    assert_eq!(Technique::WWing.find(&position, &Grid::EMPTY), Some(sound));

    // Row 1 has two places for 4 besides the wing R1C1. Both wings can be 4, and R5C1 can be 9.
    let (position, tempting) = w_wing_over(0, &[0, 1, 4]);
    let victim = Candidate::new(Cell::at(4, 0), Digit::new(9).unwrap());
    let mut start = Grid::EMPTY;
    start.set(victim.cell, Some(victim.digit));
    for wing in WINGS {
        start.set(wing, Digit::new(4));
    }
    let solution = solutions(&start, 1)[0];
    assert!(solution.digits().all(|(cell, digit)| position.digits(cell).contains(digit)));
    assert!(tempting.effect.candidates().contains(&victim));

    assert_eq!(Technique::WWing.find(&position, &solution), None);
    assert!(std::panic::catch_unwind(|| check(&position, &tempting)).is_err());
}

/// The positions of some expert puzzles in which the core stalls, each with its solution.
fn stalls(seed: u64, count: u32) -> Vec<(Candidates, Grid)> {
    let mut stalls = Vec::new();
    for puzzle in puzzles(seed, Level::Expert, count) {
        let mut position = Candidates::new(&puzzle.givens);
        for step in walk(&puzzle.givens, &puzzle.solution, Reach::Advanced) {
            if !step.technique().is_core() {
                stalls.push((position.clone(), puzzle.solution));
            }
            position.apply(&step.effect);
        }
    }
    stalls
}

/// A walk takes only the first step of the easiest technique, but a short path may take any.
#[test]
fn every_step_that_a_finder_offers_holds_and_needs_only_its_premises() {
    for (position, solution) in stalls(11, 30) {
        for technique in Technique::ALL.into_iter().filter(|&t| t < Technique::Contradiction) {
            let mut lengths = Vec::new();
            technique.each(&position, &solution, &mut |step| {
                assert_eq!(step.technique(), technique);
                check_against(&solution, &step);
                check(&position, &step);

                let mut least = Candidates::new(position.grid());
                let premises = step.reason.pattern().premises() - position.all();
                least.apply(&Effect::Remove(premises.to_vec()));
                lengths.push(step.hardness());
                check_in_turn(&mut least, &[step]);
                if lengths.len() < 20 { GO_ON } else { STOP }
            });
            assert!(lengths.is_sorted(), "{technique:?}");
        }
    }
}

/// Right digits are written all over the board, in and around the corners of its rectangles, and
/// are then taken for givens, as those of a pasted position are.
#[test]
fn rectangles_stay_sound_whoever_wrote_the_digits() {
    let techniques =
        [Technique::UniqueRectangle, Technique::HiddenRectangle, Technique::BugPlusOne];
    let mut met = 0;
    for (position, solution) in stalls(12, 60) {
        for (cell, digit) in solution.only(position.open()).digits() {
            let mut marked = position.clone();
            marked.place(Candidate { cell, digit });
            assert_eq!(grade(marked.grid()).solution(), Some(solution));
            for position in [Candidates::new(marked.grid()), marked] {
                for technique in techniques {
                    technique.each(&position, &solution, &mut |step| {
                        check_against(&solution, &step);
                        met += 1;
                        GO_ON
                    });
                }
            }
        }
    }
    assert!(met > 1_000, "{met}");
}
