//! All that can happen to Solve. Most of it is for one of its parts.

use super::{FollowUp, export, game, games, import, list, photo, tutor};
use crate::state::{Notice, RequestId, ScrollTarget};

#[derive(Clone, Debug)]
pub enum Event {
    Notice(Notice),
    Board(game::Event),
    Tutor(tutor::Event),
    Games(games::Event),
    Import(import::Event),
    List(list::Event),
    Photo(photo::Event),
    Export(export::Event),
    /// Turns to the puzzle of the list that has this index.
    Pick(usize),
    Accept(FollowUp),
    ShowAllCandidates(bool),
    /// A link was pressed.
    Go(String),
    Scroll(ScrollTarget),
    /// For the tutor of whichever game awaits it.
    Reply(RequestId, tutor::Reply),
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
    Tutor tutor::Event,
    Games games::Event,
    Import import::Event,
    List list::Event,
    Photo photo::Event,
    Export export::Event,
}
