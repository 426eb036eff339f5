//! How a puzzle comes to the board: from a link, a text or a list. Each keeps a game of its own.

use super::editor::Direction;
use super::game::{Game, Want};
use super::list::List;
use super::text_box::BOX_BYTES;
use super::{Event, SolverState};
use crate::format::link::{PuzzleLink, Route};
use crate::format::read::{Contents, Fault, MAX_BYTES};
use crate::i18n::t;
use crate::state::{Arrival, Command, Failed, RequestId, Spot};
use crate::sudoku::{Grid, Path, Position};
use crate::worker::tutor::Read;

/// A text on its way through the reader.
pub struct Reading {
    pub id: RequestId,
    /// Unless it is too long for the box.
    text: Option<String>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A pause in the typing. Nothing is said if the text is not yet a puzzle.
    Pause,
    Press(Want),
    Link(Box<PuzzleLink>),
}

impl SolverState {
    pub(super) fn follow(&mut self, fragment: &str, arrival: Arrival) {
        let Route { puzzle: link, fault, .. } = Route::parse(fragment);
        let known = self
            .addresses
            .iter()
            .rev()
            .find(|(address, _)| *address == link)
            .map(|&(_, game)| game);
        let resumes = arrival == Arrival::Return || link.board.is_some();
        self.addressed = link.clone();
        if let Some(bad) = fault {
            self.clear_the_way();
            self.game_mut().trouble = Some(bad.message);
            self.addressed = self.address();
        } else if let Some(game) = known.filter(|_| resumes) {
            self.turn_to(game);
        } else if let Some(givens) = link.plain_givens() {
            let position = link.position(givens);
            let board = self.board_for(position, false);
            self.turn_to(board);
            self.adopt(link, position);
        } else if let Some(text) = link.text.clone() {
            self.clear_the_way();
            self.read(text, Cause::Link(link.into()));
        } else if link.board.is_some() {
            self.clear_the_way();
        } else if link.path() != Path::Core {
            self.path = link.path();
            self.game_mut().path = link.path();
        }
    }

    /// Starts again on an empty board. Undo and Back both lead to the one before.
    pub(super) fn start_again(&mut self) {
        if !self.game().position().is_blank() || self.game().text_box.has_draft() {
            let before = self.current;
            self.games[before].released = Some(*self.games[before].position());
            self.clear_the_way();
            self.game_mut().editor.lead_to(Direction::Undo, before);
            self.is_step = true;
        }
        let now = &mut self.game_mut().editor.now;
        *now = Game::new(now.position, Path::Core).editor.now;
        self.out.push(Command::Reveal(Spot::Board));
    }

    pub(super) fn read(&mut self, text: String, cause: Cause) {
        self.stop_reading();
        let kept = (text.len() <= BOX_BYTES).then(|| text.clone());
        if cause != Cause::Pause {
            let text_box = &mut self.game_mut().text_box;
            text_box.refusal = None;
            kept.clone().into_iter().for_each(|text| text_box.type_text(text));
        }
        self.ask_reader(Read { bytes: text.into_bytes().into(), kept: 0 }, kept, cause);
    }

    /// Its text comes back with its puzzles, if the box can show it.
    pub(super) fn read_file(&mut self, bytes: Vec<u8>) {
        self.stop_reading();
        self.game_mut().text_box.refusal = None;
        let request = Read { bytes: bytes.into(), kept: BOX_BYTES };
        self.ask_reader(request, None, Cause::Press(Want::Board));
    }

    fn ask_reader(&mut self, request: Read, text: Option<String>, cause: Cause) {
        let id = self.out.new_id();
        self.reading = Some(Reading { id, text, cause });
        if request.bytes.len() > MAX_BYTES {
            self.receive_reading(id, Ok((None, Err(Fault::TooLarge))));
        } else {
            self.out.ask(id, &request, move |read| Event::Read(id, read));
        }
    }

    pub(super) fn stop_reading(&mut self) {
        self.pause = None;
        if let Some(reading) = self.reading.take() {
            self.out.push(Command::Cancel(reading.id));
        }
    }

    pub(super) fn receive_reading(
        &mut self,
        id: RequestId,
        read: Result<(Option<String>, Result<Contents, Fault>), Failed>,
    ) {
        let Some(Reading { text, cause, .. }) = self.reading.take_if(|reading| reading.id == id)
        else {
            return;
        };
        match read {
            Ok((decoded, Ok(contents))) => self.open(contents, text.or(decoded), cause),
            _ if cause == Cause::Pause => {}
            Ok((decoded, Err(fault))) => {
                if let Some(text) = decoded.filter(|text| !text.is_empty()) {
                    self.game_mut().text_box.type_text(text);
                }
                // The address keeps the link, which holds the text.
                if let Cause::Link(link) = cause {
                    self.game_mut().linked = Some((*link, Position::of(Grid::EMPTY)));
                }
                self.refuse(fault);
            }
            Err(Failed) => self.game_mut().trouble = Some(t!(fault_worker)),
        }
    }

    pub(super) fn refuse(&mut self, fault: Fault) {
        // The refusal takes the steps' place, so the address must stop asking for them.
        if !self.game().position().is_blank() {
            self.game_mut().conceal();
        }
        let text_box = &mut self.game_mut().text_box;
        (text_box.refusal, text_box.is_fresh) = (Some(fault.message()), false);
        self.out.push(Command::Reveal(Spot::TextBox));
    }

    pub(super) fn pick(&mut self, index: usize) {
        let Some((list, _)) = self.game().listed else { return };
        let List { contents, boards, .. } = &self.lists[list];
        let Some(&known) = boards.get(index) else { return };
        let (position, broken) = (contents.position(index), contents.broken.get(&index).cloned());
        let want = match self.game().is_revealed {
            true => Want::Steps,
            false if known.is_none() && position.has_work() => Want::Resume,
            false => Want::Board,
        };
        let board = known.unwrap_or_else(|| match broken {
            Some(_) => self.add_board(),
            None => self.board_for(position, false),
        });
        self.turn_to(board);
        self.enlist(list, index);
        self.is_step = true;
        match broken.filter(|_| self.game().position().is_blank()) {
            // Its own text waits in the box, to be mended.
            Some(broken) => {
                let text_box = &mut self.game_mut().text_box;
                text_box.source = None;
                text_box.draft.get_or_insert(broken.text);
                self.refuse(broken.fault);
            }
            None => {
                self.begin(want);
                self.out.push(Command::Reveal(Spot::Board));
            }
        }
    }

    pub(super) fn turn_to(&mut self, board: usize) {
        self.stop_reading();
        self.current = board;
        if let Some((list, index)) = self.game().listed {
            self.lists[list].turn_to(index);
        }
    }

    fn open(&mut self, contents: Contents, text: Option<String>, cause: Cause) {
        let (before, first) = (self.current, contents.first());
        let mended = self.broken_place().filter(|_| contents.givens.len() == 1);
        let left = self.game_mut();
        if text.is_some() {
            (left.text_box.draft, left.text_box.is_fresh) = (None, false);
        }
        let replaces =
            left.text_box.is_tentative || mended.is_some() || matches!(cause, Cause::Link(_));
        let brought = contents.position(first);
        let position = match &cause {
            Cause::Link(link) if link.entries.is_some() || link.marks.is_some() => {
                link.position(brought.givens)
            }
            _ => brought,
        };
        let count = self.games.len();
        let board = self.board_for(position, replaces);
        let is_new =
            board == count || replaces && board == before && self.games[board].analysis.is_none();
        if board == count && !self.games[before].position().is_blank() {
            self.games[board].editor.lead_to(Direction::Undo, before);
        }
        self.turn_to(board);
        self.is_step = !replaces;
        mended.into_iter().for_each(|(list, index)| self.enlist(list, index));
        self.game_mut().text_box.source.clone_from(&text);
        self.game_mut().text_box.is_tentative = cause == Cause::Pause && is_new;
        if contents.givens.len() > 1 {
            self.lists.iter_mut().for_each(|list| list.stop(&mut self.out));
            let mut list = List::new(contents, text);
            list.grade(&mut self.out);
            self.lists.push(list);
            self.enlist(self.lists.len() - 1, first);
        }
        let resumed =
            |want| if want == Want::Board && brought.has_work() { Want::Resume } else { want };
        match cause {
            Cause::Pause => self.begin(resumed(Want::Board)),
            Cause::Link(link) => self.adopt(*link, position),
            Cause::Press(want) => {
                self.out.push(Command::Reveal(Spot::Board));
                self.begin(resumed(want));
            }
        }
    }

    /// Turns to a game that holds exactly this. Undo leads to the one before.
    pub(super) fn open_position(&mut self, position: Position) {
        let before = self.current;
        let same = self.games.iter().rposition(|game| *game.position() == position);
        if same.is_none() {
            let mut game = Game::new(position, self.path);
            if !self.game().position().is_blank() {
                game.editor.lead_to(Direction::Undo, before);
            }
            self.games.push(game);
        }
        self.turn_to(same.unwrap_or(self.games.len() - 1));
        self.out.push(Command::Reveal(Spot::Board));
        self.begin(Want::Board);
    }

    /// The place in its list of a broken puzzle whose text is being mended.
    fn broken_place(&self) -> Option<(usize, usize)> {
        let game = self.game();
        let is_open = game.position().is_blank() || game.text_box.is_tentative;
        game.listed.filter(|(list, index)| {
            is_open && self.lists[*list].contents.broken.contains_key(index)
        })
    }

    fn add_board(&mut self) -> usize {
        self.games.push(Game::new(Position::of(Grid::EMPTY), self.path));
        self.games.len() - 1
    }

    /// The game that has this puzzle, or a new one: with `replaces`, in place of the current one.
    /// Work that a link brings never overwrites other work.
    fn board_for(&mut self, position: Position, replaces: bool) -> usize {
        let fits = |game: &Game| match position.has_work() {
            true => *game.position() == position,
            false => game.position().givens == position.givens,
        };
        let latest_first =
            self.addresses.iter().rev().map(|&(_, board)| board).chain(0..self.games.len());
        if let Some(board) = latest_first.into_iter().find(|&board| fits(&self.games[board])) {
            return board;
        }
        let mut game = Game::new(position, self.path);
        if !replaces {
            self.games.push(game);
            return self.games.len() - 1;
        }
        let replaced = &mut self.games[self.current];
        replaced.stop(&mut self.out);
        game.editor.inherit(&mut replaced.editor);
        *replaced = game;
        self.current
    }

    /// Turns to an empty board, unless the current one has never been used.
    fn clear_the_way(&mut self) {
        let game = self.game();
        let is_used = [Direction::Undo, Direction::Redo].iter().any(|&way| game.editor.can_go(way));
        if is_used
            || !game.position().is_blank()
            || game.text_box.has_draft()
            || game.linked.is_some()
        {
            let board = self.add_board();
            self.turn_to(board);
        }
    }

    fn enlist(&mut self, list: usize, index: usize) {
        self.lists[list].boards[index] = Some(self.current);
        self.lists[list].turn_to(index);
        let game = &mut self.games[self.current];
        game.listed = Some((list, index));
        game.text_box.source.clone_from(&self.lists[list].text);
    }

    /// Shows the current game as a link asks, which holds `position`.
    fn adopt(&mut self, link: PuzzleLink, position: Position) {
        let game = &mut self.games[self.current];
        let want = if link.shows_steps() { Want::Steps } else { Want::Board };
        if want == Want::Steps || link.path() != Path::Core {
            game.forget(&mut self.out);
            game.path = link.path();
        }
        game.step = link.step;
        game.linked = Some((link, position));
        self.begin(want);
    }

    /// A game that is opened shows no more than is asked, whatever it showed before.
    fn begin(&mut self, want: Want) {
        let game = &mut self.games[self.current];
        game.text_box.refusal = None;
        if want != Want::Steps {
            game.conceal();
        }
        game.pursue(want, &mut self.out);
    }
}
