use super::*;
use crate::format::read::Foreign;
use crate::sudoku::Position;

#[test]
fn a_table_is_read_however_its_html_is_written() {
    for grid in varied() {
        let rows = |row: &str, given: &str, empty: &str| {
            let cell = |cell| match &digit(&grid, cell)[..] {
                "" => empty.into(),
                digit => given.replace('@', digit),
            };
            table(row, ["", "\n"], cell)
        };
        let plain = rows("<tr>@</tr>", "<td>@</td>", "<td></td>");
        let header = |labels: &str| String::from_iter(labels.chars().map(|c| format!("<th>{c}")));
        let banded = rows("<tr>@", "<td>@ ", "<td> ").replace("<tr>", "<tbody><tr>");
        let texts = [
            format!(
                "<!DOCTYPE html><title>No. 7</title><table><colgroup><col><col>{banded}</table>"
            ),
            format!("<TABLE BORDER=1>{}</TABLE>", plain.to_uppercase()),
            format!("Version:0.9\nStartHTML:00000097\n<meta charset=utf-8><table>{plain}</table>"),
            format!(
                "<table><caption>Sudoku 12<tr><td colspan=9>Level 3</tr>{plain}</table><p>2026"
            ),
            format!("<table><tr><td>Sudoku{}{plain}</table>", "<td>".repeat(8)),
            format!("<table><tr>{}{plain}</table>", header("ABCDEFGHI")),
            format!("<table><tr>{}{}", header(" 123456789"), rows("<tr><th>#@", "<td>@", "<td>")),
            format!("<table>{}</table>", rows("<tr>@", "<td><b>&#x3@;</b><br>", "<td>&emsp;<br>")),
            format!("<table>{}</table>", rows("<tr>@", "<td><p>@<p>&nbsp;", "<td><p>&nbsp;")),
            format!("<form>{}", rows("<div>@</div>", "<input value=@ disabled>", "<input>")),
            format!("<div>{}</div>", rows("<div>@<br></div>", "@ ", ". ")),
            format!("<p>Try it:</p><p>{}</p>", rows("@<br>", "@", "&middot;")),
            format!("<html><script>if (a<b) go('<td>5')</script><table>{plain}</span></table>"),
            format!("<html><script>const puzzle = \"{grid}\";</script><p>A puzzle a day"),
        ];
        all_give(&texts, &[grid]);
    }
}

#[test]
fn a_table_from_the_right_is_read_as_it_is_seen_with_its_labels() {
    let mirror = Position::of(Grid::drawn(EXAMPLE)).mirrored().givens;
    let rows = table("<tr><th>#@", ["", "\n"], |cell| format!("<td>{}", digit(&mirror, cell)));
    gives(&format!("<table dir=rtl>{rows}</table>"), &[EXAMPLE]);
    gives(&format!("<html dir='rtl'><body>لغز<br><table>{rows}"), &[EXAMPLE]);
}

#[test]
fn a_page_with_a_broken_table_or_none_says_so() {
    let grid = Grid::drawn(EXAMPLE);
    let rows = table("<tr>@", ["", "\n"], |cell| format!("<td>{}", digit(&grid, cell)));
    let short = Fault::Row { line: 3, row: 3, cells: 8, total: 80 };
    refuses(&format!("<table>{}", rows.replace("<td><td>9<td>8", "<td>9<td>8")), short);
    refuses("<html><h1>Sudoku 12</h1><p>Come back in 2027", Fault::Foreign(Foreign::Data));
}
