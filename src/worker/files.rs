//! Exports, QR codes and a book's matter, done by the `files` module, which a plain sheet does not need.

use serde::{Deserialize, Serialize};

use serde_bytes::ByteBuf;

use super::Request;
use crate::draw::svg::{self, Palette};
use crate::draw::{Page, PageRenderer, QrCode, paginate};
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

/// A book's opening pages and dividers, for the preview.
#[derive(Serialize, Deserialize)]
pub struct DrawMatter(pub PageRenderer);

impl Request for DrawMatter {
    /// Each page's number, and the page as SVG.
    type Reply = Vec<(usize, String)>;

    fn answer(self) -> Self::Reply {
        let pages = paginate(&self.0.lineup, &self.0.options);
        let draw = |page: &Page| {
            Some((page.number?, svg::inline(&self.0.draw_any(page, &[], &[]), Palette::Paper)))
        };
        pages.iter().filter(|page| page.kind.is_matter()).filter_map(draw).collect()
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
