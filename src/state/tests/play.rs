//! The player's tools, the menu, and playing on from a step.

use super::browser::Browser;
use super::reading::opened;
use super::solve::{STALLING, example};
use crate::format::notation::Notation;
use crate::i18n::{Locale, Role, t};
use crate::state::solve::game::Event::{FillMarks, Mode as SetMode, Select};
use crate::state::solve::tools::Event::{Press, ToggleColour, ToggleDigitFirst};
use crate::state::solve::tutor::Event::{Ask, Explain, ShowStep};
use crate::state::solve::{
    Action, Event, FollowUp, Key, MarkColour, Mode, Stage, Tap, Want, export,
};
use crate::sudoku::testing::puzzles;
use crate::sudoku::{Candidate, Cell, Digit, Grid, Level, Path, Technique};

const R1C3: Cell = Cell::at(0, 2);
const FOUR: Digit = Digit::from_index(3);

#[test]
fn with_the_digit_first_a_key_writes_nothing_until_cells_are_tapped() {
    let mut tab = Browser::with_hints(example());
    tab.act(ToggleDigitFirst);
    let mut tab = tab.reloaded();
    tab.act(Press(Key::Digit(FOUR)));
    assert_eq!((tab.position().entries, tab.view().board().lit), (Grid::EMPTY, Some(FOUR)));
    for column in [2, 0, 3, 5, 3] {
        tab.act(Select(Cell::at(0, column)));
    }
    assert_eq!(tab.position().entries, Grid::drawn("004004"));
    tab.act(Press(Key::Backspace));
    tab.act(Select(R1C3));
    assert_eq!(tab.position().entries, Grid::drawn("000004"));
}

#[test]
fn a_mark_takes_one_colour_at_a_time_and_keeps_it_through_a_reload() {
    let mut tab = Browser::with_hints(example());
    tab.act(SetMode(Mode::Pencil));
    let mut seen = Vec::new();
    for colour in [MarkColour::First, MarkColour::Second, MarkColour::Second] {
        tab.act(ToggleColour(colour));
        tab.keys("4");
        seen.push(tab.reloaded().view().board().highlights.candidates);
    }
    let mark = Candidate::new(R1C3, FOUR);
    assert_eq!(seen, [vec![(mark, Role::Pattern)], vec![(mark, Role::Helper)], vec![]]);
    tab.keys("4");
    assert_eq!((tab.marks(R1C3), tab.view().board().highlights.candidates), ("4".into(), vec![]));
}

#[test]
fn filling_in_marks_leaves_the_keys_as_they_were() {
    let mut tab = Browser::with_hints(example());
    tab.act(FillMarks);
    tab.keys("4");
    assert_eq!((tab.position().entries, tab.view().board().lit), (Grid::drawn("004"), Some(FOUR)));
}

#[test]
fn a_digit_is_finished_once_all_nine_stand_with_no_clash() {
    let puzzle = puzzles(1, Level::Easy, 1).next().unwrap();
    let mut tab = Browser::with_hints(puzzle.givens);
    for (cell, _) in puzzle
        .solution
        .digits()
        .filter(|&(cell, digit)| digit == FOUR && puzzle.givens.get(cell).is_none())
    {
        assert!(!tab.view().is_finished(FOUR));
        tab.act(Select(cell));
        tab.keys("4");
    }
    assert!(Digit::all().filter(|&digit| tab.view().is_finished(digit)).eq([FOUR]));
}

#[test]
fn the_menu_offers_only_what_applies() {
    let offered = |tab: &Browser| Action::groups(tab.view()).concat();
    assert_eq!(offered(&Browser::open("#screen=solve")), []);
    let mut tab = Browser::with_hints(example());
    assert!(offered(&tab).contains(&Action::Reveal) && !offered(&tab).contains(&Action::EraseWork));
    tab.act(Action::Reveal.event());
    assert!(offered(&tab).contains(&Action::PrintSteps) && !offered(&tab).contains(&Action::Check));
}

#[test]
fn playing_on_from_a_step_has_its_digits_and_candidates_and_leaves_the_earlier_work() {
    let mut tab = Browser::with_hints(STALLING);
    tab.keys("1");
    let own = tab.position();
    tab.act(Ask(Want::Steps));
    let index = tab.view().steps().unwrap().0.steps.len() - 1;
    tab.act(ShowStep(index));
    let before = tab.view().steps().unwrap().0.position_before(index);
    tab.act(Event::FromHere);
    assert_eq!(
        (tab.position().candidates(), tab.position().givens, tab.stage()),
        (before, own.givens, Stage::Play)
    );
    tab.keys("u");
    assert_eq!((tab.position(), tab.view().revealed()), (own, None));
}

#[test]
fn a_grid_of_candidates_is_explained_and_checked_from_those() {
    let mut stuck = Browser::open(&format!("#advanced=1&solve={STALLING}"));
    stuck.act(export::Event::CopyPosition(Notation::Candidates));
    let (analysis, index) = stuck.view().steps().unwrap();
    let mut tab = opened(&stuck.clipboard);
    tab.act(Ask(Want::Steps));
    assert!(tab.view().is_stalled() && tab.view().steps().is_none());
    tab.act(Explain(Path::Easy));
    assert_eq!(tab.view().steps().unwrap().0.steps, analysis.steps[index..]);

    let mut tab = Browser::with_hints(example());
    tab.act(FillMarks);
    tab.act(Press(Key::Mark(Digit::from_index(0))));
    tab.act(Ask(Want::Check));
    assert_eq!(tab.view().advice(), Some(t!(check_marks_sound)));
}

#[test]
fn someone_stuck_on_paper_comes_to_the_first_hard_place_in_one_press() {
    let mut tab = Browser::with_hints(puzzles(3, Level::Medium, 1).next().unwrap().givens);
    tab.act(Event::Accept(FollowUp::SkipSingles));
    assert!(!tab.view().panel().hint().unwrap().is_single() && tab.position().has_work());
    assert!(tab.view().game().tutor().wrong(&tab.position()).is_empty());
    assert_eq!(
        FollowUp::all(Browser::with_hints(example()).view()),
        [],
        "singles would give it all away"
    );
}

#[test]
fn in_play_the_verdict_names_a_technique_and_the_steps_say_where_the_core_stalls() {
    let verdict =
        |link: String| Locale::ENGLISH.text(&Browser::open(&link).view().verdict().unwrap());
    assert!(verdict(format!("#hints=1&solve={STALLING}")).contains("needs “XY-Wing”"));
    assert!(verdict(format!("#solve={STALLING}")).starts_with("Needs trial and error"));
    let practice = format!("#hints=1&prefer={}&solve={STALLING}", Technique::Skyscraper.id());
    assert!(verdict(practice).contains("Skyscraper"));
}

#[test]
fn only_a_quick_tap_on_the_same_spot_doubles_the_first() {
    let first = Tap { time: 0.0, x: 100.0, y: 100.0 };
    let later = [(200.0, 105.0), (600.0, 100.0), (200.0, 130.0)];
    assert_eq!(
        later.map(|(time, x)| Tap { time, x, ..first }.doubles(first)),
        [true, false, false]
    );
}
