//! A daily series, by example.

use super::browser::Browser;
use super::paper::{english, made, zipped_names};
use crate::draw::picture::Picture;
use crate::draw::{Block, PageKind};
use crate::format::link::Param;
use crate::state::make::Event::{Change, Choose, Print, Save};
use crate::state::make::{FileKind, Job, Setting};

#[test]
fn a_series_starts_on_next_month_and_each_weekday_keeps_its_level() {
    let mut tab = Browser::open("");
    tab.act(Choose(Job::Series));
    // 1 January 2027 is a Friday.
    let rest = "givens=36&fair=1&start=2027-01-01&per-page=2";
    assert_eq!(tab.address(), format!("#sheet=100011&count=31&cycle=4-1-1-2-2-3-3&{rest}"));
    let weekdays = tab.make.forms.shown(Param::Cycle);
    assert_eq!(Browser::open(tab.address()).make.forms.shown(Param::Cycle), weekdays);
    tab.act(Change(Setting::Start("2027-01-02".into())));
    assert!(tab.address().contains("cycle=1-1-2-2-3-3-4"));
    assert_eq!(
        english(tab.make.job_note()),
        "From Saturday, 2 January 2027 to Monday, 1 February 2027."
    );
    tab.act(Change(Setting::Start(String::new())));
    tab.act(Print);
    assert_eq!((tab.make.refusal().unwrap().param, tab.printed.len()), (Param::Start, 0));
}

#[test]
fn the_first_day_of_a_link_changes_no_puzzle() {
    for levels in ["cycle=1-1-2-2-3-3-4", "cycle=4-1-2", "level=2", "level=mixed&versions=2"] {
        let link = format!("#sheet=3&count=8&{levels}");
        let dated = Browser::open(&format!("{link}&start=2027-03-03"));
        assert_eq!(made(&dated), made(&Browser::open(&link)), "{levels}");
        assert_eq!(dated.make.options().start.unwrap().to_string(), "2027-03-03");
    }
}

#[test]
fn every_solution_stands_in_the_next_days_block_across_pages_and_after_the_last() {
    let tab = Browser::open("#sheet=3&count=4&cycle=1-2&start=2027-01-02&per-page=2");
    let pages = tab.make.pages().iter().filter(|page| page.kind == PageKind::Puzzles);
    let blocks = pages.flat_map(|page| {
        let puzzles = tab.make.puzzles_of(page);
        page.days.clone().map(move |day| Block::among(day, &puzzles, page.drawn_from().start))
    });
    let (today, yesterday): (Vec<_>, Vec<_>) = blocks.map(|it| (it.today, it.yesterday)).unzip();
    let puzzles = Vec::from_iter(made(&tab).into_iter().map(Some));
    assert_eq!(today, [&puzzles[..], &[None]].concat());
    assert_eq!(yesterday, [&[None], &puzzles[..]].concat());
}

#[test]
fn a_zip_has_a_picture_for_each_day_named_by_its_date() {
    let mut tab = Browser::open("#sheet=3&count=2&cycle=1-2&start=2028-02-28");
    assert_eq!(tab.make.file_kind(), FileKind::Zip(Picture::Png));
    tab.act(Save(FileKind::Zip(Picture::Png)));
    assert_eq!(zipped_names(&tab), ["2028-02-28.png", "2028-02-29.png", "2028-03-01.png"]);
}
