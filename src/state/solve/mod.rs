//! Solve: one board, on which any number of puzzles are worked in turn. None of the work is lost
//! while the page is open, and no solution shows until it is asked for.

mod address;
mod applied;
mod asking;
mod editor;
mod event;
mod game;
mod hint;
mod key;
mod lens;
mod list;
mod listing;
mod offer;
mod opening;
mod others;
pub mod photo;
mod ranking;
mod showing;
mod step_cursor;
mod taking;
mod text_box;
mod view;

pub use editor::{Direction, Mode};
pub use event::Event;
pub use game::{Advice, Game, Want};
pub use hint::{Degree, Hint};
pub use key::{Key, moved};
pub use lens::Lens;
pub use listing::Row;
pub use offer::Offer;
pub use others::Others;
pub use ranking::Sort;
pub use showing::{Naming, Showing};
pub use step_cursor::Move;
pub use text_box::BOX_BYTES;

use self::list::List;
use self::opening::{Cause, Reading};
use super::{Call, Command, Copied, Machine, Notice, Outbox, RequestId, Spot, Status};
use crate::explain::{describe, step};
use crate::format::link::PuzzleLink;
use crate::format::read::Fault;
use crate::i18n::t;
use crate::sudoku::{CellSet, Grid, Marks, Path, Position};

/// How long the typing in the box rests before the board follows it.
const TYPING_PAUSE_MS: u32 = 400;

pub struct SolverState {
    /// Never empty. A board is known by its index.
    games: Vec<Game>,
    current: usize,
    lists: Vec<List>,
    reading: Option<Reading>,
    pub photo: photo::PhotoState,
    /// The timer of a pause in the typing.
    pause: Option<RequestId>,
    /// The steps that a new game shows.
    path: Path,
    /// Whether a step is drawn among all the candidates, and not just those that matter to it.
    pub shows_all_candidates: bool,
    /// The step whose chain is being gone through, and the link that is lit.
    lit: Option<(Showing, usize)>,
    copied: Option<Copied>,
    /// The text of a position that was copied.
    copied_text: Option<Copied>,
    /// What the address says, and each board with all that it has said of it.
    addressed: PuzzleLink,
    addresses: Vec<(PuzzleLink, usize)>,
    /// Whether the update under way has opened a puzzle, which adds a step to the history.
    is_step: bool,
    /// The page's public address, if it has one.
    pub site: Option<String>,
    status: Status,
    out: Outbox<Event>,
}

impl Machine for SolverState {
    type Event = Event;

    fn update(&mut self, event: Event) -> Vec<Command<Event>> {
        self.mind_photo(&event);
        let (game, out) = (&mut self.games[self.current], &mut self.out);
        match event {
            Event::Notice(Notice::Status(status)) => self.status = status,
            Event::Notice(Notice::Follow(fragment, arrival)) => self.follow(&fragment, arrival),
            Event::Notice(Notice::Recall(_) | Notice::Resume | Notice::LayOut(_)) => {}
            Event::Photo(event) => self.update_photo(event),
            Event::Go(fragment) => out.push(Command::Call(Call::Go(fragment))),
            Event::Select(cell) => self.write(|editor| editor.tap(cell)),
            Event::Key(key) => {
                if self.write(|editor| editor.press(key)).is_err() {
                    self.game_mut().advice = Advice::Taken;
                }
            }
            Event::Mode(mode) => game.set_mode(mode, out),
            Event::Travel(direction) => self.travel(direction),
            Event::Mirror => self.rewrite(Position::mirrored),
            Event::EraseWork => self.rewrite(|position| Position::of(position.givens)),
            Event::FillMarks => self.fill_marks(),
            Event::EraseMarks => {
                self.rewrite(|position| Position { marks: Marks::default(), ..*position })
            }
            Event::Look(lens) => {
                game.lens = lens;
                out.push(Command::Announce(lens.words(&game.candidates())));
            }
            Event::StartAgain => self.start_again(),
            Event::Hint => self.press_hint(),
            Event::ChooseStep(index) => self.choose_step(index),
            Event::ApplyStep => {
                game.apply_other(out);
                out.push(Command::Reveal(Spot::Board));
            }
            Event::CloseOthers => {
                game.close_others();
                out.push(Command::Reveal(Spot::Board));
                out.push(Command::Reveal(Spot::Step));
            }
            Event::ShowLink(index) => self.show_link(index),
            Event::LeaveLinks => {
                self.lit = None;
                out.push(Command::Reveal(Spot::Board));
            }
            Event::ShowAllCandidates(shows) => self.shows_all_candidates = shows,
            Event::Accept(offer) => self.accept(offer),
            Event::Ask(want) => self.ask_of_board(want),
            Event::Submit(want) => match game.text_box.draft.clone() {
                Some(text) => self.read(text, Cause::Press(want)),
                None if game.position().is_blank() => self.refuse(Fault::Nothing),
                None => self.ask_of_board(want),
            },
            Event::HideSteps => game.conceal(),
            Event::ShowStep(index) => self.show_step(Some(index)),
            Event::MoveStep(way) => self.show_step(self.step_after(way)),
            Event::ToggleFold(start) => match game.toggled.iter().position(|&run| run == start) {
                Some(index) => _ = game.toggled.remove(index),
                None => game.toggled.push(start),
            },
            Event::Explain(path) => game.explain(path, out),
            Event::StopSearch => game.stop_search(out),
            Event::Type(text) => self.type_text(text),
            Event::Open(text) => self.read(text, Cause::Press(Want::Board)),
            Event::OpenFile(bytes) => self.read_file(bytes),
            Event::Unreadable(Some(fault)) => self.refuse(fault),
            Event::Unreadable(None) => game.trouble = Some(t!(fault_file)),
            Event::Pick(index) => self.pick(index),
            Event::SortList(sort) => self.in_list(|list, out| list.sort_by(sort, out)),
            Event::TurnList(row) => self.in_list(|list, out| {
                list.turn_to_row(row);
                out.push(Command::Reveal(Spot::List));
            }),
            Event::ToggleGrading => {
                self.in_list(
                    |list, out| if list.is_grading() { list.stop(out) } else { list.grade(out) },
                );
            }
            Event::SaveList(dialect) => self.save_list(dialect),
            Event::LayOutBoard => self.lay_out(&[self.game().position().givens]),
            Event::LayOutList => self.lay_out_list(),
            Event::Saved(saved) => {
                self.in_list(|list, _| list.trouble = saved.err().map(|_| t!(fault_save)))
            }
            Event::CopyLink => {
                if let Some(link) = self.link() {
                    self.out.push(Command::Copy(link, Event::Copied));
                }
            }
            Event::Copied(copied) => self.copied(copied),
            Event::CopyPosition(notation) => self.copy_position(notation),
            Event::CopiedPosition(copied) => self.position_copied(copied),
            Event::Print => out.push(Command::Print),
            Event::Reveal(spot) => out.push(Command::Reveal(spot)),
            Event::Pause(id) => {
                if let Some(text) = game.text_box.draft.clone().filter(|_| self.pause == Some(id)) {
                    self.read(text, Cause::Pause);
                }
            }
            Event::Read(id, read) => self.receive_reading(id, read),
            Event::Reply(id, reply) => {
                if let Some(game) = self.games.iter_mut().find(|game| game.awaits(id)) {
                    game.receive(reply, &mut self.out);
                }
            }
            Event::Ranked(id, found) => {
                if let Some(list) = self.lists.iter_mut().find(|list| list.ranking.awaits(id)) {
                    list.receive_ranks(found, out);
                }
            }
            Event::Graded(id, start, verdicts) => {
                self.lists
                    .iter_mut()
                    .for_each(|list| list.receive(id, start, &verdicts, &mut self.out));
            }
        }
        self.in_list(List::rank);
        self.outdate_link();
        self.write_address();
        self.out.take()
    }

    fn status(&self) -> Status {
        self.status
    }
}

impl SolverState {
    pub fn new(site: Option<String>) -> Self {
        Self {
            games: vec![Game::new(Position::of(Grid::EMPTY), Path::Core)],
            current: 0,
            lists: Vec::new(),
            reading: None,
            photo: photo::PhotoState::default(),
            pause: None,
            path: Path::Core,
            shows_all_candidates: false,
            lit: None,
            copied: None,
            copied_text: None,
            addressed: PuzzleLink::default(),
            addresses: vec![(PuzzleLink::default(), 0)],
            is_step: false,
            site,
            status: Status::default(),
            out: Outbox::default(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.games[self.current]
    }

    fn game_mut(&mut self) -> &mut Game {
        &mut self.games[self.current]
    }

    /// Touching the board turns from its steps back to the user's own work.
    fn write<T>(&mut self, change: impl FnOnce(&mut editor::Editor) -> T) -> T {
        if self.steps().is_some() {
            self.game_mut().conceal();
        }
        let before = *self.game().position();
        let result = self.games[self.current].edit(&mut self.out, change);
        if *self.game().position() != before {
            self.stop_reading();
        }
        result
    }

    fn rewrite(&mut self, change: fn(&Position) -> Position) {
        self.write(|editor| editor.edit(|now| now.position = change(&now.position)));
        self.out.push(Command::Reveal(Spot::Board));
    }

    fn fill_marks(&mut self) {
        if self.game().position().givens == Grid::EMPTY {
            return;
        }
        self.game_mut().heeds_marks = true;
        self.write(|editor| editor.edit(|now| now.position.fill_marks(CellSet::ALL)));
        self.games[self.current].set_mode(Mode::Pencil, &mut self.out);
        self.out.push(Command::Reveal(Spot::Board));
    }

    fn travel(&mut self, direction: Direction) {
        let left = self.current;
        if let Some(board) = self.write(|editor| editor.go(direction)) {
            self.turn_to(board);
            self.is_step = true;
            let game = self.game_mut();
            game.editor.lead_to(direction.opposite(), left);
            game.released = None;
            game.conceal();
        }
    }

    fn press_hint(&mut self) {
        let game = &mut self.games[self.current];
        match game.text_box.draft.clone().filter(|_| game.text_box.is_fresh) {
            Some(text) => self.read(text, Cause::Press(Want::Hint(Degree::Where))),
            None => {
                game.text_box.outdate(false);
                game.press_hint(&mut self.out);
            }
        }
    }

    fn ask_of_board(&mut self, want: Want) {
        self.stop_reading();
        let game = &mut self.games[self.current];
        game.text_box.outdate(false);
        if !(want == Want::Steps || want == Want::Others && game.is_revealed) {
            game.conceal();
        }
        self.out.push(Command::Reveal(Spot::Board));
        game.pursue(want, &mut self.out);
    }

    fn show_step(&mut self, index: Option<usize>) {
        let (Some((analysis, _)), Some(index)) = (self.steps(), index) else { return };
        let Some(step) = analysis.steps.get(index) else { return };
        let place = describe::place(analysis, index);
        let words = t!(beside, first = place, second = step::reason(step));
        let game = self.game_mut();
        game.close_others();
        game.toggled.clear();
        game.step = Some(index);
        self.out.push(Command::Announce(words));
        self.out.push(Command::Reveal(Spot::Step));
    }

    fn type_text(&mut self, text: String) {
        self.stop_reading();
        self.game_mut().text_box.type_text(text);
        let id = self.out.new_id();
        self.pause = Some(id);
        self.out.push(Command::After(TYPING_PAUSE_MS, Event::Pause(id)));
    }

    fn in_list(&mut self, change: impl FnOnce(&mut List, &mut Outbox<Event>)) {
        if let Some((list, _)) = self.game().listed {
            change(&mut self.lists[list], &mut self.out);
        }
    }

    fn copied(&mut self, copied: Copied) {
        self.out.push(Command::Announce(copied.words()));
        if copied.is_done && Some(&copied.link) == self.link().as_ref() {
            let game = self.game_mut();
            game.released = Some(*game.position());
        }
        self.copied = Some(copied);
    }
}
