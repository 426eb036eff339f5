//! Texts that hold a grid which is not the puzzle: a solution, a game in progress, a mirror image.

use super::*;
use crate::format::export::rows;
use crate::sudoku::testing::puzzles;
use crate::sudoku::{Cell, CellSet, Level, Position, Puzzle};

/// Each puzzle with its solution, and with a game in which six digits are written.
fn boards() -> impl Iterator<Item = (Grid, Grid)> {
    puzzles(31, Level::Medium, 5).flat_map(|Puzzle { givens, solution }| {
        let written = (CellSet::ALL - givens.filled()).iter().step_by(5).take(6).collect();
        [(givens, solution), (givens, solution.only(givens.filled() | written))]
    })
}

/// Each text gives just these givens, or is refused with a cause that `is_right`.
#[track_caller]
fn assert_not_misread(texts: &[String], givens: &Grid, is_right: fn(Fault) -> bool) {
    let wrong = |text: &String| match Contents::of(text) {
        Ok(found) if found.givens == [*givens] => None,
        Err(fault) if is_right(fault) => None,
        found => Some(format!("{:?}\n{text}", found.map(|found| found.givens))),
    };
    let wrong = Vec::from_iter(texts.iter().filter_map(wrong));
    assert!(wrong.is_empty(), "{givens}\n{}", wrong.join("\n\n"));
}

fn is_about_givens(fault: Fault) -> bool {
    matches!(fault, Fault::Givens { .. })
}

#[test]
fn a_board_beside_a_mask_or_a_list_of_cells_is_not_the_puzzle() {
    for (givens, board) in boards() {
        let given = givens.filled();
        let flag = |yes: &'static str, no: &'static str| {
            move |cell| if given.contains(cell) { yes } else { no }.to_string()
        };
        let flags = |yes, no, between| each(Cell::all(), between, flag(yes, no));
        let indexes = |between| each(given, between, |cell| cell.index().to_string());
        let pairs = each(given, ",", |cell| format!("[{},{}]", cell.row() + 1, cell.column() + 1));
        let places = each(given, ",", |c| format!("{{\"y\":{},\"x\":{}}}", c.row(), c.column()));
        let moves = each(board.filled() - given, ",", |cell| {
            format!("[{},{},{}]", cell.row(), cell.column(), value(&board, cell))
        });
        let values = [
            format!("\"{}\"", flags("1", "0", "")),
            format!("\"{}\"", flags("0", "1", "")),
            format!("\"{}\"", flags("G", "u", "")),
            format!("[{}]", flags("true", "false", ",")),
            format!("[{}]", flags("1", "0", ",")),
            format!("[{}]", table("[@]", [",", ","], flag("false", "true"))),
            format!("[{}]", table("\"@\"", ["", ","], flag("T", "F"))),
            format!("[{}]", indexes(",")),
            format!("[{pairs}]"),
            format!("[{places}]"),
            format!("[{}]", each(CellSet::ALL - given, ",", |cell| cell.index().to_string())),
            format!("{{{}}}", each(given, ",", |c| format!("\"{}-{}\":true", c.row(), c.column()))),
            format!("[{}]", flags("{\"a\":7,\"b\":true}", "{\"a\":7,\"b\":false}", ",")),
            format!("[{moves}]"),
            format!("[\"{givens}\"]"),
        ];
        let nested = table("[@]", [",", ","], |cell| value(&board, cell));
        let mut texts = Vec::new();
        for key in ["mask", "shown", "history", "ثابت"] {
            for value in &values {
                texts.push(format!("{{\"board\":\"{board}\",\"{key}\":{value}}}"));
                texts.push(format!(
                    "{{\"meta\":{{\"{key}\":{value}}},\"game\":{{\"a\":[{nested}]}}}}"
                ));
            }
        }
        let spaced = |f: &dyn Fn(Cell) -> String| table("@", [" ", "\n"], f);
        let lines = spaced(&|cell| value(&board, cell));
        texts.extend([
            format!(
                "{{\"board\":\"{board}\",\"user\":\"{}\"}}",
                board.only(board.filled() - given)
            ),
            format!("<game board=\"{board}\" locked=\"{}\"/>", flags("Y", "N", "")),
            format!("<g><b>{board}</b><f>{}</f></g>", flags("<c>true</c>", "<c>false</c>", "")),
            format!("id,grid,clues\n7,{board},{}", flags("1", "0", "")),
            format!("id;grid;clues\n7;{board};{}", flags("T", "F", "")),
            format!("{board}\n{}", flags("1", "0", "")),
            format!("{lines}\n\n{}", spaced(&flag("1", "0"))),
            format!("{lines}\nGiven:\n{}", spaced(&flag("Y", "N"))),
            format!("{lines}\n\n# givens: {}", indexes(" ")),
        ]);
        assert_not_misread(&texts, &givens, is_about_givens);
    }
}

#[test]
fn a_board_whose_cells_are_of_two_kinds_is_not_the_puzzle() {
    for (givens, board) in boards() {
        // The patterns of a given, of another digit and of an empty cell.
        let cell = |patterns: [&'static str; 3]| {
            move |cell| {
                let kind = [givens, board].iter().filter(|grid| grid.get(cell).is_none()).count();
                patterns[kind].replace('@', &value(&board, cell))
            }
        };
        let json = |patterns| format!("[{}]", table("[@]", [",", ","], cell(patterns)));
        let html = |patterns| {
            format!("<table>{}</table>", table("<tr>@</tr>", ["", "\n"], cell(patterns)))
        };
        let texts = [
            json([r#"{"v":@,"kind":"clue"}"#, r#"{"v":@,"kind":"guess"}"#, r#"{"v":0}"#]),
            json(["@", r#""@""#, r#""""#]),
            json([r#"{"v":@,"type":0}"#, r#"{"v":@,"type":1}"#, r#"{"v":0,"type":1}"#]),
            json([r#"{"v":@,"locked":true}"#, r#"{"v":@}"#, r#"{"v":null}"#]),
            json([r#"{"v":@}"#, r#"{"v":@,"byPlayer":true}"#, r#"{"v":null}"#]),
            json([r#"{"v":@,"given":"True"}"#, r#"{"v":@,"given":"False"}"#, r#"{"v":0}"#]),
            html(["<td class=\"a fixed\">@</td>", "<td class=\"a\">@</td>", "<td class=\"a\"/>"]),
            json([r#"{"v":@,"start":@}"#, r#"{"v":@,"start":0}"#, r#"{"v":0,"start":0}"#]),
            each(Cell::all(), " ", cell(["@", "(@)", "0"])),
            table("@", [" ", "\n"], cell(["@", "@'", "."])),
            html(["<td><b>@</b></td>", "<td>@</td>", "<td></td>"]),
            html(["<td>@</td>", "<td><input value=\"@\"></td>", "<td><input value=\"\"></td>"]),
            html(["<td>@</td>", "<td style=\"color:#00f\">@</td>", "<td>&nbsp;</td>"]),
            table("| @ |", [" | ", "\n"], cell(["**@**", "@", " "])),
            table("@", [" ", "\n"], cell(["[@]", " @ ", " . "])),
            table("@", [" ", "\n"], cell(["@", "(@)", "."])),
            table("@", ["", "\n"], cell(["@", "+@", "."])),
        ];
        assert_not_misread(&texts, &givens, is_about_givens);
    }
}

#[test]
fn an_empty_grid_in_a_list_is_no_mask_for_the_full_one_after_it() {
    let [run, _, _] = runs();
    let full = puzzles(31, Level::Easy, 1).next().unwrap().solution;
    let text = format!("{run}\n{}\n{full}", Grid::EMPTY);
    assert_eq!(Contents::of(&text).unwrap().givens, [Grid::drawn(&run), Grid::EMPTY, full]);
}

#[test]
fn what_tells_nothing_of_the_givens_is_no_cause_for_doubt() {
    let [run, solution, _] = runs();
    let grid = Grid::drawn(EXAMPLE);
    let mask = run.replace(|c| c != '0', "1");
    let cell = |cell: Cell| {
        let (id, edge) = (cell.index(), if cell.column() % 3 == 2 { "edge" } else { "" });
        let kind = if grid.get(cell).is_some() { "given" } else { "empty" };
        format!("<td id=\"c{id}\" class=\"{kind} {edge}\">{}</td>", value(&grid, cell))
    };
    for text in [
        format!("{{\"puzzle\":\"{run}\",\"solution\":\"{solution}\",\"shown\":\"{mask}\"}}"),
        format!("{{\"puzzle\":\"{run}\",\"mask\":\"{mask}\",\"times\":[12,40,7,33,61,2,18]}}"),
        format!("{{\"puzzle\":\"{run}\",\"version\":[1,2,3],\"size\":[9,9]}}"),
        format!("{run},{mask}"),
        format!("<table>{}</table>", table("<tr>@</tr>", ["", ""], cell)),
    ] {
        gives(&text, &[EXAMPLE]);
    }
    for text in [
        format!("I think that I have finished it at last, so is this right?\n{solution}"),
        format!(
            "{{\"id\":7,\"title\":\"My first one\",\"day\":\"2026-03-14\",\"a\":\"{solution}\"}}"
        ),
    ] {
        gives(&text, &[SOLUTION]);
    }
}

#[test]
fn a_solution_never_stands_in_for_a_puzzle_that_is_missing() {
    let [run, solution, _] = runs();
    let solved = crate::sudoku::grade(&Grid::drawn(OTHER)).solution().unwrap();
    for missing in ["", "?", "lost"] {
        let found = contents(&format!("1;{run};{solution}\n2;{missing};{solved}"));
        assert_eq!(found.broken[&1].fault, Fault::Givens { line: 2 });
    }
    refuses(&format!("puzzle,solution\n,{solved}"), Fault::Givens { line: 2 });
    refuses(&format!("{{\"puzzle\":null,\"answer\":\"{solved}\"}}"), Fault::Givens { line: 1 });
    let hex = "c89c30a8c9a3118c1a423";
    refuses(&format!("{{\"grid\":\"{solved}\",\"bits\":\"{hex}\"}}"), Fault::Givens { line: 1 });
}

#[test]
fn a_saved_game_joins_its_puzzle_wherever_it_stands() {
    let all = Vec::from_iter(puzzles(32, Level::Easy, 100));
    let Puzzle { givens, solution } = all[3];
    let entries = solution.only((CellSet::ALL - givens.filled()).iter().take(4).collect());
    let game = Position { entries, ..Position::of(givens) };
    let listed = Vec::from_iter(all.iter().map(|p| format!("{{\"start\":\"{}\"}}", p.givens)));
    for (state, position) in [(game.digits(), game), (solution, Position::of(givens))] {
        let text =
            format!("{{\"all\":[{}],\"saved\":[{{\"now\":\"{state}\"}}]}}", listed.join(","));
        let found = contents(&text);
        assert_eq!(found.givens, Vec::from_iter(all.iter().map(|puzzle| puzzle.givens)));
        assert_eq!(found.position(3), position);
    }
    for other in [givens, game.digits()] {
        let found = contents(&format!("{{\"mine\":\"{entries}\",\"board\":\"{other}\"}}"));
        assert_eq!((found.givens.len(), found.position(0)), (1, game));
    }
}

#[test]
fn a_table_from_the_right_is_read_as_it_is_seen_or_refused() {
    let grid = Grid::drawn(EXAMPLE);
    let mirror = Position::of(grid).mirrored().givens;
    let html = |grid| table("<tr>@</tr>", ["", "\n"], |c| format!("<td>{}</td>", value(grid, c)));
    let (forwards, backwards) = (html(&grid), html(&mirror));
    for text in [
        format!("<table dir=\"rtl\">{backwards}</table>"),
        format!("<html dir=\"RTL\"><body><table><tbody>{backwards}</tbody></table></body></html>"),
        format!("<table style=\"color: red; direction: rtl\">{backwards}</table>"),
        format!("<div dir=\"rtl\"><table dir=\"ltr\">{forwards}</table></div>"),
        format!("<div dir=\"rtl\"><p>{}</p></div>", rows(&grid, '0', '\n')),
    ] {
        gives(&text, &[EXAMPLE]);
    }
    let csv = table("@", [",", "\n"], |cell| value(&mirror, cell));
    let keyed = |cell: Cell| {
        format!("\"r{}c{}\":{}", cell.row() + 1, 9 - cell.column(), value(&mirror, cell))
    };
    let header = "IHGFEDCBA".chars().map(|c| format!("<th>{c}</th>\n")).collect::<String>();
    let columns =
        table("[@]", [",", ","], |cell| value(&grid, Cell::at(cell.column(), cell.row())));
    let mut texts = vec![
        format!("<html><style>table {{direction: rtl}}</style><table>{backwards}</table></html>"),
        format!("<html><table>{backwards}</table><style>table {{direction: rtl}}</style></html>"),
        format!(
            "[{}]",
            each(Cell::all(), ",", |c| format!(
                "{{\"n\":{},\"v\":{}}}",
                80 - c.index(),
                value(&grid, c.opposite())
            ))
        ),
        format!("<table class=\"grid rtl\">{backwards}</table>"),
        format!("<table><tr>{header}</tr>{backwards}</table>"),
        format!("{{{}}}", each(Cell::all(), ",", keyed)),
        format!("[{}]", table("{@}", [",", ","], keyed)),
        format!("{{\"columns\":[{columns}]}}"),
    ];
    for header in [
        "i,h,g,f,e,d,c,b,a",
        "A,C,B,D,E,F,G,H,I",
        "c9,c8,c7,c6,c5,c4,c3,c2,c1",
        "ط,ح,ز,و,هـ,د,ج,ب,أ",
    ] {
        texts.push(format!("{header}\n{csv}"));
    }
    for text in texts {
        let fault = Contents::of(&text).expect_err(&text);
        assert!(matches!(fault, Fault::Order { .. }), "{fault:?}\n{text}");
    }
}

#[test]
fn rows_columns_and_values_are_not_taken_as_cells() {
    for Puzzle { givens, solution } in puzzles(33, Level::Easy, 5) {
        let some: CellSet = givens.filled().iter().take(27).collect();
        let mut texts = Vec::new();
        for (grid, cells) in [(givens, CellSet::ALL), (solution, CellSet::ALL), (givens, some)] {
            for (pattern, between) in [
                ("#,$,@", "\n"),
                ("@ $ #", "\n"),
                ("#$@", " "),
                ("(#,$,@)", ","),
                ("#\t$\t@", "\n"),
            ] {
                for base in [0, 1] {
                    texts.push(each(cells, between, |cell| {
                        let placed = pattern.replace('#', &(cell.row() + base).to_string());
                        let placed = placed.replace('$', &(cell.column() + base).to_string());
                        placed.replace('@', &value(&grid, cell))
                    }));
                }
            }
        }
        assert_not_misread(&texts, &givens, |fault| fault != Fault::Nothing);
    }
}

#[test]
fn an_id_is_no_cell_when_the_last_column_is_empty() {
    let grids = [SPARSE, OTHER].map(|p| Grid::drawn(p).only(CellSet::ALL.without(Cell::at(8, 8))));
    let line =
        |(id, grid)| format!("{id},{},\n", each(Cell::all().take(80), ",", |c| value(grid, c)));
    assert_eq!(read(&String::from_iter((1..).zip(&grids).map(line))), Ok(grids.to_vec()));
}

#[test]
fn a_game_beside_a_packed_mask_is_not_the_puzzle() {
    for (givens, board) in boards() {
        let (mut values, given) = (Vec::new(), givens.filled());
        for cells in [given, CellSet::ALL - given] {
            let rising = cells.iter().fold(0_u128, |bits, cell| bits | 1 << cell.index());
            let falling = rising.reverse_bits() >> 47;
            let parts = |bits: u128, width: u32| {
                Vec::from_iter(
                    (0..81_u32.div_ceil(width)).map(|i| bits >> (i * width) & ((1 << width) - 1)),
                )
            };
            let base64 = |bytes: &[u8]| data_encoding::BASE64.encode(&bytes[..11]);
            values.extend([
                format!("\"{rising:x}\""),
                format!("\"0x{falling:021X}\""),
                format!("{falling}"),
                format!("\"{}\"", base64(&rising.to_le_bytes())),
                format!("\"{}\"", base64(&rising.reverse_bits().to_be_bytes())),
            ]);
            values.extend([8, 9, 27, 32].map(|width| format!("{:?}", parts(rising, width))));
        }
        let json = |value: &String| format!("{{\"id\":7,\"board\":\"{board}\",\"k\":{value}}}");
        let mut texts = Vec::from_iter(values.iter().map(json));
        if !board.is_full() {
            texts.push(format!("board,fixed\n{board},{}", values[0]));
        }
        texts.push(format!("{board}\nfixed: {}", values[1]));
        assert_not_misread(&texts, &givens, is_about_givens);
    }
}

#[test]
fn a_game_beside_its_one_move_is_not_the_puzzle() {
    for Puzzle { givens, solution } in puzzles(34, Level::Hard, 10) {
        let cell = (CellSet::ALL - givens.filled()).iter().nth(20).unwrap();
        let board = solution.only(givens.filled().with(cell));
        let (row, column, index, digit) =
            (cell.row(), cell.column(), cell.index(), value(&board, cell));
        let moves = [
            format!("[[{row},{column},{digit}]]"),
            format!("[[{},{},{digit}]]", row + 1, column + 1),
            format!("[[{index},{digit}]]"),
            format!("[{{\"row\":{row},\"col\":{column},\"value\":{digit},\"ms\":5120}}]"),
            format!("{{\"index\":{index},\"digit\":{digit}}}"),
            format!("[\"{cell}={digit}\"]"),
        ];
        let json =
            |key: &str| moves.clone().map(|m| format!("{{\"board\":\"{board}\",\"{key}\":{m}}}"));
        let mut texts = [json("moves"), json("log")].concat();
        texts.push(format!("<g b=\"{board}\"><m r=\"{row}\" c=\"{column}\" v=\"{digit}\"/></g>"));
        texts.push(format!("{{\"board\":\"{board}\",\"lastMove\":[{row},{column},{digit}]}}"));
        texts.push(format!("{board}\nmoves: {cell}={digit}"));
        assert_not_misread(&texts, &givens, is_about_givens);
        // Beside the puzzle as it began, the move tells nothing.
        let begun = format!("{{\"board\":\"{givens}\",\"moves\":{}}}", moves[3]);
        assert_eq!(read(&begun), Ok(vec![givens]));
    }
}

#[test]
fn labels_that_do_not_run_from_the_top_left_are_refused() {
    let grid = Grid::drawn(EXAMPLE);
    let labelled = |labels: &str, pattern: &str, between: &str| {
        let rows = table("@", [between, "\n"], |cell| value(&grid, cell));
        let row =
            |(label, row): (char, &str)| pattern.replace('$', &label.to_string()).replace('@', row);
        String::from_iter(labels.chars().zip(rows.lines()).map(row))
    };
    let wide = |name: fn(usize, usize) -> String| {
        let header = each(Cell::all(), ",", |cell| name(cell.row() + 1, cell.column() + 1));
        format!("{header}\n{}", each(Cell::all(), ",", |cell| value(&grid, cell)))
    };
    let texts = |labels: &str| {
        [
            labelled(labels, "$,@\n", ","),
            labelled(labels, "@,$\n", ","),
            labelled(labels, "$ | @\n", " "),
            labelled(labels, "Row $: @\n", ""),
            format!("<table>{}", labelled(labels, "<tr><th>$<td>@", "<td>")),
            format!("{{{}\"end\":true}}", labelled(labels, "\"$\":[@],", ",")),
        ]
    };
    all_give(&[texts("123456789"), texts("ABCDEFGHI")].concat(), &[grid]);
    let rising: [fn(usize, usize) -> String; 3] = [
        |r, c| format!("r{r}c{c}"),
        |r, c| format!("x{c}y{r}"),
        |r, c| format!("p{}", 9 * r + c - 9),
    ];
    all_give(&rising.map(wide), &[grid]);

    let mut turned = [texts("987654321"), texts("876543210"), texts("IHGFEDCBA")].concat();
    let by_columns: [fn(usize, usize) -> String; 3] = [
        |r, c| format!("r{c}c{r}"),
        |r, c| format!("col{r}_row{c}"),
        |r, c| format!("p{}", 9 * c + r - 9),
    ];
    turned.extend(by_columns.map(wide));
    turned.push(format!(",r1,r2,r3,r4,r5,r6,r7,r8,r9\n{}", labelled("123456789", "c$,@\n", ",")));
    let is_refused = |text: &&String| matches!(Contents::of(text), Err(Fault::Order { .. }));
    assert_eq!(Vec::from_iter(turned.iter().filter(|text| !is_refused(text))), [""; 0]);
}

#[test]
fn saved_games_keep_the_order_of_their_puzzles() {
    let all = Vec::from_iter(puzzles(35, Level::Easy, 3));
    let state = |index: usize, written: usize| {
        let Puzzle { givens, solution } = all[index];
        solution
            .only(givens.filled() | (CellSet::ALL - givens.filled()).iter().take(written).collect())
    };
    // So many stand between a game and its puzzle that no search of the nearest would find it.
    let mut listed = vec![all[0].givens; 5_000];
    listed.extend([all[1].givens, all[2].givens]);
    let text = format!(
        "{{\"saved\":[\"{}\",\"{}\",\"{}\"],\"all\":{:?}}}",
        state(2, 3),
        state(2, 6),
        state(1, 4),
        Vec::from_iter(listed.iter().map(Grid::to_string))
    );
    let found = contents(&text);
    assert!(found.givens == listed);
    assert_eq!([5_000, 5_001].map(|i| found.position(i).digits()), [state(1, 4), state(2, 6)]);
}
