//! Reading texts and files, done by the `reader` module. A link's 81 cells and their hints do without it.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::Request;
use crate::format::read::{Contents, Fault, Foreign, decode};

super::serve!("reader": 0 Read);

/// A file's bytes, or a text's.
#[derive(Serialize, Deserialize)]
pub struct Read {
    pub bytes: ByteBuf,
    /// The text comes back too, if it is text and has no more bytes than this.
    pub kept: usize,
}

impl Request for Read {
    type Reply = (Option<String>, Result<Contents, Fault>);

    fn answer(self) -> Self::Reply {
        let text = decode(&self.bytes);
        let contents = Contents::of(&text);
        let is_text = !matches!(contents, Err(Fault::Foreign(kind)) if kind != Foreign::Data);
        ((is_text && text.len() <= self.kept).then_some(text), contents)
    }
}
