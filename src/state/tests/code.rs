//! Making a sheet again from its code, by example.

use super::browser::Browser;
use super::paper::{english, made};
use crate::format::link::Param;
use crate::i18n::Locale;
use crate::state::make::Event::{self, Change, Choose, Print};
use crate::state::make::{Job, Setting};
use crate::sudoku::Sheet;

const LINKS: [&str; 5] = [
    "#sheet=482913&givens=55&count=2",
    "#sheet=482913&mix=2-1-0-1&fair=1&order=rising&versions=2&book=1",
    "#sheet=482913&focus=pointing&count=2",
    "#sheet=482913&cycle=4-1-2&count=4&symmetry=1",
    "#sheet=482913&weeks=5&tiers=2&rung=8&count=1",
];

/// As the foot has it, in Arabic-Indic digits.
fn code_of(tab: &Browser) -> String {
    let foot = Locale::ARABIC_INDIC.isolated(&tab.make.renderer().unwrap().origin());
    foot.strip_prefix("رقم الورقة: ").unwrap().into()
}

#[test]
fn a_code_makes_its_puzzles_in_any_job_whatever_the_form_held() {
    for link in LINKS {
        let printed = Browser::open(link);
        for job in Job::STANDING {
            let mut tab = Browser::open("#sheet=1&level=3&symmetry=1");
            tab.act(Choose(job));
            tab.act(Change(Setting::Count("x".into())));
            tab.act(Change(Setting::Number(code_of(&printed))));
            assert_eq!(tab.make.forms.shown(Param::Count), None);
            for tab in [&tab, &tab.reloaded(), &Browser::open(tab.address())] {
                assert_eq!(made(tab), made(&printed), "{link} in {job:?}");
            }
        }
        let code = printed.make.code().unwrap();
        let linked = Browser::open(&format!("#sheet={}&level=3", code.replace(' ', "-")));
        assert_eq!(made(&linked), made(&printed));
    }
}

#[test]
fn a_mistyped_code_prints_nothing_and_stays_to_be_corrected() {
    let code = Browser::open(LINKS[0]).make.code().unwrap();
    let slip = code.replacen("47", "74", 1);
    let mut tab = Browser::open("");
    tab.act(Change(Setting::Number(slip.clone())));
    tab.act(Print);
    assert_eq!((tab.make.forms.typed_number(), tab.printed.len()), (&slip[..], 0));
    assert!(english(tab.make.refusal().map(|bad| bad.message.clone())).contains(&slip));
    assert_eq!(Browser::open(&format!("#sheet={slip}")).make.sheet(), None);
    tab.act(Change(Setting::Number(String::new())));
    assert_eq!((tab.make.code(), made(&tab).len()), (None, 6), "the form is as it was");
}

#[test]
fn one_press_gives_other_puzzles_with_the_settings_of_a_link_or_a_code() {
    for link in LINKS {
        let mut linked = Browser::open(link);
        let expected = linked.make.sheet().map(|sheet| Sheet { number: 100_001, ..sheet });
        let mut typed = Browser::open("");
        typed.act(Change(Setting::Number(code_of(&linked))));
        for tab in [&mut linked, &mut typed] {
            tab.act(Event::MakeAnother(1));
            assert_eq!((tab.make.complete_sheet(), tab.make.forms.typed_number()), (expected, ""));
        }
    }
}

#[test]
fn what_is_copied_as_the_number_can_be_entered() {
    for link in ["#sheet=482913&numerals=arabic", LINKS[0]] {
        let mut first = Browser::open(link);
        first.act(Event::CopyNumber);
        let mut tab = Browser::open("");
        tab.act(Change(Setting::Number(first.clipboard.clone())));
        assert_eq!(made(&tab), made(&first));
    }
}
