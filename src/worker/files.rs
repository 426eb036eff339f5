//! Writing files and QR codes, done by the `files` module, which a plain sheet does not need.

use serde::{Deserialize, Serialize};

use serde_bytes::ByteBuf;

use super::{Request, packed, unpacked};
use crate::draw::svg::{self, Palette};
use crate::draw::{Page, PageKind, PageRenderer, QrCode, paginate, picture};
use crate::format::archive::{self, Entry};
use crate::format::export::{self, Dialect};
use crate::format::link::{PuzzleLink, Screen};
use crate::i18n::numerals::Numerals;
use crate::i18n::{Locale, t};
use crate::sudoku::{Grid, Lineup, Puzzle, Technique};

super::serve!("files": 0 Export, 1 EncodeLinks, 2 DrawPictures, 3 ZipPictures, 4 DrawMatter);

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
    /// The puzzle at this position, or its solution.
    Picture(Picture, PageKind, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Picture {
    Svg,
    Png,
}

impl Picture {
    pub fn extension(self) -> &'static str {
        if self == Self::Svg { "svg" } else { "png" }
    }

    fn of(self, kind: PageKind, puzzle: &Puzzle, numerals: Numerals) -> Vec<u8> {
        match self {
            Self::Svg => picture::svg(&kind.board(puzzle), numerals).into(),
            Self::Png => picture::png(&kind.board(puzzle), numerals),
        }
    }
}

impl Request for Export {
    type Reply = ByteBuf;

    fn answer(self) -> ByteBuf {
        let Self { lineup, puzzles, locale, form } = self;
        ByteBuf::from(match form {
            Form::Text => export::text(&puzzles).into(),
            Form::Table(dialect) => export::sheet_table(&lineup, &puzzles, locale).bytes(dialect),
            Form::Json => export::json(&lineup, &puzzles).into(),
            Form::Picture(picture, kind, position) => {
                picture.of(kind, &puzzles[position], locale.numerals)
            }
        })
    }
}

/// Some puzzles and their solutions, as pictures numbered from `first`.
#[derive(Serialize, Deserialize)]
pub struct DrawPictures {
    pub puzzles: Vec<Puzzle>,
    pub first: u64,
    /// The last number of the whole archive. The others are padded to it, so that they sort in order.
    pub last: u64,
    pub picture: Picture,
    pub locale: Locale,
}

impl Request for DrawPictures {
    /// A part for `ZipPictures`.
    type Reply = ByteBuf;

    fn answer(self) -> ByteBuf {
        let Self { puzzles, first, last, picture, locale } = self;
        let (digits, extension) = (last.to_string().len(), picture.extension());
        let mut entries = Vec::new();
        for (number, puzzle) in (first..).zip(puzzles) {
            for (kind, word) in
                [(PageKind::Puzzles, t!(zip_puzzle)), (PageKind::Solutions, t!(zip_solution))]
            {
                if kind == PageKind::Puzzles || puzzle.solution.is_full() {
                    let name = format!("{}-{number:0digits$}.{extension}", locale.text(&word));
                    entries.push(Entry { name, bytes: picture.of(kind, &puzzle, locale.numerals) });
                }
            }
        }
        packed(&entries)
    }
}

#[derive(Serialize, Deserialize)]
pub struct ZipPictures(pub Vec<ByteBuf>);

impl Request for ZipPictures {
    type Reply = ByteBuf;

    fn answer(self) -> ByteBuf {
        let entries = self.0.into_iter().flat_map(unpacked::<Vec<Entry>>);
        archive::zip(entries).expect("an archive in memory has no reason to fail").into()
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
