//! Lines of cells that follow each other, read as puzzles.

use super::Fault;
use super::line::Line;
use super::table::{self, commonest};
use super::tidy::{is_counting, tidy};
use super::token::Token;
use crate::sudoku::Grid;

/// With a puzzle found elsewhere in the text, fewer cells than this are a note, not a broken one.
const NOTE_CELLS: usize = 18;

/// The puzzles that `lines` hold. Holding none is a fault unless the text `has_others`.
pub fn read(mut lines: Vec<Line>, has_others: bool) -> Result<Vec<(usize, Grid)>, Fault> {
    let mut found = Vec::new();
    let square = other_square(&lines);
    tidy(&mut lines);
    // The refusal to give if nothing is found, with the cells that it speaks of.
    let mut weightiest = (0, Fault::Nothing);
    let mut start = 0_usize;
    for block in lines.split(|line| !line.is_cells()) {
        let neighbours = [start.checked_sub(1), Some(start + block.len())].map(|i| lines.get(i?));
        start += block.len() + 1;
        let slipped = |line: &Line| {
            Some((line.cells_among_slips()?, line.stray()?)).filter(|_| !line.is_heading)
        };
        let cells: usize = block.iter().map(|line| line.cell_chars().count()).sum();
        let mut fault = None;
        if cells > 0 {
            match puzzles(block) {
                Ok(puzzles) => found.extend(puzzles),
                Err(count) => {
                    let slip = neighbours
                        .into_iter()
                        .flatten()
                        .filter_map(slipped)
                        .find(|&(cells, _)| cells >= 6);
                    fault = Some((cells, slip.map_or(count, |(_, stray)| stray)));
                }
            }
        }
        let long_slip =
            neighbours[1].and_then(slipped).map(|(cells, stray)| (cells * 2 / 5, stray));
        for (cells, fault) in fault.into_iter().chain(long_slip) {
            if cells >= NOTE_CELLS {
                return Err(square.unwrap_or(fault));
            } else if cells > weightiest.0 {
                weightiest = (cells, fault);
            }
        }
    }
    if found.is_empty() && !has_others { Err(square.unwrap_or(weightiest.1)) } else { Ok(found) }
}

/// A grid of another kind: n lines of n symbols or n groups, or its symbols in one run.
fn other_square(lines: &[Line]) -> Option<Fault> {
    let rows: Vec<&Line> = lines.iter().filter(|line| line.has_digits()).collect();
    let symbols = |line: &Line| line.tokens.iter().map(Token::width).sum::<usize>();
    let count = |test: &dyn Fn(&Line) -> bool| rows.iter().filter(|line| test(line)).count();
    let nine_groups = |line: &Line| line.tokens.len() == 9 && symbols(line) > 9;
    if rows.len() < 13
        && count(&nine_groups) >= 6
        && count(&|line| nine_groups(line) && symbols(line) > 12) > 2
    {
        return Some(Fault::PencilMarks);
    }
    let is_square = |n: usize| {
        let across = count(&|line| line.tokens.len() == n || symbols(line) == n);
        (n * 3 / 4..=n + 1).contains(&across) && rows.len() <= n + 3
            || count(&|line| symbols(line) == n * n) == 1 && rows.len() == 1
    };
    [4, 6, 16].into_iter().find(|&n| is_square(n)).map(|n| Fault::Size { cells: n * n })
}

fn puzzles(block: &[Line]) -> Result<Vec<(usize, Grid)>, Fault> {
    let filled: Vec<&Line> = block.iter().filter(|line| !line.tokens.is_empty()).collect();
    let has_gaps = |line: &&Line| {
        line.is_table
            && line.cell_chars().next().is_some()
            && line.tokens.iter().any(Token::is_void)
    };
    let width = commonest(
        filled.iter().filter(|line| line.cell_chars().next().is_some()).map(|line| line.width()),
    );
    if filled.len() > 1 && filled.iter().any(has_gaps) && width < 27 {
        // Its empty rows need no delimiters of their own, but blank lines may part two tables.
        let rows: Vec<Line> =
            filled.into_iter().filter(|line| line.is_table || line.width() > 4).cloned().collect();
        return table::read(without_header(&rows)).or_else(|fault| in_parts(block, fault));
    }
    let cells: Vec<&Line> =
        filled.into_iter().filter(|line| line.cell_chars().next().is_some()).collect();
    if width == 9 || cells.len() == 9 {
        rows_of_nine(block)
    } else {
        loose(&cells).or_else(|fault| in_parts(block, fault))
    }
}

/// A block that is not one puzzle may be several, with blank lines between them.
fn in_parts(block: &[Line], fault: Fault) -> Result<Vec<(usize, Grid)>, Fault> {
    let parts: Vec<&[Line]> =
        block.split(|line| line.tokens.is_empty()).filter(|part| !part.is_empty()).collect();
    if parts.len() < 2 || fault == Fault::PencilMarks {
        return Err(fault);
    }
    let mut found = Vec::new();
    for part in parts {
        found.extend(puzzles(part).map_err(|own| if found.is_empty() { fault } else { own })?);
    }
    Ok(found)
}

/// Without a first row that only numbers the columns, or that Markdown demands and is left empty.
fn without_header<'a, 'b>(rows: &'a [Line<'b>]) -> &'a [Line<'b>] {
    let first = rows.iter().position(|row| row.cell_chars().next().is_some()).unwrap_or(0);
    match rows {
        [_, ..]
            if is_counting(&rows[first])
                && rows.len() - first > 9
                && !rows[first..].len().is_multiple_of(9) =>
        {
            &rows[first + 1..]
        }
        [head, body @ ..] if first > 0 && body.len() == 9 && head.chars.contains(&'|') => body,
        _ => rows,
    }
}

/// Each line is a row. Between puzzles, a line much shorter than a row is a title.
fn rows_of_nine(block: &[Line]) -> Result<Vec<(usize, Grid)>, Fault> {
    let is_row = |line: &Line| line.cell_chars().next().is_some();
    let mut rows: Vec<&Line> = block.iter().filter(|line| is_row(line)).collect();
    let nines = |rows: &[&Line]| rows.iter().filter(|row| row.width() == 9).count();
    // Where dashes mark empty cells, nine of them after each band can still be rules.
    if rows.len() % 11 == 0
        && rows
            .chunks(11)
            .all(|rows| [3, 7].iter().all(|&i| rows[i].cell_chars().all(|c| c == '-')))
    {
        rows = (0..rows.len()).filter(|i| !matches!(i % 11, 3 | 7)).map(|i| rows[i]).collect();
    }
    let mut headers = !nines(&rows).is_multiple_of(9) && rows.len() > 9;
    headers |= rows.len().is_multiple_of(10) && rows.iter().step_by(10).all(|row| is_counting(row));

    let mut found = Vec::new();
    let mut rest = &rows[..];
    while let [first, after @ ..] = rest {
        let is_title = first.width() < 7
            && (after.len() >= 9 && nines(&after[..9]) == 9
                || !found.is_empty() && after.len() < 8);
        if is_title
            || headers
                && is_counting(first)
                && (after.len() >= 9 || after.is_empty() && !found.is_empty())
        {
            rest = after;
            continue;
        }
        let (puzzle, after) = rest.split_at(rest.len().min(9));
        let total = puzzle.iter().map(|row| row.width()).sum();
        if let Some(odd) = puzzle.iter().position(|row| row.width() != 9) {
            return Err(Fault::Row {
                line: puzzle[odd].number,
                row: odd + 1,
                cells: puzzle[odd].width(),
                total,
            });
        }
        if puzzle.len() < 9 && rows.len() < 18 {
            return Err(Fault::count(rows[0].number, 9 * nines(&rows)));
        } else if puzzle.len() < 9 {
            return in_parts(block, Fault::count(first.number, total));
        }
        found.push((first.number, Grid::from_values(puzzle.iter().flat_map(|row| row.values()))));
        rest = after;
    }
    parted_evenly(block, &found)?;
    Ok(found)
}

/// Where blank lines part the puzzles, eight rows and then ten are not two puzzles.
fn parted_evenly(block: &[Line], found: &[(usize, Grid)]) -> Result<(), Fault> {
    let parts = block.split(|line| line.tokens.is_empty());
    let uneven = parts
        .map(|part| {
            (part, part.iter().filter(|line| line.width() == 9 && !is_counting(line)).count())
        })
        .find(|&(part, rows)| rows > 3 && !rows.is_multiple_of(9) && !part.iter().any(is_counting));
    match uneven {
        Some((part, rows)) if found.len() > 1 => Err(Fault::count(part[0].number, rows * 9)),
        _ => Ok(()),
    }
}

/// 81 cells with any space among them. Where the spacing shows rows, it must show them evenly.
fn loose(lines: &[&Line]) -> Result<Vec<(usize, Grid)>, Fault> {
    let line = lines[0].number;
    let total = lines.iter().map(|line| line.width()).sum();
    for separator in [None, Some('\n'), Some('|'), Some('/'), Some(';'), Some(',')] {
        let groups = groups(lines, separator);
        let usual = commonest(groups.iter().map(|&(_, cells)| cells));
        let even = groups.iter().filter(|&&(_, cells)| cells == usual).count();
        let mut before = 0;
        for (i, &(line, cells)) in groups.iter().enumerate() {
            if [3, 9, 27].contains(&usual)
                && 2 * even > groups.len()
                && !cells.is_multiple_of(usual)
            {
                let cells = if usual == 3 { cells + 6 } else { cells.saturating_sub(usual - 9) };
                return Err(Fault::Row { line, row: before / 9 % 9 + 1, cells, total });
            }
            // Beside a run that is nearly a puzzle, a few more cells are an id or a rating.
            let wrapped = i == 0 && groups.get(1).is_none_or(|&(next, _)| next != line);
            if separator.is_none() && cells > 60 && !wrapped {
                return Err(Fault::count(line, cells));
            }
            before += cells;
        }
    }
    if total != 81 {
        return Err(Fault::count(line, total));
    }
    Ok(vec![(line, Grid::from_values(lines.iter().flat_map(|line| line.values())))])
}

/// The line and size of each group that line ends and `separator` cut; `None` is any separator.
fn groups(lines: &[&Line], separator: Option<char>) -> Vec<(usize, usize)> {
    let mut groups: Vec<(usize, usize)> = Vec::new();
    for line in lines {
        let mut end = None;
        for token in &line.tokens {
            let joined = end
                .zip(separator)
                .is_some_and(|(end, c)| !line.chars[end..token.span.start].contains(&c));
            match groups.last_mut() {
                Some((_, cells)) if joined => *cells += token.width(),
                _ => groups.push((line.number, token.width())),
            }
            end = Some(token.span.end);
        }
    }
    groups
}
