//! A board as the rows of a table, for a screen reader.

use super::Board;
use super::markup::Markup;
use crate::i18n::Locale;
use crate::sudoku::Unit;

/// Its cells are labels, since laying out text would cost more.
pub fn board_rows_html(board: &Board, locale: Locale) -> String {
    let mut out = Markup::default();
    for row in 0..9 {
        out.element("div", &[("role", &"row")], |out| {
            for cell in Unit::row(row).cells() {
                let label = locale.text(&board.describe(cell));
                out.element("div", &[("role", &"cell"), ("aria-label", &label)], |_| {});
            }
        });
    }
    out.into_string()
}
