//! Writing PDF files, done by the `pdf` module, which carries the typeface and its shaper.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::pictures::{DrawPicture, DrawPictures, ZipPictures};
use super::{Request, packed, unpacked};
use crate::draw::pdf::{self, Run};
use crate::draw::{Page, PageRenderer, QrCode};
use crate::sudoku::Puzzle;

super::serve!("pdf": 0 DrawPages, 1 BindPages, 2 DrawPicture, 3 DrawPictures, 4 ZipPictures);

#[derive(Serialize, Deserialize)]
pub struct DrawPages {
    pub renderer: PageRenderer,
    /// Each with the puzzles that it is drawn from, and its QR codes.
    pub pages: Vec<(Page, Vec<Puzzle>, Vec<QrCode>)>,
}

impl Request for DrawPages {
    /// A part for `BindPages`.
    type Reply = ByteBuf;

    fn answer(self) -> ByteBuf {
        packed(&Run::draw(&self.renderer, &self.pages))
    }
}

#[derive(Serialize, Deserialize)]
pub struct BindPages {
    pub renderer: PageRenderer,
    pub title: String,
    pub parts: Vec<ByteBuf>,
}

impl Request for BindPages {
    type Reply = ByteBuf;

    fn answer(self) -> ByteBuf {
        let runs: Vec<Run> = self.parts.into_iter().map(unpacked).collect();
        pdf::bind(&self.renderer, &self.title, &runs).into()
    }
}
