//! Games in progress, broken lists and long lists, as they come to Solve.

use super::browser::Browser;
use super::solve::example;
use crate::format::export::Dialect;
use crate::format::notation::Notation;
use crate::format::read::{Fault, Foreign};
use crate::i18n::{Locale, t};
use crate::state::solve::Event::{Accept, Pick};
use crate::state::solve::export::Event::CopyPosition;
use crate::state::solve::import::Event::{File as OpenFile, Paste as Open, Type};
use crate::state::solve::list::Sort;
use crate::state::solve::tutor::Event::Hint;
use crate::state::solve::{FollowUp, Panel, export, list};
use crate::sudoku::testing::puzzles;
use crate::sudoku::{Cell, CellSet, EXAMPLE, Grid, Level};

pub fn opened(text: &str) -> Browser {
    let mut tab = Browser::open("#screen=solve");
    tab.act(Open(text.into()));
    tab
}

/// The example with a 4 written in R1C3, and these candidates removed.
fn game(removed: &str) -> String {
    format!("53+4{}:{removed}", &example()[3..])
}

#[test]
fn a_game_opens_with_its_work_and_hints_go_on_from_its_marks() {
    let mut tab = opened(&game("214"));
    let position = tab.position();
    assert_eq!((position.givens, position.entries), (Grid::drawn(EXAMPLE), Grid::drawn("004")));
    assert_eq!(tab.view().panel(), &Panel::Board);
    tab.act(Hint);
    assert_eq!(tab.view().panel().hint().unwrap().start.digits(Cell::at(0, 3)).to_string(), "6");
}

#[test]
fn marks_that_rule_out_the_solution_are_pointed_out_at_once() {
    let mut tab = opened(&game("614"));
    assert_eq!(
        (tab.view().panel(), tab.view().game().tutor().mistakes(&tab.position())),
        (&Panel::Checked, CellSet::of(Cell::at(0, 3)))
    );
    tab.act(Accept(FollowUp::RestoreMarks));
    assert!(tab.view().game().tutor().mistakes(&tab.position()).is_empty());
}

#[test]
fn a_position_is_copied_out_and_is_not_called_copied_once_it_changes() {
    let mut tab = opened(&game("113"));
    tab.act(CopyPosition(Notation::Line));
    assert_eq!(tab.clipboard, example().replacen('0', "4", 1).replace('0', "."));
    tab.act(CopyPosition(Notation::Candidates));
    assert_eq!(opened(&tab.clipboard).position().marks.get(Cell::at(0, 3)).to_string(), "26");
    assert_eq!(tab.solve.copied(), Some((t!(position_copied), tab.clipboard.clone())));
    tab.keys("6");
    assert_eq!(tab.solve.copied(), None);
}

#[test]
fn a_broken_puzzle_keeps_its_place_and_is_mended_there() {
    let listed: Vec<String> = puzzles(2, Level::Easy, 3).map(|p| p.givens.to_string()).collect();
    let mut tab = opened(&format!("{}\n{}\n{}\nthe end", &listed[0][1..], listed[1], listed[2]));
    let fault = Fault::Count { line: 1, cells: 80 };
    assert_eq!(tab.view().place_in_list(), Some(t!(list_place, number = 2_u8, total = 3_u8)));
    assert_eq!(
        (tab.row(0).fault, FollowUp::all(tab.view())),
        (Some(fault), vec![FollowUp::Mend(0)])
    );
    assert!(
        Locale::ENGLISH
            .text(&tab.view().list().unwrap().puzzles().skipped_notice().unwrap())
            .starts_with("Line 4 ")
    );
    tab.act(export::Event::SaveList(Dialect::Csv));
    assert!(String::from_utf8_lossy(&tab.saved[0].bytes()).contains("\r\n1,,,,"));

    tab.act(Accept(FollowUp::Mend(0)));
    let text_box = &tab.view().game().text_box;
    assert_eq!(
        (tab.view().text(), text_box.refusal().cloned()),
        (listed[0][1..].into(), Some(fault.message()))
    );
    // A wrong mending is replaced by the next.
    tab.act(Type(format!("{}0", &listed[0][1..])));
    tab.act(Type(listed[0].clone()));
    tab.act(Pick(2));
    let row = &tab.row(0);
    assert_eq!(
        (row.givens.to_string(), row.fault, row.verdict.unwrap().id()),
        (listed[0].clone(), None, "solved")
    );
    assert_eq!(
        (tab.view().list().unwrap().puzzles().broken_notice(), tab.view().list().unwrap().count()),
        (None, 3)
    );
    tab.act(export::Event::LayOutList);
    assert!(
        tab.make.making().unwrap().all_puzzles().iter().map(|p| p.givens.to_string()).eq(listed)
    );
}

#[test]
fn a_files_text_fills_the_box_only_if_it_is_text() {
    let mut tab = Browser::open("#screen=solve");
    tab.act(OpenFile(b"53007".into()));
    tab.act(OpenFile(b"%PDF-1.7\n\xe2\xe3".into()));
    let text_box = &tab.view().game().text_box;
    assert_eq!(
        (tab.view().text(), text_box.refusal().cloned()),
        ("53007".into(), Some(Fault::Foreign(Foreign::Pdf).message()))
    );
}

#[test]
fn a_long_list_keeps_only_a_few_jobs_waiting() {
    let mut tab = Browser::open("#screen=solve");
    tab.send(Open(format!("{}\n", example()).repeat(3_000)));
    tab.finish(0, false);
    tab.send(list::Event::Sort(Sort::HardestFirst));
    while tab.jobs() > 0 {
        assert!(tab.jobs() <= 40, "{}", tab.jobs());
        tab.finish(0, false);
    }
    let list = tab.view().list().unwrap();
    assert_eq!((list.graded(), list.sorting()), (3_000, None));
}
