//! Grids and days as pictures. The `pdf` module does these, since a day's words need its typeface.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::Request;
use crate::draw::picture::Picture;
use crate::draw::{Block, PageKind, PageRenderer};
use crate::format::archive::{self, Entry};
use crate::sudoku::Puzzle;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Subject {
    Grid(PageKind, Puzzle),
    Day(Block),
}

impl Subject {
    fn draw(&self, renderer: &PageRenderer, picture: Picture) -> Vec<u8> {
        picture.of(match self {
            Self::Grid(kind, puzzle) => {
                renderer.board(*kind, puzzle).drawing(renderer.locale.numerals)
            }
            Self::Day(block) => renderer.block_drawing(block),
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct DrawPicture(pub PageRenderer, pub Picture, pub Subject);

impl Request for DrawPicture {
    type Reply = ByteBuf;

    fn answer(self) -> ByteBuf {
        self.2.draw(&self.0, self.1).into()
    }
}

/// Each subject comes with its name in the archive.
#[derive(Serialize, Deserialize)]
pub struct DrawPictures(pub PageRenderer, pub Picture, pub Vec<(String, Subject)>);

impl Request for DrawPictures {
    /// A ZIP of them.
    type Reply = ByteBuf;

    fn answer(self) -> ByteBuf {
        let Self(renderer, picture, subjects) = self;
        let entry =
            |(name, subject): (_, Subject)| Entry { name, bytes: subject.draw(&renderer, picture) };
        archive::zip(subjects.into_iter().map(entry))
            .expect("an archive in memory has no reason to fail")
            .into()
    }
}
