//! Seeded puzzles in every layout, whole and spoilt, alone and in the middle of a list.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::sudoku::testing::{puzzles, samples, shuffles};
use crate::sudoku::{Cell, Level, grade};

/// Rows of cells, with `0` for an empty one.
type Cells = Vec<Vec<char>>;

/// What stands for an empty cell, between two cells and between two rows; and the patterns of a row,
/// a puzzle and the whole text. In a pattern `@` is what it holds, `#` its number and `$` a letter.
#[derive(Clone, Copy, Debug)]
struct Layout {
    empty: &'static str,
    between: [&'static str; 3],
    patterns: [&'static str; 3],
}

const fn lines(empty: &'static str, between: &'static str, row: &'static str) -> Layout {
    Layout { empty, between: [between, "\n", "\n\n"], patterns: [row, "@", "@\n"] }
}

const fn run(empty: &'static str, cells: &'static str, rows: &'static str) -> Layout {
    Layout { empty, between: [cells, rows, "\n"], patterns: ["@", "@", "@\n"] }
}

impl Layout {
    const fn each(mut self, pattern: &'static str) -> Self {
        self.patterns[1] = pattern;
        self
    }

    const fn all(mut self, between: &'static str, pattern: &'static str) -> Self {
        self.between[2] = between;
        self.patterns[2] = pattern;
        self
    }

    const fn rows(mut self, pattern: &'static str) -> Self {
        self.patterns[0] = pattern;
        self
    }

    /// In a puzzle's pattern `%` is its solution, and in a row's, that row of it.
    fn write(&self, puzzles: &[(Cells, Grid)]) -> String {
        let fill = |pattern: &str, index: usize, inner: &str, solution: &str| {
            let letter = char::from(b'A' + index as u8).to_string();
            let solution = Vec::from_iter(solution.chars().map(String::from)).join(self.between[0]);
            let numbered = pattern.replace('#', &(index + 1).to_string()).replace('$', &letter);
            numbered.replace('%', &solution).replace('@', inner)
        };
        let puzzle = |(index, (cells, solution)): (usize, &(Cells, Grid))| {
            let solution = solution.to_string();
            let row = |(index, row): (usize, &Vec<char>)| {
                let cell = |&c: &char| if c == '0' { self.empty.into() } else { c.to_string() };
                let inner = Vec::from_iter(row.iter().map(cell)).join(self.between[0]);
                fill(self.patterns[0], index, &inner, &solution[index % 9 * 9..][..9])
            };
            let rows = Vec::from_iter(cells.iter().enumerate().map(row)).join(self.between[1]);
            fill(self.patterns[1], index, &rows, &solution)
        };
        let all = Vec::from_iter(puzzles.iter().enumerate().map(puzzle)).join(self.between[2]);
        self.patterns[2].replace('@', &all)
    }
}

const LAYOUTS: &[Layout] = &[
    run("0", "", ""),
    run(".", "", ""),
    run("x", "", "").each("# @ 2.5"),
    run("0", "", "").each("@,%").all("\n", "quizzes,solutions\n@"),
    run("0", "", "").each("#\n@"),
    run("0", "", "").each("[10:15, 25/12/2026] اسم: جرّب @؟"),
    run("0", "", "").each("Try @."),
    run(".", "", "").each("see https://example.org/play?p=@&level=2"),
    run("0", "", " "),
    run("0", "", " ").each("#,@,%,easy"),
    run(".", "", "/"),
    run("0", " ", " "),
    run("0", ",", ","),
    run("", ",", ","),
    run("", "\t", "\t").each("p#\t@"),
    run("0", ",", ",").each("#,@").all("\n", "id,a,b,c,d,e,f,g,h,i,a,b,c,d,e,f,g,h,i,a,b,c,d,e,f,g,h,i,a,b,c,d,e,f,g,h,i,a,b,c,d,e,f,g,h,i,a,b,c,d,e,f,g,h,i,a,b,c,d,e,f,g,h,i,a,b,c,d,e,f,g,h,i,a,b,c,d,e,f,g,h,i\n@"),
    run("0", ",", ",").each("@,%"),
    run("0", ",", "; ").each("g = [@];"),
    lines("0", "", "@"),
    lines("0", "", "@").all("\n", "@"),
    lines(".", "", "@").each("Grid 0#\n@").all("\n", "@"),
    lines(".", "", "@").each("#\n@").all("\n", "@"),
    lines("0", "", "@").each("[10:15, 25/12/2026] اسم: @").all("\n", "@"),
    lines("0", "", "@").each("@\nSolution: %"),
    lines("-", "", "@"),
    lines("_", " ", "@\n").all("\n\n\n", "@"),
    lines("؟", "\u{A0}", "\u{200F}@"),
    lines("·", " ", "| @ |").each("+---+---+\n@\n+---+---+"),
    lines(".", " ", "@").each("1 2 3 4 5 6 7 8 9\n@"),
    lines(".", " ", "$ | @"),
    lines(".", " ", "# @").each("  1 2 3 4 5 6 7 8 9\n@"),
    lines(".", "", "#. @"),
    lines("0", "", "الصف #: @"),
    lines("0", "", "Row # @"),
    lines(".", "", "- @"),
    lines(".", "", "@   %"),
    lines(" ", "", "@"),
    lines(" ", " ", "@"),
    lines("0", "\n", "@"),
    lines("", ",", "@"),
    lines("", ",", "@").all("\n,,,,,,,,\n", "@"),
    lines("", "\t", "@").each("Puzzle #\t\t\t\t\t\t\t\t\n@").all("\n", "@"),
    lines("", "،", "@"),
    lines("", "\",\"", "\"@\""),
    lines("", ";", "$;@"),
    lines("", ",", "#,@").each(",A,B,C,D,E,F,G,H,I\n@"),
    lines("", "\t", "@\t\t%"),
    lines("0", ",", "#,@"),
    lines("NA", ",", "@"),
    lines("NaN", " ", "# @"),
    lines("0", ". ", "[@.]").each("[@]"),
    lines(" ", " | ", "| @ |").each("| | | | | | | | | |\n|---|---|---|---|---|---|---|---|---|\n@"),
    lines(" ", " │ ", "║ @ ║\n╟───┼───╢"),
    lines("-1", ", ", "    [@],").each("board = [\n@\n]"),
    lines("0", ",", "{@}, // row #").each("int g[9][9] = {\n@\n};"),
    run("None", ", ", ", ").rows("[@]").each("[@]").all(", ", "grids = [@]"),
    run("0", ",\n", ",\n").rows("[\n@,\n]").each("[\n@,\n]").all(",\n", "grids = [\n@\n]"),
    run(".", "','", ",").rows("['@']").each("[@]"),
    run("", "\",\n\"", ",\n").rows("[\n\"@\"\n]").each("[@]").all(",", "[@]"),
    run("null", ",", ",").each("{\"id\":#,\"solution\":[%],\"grid\":[@]}").all(",", "{\"data\":[@]}"),
    run("0", "", "").each("{\"puzzle\":\"@\",\"solution\":\"%\"}"),
    run(".", "", ",").rows("\"@\"").each("\"p#\":[@]").all(",", "{@}"),
    run(".", "", "").each("<game id=\"#\" data=\"@\"/>").all("\n", "<?xml version=\"1.0\"?><all>@</all>"),
    run("0", " ", "\n").rows("<row n=\"#\">@</row>").each("<grid>@</grid>").all("", "<all>@</all>"),
    run("", ",", "\n").rows("<r>@</r>").each("<grid>@</grid>"),
    run("", "</td><td>", "").rows("<tr><td>@</td></tr>").each("<table>@</table>"),
];

#[derive(Clone, Copy, Debug)]
enum Spoiling {
    DropCell,
    AddCell(char),
    Mistype,
    DropRow,
    /// This row is written once more.
    AddRow(usize),
}

fn cells(grid: &Grid) -> Cells {
    Vec::from_iter(grid.to_string().chars()).chunks(9).map(<[char]>::to_vec).collect()
}

fn spoilt(grid: &Grid, spoiling: Spoiling, row: usize, column: usize) -> Cells {
    let mut cells = cells(grid);
    match spoiling {
        Spoiling::DropCell => _ = cells[row].remove(column),
        Spoiling::AddCell(cell) => cells[row].insert(column, cell),
        Spoiling::Mistype => cells[row][column] = 'l',
        Spoiling::DropRow => _ = cells.remove(row),
        Spoiling::AddRow(other) => cells.insert(row, cells[other].clone()),
    }
    cells
}

/// Ordinary puzzles, and ones with 17 givens: among them some for each edge that is wholly empty.
fn grids() -> Vec<(Grid, Grid)> {
    // That file's second line lacks only its first, empty cell.
    let file = include_str!("../../../../tests/vectors/files/list-short-sparse-line.csv");
    let sparse = read(&format!(",{}", file.lines().nth(1).unwrap())).unwrap();
    assert_eq!(sparse[0].filled().len(), 17);
    let has_gap = |grid: &&Grid| {
        (0..9).any(|row| (0..9).all(|column| grid.get(Cell::at(row, column)).is_none()))
    };
    let gapped = puzzles(14, Level::Hard, 200)
        .map(|puzzle| puzzle.givens)
        .find(|grid| has_gap(&grid))
        .unwrap();
    let edges: [fn(usize) -> Cell; 4] =
        [|i| Cell::at(0, i), |i| Cell::at(8, i), |i| Cell::at(i, 0), |i| Cell::at(i, 8)];
    let mut grids: Vec<Grid> = puzzles(13, Level::Easy, 8).map(|puzzle| puzzle.givens).collect();
    grids.extend(samples(shuffles()).take(4).map(|shuffle| shuffle.apply(&sparse[0])));
    for edge in edges {
        let shuffled = samples(shuffles()).map(|shuffle| shuffle.apply(&gapped));
        grids.extend(shuffled.filter(|grid| (0..9).all(|i| grid.get(edge(i)).is_none())).take(3));
    }
    grids.into_iter().map(|grid| (grid, grade(&grid).solution().unwrap())).collect()
}

#[test]
fn every_layout_reads_exactly() {
    let grids = grids();
    for layout in LAYOUTS {
        for list in grids.chunks(1).chain(grids.windows(3)) {
            let text = layout.write(&Vec::from_iter(
                list.iter().map(|(givens, solution)| (cells(givens), *solution)),
            ));
            assert_eq!(
                read(&text),
                Ok(list.iter().map(|&(givens, _)| givens).collect()),
                "\n{text}"
            );
        }
    }
}

#[test]
fn a_spoilt_puzzle_is_reported_in_its_place_and_never_shifted() {
    let spoiling = prop_oneof![
        Just(Spoiling::DropCell),
        select(&['0', '5']).prop_map(Spoiling::AddCell),
        Just(Spoiling::Mistype),
        Just(Spoiling::DropRow),
        (0..9_usize).prop_map(Spoiling::AddRow),
    ];
    let grids = grids();
    let cases = (0..grids.len() - 2, spoiling, 0..9_usize, 0..9_usize, 0..4_usize);
    let mut failures = Vec::new();
    for layout in LAYOUTS {
        for (start, spoiling, row, column, place) in samples(cases.clone()).take(CASES) {
            // It stands alone, or at some place in a list of three.
            let (list, place) = if place == 3 {
                (&grids[start..=start], 0)
            } else {
                (&grids[start..start + 3], place)
            };
            let written = list.iter().enumerate().map(|(index, (givens, solution))| {
                (
                    if index == place {
                        spoilt(givens, spoiling, row, column)
                    } else {
                        cells(givens)
                    },
                    *solution,
                )
            });
            let text = layout.write(&Vec::from_iter(written));
            let mut expected: Vec<Grid> = list.iter().map(|&(givens, _)| givens).collect();
            let found = Contents::of(&text);
            // A slip at the very edge may leave the puzzle whole.
            let is_whole = !matches!(spoiling, Spoiling::Mistype)
                && found.as_ref().is_ok_and(|found| found.givens == expected);
            let is_reported = match &found {
                Ok(found) => {
                    // A row too many between two puzzles may be either's.
                    let reach = usize::from(matches!(spoiling, Spoiling::AddRow(_)));
                    let near = (0..list.len()).filter(|index| index.abs_diff(place) <= reach);
                    let blamed = near.rev().find(|index| found.broken.contains_key(index));
                    if let Some(index) = blamed {
                        expected[index] = Grid::EMPTY;
                    }
                    blamed.is_some() && found.givens == expected
                }
                Err(fault) => list.len() == 1 && *fault != Fault::Nothing,
            };
            if !is_whole && !is_reported {
                failures.push(format!(
                    "{spoiling:?} at {row}, {column} of {place}: {:?}\n{text}",
                    found.map(|f| (
                        f.givens,
                        f.broken.values().map(|b| b.fault).collect::<Vec<_>>()
                    ))
                ));
                break;
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

const CASES: usize = 120;
