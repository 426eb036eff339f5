//! What the tab remembers. It lives in the tab's own history entry, as the text of a form does, so it
//! outlasts a reload or a discarded tab, and ends with the tab.

use std::fmt;
use std::str::FromStr;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use crate::format::link::{Pairs, Screen};

/// Chromium drops an entry's whole state, in silence, somewhere past twice this.
pub const MOST_BYTES: usize = 32 * 1024;
/// A longer address is remembered only while it is in the address bar.
const PLACE_BYTES: usize = 1000;

/// One screen's part.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory {
    /// `Line`s, with a line break between them.
    pub text: String,
    /// Whether there is work that it has no room for, so that leaving the page must ask first.
    pub lacks_work: bool,
}

impl Memory {
    /// The most bytes that a screen's text may have.
    pub const fn room(screen: Screen) -> usize {
        match screen {
            Screen::Make => 9_000,
            Screen::Solve => 19_500,
            Screen::Learn => 1_000,
        }
    }
}

/// One thing that is remembered, as the text of its link, which every later release opens. What no
/// link says follows in parameters that start with `~`, which links ignore.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line(String);

impl Line {
    pub fn of(link: Pairs) -> Self {
        Self(if link.is_empty() { "#".into() } else { link.to_string() })
    }

    pub fn parse(text: &str) -> Self {
        Self(text.into())
    }

    /// `None` adds nothing.
    pub fn set(&mut self, name: &str, value: Option<impl ToString>) {
        if let Some(value) = value {
            let value = value.to_string();
            self.0 += &format!("&~{name}={}", utf8_percent_encode(&value, NON_ALPHANUMERIC));
        }
    }

    pub fn text(&self, name: &str) -> Option<String> {
        let mut values = self.0.split("&~").skip(1);
        let value = values.find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?;
        Some(percent_decode_str(value).decode_utf8_lossy().into())
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn has(&self, name: &str) -> bool {
        self.text(name).is_some()
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Tells the later of two records: when the page was loaded, and how often it had written by then.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stamp {
    pub loaded: u64,
    pub writes: u64,
}

/// All that a history entry holds. Its arrays are in the order of `Screen`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub stamp: Stamp,
    /// The fragment that each screen's tab leads to.
    pub places: [String; 3],
    pub texts: [String; 3],
}

impl Record {
    /// The stamp, and then a paragraph for each screen, which opens with its place.
    pub fn write(&self) -> String {
        let mut record = format!("waraqa {} {}", self.stamp.loaded, self.stamp.writes);
        for (place, text) in self.places.iter().zip(&self.texts) {
            let place = if place.len() <= PLACE_BYTES { place } else { "" };
            record += format!("\n\nat {place}\n{text}").trim_end_matches('\n');
        }
        debug_assert!(record.is_ascii() && record.len() <= MOST_BYTES);
        record
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut paragraphs = text.split("\n\n");
        let (loaded, writes) = paragraphs.next()?.strip_prefix("waraqa ")?.split_once(' ')?;
        let stamp = Stamp { loaded: loaded.parse().ok()?, writes: writes.parse().ok()? };
        let mut record = Self { stamp, ..Self::default() };
        for (index, paragraph) in paragraphs.take(3).enumerate() {
            let (place, text) = paragraph.split_once('\n').unwrap_or((paragraph, ""));
            record.places[index] = place.strip_prefix("at ")?.into();
            record.texts[index] = text.into();
        }
        Some(record)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::link::Choice;

    #[test]
    fn the_fullest_record_fits_and_reads_back() {
        let mut record =
            Record { stamp: Stamp { loaded: u64::MAX, writes: u64::MAX }, ..Record::default() };
        assert_eq!(Record::read(&record.write()).as_ref(), Some(&record));
        for &(screen, _) in Screen::ALL {
            record.places[screen as usize] = "#".repeat(PLACE_BYTES);
            record.texts[screen as usize] = format!("#\n{}", "x".repeat(Memory::room(screen) - 2));
        }
        assert!(record.write().len() <= MOST_BYTES);
        assert_eq!(Record::read(&record.write()), Some(record));
    }
}
