//! One puzzle, the work on it, and what the tutor says of it.

use super::editor::{Direction, Editor, Mode, Snapshot};
use super::list::Place;
use super::text_box::TextBox;
use super::tutor::{self, Degree, Tutor, Want};
use super::work::{Owner, Work};
use super::{Key, Out};
use crate::format::link::PuzzleLink;
use crate::state::{Command, ScrollTarget};
use crate::sudoku::{Cell, CellSet, Grid, Path, Position, past_singles};

/// Names a game for as long as the tab lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub usize);

/// What is done on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Turns an empty Solve to the board and its keys.
    StartTyping,
    Select(Cell),
    Key(Key),
    Mode(Mode),
    Mirror,
    /// Erases the user's digits and marks, and keeps the givens.
    EraseWork,
    FillMarks,
    EraseMarks,
    /// Writes the easy digits, up to where the puzzle gets hard, and hints there.
    SkipSingles,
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
    /// Whether the user has asked for the board, to type on.
    is_typing: bool,
    pub text_box: TextBox,
    pub origin: Origin,
}

impl Game {
    pub fn new(id: GameId, position: Position, path: Path) -> Self {
        Self::resumed(id, Snapshot::start(position), Tutor::new(path))
    }

    pub fn resumed(id: GameId, snapshot: Snapshot, tutor: Tutor) -> Self {
        let editor = Editor::new(snapshot);
        let (text_box, origin) = (TextBox::default(), Origin::default());
        Self { id, editor, tutor, is_typing: snapshot.cursor.index() > 0, text_box, origin }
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

    /// Whether no way in has been taken yet, unless it is the text box.
    pub fn is_unstarted(&self) -> bool {
        let is_touched = self.is_typing || self.editor.has_edits() || !self.tutor.is_untouched();
        self.position().is_blank() && self.origin.place.is_none() && !is_touched
    }

    /// The digits at which singles stall, if that is further on and short of the end.
    pub fn hard_place(&self) -> Option<Grid> {
        let (position, digits) = (self.position(), self.position().digits());
        let is_sound = self.tutor.solution().is_some() && self.tutor.wrong(position).is_empty();
        is_sound.then(|| past_singles(&digits)).filter(|place| *place != digits && !place.is_full())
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
                PuzzleLink { hints: true, step: None, chain_link: None, ..link }
            }
            Some(link) => link,
            None if self.is_unused() => PuzzleLink::default(),
            None => PuzzleLink { board: Some(self.id.0), ..PuzzleLink::default() },
        }
    }

    pub fn update(&mut self, event: Event, out: &mut Out) {
        match event {
            Event::StartTyping => {
                self.is_typing = true;
                out.push(Command::Scroll(ScrollTarget::Board));
            }
            Event::Select(cell) => {
                self.edit(out, |editor| editor.tap(cell));
                self.tutor.follow_tap();
            }
            Event::Key(key) => {
                if let Err(cause) = self.edit(out, |editor| editor.press(key)) {
                    self.tutor.say_unwritten(cause, out);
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
            }
            Event::SkipSingles => {
                let Some(place) = self.hard_place() else { return };
                let added = place.only(place.filled() - self.position().digits().filled());
                self.rewrite(out, |work| {
                    added.digits().for_each(|(cell, digit)| work.write(cell, digit, Owner::User));
                });
                self.ask(Want::Hint(Degree::Where), out);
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

    /// For the game on show.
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

    /// Mends the shift that the verdict has found.
    pub fn unshift(&mut self, out: &mut Out) {
        if let Some(shift) = self.tutor.analysis().and_then(|analysis| analysis.typos.shift) {
            let mend = |now: &mut Snapshot| {
                now.work.set_givens(&shift.mended);
                *now = Snapshot { work: now.work, ..Snapshot::start(now.work.position) };
            };
            self.edit(out, |editor| editor.edit(mend));
            self.ask(Want::Board, out);
        }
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

    pub fn choose_easiest(&mut self, is_easiest: bool, out: &mut Out) {
        let degree = self.tutor.hint_degree().unwrap_or(Degree::Where);
        self.tutor.choose_easiest(is_easiest, out);
        self.ask(Want::Hint(degree), out);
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
