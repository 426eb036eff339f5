//! The guide under the sheet. The page comes with it in one locale, and a worker writes the others.

use super::{Event, SheetState};
use crate::format::link::Help;
use crate::i18n::Locale;
use crate::state::{Command, Failed, ScrollTarget};
use crate::worker::tutor::WriteGuide;

#[derive(Default)]
pub struct Guide {
    /// Whether the user has ever asked for it.
    pub is_wanted: bool,
    /// The section to go to, once the guide is there.
    destination: Option<Help>,
    requested: Locale,
    written: Option<(Locale, String)>,
}

/// What stands in the guide's place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GuideText {
    OfPage,
    Written(String),
    Awaited,
}

impl SheetState {
    pub fn guide_text(&self) -> GuideText {
        match &self.guide.written {
            _ if self.status.locale == Locale::default() => GuideText::OfPage,
            Some((locale, html)) if *locale == self.status.locale => {
                GuideText::Written(html.clone())
            }
            _ => GuideText::Awaited,
        }
    }

    pub(super) fn want_guide(&mut self, help: Help) {
        self.guide.is_wanted = true;
        self.guide.destination = Some(help);
        if self.guide.written.is_none() {
            self.guide.requested = Locale::default();
        }
    }

    pub(super) fn take_guide(&mut self, locale: Locale, html: Result<String, Failed>) {
        if locale == self.guide.requested {
            self.guide.written = html.ok().map(|html| (locale, html));
        }
    }

    /// Unless it was asked for, it does not hold up the sheet.
    pub(super) fn advance_guide(&mut self) {
        let locale = self.status.locale;
        let is_due =
            self.guide.destination.is_some() || self.making().is_none() || self.is_complete();
        if !self.status.is_shown || !is_due {
            return;
        }
        if locale != Locale::default() && self.guide.requested != locale {
            self.guide.requested = locale;
            let id = self.out.new_id();
            self.out.ask(id, &WriteGuide(locale), move |html| Event::Guide(locale, html));
        }
        if let Some(help) = self.guide.destination
            && self.guide_text() != GuideText::Awaited
        {
            self.guide.destination = None;
            self.out.push(Command::Scroll(ScrollTarget::Guide(help)));
        }
    }
}
