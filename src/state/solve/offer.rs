//! The ways on that a message offers beside its words.

use super::{Advice, Degree, Mode, SolverState, Want};
use crate::i18n::{Message, t};
use crate::state::{Command, Spot};
use crate::sudoku::{Grid, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// To say which of the digits that went in as givens are the user's own.
    Claim,
    EndClaim,
    /// To fill in again the cells whose right mark was rubbed out.
    RestoreMarks,
    /// A hint that does, or does not, start from the marks.
    HeedMarks(bool),
    /// The other steps that could be made in place of a hint's.
    Others,
    /// To mend the text of this puzzle of the list.
    Mend(usize),
}

impl Offer {
    pub fn label(self) -> Message {
        match self {
            Self::Claim => t!(offer_claim),
            Self::EndClaim => t!(offer_end_claim),
            Self::RestoreMarks => t!(offer_restore_marks),
            Self::HeedMarks(true) => t!(offer_heed_marks),
            Self::HeedMarks(false) => t!(offer_ignore_marks),
            Self::Others => t!(offer_others),
            Self::Mend(index) => t!(list_mend, number = index + 1),
        }
    }
}

impl SolverState {
    pub fn offers(&self) -> Vec<Offer> {
        let game = self.game();
        let is_whole = self.hint().is_some_and(|hint| hint.degree == Degree::Whole);
        match self.analysis().map(|analysis| analysis.verdict) {
            _ if game.editor.now.mode == Mode::Claim => vec![Offer::EndClaim],
            Some(Verdict::None | Verdict::Conflict) => vec![Offer::Claim],
            // A given may have been claimed by mistake.
            Some(Verdict::Many(..)) if game.position().entries != Grid::EMPTY => {
                vec![Offer::Claim]
            }
            _ if self.revealed().is_some() => Vec::new(),
            _ if game.advice == Advice::Checked && game.mistakes() != game.wrong() => {
                vec![Offer::RestoreMarks, Offer::HeedMarks(false)]
            }
            _ if is_whole && game.position().has_removals() => {
                vec![Offer::Others, Offer::HeedMarks(!game.heeds_marks)]
            }
            _ if is_whole => vec![Offer::Others],
            _ if game.advice == Advice::Nothing && !game.position().has_work() => {
                self.next_broken().map(Offer::Mend).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn accept(&mut self, offer: Offer) {
        if !self.offers().contains(&offer) {
            return;
        }
        let (game, out) = (&mut self.games[self.current], &mut self.out);
        // The button is about to go, and the keyboard's place with it.
        out.push(Command::Reveal(Spot::Board));
        match offer {
            Offer::Claim => {
                game.conceal();
                game.forget(out);
                game.editor.now.mode = Mode::Claim;
            }
            Offer::EndClaim => self.ask_of_board(Want::Check),
            Offer::Others => self.ask_of_board(Want::Others),
            Offer::Mend(index) => self.pick(index),
            Offer::RestoreMarks => {
                let cells = game.wrongly_marked();
                self.write(|editor| editor.edit(|now| now.position.fill_marks(cells)));
            }
            Offer::HeedMarks(heeds) => {
                (game.heeds_marks, game.advice) = (heeds, Advice::Nothing);
                game.stop(out);
                self.ask_of_board(Want::Hint(Degree::Where));
            }
        }
    }
}
