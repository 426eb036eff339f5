//! All that a link asks for.

use std::ops::RangeInclusive;

use super::{
    BadSetting, Bookmark, Choice, Pairs, Param, PuzzleLink, Screen, SheetLink, Topic, number_in,
};
use crate::i18n::{Arg, Language, Locale, Message, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub screen: Screen,
    pub locale: Locale,
    /// Every setting that the form can hold, good or bad, if the link has any.
    pub sheet: Option<SheetLink>,
    pub puzzle: PuzzleLink,
    /// `None` for the index.
    pub topic: Option<Topic>,
    pub bookmark: Bookmark,
    /// Why the link cannot be followed. A guess would be another sheet under the same number.
    pub fault: Option<BadSetting>,
}

impl Route {
    pub fn parse(fragment: &str) -> Self {
        let mut pairs = Pairs::parse(fragment);
        pairs.take_help();
        let mut values = Values { pairs: &pairs, fault: None };
        for (param, value) in &pairs.0 {
            if pairs.get(*param) != Some(value) {
                values.refuse(*param, t!(bad_twice, setting = param.label()));
            }
        }
        Self {
            screen: values.choice(Param::Screen).unwrap_or(pairs.implied_screen()),
            locale: Locale {
                language: values.choice(Param::Lang).unwrap_or(Language::Arabic),
                numerals: values.choice(Param::Numerals).unwrap_or_default(),
            },
            sheet: (!pairs.of(Screen::Make).is_empty()).then(|| SheetLink::read(&mut values)),
            puzzle: PuzzleLink::read(&mut values),
            topic: values
                .parsed(Param::Learn, Topic::from_id, no_topic)
                .or_else(|| values.parsed(Param::Drill, Topic::drill_from_id, no_topic)),
            bookmark: Bookmark::read(&mut values),
            fault: values.fault,
        }
    }
}

fn no_topic(value: Arg) -> Message {
    t!(bad_topic, value = value)
}

/// Reads typed values from pairs, and keeps the first fault.
pub(super) struct Values<'a> {
    pub pairs: &'a Pairs,
    fault: Option<BadSetting>,
}

impl Values<'_> {
    pub fn refuse(&mut self, param: Param, cause: Message) {
        let message = t!(bad_link, name = Arg::Quoted(param.name().into()), cause = cause);
        self.fault.get_or_insert(BadSetting::new(param, message));
    }

    /// `refusal` words the fault of a value that does not parse.
    pub fn parsed<T>(
        &mut self,
        param: Param,
        parse: fn(&str) -> Option<T>,
        refusal: impl FnOnce(Arg) -> Message,
    ) -> Option<T> {
        let value = self.pairs.get(param)?;
        let parsed = parse(value);
        if parsed.is_none() {
            self.refuse(param, refusal(Arg::typed(value)));
        }
        parsed
    }

    pub fn choice<C: Choice>(&mut self, param: Param) -> Option<C> {
        self.parsed(param, C::from_id, |value| {
            let ids: Vec<&str> = C::ALL.iter().map(|(_, id)| *id).collect();
            let choices = Arg::Quoted(ids.join(", "));
            t!(bad_choice, setting = param.label(), value = value, choices = choices)
        })
    }

    pub fn is_on(&mut self, param: Param) -> bool {
        self.choice(param) == Some(true)
    }

    pub fn number(&mut self, param: Param, range: RangeInclusive<u64>) -> Option<u64> {
        let number = number_in(self.pairs.get(param)?, range, param.label());
        number.map_err(|cause| self.refuse(param, cause)).ok()
    }
}
