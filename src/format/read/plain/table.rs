//! Lines that are each a row. Among them may stand titles, a header, rules and empty margins.

use super::line::{Empties, Kind, Line, Style};
use super::{ROW_CELLS, commonest, walk};
use crate::format::read::finds::Finds;
use crate::format::read::text::Text;
use crate::format::read::token::{Field, tokens};

/// What most rows of a table have in common.
#[derive(Clone, Copy)]
pub struct Shape {
    pub width: usize,
    pub marks: Empties,
    /// Empty cells are marked, so an empty field beside nine cells is none.
    pub is_marked: bool,
    pub is_labelled: bool,
}

/// Why a line may be no row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    None,
    /// It is just like a row, but has words or could be a date. Only a sound puzzle can lack it.
    Likely,
    /// It numbers the columns, or is Markdown's empty header. Only a sound puzzle can have it.
    Header,
    /// It is a number or a note, unless a row is missing just there.
    Short,
    Title,
}

pub struct Row<'a> {
    pub line: &'a Line,
    pub fields: Vec<Field>,
    pub doubt: Doubt,
    /// It may be a rule or a margin.
    pub is_hollow: bool,
}

pub fn read(text: &Text, lines: &[Line], shape: Shape, finds: &mut Finds) {
    let bytes = &text.bytes[..];
    let label = |line: &Line| {
        tokens(bytes, line.span.clone()).next().map_or(&[][..], |token| &bytes[token])
    };
    let usual_label =
        commonest(lines.iter().filter(|line| line.is_worded).map(|line| label(line).len()));
    let mut rows: Vec<Row> = Vec::new();
    for line in lines.iter().filter(|line| matches!(line.kind, Kind::Cells | Kind::Words)) {
        let mut fields = line.fields(bytes);
        if shape.is_marked && fields.len() > 9 {
            fields.retain(|&field| field != Field::Void);
        }
        let is_rule =
            line.is_hollow && (fields.len() != shape.width || !line.empties.is_within(shape.marks));
        if is_rule && line.cells > 0 || line.is_hollow && line.cells == 0 && shape.is_marked {
            let is_markdown = bytes[line.span.clone()].trim_ascii_start().starts_with(b"|");
            if let ([header], true) = (&mut rows[..], is_markdown && line.cells > 0)
                && header.is_hollow
            {
                header.is_hollow = false;
                header.doubt = Doubt::Header;
            }
            continue;
        }
        let doubt = doubt(line, &fields, shape, label(line), usual_label);
        rows.push(Row { line, fields, doubt, is_hollow: line.is_hollow });
    }
    walk::read(text, &rows, shape.width, finds);
}

fn doubt(line: &Line, fields: &[Field], shape: Shape, label: &[u8], usual: usize) -> Doubt {
    let has_usual_label = label.len() == usual;
    let values: Vec<u8> =
        fields.iter().filter(|field| field.is_cell()).map(|f| f.value()).collect();
    let counts = |values: &[u8]| {
        values.len() >= 9 && values[0] < 2 && values.windows(2).all(|two| two[0] + 1 == two[1])
    };
    let is_delimited = matches!(line.style, Style::Delimited(_));
    let is_alike =
        line.empties.is_within(shape.marks) && (shape.marks.is_empty() || !line.empties.is_empty());
    let is_near = fields.len().abs_diff(shape.width) <= 1;
    let is_tenth = label == b"10" && shape.width > 9;
    let is_labelled = shape.is_labelled && line.is_worded && has_usual_label;
    let is_header =
        counts(&values) && !is_labelled || values.len() == 18 && values.chunks(9).all(counts);
    let looks_like_row = is_alike && fields.len() == shape.width;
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
    } else if is_tenth || shape.is_labelled && (has_usual_label || line.cells > 1) {
        Doubt::None
    } else if is_delimited && line.cells > 1 && line.cells + 1 >= line.filled
        || !is_delimited && looks_like_row
    {
        Doubt::Likely
    } else {
        Doubt::Short
    }
}
