//! Lines that are each a row. Among them may stand titles, a header, rules and empty margins.

use crate::format::read::choice::{Fit, Reading};
use crate::format::read::finds::Finds;
use crate::format::read::plain::block::{Block, GRID_ROWS};
use crate::format::read::plain::line::{Kind, Line};
use crate::format::read::plain::rows::{self, Doubt, Row};
use crate::format::read::plain::{ROW_CELLS, commonest};
use crate::format::read::token::{Field, tokens};

/// A row is no wider than this with its labels, its margins and a solution beside it, or than this
/// with two more grids.
const WIDE_ROW: usize = 22;
const WIDEST_ROW: usize = 33;

pub fn propose(block: &Block) -> Option<Reading<Finds>> {
    let Block { width, even, .. } = *block;
    let has_nine = width == 9 || block.is_labelled && width == 10;
    let is_certain = block.has_holes || has_nine && even > 2 && 2 * even > block.rows;
    if !is_certain && (even < GRID_ROWS || width > WIDEST_ROW) {
        return None;
    }
    let finds = rows::read(block.text, &rows_of(block), width);
    // Wider rows may as well be a run that is wrapped evenly.
    let fit = if is_certain { Fit::Certain } else { Fit::Plain };
    let has_grid = || finds.puzzles().any(|puzzle| puzzle.givens.clashes().is_empty());
    let is_meant = is_certain || width <= WIDE_ROW || has_grid();
    is_meant.then(|| Reading::of_finds(fit, finds))
}

fn rows_of<'a>(block: &Block<'a>) -> Vec<Row<'a>> {
    let (bytes, lines) = (&block.text.bytes[..], block.lines);
    let label = |line: &Line| {
        tokens(bytes, line.span.clone()).next().map_or(&[][..], |token| &bytes[token])
    };
    let usual_label =
        commonest(lines.iter().filter(|line| line.is_worded).map(|line| label(line).len()));
    let mut rows: Vec<Row> = Vec::new();
    for line in lines.iter().filter(|line| matches!(line.kind, Kind::Cells | Kind::Words)) {
        let mut fields = line.fields(bytes);
        if block.is_marked && fields.len() > 9 {
            fields.retain(|&field| field != Field::Void);
        }
        let is_rule =
            line.is_hollow && (fields.len() != block.width || !line.empties.is_within(block.marks));
        if is_rule && line.cells > 0 || line.is_hollow && line.cells == 0 && block.is_marked {
            let is_markdown = bytes[line.span.clone()].trim_ascii_start().starts_with(b"|");
            if let ([header], true) = (&mut rows[..], is_markdown && line.cells > 0)
                && header.is_hollow
            {
                header.is_hollow = false;
                header.doubt = Doubt::Header;
            }
            continue;
        }
        let doubt = match doubt(line, &fields, block, label(line), usual_label) {
            Doubt::Short if line.is_caption(bytes) => Doubt::Title,
            doubt => doubt,
        };
        rows.push(Row { line, fields, doubt, is_hollow: line.is_hollow });
    }
    rows
}

fn doubt(line: &Line, fields: &[Field], block: &Block, label: &[u8], usual: usize) -> Doubt {
    let has_usual_label = label.len() == usual;
    let values: Vec<u8> =
        fields.iter().filter(|field| field.is_cell()).map(|f| f.value()).collect();
    let counts = |values: &[u8]| {
        values.len() >= 9 && values[0] < 2 && values.windows(2).all(|two| two[0] + 1 == two[1])
    };
    let is_delimited = line.is_delimited();
    let is_alike =
        line.empties.is_within(block.marks) && (block.marks.is_empty() || !line.empties.is_empty());
    let is_near = fields.len().abs_diff(block.width) <= 1;
    let is_tenth = label == b"10" && block.width > 9;
    let is_labelled = block.is_labelled && line.is_worded && has_usual_label;
    let is_header =
        counts(&values) && !is_labelled || values.len() == 18 && values.chunks(9).all(counts);
    let looks_like_row = is_alike && fields.len() == block.width;
    if line.kind == Kind::Words {
        Doubt::Short
    } else if is_header {
        Doubt::Header
    } else if line.is_date {
        if looks_like_row { Doubt::Likely } else { Doubt::Title }
    } else if fields.len() < 3 {
        // One or two figures number a puzzle.
        Doubt::Title
    } else if fields.len() < ROW_CELLS {
        Doubt::Short
    } else if !line.is_worded {
        Doubt::None
    } else if !is_near {
        Doubt::Title
    } else if is_tenth || block.is_labelled && (has_usual_label || line.cells > 1) {
        Doubt::None
    } else if is_delimited && line.cells > 1 && line.cells + 1 >= line.filled
        || !is_delimited && looks_like_row
    {
        Doubt::Likely
    } else {
        Doubt::Short
    }
}
