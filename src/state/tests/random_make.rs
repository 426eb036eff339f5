//! Random use of Make, and the rules that it keeps.

use proptest::prelude::*;
use proptest::sample::select;

use super::browser::Browser;
use crate::format::link::{Binding, PerPage, Source};
use crate::state::make::{self, FileKind, Preset, Setting};
use crate::sudoku::{Difficulty, Level, Puzzle, Technique};

pub fn make_events() -> impl Strategy<Value = make::Event> {
    use make::Event::*;
    let typed = |texts: &'static [&str]| select(texts).prop_map(String::from);
    let setting = prop_oneof![
        typed(&["", "4", "48", "x"]).prop_map(Setting::Number),
        typed(&["", "1", "7", "2000"]).prop_map(Setting::Count),
        typed(&["", "4", "45"]).prop_map(Setting::MinGivens),
        typed(&["", "T"]).prop_map(Setting::Title),
        select(&Level::ALL[..2]).prop_map(|level| Setting::Difficulty(Difficulty::Level(level))),
        select(&[None, Some(Technique::Pointing)][..]).prop_map(Setting::Focus),
        select(&[PerPage::One, PerPage::Six][..]).prop_map(Setting::PerPage),
        any::<bool>().prop_map(Setting::Symmetry),
        any::<bool>().prop_map(Setting::Qr),
        prop_oneof![
            typed(&["", "2", "41"]).prop_map(Setting::Versions),
            typed(&["", "2", "x"]).prop_map(|count| Setting::CountOf(Level::Medium, count)),
            typed(&["", "1", "14"]).prop_map(Setting::Pages),
            any::<bool>().prop_map(Setting::Rising),
            select(&Preset::ALL[..]).prop_map(Setting::Preset),
            select(&[Binding::Loose, Binding::Folded][..]).prop_map(Setting::Binding),
        ],
    ];
    prop_oneof![
        4 => setting.prop_map(Change),
        1 => any::<u32>().prop_map(Make),
        3 => select(vec![Confirm, Cancel, Print, ToggleSolutions, CopyLink, Save(FileKind::Text), Open(0), Open(1)]),
        1 => select(vec![KeepFlawed, DropFlawed, CancelFiles, Share]),
    ]
}

/// What Make is about.
pub type Sight = (Option<Source>, String);

pub fn sight(tab: &Browser) -> Sight {
    (tab.make.source().cloned(), tab.make.options.title.clone())
}

/// Sends an event, and checks what it did.
pub fn send(tab: &mut Browser, event: make::Event) {
    let before = tab.make.sheet();
    let may_renumber =
        matches!(event, make::Event::Make(_) | make::Event::Change(Setting::Number(_)));
    tab.send(event);
    if let (Some(before), Some(after)) = (before, tab.make.sheet()) {
        assert!(may_renumber || before.number == after.number, "only Make draws a number");
    }
}

/// The rules that hold at every moment.
pub fn check(tab: &Browser) {
    if let Some(making) = tab.make.making() {
        let named = tab.make.form.source(making.lineup.sheet.map_or(0, |sheet| sheet.number));
        assert_eq!(named.as_ref(), Ok(&making.source), "the form names the sheet");
    }
}

/// The rules that hold once all is quiet.
pub fn check_at_rest(tab: &Browser) {
    if let Some(making) = tab.make.making() {
        assert!(making.is_complete() || tab.make.has_flaws());
        let expected = making.lineup.sheet.map(|sheet| sheet.puzzles().collect::<Vec<Puzzle>>());
        assert!(expected.is_none_or(|expected| making.all_puzzles() == expected));
    }
}
