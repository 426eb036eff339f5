//! The pictures that go with a puzzle's steps on paper.

use super::Board;
use super::markup::Markup;
use super::svg::{Palette, write_inline};
use crate::explain::{Sketch, step};
use crate::i18n::{Locale, Message, t};
use crate::sudoku::Analysis;

/// As HTML: the puzzle, its solution, and each step that is not a single.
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
