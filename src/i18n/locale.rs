//! Messages as text, in a language and its reader's numerals.

use serde::{Deserialize, Serialize};

use super::numerals::Numerals;
use super::{Arg, Message, Role, t};
use crate::sudoku::Candidate;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    Arabic,
    English,
}

impl Language {
    /// Which plural form a count takes, by CLDR's rules for whole numbers.
    fn plural(self, count: u64) -> usize {
        match (self, count, count % 100) {
            (Self::English, 1, _) => 0,
            (Self::English, ..) => 1,
            (Self::Arabic, 0..=2, _) => count as usize,
            (Self::Arabic, _, 3..=10) => 3,
            (Self::Arabic, _, 11..) => 4,
            (Self::Arabic, ..) => 5,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Locale {
    pub language: Language,
    pub numerals: Numerals,
}

/// A stretch of a sentence that is set in one way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub flow: Flow,
    pub role: Option<Role>,
}

/// Which way a span runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// With its sentence.
    Prose,
    /// From left to right, character by character: isolation alone would let Arabic-Indic digits
    /// swap sides around a sign.
    Notation,
    /// Its own way, apart from the sentence.
    Quoted,
}

impl Span {
    /// Its text in pieces, each with whether it is a Latin name such as `W-Wing`. A browser would
    /// break a line at the hyphen, which in Arabic also scatters the halves.
    pub fn pieces(&self) -> Vec<(&str, bool)> {
        let is_latin = |c: char| c.is_ascii_alphabetic() || c == '-';
        let (mut pieces, mut done, mut start) = (Vec::new(), 0, 0);
        for word in self.text.split_inclusive(|c| !is_latin(c)) {
            let name = word.trim_end_matches(|c| !is_latin(c));
            if name.starts_with(|c: char| c.is_ascii_uppercase()) && name.contains('-') {
                pieces.extend([(&self.text[done..start], false), (name, true)]);
                done = start + name.len();
            }
            start += word.len();
        }
        pieces.push((&self.text[done..], false));
        pieces.retain(|(piece, _)| !piece.is_empty());
        pieces
    }
}

impl Locale {
    pub fn text(self, message: &Message) -> String {
        self.spans(message).into_iter().map(|span| span.text).collect()
    }

    pub fn spans(self, message: &Message) -> Vec<Span> {
        let mut writer = Writer { locale: self, spans: Vec::new() };
        writer.message(message, None);
        writer.spans
    }

    /// Text with Unicode's direction marks in place of markup.
    pub fn isolated(self, message: &Message) -> String {
        let isolate = |Span { text, flow, .. }| match flow {
            Flow::Prose => text,
            // A no-break space keeps notation on one line.
            Flow::Notation => {
                format!("\u{2066}\u{202D}{}\u{202C}\u{2069}", text.replace(' ', "\u{A0}"))
            }
            Flow::Quoted => format!("\u{2068}{text}\u{2069}"),
        };
        self.spans(message).into_iter().map(isolate).collect()
    }
}

struct Writer {
    locale: Locale,
    spans: Vec<Span>,
}

impl Writer {
    fn write(&mut self, text: &str, flow: Flow, role: Option<Role>) {
        match self.spans.last_mut() {
            Some(last) if (last.flow, last.role) == (flow, role) => last.text.push_str(text),
            _ => self.spans.push(Span { text: text.into(), flow, role }),
        }
    }

    fn message(&mut self, message: &Message, role: Option<Role>) {
        let Locale { language, numerals } = self.locale;
        let mut forms =
            message.template.split('\n').nth(language as usize).unwrap_or("").split('\t');
        let counted = match message.args.first() {
            Some(&Arg::Number(count)) => forms.clone().nth(language.plural(count)),
            _ => None,
        };
        // A digit that ends a Latin name, as in A4, belongs to the name.
        let mut in_name = false;
        for c in counted.or(forms.next()).unwrap_or_default().chars() {
            if let '\x10'..='\x1f' = c {
                self.arg(&message.args[c as usize - 0x10], role);
            } else {
                let shown = if in_name { c } else { numerals.convert(c) };
                self.write(shown.encode_utf8(&mut [0; 4]), Flow::Prose, role);
            }
            in_name = c.is_ascii_alphabetic();
        }
    }

    fn arg(&mut self, arg: &Arg, role: Option<Role>) {
        let numerals = self.locale.numerals;
        match arg {
            // Left to themselves, these would run from right to left around a comma.
            Arg::Number(number)
                if (self.locale.language, numerals) == (Language::English, Numerals::Arabic) =>
            {
                self.write(&numerals.number(*number), Flow::Notation, role)
            }
            Arg::Number(number) => self.write(&numerals.number(*number), Flow::Prose, role),
            Arg::Notation(notation) => self.write(&numerals.text(notation), Flow::Notation, role),
            Arg::Quoted(text) => self.write(text, Flow::Quoted, role),
            Arg::Message(message) => self.message(message, role),
            // Among Latin letters ٥ reads as an o, so with these numerals a cell is named in words.
            Arg::Cell(cell) if numerals == Numerals::Arabic => {
                let (row, column) = (cell.row() + 1, cell.column() + 1);
                self.message(&t!(cell_in_short, row = row, column = column), role)
            }
            &Arg::Candidate(Candidate { cell, digit }) if numerals == Numerals::Arabic => {
                self.message(&t!(candidate_in_short, digit = digit, cell = cell), role)
            }
            Arg::Cell(cell) => {
                self.arg(&Arg::Notation(cell.to_string().to_ascii_uppercase()), role)
            }
            Arg::Candidate(candidate) => {
                self.arg(&Arg::Cell(candidate.cell), role);
                self.arg(&Arg::Notation(format!(" = {}", candidate.digit.value())), role);
            }
            Arg::Marked(role, marked) => self.arg(marked, Some(*role)),
            Arg::List(items) => self.list(items, role),
        }
    }

    fn list(&mut self, items: &[Arg], role: Option<Role>) {
        // «و» would join the first letter of a cell's short name.
        let (next, last) = if self.locale.numerals == Numerals::Arabic && items.iter().all(is_cell)
        {
            (t!(cells_next), t!(cells_last))
        } else {
            (t!(list_next), t!(list_last))
        };
        for (i, item) in items.iter().enumerate() {
            if i > 0 {
                self.message(if i + 1 == items.len() { &last } else { &next }, None);
            }
            self.arg(item, role);
        }
    }
}

fn is_cell(arg: &Arg) -> bool {
    match arg {
        Arg::Marked(_, marked) => is_cell(marked),
        _ => matches!(arg, Arg::Cell(_)),
    }
}

#[cfg(test)]
impl Locale {
    pub const ARABIC: Self = Self { language: Language::Arabic, numerals: Numerals::Western };
    pub const ARABIC_INDIC: Self = Self { language: Language::Arabic, numerals: Numerals::Arabic };
    pub const ENGLISH: Self = Self { language: Language::English, numerals: Numerals::Western };
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{Cell, CellSet, Digit};

    #[test]
    fn arabic_takes_its_six_plural_forms() {
        let counts = [0_u32, 1, 2, 3, 10, 11, 99, 100, 102, 103, 111, 1000];
        let said = counts.map(|count| Locale::ARABIC.text(&t!(puzzle_count, count = count)));
        let expected = "لا ألغاز|لغز واحد|لغزان|3 ألغاز|10 ألغاز|11 لغزاً|99 لغزاً|100 لغز|102 لغز|\
                        103 ألغاز|111 لغزاً|1000 لغز";
        assert_eq!(said.join("|"), expected);
    }

    #[test]
    fn a_name_with_a_hyphen_is_a_piece_of_its_own() {
        let text = "«W-Wing» وALS-XY-Wing، part-way X-Wing".into();
        let span = Span { text, flow: Flow::Prose, role: None };
        let (names, rest): (Vec<_>, _) = span.pieces().into_iter().partition(|piece| piece.1);
        assert_eq!(names, [("W-Wing", true), ("ALS-XY-Wing", true), ("X-Wing", true)]);
        assert_eq!(rest, [("«", false), ("» و", false), ("، part-way ", false)]);
    }

    #[test]
    fn english_takes_two() {
        let said =
            [0_u32, 1, 2].map(|count| Locale::ENGLISH.text(&t!(puzzle_count, count = count)));
        assert_eq!(said, ["0 puzzles", "1 puzzle", "2 puzzles"]);
    }

    #[test]
    fn cells_are_named_without_latin_letters_among_arabic_indic_digits() {
        let cells = CellSet::from([Cell::at(4, 8), Cell::at(5, 0), Cell::at(6, 1)]);
        let placed = Candidate::new(Cell::at(4, 8), Digit::from_index(6));
        let said = |locale: Locale| {
            [Role::Removed.on(cells), placed.into()]
                .map(|value| locale.text(&t!(bare, value = value)).replace('\u{A0}', "_"))
        };
        assert_eq!(said(Locale::ARABIC), ["R5C9 وR6C1 وR7C2", "R5C9 = 7"]);
        assert_eq!(said(Locale::ARABIC_INDIC), ["صـ٥_عـ٩، صـ٦_عـ١، صـ٧_عـ٢", "٧ في صـ٥_عـ٩"]);
        assert_eq!(
            said(Locale { numerals: Numerals::Arabic, ..Locale::ENGLISH }),
            ["row_٥_col_٩, row_٦_col_١ and row_٧_col_٢", "٧ in row_٥_col_٩"]
        );
        let spans = Locale::ARABIC_INDIC.spans(&t!(bare, value = placed));
        assert!(spans.iter().all(|span| span.flow == Flow::Prose), "it runs from right to left");
    }

    #[test]
    fn numerals_change_numbers_and_notation_but_not_names_or_quotes() {
        let spans = |arg| Locale::ARABIC_INDIC.spans(&t!(bare, value = arg));
        let span = |text: &str, flow, role| vec![Span { text: text.into(), flow, role }];
        assert_eq!(spans(Arg::Notation("12-3".into())), span("١٢-٣", Flow::Notation, None));
        assert_eq!(spans(Arg::list([1_u8, 2, 30])), span("١ و٢ و٣٠", Flow::Prose, None));
        assert_eq!(spans(Arg::Quoted("<b>1".into())), span("<b>1", Flow::Quoted, None));
        assert_eq!(spans(t!(paper_a4).into()), span("A4", Flow::Prose, None));
    }
}
