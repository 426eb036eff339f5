//! The wide picture that a chat shows with a link: a board, and beside it what the page is called.

use super::Board;
use super::layout::Area;
use super::limits::Limits;
use super::shape::{Drawing, Font};
use super::title::Title;
use super::typesetter::{Align, Typesetter};
use crate::i18n::{Language, Locale, Message};

/// In the proportion of 1200 by 630.
const SIZE: (f32, f32) = (240.0, 126.0);
const BORDER: f32 = 9.0;

pub fn link_preview(heading: &Message, site: &Message, board: &Board, locale: Locale) -> Drawing {
    let ((width, height), right_to_left) = (SIZE, locale.language == Language::Arabic);
    let area = Area {
        left: BORDER,
        width: width - 2.0 * BORDER,
        top: BORDER,
        bottom: height - BORDER,
        right_to_left,
    };
    let mut setter = Typesetter::new(locale, area, Limits::LOOSE);
    setter.board(board, area.square(0.0, area.top, area.height()));
    setter.area = area.from(area.height() + BORDER);
    let (room, font) = (setter.area.width, Font { size: 13.0, bold: true });
    let text = locale.isolated(heading);
    let title = Title::within(&text, font, Limits::LOOSE, room, 0.65 * area.height());
    setter.lines(
        &title.lines,
        title.font,
        Align::Middle,
        room / 2.0,
        0.42 * height - title.text_height() / 2.0,
    );
    setter.rule(0.35 * room, 0.65 * room, 0.76 * height, 0.6, 0.0);
    setter.centred(site, Font { size: 8.0, bold: false }, 0.79 * height);
    Drawing { width, height, shapes: setter.shapes }
}
