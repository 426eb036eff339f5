//! Writing PDF files, done by the `pdf` module, which carries the typeface and its shaper.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::pictures::{DrawPicture, DrawPictures};
use super::{Request, course, packed, unpacked};
use crate::draw::pdf::{self, Run};
use crate::draw::{FilledPage, PageRenderer, handout};
use crate::explain::printed::PrintedLesson;
use crate::i18n::Locale;

super::serve!("pdf": 0 DrawPages, 1 BindPages, 2 DrawPicture, 3 DrawPictures, 4 DrawHandout);

#[derive(Serialize, Deserialize)]
pub struct DrawPages {
    pub renderer: PageRenderer,
    pub pages: Vec<FilledPage>,
    /// What `Teach` gave.
    pub lessons: Option<ByteBuf>,
}

impl Request for DrawPages {
    /// A part for `BindPages`.
    type Reply = ByteBuf;

    fn answer(self) -> ByteBuf {
        packed(&Run::draw(&self.renderer, &self.pages, &course::lessons(self.lessons)))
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

#[derive(Serialize, Deserialize)]
pub struct DrawHandout {
    pub lesson: PrintedLesson,
    pub title: String,
    pub locale: Locale,
}

impl Request for DrawHandout {
    type Reply = ByteBuf;

    fn answer(self) -> ByteBuf {
        let Self { lesson, title, locale } = self;
        pdf::of_pages(handout(&lesson, &title, locale), &title, locale.language).into()
    }
}
