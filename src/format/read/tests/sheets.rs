//! What spreadsheets do to a puzzle.

use super::*;
use crate::format::export::rows;
use crate::sudoku::grade;

#[test]
fn titles_captions_and_a_column_of_notes_are_no_cells() {
    for grid in varied() {
        let mut texts = Vec::new();
        for cell in [digit, value] {
            let csv = table("@", [",", "\n"], |at| cell(&grid, at));
            let noted = |between: &str, blank: &str| {
                let notes = ["Easy one", "", "", "Level 3", "", "from the paper", "", "", "done"];
                let line = |(row, note): (&str, &str)| match note {
                    "" => format!("{row}{blank}\n"),
                    note => format!("{row}{between}{note}\n"),
                };
                String::from_iter(csv.lines().zip(notes).map(line))
            };
            texts.extend([
                format!("Sudoku,,,,,,,,\nLevel 3,,,,,,,,\n{csv}"),
                format!("لغز اليوم,,,,,,,,\n,,,,,,,,\nLevel,3,,,,,,,\n,,By Sara,,,,,,\n{csv}"),
                format!("Puzzle,7,,Level,3,,,,\n{csv}\nGood luck,,,,,,,,\nPage,2,,,,,,,"),
                format!("Sudoku,,,,,,,,\nLevel 3,,,,,,,,\n{}", csv.replacen('\n', "\n\n", 1)),
                noted(",", ","),
                noted(",,", ",,"),
                noted(",,", ""),
            ]);
        }
        texts.extend(texts.clone().iter().map(|text| text.replace(',', "\t")));
        all_give(&texts, &[grid]);
    }
}

#[test]
fn a_grid_may_be_quoted_in_one_field() {
    let grids = Vec::from_iter(varied().step_by(13));
    let forms: [fn(&Grid) -> String; 5] = [
        |grid| rows(grid, '0', '\n'),
        |grid| table("@", [" ", "\r\n"], |cell| value(grid, cell).replace('0', ".")),
        |grid| table("@", [",", "\n"], |cell| digit(grid, cell)),
        |grid| each(Cell::all(), ",", |cell| digit(grid, cell)),
        |grid| format!("[{}]", table("[@]", [" ", "\n "], |cell| value(grid, cell))),
    ];
    for (form, list) in forms.into_iter().flat_map(|form| [(form, &grids[..1]), (form, &grids[..])])
    {
        let file = |pattern: &str| {
            let record = |(id, grid): (usize, &Grid)| {
                let solution = grade(grid).solution().unwrap();
                let known =
                    pattern.replace('#', &id.to_string()).replace('$', &solution.to_string());
                known.replace('%', &form(&solution)).replace('@', &form(grid)) + "\n"
            };
            format!("id,puzzle,more\n{}", String::from_iter((1..).zip(list).map(record)))
        };
        let patterns =
            ["\"@\"", "#,\"@\",easy", "#;\"@\";\"%\"", "\"No. #\"\t\"@\"\t$", "#,$,\"@\",2.5"];
        all_give(&patterns.map(file), list);
    }
}

#[test]
fn a_quoted_grid_that_is_short_or_missing_is_reported_in_its_place() {
    let [puzzle, solution] = [EXAMPLE, SOLUTION].map(|picture| picture.replace(' ', "\n"));
    let solved = rows(&grade(&Grid::drawn(OTHER)).solution().unwrap(), '0', '\n');
    let first = format!("1,\"{puzzle}\",\"{solution}\"\n");
    let fault = |second: String| contents(&format!("{first}{second}")).broken[&1].fault;
    assert_eq!(fault(format!("2,,\"{solved}\"")), Fault::Givens { line: 18 });
    assert_eq!(fault(format!("2,\"{}\",", &puzzle[10..])), Fault::Rows { line: 18, rows: 8 });
}

#[test]
fn rows_get_their_leading_zeros_back_if_that_gives_one_solution() {
    let numbers = |grid: &Grid, size: usize| {
        let run = grid.to_string();
        let number = |start: usize| run[start..start + size].parse::<u32>().unwrap().to_string();
        Vec::from_iter((0..81).step_by(size).map(number))
    };
    for grid in varied() {
        let (rows, solved) = (numbers(&grid, 9), numbers(&grade(&grid).solution().unwrap(), 9));
        let lines = |line: &dyn Fn(usize) -> String| Vec::from_iter((0..9).map(line)).join("\n");
        let thirds = numbers(&grid, 3);
        let texts = [
            rows.join("\r\n"),
            format!("Puzzle 12\n{}", rows.join("\n")),
            lines(&|row| format!("{},,", rows[row])),
            lines(&|row| format!("{},{}", row + 1, rows[row])),
            lines(&|row| format!("{}\t{}", rows[row], solved[row])),
            lines(&|row| thirds[3 * row..][..3].join(",")),
            lines(&|row| format!("{}.0", rows[row])),
            rows.join(","),
            format!("id,r1,r2,r3,r4,r5,r6,r7,r8,r9\n7,{}", rows.join(",")),
            format!("{{\"rows\": [{}]}}", rows.join(", ")),
        ];
        all_give(&texts, &[grid]);
    }
    let [example, sparse, other] =
        [EXAMPLE, SPARSE, OTHER].map(|p| numbers(&Grid::drawn(p), 9).join("\n"));
    gives(&format!("{example}\n\n{other}"), &[EXAMPLE, OTHER]);
    assert!(read(&sparse).is_err());
    assert_eq!(contents(&format!("{other}\n{sparse}")).broken[&1].fault, Fault::Zeros { line: 10 });
}
