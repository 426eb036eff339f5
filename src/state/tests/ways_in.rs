//! The ways into Solve, and on from a finished game.

use super::browser::Browser;
use super::solve::{STALLING, example};
use crate::format::code;
use crate::format::link::{Param, Play, Route};
use crate::state::solve::import::Event::{Paste, Submit, Type};
use crate::state::solve::new_puzzle::Event::{Form, OpenSheet, Play as PlayNew};
use crate::state::solve::sheet_place::Event as Field;
use crate::state::solve::tutor::Event::Hint;
use crate::state::solve::{BoxPlace, Event, FollowUp, Mode, Stage, Want, game, games};
use crate::sudoku::{Difficulty, Grid, Level, Path, Sheet, Technique, grade};

impl Browser {
    pub fn stage(&self) -> Stage {
        Stage::of(self.view())
    }

    fn fill_in(&mut self, fields: impl IntoIterator<Item = Field>) {
        fields.into_iter().for_each(|field| self.act(Form(field)));
        self.act(OpenSheet);
    }
}

#[test]
fn the_box_stays_first_until_its_button_is_pressed_and_is_away_in_play() {
    let mut tab = Browser::open("#screen=solve");
    let mut seen = vec![(tab.stage(), BoxPlace::of(tab.view()))];
    for event in [
        Event::from(Type(example())),
        Submit(Want::Steps).into(),
        Type(STALLING.into()).into(),
        Submit(Want::Board).into(),
        Paste("hello".into()).into(),
        games::Event::StartAgain.into(),
        game::Event::StartTyping.into(),
    ] {
        tab.act(event);
        seen.push((tab.stage(), BoxPlace::of(tab.view())));
    }
    let (first, under) = (Some(BoxPlace::First), Some(BoxPlace::UnderBoard));
    use Stage::{Entering, Play, Start, Steps};
    assert_eq!(
        seen,
        [
            (Start, first),
            (Play, first),
            (Steps, under),
            (Play, under),
            (Play, None),
            (Play, under),
            (Start, first),
            (Entering, under)
        ]
    );
}

#[test]
fn a_new_puzzle_has_its_level_and_takes_the_place_of_its_link() {
    for level in Level::ALL {
        let tab = Browser::open(&format!("#play={}", level.number()));
        let givens = tab.position().givens;
        assert_eq!((grade(&givens).level(), tab.stage()), (Some(level), Stage::Play));
        assert_eq!(tab.history, [format!("#hints=1&solve={givens}")]);
        assert!(level != Level::Easy || givens.filled().len() >= 36);
        let steps =
            Path::Easy.steps(&tab.position().candidates(), &grade(&givens).solution().unwrap());
        assert!(steps.iter().all(|step| step.technique() < Technique::Loop), "it is fair");
    }
    let tab = Browser::open("#play=skyscraper");
    assert_eq!(Route::parse(tab.address()).puzzle.prefer, Some(Technique::Skyscraper));
    assert!(Route::parse("#play=chain").fault.is_some() && Route::parse("#play=5").fault.is_some());
}

#[test]
fn a_finished_game_leads_to_another_and_a_harder_one_and_back_returns_to_it() {
    let mut tab = Browser::open("#play=1");
    while tab.stage() != Stage::Finished {
        tab.act(Hint);
    }
    let (finished, (another, harder)) = (tab.position(), tab.view().ways_on());
    assert_eq!((another, harder), (Play::Level(Level::Easy), Some(Play::Level(Level::Medium))));
    assert_eq!(tab.reloaded().stage(), Stage::Finished);
    tab.act(PlayNew(another));
    assert!(tab.position().givens != finished.givens && !tab.position().has_work());
    tab.traverse(-1);
    assert_eq!(tab.position(), finished);
}

#[test]
fn a_puzzle_that_comes_late_does_not_take_the_board_from_one_that_was_begun_meanwhile() {
    let mut tab = Browser::open("#screen=solve");
    tab.send(PlayNew(Play::Level(Level::Hard)));
    tab.keys("53");
    assert_eq!(tab.position().givens, Grid::drawn("53"));
}

#[test]
fn a_sheets_puzzle_opens_by_its_number_or_its_code_and_its_place() {
    let mixed = Sheet::new(482_913, Difficulty::Mixed, 9).unwrap();
    let hard = Sheet::new(7, Difficulty::Level(Level::Hard), 6).unwrap();
    let coded = mixed.with_versions(3).unwrap().with_rising(true);
    for (sheet, group) in [(hard, 0), (mixed, 0), (coded, 0), (coded, 2)] {
        let printed = Vec::from_iter(sheet.puzzles().skip(group * sheet.count as usize));
        for place in 1..=sheet.count as usize {
            let mut tab = Browser::open("#screen=solve");
            let number =
                if sheet.is_plain() { sheet.number.to_string() } else { code::grouped(&sheet) };
            tab.fill_in([
                Field::Place(place.to_string()),
                Field::Count("٩".into()),
                Field::Difficulty(sheet.difficulty),
                Field::Group(group),
                Field::Number(number),
            ]);
            assert_eq!(
                tab.position().givens,
                printed[place - 1].givens,
                "{sheet:?} {group} {place}"
            );
        }
    }
}

#[test]
fn a_bad_number_or_place_is_refused_by_its_field_and_stays() {
    let code = code::grouped(&Sheet::new(7, Difficulty::Mixed, 4).unwrap().with_symmetry(true));
    for (number, place, param) in
        [("7x", "1", Param::Sheet), (&code[1..], "1", Param::Sheet), (&code, "5", Param::Place)]
    {
        let mut tab = Browser::open("#screen=solve");
        tab.fill_in([Field::Number(number.into()), Field::Place(place.into())]);
        let form = &tab.view().new_puzzles().form;
        assert!(
            form.refusal(param).is_some() && form.number == number && tab.stage() == Stage::Start
        );
    }
}

#[test]
fn a_skipped_zero_is_mended_in_one_press_which_one_undo_takes_back() {
    let mut tab = Browser::open("#screen=solve");
    tab.keys(&example().replacen("6001", "601", 1));
    let typed = tab.position();
    tab.act(Hint);
    assert_eq!(FollowUp::all(tab.view())[0], FollowUp::Unshift);
    tab.act(Event::Accept(FollowUp::Unshift));
    assert_eq!(
        (tab.position().givens.to_string(), tab.view().game().editor().now().mode),
        (example(), Mode::Entry)
    );
    tab.keys("u");
    assert_eq!(tab.position(), typed);
}
