use super::*;
use crate::sudoku::{Cell, Position};

/// The other puzzle in the short code, and as Solo writes it.
const SHORT: &str = "HQj4PId81rKF47BwkHkt0s08D3p09";
const SOLO: &str = "7a6b5d4_5b8a9c8_1_3h5a4_7_1a8e6d7a6d5f4f8_3a3_1f9";

/// The example, with a 4 written in R1C3 and the marks 2 and 6 in R1C4.
fn game() -> Position {
    let mut game = Position { entries: Grid::drawn("004"), ..Position::of(Grid::drawn(EXAMPLE)) };
    game.marks.set(Cell::at(0, 3), crate::format::read::token::digits(b"26"));
    game
}

/// That game, from what stands for a given, for the entry, for the marks and for an empty cell.
fn written(
    given: impl Fn(u32) -> String,
    [entry, marks, empty]: [&str; 3],
    between: &str,
) -> String {
    let cell = |(index, c): (usize, char)| match (index, c.to_digit(10).unwrap()) {
        (2, _) => entry.into(),
        (3, _) => marks.into(),
        (_, 0) => empty.into(),
        (_, digit) => given(digit),
    };
    Vec::from_iter(runs()[0].chars().enumerate().map(cell)).join(between)
}

fn coach(more: &str) -> String {
    let (givens, masks) = (&runs()[0], written(|_| "0".into(), ["0", "68", "0"], "-"));
    let json = format!(
        r#"{{"gridSize":9,"givenDigits":"{givens}","userDigits":"{:0<81}","userCellCandidates":"{masks}"{more}}}"#,
        "004"
    );
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 6);
    format!("SCv7_32_{}", data_encoding::BASE32_DNSSEC.encode(&packed))
}

fn s9b() -> String {
    format!("S9B{}", written(|digit| format!("0{digit}"), ["0d", "1g", "00"], ""))
}

#[test]
fn links_and_codes_give_their_puzzle() {
    let run = &runs()[2];
    for text in [
        format!("جرّب (https://sudokuexchange.com/play/?s={SHORT})."),
        format!("sudokuexchange.com/play/?d=2&amp;s={run}"),
        format!("https://sudokupad.app/scf{SHORT}."),
        format!("https://sudokupad.app/scf{SHORT}*tTitle*aName"),
        format!("https://sudokupad.app/scf{SHORT}*tA%20**x%20box*aMax"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=scf{SHORT}"),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={run}"),
        format!("https://example.org/#solve={}", OTHER.replace(' ', "+")),
        format!("[a puzzle](https://sudoku.coach/en/play/{run}?x=1)"),
        format!("Game ID: 3x3:{SOLO}."),
        format!("https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#3x3%3A{SOLO}"),
        format!("3x3r2db:{SOLO}"),
        format!("9x9:{run}"),
        format!("{run}:123"),
        OTHER.replace(' ', "+"),
    ] {
        let found = contents(&text);
        assert_eq!(
            (found.givens.len(), found.position(0)),
            (1, Position::of(Grid::drawn(OTHER))),
            "{text}"
        );
    }
}

#[test]
fn codes_give_the_users_digits_and_marks() {
    let figures =
        |n: u32| String::from_iter([n / 32, n % 32].map(|n| char::from_digit(n, 32).unwrap()));
    let open = |version: u8, cells: String| {
        format!(
            "<opensudoku version=\"2\"><game data=\"version: {version}&#10;{cells}|\" command_stack=\"{}\"/></opensudoku>",
            "1|".repeat(70)
        )
    };
    for text in [
        s9b(),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={}.", s9b()),
        format!(
            "https://www.sudokuwiki.org/sudoku.htm?bd={}",
            written(|digit| figures(1 << digit | 1), ["0g", "24", "00"], "")
        ),
        coach(""),
        format!("https://sudoku.coach/en/solver/{}", coach("")),
        open(1, written(|digit| format!("{digit}|-|0"), ["4|-|1", "0|2,6,|1", "0|-|1"], "|")),
        open(2, written(|digit| format!("{digit}|0||0"), ["4|0||1", "0|34||1", "0|0||1"], "|")),
        open(3, written(|digit| format!("{digit}|0|0"), ["4|0|1", "0|34|1", "0|0|1"], "|")),
        open(4, written(|digit| format!("{digit}|0|0|0"), ["4|0|0|1", "0|34|3|1", "0|0|0|1"], "|")),
        open(5, written(|d| format!("{d}|0|0|2|0"), ["4|0|0|0|1", "0|34|0|7|1", "0|0|8|0|1"], "|"))
            .replace("opensudoku", "opensudoku2"),
        coach("").replace("SCv7_", ""),
    ] {
        assert_eq!(contents(&text).position(0), game(), "{text}");
    }
}

#[test]
fn a_code_that_is_cut_short_or_has_more_rules_is_refused() {
    let (line, [run, ..]) = (1, runs());
    for text in [
        s9b()[..160].into(),
        coach("")[..150].into(),
        "SCv6_32_f2e".into(),
        coach("")[5..150].into(),
        coach(&format!(
            r#","more":"{}""#,
            Vec::from_iter((0..60_000).map(|n| n.to_string())).concat()
        )),
        format!("https://sudokuexchange.com/play/?s={}", &SHORT[1..]),
        format!("https://sudokupad.app/scf{}", &SHORT[1..]),
        format!("3x3:{}", &SOLO[1..]),
        format!(":0000:x:{run}:113 21::"),
    ] {
        refuses(&text, Fault::Code { line });
    }
    for text in [
        s9b().replace('S', "X"),
        coach(r#","givenConstraints":[{"type":"thermometer"}]"#),
        format!("https://sudokupad.app/scf{SHORT}*x"),
        format!("https://sudokupad.app/scf{SHORT}*tTitle*x"),
        format!("https://sudokupad.app/scf{SHORT}*tNo.%201,%20(easy)*aMe*w"),
        format!("scf{SHORT}*tA title*x"),
        format!("3x3x:{SOLO}"),
        format!("9j:{SOLO},cc____ab"),
    ] {
        refuses(&text, Fault::Variant { line });
    }
    refuses("2x3:a5c4_4c3b3_1f1_2b1c2_5c1a", Fault::Size { cells: 36 });
    for language in ["en", "ar", "zh-cn"] {
        refuses(&format!("https://sudoku.coach/{language}/s/Ab12"), Fault::Link { line });
    }
    refuses("3x3db#849302175529941", Fault::Seed { line });
    refuses(&format!("+{}:113 213", &run[3..]), Fault::Count { line, cells: 78 });
    gives(&format!("From https://sudokupad.app/abc123\n{run}"), &[EXAMPLE]);
}

#[test]
fn simple_sudokus_moves_are_played_on_its_puzzle() {
    let saved = |moves: &str| format!("{}\r\n\r\n{moves}", EXAMPLE.replace(' ', "\r\n"));
    let position = contents(&saved("I021\r\nI055\r\nI024\r\nI050\r\nE050026\r\n")).position(0);
    assert_eq!((position.givens, position.entries), (game().givens, game().entries));
    let marks = [3, 5].map(|column| position.marks.get(Cell::at(0, column)).to_string());
    assert_eq!(marks, ["26", "8"]);
    for bad in ["I814", "I004", "I02", "E02"] {
        refuses(&saved(&format!("I024\r\n{bad}")), Fault::Move { line: 12 });
    }
}
