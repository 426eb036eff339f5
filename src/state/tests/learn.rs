//! Lessons, exercises and practice sheets, by example.

use super::browser::Browser;
use super::solve::example;
use crate::explain::course::{self, Chapter, drilled, neighbours};
use crate::format::link::{ChapterId, Choice, PuzzleLink, Screen, Topic};
use crate::i18n::{Locale, words};
use crate::state::learn::Event::{self, ChooseExample, Go, Resume, Turn};
use crate::state::learn::{Act, Drill, DrillHelp, Highlighter, Reel};
use crate::state::solve::{Focus, Key, KeyPress};
use crate::state::{make, solve};
use crate::sudoku::drill::fresh_position;
use crate::sudoku::{Candidate, Cell, Digit, DigitSet, Grid, Role, Technique};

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
        let topic = tab.learn.topic.unwrap();
        visited.push(topic);
        let [_, Some(next)] = neighbours(topic) else { break };
        tab.act(Go(next.pairs().to_string()));
    }
    assert_eq!(visited, Vec::from_iter(course::chapters().iter().flat_map(Chapter::topics)));
    assert_eq!(tab.drill().topic, Topic::Mixed(ChapterId::Last));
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
    assert_eq!(tab.drill().outcome(), Some("right"));
    assert!(tab.remark().starts_with("Right! The answer: remove "), "{}", tab.remark());
    assert!(!tab.drill().position().marks.get(right.cell).contains(right.digit));
}

#[test]
fn singles_are_practised_without_pencil_marks() {
    for link in ["#drill=naked-single", "#drill=hidden-single", "#drill=singles"] {
        let mut tab = Browser::open(link);
        assert!(tab.drill().board().marks.is_empty() && tab.drill().position().marks.is_empty());
        let right = tab.drill().exercise.step.effect.candidates()[0];
        tab.answer(right);
        assert!(tab.drill().board().marks.is_empty(), "{link}");
        assert!(tab.drill().board().highlights.candidates.contains(&(right, Role::Placed)));
    }
}

#[test]
fn the_address_opens_the_same_move_of_the_same_example() {
    let mut tab = Browser::open("#learn=xy-wing");
    tab.act(ChooseExample(1));
    tab.act(Turn(Reel::Example, 3));
    assert_eq!(tab.history, ["#learn=xy-wing&example=2&move=4"]);
    assert_eq!(Browser::open(tab.address()).learn.reading(), tab.learn.reading());

    tab.act(Go("#screen=learn".into()));
    tab.act(Go("#learn=xy-wing".into()));
    assert_eq!(tab.address(), "#learn=xy-wing&example=2&move=4", "it is as it was left");
    tab.follow("#learn=xy-wing");
    assert_eq!((tab.learn.reading().unwrap().chosen, tab.address()), (0, "#learn=xy-wing"));
}

#[test]
fn the_address_opens_the_same_exercise() {
    for link in ["#drill=hidden-single", "#drill=w-wing", "#drill=chains", "#drill=all"] {
        let mut tab = Browser::open(link);
        // The stock's, and then the generator's.
        for _ in 0..3 {
            for other in [Browser::open(tab.address()), tab.reloaded()] {
                assert_eq!(other.drill().exercise, tab.drill().exercise, "{link}");
                assert_eq!(other.address(), tab.address());
            }
            tab.act(Event::Drill(Act::Another));
        }
        assert_eq!(tab.history.len(), 1);
    }
}

#[test]
fn a_link_whose_position_is_no_such_exercise_is_refused() {
    let sound = Browser::open("#drill=pointing");
    let exercise = &sound.drill().exercise;
    let (grid, solution) = (exercise.position.grid().to_string(), exercise.solution);
    let (cell, digit) = solution.only(exercise.position.open()).digits().next().unwrap();
    let lacks_its_digit =
        format!("{grid}-{}{}{}", cell.row() + 1, cell.column() + 1, digit.value());
    let cut_short = grid[..60].to_owned();
    for bad in [cut_short, "0".repeat(81), "1".repeat(81), solution.to_string(), lacks_its_digit] {
        let link = format!("#drill=pointing&exercise={bad}");
        let tab = Browser::open(&link);
        let fault = Locale::ENGLISH.text(tab.learn.fault.as_ref().expect(&link));
        assert!(fault.contains("The exercise in the link"), "{fault}");
        assert_eq!((tab.learn.topic, tab.address()), (None, &link[..]));
    }
}

#[test]
fn a_removal_that_the_finders_miss_is_not_said_to_have_no_pattern() {
    let digits =
        "078200459190700028502900071005892716987600243200473985003507092709100034800309067";
    let mut tab = Browser::open(&format!("#drill=chain&exercise={digits}"));
    tab.answer(Candidate::new(Cell::at(1, 6), Digit::new(6).unwrap()));
    assert!(tab.remark().contains("no pattern that removes it was found"), "{}", tab.remark());
}

#[test]
fn mixed_exercises_vary_their_technique_and_name_it_only_with_the_pattern() {
    for &(id, name) in ChapterId::ALL {
        let techniques = drilled(Topic::Mixed(id));
        let (mut tab, mut met) = (Browser::start("", &format!("#drill={name}")), Vec::new());
        for _ in 0..8 {
            let step = tab.drill().exercise.step.clone();
            let mut said = tab.remark();
            tab.send(Event::Drill(Act::Help));
            said += &tab.remark();
            let mut names = techniques.iter().map(|&one| Locale::ENGLISH.text(&words::name(one)));
            assert!(names.all(|name| !said.contains(&name)), "{said}");
            let right = step.effect.candidates()[0];
            tab.send(Event::Drill(Act::Select(right.cell)));
            tab.send(Event::Drill(Act::Key(Key::Digit(right.digit))));
            assert_eq!(tab.drill().outcome(), Some("right"), "{name}");
            met.push(step.technique());
            tab.send(Event::Drill(Act::Another));
        }
        assert!(met.iter().all(|technique| techniques.contains(technique)), "{name}: {met:?}");
        assert!(met.iter().any(|&technique| technique != met[0]), "{name}: {met:?}");
    }
}

#[test]
fn any_technique_of_the_chapter_is_right_in_its_mixed_exercises() {
    let position = Browser::open("#drill=naked-single").drill().exercise.position.clone();
    let hidden = Candidate::each(position.open() - position.cells_with(1), DigitSet::ALL)
        .find(|&Candidate { cell, digit }| {
            cell.units().iter().any(|&unit| position.places_in(digit, unit) == cell.into())
        })
        .unwrap();
    for (drill, outcome) in [("naked-single", "other"), ("singles", "right")] {
        let mut tab = Browser::open(&format!("#drill={drill}&exercise={}", position.grid()));
        tab.answer(hidden);
        assert_eq!(tab.drill().outcome(), Some(outcome));
    }
}

#[test]
fn a_highlight_joins_the_help_on_show() {
    let mut tab = Browser::open("#drill=xy-wing");
    (0..2).for_each(|_| tab.act(Event::Drill(Act::Help)));
    let helped = tab.drill().board();
    for highlighter in [Highlighter::Pairs, Highlighter::Digit(Digit::from_index(4))] {
        tab.act(Event::Drill(Act::Look(highlighter)));
        let board = tab.drill().board();
        assert_eq!(tab.drill().help_on_show(), Some(DrillHelp::Pattern));
        assert!(board != helped && board.highlights.candidates == helped.highlights.candidates);
    }
}

#[test]
fn a_long_remark_has_the_keys_place_until_a_cell_is_chosen() {
    let mut tab = Browser::open("#drill=x-wing");
    let right = tab.drill().exercise.step.effect.candidates()[0];
    let acts = [Act::Help, Act::Help, Act::Help, Act::Select(right.cell)];
    let acts = acts.into_iter().chain([Act::Key(Key::Digit(right.digit)), Act::Another]);
    let is_long = acts.map(|act| {
        tab.act(Event::Drill(act));
        tab.drill().has_long_remark()
    });
    assert_eq!(Vec::from_iter(is_long), [false, true, true, false, true, false]);
}

#[test]
fn enter_goes_on_only_from_a_solved_exercise_and_space_stays_with_the_board() {
    let mut tab = Browser::open("#drill=x-wing");
    let act = |tab: &Browser, key, focus| {
        let press = KeyPress { key, code: "", shift: false, command: false, alt: false, focus };
        tab.drill().act_of(&press)
    };
    assert_eq!(act(&tab, "Enter", Focus::Board), None);
    assert_eq!(act(&tab, " ", Focus::Board), Some(Act::Key(Key::Empty)));
    assert_eq!([act(&tab, " ", Focus::Button), act(&tab, "5", Focus::Field)], [None; 2]);
    tab.answer(tab.drill().exercise.step.effect.candidates()[0]);
    assert_eq!(act(&tab, "Enter", Focus::Board), Some(Act::Another));
    assert_eq!(act(&tab, "Enter", Focus::Button), None);
}

#[test]
fn the_index_knows_what_was_left_for_it() {
    let mut tab = Browser::open("#screen=learn");
    tab.act(Go("#learn=w-wing".into()));
    tab.traverse(-1);
    assert_eq!(tab.learn.left, Some(Topic::Lesson(Technique::WWing)));
    tab.act(Go("#drill=x-wing".into()));
    tab.tab(Screen::Learn);
    assert_eq!((tab.learn.topic, tab.learn.left), (None, Some(Topic::Lesson(Technique::XWing))));
}

#[test]
fn a_lesson_leads_to_a_new_puzzle_that_needs_its_technique() {
    let playable = course::path().into_iter().filter(|&topic| course::play(topic).is_some());
    assert_eq!(playable.count(), 5 + Technique::PRACTISED.len());
    for technique in [Technique::HiddenPair, Technique::Skyscraper] {
        let topic = Topic::Lesson(technique);
        let mut tab = Browser::open(&topic.pairs().to_string());
        let play = course::play(topic).map(|(_, play)| play);
        tab.act(Go(PuzzleLink { play, ..PuzzleLink::default() }.pairs().to_string()));
        assert!(tab.hinted_techniques().contains(&technique));
        tab.traverse(-1);
        assert_eq!((tab.shell.screen, tab.learn.topic), (Screen::Learn, Some(topic)));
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
    assert_eq!(tab.history.len(), 1);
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

#[test]
fn a_handout_comes_once_for_two_presses_and_even_if_its_lesson_is_left() {
    let mut tab = Browser::open("#learn=x-wing&lang=en");
    tab.send(Event::SaveHandout);
    tab.send(Event::SaveHandout);
    tab.act(Go("#learn=pointing".into()));
    let [file] = &tab.saved[..] else { panic!("{} files", tab.saved.len()) };
    assert!(file.name == "X-Wing - Waraqa.pdf" && file.bytes().starts_with(b"%PDF-"));
}

#[test]
fn a_lessons_link_leads_to_its_page_where_the_site_has_pages() {
    for (address, has_pages, link) in [
        ("https://a.example/s/", true, "https://a.example/s/ar/learn/x-wing.html"),
        ("https://a.example/s/index.html", true, "https://a.example/s/ar/learn/x-wing.html"),
        ("https://a.example/waraqa.html", false, "https://a.example/waraqa.html#learn=x-wing"),
    ] {
        let mut tab = Browser::open("#learn=x-wing");
        tab.learn.site = Some(crate::state::learn::Site { address: address.into(), has_pages });
        tab.act(Event::CopyLink);
        assert_eq!(tab.clipboard, link);
    }
}
