//! Solve's key map.

use super::browser::Browser;
use super::solve::example;
use crate::i18n::Locale;
use crate::state::solve::{Focus, KeyPress};
use crate::sudoku::{Cell, Grid};

impl Browser {
    /// Returns whether the page took the key.
    fn press(&mut self, key: &str, code: &str, command: bool, focus: Focus) -> bool {
        let shift = key.len() == 1 && (key != key.to_lowercase() || key == "$");
        let event = KeyPress { key, code, shift, command, alt: false, focus }.event(self.view());
        event.map(|event| self.act(event)).is_some()
    }
}

#[test]
fn undo_and_redo_go_by_the_letter_on_the_key_or_in_arabic_by_its_place() {
    // QWERTY, AZERTY, QWERTZ, and Arabic.
    let layouts = [
        [("z", "KeyZ"), ("y", "KeyY")],
        [("z", "KeyW"), ("Z", "KeyW")],
        [("z", "KeyY"), ("y", "KeyZ")],
        [("ئ", "KeyZ"), ("غ", "KeyY")],
    ];
    for [undo, redo] in layouts {
        let mut tab = Browser::with_hints(example());
        tab.keys("4");
        tab.press(undo.0, undo.1, true, Focus::Board);
        assert_eq!(tab.position().entries, Grid::EMPTY, "{undo:?}");
        tab.press(redo.0, redo.1, true, Focus::Elsewhere);
        assert_eq!(tab.position().entries, Grid::drawn("004"), "{redo:?}");
    }
    let mut tab = Browser::with_hints(example());
    assert!(
        !tab.press("w", "KeyZ", true, Focus::Board) && !tab.press(";", "KeyZ", true, Focus::Board)
    );
}

#[test]
fn a_key_is_left_to_what_has_the_focus() {
    let mut tab = Browser::with_hints(example());
    for (key, focus) in [
        ("4", Focus::Field),
        ("4", Focus::Elsewhere),
        ("ArrowDown", Focus::Message),
        (" ", Focus::Button),
    ] {
        assert!(!tab.press(key, "", false, focus), "{key} {focus:?}");
    }
    assert!(tab.press("٤", "Digit4", false, Focus::Button));
    assert_eq!(tab.position().entries, Grid::drawn("004"));
}

#[test]
fn the_arrows_go_through_the_steps_as_the_language_reads() {
    let mut tab = Browser::open(&format!("#solve={}", example()));
    let mut seen = Vec::new();
    for locale in [Locale::ARABIC, Locale::ENGLISH] {
        tab.speak(locale);
        for key in ["ArrowLeft", "ArrowDown"] {
            tab.press(key, key, false, Focus::Board);
            seen.push(tab.view().steps().unwrap().1);
        }
    }
    assert_eq!(seen, [1, 2, 1, 2]);
    assert!(!tab.press("4", "Digit4", false, Focus::Board));
}

#[test]
fn shift_writes_a_mark_and_a_digit_goes_by_its_place_in_any_layout() {
    let mut tab = Browser::with_hints(example());
    tab.press("$", "Digit4", false, Focus::Message);
    assert_eq!(tab.marks(Cell::at(0, 2)), "4");
    tab.press("'", "Digit4", false, Focus::Board);
    assert_eq!(tab.position().entries, Grid::drawn("004"));
}

#[test]
fn an_empty_solve_takes_a_digit_and_leaves_the_other_keys_to_scroll() {
    let mut tab = Browser::open("#screen=solve");
    assert!(
        !tab.press("ArrowDown", "", false, Focus::Board)
            && !tab.press(" ", "", false, Focus::Board)
    );
    tab.press("$", "Digit4", false, Focus::Board);
    assert_eq!(tab.position().givens, Grid::drawn("4"));
}
