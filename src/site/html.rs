//! Writing a static page's body. Its links are relative, so the site works from any folder.

use super::Subject;
use crate::draw::markup::Markup;
use crate::draw::svg::{self, Palette};
use crate::draw::{Board, Drawing, board_rows_html, sentence_html};
use crate::format::link::{Choice, Pairs, Screen};
use crate::i18n::{Language, Locale, Message, t};

pub struct Body {
    pub locale: Locale,
    /// From this page's folder up to the site's.
    root: String,
    html: String,
}

impl Body {
    pub fn new(path: &str, locale: Locale) -> Self {
        Self { locale, root: "../".repeat(path.matches('/').count()), html: String::new() }
    }

    pub fn into_html(self) -> String {
        self.html
    }

    pub fn header(&mut self, twin: &str, other: Language) {
        self.inside("header", "", |body| {
            body.app_link(Screen::Make, Pairs::default(), "brand", &t!(site_name));
            let (href, name) =
                (format!("{}{twin}", body.root), body.locale.text(&t!(other_language)));
            let mut link = Markup::default();
            let attributes =
                [("href", &href as _), ("lang", &other.id() as _), ("hreflang", &other.id() as _)];
            link.element("a", &attributes, |out| out.text(&name));
            body.html += &link.into_string();
        });
    }

    pub fn footer(&mut self) {
        self.inside("footer", "", |body| {
            body.page_link(Subject::Index, "", &t!(site_index_link));
            body.say("p", &t!(site_footer));
        });
    }

    pub fn inside<T>(
        &mut self,
        tag: &str,
        class: &'static str,
        write: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.html += &if class.is_empty() {
            format!("<{tag}>")
        } else {
            format!("<{tag} class=\"{class}\">")
        };
        let written = write(self);
        self.html += &format!("</{tag}>");
        written
    }

    pub fn say(&mut self, tag: &str, words: &Message) {
        self.inside(tag, "", |body| body.html += &sentence_html(words, body.locale));
    }

    /// A heading, and paragraphs under it.
    pub fn section(&mut self, heading: &Message, paragraphs: impl IntoIterator<Item = Message>) {
        self.say("h2", heading);
        paragraphs.into_iter().for_each(|words| self.say("p", &words));
    }

    pub fn picture(&mut self, board: &Board) {
        let picture = svg::inline(&board.drawing(self.locale.numerals), Palette::Screen);
        self.inside("figure", "", |body| body.html += &picture);
    }

    /// The same, and its cells in a table for screen readers.
    pub fn board(&mut self, board: &Board) {
        self.picture(board);
        let rows = board_rows_html(board, self.locale);
        self.html += &format!("<div class=\"unseen\" role=\"table\">{rows}</div>");
    }

    pub fn paper(&mut self, page: &Drawing) {
        self.inside("figure", "paper", |body| body.html += &svg::inline(page, Palette::Paper));
    }

    /// `path` is from the site's folder.
    pub fn link(&mut self, path: &str, class: &'static str, words: &Message) {
        let (href, mut link) = (format!("{}{path}", self.root), Markup::default());
        let attributes = [("href", &href as _), ("class", &class as _), ("download", &"" as _)];
        let used = if path.ends_with(".pdf") { 3 } else { 2 - usize::from(class.is_empty()) };
        link.element("a", &attributes[..used], |out| out.text(&self.locale.text(words)));
        self.html += &link.into_string();
    }

    pub fn page_link(&mut self, subject: Subject, class: &'static str, words: &Message) {
        self.link(&subject.path(self.locale.language), class, words);
    }

    pub fn app_link(&mut self, screen: Screen, pairs: Pairs, class: &'static str, words: &Message) {
        self.link(&pairs.link(screen, self.locale), class, words);
    }

    /// A list of links to pages.
    pub fn pages(&mut self, pages: impl IntoIterator<Item = (Subject, Message)>) {
        self.inside("ul", "pages", |body| {
            for (subject, words) in pages {
                body.inside("li", "", |body| body.page_link(subject, "", &words));
            }
        });
    }
}
