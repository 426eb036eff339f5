use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::format::read::{Foreign, decode};
use crate::i18n::Locale;
use crate::i18n::numerals::Numerals;
use crate::sudoku::Level;
use crate::sudoku::testing::{puzzles, seeded};

/// A way to write a grid: the mark for an empty cell, what stands between cells, and a pattern for
/// each row, in which `@` is its cells, `#` its number and `$` its letter.
#[derive(Clone, Copy, Debug)]
struct Style(&'static str, &'static str, &'static str);

const STYLES: [Style; 31] = [
    Style("0", "", "@\n"),
    Style(".", "", "@\r"),
    Style("-", "", "@\r\n"),
    Style("_", " ", "  @  \n\n"),
    Style("*", "", "@\n"),
    Style("x", " ", "@\n"),
    Style("O", "", "@\n"),
    Style("؟", "\u{A0}", "\u{200F}@\n"),
    Style("·", " ", "| @ |\n+---+---+\n"),
    Style("０", "", "@\n"),
    Style("0", "", "@ "),
    Style(".", "", "@/"),
    Style("0", ",", "@; "),
    Style("0", "\n", "@\n"),
    Style("0", ",", "@,"),
    Style("", "\t", "@\r\n"),
    Style("", ",", "@\n"),
    Style("", "،", "@\n"),
    Style(" ", " | ", "| @ |\n"),
    Style(" ", " │ ", "║ @ ║\n╟───┼───╢\n"),
    Style("", "\",\"", "\"@\"\n"),
    Style("", ";", "$;@\n"),
    Style("0", ",", "#,@\n"),
    Style(".", " ", "$ | @\n"),
    Style(".", "", "#. @\n"),
    Style("0", "", "الصف #: @\n"),
    Style("0", "", "Row # @\n"),
    Style("0", ", ", "    [@],\n"),
    Style("0", ",", "{@}, // row #\n"),
    Style(".", "','", "['@'],"),
    Style("null", ",", "[@],"),
];

fn rows(grid: &Grid, Style(empty, between, pattern): Style) -> Vec<String> {
    let cells: Vec<String> =
        grid.to_string().chars().map(|c| if c == '0' { empty.into() } else { c.into() }).collect();
    let row = |(i, row): (usize, &[String])| {
        let letter = char::from(b'A' + i as u8).to_string();
        pattern
            .replace('#', &(i + 1).to_string())
            .replace('$', &letter)
            .replace('@', &row.join(between))
    };
    cells.chunks(9).enumerate().map(row).collect()
}

fn written(picture: &str, style: Style) -> String {
    rows(&Grid::drawn(picture), style).concat()
}

#[test]
fn every_style_reads_under_any_title_and_above_any_note() {
    let titles = [
        "",
        "Sudoku 12\n",
        "لغز يوم 2026/3/14\n\n",
        "2026-3-14\n",
        "14.03.2026\n",
        "#A comment 1 2 3\n",
        "[Puzzle]\n",
        "No. 7\n=====\n",
    ];
    let notes = ["", "\nLevel: 3\n", "\n© 2026 The Daily, page 14\n", "\n2026-03-14 09:30\n"];
    let mut grids: Vec<_> = puzzles(12, Level::Easy, 12).map(|puzzle| puzzle.givens).collect();
    grids.extend([EXAMPLE, SPARSE, SOLUTION].map(Grid::drawn));
    for grid in grids {
        for style in STYLES {
            for (title, note) in titles.iter().flat_map(|title| notes.map(|note| (title, note))) {
                let text = format!("{title}{}{note}", rows(&grid, style).concat());
                assert_eq!(read(&text), Ok(vec![grid]), "\n{text}");
                let arabic: String = text.chars().map(|c| Numerals::Arabic.convert(c)).collect();
                assert_eq!(read(&arabic), Ok(vec![grid]), "\n{arabic}");
            }
        }
    }
}

#[test]
fn tables_may_have_headers_and_margins() {
    let csv = written(EXAMPLE, Style("", ",", "@\n"));
    let markdown = rows(&Grid::drawn(SPARSE), Style(" ", "|", "|@|\n"));
    let rule = "|---|---|---|---|---|---|---|---|---|\n";
    for text in [
        format!("1,2,3,4,5,6,7,8,9\n{csv}"),
        format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n{csv}"),
        format!("sep=,\n12,,,,,,,,\n,,,,,,,,\n{csv},,,,,,,,\n,,,,,,,,\n"),
        format!("\"Puzzle 3, easy\",,,,,,,,\n{csv}Total,30,,,,,,,\n"),
        format!(",0,1,2,3,4,5,6,7,8\n{}", written(EXAMPLE, Style("", ",", "#,@\n"))),
        format!("  1 2 3 4 5 6 7 8 9\n{}", written(EXAMPLE, Style(".", " ", "# @\n"))),
        format!("  A B C D E F G H I\n{}", written(EXAMPLE, Style(".", " ", "# @\n"))),
        format!("1 2 3 4 5 6 7 8 9\n-----\n{}", written(EXAMPLE, Style(".", " ", "@\n"))),
        written(EXAMPLE, Style("", "\t", "\t\t@\t\n")),
        written(EXAMPLE, Style("0", "", "@;;;;\n")),
        csv.replace('5', "5.0"),
        csv.replace('5', "5.000e+00"),
        format!(
            "Report,,,,,,,,,\n,,,,,,,,,\n,A,B,C,D,E,F,G,H,I\n{}",
            written(EXAMPLE, Style("", ",", "#,@\n"))
        ),
    ] {
        gives(&text, &[EXAMPLE]);
    }
    // An empty header may be a first row, but not of a puzzle that then has no one solution.
    refuses(
        &format!("{}{rule}{}", markdown[0], markdown[1..].concat()),
        Fault::Rows { line: 3, rows: 8 },
    );
    gives(&format!("{}{rule}{}", markdown[0], markdown.concat()), &[SPARSE]);
    gives(&format!("|A|B|C|D|E|F|G|H|I|\n{rule}{}", markdown.concat()), &[SPARSE]);
    // A margin beside an empty column could be on either side of the puzzle.
    refuses(&written(SPARSE, Style("", ",", ",@\n")), Fault::Edges { line: 1 });
}

#[test]
fn a_whole_puzzle_is_found_among_other_things_on_its_line() {
    let [run, solution] = [EXAMPLE, SOLUTION].map(|picture| picture.replace(' ', ""));
    let dots = run.replace('0', ".");
    let encoded: String = run.bytes().map(|digit| format!("%D9%A{}", char::from(digit))).collect();
    for text in [
        format!("17,{dots},{solution},30,2.5"),
        format!("{solution};{run}"),
        format!("{solution}\n{run}"),
        format!("p7,{}easy,2.5", written(EXAMPLE, Style("0", ",", "@,"))),
        format!("id 7: {EXAMPLE}  1.2"),
        format!("#REF!,{}", written(EXAMPLE, Style("0", ",", "@,"))),
        format!(
            "Report{0}\n{0}\n{1}\n{0}",
            ",".repeat(81),
            written(EXAMPLE, Style("0", ",", "@,"))
        ),
        format!("اللغز: «{run}» #12"),
        format!("**{dots}**"),
        format!("https://example.org/{run}"),
        format!("https://example.org/play?{dots}"),
        format!("see https://example.org/#solve={encoded}&lang=en"),
        format!("{dots}\n{solution}"),
        format!("grid = np.array([{}])", written(EXAMPLE, Style("0", ",", "[@],"))),
        format!("int g[9][9] = {{{}}};", written(EXAMPLE, Style("0", ",", "{@},\n"))),
        format!("{}\n{}\n{}", &run[..35], &run[35..70], &run[70..]),
        format!("{} {}\t{}", &run[..5], &run[5..44], &run[44..]),
        written(EXAMPLE, Style("", ",", "@,")).strip_suffix(',').unwrap().into(),
    ] {
        gives(&text, &[EXAMPLE]);
    }
}

#[test]
fn several_puzzles_come_in_order() {
    for style in STYLES.into_iter().filter(|style| style.1 != "\n") {
        let [a, b] = [EXAMPLE, SPARSE].map(|picture| written(picture, style));
        gives(&format!("Grid 01\n{a}\nGrid 02\n{b}\nGrid 03\n{a}"), &[EXAMPLE, SPARSE, EXAMPLE]);
        gives(&format!("{a}\n\n{b}"), &[EXAMPLE, SPARSE]);
    }
    let [a, b, full] = [EXAMPLE, SPARSE, SOLUTION].map(|picture| written(picture, STYLES[0]));
    gives(&format!("{a}{b}"), &[EXAMPLE, SPARSE]);
    gives(&format!("123456789\n{a}").repeat(9), &[EXAMPLE; 9]);
    gives(&format!("1\n{a}2\n{b}"), &[EXAMPLE, SPARSE]);
    gives(&format!("{a}Solution:\n{full}\n{SPARSE}\n{SOLUTION}"), &[EXAMPLE, SPARSE, SOLUTION]);
}

#[test]
fn dashes_are_rules_unless_the_rows_use_them() {
    let banded = |style| {
        rows(&Grid::drawn(SPARSE), style)
            .chunks(3)
            .map(<[_]>::concat)
            .collect::<Vec<_>>()
            .join("---------\n")
    };
    gives(&banded(STYLES[0]), &[SPARSE]);
    gives(&banded(STYLES[2]), &[SPARSE]);
    let eight_rows = rows(&Grid::drawn(EXAMPLE), STYLES[0])[1..].concat();
    for heading in ["---------", "2026-3-14"] {
        refuses(&format!("{heading}\n{eight_rows}"), Fault::Rows { line: 2, rows: 8 });
    }
}

#[test]
fn refusals_give_the_cause_and_the_place() {
    let (run, lines) = (EXAMPLE.replace(' ', ""), written(EXAMPLE, STYLES[0]));
    refuses("hello", Fault::Nothing);
    refuses("5300", Fault::Count { line: 1, cells: 4 });
    refuses(&format!("{run}\n{}\n{run}", &run[1..]), Fault::Count { line: 2, cells: 80 });
    refuses(&format!("{} 4", &run[1..]), Fault::Count { line: 1, cells: 80 });
    refuses(&format!("{} 1.2", &run[3..]), Fault::Count { line: 1, cells: 78 });
    refuses(&format!("{lines}123456780\n"), Fault::Rows { line: 1, rows: 10 });
    refuses(
        &format!("{run}\n\u{200F}{}", run.replacen('7', "ع", 1)),
        Fault::Stray { character: 'ع', line: 2, place: 5 },
    );
    refuses(
        &format!("Title\n{}", lines.replacen('5', "S", 1)),
        Fault::Stray { character: 'S', line: 2, place: 1 },
    );
    let csv = written(EXAMPLE, Style("", ",", "@\n"));
    refuses(&csv.replace(",9,8,,", ",9,8,"), Fault::Row { line: 3, row: 3, cells: 8, total: 80 });
    refuses(&csv.replace(",9,8,,", ",98,,,"), Fault::Stray { character: '8', line: 3, place: 3 });
    let nested = written(EXAMPLE, Style("0", ",", "[@],"))
        .replace("[0,9,8", "[9,8")
        .replace("2,8,0]", "2,8,0,0]");
    refuses(&nested, Fault::Row { line: 1, row: 3, cells: 8, total: 81 });
    let (short, long) = (&lines[10..], format!("{lines}{}", &lines[..10]));
    refuses(&format!("{short}\n{long}"), Fault::Rows { line: 1, rows: 8 });
    assert!(Locale::ARABIC.text(&read(&run[1..]).unwrap_err().fault.message()).contains("80 خانة"));
}

#[test]
fn other_kinds_of_grid_are_named() {
    refuses("1,,3,\n,4,,2\n2,,4,\n,3,,1", Fault::Size { cells: 16 });
    refuses(&"1.3.5.\n".repeat(6), Fault::Size { cells: 36 });
    refuses(&"1.A.5..G.B3..C.7\n".repeat(16), Fault::Size { cells: 256 });
    refuses(&"1.A.5..G.B3..C.7".repeat(16), Fault::Size { cells: 256 });
    refuses(&"1 . 12 . 5 . . 16 . 11 3 . . 10 . 7\n".repeat(16), Fault::Size { cells: 256 });
}

#[test]
fn other_kinds_of_file_are_named() {
    let files: [(&[u8], _); 9] = [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", Foreign::Picture),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01", Foreign::Picture),
        (b"RIFF\x10\0\0\0WEBPVP8 ", Foreign::Picture),
        (b"%PDF-1.7\n1 0 obj", Foreign::Pdf),
        (b"PK\x03\x04\x14\0", Foreign::Document),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0", Foreign::Document),
        (b"SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\n", Foreign::Saved),
        (b"\x7fELF\x02\x01\x01\0\x03", Foreign::Binary),
        (b"{\"name\": \"waraqa\", \"version\": 1}", Foreign::Data),
    ];
    for (bytes, kind) in files {
        refuses(&decode(bytes), Fault::Foreign(kind));
    }
}

#[test]
fn a_sentence_may_close_after_the_cells_but_its_full_stop_is_no_cell() {
    let [run, ..] = runs();
    let (dots, lines) = (run.replace('0', "."), written(EXAMPLE, STYLES[0]));
    for text in [
        format!("Try {dots}."),
        format!("Try {}.", EXAMPLE.replace('0', ".")),
        format!("جرّب {} {} {}… ثم أخبرني", &dots[..27], &dots[27..54], &dots[54..]),
        format!("هل له حل {run}؟؟"),
        format!("{run}…"),
        format!("Try *{run}*."),
        format!("12.{run}"),
        format!("[code]{dots}[/code]"),
        format!("<{run}>🙂"),
        format!("25/12/2026, 10:15 - +966 50 123 4567: {}؟", lines.trim_end()),
        format!("Here it is {} thanks", lines.trim_end()),
        format!("[10:15] Name: {}\n{}.", &run[..30], &run[30..]),
        format!("{}\n{}", &EXAMPLE[..44], &EXAMPLE[44..]),
    ] {
        gives(&text, &[EXAMPLE]);
    }
    let sparse = written(SPARSE, STYLES[0]);
    gives(&format!("In row 9 I tried 1,2,3,4,5,6,8,7,9 and then 4, again.\n{sparse}"), &[SPARSE]);
    refuses(&format!("Try {}.", &run[1..]), Fault::Count { line: 1, cells: 80 });
    let long_row = Fault::Row { line: 1, row: 9, cells: 10, total: 82 };
    refuses(&format!("Try {} 7...8..79.", &EXAMPLE.replace('0', ".")[..79]), long_row);
    refuses(&format!("{dots}."), Fault::Count { line: 1, cells: 82 });
    refuses(&format!("Try .{}.", &dots[..80]), Fault::Count { line: 1, cells: 82 });
}

#[test]
fn a_scrap_in_a_list_is_reported_and_a_note_is_named() {
    let [a, _, b] = runs();
    for scrap in ["53007", "123", "5 3 . . 7", "530070000", "5300x7y000"] {
        let listed = contents(&format!("{a}\n{b}\n{scrap}"));
        assert_eq!((listed.givens.len(), &listed.broken[&2].text[..]), (3, scrap));
    }
    for note in ["junk", "14", "2026", "14/3/26", "Total: 2", "N/A here"] {
        let listed = contents(&format!("2\n{a}\n{b}\n{note}"));
        assert_eq!((listed.givens.len(), listed.skipped.lines), (2, vec![1, 4]), "{note}");
    }
    gives(&format!("101\n{a}\n102\n{b}\n"), &[EXAMPLE, OTHER]);
    // A puzzle's number does not make up for a cell that it lacks.
    refuses(&format!("1\n{}\n2\n{b}", &a[1..]), Fault::Count { line: 2, cells: 80 });
    let titled = contents(&format!("Easy\n{a}\n").repeat(9)).skipped;
    assert_eq!((titled.count, titled.lines), (9, vec![1, 3, 5, 7, 17]));
}

#[test]
fn files_are_read_as_windows_saves_them() {
    let text = format!("\u{FEFF}لغز 3\r\n{}", written(EXAMPLE, Style("", "\t", "@\r\n")));
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        gives(&decode(&text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()), &[EXAMPLE]);
    }
}

#[test]
fn a_file_in_the_arabic_code_page_gives_its_cells() {
    // Here `@` stands for an Arabic comma, `?` for an Arabic question mark, and `_` for a hard space.
    let encoded = |text: String| {
        let byte = |byte| match byte {
            b'@' => 0xA1,
            b'?' => 0xBF,
            b'_' => 0xA0,
            byte => byte,
        };
        let title = b"\xe1\xdb\xd2 \xc7\xe1\xed\xe6\xe3 3\r\n";
        decode(&Vec::from_iter(title.iter().copied().chain(text.bytes().map(byte))))
    };
    for grid in varied() {
        let picture = grid.to_string();
        let styles = [("", "@"), ("0", "@ "), ("", ","), ("?", ""), ("?", " "), (".", "_")];
        let rows = styles.map(|(empty, between)| {
            table("@", [between, "\r\n"], |cell| value(&grid, cell).replace('0', empty))
        });
        let lines = [picture.replace('0', "?"), format!("7@{picture}@2"), format!("{picture}?")];
        all_give(&Vec::from_iter(rows.into_iter().chain(lines).map(encoded)), &[grid]);
    }
    // A byte that has no meaning with one solution is blamed.
    let spoilt = encoded(runs()[0].replacen("53", "?35", 1));
    refuses(&spoilt, Fault::Stray { character: '\u{FFFD}', line: 2, place: 1 });
}

#[test]
fn words_beside_a_grid_are_no_cells() {
    let notes =
        ["game 2.1", "", "Keys", "x - exit", "3 left", "الوقت 03:12", "", "Ctrl+Z undo", "Level 3"];
    for grid in varied() {
        let drawn = |row: &str, between: &str, empty: &str, rule: &str| {
            let rows = table(row, [between, "\n"], |cell| value(&grid, cell).replace('0', empty));
            let lines = rows.lines().flat_map(|row| [rule, row]).chain([rule]);
            Vec::from_iter(lines.filter(|line| !line.is_empty()).map(String::from))
        };
        let with = |lines: &[String], pattern: fn(&str, &str) -> String| {
            let noted = lines.iter().zip(notes.iter().cycle());
            Vec::from_iter(noted.map(|(line, note)| pattern(line, note))).join("\n")
        };
        let rule = format!("{}+", "+---".repeat(9));
        let framed = [drawn("| @ |", " | ", " ", &rule), drawn("| @ |", " | ", ".", &rule)];
        let bare = [drawn("@", " ", ".", ""), drawn("@", "", "0", "")];
        let right =
            framed.iter().chain(&bare).map(|l| with(l, |line, note| format!("{line}    {note}")));
        let left = framed
            .iter()
            .chain(&bare)
            .map(|l| with(l, |line, note| format!("{:14}{line}", note.replace('+', " "))));
        all_give(&Vec::from_iter(right.chain(left)), &[grid]);
    }
}

#[test]
fn a_word_among_a_puzzles_cells_does_not_make_the_rest_a_note() {
    let line = written(EXAMPLE, Style("0", ",", "@,"));
    let spoilt = format!("{}  Level {}", &line[..20], &line[20..]);
    let found = contents(&format!("{line}\n{line}\n{spoilt}"));
    assert_eq!(found.broken[&2].fault, Fault::Stray { character: 'L', line: 3, place: 23 });
}

/// What may befall a text at one of its characters.
#[derive(Clone, Copy, Debug)]
enum Damage {
    Cut,
    Lose,
    Add(&'static str),
}

#[test]
fn no_text_makes_the_reader_panic() {
    let noise = [
        "\n",
        "\r",
        ",",
        ";",
        "\t",
        "|",
        "\"",
        "[",
        "]",
        ":",
        "=",
        "#",
        "//",
        "-",
        " ",
        "5",
        "0",
        "٣",
        "ع",
        "%",
        "\u{200F}",
        "😀",
        "\n\n",
        ",,,,,,,,\n",
    ];
    let damage = prop_oneof![
        1 => Just(Damage::Cut),
        3 => Just(Damage::Lose),
        4 => select(noise.to_vec()).prop_map(Damage::Add),
    ];
    proptest!(seeded(20_000), |(
        picture in select(&[EXAMPLE, SPARSE]),
        style in select(&STYLES),
        copies in 1..=2_usize,
        damages in vec((any::<Index>(), damage), 0..12),
    )| {
        let mut pieces: Vec<String> =
            written(picture, style).repeat(copies).chars().map(String::from).collect();
        for (at, damage) in damages {
            let at = at.index(pieces.len());
            match damage {
                Damage::Cut => pieces.truncate(at + 1),
                Damage::Lose => pieces[at].clear(),
                Damage::Add(noise) => pieces[at] += noise,
            }
        }
        let text = pieces.concat();
        match read(&text) {
            Ok(found) => prop_assert!(!found.is_empty(), "\n{}", text),
            Err(refusal) => prop_assert!(!refusal.to_string().is_empty(), "\n{}", text),
        }
    });
}
