//! Screenshots of games in progress, in which the user's digits are in type too.

use super::drawing::{Shot, printed};
use crate::draw::Board;
use crate::i18n::numerals::Numerals;
use crate::photo::{Picture, Point, Reading, scan};
use crate::sudoku::testing::puzzles;
use crate::sudoku::{Cell, CellSet, Difficulty, Digit, Grid, Level, Puzzle, Sheet};

/// How the user's digits are set apart.
#[derive(Clone, Copy, Debug)]
enum Style {
    Paler,
    Lighter,
    Smaller,
    OffTheShade,
    OnAShade,
    Alike,
}

const TELLING: [Style; 5] =
    [Style::Paler, Style::Lighter, Style::Smaller, Style::OffTheShade, Style::OnAShade];

/// `count` digits of the solution, spread over the board.
fn played(puzzle: &Puzzle, count: usize) -> Grid {
    let open = CellSet::ALL - puzzle.givens.filled();
    puzzle.solution.only(open.iter().step_by(open.len() / count).take(count).collect())
}

/// The cell of a pixel of a printed board, and that cell's middle.
fn locate(x: usize, y: usize, side: usize) -> (Cell, Point) {
    let index = |at: usize| ((at * 908 / side).saturating_sub(4) / 100).min(8);
    let middle = |at: usize| (index(at) * 100 + 54) as f32 * side as f32 / 908.0;
    (Cell::at(index(y), index(x)), Point { x: middle(x), y: middle(y) })
}

fn shaded(picture: &Picture, cells: CellSet) -> Picture {
    Picture::drawn(picture.width, picture.height, |x, y| {
        let is_shaded = cells.contains(locate(x, y, picture.width).0);
        picture.row(y)[x].min(if is_shaded { 220 } else { 255 })
    })
}

fn screenshot(givens: Grid, entries: Grid, style: Style, numerals: Numerals) -> Picture {
    let board = printed(&Board::of(givens), numerals);
    let bold = printed(&Board::of(entries), numerals);
    let regular = printed(&Board { digits: entries, ..Board::of(Grid::EMPTY) }, numerals);
    let both = Picture::drawn(board.width, board.height, |x, y| {
        let (_, middle) = locate(x, y, board.width);
        let offset = (Point { x: x as f32 + 0.5, y: y as f32 + 0.5 } - middle) * 1.25;
        let is_inside = offset.x.abs().max(offset.y.abs()) < board.width as f32 / 22.0;
        board.row(y)[x].min(match style {
            Style::Paler => 85 + bold.row(y)[x] / 3 * 2,
            Style::Lighter => regular.row(y)[x],
            Style::Smaller if is_inside => bold.at(middle + offset) as u8,
            Style::Smaller => 255,
            Style::OffTheShade | Style::OnAShade | Style::Alike => bold.row(y)[x],
        })
    });
    match style {
        Style::OffTheShade => shaded(&both, givens.filled()),
        Style::OnAShade => shaded(&both, entries.filled()),
        _ => both,
    }
}

fn read(picture: &Picture) -> Reading {
    scan(picture).reading.expect("a grid")
}

#[test]
fn digits_in_another_style_are_the_users_mistakes_and_all_but_not_surely() {
    let numerals = [Numerals::Western, Numerals::Arabic];
    for (puzzle, numerals) in puzzles(18, Level::Medium, 2).zip(numerals) {
        let mut entries = played(&puzzle, 8);
        let (cell, right) = entries.digits().next().unwrap();
        entries.set(cell, Digit::all().find(|&digit| digit != right));
        for style in TELLING {
            let screen = screenshot(puzzle.givens, entries, style, numerals);
            for reading in [read(&screen), read(&screen.inverted())] {
                assert_eq!(
                    (reading.givens, reading.entries),
                    (puzzle.givens, entries),
                    "{style:?}"
                );
                assert_eq!(reading.unsure_owner, entries.filled(), "{style:?}");
            }
        }
    }
}

#[test]
fn a_games_first_digit_is_in_doubt() {
    let puzzle = puzzles(18, Level::Medium, 1).next().unwrap();
    let entries = played(&puzzle, 1);
    for style in [Style::Paler, Style::Lighter, Style::Smaller, Style::OffTheShade] {
        let reading = read(&screenshot(puzzle.givens, entries, style, Numerals::Western));
        assert!(entries.filled().is_within(reading.unsure_owner), "{style:?}");
    }
}

#[test]
fn givens_that_are_lighter_than_the_users_digits_are_the_givens() {
    let puzzle = puzzles(18, Level::Medium, 1).next().unwrap();
    let entries = played(&puzzle, 8);
    let reading = read(&screenshot(entries, puzzle.givens, Style::Lighter, Numerals::Western));
    assert_eq!((reading.givens, reading.entries), (puzzle.givens, entries));
}

#[test]
fn two_styles_of_which_neither_is_a_puzzle_leave_every_digit_in_doubt() {
    let givens = puzzles(18, Level::Medium, 1).next().unwrap().givens;
    let half: CellSet = givens.filled().iter().step_by(2).collect();
    let [these, those] = [half, CellSet::ALL - half].map(|cells| givens.only(cells));
    let reading = read(&screenshot(these, those, Style::Paler, Numerals::Western));
    assert_eq!((reading.givens, reading.unsure_owner), (givens, givens.filled()));
}

#[test]
fn digits_that_all_look_alike_are_in_doubt_if_they_are_many_or_spoil_a_symmetry() {
    let sheet = Sheet::new(18, Difficulty::Level(Level::Medium), 1).unwrap();
    for (is_symmetric, count) in [(false, 20), (true, 1)] {
        let puzzle = sheet.with_symmetry(is_symmetric).puzzles().next().unwrap();
        let [sure, unsure] = [Grid::EMPTY, played(&puzzle, count)].map(|entries| {
            read(&screenshot(puzzle.givens, entries, Style::Alike, Numerals::Western))
        });
        assert_eq!(sure.unsure_owner, CellSet::EMPTY);
        assert_eq!(unsure.unsure_owner, puzzle.givens.filled() | played(&puzzle, count).filled());
    }
}

#[test]
fn highlights_and_shadows_on_givens_alone_raise_no_doubt() {
    // It has givens to spare, so the rules alone would allow a split.
    let sheet = Sheet::new(18, Difficulty::Level(Level::Easy), 1).unwrap();
    let givens = sheet.with_min_givens(38).unwrap().puzzles().next().unwrap().givens;
    let page = printed(&Board::of(givens), Numerals::Western);
    let (chosen, digit) = givens.digits().next().unwrap();
    let twins = givens.filled().iter().filter(|&cell| givens.get(cell) == Some(digit)).collect();
    let highlights = [chosen.into(), chosen.peers(), twins, givens.filled()];
    let photo = Shot { shadow: 0.5, grain: 8.0, ..Shot::default() }.of(&page);
    for picture in highlights.map(|cells| shaded(&page, cells)).into_iter().chain([photo]) {
        let reading = read(&picture);
        assert_eq!((reading.givens, reading.unsure_owner), (givens, CellSet::EMPTY));
    }
}
