//! Taking puzzles away from Solve: to a sheet, into a file, or to the clipboard.

use super::{Event, SolverState};
use crate::format::export::{self, Dialect};
use crate::format::notation::Notation;
use crate::i18n::{Message, t};
use crate::state::{Call, Command, Copied, File, Spot};
use crate::sudoku::{Grid, Sheet};

impl SolverState {
    /// As many as a sheet holds.
    pub(super) fn lay_out(&mut self, puzzles: &[Grid]) {
        if puzzles.iter().any(|givens| *givens != Grid::EMPTY) {
            self.out
                .push(Command::Call(Call::LayOut((1..).zip(puzzles.iter().copied()).collect())));
        }
    }

    /// With those that were mended as they now are, and without those that are still broken.
    pub(super) fn lay_out_list(&mut self) {
        let whole = (0..self.list().map_or(0, |list| list.count()))
            .filter(|&index| self.broken(index).is_none());
        let rows = self.rows(whole.take(*Sheet::COUNTS.end() as usize));
        self.lay_out(&Vec::from_iter(rows.iter().map(|row| row.givens)));
    }

    pub(super) fn copy_position(&mut self, notation: Notation) {
        if !self.game().position().is_blank() {
            self.out
                .push(Command::Copy(notation.write(self.game().position()), Event::CopiedPosition));
        }
    }

    pub(super) fn position_copied(&mut self, copied: Copied) {
        self.copied_text = Some(copied);
        self.out.push(Command::Reveal(Spot::Copy));
        self.copied_position()
            .into_iter()
            .for_each(|(words, _)| self.out.push(Command::Announce(words)));
    }

    /// What to say of the text that was copied, and that text, for as long as the board is so.
    pub fn copied_position(&self) -> Option<(Message, String)> {
        let Copied { link: text, is_done } = self.copied_text.as_ref()?;
        let position = self.game().position();
        let words = if *is_done { t!(position_copied) } else { t!(position_to_copy) };
        Notation::ALL
            .iter()
            .any(|notation| notation.write(position) == *text)
            .then(|| (words, text.clone()))
    }

    pub(super) fn save_list(&mut self, dialect: Dialect) {
        let Some(list) = self.list() else { return };
        let rows = self.rows(0..list.count()).into_iter();
        let rows: Vec<_> =
            rows.map(|row| row.fault.is_none().then_some((row.givens, row.verdict))).collect();
        let locale = self.status.locale;
        let name = format!("{}.csv", locale.text(&t!(list_file)));
        let bytes = export::list_table(&rows, locale).bytes(dialect);
        let file = File { name, media_type: "text/csv", bytes };
        self.out.push(Command::Save(file, Event::Saved));
    }
}
