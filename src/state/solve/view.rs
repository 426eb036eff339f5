//! What Solve shows of its state.

use std::sync::Arc;

use super::list::List;
use super::new_puzzle::NewPuzzles;
use super::photo::Photos;
use super::tools::Tools;
use super::{Game, MenuItem, Mode, Panel, Parts, Stage, advice, board, menu};
use crate::draw::Board;
use crate::explain::describe;
use crate::format::export;
use crate::format::link::{Play, PuzzleLink, Screen};
use crate::i18n::{Locale, Message, t, words};
use crate::sudoku::{Analysis, Digit, Grid, Level, Path, Position, Technique, Verdict};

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

    pub fn tools(self) -> &'a Tools {
        &self.0.tools
    }

    pub fn new_puzzles(self) -> &'a NewPuzzles {
        &self.0.new_puzzles
    }

    pub fn note(self) -> Option<&'a Message> {
        self.0.note.as_ref()
    }

    /// Whether a link's text is being read.
    pub fn awaits_link(self) -> bool {
        self.0.import.link().is_some()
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

    pub fn has_pencil_tools(self) -> bool {
        self.game().editor().now().mode == Mode::Pencil
            && Stage::of(self) == Stage::Play
            && matches!(self.panel(), Panel::Board | Panel::Unwritten(_))
    }

    /// Whether the message is a long one, which takes the keys' place on a phone.
    pub fn has_long_message(self) -> bool {
        self.panel().available().is_some() || self.panel().hint().is_some_and(|hint| hint.is_long())
    }

    /// Whether a hint, or the available steps, are open.
    pub fn can_close(self) -> bool {
        self.panel().hint().is_some() || self.panel().available().is_some()
    }

    /// Whether the board has all nine of it.
    pub fn is_finished(self, digit: Digit) -> bool {
        let digits = self.game().position().digits();
        let own = Vec::from_iter(digits.digits().filter(|&(_, other)| other == digit));
        own.len() == 9 && own.iter().all(|&(cell, _)| !digits.clashing().contains(cell))
    }

    /// From a finished game: another like it, and one of the next level if there is one.
    pub fn ways_on(self) -> (Play, Option<Play>) {
        let level = self.level().unwrap_or(Level::Easy);
        let practised =
            self.game().tutor().practised().filter(|t| Technique::PRACTISED.contains(t));
        let harder = Level::from_number(level.number() + 1).map(Play::Level);
        (practised.map_or(Play::Level(level), Play::Practice), harder)
    }

    fn level(self) -> Option<Level> {
        self.analysis()?.verdict.level()
    }

    /// The steps say where the core stalls. Someone who plays is told which technique they will need.
    pub fn verdict(self) -> Option<Message> {
        let (analysis, tutor) = (self.analysis()?, self.game().tutor());
        Some(match (self.level(), tutor.practised()) {
            _ if self.revealed().is_some() => describe::heading(analysis),
            (None, _) => describe::headline(&analysis.verdict),
            (Some(_), Some(technique)) => t!(verdict_practice, technique = words::name(technique)),
            (Some(level), None) => describe::in_play(level, tutor.hardest()),
        })
    }

    pub fn is_reading(self) -> bool {
        self.0.import.is_reading()
    }

    pub fn is_busy(self) -> bool {
        self.is_reading() || self.game().tutor().is_busy() || self.0.new_puzzles.is_making()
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

    /// Whether the puzzle on show is one of its list that was not read.
    pub fn is_broken(self) -> bool {
        self.0.lists.broken(self.game()).is_some()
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
        board::board(self)
    }

    pub fn advice(self) -> Option<Message> {
        advice::advice(self)
    }

    /// What the next press of the main button will do.
    pub fn hint_label(self) -> Message {
        self.panel().hint().map_or(t!(hint_ask_where), |hint| hint.label())
    }

    /// A public link that shows what the screen does.
    pub fn link(self) -> Option<String> {
        let (position, revealed) = (self.game().position(), self.revealed());
        let own = self.game().tutor().link(position);
        let path = revealed.map_or(Path::Core, |analysis| analysis.path);
        // A bare link opens at its first step, unless it goes past the core or brings work.
        let is_named = |&step: &usize| step > 0 || path != Path::Core || position.has_work();
        let step = self.steps().map(|(_, step)| step).filter(is_named);
        let link = PuzzleLink {
            hints: revealed.is_none(),
            advanced: path == Path::Easy,
            short: path == Path::Short,
            step: if own.hint.is_some() { own.step } else { step },
            ..own
        };
        let site = self.0.site.as_ref().filter(|_| position.givens != Grid::EMPTY)?;
        Some(format!("{site}{}", link.pairs().link(Screen::Solve, self.locale())))
    }

    pub fn is_flawed(self) -> bool {
        self.analysis().is_some_and(|analysis| analysis.verdict.solution().is_none())
    }
}
