//! What Solve shows of its state.

use std::ops::Range;
use std::sync::Arc;

use super::opening::Cause;
use super::step_cursor::{Move, moved};
use super::{Advice, Degree, Game, Hint, Lens, Mode, Others, SolverState};
use crate::draw::Board;
use crate::explain::{Highlights, describe, region};
use crate::format::link::{PuzzleLink, Screen};
use crate::i18n::{Message, Role, t};
use crate::state::Copied;
use crate::sudoku::{Analysis, Cell, Grid, Path, Verdict};

impl SolverState {
    /// What is known of the puzzle, unless a text is about to replace it or was just refused.
    pub fn analysis(&self) -> Option<&Arc<Analysis>> {
        self.game()
            .analysis
            .as_ref()
            .filter(|_| !self.is_reading() && self.game().text_box.refusal.is_none())
    }

    /// The same, once the user has asked for the steps and the solution.
    pub fn revealed(&self) -> Option<&Arc<Analysis>> {
        self.analysis().filter(|_| self.game().is_revealed)
    }

    /// The steps, and which of them is on the board.
    pub fn steps(&self) -> Option<(&Arc<Analysis>, usize)> {
        self.revealed().zip(self.game().step)
    }

    /// Whether the steps on show, which may be none, stop short of the solution.
    pub fn is_stalled(&self) -> bool {
        self.revealed().is_some_and(|analysis| analysis.is_stalled())
    }

    /// The path that is on show or being searched for, where there is a choice of them.
    pub fn chosen_path(&self) -> Option<Path> {
        let analysis =
            self.revealed().filter(|analysis| matches!(analysis.verdict, Verdict::Trial(_)))?;
        let path = if self.game().is_searching() { self.game().path } else { analysis.path };
        (analysis.path != Path::Core).then_some(path)
    }

    /// Whether the rows of a run of singles are on show: those around the step on the board are,
    /// until the user says otherwise.
    pub fn is_unfolded(&self, run: &Range<usize>) -> bool {
        self.steps().is_some_and(|(_, index)| run.contains(&index))
            != self.game().toggled.contains(&run.start)
    }

    pub fn step_after(&self, way: Move) -> Option<usize> {
        self.steps().and_then(|(analysis, index)| moved(&analysis.steps, index, way))
    }

    pub fn hint(&self) -> Option<&Hint> {
        match &self.game().advice {
            Advice::Hint(hint) if self.revealed().is_none() && !self.is_reading() => Some(hint),
            _ => None,
        }
    }

    pub fn others(&self) -> Option<&Others> {
        match &self.game().advice {
            Advice::Others(others) if self.analysis().is_some() => Some(others),
            _ => None,
        }
    }

    /// They stay for as long as a highlight is on, so that it can be turned off.
    pub fn has_pencil_tools(&self) -> bool {
        let game = self.game();
        (game.editor.now.mode == Mode::Pencil || game.lens != Lens::Off)
            && matches!(game.advice, Advice::Nothing | Advice::Taken)
            && self.revealed().is_none()
    }

    /// Whether the message is a long one, which takes some of the board's room on a phone.
    pub fn has_long_message(&self) -> bool {
        self.is_stalled()
            || self.others().is_some()
            || self.hint().is_some_and(|hint| hint.degree != Degree::Where)
            || self.analysis().is_some_and(|analysis| analysis.verdict.solution().is_none())
    }

    pub fn is_busy(&self) -> bool {
        self.is_reading() || self.game().is_busy()
    }

    pub fn board(&self) -> Board {
        self.step_board().unwrap_or_else(|| self.own_board())
    }

    fn own_board(&self) -> Board {
        let game = self.game();
        let mut board = Board::of_position(game.position());
        if let Some(hint) = self.hint() {
            return Board { highlights: Highlights::of_units(region(&hint.steps[0])), ..board };
        }
        let suspects = self.analysis().into_iter().flat_map(|analysis| &analysis.suspects);
        let flagged = match game.advice {
            Advice::Checked => game.mistakes(),
            _ => board.digits.clashing() | suspects.map(|suspect| suspect.cell).collect(),
        };
        board.cursor = Some(game.editor.now.cursor);
        board.highlights = game.lens.highlights(&game.candidates());
        board.highlights.areas.extend(Highlights::of_cells(flagged, Role::Removed).areas);
        if let Advice::Applied(applied) = &game.advice {
            applied.mark(&mut board);
        }
        board
    }

    /// What is said by the board, where neither a hint nor the steps nor a bad verdict speaks.
    pub fn advice(&self) -> Option<Message> {
        let (game, position) = (self.game(), self.game().position());
        let is_flawed =
            self.analysis().is_some_and(|analysis| analysis.verdict.solution().is_none());
        Some(match &game.advice {
            _ if self.hint().is_some() || self.steps().is_some() || game.trouble.is_some() => {
                return None;
            }
            Advice::Taken if position.givens.get(game.editor.now.cursor).is_some() => {
                t!(cell_is_given)
            }
            Advice::Taken => t!(cell_is_filled),
            Advice::Checked => game.check(),
            Advice::Applied(applied) => applied.words().in_words(),
            Advice::Others(_) => return None,
            _ if is_flawed || game.is_searching() || self.revealed().is_some() => return None,
            _ => match (position.digits().clashes().first(), game.editor.now.mode) {
                (_, Mode::Claim) => t!(advice_claim),
                (Some(clash), _) => describe::clash(clash),
                _ if position.is_blank()
                    && game.listed.is_some_and(|(_, index)| self.broken(index).is_some()) =>
                {
                    t!(advice_mend)
                }
                (_, Mode::Given) if position.is_blank() => t!(advice_start),
                (_, Mode::Given) if game.editor.now.cursor == Cell::at(8, 8) => {
                    t!(advice_last_cell)
                }
                (_, Mode::Given) => t!(advice_givens),
                (_, Mode::Entry) if !position.has_work() && self.broken_count() > 0 => {
                    t!(advice_broken)
                }
                (_, Mode::Entry) => t!(advice_entries),
                (_, Mode::Pencil) => t!(advice_pencil),
            },
        })
    }

    /// What the next press of the main button will do.
    pub fn hint_offer(&self) -> Message {
        match self.hint().map(|hint| hint.degree) {
            None => t!(hint_ask_where),
            Some(Degree::Where) => t!(hint_ask_which),
            Some(Degree::Which) => t!(hint_ask_step),
            Some(Degree::Whole) => t!(hint_apply),
        }
    }

    /// A public link that shows what the screen does.
    pub fn link(&self) -> Option<String> {
        let (position, revealed) = (self.game().position(), self.revealed());
        let step = self.steps().map(|(_, step)| step);
        let path = revealed.map_or(Path::Core, |analysis| analysis.path);
        let link = PuzzleLink {
            hints: revealed.is_none(),
            advanced: path == Path::Easy,
            short: path == Path::Short,
            // A bare link opens at its first step, unless it goes past the core or brings work.
            step: step.filter(|&step| step > 0 || path != Path::Core || position.has_work()),
            prefer: self.game().practised(),
            ..PuzzleLink::steps(&position.givens).with_work(position)
        };
        let site = self.site.as_ref().filter(|_| position.givens != Grid::EMPTY)?;
        Some(format!("{site}{}", link.pairs().link(Screen::Solve, self.status.locale)))
    }

    /// The link that was copied, for as long as it shows what the screen does.
    pub fn copied_link(&self) -> Option<&Copied> {
        self.copied.as_ref().filter(|copied| Some(&copied.link) == self.link().as_ref())
    }

    /// Whether leaving the page would lose work that no link holds.
    pub fn has_unsaved_work(&self) -> bool {
        self.photo.has_corrections()
            || self.games.iter().any(|game| {
                let position = Some(*game.position());
                let linked = game.linked.as_ref();
                let is_held =
                    position == linked.map(|(_, held)| *held) || position == game.released;
                let is_typed = game.text_box.has_draft()
                    && game.text_box.draft != linked.and_then(|(link, _)| link.text.clone());
                !is_held && !game.position().is_blank() || is_typed && position != game.released
            })
    }

    fn is_reading(&self) -> bool {
        self.reading.as_ref().is_some_and(|reading| reading.cause != Cause::Pause)
    }
}

impl Game {
    fn check(&self) -> Message {
        let (wrong, unmarked) = (self.wrong(), self.wrongly_marked());
        let digits = self.position().digits();
        if !wrong.is_empty() {
            t!(check_wrong, count = wrong.len(), cells = Role::Removed.on(wrong)).in_words()
        } else if !unmarked.is_empty() {
            t!(check_marks, count = unmarked.len(), cells = Role::Removed.on(unmarked)).in_words()
        } else if digits.is_full() {
            t!(check_done)
        } else if self.position().entries == Grid::EMPTY {
            t!(check_nothing)
        } else {
            t!(check_right, left = 81 - digits.filled().len())
        }
    }
}
