//! Rows, or thirds of rows, that a spreadsheet took for numbers: `000020000` has become `20000`.

use crate::format::read::Fault;
use crate::format::read::choice::{Fit, Reading, accept};
use crate::format::read::finds::{Finds, Flawed, Form, Puzzle};
use crate::format::read::plain::block::Block;
use crate::format::read::plain::line::{Kind, Line};
use crate::format::read::token::{is_word, padded, tokens};
use crate::sudoku::Grid;

pub fn propose(block: &Block) -> Option<Reading<Finds>> {
    let (text, mut finds) = (block.text, Finds::default());
    let mut lines: Vec<(&Line, Vec<&[u8]>)> = Vec::new();
    for line in block.lines.iter().filter(|line| matches!(line.kind, Kind::Cells | Kind::Words)) {
        let all = tokens(&text.bytes, line.span.clone()).map(|token| &text.bytes[token]);
        let all =
            all.map(|token| token.strip_suffix(b".0").filter(|n| !n.is_empty()).unwrap_or(token));
        let (numbers, others): (Vec<&[u8]>, Vec<_>) =
            all.partition(|token| token.iter().all(u8::is_ascii_digit));
        if numbers.iter().any(|number| matches!(number, [b'0', _, ..])) && others.is_empty() {
            return None;
        } else if others.iter().any(|other| is_word(other)) && numbers.len() < 9 {
            finds.skipped.add(line.number);
        } else if !numbers.is_empty() {
            lines.push((line, numbers));
        }
    }
    let each = lines.first()?.1.len();
    let longest = lines.iter().flat_map(|(_, numbers)| numbers).map(|number| number.len()).max()?;
    // A puzzle's lines, the size of a number, and how many numbers of a line are the puzzle's.
    let (height, size, width) = match (each, longest) {
        (1..=3, 4..=9) => (9, 9, 1),
        (3..=4, 2..=3) => (9, 3, 3),
        (9..=11, 4..=9) => (1, 9, 9),
        _ => return None,
    };
    let is_even = lines.iter().all(|(_, numbers)| numbers.len() == each);
    if !is_even || !lines.len().is_multiple_of(height) {
        return None;
    }
    let mut has_lost = false;
    for lines in lines.chunks(height) {
        let numbers = |first: usize| {
            Vec::from_iter(lines.iter().flat_map(|(_, all)| &all[first..first + width]).copied())
        };
        // The other numbers are labels, an id or the solution.
        let read = |first: usize| accept(Fit::Doubtful, padded(&numbers(first), size)?);
        let sound = (0..=each - width).filter_map(|first| Some((first, read(first)?)));
        let span = lines[0].0.span.start..lines[height - 1].0.span.end;
        match sound.min_by_key(|(_, grid)| Grid::is_full(grid)) {
            Some((first, grid)) => {
                has_lost |= numbers(first).iter().any(|number| number.len() < size);
                finds.puzzle(
                    span.start,
                    Puzzle::new(grid, if height == 1 { Form::Free } else { Form::Rows }),
                );
            }
            None => {
                let fault = Fault::Zeros { line: lines[0].0.number };
                finds.broken(span.start, Flawed::new(text, &span, fault));
            }
        }
    }
    has_lost.then(|| Reading::of_finds(Fit::Doubtful, finds))
}
