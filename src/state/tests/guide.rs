//! The way to the guide, by example.

use super::browser::Browser;
use crate::format::link::{Choice, Help, Screen};
use crate::i18n::Locale;
use crate::state::make::{Event, GuideText, Setting};
use crate::state::shell;

#[test]
fn help_opens_the_guide_on_make_and_back_returns_to_the_game() {
    let mut tab = Browser::open(&format!("#hints=1&solve={}", super::solve::example()));
    let position = tab.position();
    tab.act(shell::Event::Help);
    assert!(tab.shell.screen == Screen::Make && tab.make.guide.is_wanted);
    tab.traverse(-1);
    assert_eq!((tab.shell.screen, tab.position()), (Screen::Solve, position));
}

#[test]
fn a_link_to_a_section_opens_it_and_leaves_the_form_and_learn_alone() {
    for &(_, id) in Help::ALL {
        let fresh = Browser::open(&format!("#learn={id}&lang=en"));
        assert!(fresh.make.guide.is_wanted && fresh.make.is_complete());
        assert_eq!((fresh.shell.screen, fresh.address()), (Screen::Make, "#lang=en"));
    }
    let mut tab = Browser::open("#sheet=5");
    tab.act(Event::Change(Setting::Count("x".into())));
    tab.follow("#screen=learn&learn=levels");
    assert!(tab.make.guide.is_wanted && tab.make.refusal().is_some());
    tab.tab(Screen::Learn);
    assert_eq!(tab.address(), "#screen=learn");
}

#[test]
fn the_guide_follows_the_locale_and_is_asked_for_again_after_a_failure() {
    let mut tab = Browser::open("");
    tab.speak(Locale::ARABIC_INDIC);
    assert!(matches!(tab.make.guide_text(), GuideText::Written(html) if html.contains("الـ٨١")));
    tab.send(shell::Event::Locale(Locale::ENGLISH));
    tab.finish(0, true);
    assert_eq!(tab.make.guide_text(), GuideText::Awaited);
    tab.act(shell::Event::Help);
    assert!(matches!(tab.make.guide_text(), GuideText::Written(html) if html.contains("81 cells")));
    tab.speak(Locale::ARABIC);
    assert_eq!(tab.make.guide_text(), GuideText::OfPage);
}
