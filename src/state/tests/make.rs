//! Make, by example.

use super::browser::Browser;
use crate::format::link::{Param, Parts, PrintOptions, Screen, Topic};
use crate::i18n::Locale;
use crate::state::make::Event::{self, Change, Choose, Confirm, Make, Print};
use crate::state::make::{FileKind, Job, Note, Setting};
use crate::state::{Machine, learn};
use crate::sudoku::{Difficulty, Grid, Level, Sheet, Technique};

fn sheet(number: u64, level: Level, count: u32) -> Option<Sheet> {
    Sheet::new(number, Difficulty::Level(level), count).ok()
}

fn number(text: &str) -> Event {
    Change(Setting::Number(text.into()))
}

fn level(level: Level) -> Event {
    Change(Setting::Difficulty(Difficulty::Level(level)))
}

#[test]
fn the_opening_sheet_enters_the_address_only_once_it_is_acted_on() {
    let mut tab = Browser::open("");
    let opening = tab.make.complete_sheet();
    assert_eq!((opening, tab.address()), (sheet(100_011, Level::Easy, 6), ""));
    tab.speak(Locale::ENGLISH);
    tab.tab(Screen::Learn);
    tab.traverse(-1);
    assert_eq!((tab.make.complete_sheet(), tab.address()), (opening, "#lang=en"));
    tab.act(Print);
    assert_eq!(
        (&tab.printed[..], tab.address()),
        (&[opening][..], "#sheet=100011&level=1&count=6&per-page=6&lang=en")
    );
}

/// The number over the preview, and the first puzzle in it.
fn previewed(tab: &Browser) -> Option<(String, Grid)> {
    let (index, page) = tab.make.ready_pages().next()?;
    let number = Locale::ENGLISH.text(&tab.make.previewed_number()?.0);
    Some((number, tab.make.ready_puzzles(index, page)?[0].givens))
}

fn first_of(number: u64) -> Option<(String, Grid)> {
    Some((number.to_string(), sheet(number, Level::Easy, 6)?.puzzle(0).givens))
}

#[test]
fn the_preview_keeps_a_sheet_with_its_number_until_the_next_is_there() {
    let mut tab = Browser::open("#sheet=1");
    tab.send(number("2"));
    tab.send(number("23"));
    assert_eq!((previewed(&tab), tab.make.complete_sheet()), (first_of(1), None));
    tab.send(Print);
    tab.settle();
    assert_eq!(
        (previewed(&tab), &tab.printed[..]),
        (first_of(23), &[sheet(23, Level::Easy, 6)][..])
    );
}

#[test]
fn a_tap_opens_the_puzzle_that_is_seen() {
    let mut tab = Browser::open("#sheet=1");
    tab.send(number("2"));
    tab.act(Event::Open(0));
    assert_eq!(Some(tab.view().game().position().givens), first_of(1).map(|(_, givens)| givens));
}

#[test]
fn the_sheet_before_leaves_the_preview_unless_the_next_is_about_to_fill_the_same_pages() {
    let changed = |event| {
        let mut tab = Browser::open("#sheet=1");
        tab.send(number("2"));
        tab.send(event);
        tab
    };
    let mut slow = changed(Confirm);
    slow.send(Event::Slow(slow.make.making().unwrap().id));
    let mut failed = changed(Confirm);
    failed.finish(0, true);
    let [refused, cancelled, longer, other_job] =
        [number("x"), Event::Cancel, Change(Setting::Count("7".into())), Choose(Job::Book)]
            .map(changed);
    for (index, tab) in [slow, failed, refused, cancelled, longer, other_job].iter().enumerate() {
        assert_eq!(previewed(tab), None, "case {index}");
    }
}

#[test]
fn a_link_good_or_bad_suppresses_the_opening_sheet() {
    for link in ["#level=3", "#sheet=6&level=9", "#lang=fr", "#solve=1"] {
        assert_eq!(Browser::open(link).make.sheet(), None, "{link}");
    }
}

#[test]
fn a_bad_link_prints_nothing_until_its_fault_is_settled() {
    let mut tab = Browser::open("#sheet=6&level=9");
    tab.act(Change(Setting::Title("T".into())));
    tab.act(Print);
    tab.speak(Locale::ENGLISH);
    assert_eq!((tab.printed.len(), tab.address()), (0, "#sheet=6&level=9&lang=en"));
    tab.act(level(Level::Hard));
    assert_eq!(tab.make.complete_sheet(), sheet(6, Level::Hard, 6));
}

#[test]
fn a_query_stands_for_a_lost_fragment() {
    let mut tab = Browser::start("?sheet=5&level=2", "");
    tab.settle();
    assert_eq!(
        (tab.make.complete_sheet(), tab.address()),
        (sheet(5, Level::Medium, 6), "#sheet=5&level=2")
    );
}

#[test]
fn the_key_is_printed_from_the_same_sheet_as_the_puzzles() {
    let mut tab = Browser::open("");
    for event in [
        Make(1),
        Print,
        Change(Setting::Title("T".into())),
        Confirm,
        Change(Setting::Parts(Parts::Solutions)),
        Print,
    ] {
        tab.act(event);
    }
    assert_eq!(tab.printed, [sheet(100_001, Level::Easy, 6); 2]);
}

#[test]
fn print_gives_the_changed_sheet_or_the_message() {
    let mut tab = Browser::open("#sheet=1");
    [level(Level::Hard), number("٧"), Print].into_iter().for_each(|event| tab.send(event));
    tab.settle();
    tab.send(Change(Setting::Count("2000".into())));
    assert_eq!(
        (tab.make.sheet(), tab.make.refusal()),
        (None, None),
        "the user may still be typing"
    );
    tab.send(Print);
    tab.send(Event::Save(FileKind::Text));
    assert_eq!(tab.make.refusal().unwrap().param, Param::Count);
    tab.act(Change(Setting::Count("2".into())));
    assert_eq!(
        (tab.make.refusal(), &tab.printed[..], tab.saved.len()),
        (None, &[sheet(7, Level::Hard, 6)][..], 0)
    );
}

#[test]
fn a_typed_number_names_the_other_settings_and_one_press_clears_them() {
    let mut tab = Browser::open("#sheet=1&symmetry=1&focus=pointing");
    tab.act(number("2"));
    let said = Locale::ENGLISH.text(&tab.make.extras_note().unwrap());
    assert!(said.contains("Symmetric givens, Technique to practise: Pointing"), "{said}");
    tab.act(Event::ClearExtras);
    assert_eq!(tab.make.complete_sheet(), sheet(2, Level::Medium, 6));
    assert_eq!(tab.make.extras_note(), None);
    tab.traverse(-1);
    assert_eq!(tab.address(), "#sheet=1&symmetry=1&focus=pointing");
}

#[test]
fn correcting_a_number_keeps_the_versions_and_the_floor() {
    let mut tab = Browser::open("");
    let (versions, floor) = (Setting::Versions("2".into()), Setting::MinGivens("40".into()));
    tab.act(Change(Setting::Gentle(true)));
    for event in [number("123"), Change(versions), Change(floor), Confirm, number("124")] {
        tab.act(event);
    }
    assert_eq!(tab.address(), "#sheet=124&level=1&count=6&versions=2&givens=40&per-page=6");
}

#[test]
fn a_conflict_names_both_settings_by_the_field_that_was_changed() {
    let focus = Change(Setting::Focus(Some(Technique::XWing)));
    let weeks = Change(Setting::Weeks("40".into()));
    let count = Change(Setting::Count("500".into()));
    for (link, event, at, other) in [
        ("#sheet=1", focus, Param::Focus, Param::Level),
        ("#sheet=1&focus=pointing", level(Level::Easy), Param::Level, Param::Focus),
        ("#sheet=1&weeks=2&count=30", weeks.clone(), Param::Weeks, Param::Count),
        ("#sheet=1&givens=55&versions=2&rule=1&name-date=1", weeks, Param::Weeks, Param::Tiers),
        ("#sheet=1&versions=3", count, Param::Count, Param::Versions),
    ] {
        let mut tab = Browser::open(link);
        tab.act(event);
        tab.act(Print);
        let bad = tab.make.refusal().unwrap();
        assert_eq!((bad.param, tab.printed.len()), (at, 0), "{link}");
        for locale in [Locale::ARABIC, Locale::ENGLISH] {
            let names =
                |param: Param| locale.text(&bad.message).contains(&locale.text(&param.label()));
            assert!(names(at) && names(other), "{}", locale.text(&bad.message));
        }
    }
}

#[test]
fn a_reload_keeps_every_job_with_its_typos() {
    let mut tab = Browser::open("");
    let opening = tab.make.sheet();
    tab.act(Choose(Job::Class));
    tab.act(Change(Setting::Title("الصف الأول".into())));
    tab.act(Choose(Job::Book));
    tab.act(Change(Setting::Count("1o.".into())));
    let mut tab = tab.reloaded();
    assert_eq!(tab.make.forms.shown(Param::Count), Some(Setting::Count("1o.".into())));
    assert_eq!(tab.make.refusal().unwrap().param, Param::Count);
    tab.act(Choose(Job::Class));
    assert_eq!(tab.make.options().title, "الصف الأول");
    tab.act(Choose(Job::Sheet));
    assert_eq!(tab.make.complete_sheet(), opening);
}

#[test]
fn a_form_too_long_to_remember_comes_back_from_the_address() {
    let mut tab = Browser::open("#sheet=7");
    tab.act(Change(Setting::Title("ع".repeat(1_000_000))));
    let reloaded = tab.reloaded();
    assert_eq!(reloaded.make.sheet(), tab.make.sheet());
    assert_eq!(reloaded.make.options().title, "ع".repeat(200) + "…", "as on paper");
    assert!(tab.address().len() < 1_300);
}

#[test]
fn no_sheet_is_made_while_another_screen_is_on_show() {
    let mut tab = Browser::open("#sheet=8&learn=rules");
    assert_eq!(tab.make.sheet(), None);
    tab.tab(Screen::Make);
    assert_eq!(tab.make.complete_sheet(), sheet(8, Level::Easy, 6));
}

#[test]
fn make_keeps_a_number_that_was_asked_for_and_offers_another() {
    let mut tab = Browser::open("#sheet=5");
    tab.act(Make(1));
    assert!(matches!(tab.make.note, Some(Note::Remark(_))));
    assert_eq!((tab.make.sheet(), tab.history.len()), (sheet(5, Level::Easy, 6), 1));
    tab.act(Event::MakeAnother(1));
    tab.act(Make(1));
    tab.traverse(-1);
    assert_eq!(
        (tab.make.sheet(), tab.make.forms.typed_number()),
        (sheet(100_001, Level::Easy, 6), "")
    );
}

#[test]
fn back_changes_neither_language_nor_numerals() {
    for tells_traversals in [true, false] {
        let mut tab = Browser::open("");
        tab.tells_traversals = tells_traversals;
        tab.act(Make(1));
        tab.act(Make(2));
        tab.speak(Locale::ENGLISH);
        tab.traverse(-1);
        assert_eq!(tab.make.status().locale, Locale::ENGLISH);
        assert_eq!(tab.address(), "#sheet=100001&level=1&count=6&per-page=6&lang=en");
    }
}

#[test]
fn a_practice_link_gives_an_ordinary_sheet() {
    for before in ["#sheet=1&title=T&per-page=1&solutions=only", "#sheet=1&book=1&title=T"] {
        let mut tab = Browser::open(before);
        tab.follow(&Topic::Lesson(Technique::Pointing).pairs().to_string());
        tab.act(learn::Event::Go(
            crate::explain::practice(Technique::Pointing).unwrap().to_string(),
        ));
        assert_eq!(tab.make.options(), PrintOptions::default());
        assert_eq!(tab.address(), "#sheet=3&level=2&count=6&focus=pointing&per-page=6");
        assert!(tab.make.making().unwrap().lessons().is_some());
    }
}

#[test]
fn a_cancelled_sheet_leaves_no_job_and_no_print_request() {
    let mut tab = Browser::start("", "#sheet=3&count=1000&focus=hidden-triple");
    tab.send(Print);
    tab.send(Event::Cancel);
    assert_eq!((tab.jobs(), tab.address()), (0, ""));
    tab.send(Change(Setting::Count("1".into())));
    tab.send(Change(Setting::Focus(None)));
    tab.act(level(Level::Easy));
    assert_eq!((tab.make.complete_sheet(), tab.printed.len()), (sheet(3, Level::Easy, 1), 0));
}

#[test]
fn numbers_are_taken_as_people_group_them() {
    let mut tab = Browser::open("");
    tab.send(number("482 913"));
    tab.send(Change(Setting::Count("1,000".into())));
    assert_eq!(tab.make.sheet(), sheet(482_913, Level::Easy, 1000));
}

#[test]
fn a_gentle_start_and_fair_experts_are_offered_only_where_they_change_a_puzzle() {
    let mut tab = Browser::open("#sheet=5");
    let offered =
        |tab: &Browser| [Param::Gentle, Param::Fair].map(|it| tab.make.forms.shown(it).is_some());
    assert_eq!(offered(&tab), [true, false]);
    tab.act(Change(Setting::Gentle(true)));
    assert!(
        tab.make.making().unwrap().all_puzzles().iter().all(|it| it.givens.filled().len() >= 36)
    );
    tab.act(level(Level::Expert));
    assert_eq!((offered(&tab), tab.make.sheet()), ([false, true], sheet(5, Level::Expert, 6)));
    tab.act(Change(Setting::Fair(true)));
    tab.act(Change(Setting::Difficulty(Difficulty::Mixed)));
    assert_eq!(tab.address(), "#sheet=5&level=mixed&count=6&givens=36&fair=1&per-page=6");
}

#[test]
fn make_still_draws_a_new_number_after_a_reload() {
    let mut tab = Browser::open("");
    tab.act(Make(1));
    let mut tab = tab.reloaded();
    assert_eq!(tab.make.sheet(), sheet(100_001, Level::Easy, 6));
    tab.act(Make(2));
    assert_eq!(tab.make.sheet(), sheet(100_002, Level::Easy, 6));
}

#[test]
fn a_typo_outlasts_a_reload_where_make_was_come_to_by_its_tab() {
    let mut tab = Browser::open("#learn=x-wing");
    tab.tab(Screen::Make);
    tab.act(Event::Change(Setting::Count("7x".into())));
    assert_eq!(tab.reloaded().make.forms.shown(Param::Count), Some(Setting::Count("7x".into())));
}
