//! The whole course as plain text, for proofreading.

use super::{Lesson, path};
use crate::i18n::numerals::Numerals;
use crate::i18n::{Language, Locale};

/// Every lesson with its real values, in Arabic and then in English.
pub fn course_text() -> String {
    let mut lines = Vec::new();
    for language in [Language::Arabic, Language::English] {
        let locale = Locale { language, numerals: Numerals::Western };
        for topic in path() {
            let Lesson { picture, idea, why, look, mistake, examples, near_miss, .. } =
                Lesson::of(topic).expect("every topic of the path is a lesson");
            lines.push(format!("# {}", topic.id()));
            let parts = idea.iter().chain([&picture.words, &why, &look, &mistake]);
            lines.extend(parts.map(|part| locale.text(part)));
            for example in examples.iter().chain([&near_miss]) {
                lines.push(String::new());
                for one in &example.moves {
                    lines.push(format!("- {}", locale.text(&one.words)));
                }
            }
            lines.push(String::new());
        }
    }
    lines.join("\n")
}
