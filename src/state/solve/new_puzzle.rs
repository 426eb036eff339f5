//! A puzzle on its way from the generator: a new one, or one of a printed sheet.

use super::sheet_place::{self, SheetPlace};
use super::{Game, GameId, Out};
use crate::format::link::{Play, PuzzleLink};
use crate::i18n::t;
use crate::state::{Command, Failed, History, RequestId, ScrollTarget};
use crate::sudoku::{Level, Position, Puzzle, Sheet};
use crate::worker::engine::Arrange;
use crate::worker::generator::MakePuzzles;

#[derive(Clone, Debug)]
pub enum Event {
    ChooseLevel(Level),
    Play(Play),
    Form(sheet_place::Event),
    OpenSheet,
    Stop,
    Made(RequestId, Result<Vec<Puzzle>, Failed>),
}

pub struct NewPuzzles {
    /// What a new puzzle will have.
    pub level: Level,
    pub form: SheetPlace,
    /// The sheet that the last one came from.
    number: u32,
    pending: Option<Pending>,
}

struct Pending {
    id: RequestId,
    sheet: Sheet,
    /// Which of the puzzles that are asked for is wanted, once they are in their printed order.
    index: usize,
    /// The level of those that have yet to be sorted.
    unsorted: Option<Level>,
    /// The link that asked for it, which the puzzle's own will replace.
    link: Option<Play>,
    /// What was on the board. If that changes, the user has turned to something else.
    board: (GameId, Position),
}

impl NewPuzzles {
    pub fn new(random: u32) -> Self {
        Self { level: Level::Easy, form: SheetPlace::default(), number: random, pending: None }
    }

    /// Returns the link to a puzzle that has come, and what it does to the history.
    pub fn update(
        &mut self,
        event: Event,
        game: &mut Game,
        out: &mut Out,
    ) -> Option<(PuzzleLink, History)> {
        match event {
            Event::ChooseLevel(level) => self.level = level,
            Event::Play(play) => self.play(play, false, game, out),
            Event::Form(event) => self.form.update(event),
            Event::OpenSheet => match self.form.submit() {
                Ok((sheet, position)) => self.make(sheet, position, None, game, out),
                Err(param) => out.push(Command::Scroll(ScrollTarget::Field(param))),
            },
            Event::Stop => self.stop(out),
            Event::Made(id, made) => {
                let pending = self.pending.take_if(|pending| pending.id == id)?;
                let Ok(puzzles) = made else {
                    game.tutor_mut().set_trouble(t!(fault_worker));
                    out.push(Command::Scroll(ScrollTarget::Trouble));
                    return None;
                };
                return self.receive(pending, puzzles, out);
            }
        }
        None
    }

    pub fn play(&mut self, play: Play, is_linked: bool, game: &Game, out: &mut Out) {
        self.number = self.number.wrapping_add(1);
        self.make(play.sheet(self.number), 0, is_linked.then_some(play), game, out);
    }

    pub fn is_making(&self) -> bool {
        self.pending.is_some()
    }

    /// What the address says meanwhile.
    pub fn link(&self) -> Option<PuzzleLink> {
        Some(PuzzleLink { play: Some(self.pending.as_ref()?.link?), ..PuzzleLink::default() })
    }

    /// Stops if the user has written on the board, or turned to another game.
    pub fn follow(&mut self, game: &Game, out: &mut Out) {
        if self.pending.as_ref().is_some_and(|own| own.board != (game.id(), *game.position())) {
            self.stop(out);
        }
    }

    pub fn stop(&mut self, out: &mut Out) {
        if let Some(pending) = self.pending.take() {
            out.push(Command::Cancel(pending.id));
        }
    }

    /// A sheet that rises is sorted within each level of a version, so all of those are needed.
    fn make(
        &mut self,
        sheet: Sheet,
        position: u32,
        link: Option<Play>,
        game: &Game,
        out: &mut Out,
    ) {
        self.stop(out);
        let (id, level) = (out.new_id(), sheet.level_at(position));
        let is_rival = |other: &u32| {
            sheet.is_rising
                && other / sheet.count == position / sheet.count
                && sheet.level_at(*other) == level
        };
        let start = (0..position).find(is_rival).unwrap_or(position);
        let last = (position..sheet.total()).rfind(is_rival).unwrap_or(position);
        out.ask(id, &MakePuzzles { sheet, positions: start..last + 1 }, move |made| {
            Event::Made(id, made).into()
        });
        let (index, unsorted) = ((position - start) as usize, (start < last).then_some(level));
        let board = (game.id(), *game.position());
        self.pending = Some(Pending { id, sheet, index, unsorted, link, board });
    }

    fn receive(
        &mut self,
        pending: Pending,
        puzzles: Vec<Puzzle>,
        out: &mut Out,
    ) -> Option<(PuzzleLink, History)> {
        let Pending { id, sheet, index, unsorted, link, .. } = pending;
        if unsorted.is_none() {
            let history = if link.is_some() { History::Replace } else { History::Push };
            return Some((PuzzleLink::practice(&puzzles[index].givens, sheet.focus), history));
        }
        let puzzles = Vec::from_iter(puzzles.into_iter().map(|puzzle| (unsorted, puzzle)));
        out.ask(id, &Arrange { count: puzzles.len(), puzzles }, move |sorted| {
            let sorted =
                sorted.map(|sorted| sorted.into_iter().map(|(_, puzzle)| puzzle).collect());
            Event::Made(id, sorted).into()
        });
        self.pending = Some(Pending { unsorted: None, ..pending });
        None
    }
}
