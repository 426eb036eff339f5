//! Every game of this visit. One is only ever added or turned to, so none can be lost.

use super::editor::Direction;
use super::game::{Game, GameId};
use super::list::Place;
use super::{Out, tutor};
use crate::format::link::PuzzleLink;
use crate::state::{Command, History, RequestId, ScrollTarget};
use crate::sudoku::{Grid, Path, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// From the menu.
    Show(GameId),
    StartAgain,
    /// Undo or Redo, which also lead from a game to the one whose place it took.
    Travel(Direction),
}

pub struct Games {
    /// Never empty. The one on show is first, and the others follow as they were last on show.
    games: Vec<Game>,
    next_id: usize,
    /// The steps that a new game shows.
    path: Path,
}

impl Default for Games {
    fn default() -> Self {
        let blank = Game::new(GameId(0), Position::of(Grid::EMPTY), Path::Core);
        Self { games: vec![blank], next_id: 1, path: Path::Core }
    }
}

impl Games {
    pub fn update(&mut self, event: Event, out: &mut Out) -> History {
        let history = match event {
            Event::Show(id) => self.show(id),
            Event::StartAgain => self.open_blank(),
            Event::Travel(direction) => return self.travel(direction, out),
        };
        out.push(Command::Scroll(ScrollTarget::Board));
        history
    }

    pub fn current(&self) -> &Game {
        &self.games[0]
    }

    pub fn current_mut(&mut self) -> &mut Game {
        &mut self.games[0]
    }

    /// The latest first.
    pub fn iter(&self) -> impl Iterator<Item = &Game> {
        self.games.iter()
    }

    /// The latest that passes a test.
    pub fn find(&self, test: impl Fn(&Game) -> bool) -> Option<GameId> {
        self.games.iter().find(|game| test(game)).map(Game::id)
    }

    /// The game that this link opened, whatever it has shown since.
    pub fn opened_by(&self, link: &PuzzleLink) -> Option<GameId> {
        self.find(|game| game.origin.link.as_ref().is_some_and(|(own, _)| own.is_same_game(link)))
    }

    pub fn at(&self, place: Place) -> Option<GameId> {
        self.find(|game| game.origin.place == Some(place))
    }

    /// The game that a puzzle goes on in when it is brought again. Work that comes with it never
    /// takes the place of other work.
    pub fn continuing(&self, position: &Position, may: impl Fn(&Game) -> bool) -> Option<GameId> {
        let fits = |game: &Game| match position.has_work() {
            true => game.position() == position,
            false => game.position().givens == position.givens && !position.is_blank(),
        };
        self.find(|game| fits(game) && may(game))
    }

    /// It is not yet on show.
    pub fn add(&mut self, position: Position) -> GameId {
        let id = GameId(self.next_id);
        self.next_id += 1;
        self.games.push(Game::new(id, position, self.path));
        id
    }

    /// Turns to a game, as it was left. An empty board that was never used is not kept.
    pub fn show(&mut self, id: GameId) -> History {
        let Some(index @ 1..) = self.games.iter().position(|game| game.id() == id) else {
            return History::Replace;
        };
        self.games[..=index].rotate_right(1);
        if self.games[1].is_unused() {
            self.games.remove(1);
        }
        History::Push
    }

    /// The same for a game that has just been brought: Undo leads to the one before.
    pub fn open(&mut self, id: GameId) -> History {
        let before = self.find(|game| !game.is_unused()).filter(|&before| before != id);
        let history = self.show(id);
        if let Some(before) = before {
            self.current_mut().lead_to(Direction::Undo, before);
        }
        history
    }

    pub fn open_blank(&mut self) -> History {
        let was_unused = self.current().is_unused();
        let id = self.add(Position::of(Grid::EMPTY));
        self.open(id);
        if was_unused { History::Replace } else { History::Push }
    }

    /// Turns to the latest game that is the user's own, and not just a lesson's example.
    pub fn resume(&mut self) {
        if let Some(id) = self.find(|game| game.has_content() && !game.origin.is_example) {
            self.show(id);
        }
    }

    pub fn set_path(&mut self, path: Path) {
        self.path = path;
        self.current_mut().tutor_mut().set_path(path);
    }

    pub fn receive(&mut self, id: RequestId, reply: tutor::Reply, out: &mut Out) {
        if let Some(game) = self.games.iter_mut().find(|game| game.tutor().awaits(id)) {
            game.consult(tutor::Event::Reply(reply), out);
        }
    }

    /// Takes the games that the tab remembers, the latest first. If this page has games of its own,
    /// those with other work join them.
    pub fn recall(&mut self, recalled: Vec<Game>) {
        let last_id = recalled.iter().map(|game| game.id().0).max();
        self.next_id = self.next_id.max(last_id.map_or(0, |id| id + 1));
        if self.games.iter().all(Game::is_unused) && !recalled.is_empty() {
            self.games = recalled;
            return;
        }
        for game in recalled.into_iter().filter(Game::has_content) {
            let draft = game.text_box.draft();
            let is_held =
                |own: &Game| own.position() == game.position() && own.text_box.draft() == draft;
            if self.find(is_held).is_none() {
                self.add(*game.position());
                if let (Some(added), Some(draft)) = (self.games.last_mut(), draft) {
                    added.text_box.type_text(draft.into());
                }
            }
        }
    }

    fn travel(&mut self, direction: Direction, out: &mut Out) -> History {
        let left = self.current().id();
        let Some(id) = self.current_mut().go(direction, out) else { return History::Replace };
        // An empty board is gone once it is left, and any other will do.
        let id = self.find(|game| game.id() == id);
        let id = id.unwrap_or_else(|| self.add(Position::of(Grid::EMPTY)));
        let history = self.show(id);
        self.current_mut().lead_to(direction.opposite(), left);
        self.current_mut().tutor_mut().conceal(out);
        history
    }
}
