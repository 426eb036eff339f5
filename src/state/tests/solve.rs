//! Solve, by example.

use super::browser::Browser;
use crate::format::link::Screen;
use crate::i18n::{Locale, Role, t};
use crate::state::make;
use crate::state::solve::game::Event::{Key as Press, Select};
use crate::state::solve::games::Event::Travel;
use crate::state::solve::import::Event::{Submit, Type};
use crate::state::solve::list::Row;
use crate::state::solve::tutor::Event::{Ask, Hint};
use crate::state::solve::{
    Degree, Direction, Event, FollowUp, Key, Mode, Move, Want, export, game, games, import, tutor,
};
use crate::sudoku::testing::puzzles;
use crate::sudoku::{Cell, CellSet, EXAMPLE, Grid, Level, Path, Position, Technique, lesson};

/// The core techniques stall on it.
pub const STALLING: &str =
    "000000000301000940750000300504002030000050100270061000000000628000400000063000400";

pub fn example() -> String {
    Grid::drawn(EXAMPLE).to_string()
}

impl Browser {
    pub fn position(&self) -> Position {
        *self.view().game().position()
    }

    /// `<` is the backspace key, and `u` Undo.
    pub fn keys(&mut self, keys: &str) {
        for key in keys.chars() {
            match key {
                '<' => self.act(Press(Key::Backspace)),
                'u' => self.act(Travel(Direction::Undo)),
                _ => self.act(Press(Key::named(&key.to_string()).unwrap())),
            }
        }
    }

    pub fn with_hints(givens: impl std::fmt::Display) -> Self {
        Self::open(&format!("#hints=1&solve={givens}"))
    }

    pub fn row(&self, index: usize) -> Row {
        self.view().list().unwrap().row(index)
    }

    pub fn marks(&self, cell: Cell) -> String {
        self.position().marks.get(cell).to_string()
    }

    /// Into the text box, and then one of its buttons.
    pub fn paste(&mut self, text: &str, want: Want) {
        self.send(Type(text.into()));
        self.act(Submit(want));
    }
}

#[test]
fn givens_are_typed_as_a_line_and_undo_takes_the_cursor_back() {
    for keys in ["58u3007", "5٣0.۷9<", "530u0070u", "53000<7"] {
        let mut tab = Browser::open("#screen=solve");
        tab.keys(keys);
        assert_eq!(tab.position().givens, Grid::drawn("53007"), "{keys}");
    }
}

#[test]
fn starting_again_goes_to_the_first_cell_and_can_be_undone_and_redone() {
    let mut tab = Browser::open("#screen=solve");
    tab.keys(&example());
    tab.act(games::Event::StartAgain);
    tab.keys("12");
    assert_eq!(tab.position().givens, Grid::drawn("12"));
    tab.keys("uuu");
    assert_eq!(tab.position().givens, Grid::drawn(EXAMPLE));
    (0..3).for_each(|_| tab.act(Travel(Direction::Redo)));
    assert_eq!(tab.position().givens, Grid::drawn("12"));
}

#[test]
fn hints_alone_finish_a_puzzle_and_name_no_cell_before_the_last_degree() {
    for puzzle in puzzles(11, Level::Expert, 5) {
        let mut tab = Browser::open(&format!("#hints=1&solve={}", puzzle.givens));
        for _ in 0..81 - puzzle.givens.filled().len() {
            for degree in [Degree::Where, Degree::Which, Degree::Whole] {
                tab.act(Hint);
                let (hint, marks) =
                    (tab.view().panel().hint().unwrap(), tab.view().board().highlights);
                let names_a_cell = Locale::ARABIC.text(&hint.words()).contains(" = ")
                    || !marks.candidates.is_empty();
                assert_eq!((hint.degree, names_a_cell), (degree, degree == Degree::Whole));
            }
            tab.act(Hint);
        }
        assert_eq!(
            (tab.position().digits(), tab.view().advice()),
            (puzzle.solution, Some(t!(check_done)))
        );
    }
}

#[test]
fn presses_that_outrun_the_workers_all_count() {
    let mut tab = Browser::open("#screen=solve");
    tab.keys(&example());
    (0..5).for_each(|_| tab.send(Hint));
    tab.settle();
    assert_eq!(
        (tab.view().panel().hint().unwrap().degree, tab.position().has_work()),
        (Degree::Whole, false)
    );
}

#[test]
fn a_wrong_digit_is_pointed_out_in_place_of_a_hint_and_givens_stay() {
    let mut tab = Browser::open(&format!("#hints=1&solve={}", example()));
    tab.keys("1");
    tab.act(Select(Cell::at(0, 0)));
    tab.keys("9");
    assert_eq!(tab.view().advice(), Some(t!(cell_is_given)));
    tab.act(Hint);
    assert_eq!(tab.view().board().highlights.areas, [(CellSet::of(Cell::at(0, 2)), Role::Removed)]);
    assert_eq!((tab.view().panel().hint(), tab.position().givens), (None, Grid::drawn(EXAMPLE)));
}

#[test]
fn a_digit_clears_the_marks_of_its_peers() {
    let mut tab = Browser::open(&format!("#marks=13124-2224&solve={}", example()));
    tab.keys("4");
    assert_eq!(
        [(0, 2), (1, 1)].map(|(r, c)| tab.position().marks.get(Cell::at(r, c)).to_string()),
        ["", "2"]
    );
}

#[test]
fn each_puzzle_of_a_sheet_keeps_its_work() {
    let mut tab = Browser::open("#sheet=1");
    tab.act(make::Event::Open(0));
    tab.keys("5");
    let first = tab.position();
    tab.traverse(-1);
    tab.act(make::Event::Open(1));
    assert!(!tab.position().has_work());
    tab.tab(Screen::Make);
    tab.act(make::Event::Open(0));
    assert_eq!((tab.position(), first.has_work()), (first, true));
}

#[test]
fn a_pasted_puzzle_comes_back_with_its_work_but_never_enters_the_address() {
    let mut tab = Browser::open(&format!("#solve={}", example()));
    tab.tab(Screen::Make);
    tab.act(make::Event::Make(1));
    tab.tab(Screen::Solve);
    tab.paste(STALLING, Want::Board);
    tab.keys("5");
    let work = tab.position();
    tab.traverse(-2);
    assert_eq!(tab.shell.screen, Screen::Make);
    tab.traverse(-2);
    assert_eq!(tab.position().givens, Grid::drawn(EXAMPLE));
    tab.traverse(4);
    assert_eq!((tab.position(), work.givens), (work, Grid::drawn(STALLING)));
    assert!(!tab.history.concat().contains(STALLING));
}

#[test]
fn no_solution_shows_after_a_reload_a_correction_or_the_verdict_many() {
    let mut tab = Browser::open(&format!("#solve={}", example()));
    assert!(tab.view().steps().is_some());
    tab.act(Hint);
    assert!(tab.reloaded().view().revealed().is_none());

    tab.act(Ask(Want::Steps));
    tab.act(game::Event::Mode(Mode::Given));
    tab.act(Select(Cell::at(2, 1)));
    tab.keys("0000000000000000");
    tab.act(Hint);
    assert_eq!(
        (tab.view().analysis().unwrap().verdict.id(), tab.view().revealed()),
        ("many", None)
    );
}

#[test]
fn a_list_keeps_its_place_and_its_mended_puzzle() {
    let listed: Vec<_> = puzzles(2, Level::Easy, 60).map(|puzzle| puzzle.givens).collect();
    let mut tab = Browser::open("#screen=solve");
    tab.paste(&listed.iter().map(|givens| format!("{givens}\n")).collect::<String>(), Want::Board);
    tab.act(Event::Pick(56));
    tab.act(Submit(Want::Steps));
    assert_eq!(tab.view().steps().unwrap().0.givens, listed[56]);

    tab.act(game::Event::Mode(Mode::Given));
    tab.act(Select(listed[56].filled().first().unwrap()));
    tab.keys("0");
    let mended = tab.position().givens;
    tab.act(Event::Pick(3));
    tab.traverse(-1);
    assert_eq!(tab.view().place_in_list(), Some(t!(list_place, number = 57_u8, total = 60_u8)));
    assert_eq!((tab.view().list().unwrap().page(), tab.row(56).givens), (50..60, mended));
    assert_ne!(mended, listed[56]);
}

#[test]
fn a_copied_link_shows_the_same_step_and_is_not_called_copied_for_long() {
    let mut tab = Browser::open(&format!("#hints=1&solve={}", example()));
    tab.keys("4");
    tab.act(Ask(Want::Steps));
    tab.act(tutor::Event::ShowStep(37));
    tab.act(export::Event::CopyLink);
    let other = Browser::open(&tab.clipboard);
    assert_eq!((other.view().steps().unwrap().1, other.position()), (37, tab.position()));
    assert!(tab.solve.copied().is_some());
    tab.act(tutor::Event::HideSteps);
    assert_eq!(tab.solve.copied(), None);
}

#[test]
fn steps_on_show_outlast_a_worker_that_fails_past_the_core() {
    let mut tab = Browser::open(&format!("#solve={STALLING}"));
    let count = tab.view().steps().unwrap().0.steps.len();
    tab.send(tutor::Event::Explain(Path::Easy));
    tab.finish(0, true);
    assert_eq!(
        (tab.view().steps().unwrap().0.steps.len(), tab.view().game().tutor().trouble().cloned()),
        (count, Some(t!(fault_worker)))
    );
    tab.act(tutor::Event::Explain(Path::Easy));
    let (analysis, index) = tab.view().steps().unwrap();
    assert_eq!(
        (analysis.path, index, tab.view().game().tutor().trouble()),
        (Path::Easy, count, None)
    );
    assert_eq!(tab.view().panel().steps().unwrap().after(Move::Previous), Some(count - 1));
}

#[test]
fn a_refused_text_stays_and_its_message_goes_once_it_is_touched() {
    let mut tab = Browser::open("#screen=solve");
    tab.act(Submit(Want::Steps));
    assert!(tab.view().game().text_box.refusal().is_some());
    tab.paste("53007", Want::Steps);
    let text_box = &tab.view().game().text_box;
    assert_eq!((tab.view().text(), text_box.refusal().is_some()), ("53007".into(), true));
    tab.act(Type(example()));
    assert_eq!(
        (tab.position().givens, tab.view().game().text_box.refusal()),
        (Grid::drawn(EXAMPLE), None)
    );
}

#[test]
fn a_puzzle_with_no_core_step_offers_to_go_past_the_core() {
    let chained = lesson(Technique::Chain).unwrap().0;
    let mut tab = Browser::open(&format!("#solve={}", chained.grid()));
    assert!(tab.view().is_stalled() && tab.view().steps().is_none());
    tab.act(tutor::Event::Explain(Path::Easy));
    assert!(!tab.view().steps().unwrap().0.steps[0].technique().is_core());
}

#[test]
fn an_empty_grid_has_a_verdict_only_if_it_was_brought() {
    let mut tab = Browser::open("#screen=solve");
    tab.act(Hint);
    assert_eq!(tab.view().game().tutor().trouble(), Some(&t!(board_has_no_givens)));
    tab.paste(&"0".repeat(81), Want::Steps);
    assert_eq!(tab.view().analysis().unwrap().verdict.id(), "many");
}

#[test]
fn own_digits_that_went_in_as_givens_can_be_claimed_and_the_wrong_one_is_found() {
    // R1C3 should be 4, and R5C5 is right.
    let (wrong, right) = (Cell::at(0, 2), Cell::at(4, 4));
    let mut typed = example();
    typed.replace_range(2..3, "1");
    typed.replace_range(40..41, "5");
    let mut tab = Browser::open("#screen=solve");
    tab.paste(&typed, Want::Board);
    assert_eq!(FollowUp::all(tab.view()), [FollowUp::Claim]);
    tab.act(Event::Accept(FollowUp::Claim));
    // A second tap gives a digit back, and so does Undo.
    for cell in [wrong, Cell::at(0, 0), Cell::at(0, 0), right, Cell::at(0, 1)] {
        tab.act(Select(cell));
    }
    tab.keys("u7");
    tab.act(Event::Accept(FollowUp::EndClaim));
    assert_eq!(
        (
            tab.position().givens,
            tab.view().game().tutor().wrong(&tab.position()),
            tab.view().game().editor().now().mode
        ),
        (Grid::drawn(EXAMPLE), CellSet::of(wrong), Mode::Entry)
    );
    assert_eq!(tab.view().board().highlights.areas, [(CellSet::of(wrong), Role::Removed)]);
}

#[test]
fn the_address_stops_asking_for_steps_that_something_else_has_put_away() {
    for event in [Event::from(import::Event::Paste("53007".into())), Ask(Want::Available).into()] {
        let mut tab = Browser::start("", &format!("#solve={STALLING}"));
        tab.act(event);
        assert_eq!(
            (tab.view().revealed(), Browser::open(tab.address()).view().revealed()),
            (None, None)
        );
    }
}
