use super::*;
use crate::explain::Highlights;
use crate::explain::describe::effect;
use crate::explain::nudge::followed;
use crate::i18n::Arg;
use crate::sudoku::testing::{fixtures, puzzles};
use crate::sudoku::{Candidates, Cell, CellSet, Level, Reach, Role, Technique, lesson, walk};

/// Each step of some walks and of every fixture, after its position.
fn steps() -> Vec<(Candidates, Step)> {
    let mut all: Vec<_> = fixtures().map(|fixture| (fixture.position, fixture.step)).collect();
    for puzzle in puzzles(8, Level::Expert, 100) {
        let mut position = Candidates::new(&puzzle.givens);
        for step in walk(&puzzle.givens, &puzzle.solution, Reach::Advanced) {
            all.push((position.clone(), step.clone()));
            position.apply(&step.effect);
        }
    }
    all
}

#[test]
fn every_reason_names_the_cells_that_it_changes_in_every_language() {
    for (_, step) in steps() {
        for locale in [Locale::ARABIC, Locale::ENGLISH, Locale::ARABIC_INDIC] {
            let said = locale.text(&explained(&step));
            for cell in step.effect.cells() {
                assert!(said.contains(&locale.text(&t!(bare, value = cell))), "{said}");
            }
            for message in details(&step).iter().chain([&explained(&step)]) {
                let said = locale.text(message);
                assert!(!said.contains(|c: char| c.is_control() || "{}".contains(c)), "{said}");
                assert!(
                    locale != Locale::ARABIC_INDIC || !said.contains(|c: char| c.is_ascii_digit())
                );
            }
        }
    }
}

#[test]
fn every_role_in_a_sentence_is_in_its_picture() {
    for (position, step) in steps() {
        let whole = (explained(&step), Highlights::of_step(&step, &position));
        for (words, picture) in links(&step, &position).into_iter().chain([whole]) {
            for role in Locale::ENGLISH.spans(&words).iter().filter_map(|span| span.role) {
                // What a rectangle's last corner or a set loses may be all that was marked in it.
                let is_covered = role == Role::Helper && picture.has(Role::Removed);
                assert!(picture.has(role) || is_covered, "{role:?} in {step:?}");
            }
        }
    }
}

#[test]
fn every_link_has_a_sentence_and_a_picture_of_its_own() {
    for (position, step) in steps() {
        let links = links(&step, &position);
        let expected = match &step.reason {
            Reason::Chain(chain) => chain.nodes.len() - usize::from(!chain.closed),
            Reason::Contradiction(contradiction) => contradiction.steps.len() + 2,
            _ => 0,
        };
        assert_eq!((links.len(), details(&step).len()), (expected, expected), "{step:?}");
        assert!(links.iter().all(|(_, picture)| picture.has(Role::Home)), "{step:?}");
        assert!(links.windows(2).all(|two| two[0].1 != two[1].1), "{step:?}");
    }
}

#[test]
fn in_words_no_cell_is_left_as_notation() {
    for (_, step) in steps() {
        for message in details(&step).into_iter().chain([explained(&step)]) {
            let said = Locale::ENGLISH.text(&message.in_words());
            assert!((1..=9).all(|row| !said.contains(&format!("R{row}"))), "{said}");
        }
    }
    let single = explained(&lesson(Technique::NakedSingle).unwrap().1).in_words();
    assert!(Locale::ARABIC_INDIC.text(&single).contains("الصف ٤، العمود ٥"));
}

#[test]
fn a_contradiction_draws_its_candidate_as_assumed_and_not_as_removed() {
    let (position, step) = lesson(Technique::Contradiction).unwrap();
    let picture = Highlights::of_step(&step, &position);
    assert!(picture.candidates.contains(&(step.effect.candidates()[0], Role::Assumed)));
    assert!(!picture.has(Role::Removed));
}

#[test]
fn removals_are_named_by_digit_or_by_cell_whichever_is_shorter() {
    let said = |technique| Locale::ENGLISH.text(&effect(&lesson(technique).unwrap().1.effect));
    assert_eq!(said(Technique::NakedPair), "remove 4 and 7 from R1C4, R2C4 and R7C4");
    assert_eq!(said(Technique::HiddenPair), "remove 7 and 8 from R4C3, and 3, 5 and 8 from R5C3");
    assert_eq!(said(Technique::HiddenQuad), "remove 4 from R5C8, and 9 from R5C4 and R5C6");
}

#[test]
fn the_word_between_a_groups_cells_is_not_marked() {
    let group = one_of(Role::Pattern, [Cell::at(0, 0), Cell::at(0, 1)].into());
    let spans = Locale::ENGLISH.spans(&t!(bare, value = group));
    let roles: Vec<_> = spans.iter().map(|span| span.role).collect();
    assert_eq!(roles, [Some(Role::Pattern), None, Some(Role::Pattern)]);
}

#[test]
fn each_case_of_a_wing_names_the_pivot_and_an_xy_wing_ends_on_both_wings() {
    for technique in [Technique::XyWing, Technique::XyzWing] {
        let (_, step) = lesson(technique).unwrap();
        let Reason::Wing(wing) = step.reason else { panic!("{step:?}") };
        let said = Locale::ENGLISH.text(&explained(&step));
        let pivot = Locale::ENGLISH.text(&t!(bare, value = wing.pivot));
        for key in wing.keys {
            assert!(said.contains(&format!("If {pivot} is {}", key.value())), "{said}");
        }
        let wings = Locale::ENGLISH.text(&t!(bare, value = CellSet::from(wing.pincers)));
        assert_eq!(said.contains(&format!("sees both {wings}")), !wing.xyz, "{said}");
    }
}

#[test]
fn arabic_agrees_in_number_with_the_cells_of_a_subset() {
    let said = |technique| Locale::ARABIC.text(&explained(&lesson(technique).unwrap().1));
    assert!(said(Technique::NakedPair).contains("الخانتان R3C4 وR6C4"));
    assert!(said(Technique::NakedTriple).contains("الخانات R8C1 وR8C6 وR8C7"));
}

#[test]
fn a_summary_is_short_and_leaves_the_effect_to_its_own_column() {
    for (position, step) in steps() {
        let picture = Highlights::of_step(&step, &position);
        let spans = Locale::ENGLISH.spans(&summary(&step));
        for role in spans.iter().filter_map(|span| span.role) {
            assert!(!matches!(role, Role::Placed | Role::Removed), "{step:?}");
            assert!(picture.has(role) || role == Role::Helper, "{role:?} in {step:?}");
        }
        let most = if step.technique().is_single() { 8 } else { 36 };
        for locale in [Locale::ARABIC, Locale::ENGLISH] {
            let said = locale.text(&summary(&step));
            assert!(said.split(' ').count() <= most, "{said}");
        }
    }
}

#[test]
fn a_nudge_names_a_digit_of_the_pattern_unless_that_is_the_answer() {
    for (position, step) in steps() {
        let is_answer =
            matches!(step.reason, Reason::Single(_) | Reason::Reveal(_) | Reason::Bug(_));
        let marked = step.reason.pattern().roles().candidates(&position).digits();
        assert_eq!(followed(&step).is_empty(), is_answer);
        assert!(followed(&step).is_within(marked), "{step:?}");
    }
}

#[test]
fn the_english_name_stands_only_beside_one_that_lacks_it() {
    let beside = |technique, locale| english_name(&lesson(technique).unwrap().1, locale);
    assert_eq!(beside(Technique::NakedPair, Locale::ARABIC).unwrap(), "Naked pair");
    assert_eq!(beside(Technique::BugPlusOne, Locale::ARABIC_INDIC), None);
    assert_eq!(beside(Technique::NakedPair, Locale::ENGLISH), None);
}

#[test]
fn english_keeps_arabic_indic_numbers_apart_so_that_commas_stay_in_place() {
    let locale = Locale { numerals: Locale::ARABIC_INDIC.numerals, ..Locale::ENGLISH };
    let said = locale.isolated(&t!(bare, value = Arg::list([1_u8, 2, 3])));
    assert!(said.contains("\u{2069}, \u{2066}"), "{said:?}");
}
