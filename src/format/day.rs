//! A day of the calendar, as a series names it.

use std::fmt;

use serde::{Deserialize, Serialize};
use time::{Date, Month};

use crate::i18n::numerals::whole_number;
use crate::i18n::{Message, t};

/// Its Julian day. It displays as `2027-01-02`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day(i32);

impl Day {
    /// Years end early enough for the longest series.
    pub fn new(year: u64, month: u64, day: u64) -> Option<Self> {
        let year = (1900..=2999).contains(&year).then_some(year as i32)?;
        let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
        Some(Self(
            Date::from_calendar_date(year, month, day.try_into().ok()?).ok()?.to_julian_day(),
        ))
    }

    pub fn parse(text: &str) -> Option<Self> {
        match Vec::from_iter(text.split('-').map(whole_number))[..] {
            [year, month, day] => Self::new(year?, month?, day?),
            _ => None,
        }
    }

    pub fn after(self, days: usize) -> Self {
        Self(self.0 + days as i32)
    }

    pub fn days_in_month(self) -> usize {
        self.date().month().length(self.date().year()).into()
    }

    pub fn first_of_next_month(self) -> Self {
        self.after(self.days_in_month() + 1 - usize::from(self.date().day()))
    }

    /// From 0 for Saturday.
    pub fn weekday(self) -> usize {
        usize::from(self.date().weekday().number_days_from_sunday() + 1) % 7
    }

    /// Its weekday, day, month and year.
    pub fn name(self) -> Message {
        t!(date_in_full, weekday = weekday_name(self.weekday()), date = self.short_name())
    }

    pub fn short_name(self) -> Message {
        let (year, month, day) = self.date().to_calendar_date();
        t!(date, day = day, month = month_name(month), year = year as u32)
    }

    fn date(self) -> Date {
        Date::from_julian_day(self.0).expect("its year is in range")
    }
}

impl Default for Day {
    /// 1 January 1970.
    fn default() -> Self {
        Self(2_440_588)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.date().to_calendar_date();
        write!(f, "{year}-{:02}-{day:02}", u8::from(month))
    }
}

/// From 0 for Saturday.
pub fn weekday_name(weekday: usize) -> Message {
    match weekday {
        0 => t!(saturday),
        1 => t!(sunday),
        2 => t!(monday),
        3 => t!(tuesday),
        4 => t!(wednesday),
        5 => t!(thursday),
        _ => t!(friday),
    }
}

fn month_name(month: Month) -> Message {
    match month {
        Month::January => t!(january),
        Month::February => t!(february),
        Month::March => t!(march),
        Month::April => t!(april),
        Month::May => t!(may),
        Month::June => t!(june),
        Month::July => t!(july),
        Month::August => t!(august),
        Month::September => t!(september),
        Month::October => t!(october),
        Month::November => t!(november),
        Month::December => t!(december),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::Locale;

    #[test]
    fn a_day_is_named_and_counted_on_across_a_leap_day() {
        let day = Day::parse("٢٠٢٨-٠٢-٢٨").unwrap();
        assert_eq!(Locale::ENGLISH.text(&day.name()), "Monday, 28 February 2028");
        assert_eq!(Locale::ARABIC_INDIC.text(&day.after(1).name()), "الثلاثاء ٢٩ فبراير ٢٠٢٨");
        assert_eq!(
            [day.after(2), day.first_of_next_month()].map(|d| d.to_string()),
            ["2028-03-01"; 2]
        );
    }

    #[test]
    fn only_a_real_date_is_a_day() {
        for text in ["", "2027-02-29", "2027-13-01", "2-1-2027", "2027-01", "2027-01-02-03"] {
            assert_eq!(Day::parse(text), None, "{text}");
        }
    }
}
