//! A class's worksheet and its term, by example.

use super::browser::Browser;
use super::paper::{PUZZLES, english, made};
use crate::format::link::{Param, PerPage};
use crate::state::Shared;
use crate::state::make::Event::{Change, Choose};
use crate::state::make::{Age, Job, Setting, Split};
use crate::sudoku::{Difficulty, Rung};

fn class(settings: impl IntoIterator<Item = Setting>) -> Browser {
    let mut tab = Browser::open("#lang=en");
    tab.act(Choose(Job::Class));
    settings.into_iter().for_each(|setting| tab.act(Change(setting)));
    tab
}

fn captions(tab: &Browser) -> Vec<String> {
    tab.make.samples().into_iter().map(|(caption, _)| english(Some(caption))).collect()
}

#[test]
fn a_worksheet_is_shared_in_three_presses_and_leaves_the_plain_sheet_as_it_was() {
    let mut tab = Browser::open("");
    tab.share_sheet = Shared::Done;
    tab.send(Choose(Job::Class));
    tab.send(Change(Setting::Age(Age::SixToEight)));
    tab.send(Change(Setting::Difficulty(Difficulty::Mixed)));
    tab.act(PUZZLES);
    let address = "#sheet=100011&level=1&count=2&givens=55&per-page=2&name-date=1&rule=1";
    assert_eq!((tab.address(), tab.shared.len(), tab.saved.len()), (address, 1, 0));
    let linked = Browser::open(address);
    assert_eq!(linked.make.forms.shown(Param::Age), Some(Setting::Age(Age::SixToEight)));
    tab.act(Choose(Job::Sheet));
    assert_eq!(tab.address(), "#sheet=100011&level=1&count=6&per-page=6");
}

#[test]
fn the_samples_show_the_first_week_and_the_last_as_the_start_is_moved() {
    let mut tab = class([Setting::Weeks("12".into()), Setting::Split(Split::Tiers(3))]);
    let puzzles = made(&tab);
    let shown = tab.make.samples().into_iter().map(|(_, givens)| givens.unwrap());
    assert_eq!(Vec::from_iter(shown), [puzzles[0].givens, puzzles[140].givens]);
    assert_eq!(
        captions(&tab),
        [
            "Week 1, Circle group: Easy, 36 empty cells",
            "Week 12, Diamond group: Easy, about 56 empty cells"
        ]
    );
    tab.act(Change(Setting::Rung(Rung::new(5).unwrap())));
    assert_eq!(captions(&tab)[1], "Week 12, Diamond group: Medium");
    assert_eq!(tab.make.options().per_page, PerPage::Four);
}

#[test]
fn one_week_is_saved_alone_with_the_terms_puzzles_and_its_own_name() {
    let mut tab = class([Setting::Weeks("5".into()), Setting::Split(Split::Tiers(2))]);
    let term = tab.make.sheet();
    tab.act(Change(Setting::Week("4".into())));
    tab.act(PUZZLES);
    assert!(tab.saved[0].name.ends_with(" - Week 4 - Puzzles.pdf"));
    for tab in [&tab, &tab.reloaded(), &Browser::open(tab.address())] {
        let pages = tab.make.pages().iter().map(|page| page.positions.clone());
        assert_eq!((tab.make.sheet(), Vec::from_iter(pages)), (term, vec![24..28, 28..32, 24..32]));
    }
    tab.act(Change(Setting::Weeks("3".into())));
    assert_eq!((tab.make.options().week, tab.make.positions_on_show()), (None, 0..24));
}

#[test]
fn versions_of_a_worksheet_are_the_sheet_that_earlier_links_give() {
    let tab = class([Setting::Age(Age::TwelveUp), Setting::Split(Split::Versions)]);
    let link =
        "#sheet=100011&level=1&count=6&versions=2&givens=36&per-page=6&name-date=1&rule=1&lang=en";
    assert_eq!(tab.address(), link);
    let linked = Browser::open(link).make.forms;
    assert_eq!(linked.shown(Param::Tiers), Some(Setting::Split(Split::Versions)));
}

#[test]
fn a_link_that_mixes_a_plan_with_a_setting_that_it_does_not_go_with_opens_nothing() {
    for (settings, names) in [
        ("weeks=4&level=2", ["weeks", "level"]),
        ("rung=1&versions=2", ["rung", "versions"]),
        ("cycle=1-2&order=rising", ["cycle", "order"]),
        ("cycle=1-2&tiers=2", ["tiers", "cycle"]),
        ("fair=1&focus=xy-wing", ["fair", "focus"]),
        ("weeks=4&week=2&book=1", ["book", "week"]),
        ("weeks=4&week=5", ["week", "1 to 4"]),
        ("weeks=40&tiers=3&count=9", ["weeks", "1080"]),
        ("cycle=1-5", ["cycle", "1-5"]),
        ("start=2027-02-29", ["start", "2027-02-29"]),
    ] {
        let tab = Browser::open(&format!("#sheet=1&{settings}"));
        let said = english(tab.make.placeholder().map(|(words, _)| words));
        assert!(
            tab.make.sheet().is_none() && names.iter().all(|name| said.contains(name)),
            "{said}"
        );
    }
}
