//! One puzzle, the work on it, and what the tutor says of it.

use super::editor::{Direction, Editor, Mode, Snapshot};
use super::list::Place;
use super::text_box::TextBox;
use super::tutor::{self, Degree, Tutor, Want};
use super::work::Work;
use super::{Key, Out};
use crate::format::link::PuzzleLink;
use crate::state::{Command, ScrollTarget};
use crate::sudoku::{Cell, CellSet, Grid, Path, Position};

/// Names a game for as long as the tab lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub usize);

/// What is done on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Select(Cell),
    Key(Key),
    Mode(Mode),
    Mirror,
    /// Erases the user's digits and marks, and keeps the givens.
    EraseWork,
    FillMarks,
    EraseMarks,
}

/// How a game came.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// The link that opened it, and the givens that the link holds.
    pub link: Option<(PuzzleLink, Grid)>,
    pub place: Option<Place>,
    /// Whether it is a lesson's example that the user has not written on.
    pub is_example: bool,
}

/// Its position changes only by edits that can be undone.
pub struct Game {
    id: GameId,
    editor: Editor,
    tutor: Tutor,
    pub text_box: TextBox,
    pub origin: Origin,
}

impl Game {
    pub fn new(id: GameId, position: Position, path: Path) -> Self {
        Self::resumed(id, Snapshot::start(position), Tutor::new(path))
    }

    pub fn resumed(id: GameId, snapshot: Snapshot, tutor: Tutor) -> Self {
        let editor = Editor::new(snapshot);
        Self { id, editor, tutor, text_box: TextBox::default(), origin: Origin::default() }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn position(&self) -> &Position {
        self.editor.position()
    }

    pub fn tutor(&self) -> &Tutor {
        &self.tutor
    }

    /// For what needs no request. The rest goes through `ask` and `consult`.
    pub fn tutor_mut(&mut self) -> &mut Tutor {
        &mut self.tutor
    }

    /// Whether it has anything to show, on the board or in the box.
    pub fn has_content(&self) -> bool {
        !self.position().is_blank() || self.text_box.draft().is_some()
    }

    /// Whether nothing at all would be lost with it.
    pub fn is_unused(&self) -> bool {
        !self.has_content() && !self.editor.has_edits() && self.origin.place.is_none()
    }

    /// The link that opened it, for as long as the board has that link's givens.
    pub fn link(&self) -> Option<&PuzzleLink> {
        let (link, givens) = self.origin.link.as_ref()?;
        (*givens == self.position().givens).then_some(link)
    }

    /// A puzzle stands in the address only if it came by a link. The address never asks for steps that
    /// are not on show.
    pub fn address(&self) -> PuzzleLink {
        match self.link().cloned() {
            Some(link)
                if link.shows_steps()
                    && !self.tutor.wants_steps()
                    && !self.position().is_blank() =>
            {
                PuzzleLink { hints: true, step: None, ..link }
            }
            Some(link) => link,
            None if self.is_unused() => PuzzleLink::default(),
            None => PuzzleLink { board: Some(self.id.0), ..PuzzleLink::default() },
        }
    }

    pub fn update(&mut self, event: Event, out: &mut Out) {
        match event {
            Event::Select(cell) => self.edit(out, |editor| editor.tap(cell)),
            Event::Key(key) => {
                if let Err(cause) = self.edit(out, |editor| editor.press(key)) {
                    self.tutor.say_unwritten(cause);
                }
            }
            Event::Mode(mode) => {
                self.editor.set_mode(mode);
                self.tutor.follow_mode(&mut self.editor, out);
            }
            Event::Mirror => self.rewrite(out, Work::mirror),
            Event::EraseWork => {
                self.rewrite(out, |work| *work = Work::of(Position::of(work.position.givens)));
            }
            Event::EraseMarks => self.rewrite(out, Work::erase_marks),
            Event::FillMarks if self.position().givens == Grid::EMPTY => {}
            Event::FillMarks => {
                self.tutor.heed_marks(true, out);
                self.rewrite(out, |work| work.fill_marks(CellSet::ALL));
                self.update(Event::Mode(Mode::Pencil), out);
            }
        }
    }

    pub fn consult(&mut self, event: tutor::Event, out: &mut Out) {
        if matches!(event, tutor::Event::Hint | tutor::Event::Ask(_)) {
            self.text_box.leave();
        }
        let Some(change) = self.tutor.update(event, &mut self.editor, out) else { return };
        self.edit(out, |editor| editor.edit(|now| change.make(now)));
        self.tutor.say_applied(&change);
    }

    /// For a game that has just been opened. It shows no more than is asked now.
    pub fn ask(&mut self, want: Want, out: &mut Out) {
        self.text_box.leave();
        self.tutor.begin(want, &mut self.editor, out);
    }

    /// Asks again for what was on show before the page was loaded.
    pub fn wake(&mut self, out: &mut Out) {
        self.tutor.wake(&mut self.editor, out);
    }

    /// Undoes or redoes an edit, or returns the game to turn to.
    pub fn go(&mut self, direction: Direction, out: &mut Out) -> Option<GameId> {
        self.edit(out, |editor| editor.go(direction))
    }

    pub fn lead_to(&mut self, direction: Direction, game: GameId) {
        self.editor.lead_to(direction, game);
    }

    /// Takes corrected givens, and keeps the work.
    pub fn correct(&mut self, givens: &Grid, out: &mut Out) {
        self.edit(out, |editor| editor.edit(|now| now.work.set_givens(givens)));
    }

    /// Takes a whole position in place of its own.
    pub fn fill(&mut self, position: Position, out: &mut Out) {
        self.edit(out, |editor| editor.edit(|now| *now = Snapshot::start(position)));
    }

    /// Fills in again the cells whose right mark was rubbed out.
    pub fn restore_marks(&mut self, out: &mut Out) {
        let cells = self.tutor.wrongly_marked(self.position());
        self.rewrite(out, |work| work.fill_marks(cells));
    }

    pub fn heed_marks(&mut self, heeds: bool, out: &mut Out) {
        self.tutor.heed_marks(heeds, out);
        self.ask(Want::Hint(Degree::Where), out);
    }

    /// Has taps tell the user's digits from the givens.
    pub fn start_claim(&mut self, out: &mut Out) {
        self.tutor.forget(out);
        self.editor.set_mode(Mode::Claim);
    }

    fn rewrite(&mut self, out: &mut Out, change: impl FnOnce(&mut Work)) {
        self.edit(out, |editor| editor.edit(|now| change(&mut now.work)));
        out.push(Command::Scroll(ScrollTarget::Board));
    }

    /// Runs a change to the editor, and drops what it outdates.
    fn edit<T>(&mut self, out: &mut Out, change: impl FnOnce(&mut Editor) -> T) -> T {
        let before = *self.position();
        let result = change(&mut self.editor);
        if *self.position() != before {
            self.origin.is_example = false;
            self.text_box.leave();
        }
        if self.position().givens != before.givens {
            self.text_box.drop_source();
        }
        self.tutor.follow_edit(&before, &mut self.editor, out);
        result
    }
}
