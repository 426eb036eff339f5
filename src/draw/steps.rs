//! A puzzle's steps as HTML: the rows of their table, and the pictures that go with them on paper.

use super::Board;
use super::markup::Markup;
use super::sentence::sentence;
use super::svg::{Palette, write_inline};
use crate::explain::{Sketch, describe, step};
use crate::i18n::{Locale, Message, t};
use crate::sudoku::{Analysis, Step};

/// With the English one beside it, by which forums and books know it.
pub fn step_name_html(step: &Step, number: Option<usize>, locale: Locale) -> String {
    let mut out = Markup::default();
    write_name(step, number, locale, &mut out);
    out.into_string()
}

/// The three cells of a row that is not open.
pub fn step_cells_html(step: &Step, number: usize, locale: Locale) -> String {
    let mut out = Markup::default();
    out.element("td", &[("role", &"cell"), ("class", &"title")], |out| {
        out.element(
            "button",
            &[("type", &"button"), ("class", &"plain"), ("tabindex", &-1)],
            |out| {
                out.element("span", &[], |out| write_name(step, Some(number), locale, out));
            },
        );
    });
    let effect = describe::effect(&step.effect);
    out.element("td", &[("role", &"cell")], |out| sentence(&effect, locale, out));
    out.element("td", &[("role", &"cell"), ("class", &"why")], |out| {
        sentence(&step::summary(step), locale, out);
        if let Some(line) = step::eureka(step) {
            out.element("code", &[("dir", &"ltr"), ("class", &"on-paper")], |out| out.text(&line));
        }
    });
    out.into_string()
}

fn write_name(step: &Step, number: Option<usize>, locale: Locale, out: &mut Markup) {
    let numbered =
        number.map(|number| t!(step_title, number = number, technique = step::name(step)));
    sentence(&numbered.unwrap_or_else(|| step::name(step)), locale, out);
    if let Some(english) = step::english_name(step, locale) {
        out.text(&' ');
        out.element("bdi", &[("lang", &"en"), ("class", &"english")], |out| out.text(&english));
    }
}

/// The puzzle, its solution, and each step that is not a single.
pub fn printed_boards(analysis: &Analysis, locale: Locale) -> String {
    let mut out = Markup::default();
    let mut figure = |name: Message, board: Board| {
        out.element("figure", &[], |out| {
            out.element("figcaption", &[], |out| out.text(&locale.isolated(&name)));
            write_inline(&board.numbered().drawing(locale.numerals), Palette::Screen, out);
        });
    };
    let givens = analysis.givens;
    figure(t!(column_puzzle), Board::of(givens));
    if let Some(solution) = analysis.verdict.solution() {
        figure(t!(column_solution), Board::of_solution(givens, solution));
    }
    for (index, step) in analysis.steps.iter().enumerate() {
        if !step.technique().is_single() {
            let before = analysis.position_before(index);
            let Sketch { marks, highlights } = Sketch::of(step, &before);
            let title = t!(step_title, number = index + 1, technique = step::name(step));
            figure(title, Board { marks, ..Board::of_candidates(givens, &before, highlights) });
        }
    }
    out.into_string()
}
