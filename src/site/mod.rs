//! The pages that need no script: one for each lesson, each need in printing and each way to bring a
//! puzzle, in both languages. They are written at build time, and `scripts/site/pages.js` frames them.

mod html;
mod index;
mod lesson;
mod printing;
mod solving;

#[cfg(test)]
mod tests;

use serde::Serialize;

use self::html::Body;
use self::printing::Need;
use self::solving::Way;
use crate::draw::picture::Picture;
use crate::draw::{Board, link_preview};
use crate::explain::course;
use crate::format::link::{Choice, Topic};
use crate::i18n::{Language, Locale, Message, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Index,
    Lesson(Topic),
    Printing(Need),
    Solving(Way),
}

#[derive(Serialize)]
pub struct StaticPage {
    /// From the site's folder.
    pub path: String,
    pub language: &'static str,
    /// The same page in the other language.
    pub twin: String,
    pub title: String,
    pub description: String,
    /// HTML, from the header to the footer.
    pub body: String,
    /// What a chat shows with its link, as SVG.
    pub preview: String,
}

/// What sets one page apart.
struct Contents {
    heading: Message,
    description: Message,
    /// For its preview.
    board: Board,
}

impl Subject {
    fn all() -> impl Iterator<Item = Self> {
        let printing = Need::ALL.iter().map(|&(need, _)| Self::Printing(need));
        let solving = Way::ALL.iter().map(|&(way, _)| Self::Solving(way));
        [Self::Index]
            .into_iter()
            .chain(printing)
            .chain(solving)
            .chain(course::path().into_iter().map(Self::Lesson))
    }

    /// Other sites and search engines keep these, so they never change.
    fn path(self, language: Language) -> String {
        let name = match self {
            Self::Index => "index".into(),
            Self::Lesson(topic) => return topic.page(language),
            Self::Printing(need) => format!("print/{}", need.id()),
            Self::Solving(way) => format!("solve/{}", way.id()),
        };
        format!("{}/{name}.html", language.id())
    }

    fn page(self, language: Language) -> StaticPage {
        let locale = Locale { language, ..Locale::default() };
        let other = if language == Language::Arabic { Language::English } else { Language::Arabic };
        let (path, twin) = (self.path(language), self.path(other));
        let mut body = Body::new(&path, locale);
        body.header(&twin, other);
        let Contents { heading, description, board } = body.inside("main", "", |body| match self {
            Self::Index => index::write(body),
            Self::Lesson(topic) => lesson::write(topic, body),
            Self::Printing(need) => printing::write(need, body),
            Self::Solving(way) => solving::write(way, body),
        });
        body.footer();
        let preview = Picture::Svg.of(link_preview(&heading, &t!(site_name), &board, locale));
        StaticPage {
            title: locale.text(&t!(screen_title, screen = heading)),
            description: locale.text(&description),
            language: language.id(),
            body: body.into_html(),
            preview: String::from_utf8_lossy(&preview).into(),
            path,
            twin,
        }
    }
}

pub fn static_pages() -> Vec<StaticPage> {
    let in_each =
        |subject: Subject| Language::ALL.iter().map(move |&(language, _)| subject.page(language));
    Subject::all().flat_map(in_each).collect()
}

/// The PDF files that those pages offer, each with its path.
pub fn static_files() -> Vec<(String, Vec<u8>)> {
    let of = |&(need, _): &(Need, _)| {
        Language::ALL.iter().flat_map(move |&(language, _)| need.files(language))
    };
    Need::ALL.iter().flat_map(of).collect()
}
