//! All that can happen to Solve. Most of it is for one of its parts.

use super::{FollowUp, export, game, games, import, list, new_puzzle, photo, tools, tutor};
use crate::state::{Notice, RequestId, ScrollTarget};

#[derive(Clone, Debug)]
pub enum Event {
    Notice(Notice),
    Board(game::Event),
    Tools(tools::Event),
    Tutor(tutor::Event),
    Games(games::Event),
    Import(import::Event),
    NewPuzzle(new_puzzle::Event),
    List(list::Event),
    Photo(photo::Event),
    Export(export::Event),
    /// Turns to the puzzle of the list that has this index.
    Pick(usize),
    Accept(FollowUp),
    /// Plays on from the step on show.
    FromHere,
    /// Of several files that came at once, only the one with this name is opened.
    OnlyFile(String),
    /// A link was pressed.
    Go(String),
    Scroll(ScrollTarget),
    /// For the tutor of whichever game awaits it.
    Reply(RequestId, tutor::Reply),
}

impl Event {
    /// Whether the user, or a link, has thereby left the text box and whatever was said of a file.
    pub(super) fn turns_to_board(&self) -> bool {
        use Notice::{Follow, Play, Resume};
        matches!(
            self,
            Self::Board(_)
                | Self::Tools(_)
                | Self::Tutor(_)
                | Self::Games(_)
                | Self::Pick(_)
                | Self::Accept(_)
                | Self::FromHere
                | Self::Notice(Follow(..) | Play(_) | Resume)
        )
    }
}

macro_rules! from_parts {
    ($($variant:ident $part:ty,)*) => {$(
        impl From<$part> for Event {
            fn from(event: $part) -> Self {
                Self::$variant(event)
            }
        }
    )*};
}

from_parts! {
    Notice Notice,
    Board game::Event,
    Tools tools::Event,
    Tutor tutor::Event,
    NewPuzzle new_puzzle::Event,
    Games games::Event,
    Import import::Event,
    List list::Event,
    Photo photo::Event,
    Export export::Event,
}
