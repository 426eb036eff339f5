//! Exports, QR codes and the preview's matter, done by the `files` module, which a plain sheet does not need.

use serde::{Deserialize, Serialize};

use serde_bytes::ByteBuf;

use super::{Request, course};
use crate::draw::svg::{self, Palette};
use crate::draw::{Page, PageRenderer, QrCode, printed_pages};
use crate::explain::Tip;
use crate::format::export::{self, Dialect};
use crate::format::link::{PuzzleLink, Screen};
use crate::i18n::Locale;
use crate::sudoku::{Grid, Lineup, Puzzle, Technique};

super::serve!("files": 0 Export, 1 EncodeLinks, 2 DrawMatter);

#[derive(Serialize, Deserialize)]
pub struct Export {
    pub lineup: Lineup,
    pub puzzles: Vec<Puzzle>,
    pub locale: Locale,
    pub form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    Text,
    Table(Dialect),
    Json,
}

impl Request for Export {
    type Reply = ByteBuf;

    fn answer(self) -> ByteBuf {
        let Self { lineup, puzzles, locale, form } = self;
        ByteBuf::from(match form {
            Form::Text => export::text(&puzzles).into(),
            Form::Table(dialect) => export::sheet_table(&lineup, &puzzles, locale).bytes(dialect),
            Form::Json => export::json(&lineup, &puzzles).into(),
        })
    }
}

/// The words that a sheet's pages leave to a worker, for the preview.
#[derive(Serialize, Deserialize)]
pub struct DrawMatter {
    pub renderer: PageRenderer,
    /// What `Teach` gave.
    pub lessons: Option<ByteBuf>,
    pub tips: Vec<Tip>,
}

impl Request for DrawMatter {
    /// Each printed page that has any, with that part of its SVG.
    type Reply = Vec<(Page, String)>;

    fn answer(self) -> Self::Reply {
        let (renderer, lessons) = (self.renderer, course::lessons(self.lessons));
        let draw = |page: Page| {
            let shapes = renderer.matter(&page, &lessons, page.tips_among(&self.tips));
            (page, svg::inside(&shapes, Palette::Paper))
        };
        let pages = printed_pages(&renderer.lineup, &renderer.options);
        pages.into_iter().filter(Page::has_matter).map(draw).collect()
    }
}

/// The QR codes that open these puzzles' hints.
#[derive(Serialize, Deserialize)]
pub struct EncodeLinks {
    pub puzzles: Vec<Grid>,
    pub focus: Option<Technique>,
    pub site: String,
    pub locale: Locale,
}

impl Request for EncodeLinks {
    type Reply = Vec<QrCode>;

    fn answer(self) -> Self::Reply {
        let link = |givens| {
            PuzzleLink::practice(givens, self.focus).pairs().link(Screen::Solve, self.locale)
        };
        self.puzzles
            .iter()
            .map(|givens| QrCode::new(&format!("{}{}", self.site, link(givens))))
            .collect()
    }
}
