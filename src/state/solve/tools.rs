//! How the player has chosen to write and to look. It is the same in every game.

use super::{Game, Key, MarkColour, Mode, game};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A key on the screen.
    Press(Key),
    ToggleDigitFirst,
    ToggleColour(MarkColour),
    TogglePairs,
    ToggleAllCandidates,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tools {
    /// Whether a key on the screen is held down, and then writes in each cell that is tapped.
    pub is_digit_first: bool,
    held: Option<Key>,
    /// What the pencil's keys give a mark.
    pub colour: Option<MarkColour>,
    /// Whether the cells with two marks are picked out.
    pub shows_pairs: bool,
    /// Whether a step is drawn among all the candidates, and not just those that matter to it.
    pub shows_all_candidates: bool,
}

impl Tools {
    /// Returns what is to be done on the board.
    pub fn update(&mut self, event: Event, game: &Game) -> Option<game::Event> {
        match event {
            Event::Press(key) if !self.holds_keys(game) => return Some(game::Event::Key(key)),
            Event::Press(key) => self.held = Some(key).filter(|&key| self.held != Some(key)),
            Event::ToggleDigitFirst => {
                self.is_digit_first ^= true;
                self.held = None;
            }
            Event::ToggleColour(colour) => {
                self.colour = Some(colour).filter(|&colour| self.colour != Some(colour));
            }
            Event::TogglePairs => self.shows_pairs ^= true,
            Event::ToggleAllCandidates => self.shows_all_candidates ^= true,
        }
        None
    }

    /// Givens are always typed as a line.
    pub fn holds_keys(&self, game: &Game) -> bool {
        self.is_digit_first && matches!(game.editor().now().mode, Mode::Entry | Mode::Pencil)
    }

    pub fn held(&self, game: &Game) -> Option<Key> {
        self.held.filter(|_| self.holds_keys(game))
    }

    /// What a tap or a key comes to with these tools.
    pub fn apply(&self, event: game::Event, game: &Game) -> Vec<game::Event> {
        let (mode, position) = (game.editor().now().mode, game.position());
        let press = |key| {
            game::Event::Key(match (key, mode, self.colour) {
                (Key::Digit(digit), Mode::Pencil, Some(colour)) => Key::Colour(digit, colour),
                _ => key,
            })
        };
        match (event, self.held(game)) {
            (game::Event::Key(key), _) => vec![press(key)],
            (game::Event::Select(cell), Some(key)) if position.givens.get(cell).is_none() => {
                // A second tap takes the digit out again.
                let is_there = position.entries.get(cell).map(Key::Digit) == Some(key);
                vec![event, press(if is_there && mode == Mode::Entry { Key::Delete } else { key })]
            }
            _ => vec![event],
        }
    }
}
