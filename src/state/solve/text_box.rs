//! The text box of one game.

use crate::i18n::Message;
use crate::i18n::numerals::{digit_value, trim};
use crate::sudoku::{Grid, Position};

/// A browser takes long to lay out more text than this in a box, so a longer list is kept out of it.
pub const BOX_BYTES: usize = 64 * 1024;

/// The most cells that a correction changes, adds or drops. Two puzzles are some thirty apart.
const CORRECTED_CELLS: usize = 10;

#[derive(Default)]
pub struct TextBox {
    /// The text that the givens were read from, and all that it held.
    source: Option<(String, Position)>,
    /// What was typed and has not become a puzzle. It is work, so only the user replaces it.
    draft: Option<String>,
    /// Whether the draft is the last thing that the user touched, and has not been refused.
    is_fresh: bool,
    refusal: Option<Message>,
}

impl TextBox {
    /// Its own text, if it has any.
    pub fn text(&self) -> Option<&str> {
        self.draft.as_deref().or(self.source.as_ref().map(|(text, _)| &text[..]))
    }

    /// Even a blank one.
    pub fn typed(&self) -> Option<&str> {
        self.draft.as_deref()
    }

    pub fn draft(&self) -> Option<&str> {
        self.typed().filter(|draft| !trim(draft).is_empty())
    }

    pub fn is_fresh(&self) -> bool {
        self.is_fresh
    }

    pub fn refusal(&self) -> Option<&Message> {
        self.refusal.as_ref()
    }

    pub fn type_text(&mut self, text: String) {
        self.is_fresh = !trim(&text).is_empty();
        self.refusal = None;
        self.draft = Some(text);
    }

    pub fn refuse(&mut self, refusal: Message) {
        self.is_fresh = false;
        self.refusal = Some(refusal);
    }

    /// The draft has become a puzzle.
    pub fn end_draft(&mut self) {
        self.draft = None;
        self.leave();
    }

    pub fn set_source(&mut self, text: Option<String>, held: Position) {
        self.source = text.map(|text| (text, held));
    }

    pub fn drop_source(&mut self) {
        self.source = None;
    }

    /// The user has turned to the board.
    pub fn leave(&mut self) {
        self.is_fresh = false;
        self.refusal = None;
        if self.draft().is_none() {
            self.draft = None;
        }
    }

    /// Whether a text that holds `read` is this box's own with a few `givens` corrected.
    pub fn is_corrected_by(&self, read: &Position, givens: &Grid) -> bool {
        let held = self.source.as_ref().map_or(Position::of(*givens), |&(_, held)| held);
        *givens != Grid::EMPTY
            && is_near(&givens.to_string(), &read.givens)
            && Position::new(read.givens, &held.entries, held.marks) == *read
    }
}

/// Whether a few corrections make `givens` of a text's cells.
pub fn is_near(text: &str, givens: &Grid) -> bool {
    let cell = |c| if c == '.' { Some(0) } else { digit_value(c) };
    let cells = |text: &str| Vec::from_iter(text.chars().filter_map(cell));
    strsim::generic_levenshtein(&cells(text), &cells(&givens.to_string())) <= CORRECTED_CELLS
}
