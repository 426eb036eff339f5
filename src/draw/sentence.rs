//! A message as HTML, with its notation kept left to right and each role marked as on the board.

use super::markup::Markup;
use crate::i18n::{Flow, Locale, Message, Span};

/// A cell or a unit is no longer than this, and stays on one line. A whole clause need not.
const LONGEST_NAME: usize = 24;

pub fn sentence_html(words: &Message, locale: Locale) -> String {
    let mut out = Markup::default();
    sentence(words, locale, &mut out);
    out.into_string()
}

pub(super) fn sentence(words: &Message, locale: Locale, out: &mut Markup) {
    for span in locale.spans(words) {
        let Some(role) = span.role else {
            write_span(&span, out);
            continue;
        };
        let whole = if span.text.chars().count() <= LONGEST_NAME { " whole" } else { "" };
        let class = format!("{}{whole}", role.class());
        out.element("span", &[("class", &class)], |out| write_span(&span, out));
    }
}

fn write_span(span: &Span, out: &mut Markup) {
    match span.flow {
        Flow::Notation => out.element("bdo", &[("dir", &"ltr")], |out| out.text(&span.text)),
        Flow::Quoted => out.element("bdi", &[], |out| out.text(&span.text)),
        Flow::Prose => {
            for (piece, is_latin_name) in span.pieces() {
                match is_latin_name {
                    true => out.element("span", &[("class", &"whole")], |out| out.text(&piece)),
                    false => out.text(&piece),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::{Arg, Role, t};

    #[test]
    fn what_a_user_typed_stays_text() {
        let words = t!(bare, value = Role::Removed.on(Arg::typed("<img src=\"x\">&")));
        assert_eq!(
            sentence_html(&words, Locale::ARABIC),
            "<span class=\"removed whole\"><bdi>&lt;img src=&quot;x&quot;&gt;&amp;</bdi></span>"
        );
    }
}
