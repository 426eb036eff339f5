//! A fragment as names and values, mended where a chat or a mail program has damaged it.

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Choice, Help, Param, Screen};
use crate::format::code;
use crate::i18n::Locale;
use crate::i18n::numerals::{trim, whole_number};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

/// What ends the sentence that a link stood in.
const CLOSING: [char; 12] = ['.', ')', '،', ',', '؛', ';', '!', '؟', '?', ']', '»', '"'];

/// How the names of tracking parameters start. Even in free text, `?` before one ends the value.
const TRACKERS: [&str; 6] = ["fbclid=", "gclid=", "igsh", "mibextid=", "si=", "utm_"];

/// The known parameters of a fragment, decoded. It displays as a fragment with its `#`, or as
/// nothing if it is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pairs(pub(super) Vec<(Param, String)>);

impl Pairs {
    pub fn parse(fragment: &str) -> Self {
        let mut text = fragment.to_owned();
        // A link that was encoded as a whole, maybe twice, has no `=` left in it.
        for _ in 0..2 {
            let link = &text[..tracker_at(&text).unwrap_or(text.len())];
            if !link.contains('=') {
                text = percent_decode_str(link).decode_utf8_lossy().into();
            }
        }
        let mut pairs = Self::default();
        for piece in text.split('&') {
            let mut rest = Some(piece);
            while let Some(piece) = rest {
                rest = pairs.read(piece);
            }
        }
        pairs
    }

    /// Reads one `name=value`. Returns what follows a `?` that stands in place of an `&`.
    fn read<'a>(&mut self, mut piece: &'a str) -> Option<&'a str> {
        const ENTITIES: [&str; 6] = ["amp;", "AMP;", "amp%3B", "amp%3b", "#38;", "#038;"];
        while let Some(rest) = ENTITIES.iter().find_map(|entity| piece.strip_prefix(entity)) {
            piece = rest;
        }
        let (name, value) = piece.split_once('=').unwrap_or((piece, ""));
        let name = decode(name.rsplit(['#', '?']).next().unwrap_or(name)).to_ascii_lowercase();
        let param = Param::ALL
            .iter()
            .copied()
            .find(|param| param.is_in_links() && param.name() == trim(&name));
        let is_free_text = param.is_some_and(|param| param.is_text() || param == Param::Solve);
        let end = if is_free_text { tracker_at(value) } else { value.find('?') };
        if let Some(param) = param {
            self.0.push((param, tidy(param, &decode(&value[..end.unwrap_or(value.len())]))));
        }
        end.map(|end| &value[end + 1..])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, param: Param) -> Option<&str> {
        self.0.iter().find(|(other, _)| *other == param).map(|(_, value)| &value[..])
    }

    pub fn set(&mut self, param: Param, value: &str) {
        self.0.retain(|(other, _)| *other != param);
        self.0.insert(self.0.partition_point(|(other, _)| *other < param), (param, value.into()));
    }

    /// Takes out a section of the guide, if they name one. The guide is on Make.
    pub fn take_help(&mut self) -> Option<Help> {
        let names = [Param::Learn, Param::Drill];
        let help = names.into_iter().find_map(|param| Help::from_id(self.get(param)?))?;
        self.0.retain(|(param, _)| !names.contains(param) && *param != Param::Screen);
        Some(help)
    }

    /// Sets a choice, unless it has its first value, which goes without saying.
    pub fn choose<C: Choice>(&mut self, param: Param, choice: C) {
        if choice != C::ALL[0].0 {
            self.set(param, choice.id());
        }
    }

    /// Those that tell `screen` what to show.
    pub fn of(&self, screen: Screen) -> Self {
        Self(self.0.iter().filter(|(param, _)| param.screen() == Some(screen)).cloned().collect())
    }

    /// The screen that they lead to, if no `screen` parameter names one.
    pub fn implied_screen(&self) -> Screen {
        let leading = Param::LEADING.into_iter().find(|&param| self.get(param).is_some());
        leading.and_then(Param::screen).unwrap_or(Screen::Make)
    }

    /// A link that shows these on `screen`, in a locale.
    pub fn link(mut self, screen: Screen, locale: Locale) -> String {
        if self.implied_screen() != screen {
            self.set(Param::Screen, screen.id());
        }
        self.choose(Param::Numerals, locale.numerals);
        self.choose(Param::Lang, locale.language);
        self.to_string()
    }
}

impl fmt::Display for Pairs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(i, (param, value))| {
            let joint = if i == 0 { '#' } else { '&' };
            write!(f, "{joint}{}={}", param.name(), utf8_percent_encode(value, ESCAPED))
        })
    }
}

/// Where the `?` before a tracking parameter stands.
fn tracker_at(text: &str) -> Option<usize> {
    let is_tracker = |&at: &usize| TRACKERS.iter().any(|name| text[at + 1..].starts_with(name));
    text.match_indices('?').map(|(at, _)| at).find(is_tracker)
}

fn decode(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into()
}

/// One spelling for each value: a number in plain Western digits, a name in lower case.
fn tidy(param: Param, value: &str) -> String {
    let bare = trim(trim(value).trim_end_matches(CLOSING));
    match (param, whole_number(bare)) {
        _ if param.is_text() => value.into(),
        (Param::Solve, _) => without_closing(value).into(),
        (Param::Own | Param::Entries | Param::Marks | Param::Exercise, _) => bare.into(),
        (_, Some(number)) => number.to_string(),
        (Param::Sheet, _) if code::is_meant(bare) => bare.into(),
        (Param::Sheet | Param::Count | Param::Givens | Param::Versions, _) => trim(value).into(),
        _ => bare.to_ascii_lowercase(),
    }
}

/// A puzzle of 81 characters without the marks that follow it. A dot or a question mark stays if
/// the puzzle has others, since it may be one cell too many.
fn without_closing(puzzle: &str) -> &str {
    let Some((end, _)) = puzzle.char_indices().nth(81) else { return puzzle };
    let (cells, rest) = puzzle.split_at(end);
    let is_closing = |c| CLOSING.contains(&c) && !cells.contains(c);
    if rest.chars().all(is_closing) && !cells.contains(['(', '[']) { cells } else { puzzle }
}
