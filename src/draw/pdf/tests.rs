//! What can be told without a reader. `tests/browser/pdf.spec.js` opens whole files.

use super::shaping::Face;
use crate::draw::shape::Font;
use crate::draw::text::{is_in_typeface, width};

/// The characters that a reader finds, from the left.
fn seen(text: &str, right_to_left: bool) -> String {
    Face::new(true).shape(text, right_to_left).0.iter().map(|glyph| glyph.usage.character).collect()
}

fn reversed(text: &str) -> String {
    text.chars().rev().collect()
}

#[test]
fn a_ligature_keeps_each_of_its_letters_in_order() {
    for word in ["الألغاز", "لا", "الله", "لَا", "متدرّج"] {
        let letters = |text: &str| text.replace(['\u{64E}', '\u{651}'], "");
        assert_eq!(letters(&seen(word, true)), letters(&reversed(word)));
        assert_eq!(seen(word, true).chars().count(), word.chars().count());
    }
    assert_eq!(seen("office", false), "office");
}

#[test]
fn letters_join() {
    let codes: Vec<_> =
        Face::new(false).shape("ببب ب", true).0.iter().map(|glyph| glyph.code).collect();
    assert_eq!(
        codes.iter().collect::<std::collections::BTreeSet<_>>().len(),
        5,
        "four forms and a space"
    );
}

#[test]
fn mixed_text_stands_in_the_order_of_the_bidirectional_algorithm() {
    assert_eq!(seen("صف 5B ثم ١٢", true), format!("١٢ {} 5B {}", reversed("ثم"), reversed("صف")));
    assert_eq!(seen("Class صف 12!", false), format!("Class 12 {}!", reversed("صف")));
    assert_eq!(
        seen("في \u{2066}\u{202D}R٥C٢\u{202C}\u{2069}", true),
        format!("R٥C٢ {}", reversed("في"))
    );
}

#[test]
fn every_character_that_layout_knows_is_drawn_as_itself_and_no_wider() {
    for bold in [false, true] {
        let face = Face::new(bold);
        for c in (' '..='\u{FFFF}').filter(|&c| is_in_typeface(c)) {
            if c.is_whitespace() || crate::i18n::numerals::is_unseen(c) {
                continue;
            }
            let (glyphs, ems) = face.shape(&c.to_string(), false);
            assert_eq!(glyphs.iter().map(|glyph| glyph.usage.character).collect::<Vec<_>>(), [c]);
            assert!(ems <= width(&c.to_string(), Font { size: 1.001, bold }), "{c}");
        }
    }
}

#[test]
fn a_character_that_the_typeface_lacks_draws_no_empty_box() {
    assert_eq!(seen("a⭐b", false), "ab");
}
