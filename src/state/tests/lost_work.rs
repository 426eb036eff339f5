//! Ways in which work could be lost, or the wrong thing shown, each with its right outcome.

use super::browser::Browser;
use super::reading::opened;
use super::solve::{STALLING, example};
use crate::format::export::Dialect;
use crate::format::link::Screen;
use crate::format::notation::Notation;
use crate::i18n::{Locale, t};
use crate::state::learn;
use crate::state::solve::Event::Pick;
use crate::state::solve::export::Event::{CopyPosition, SaveList};
use crate::state::solve::game::Event::{FillMarks, Mode as SetMode, Select};
use crate::state::solve::games::Event::StartAgain;
use crate::state::solve::import::Event::{File, Paste, Type};
use crate::state::solve::list::{self, Sort};
use crate::state::solve::tutor::Event::{Ask, Close, Hint, ShowStep};
use crate::state::solve::{FollowUp, Mode, Want};
use crate::sudoku::testing::puzzles;
use crate::sudoku::{Cell, Grid, Level, Position};

const R1C3: Cell = Cell::at(0, 2);
const R1C4: Cell = Cell::at(0, 3);

/// The example with a 4 written in R1C3.
fn at_work() -> (Browser, Position) {
    let mut tab = opened(&example());
    tab.keys("4");
    let work = tab.position();
    assert_eq!(work.entries, Grid::drawn("004"));
    (tab, work)
}

/// An easy puzzle, a hard one that lacks its first cell, and a medium one, with the second on show.
fn mending() -> (Browser, [String; 3]) {
    let levels = [Level::Easy, Level::Hard, Level::Medium];
    let listed = levels.map(|level| puzzles(2, level, 1).next().unwrap().givens.to_string());
    let mut tab = opened(&format!("{}\n{}\n{}", listed[0], &listed[1][1..], listed[2]));
    tab.act(Pick(1));
    (tab, listed)
}

#[test]
fn a_game_that_back_and_the_tabs_have_left_behind_is_in_the_menu() {
    let (mut tab, work) = at_work();
    tab.traverse(-1);
    tab.tab(Screen::Learn);
    tab.tab(Screen::Solve);
    assert!(tab.position().is_blank());
    tab.act(tab.view().menu()[0].target.event());
    assert_eq!(tab.position(), work);
}

#[test]
fn a_typed_text_outlasts_a_file_and_a_paste() {
    let mut tab = Browser::open("#screen=solve");
    tab.act(Type(example()));
    tab.act(File(STALLING.into()));
    tab.keys("u");
    assert_eq!(tab.view().text(), example());

    tab.act(StartAgain);
    tab.act(Type(example()[..70].into()));
    tab.act(Select(R1C3));
    tab.act(Paste("hello".into()));
    assert_eq!(tab.view().text(), "hello");
    tab.keys("u");
    assert_eq!(tab.view().text(), example()[..70]);
}

#[test]
fn one_undo_leads_back_from_a_new_start_with_a_paste_and_from_an_example() {
    let (mut tab, work) = at_work();
    tab.act(StartAgain);
    tab.act(Paste(STALLING.into()));
    tab.keys("u");
    assert_eq!(tab.position(), work);

    tab.follow("#learn=x-wing");
    tab.act(learn::Event::Go(tab.learn.reading().unwrap().link().to_string()));
    assert_ne!(tab.position(), work);
    tab.keys("u");
    assert_eq!(tab.position(), work);
}

#[test]
fn undo_takes_back_the_paste_of_a_game_that_is_under_way() {
    let (mut tab, work) = at_work();
    tab.act(Paste(STALLING.into()));
    tab.act(Paste(example()));
    assert_eq!(tab.position(), work);
    tab.keys("u");
    assert_eq!(tab.position(), Position::of(Grid::drawn(STALLING)));
}

#[test]
fn the_users_digits_stay_when_a_given_is_corrected_in_the_box() {
    let typo = example().replacen("195", "194", 1);
    for after in [String::new(), format!("\n{STALLING}")] {
        let mut tab = opened(&format!("{typo}{after}"));
        tab.act(SetMode(Mode::Entry));
        tab.keys("4");
        tab.act(Type(format!("{}{after}", example())));
        assert_eq!((tab.position(), tab.view().menu().len()), (at_work().1, 1));
        assert_eq!(tab.view().text(), format!("{}{after}", example()));
    }
}

#[test]
fn a_mend_outlasts_enter_in_the_box_and_the_same_list_brought_again() {
    let (mut tab, listed) = mending();
    tab.act(Type(listed[1].clone()));
    for index in [1, 0] {
        tab.act(Pick(index));
        tab.act(Type(format!("{}\n", tab.view().text())));
        assert_eq!((tab.view().index_in_list(), tab.row(1).fault), (Some(index), None));
    }
    tab.act(Paste(format!("{}\n{}\n{}", listed[0], &listed[1][1..], listed[2])));
    assert_eq!(tab.row(1).givens.to_string(), listed[1]);
}

#[test]
fn the_last_mend_is_graded_sorted_and_saved() {
    for is_on_board in [false, true] {
        let (mut tab, listed) = mending();
        tab.act(list::Event::Sort(Sort::HardestFirst));
        if is_on_board {
            tab.keys(&listed[1]);
        } else {
            tab.act(Type(format!("{}0", &listed[1][1..])));
            tab.act(Hint);
            tab.act(Type(listed[1].clone()));
        }
        let rows = tab.view().list().unwrap().rows_on_show();
        assert_eq!(Vec::from_iter(rows.iter().map(|row| row.index)), [1, 2, 0]);
        assert_eq!(rows[0].verdict.unwrap().level(), Some(Level::Hard));
        tab.act(SaveList(Dialect::Csv));
        let saved = opened(&String::from_utf8_lossy(&tab.saved[0].bytes()));
        assert_eq!([0, 1, 2].map(|index| saved.row(index).givens.to_string()), listed);
    }
}

#[test]
fn neither_a_stray_key_nor_another_puzzle_becomes_the_lists() {
    let (mut tab, listed) = mending();
    tab.keys("5");
    assert!(tab.row(1).fault.is_some());
    tab.act(Paste(STALLING.into()));
    assert!(tab.view().list().is_none());
    tab.keys("u");
    tab.act(Paste(listed[1].clone()));
    tab.paste(STALLING, Want::Board);
    assert_eq!((tab.position().givens, tab.view().index_in_list()), (Grid::drawn(STALLING), None));
    tab.keys("u");
    assert_eq!(tab.row(1).givens.to_string(), listed[1]);
}

#[test]
fn the_key_after_a_check_erases_the_wrong_digit() {
    let mut tab = Browser::with_hints(example());
    tab.keys("1");
    tab.act(Select(R1C4));
    tab.keys("6");
    tab.act(Hint);
    tab.keys("<");
    assert_eq!(tab.position().entries, Grid::drawn("0006"));
}

#[test]
fn an_82nd_key_is_refused() {
    let mut tab = Browser::open("#screen=solve");
    tab.keys(&format!("{}1", example()));
    assert_eq!(
        (tab.position().givens.to_string(), tab.view().advice()),
        (example(), Some(t!(key_past_end)))
    );
    tab.keys("<2");
    assert!(tab.position().givens.to_string().ends_with("072"));
}

#[test]
fn marks_come_back_when_the_digit_that_ruled_them_out_goes() {
    let mut filled = Browser::with_hints(example());
    filled.act(FillMarks);
    let right = filled.position();
    filled.act(SetMode(Mode::Entry));
    filled.keys("2");
    let mut tab = filled.reloaded();
    tab.keys("1<");
    assert_eq!(tab.position(), right);

    let mut tab = Browser::with_hints(example().replacen("53", "52", 1));
    tab.act(FillMarks);
    tab.act(SetMode(Mode::Given));
    tab.act(Select(Cell::at(0, 1)));
    tab.keys("3");
    assert_eq!(tab.position(), right);
}

#[test]
fn a_few_marks_gain_none_that_the_user_never_wrote() {
    let mut tab = Browser::open(&format!("#marks=146-2224&solve={}", example()));
    tab.keys("2");
    tab.reload();
    tab.keys("<");
    assert_eq!([R1C3, R1C4, Cell::at(1, 1)].map(|cell| tab.marks(cell)), ["", "6", "24"]);
}

#[test]
fn the_next_puzzle_of_a_list_shows_its_work_and_not_its_solution() {
    let mut tab = opened(&format!("{STALLING}\n{}\n{STALLING}", example()));
    tab.act(Pick(1));
    tab.keys("4");
    tab.act(Pick(0));
    tab.act(Ask(Want::Steps));
    for index in [1, 2] {
        tab.act(Pick(index));
        assert_eq!((tab.view().revealed(), tab.position().has_work()), (None, index == 1));
    }
}

#[test]
fn what_is_copied_is_what_is_on_show() {
    let (mut tab, _) = at_work();
    tab.act(SetMode(Mode::Pencil));
    tab.act(Select(R1C4));
    tab.keys("2");
    tab.act(CopyPosition(Notation::Candidates));
    let back = opened(&tab.clipboard).position();
    assert_eq!((back.givens, back.entries), (tab.position().givens, tab.position().entries));
    assert_eq!(back.candidates(), tab.position().candidates());

    tab.act(Ask(Want::Steps));
    tab.act(ShowStep(29));
    tab.act(CopyPosition(Notation::Line));
    assert_eq!(Grid::drawn(&tab.clipboard), tab.view().board().digits);
    assert_eq!(tab.view().board().digits.filled().len(), 30 + 29);
}

#[test]
fn the_keys_write_the_users_digits_again_once_a_typo_is_mended() {
    let mut tab = Browser::open("#screen=solve");
    tab.keys(&example().replacen("53", "51", 1));
    tab.act(SetMode(Mode::Entry));
    tab.act(Hint);
    tab.act(Select(Cell::at(0, 1)));
    tab.keys("3");
    tab.act(Select(R1C3));
    tab.keys("4");
    assert_eq!(tab.position(), at_work().1);
}

#[test]
fn a_hint_says_when_it_rests_on_the_users_marks() {
    let puzzle = puzzles(3, Level::Hard, 1).next().unwrap();
    let mut tab = Browser::with_hints(puzzle.givens);
    let says_so = |tab: &mut Browser| {
        (0..3).for_each(|_| tab.act(Hint));
        let reason = tab.view().panel().shown_step().unwrap().reason();
        Locale::ENGLISH.text(&reason).contains("rests on your marks")
    };
    while !says_so(&mut tab) && tab.view().panel().hint().unwrap().steps.len() == 1 {
        tab.act(Hint);
    }
    assert!(!tab.view().panel().hint().unwrap().rests_on_marks());
    tab.act(Close);
    let open = tab.position().candidates();
    let cell = Cell::all().max_by_key(|&cell| open.digits(cell).len()).unwrap();
    tab.act(SetMode(Mode::Pencil));
    tab.act(Select(cell));
    tab.keys(&puzzle.solution.get(cell).unwrap().value().to_string());
    assert!(says_so(&mut tab) && FollowUp::all(tab.view()).contains(&FollowUp::HeedMarks(false)));
}
