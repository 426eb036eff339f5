//! Digits in the scripts that people type and read.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Numerals {
    /// 1 2 3
    #[default]
    Western,
    /// ١ ٢ ٣
    Arabic,
}

impl Numerals {
    /// A Western digit in these numerals; any other character as it is.
    pub fn convert(self, c: char) -> char {
        match (self, c.to_digit(10)) {
            (Self::Arabic, Some(value)) => char::from_u32('٠' as u32 + value).unwrap_or(c),
            _ => c,
        }
    }

    /// `value` must be below ten.
    pub fn digit(self, value: u8) -> char {
        self.convert(char::from(b'0' + value))
    }

    pub fn number(self, number: u64) -> String {
        self.text(&number.to_string())
    }

    /// `text` with its Western digits in these numerals.
    pub fn text(self, text: &str) -> String {
        text.chars().map(|c| self.convert(c)).collect()
    }
}

/// The value of a Western, Arabic-Indic, Persian or full-width digit.
pub fn digit_value(c: char) -> Option<u8> {
    let zero = match c {
        '0'..='9' => '0',
        '٠'..='٩' => '٠',
        '۰'..='۹' => '۰',
        '０'..='９' => '０',
        _ => return None,
    };
    Some((c as u32 - zero as u32) as u8)
}

/// Marks that take no room: the BOM, direction marks and isolates, joiners, variation selectors.
pub fn is_unseen(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}')
}

/// Text without the space and unseen marks around it.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || is_unseen(c))
}

/// A whole number in any digits, with or without a space or a comma between its thousands.
pub fn whole_number(text: &str) -> Option<u64> {
    let text: String = trim(text).chars().filter(|&c| !is_unseen(c)).collect();
    let groups = Vec::from_iter(text.split(|c: char| c.is_whitespace() || ",،٬".contains(c)));
    let length = |group: &&str| group.chars().count();
    let is_grouped = length(&groups[0]) <= 3 && groups[1..].iter().all(|group| length(group) == 3);
    if groups[0].is_empty() || groups.len() > 1 && !is_grouped {
        return None;
    }
    let mut digits = groups.iter().flat_map(|group| group.chars());
    digits.try_fold(0_u64, |n, c| n.checked_mul(10)?.checked_add(digit_value(c)?.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_are_read_in_any_digits() {
        let plain = ["482913", " ٤٨٢٩١٣ ", "\u{200F}۴۸۲９13", "0000000000000000000000482913"];
        for text in plain.into_iter().chain(["482 913", "482,913", "٤٨٢٬٩١٣", "482\u{A0}913"])
        {
            assert_eq!(whole_number(text), Some(482_913), "{text}");
        }
    }

    #[test]
    fn nothing_else_is_a_whole_number() {
        for text in [
            "",
            " ",
            "-1",
            "+1",
            "1.0",
            "1e3",
            "1 2",
            "1,5",
            ",100",
            "1000,000",
            "٤x",
            "²",
            "18446744073709551616",
        ] {
            assert_eq!(whole_number(text), None, "{text}");
        }
    }
}
