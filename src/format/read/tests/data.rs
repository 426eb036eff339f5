use super::*;
use crate::sudoku::Cell;

/// The example's givens, each in a pattern with its row `#`, its column `$` and its digit `@`.
fn givens(pattern: &str, base: usize, between: &str) -> String {
    let cell = |(cell, digit): (Cell, crate::sudoku::Digit)| {
        let placed = pattern
            .replace('#', &(cell.row() + base).to_string())
            .replace('$', &(cell.column() + base).to_string());
        placed.replace('@', &digit.value().to_string())
    };
    Vec::from_iter(Grid::drawn(EXAMPLE).digits().map(cell)).join(between)
}

/// All its cells, each in a pattern.
fn cells(pattern: &str, between: &str) -> String {
    Vec::from_iter(runs()[0].chars().map(|c| pattern.replace('@', &c.to_string()))).join(between)
}

#[test]
fn a_puzzle_is_found_at_any_depth_and_among_other_data() {
    let [run, solution, _] = runs();
    for text in [
        format!("{}\"{run}\"{}", "[{\"a\":".repeat(40), "}]".repeat(40)),
        format!("{}\"{run}\"{}", "[".repeat(500), "]".repeat(500)),
        format!(
            "\u{FEFF} {{\"id\": 1234567890123456789, \"at\": \"2026-03-14T09:30:00Z\", \"grid\": {run}}}"
        ),
        format!(
            "{{\"solution\": \"{solution}\", \"mission\": \"{run}\", \"digits\": [1,2,3,4,5,6,7,8,9]}}"
        ),
        format!(
            "{{\"board\": [{}], \"notes\": [{}]}}",
            cells("@.0", ","),
            cells("[1,2,3,4,5,6,7,8,9]", ",")
        ),
        format!("{{\"text\": \"{}\"}}", EXAMPLE.replace(' ', "\\n")),
        format!("[{}]", cells("{\"value\": @, \"selected\": false}", ",")),
        format!("[{}]", givens("{\"row\": #, \"col\": $, \"value\": @}", 0, ",")),
        format!("```json\n{{\"grid\": [{}],}}\n```", cells("@", ",\n")),
        format!("<s>{}</s>", givens("<cell row=\"#\" column=\"$\">@</cell>", 1, "\n")),
        format!(
            "<s>{}</s>",
            givens("<cell><row>#</row><col>$</col><value>@</value></cell>", 1, "")
        ),
        format!("<s level=\"2\">{}</s>", cells("<c v=\"@\"/>", "")),
        format!(
            "<?xml version=\"1.0\"?>\n<!-- 1 -->\n<s><id>7</id><g><![CDATA[{}]]></g></s>",
            EXAMPLE.replace(' ', "\n")
        ),
        format!("<puzzle>{run}</puzzel>"),
    ] {
        gives(&text, &[EXAMPLE]);
    }
}

#[test]
fn a_cell_may_say_that_it_is_the_users_own() {
    let text = format!(
        "[{},{{\"r\":0,\"c\":2,\"v\":4,\"given\":false}}]",
        givens("{\"r\":#,\"c\":$,\"v\":@}", 0, ",")
    );
    let position = contents(&text).position(0);
    assert_eq!((position.givens, position.entries), (Grid::drawn(EXAMPLE), Grid::drawn("004")));
}

#[test]
fn what_has_a_puzzles_name_is_a_puzzle_however_little_is_left_of_it() {
    let [run, _, other] = runs();
    for value in [
        "\"5300\"",
        "\"530070000\"",
        "\"\"",
        "null",
        "5.3007E+80",
        "[[5,3,0,0,7,0,0,0,0],[6,0,0,1,9,5,0,0,0]]",
    ] {
        let text = format!("[{{\"p\": {value}}},\n{{\"p\": \"{run}\"}},\n{{\"p\": \"{other}\"}}]");
        let found = contents(&text);
        assert_eq!((found.givens.len(), found.first()), (3, 1), "{text}");
    }
}

#[test]
fn a_fault_has_its_line_and_place_in_the_file() {
    let [run, ..] = runs();
    let stray = |line, place| Fault::Stray { character: 'l', line, place };
    refuses(&format!("{{\n \"اسم\": \"{}\"\n}}", run.replacen('7', "l", 1)), stray(2, 14));
    refuses(&format!("<a>\n<b c=\"{}\"/></a>", run.replacen('7', "l", 1)), stray(2, 11));
    refuses(&format!("[\n{}]", cells("\"@\"", ",\n").replacen('7', "l", 1)), stray(6, 2));
    refuses("[[1,0,3,0],[0,4,0,2],[2,0,4,0],[0,3,0,1]]", Fault::Size { cells: 16 });
}

#[test]
fn a_key_never_hides_a_puzzle() {
    let [run, _, other] = runs();
    for key in ["mask", "moves", "bookmarks", "notes", "history"] {
        gives(&format!("{{\"{key}\": \"{run}\"}}"), &[EXAMPLE]);
        gives(&format!("{{\"{key}\": [{}]}}", cells("@", ",")), &[EXAMPLE]);
        gives(&format!("{{\"{key}\": \"{SPARSE}\"}}"), &[SPARSE]);
        gives(
            &format!("{{\"a\": \"{run}\", \"{key}\": [{{\"b\": \"{other}\"}}]}}"),
            &[EXAMPLE, OTHER],
        );
        refuses(&format!("{{\"{key}\": \"{}\"}}", &run[1..]), Fault::Count { line: 1, cells: 80 });
    }
}

#[test]
fn what_is_no_puzzle_is_passed_over_whatever_its_key() {
    let (grid, solution) = (Grid::drawn(EXAMPLE), Grid::drawn(SOLUTION));
    let open = crate::sudoku::Candidates::new(&grid);
    let marks = |cell| open.digits(cell).to_string();
    let listed =
        |cell| format!("[{}]", Vec::from_iter(marks(cell).chars().map(String::from)).join(","));
    let values = [
        format!("[{}]", each(Cell::all(), ",", listed)),
        format!("[{}]", table("[@]", [",", ","], listed)),
        format!("[{}]", table("[@]", [",", ","], |_| "[1,2,3,4,5,6,7,8,9]".into())),
        format!("\"{}\"", each(Cell::all(), ";", |c| format!("{},{},1", c.row(), c.column()))),
        format!("[{}]", each(Cell::all(), ",", |cell| cell.box_index().to_string())),
        format!("\"{}\"", "1|".repeat(70)),
        format!("\"{}\"", solution.only(crate::sudoku::CellSet::ALL - grid.filled())),
    ];
    for key in ["notes", "extra"] {
        for value in &values {
            let found = contents(&format!("{{\"grid\": \"{grid}\", \"{key}\": {value}}}"));
            assert_eq!((found.givens, found.games.len()), (vec![grid], 0), "{key}: {value}");
        }
        let cell =
            |cell| format!("{{\"value\": {}, \"{key}\": {}}}", value(&grid, cell), listed(cell));
        gives(&format!("[{}]", each(Cell::all(), ",", cell)), &[EXAMPLE]);
    }
}

#[test]
fn data_that_is_nested_too_deep_names_the_limit() {
    for (open, close) in [("[", "]"), ("{\"a\":", "}"), ("<a>", "</a>"), ("<div>", "</div>")] {
        let refusal = read(&format!("{}0{}", open.repeat(130), close.repeat(130))).unwrap_err();
        assert!(refusal.to_string().contains("more than 100 levels"), "{open}: {refusal}");
    }
}

#[test]
fn json_from_code_or_a_chat_is_still_read_as_data() {
    let [run, _, other] = runs();
    let later = run.replacen('0', "4", 1);
    let members = format!(r#""all": ["{run}", "{other}"], "by": "\"a,]//", "saved": "{later}""#);
    for text in [
        format!("```json\n{{{members}}}\n```\n"),
        format!("// My \"backup\n{{{members} // so far\n}}"),
        format!("{{{members},\n}}"),
    ] {
        gives(&text, &[EXAMPLE, OTHER]);
    }
}
