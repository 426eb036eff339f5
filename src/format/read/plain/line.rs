//! One line of the text, and what can be told of it alone.

use std::ops::Range;

use super::body::{self, comment_start, core, delimited, delimiter, is_spelled, lead_end};
use super::date::is_date;
use super::{MOST_BYTES, NEAR_CELLS, ROW_CELLS, groups, margin};
use crate::format::read::token::{
    Field, count, is_cell, is_closer, is_digit, is_letter, is_opener, is_word, tokens,
};

/// A table's header names at least this many columns.
const HEADER_WORDS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// Nothing, or only a comment.
    #[default]
    Blank,
    /// Part of a frame.
    Rule,
    Words,
    /// A row, or a stretch of a run.
    Cells,
    /// A whole puzzle with a field for each cell.
    Wide,
}

/// How its cells are told apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// Each character is one.
    #[default]
    Packed,
    /// Each token is one, as in `7. -1 NA`.
    Spelled,
    Delimited(u8),
}

/// The marks that stand for an empty cell, as a set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Empties(u8);

impl Empties {
    const MARKS: &[u8] = b"0.xo?-_*";

    pub fn of(bytes: &[u8]) -> Self {
        let index =
            |byte: &u8| Self::MARKS.iter().position(|&mark| mark == byte.to_ascii_lowercase());
        Self(bytes.iter().filter_map(index).fold(0, |set, index| set | 1 << index))
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub number: usize,
    /// All of it, and what is left without the notes beside a grid.
    pub written: Range<usize>,
    pub span: Range<usize>,
    /// The part of it that holds its cells.
    pub body: Range<usize>,
    pub kind: Kind,
    pub style: Style,
    /// How many fields it has, how many of them are not void, and how many are cells.
    pub width: usize,
    pub filled: usize,
    pub cells: usize,
    pub empties: Empties,
    /// Words stand before or after its cells, or in a field.
    pub is_worded: bool,
    pub is_date: bool,
    /// It has no digit, and may be a rule or a margin as well as an empty row.
    pub is_hollow: bool,
    pub has_candidates: bool,
}

impl Line {
    pub fn new(bytes: &[u8], number: usize, written: Range<usize>) -> Self {
        let body = written.start..comment_start(bytes, &written);
        let mut line = Self { number, span: written.clone(), written, body, ..Self::default() };
        if let Some((kept, is_framed)) = margin::without_notes(bytes, &line.body) {
            line.is_worded = !is_framed && !is_drawn(&bytes[kept.clone()]);
            line.span = kept.clone();
            line.body = kept;
        }
        line.kind = line.classify(bytes);
        line
    }

    /// Where each field stands, unless the cells are packed.
    pub fn field_spans(&self, bytes: &[u8]) -> Vec<Range<usize>> {
        match self.style {
            Style::Delimited(delimiter) => delimited(bytes, self.body.clone(), delimiter),
            _ => tokens(bytes, self.body.clone()).collect(),
        }
    }

    pub fn fields(&self, bytes: &[u8]) -> Vec<Field> {
        if self.style != Style::Packed {
            return self
                .field_spans(bytes)
                .into_iter()
                .map(|span| Field::new(bytes, span))
                .collect();
        }
        let tokens = || tokens(bytes, self.body.clone());
        let label = body::number_label(bytes, tokens());
        let cells = tokens().skip(label.iter().len()).flatten();
        label.into_iter().chain(cells.map(|at| Field::of_byte(bytes, at))).collect()
    }

    /// Finds its body and its style, and then measures it.
    fn classify(&mut self, bytes: &[u8]) -> Kind {
        let whole = self.body.clone();
        let all = &bytes[whole.clone()];
        if all.trim_ascii().is_empty() && count(all, |byte| byte == b'\t') < ROW_CELLS {
            // So many spaces are an empty row where spaces stand for empty cells.
            let is_row = matches!(all.len(), 9 | 17 | 18) && self.body == self.span;
            return if is_row { Kind::Rule } else { Kind::Blank };
        } else if all.len() > MOST_BYTES {
            // `one_line` has reported it if it is mostly cells.
            return Kind::Words;
        }
        let is_drawn = is_drawn(all);
        if is_drawn && (all.iter().any(|byte| b"=+~".contains(byte)) || count(all, is_cell) > 81) {
            return Kind::Rule;
        }
        self.has_candidates = groups::are_candidates(bytes, &whole);
        self.is_date = is_date(all);
        self.find_body(bytes);
        self.measure(bytes);
        let (strays, is_delimited) = (self.filled - self.cells, self.is_delimited());
        let outside = [whole.start..self.body.start, self.body.end..whole.end];
        self.is_worded |= outside.into_iter().any(|part| tokens(bytes, part).next().is_some())
            || is_delimited && strays > 0;
        self.is_hollow = (is_drawn || self.cells == 0) && !self.is_worded && strays == 0;

        let is_number = !self.is_worded && strays <= self.cells / 3 && self.cells > 0;
        // A slip in a row that has spaces for its empty cells.
        let is_spaced =
            matches!(all.len(), 9 | 17) && count(all, |byte| byte != b' ' && !is_digit(byte)) == 1;
        let is_row = is_delimited || self.has_candidates || self.cells >= ROW_CELLS || is_spaced;
        let is_long = self.width >= NEAR_CELLS;
        let is_header = strays >= HEADER_WORDS && strays > self.cells;
        let is_long_title = is_long && self.filled <= 2 && strays > 0;
        if is_header || is_long_title {
            Kind::Words
        } else if is_long && self.filled == 0 {
            Kind::Blank
        } else if is_long && body::is_wide(bytes, &whole) {
            Kind::Wide
        } else if is_row || is_number {
            Kind::Cells
        } else if tokens(bytes, whole).next().is_some() {
            Kind::Words
        } else if all.iter().any(|&byte| is_opener(byte) || is_closer(byte)) {
            Kind::Blank
        } else {
            Kind::Rule
        }
    }

    fn find_body(&mut self, bytes: &[u8]) {
        self.body.start = lead_end(bytes, &self.body);
        if let Some(delimiter) = delimiter(bytes, &self.body) {
            self.style = Style::Delimited(delimiter);
        } else {
            self.body = core(bytes, &self.body);
            self.style = if is_spelled(bytes, &self.body) { Style::Spelled } else { Style::Packed };
        }
    }

    pub fn is_delimited(&self) -> bool {
        matches!(self.style, Style::Delimited(_))
    }

    /// Whether it is a spreadsheet's row of words, with at most a figure for each.
    pub fn is_caption(&self, bytes: &[u8]) -> bool {
        let is_words = |span: &Range<usize>| is_word(&bytes[span.clone()]);
        let words = self.field_spans(bytes).into_iter().filter(is_words).count();
        self.is_delimited() && words >= self.cells.max(1)
    }

    /// Takes a line of one character as one cell, right or wrong.
    pub fn take_as_cell(&mut self) {
        self.kind = Kind::Cells;
        self.body = self.span.clone();
        self.width = 1;
        self.filled = 1;
        self.is_worded = false;
    }

    /// Leaves out the fields of a spreadsheet's row after the first `width`.
    pub fn keep_fields(&mut self, bytes: &[u8], width: usize) {
        if self.is_delimited() && self.width > width {
            let bar = usize::from(self.style == Style::Delimited(b'|'));
            let kept = self.span.start..self.field_spans(bytes)[width - 1].end + bar;
            *self = Self { written: self.written.clone(), ..Self::new(bytes, self.number, kept) };
        }
    }

    fn measure(&mut self, bytes: &[u8]) {
        let fields = self.fields(bytes);
        self.width = fields.len();
        self.cells = fields.iter().filter(|field| field.is_cell()).count();
        self.filled = fields.iter().filter(|&&field| field != Field::Void).count();
        // A label may be a zero, and a sentence may close after the last cell.
        let has_empties =
            fields.iter().skip(usize::from(self.width > 9)).any(|&field| field == Field::Cell(0));
        let closed = self.closing(bytes).start;
        self.empties = match self.style {
            _ if !has_empties => Empties::default(),
            Style::Packed if closed > self.body.start => {
                Empties::of(&bytes[self.body.start..closed])
            }
            Style::Packed => Empties::of(&bytes[self.body.clone()]),
            _ => {
                let lone = tokens(bytes, self.body.clone()).filter(|token| token.len() == 1);
                let marks = lone
                    .fold(Empties::default(), |set, token| set.with(Empties::of(&bytes[token])));
                if marks.is_empty() { Empties::of(b"0") } else { marks }
            }
        };
    }

    /// The dots and question marks at its end.
    fn closing(&self, bytes: &[u8]) -> Range<usize> {
        let last = self.body.clone().rfind(|&at| !matches!(bytes[at], b'.' | b'?'));
        last.map_or(self.body.start, |last| last + 1)..self.body.end
    }

    /// Takes those away, if they are not among the marks that the rows use for empty cells.
    pub fn drop_closing(&mut self, bytes: &[u8], marks: Empties) {
        let closing = self.closing(bytes);
        let is_own = |at: usize| Empties::of(&bytes[at..=at]).is_within(marks);
        let end = closing.clone().rfind(|&at| is_own(at)).map_or(closing.start, |last| last + 1);
        if self.style == Style::Packed
            && !marks.is_empty()
            && (self.body.start + 1..closing.end).contains(&end)
        {
            self.body.end = end;
            self.measure(bytes);
        }
    }

    /// The first character that is no cell: among its cells, or else in a short word beside them.
    pub fn stray(&self, bytes: &[u8]) -> Option<usize> {
        let inner = self.fields(bytes).into_iter().rev().find_map(Field::stray);
        let beside = tokens(bytes, self.span.start..self.body.start).last().into_iter();
        let beside = beside.chain(tokens(bytes, self.body.end..self.span.end).next());
        let lacking = 9_usize.saturating_sub(self.width);
        inner.or_else(|| {
            beside.filter(|word| word.len() == lacking).flatten().find(|&at| !is_cell(bytes[at]))
        })
    }
}

/// Whether it has the strokes of a rule, and neither digits nor letters.
fn is_drawn(line: &[u8]) -> bool {
    !line.iter().any(|&byte| is_digit(byte) || is_letter(byte))
        && line.iter().any(|byte| b"-_*=+~".contains(byte))
}
