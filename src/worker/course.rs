//! Wording lessons for paper, done by the `course` module, which has every lesson and its examples.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Request, packed};
use crate::explain::printed::SheetLessons;
use crate::i18n::Locale;
use crate::sudoku::Technique;

super::serve!("course": 0 Teach);

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Teach {
    pub focus: Option<Technique>,
    /// Whether it is a book that teaches.
    pub teaches: bool,
    pub locale: Locale,
}

impl Request for Teach {
    /// For the requests that draw pages.
    type Reply = ByteBuf;

    fn answer(self) -> ByteBuf {
        packed(&SheetLessons::new(self.focus, self.teaches, self.locale))
    }
}

/// What `Teach` gave, if it was asked.
pub(super) fn lessons(reply: Option<ByteBuf>) -> SheetLessons {
    reply.map(super::unpacked).unwrap_or_default()
}
