//! What a hint says at each degree, and what can be done while it is on show.

use super::browser::Browser;
use super::solve::example;
use super::tutor::CHAINED;
use crate::explain::course;
use crate::explain::nudge::followed;
use crate::format::link::Topic;
use crate::i18n::{Locale, Role, t};
use crate::state::learn;
use crate::state::solve::game::Event::Select;
use crate::state::solve::tools::Event::Press;
use crate::state::solve::tutor::Event::{ChooseStep, Close, Hint, ShowLink, ShowStep};
use crate::state::solve::{Degree, Event, FollowUp, Key, export};
use crate::sudoku::drill::stock;
use crate::sudoku::testing::puzzles;
use crate::sudoku::{Cell, Level, Technique, lesson};

#[test]
fn the_first_degree_says_which_digit_to_follow_unless_that_is_the_answer() {
    let said = |tab: &Browser| Locale::ENGLISH.text(&tab.view().panel().hint().unwrap().words());
    let mut tab = Browser::stuck();
    tab.act(Close);
    tab.act(Hint);
    let digit = followed(&tab.view().panel().hint().unwrap().steps[0]).sole().unwrap().value();
    assert!(said(&tab).starts_with(&format!("Follow the digit {digit} in")), "{}", said(&tab));
    let mut tab = Browser::with_hints(example());
    tab.act(Hint);
    assert!(said(&tab).starts_with("Look in"));
}

#[test]
fn a_hint_for_a_single_uses_no_term_and_is_spoken_once() {
    let mut tab = Browser::with_hints(puzzles(8, Level::Easy, 1).next().unwrap().givens);
    while !tab.position().digits().is_full() {
        tab.spoken.clear();
        tab.act(Hint);
        tab.act(Select(Cell::at(4, 4)));
        let Some(hint) = tab.view().panel().hint() else { continue };
        assert_eq!(tab.spoken, [hint.words()]);
        let all = t!(sentences, first = hint.words(), second = hint.step(0).reason());
        let said = Locale::ARABIC.text(&all) + &Locale::ENGLISH.text(&all);
        for term in ["مرشح", "مفرد", "وحدة", "candidate", "single", "unit", "R1", "R5"]
        {
            assert!(!said.contains(term), "{said}");
        }
    }
}

#[test]
fn any_hint_can_be_closed_and_outlasts_a_key_on_a_given() {
    for presses in 1..=3 {
        let mut tab = Browser::with_hints(CHAINED);
        (0..presses).for_each(|_| tab.act(Hint));
        tab.act(Select(Cell::at(0, 1)));
        tab.keys("1");
        assert_eq!(tab.view().panel().hint().map(|hint| hint.degree as u8), Some(presses));
        tab.act(Close);
        assert!(tab.view().panel().hint().is_none() && !tab.position().has_work());
    }
}

#[test]
fn a_whole_hints_removal_can_be_made_by_hand_among_the_users_marks() {
    let mut tab = Browser::stuck();
    assert!(tab.view().has_long_message());
    assert_eq!(tab.view().board().marks, tab.position().marks);
    for gone in tab.view().panel().hint().unwrap().steps[0].effect.candidates().to_vec() {
        assert!(tab.view().board().highlights.candidates.contains(&(gone, Role::Removed)));
        tab.act(Select(gone.cell));
        assert!(!tab.view().has_long_message(), "the keys are back");
        tab.act(Press(Key::Mark(gone.digit)));
    }
    assert!(!tab.view().board().highlights.has(Role::Removed));
    assert_eq!(tab.view().panel().hint().unwrap().degree, Degree::Whole);
}

#[test]
fn the_easiest_steps_alone_finish_a_puzzle() {
    let mut tab = Browser::with_hints(CHAINED);
    tab.act(Hint);
    tab.act(Event::Accept(FollowUp::Easiest(true)));
    let (mut tab, mut removals) = (tab.reloaded(), 0);
    while !tab.position().digits().is_full() {
        let hint = tab.view().panel().hint();
        assert!(hint.is_none_or(|hint| hint.steps.len() == 1));
        removals += usize::from(hint.is_some_and(|hint| hint.place().is_none()));
        tab.act(Hint);
    }
    assert!(removals > 0 && tab.view().advice() == Some(t!(check_done)));
}

#[test]
fn a_link_that_is_copied_at_a_hint_or_a_chains_link_shows_the_same() {
    let shown = |tab: &Browser| {
        (tab.view().panel().hint().cloned(), tab.view().link_on_show(), tab.view().board())
    };
    let mut at_hint = Browser::stuck();
    at_hint.act(ChooseStep(1));
    let mut at_link = Browser::open(&format!(
        "#advanced=1&solve={}",
        lesson(Technique::Contradiction).unwrap().0.grid()
    ));
    let steps = &at_link.view().steps().unwrap().0.steps;
    let chain = steps.iter().position(|step| !step.reason.pattern().stages().is_empty());
    at_link.act(ShowStep(chain.unwrap()));
    at_link.act(ShowLink(Some(2)));
    assert_eq!(at_link.view().link_on_show(), Some(2));
    for mut tab in [at_hint, at_link] {
        tab.act(export::Event::CopyLink);
        assert_eq!(shown(&Browser::open(&tab.clipboard)), shown(&tab));
        assert_eq!(shown(&tab.reloaded()), shown(&tab));
    }
}

#[test]
fn the_hint_on_a_lessons_example_is_the_lessons_step() {
    for topic in course::path() {
        let Topic::Lesson(technique) = topic else { continue };
        for (index, (_, step)) in stock::examples(technique).into_iter().enumerate() {
            let mut tab = Browser::open(&topic.pairs().to_string());
            tab.act(learn::Event::ChooseExample(index));
            tab.act(learn::Event::Go(tab.learn.reading().unwrap().link().to_string()));
            tab.act(Hint);
            let first = tab.view().panel().hint().map(|hint| &hint.steps[0]);
            assert_eq!(first, Some(&step), "{technique:?} {index}");
        }
    }
}
