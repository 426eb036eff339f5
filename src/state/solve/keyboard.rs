//! What a key on a keyboard does on Solve.

use super::editor::Direction;
use super::{Event, Key, Move, SolveView, Stage, game, games, photo, tutor};
use crate::i18n::Language;
use crate::sudoku::Digit;

/// As browsers give it.
#[derive(Clone, Copy, Debug)]
pub struct KeyPress<'a> {
    /// What the key writes in the user's layout.
    pub key: &'a str,
    /// Where it is on the keyboard.
    pub code: &'a str,
    pub shift: bool,
    /// Ctrl, or a Mac's Command.
    pub command: bool,
    pub alt: bool,
    pub focus: Focus,
}

/// Where the keyboard is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Board,
    /// The message, which arrow keys scroll.
    Message,
    /// What lies under the buttons, or outside Solve.
    Elsewhere,
    Field,
    /// One that Space and Enter press.
    Button,
}

impl KeyPress<'_> {
    /// The Latin letter that a shortcut goes by: the key's own, or in another script that of its place.
    fn letter(&self) -> Option<char> {
        let latin = |text: &str| text.parse().ok().filter(char::is_ascii_alphabetic);
        let by_place = || self.code.strip_prefix("Key").filter(|_| !self.key.is_ascii());
        latin(self.key).or_else(|| latin(by_place()?)).map(|letter| letter.to_ascii_lowercase())
    }

    fn direction(&self) -> Option<Direction> {
        match self.letter().filter(|_| self.command)? {
            'z' if !self.shift => Some(Direction::Undo),
            'z' | 'y' => Some(Direction::Redo),
            _ => None,
        }
    }

    /// The key of the board that it is, unless what has the focus needs it. Shift changes what a
    /// digit's key writes in any layout, so those go by their place too.
    pub fn on_board(&self) -> Option<Key> {
        let by_place =
            || Digit::new(self.code.strip_prefix("Digit")?.parse().ok()?).map(Key::Digit);
        match by_place().or_else(|| Key::named(self.key))? {
            Key::Digit(digit) if self.shift => Some(Key::Mark(digit)),
            Key::Move(..) if self.focus == Focus::Message => None,
            _ if self.key == " " && self.focus != Focus::Board => None,
            key => Some(key),
        }
    }

    /// `None` leaves the key to the browser.
    pub fn event(&self, view: SolveView) -> Option<Event> {
        if self.alt || self.focus == Focus::Field {
            None
        } else if let Some(study) = view.photos().study() {
            self.on_picture(study).map(Event::from)
        } else if self.command {
            self.direction().map(|direction| games::Event::Travel(direction).into())
        } else if self.focus == Focus::Elsewhere {
            None
        } else {
            // On an empty Solve a digit starts the typing, and the other keys scroll.
            let is_due = |key: &Key| match Stage::of(view) {
                Stage::Start => matches!(key, Key::Digit(_) | Key::Mark(_)) || self.key == "0",
                stage => stage != Stage::Steps,
            };
            let writes = || self.on_board().filter(is_due);
            let event = self.on_steps(view).map(Event::from);
            event.or_else(|| Some(game::Event::Key(writes()?).into()))
        }
    }

    fn on_steps(&self, view: SolveView) -> Option<tutor::Event> {
        let onward =
            if view.locale().language == Language::Arabic { "ArrowLeft" } else { "ArrowRight" };
        let is_onward = self.key == "ArrowDown" || self.key == onward;
        let is_arrow = self.key.starts_with("Arrow");
        match (view.link_on_show(), view.steps()) {
            (Some(_), _) if self.key == "Escape" => Some(tutor::Event::ShowLink(None)),
            _ if self.key == "Escape" => Some(tutor::Event::Close).filter(|_| view.can_close()),
            (Some(lit), _) if is_arrow => {
                let next = view.link_after(if is_onward { 1 } else { -1 });
                Some(tutor::Event::ShowLink(next.or(Some(lit))))
            }
            (_, Some(_)) if is_arrow => {
                Some(tutor::Event::MoveStep(if is_onward { Move::Next } else { Move::Previous }))
            }
            (_, Some(_)) if self.letter() == Some('n') => {
                Some(tutor::Event::MoveStep(Move::NextHard))
            }
            _ => None,
        }
    }

    fn on_picture(&self, study: &photo::Study) -> Option<photo::Event> {
        let is_review = matches!(study.stage, photo::Stage::Review);
        match self.key {
            "Escape" if !is_review && study.draft().is_some() => Some(photo::Event::Review),
            "Escape" => Some(photo::Event::Cancel),
            _ if !is_review => None,
            _ if self.command => {
                (self.direction()? == Direction::Undo).then_some(photo::Event::Undo)
            }
            "Enter" => (self.focus == Focus::Board).then_some(photo::Event::Confirm),
            _ => self.on_board().map(photo::Event::Key),
        }
    }
}
