//! Texts that hold a grid which is not the puzzle: a solution, a game in progress, a mirror image.

use super::*;
use crate::format::export::rows;
use crate::sudoku::testing::puzzles;
use crate::sudoku::{Cell, CellSet, Level, Position, Puzzle};

fn each(
    cells: impl IntoIterator<Item = Cell>,
    between: &str,
    f: impl Fn(Cell) -> String,
) -> String {
    Vec::from_iter(cells.into_iter().map(f)).join(between)
}

/// All the cells, with `row` as the pattern of each nine.
fn table(row: &str, between: [&str; 2], f: impl Fn(Cell) -> String) -> String {
    let cells = |index| each((0..9).map(|column| Cell::at(index, column)), between[0], &f);
    Vec::from_iter((0..9).map(|index| row.replace('@', &cells(index)))).join(between[1])
}

fn value(grid: &Grid, cell: Cell) -> String {
    grid.values()[cell.index()].to_string()
}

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
