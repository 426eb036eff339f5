//! A user's own words in the characters that the typeface has.

use super::text::is_in_typeface;
use crate::i18n::numerals::{digit_value, is_unseen};

/// A line for each: what may be typed, a tab, and what is set. `make fonts` takes them from Unicode's
/// normal forms, whose whole tables would outweigh the typeface.
const SPELLINGS: &str = include_str!("../../assets/fonts/spellings.txt");

/// With accents on their letters, and with plain letters for joined forms and for signs such as ﷺ.
pub fn respelled(text: &str) -> String {
    let spellings = SPELLINGS.lines().filter_map(|line| line.split_once('\t'));
    let mut text = text.to_owned();
    if !text.chars().all(|c| is_in_typeface(c) && !is_accent(c)) {
        spellings.for_each(|(typed, set)| text = text.replace(typed, set));
    }
    text
}

/// Each stretch that cannot be set even then, once. An accent is named with its letter.
pub fn lacking(text: &str) -> Vec<String> {
    let characters = Vec::from_iter(respelled(text).chars());
    let is_named = |at: usize| {
        let has_lost_accent = |&next: &char| is_accent(next) && is_lacking(next);
        is_lacking(characters[at]) || characters.get(at + 1).is_some_and(has_lost_accent)
    };
    let places = Vec::from_iter(0..characters.len());
    let mut stretches = Vec::new();
    for run in places.split(|&at| !is_named(at)).filter(|run| !run.is_empty()) {
        let stretch = String::from_iter(run.iter().map(|&at| characters[at]));
        stretches.extend(Some(stretch).filter(|stretch| !stretches.contains(stretch)));
    }
    stretches
}

/// The text as it can be set, line for line.
pub fn without_lacking(text: &str) -> String {
    if lacking(text).is_empty() {
        return text.into();
    }
    let line = |line: &str| {
        let kept = respelled(line).replace(is_lacking, "");
        Vec::from_iter(kept.split(' ').filter(|word| !word.chars().all(is_unseen))).join(" ")
    };
    Vec::from_iter(text.lines().map(line)).join("\n")
}

/// Keeps the groups of an ISBN or a telephone number from left to right. After an Arabic word they would
/// stand from right to left, as the two years of a range rightly do.
pub fn numbers_as_typed(line: &str) -> String {
    let is_digit = |c: char| digit_value(c).is_some();
    let is_part = |c: char| is_digit(c) || " -+()".contains(c);
    let isolated = |stretch: &str| {
        let run = stretch.trim_end_matches(|c| !is_part(c));
        let number =
            run.trim_start_matches(|c| !is_digit(c) && c != '+').trim_end_matches(|c| !is_digit(c));
        if number.split(|c| !is_digit(c)).filter(|group| !group.is_empty()).count() < 3 {
            return stretch.to_owned();
        }
        stretch.replacen(
            number,
            &format!("\u{2066}\u{202D}{}\u{202C}\u{2069}", number.replace(' ', "\u{A0}")),
            1,
        )
    };
    line.split_inclusive(|c| !is_part(c)).map(isolated).collect()
}

fn is_lacking(c: char) -> bool {
    !is_in_typeface(c) && !c.is_whitespace() && !is_unseen(c)
}

/// The Latin accents, and the Arabic madda and hamzas, as characters of their own.
fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36F}' | '\u{653}'..='\u{655}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_teachers_and_publishers_type_can_be_set() {
        for (typed, set) in [
            ("مسابقة المولد ﷺ", "مسابقة المولد صلى الله عليه وسلم"),
            ("ﺳﻮﺩﻭﻛﻮ ﻟﻸﻃﻔﺎﻝ", "سودوكو للأطفال"),
            ("e\u{301}le\u{300}ve ﬁn", "élève fin"),
            ("ا\u{654}لغاز", "ألغاز"),
            ("﴿ژ﴾ © 30° № 1½ 9×9 €5 ışık", "﴿ژ﴾ © 30° № 1½ 9×9 €5 ışık"),
        ] {
            assert_eq!((&respelled(typed)[..], lacking(typed)), (set, Vec::new()));
            assert_eq!(without_lacking(typed), typed);
        }
    }

    #[test]
    fn a_long_number_is_kept_in_its_order_and_a_range_is_left_alone() {
        let marked = |line| {
            numbers_as_typed(line).replace("\u{2066}\u{202D}", "<").replace("\u{202C}\u{2069}", ">")
        };
        assert_eq!(marked("ردمك: 978-9953-0-1234-5."), "ردمك: <978-9953-0-1234-5>.");
        assert_eq!(marked("هاتف +966 11 234 أو"), "هاتف <+966\u{A0}11\u{A0}234> أو");
        assert_eq!(marked("لعام 2026-2027"), "لعام 2026-2027");
    }

    #[test]
    fn what_cannot_is_named_whole_and_can_be_left_out() {
        let title = "⭐\u{FE0F} صف ⭐ q\u{323}at 中文\nآخر";
        assert_eq!(lacking(title), ["⭐", "q\u{323}", "中文"]);
        assert_eq!(without_lacking(title), "صف qat\nآخر");
    }
}
