//! What Solve shows of its state.

use std::sync::Arc;

use super::editor::Unwritten;
use super::list::List;
use super::photo::Photos;
use super::{Degree, Game, Highlighter, MenuItem, Mode, Panel, Parts, menu};
use crate::draw::Board;
use crate::explain::{Highlights, describe, region};
use crate::format::export;
use crate::format::link::{PuzzleLink, Screen};
use crate::i18n::{Locale, Message, Role, t};
use crate::sudoku::{Analysis, Cell, Grid, Path, Position, Verdict};

#[derive(Clone, Copy)]
pub struct SolveView<'a>(pub(super) &'a Parts);

impl<'a> SolveView<'a> {
    pub fn game(self) -> &'a Game {
        self.0.games.current()
    }

    #[cfg(test)]
    pub fn game_of(self, id: super::GameId) -> Option<&'a Game> {
        self.0.games.iter().find(|game| game.id() == id)
    }

    #[cfg(test)]
    pub fn list_of(self, id: super::list::ListId) -> Option<&'a List> {
        self.0.lists.get(id)
    }

    pub fn photos(self) -> &'a Photos {
        &self.0.photos
    }

    pub fn menu(self) -> Vec<MenuItem> {
        menu::items(&self.0.games, &self.0.lists, &self.0.photos)
    }

    pub fn locale(self) -> Locale {
        self.0.status.locale
    }

    pub fn has_site(self) -> bool {
        self.0.site.is_some()
    }

    pub fn shows_all_candidates(self) -> bool {
        self.0.shows_all_candidates
    }

    /// Whether a text is about to take the board, or was just refused. Nothing is then said of the game.
    fn is_about_text(self) -> bool {
        self.0.import.is_reading() || self.game().text_box.refusal().is_some()
    }

    pub fn panel(self) -> &'a Panel {
        if self.is_about_text() { &Panel::Board } else { self.game().tutor().panel() }
    }

    /// What is known of the puzzle.
    pub fn analysis(self) -> Option<&'a Arc<Analysis>> {
        self.game().tutor().analysis().filter(|_| !self.is_about_text())
    }

    /// The same, once the user has asked for the steps and the solution.
    pub fn revealed(self) -> Option<&'a Arc<Analysis>> {
        self.panel().steps().map(|steps| &steps.analysis)
    }

    /// The steps, and which of them is on the board.
    pub fn steps(self) -> Option<(&'a Arc<Analysis>, usize)> {
        self.panel().steps().and_then(|steps| Some((&steps.analysis, steps.index?)))
    }

    /// Whether the steps on show, which may be none, stop short of the solution.
    pub fn is_stalled(self) -> bool {
        self.revealed().is_some_and(|analysis| analysis.is_stalled())
    }

    /// The path that is on show or being searched for, where there is a choice of them.
    pub fn chosen_path(self) -> Option<Path> {
        let analysis = self.revealed()?;
        let has_choice =
            matches!(analysis.verdict, Verdict::Trial(_)) && analysis.path != Path::Core;
        let tutor = self.game().tutor();
        has_choice.then(|| if tutor.is_searching() { tutor.path() } else { analysis.path })
    }

    /// The link that is lit, while the user goes through a chain.
    pub fn link_on_show(self) -> Option<usize> {
        self.game().tutor().lit().filter(|_| !self.is_about_text())
    }

    /// The link before or after it.
    pub fn link_after(self, by: isize) -> Option<usize> {
        let index = self.link_on_show()?.checked_add_signed(by)?;
        (index < self.panel().shown_step()?.links().len()).then_some(index)
    }

    /// They stay for as long as a highlight is on, so that it can be turned off.
    pub fn has_pencil_tools(self) -> bool {
        let game = self.game();
        (game.editor().now().mode == Mode::Pencil || game.tutor().highlighter() != Highlighter::Off)
            && matches!(self.panel(), Panel::Board | Panel::Unwritten(_))
    }

    /// Whether the message is a long one, which takes some of the board's room on a phone.
    pub fn has_long_message(self) -> bool {
        self.is_stalled()
            || self.is_flawed()
            || self.panel().available().is_some()
            || self.panel().hint().is_some_and(|hint| hint.degree != Degree::Where)
    }

    pub fn is_reading(self) -> bool {
        self.0.import.is_reading()
    }

    pub fn is_busy(self) -> bool {
        self.is_reading() || self.game().tutor().is_busy()
    }

    pub fn list(self) -> Option<&'a List> {
        self.0.lists.of(self.game()).map(|(list, _)| list)
    }

    /// Which puzzle of its list is on the board.
    pub fn index_in_list(self) -> Option<usize> {
        self.0.lists.of(self.game()).map(|(_, index)| index)
    }

    pub fn place_in_list(self) -> Option<Message> {
        Some(t!(list_place, number = self.index_in_list()? + 1, total = self.list()?.count()))
    }

    /// The index of the puzzle before or after it there.
    pub fn neighbour_in_list(self, by: isize) -> Option<usize> {
        self.list()?.neighbour(self.index_in_list()?, by)
    }

    pub fn next_broken(self) -> Option<usize> {
        self.list()?.puzzles().next_broken(self.index_in_list()?)
    }

    /// What the text box holds: its own text, or its list's, or else the givens in rows.
    pub fn text(self) -> String {
        let (game, givens) = (self.game(), self.game().position().givens);
        let broken = self.0.lists.broken(game).map(|broken| &broken.text[..]);
        match game.text_box.text().or(broken).or_else(|| self.list()?.puzzles().text()) {
            Some(text) => text.into(),
            None if givens == Grid::EMPTY => String::new(),
            None => export::rows(&givens, '.', '\n'),
        }
    }

    /// The user's work, or the position before the step on show.
    pub fn position_on_show(self) -> Position {
        let own = *self.game().position();
        match self.steps() {
            Some((analysis, index)) => {
                let before = analysis.position_before(index);
                Position::new(own.givens, before.grid(), (&before).into())
            }
            None => own,
        }
    }

    pub fn board(self) -> Board {
        let (game, tutor) = (self.game(), self.game().tutor());
        let position = game.position();
        if let Some(shown) = self.panel().shown_step() {
            return shown.board(position.givens, self.link_on_show(), self.0.shows_all_candidates);
        }
        let mut board = Board::of_position(position);
        let suspects = self.analysis().into_iter().flat_map(|analysis| &analysis.suspects);
        let flagged = match self.panel() {
            Panel::Hint(hint) => {
                return Board { highlights: Highlights::of_units(region(&hint.steps[0])), ..board };
            }
            Panel::Checked => tutor.mistakes(position),
            _ => board.digits.clashing() | suspects.map(|suspect| suspect.cell).collect(),
        };
        board.cursor = Some(game.editor().now().cursor);
        board.highlights = tutor.highlighter().highlights(&tutor.candidates(position));
        board.highlights.areas.extend(Highlights::of_cells(flagged, Role::Removed).areas);
        if let Panel::Applied(applied) = self.panel() {
            applied.mark(&mut board);
        }
        board
    }

    /// What is said by the board, where neither a hint nor the steps nor a bad verdict speaks.
    pub fn advice(self) -> Option<Message> {
        let tutor = self.game().tutor();
        match self.panel() {
            _ if tutor.trouble().is_some() => None,
            Panel::Hint(_) | Panel::Steps(_) | Panel::Available(_) => None,
            Panel::Unwritten(Unwritten::OnGiven) => Some(t!(cell_is_given)),
            Panel::Unwritten(Unwritten::MarkOnDigit) => Some(t!(cell_is_filled)),
            Panel::Unwritten(Unwritten::PastEnd) => Some(t!(key_past_end)),
            Panel::Checked => Some(self.check()),
            Panel::Applied(applied) => Some(applied.words().in_words()),
            Panel::Board if self.is_flawed() || tutor.wants_steps() => None,
            Panel::Board => Some(self.next_move()),
        }
    }

    /// What the next press of the main button will do.
    pub fn hint_label(self) -> Message {
        match self.panel().hint().map(|hint| hint.degree) {
            None => t!(hint_ask_where),
            Some(Degree::Where) => t!(hint_ask_which),
            Some(Degree::Which) => t!(hint_ask_step),
            Some(Degree::Whole) => t!(hint_apply),
        }
    }

    /// A public link that shows what the screen does.
    pub fn link(self) -> Option<String> {
        let (position, revealed) = (self.game().position(), self.revealed());
        let step = self.steps().map(|(_, step)| step);
        let path = revealed.map_or(Path::Core, |analysis| analysis.path);
        let link = PuzzleLink {
            hints: revealed.is_none(),
            advanced: path == Path::Easy,
            short: path == Path::Short,
            // A bare link opens at its first step, unless it goes past the core or brings work.
            step: step.filter(|&step| step > 0 || path != Path::Core || position.has_work()),
            prefer: self.game().tutor().practised(),
            ..PuzzleLink::steps(&position.givens).with_work(position)
        };
        let site = self.0.site.as_ref().filter(|_| position.givens != Grid::EMPTY)?;
        Some(format!("{site}{}", link.pairs().link(Screen::Solve, self.locale())))
    }

    fn is_flawed(self) -> bool {
        self.analysis().is_some_and(|analysis| analysis.verdict.solution().is_none())
    }

    fn next_move(self) -> Message {
        let (now, position) = (self.game().editor().now(), self.game().position());
        let is_broken = self.0.lists.broken(self.game()).is_some();
        match (position.digits().clashes().first(), now.mode) {
            (_, Mode::Claim) => t!(advice_claim),
            (Some(clash), _) => describe::clash(clash),
            _ if position.is_blank() && is_broken => t!(advice_mend),
            (_, Mode::Given) if position.is_blank() => t!(advice_start),
            (_, Mode::Given) if now.cursor == Cell::at(8, 8) => t!(advice_last_cell),
            (_, Mode::Given) => t!(advice_givens),
            (_, Mode::Entry) if !position.has_work() && self.next_broken().is_some() => {
                t!(advice_broken)
            }
            (_, Mode::Entry) => t!(advice_entries),
            (_, Mode::Pencil) => t!(advice_pencil),
        }
    }

    fn check(self) -> Message {
        let (tutor, position) = (self.game().tutor(), self.game().position());
        let (wrong, unmarked) = (tutor.wrong(position), tutor.wrongly_marked(position));
        let digits = position.digits();
        if !wrong.is_empty() {
            t!(check_wrong, count = wrong.len(), cells = Role::Removed.on(wrong)).in_words()
        } else if !unmarked.is_empty() {
            t!(check_marks, count = unmarked.len(), cells = Role::Removed.on(unmarked)).in_words()
        } else if digits.is_full() {
            t!(check_done)
        } else if position.entries == Grid::EMPTY {
            t!(check_nothing)
        } else {
            t!(check_right, left = 81 - digits.filled().len())
        }
    }
}
