//! Lessons, exercises and practice sheets, by example.

use super::browser::Browser;
use super::solve::example;
use crate::explain::course;
use crate::format::link::{Screen, Topic};
use crate::i18n::Locale;
use crate::state::learn::Event::{self, ChooseExample, Go, Resume, Turn};
use crate::state::learn::{Act, Drill, DrillHelp, Reel, neighbours};
use crate::state::solve::Key;
use crate::state::{make, solve};
use crate::sudoku::drill::fresh_position;
use crate::sudoku::{Candidate, Cell, Digit, Grid, Technique};

impl Browser {
    fn drill(&self) -> &Drill {
        self.learn.drill().unwrap()
    }

    fn answer(&mut self, Candidate { cell, digit }: Candidate) {
        self.act(Event::Drill(Act::Select(cell)));
        self.act(Event::Drill(Act::Key(Key::Digit(digit))));
    }

    fn remark(&self) -> String {
        Locale::ENGLISH.text(&self.drill().remark().words)
    }

    /// The techniques of the hints that fill the board.
    fn hinted_techniques(&mut self) -> Vec<Technique> {
        let mut used = Vec::new();
        while !self.position().digits().is_full() {
            (0..3).for_each(|_| self.act(solve::tutor::Event::Hint));
            used.extend(
                self.view().panel().hint().unwrap().steps.iter().map(|step| step.technique()),
            );
            self.act(solve::tutor::Event::Hint);
        }
        used
    }
}

#[test]
fn each_lesson_leads_to_the_next_from_the_rules_to_the_last() {
    let mut tab = Browser::open("#learn=rules");
    let mut visited = Vec::new();
    loop {
        let topic = tab.learn.reading().unwrap().topic;
        visited.push(topic);
        let [_, Some(next)] = neighbours(topic) else { break };
        tab.act(Go(next.pairs().to_string()));
    }
    assert_eq!((visited, tab.address()), (course::path(), "#learn=reveal"));
}

#[test]
fn an_example_opens_in_solve_and_back_finds_it_at_the_same_move() {
    let mut tab = Browser::open("#learn=xy-wing");
    tab.act(ChooseExample(1));
    tab.act(Turn(Reel::Example, 3));
    tab.act(Turn(Reel::NearMiss, 99));
    tab.act(ChooseExample(9));
    let reading = tab.learn.reading().unwrap().clone();
    assert_eq!((reading.chosen, reading.place(Reel::Example).0), (1, 3));
    assert_eq!(reading.place(Reel::NearMiss), (2, 3));

    tab.act(Go(reading.link().to_string()));
    assert_eq!(tab.position(), reading.example(Reel::Example).start);
    assert!(tab.view().revealed().is_none());
    assert!(tab.hinted_techniques().contains(&Technique::XyWing));
    tab.traverse(-1);
    assert_eq!(tab.learn.reading(), Some(&reading));
}

#[test]
fn a_lesson_leads_back_to_the_game_that_was_left_for_it_even_after_an_example() {
    let mut tab = Browser::open("#screen=solve");
    tab.act(solve::import::Event::Paste(example()));
    tab.act(solve::game::Event::Select(Cell::at(0, 2)));
    tab.act(solve::game::Event::Key(Key::Digit(Digit::from_index(3))));
    tab.act(solve::tutor::Event::Hint);
    let (position, hint) = (tab.position(), tab.view().panel().hint().cloned());
    assert!(position.entries != Grid::EMPTY && hint.is_some());

    tab.act(solve::Event::Go("#learn=pointing".into()));
    tab.act(Go(tab.learn.reading().unwrap().link().to_string()));
    assert_ne!(tab.position(), position);
    tab.act(solve::Event::Go("#learn=claiming".into()));
    tab.act(Resume);
    assert_eq!((tab.shell.screen, tab.position()), (Screen::Solve, position));
    assert_eq!((tab.view().panel().hint().cloned(), tab.learn.came_from_game), (hint, true));

    tab.act(solve::import::Event::Paste(super::solve::STALLING.into()));
    let later = tab.position();
    tab.tab(Screen::Learn);
    tab.act(Resume);
    assert_eq!(tab.position(), later, "the game that was opened meanwhile");
}

#[test]
fn an_exercise_tells_why_an_answer_is_wrong_and_ends_at_a_right_one() {
    let mut tab = Browser::open("#drill=naked-pair");
    let exercise = tab.drill().exercise.clone();
    tab.act(Event::Drill(Act::Key(Key::Digit(Digit::from_index(0)))));
    assert_eq!(tab.remark(), "Tap a cell first, then press the digit.");

    let pair = exercise.step.reason.pattern().roles().candidates(&exercise.position).to_vec();
    tab.answer(pair[0]);
    assert!(tab.remark().contains("is part of the pattern"), "{}", tab.remark());
    assert_eq!(tab.drill().outcome(), Some("wrong"));
    assert_eq!(tab.drill().position(), (&exercise.position).into());

    let right = exercise.step.effect.candidates()[0];
    tab.answer(right);
    tab.answer(pair[0]);
    assert_eq!((tab.drill().outcome(), &tab.remark()[..]), (Some("right"), "Right!"));
    assert!(!tab.drill().position().marks.get(right.cell).contains(right.digit));
}

#[test]
fn a_right_single_takes_the_place_of_its_cells_marks() {
    for link in ["#drill=naked-single", "#drill=hidden-single"] {
        let mut tab = Browser::open(link);
        let right = tab.drill().exercise.step.effect.candidates()[0];
        assert!(tab.drill().board().marks.get(right.cell).contains(right.digit));
        tab.answer(right);
        assert!(tab.drill().board().marks.get(right.cell).is_empty(), "{link}");
    }
}

#[test]
fn help_comes_by_degrees_and_outlasts_a_wrong_answer_and_a_look_at_the_lesson() {
    let mut tab = Browser::open("#drill=x-wing");
    let mut degrees = Vec::new();
    for _ in 0..4 {
        tab.act(Event::Drill(Act::Help));
        degrees.push((tab.drill().help.unwrap() as u8, tab.drill().remark().step.is_some()));
    }
    assert_eq!(degrees, [(1, false), (2, false), (3, true), (3, true)]);
    let exercise = tab.drill().exercise.clone();
    let (cell, digit) = exercise.position.grid().digits().next().unwrap();
    tab.answer(Candidate { cell, digit });
    assert_eq!(tab.drill().help_on_show(), None);
    tab.act(Event::Drill(Act::Select(cell)));
    tab.act(Go(Topic::Lesson(Technique::XWing).pairs().to_string()));
    tab.traverse(-1);
    assert_eq!(
        (&tab.drill().exercise, tab.drill().help_on_show()),
        (&exercise, Some(DrillHelp::Whole))
    );
}

#[test]
fn the_next_exercise_never_waits_for_a_worker() {
    let mut tab = Browser::start("", "#drill=pointing");
    let mut seen = vec![tab.drill().exercise.clone()];
    // The worker is busy, then fails, and then brings a position.
    for outcome in [None, Some(true), Some(false)] {
        assert_eq!(tab.jobs(), 1);
        if let Some(fails) = outcome {
            tab.finish(0, fails);
        }
        tab.send(Event::Drill(Act::Another));
        assert!(!seen.contains(&tab.drill().exercise));
        seen.push(tab.drill().exercise.clone());
    }
    let fresh = fresh_position(Technique::Pointing, 2);
    assert_eq!(Some(&seen[3].position), fresh.as_ref());
    assert_eq!(tab.history, ["#drill=pointing"]);
}

#[test]
fn the_hints_of_a_practice_sheet_use_its_technique_and_nothing_harder() {
    for &focus in Technique::PRACTISED {
        let mut tab = Browser::open(&format!("#sheet=64&count=1&focus={}", focus.id()));
        tab.act(make::Event::Open(0));
        assert!(tab.address().starts_with(&format!("#hints=1&prefer={}&solve=", focus.id())));
        tab.act(solve::export::Event::CopyLink);
        assert_eq!(tab.clipboard, tab.address());
        let used = tab.hinted_techniques();
        assert!(used.contains(&focus), "{focus:?}: {used:?}");
        assert!(
            used.iter().all(|&t| t == focus || t < focus && t.is_core()),
            "{focus:?}: {used:?}"
        );
    }
}

#[test]
fn hints_go_past_a_preferred_technique_where_it_does_not_help() {
    let mut tab = Browser::open("#sheet=64&count=1&focus=xy-wing");
    let givens = tab.make.making().unwrap().all_puzzles()[0].givens;
    tab.follow(&format!("#hints=1&prefer=pointing&solve={givens}"));
    assert!(tab.hinted_techniques().iter().any(|technique| !technique.is_core()));
}
