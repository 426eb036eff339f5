use super::mining::{is_of_its_level, is_usual};
use super::*;
use crate::sudoku::technique::GO_ON;
use crate::sudoku::technique::check::{check, check_against};
use crate::sudoku::{Candidate, CandidateSet, CellSet, DigitSet, Effect, Reason, UnitKind};

fn drilled() -> impl Iterator<Item = Technique> {
    Technique::ALL.into_iter().filter(|technique| technique.has_exercises())
}

fn assert_sound(technique: Technique, Exercise { position, solution, step }: &Exercise) {
    assert_eq!(step.technique(), technique);
    check(position, step);
    check_against(solution, step);
    let open = CellSet::ALL - position.grid().filled();
    assert!(solution.only(open).digits().all(|(cell, d)| position.digits(cell).contains(d)));
    let easiest = next_step(position, solution, Reach::Advanced).unwrap();
    assert_eq!(easiest.technique().rank(), technique.rank(), "nothing easier applies");
}

#[test]
fn every_exercise_of_the_stock_is_sound_when_shuffled() {
    for technique in drilled() {
        let exercises: Vec<_> =
            (0..11).map(|seed| Exercise::from_stock(technique, seed).unwrap()).collect();
        for exercise in exercises.iter() {
            assert_sound(technique, exercise);
        }
        // The eleventh is the first again, shuffled another way.
        let [first, again] = [0, 10].map(|i| &exercises[i].position);
        assert_eq!(first.all().len(), again.all().len());
        assert_ne!(first.grid().filled(), again.grid().filled());
    }
    assert_eq!(Exercise::from_stock(Technique::Contradiction, 1), None);
}

#[test]
fn the_generator_gives_an_exercise_for_every_technique_that_is_not_rare() {
    for technique in drilled().filter(|technique| !technique.is_rare()) {
        let position = (0..3).find_map(|seed| fresh_position(technique, seed));
        let exercise =
            Exercise::new(technique, position.unwrap_or_else(|| panic!("none for {technique:?}")))
                .unwrap();
        assert_sound(technique, &exercise);
    }
}

#[test]
fn every_lesson_has_two_sound_examples_or_more() {
    for technique in Technique::ALL {
        let examples = stock::examples(technique);
        assert!(examples.len() >= 2 && examples[0].0 != examples[1].0, "{technique:?}");
        for (position, step) in examples {
            assert_eq!(step.technique(), technique);
            check(&position, &step);
            check_against(&grade(position.grid()).solution().unwrap(), &step);
            assert!(!technique.is_single() || position.removed().is_empty());
            assert!(is_of_its_level(technique, &position), "{technique:?}: {}", position.grid());
        }
    }
}

/// Its lesson speaks of an L, a T or a plus sign, and of a column with two places.
#[test]
fn the_first_empty_rectangle_has_the_shape_that_its_lesson_describes() {
    let Reason::EmptyRectangle(pattern) = stock::examples(Technique::EmptyRectangle)[0].1.reason
    else {
        panic!("it is another pattern");
    };
    assert_eq!(pattern.strand.line.kind(), UnitKind::Column);
    assert!(
        [pattern.entry, pattern.exit].iter().all(|arm| (arm.cells() & pattern.cells).len() > 1)
    );
}

#[test]
fn every_lesson_has_a_near_miss_of_the_usual_kind_that_would_spoil_its_puzzle() {
    for technique in Technique::ALL {
        let (position, miss) =
            stock::near_miss(technique).unwrap_or_else(|| panic!("none for {technique:?}"));
        assert!(is_usual(&miss), "{miss:?}");
        let solution = grade(position.grid()).solution().unwrap();
        let is_true = solution.get(miss.victim.cell) == Some(miss.victim.digit);
        let places = matches!(miss.effect(), Effect::Place(_));
        assert!(position.all().contains(miss.victim));
        assert_eq!(is_true != places, technique != Technique::Reveal, "{technique:?}");
    }
}

#[test]
fn every_true_instance_counts_and_nothing_false_does() {
    let mut kinds = std::collections::HashSet::new();
    for technique in drilled() {
        let exercise = Exercise::from_stock(technique, 3).unwrap();
        let Exercise { position, solution, .. } = &exercise;
        let mut expected = CandidateSet::EMPTY;
        technique.each(position, solution, &mut |step| {
            expected = expected | step.effect.set();
            GO_ON
        });
        let all = Candidate::each(CellSet::ALL, DigitSet::ALL).enumerate();
        let stride = if technique < Technique::Loop { 3 } else { 11 };
        for (_, answer) in all.filter(|&(i, c)| i % stride == 0 || expected.contains(c)) {
            let judgement = exercise.judge(answer, &[]);
            kinds.insert(std::mem::discriminant(&judgement));
            assert!(!expected.contains(answer) || matches!(judgement, Judgement::Right(_)));
            let is_true = solution.get(answer.cell) == Some(answer.digit);
            match judgement {
                Judgement::Right(step) | Judgement::Otherwise(step) => {
                    assert!(step.effect.candidates().contains(&answer));
                    check(position, &step);
                    check_against(solution, &step);
                }
                Judgement::Near(NearMiss { flaw: Flaw::Spoiler(spoiler), pattern, .. }) => {
                    assert!(position.all().contains(spoiler));
                    assert!(pattern.unwrap().pattern().premises().contains(spoiler));
                }
                Judgement::Near(NearMiss { flaw: Flaw::Unseen(cells), .. }) => {
                    assert!(cells.is_within(position.places(answer.digit) - answer.cell.peers()));
                }
                Judgement::Fatal => assert!(is_true),
                Judgement::Unproven => assert!(!is_true),
                _ => {}
            }
        }
    }
    assert_eq!(kinds.len(), 9, "every kind of judgement was met");
}
