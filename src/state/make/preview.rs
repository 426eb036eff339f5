//! The pages on show. They are laid out again only when something that they show has changed.

use std::ops::Range;
use std::sync::Arc;

use super::SheetState;
use crate::draw::{Page, PageRenderer, printed_positions};
use crate::format::link::Parts;
use crate::sudoku::Puzzle;

pub struct Preview {
    renderer: Arc<PageRenderer>,
    /// Printed or not, ready or not.
    pages: Vec<Page>,
}

impl SheetState {
    pub(super) fn advance_preview(&mut self) {
        let (options, locale) = (self.options(), self.status.locale);
        let Some(making) = self.making() else { return self.preview = None };
        let is_current = self.renderer().is_some_and(|shown| {
            (&shown.lineup, &shown.options, shown.locale) == (&making.lineup, &options, locale)
                && shown.tag == making.tag
        });
        if !is_current {
            let (renderer, pages) = making.laid_out(options, locale, &self.site);
            self.preview = Some(Preview { renderer: renderer.into(), pages });
        }
    }

    pub fn renderer(&self) -> Option<Arc<PageRenderer>> {
        self.preview.as_ref().map(|preview| preview.renderer.clone())
    }

    /// Printed or not, ready or not.
    pub fn pages(&self) -> &[Page] {
        self.preview.as_ref().map_or(&[], |preview| &preview.pages)
    }

    /// The pages whose puzzles have all come, each with its index.
    pub fn ready_pages(&self) -> impl Iterator<Item = (usize, &Page)> {
        let ready = self.making().map_or(0, |making| making.ready());
        let pages = self.pages().iter().enumerate();
        pages.filter(move |(_, page)| ready > 0 && page.positions.end <= ready)
    }

    /// All of them, or one week's.
    pub fn positions_on_show(&self) -> Range<usize> {
        let Some(renderer) = self.renderer() else { return 0..1 };
        printed_positions(&renderer.lineup, &renderer.options)
    }

    /// Those that a page is drawn from.
    pub fn puzzles_of(&self, page: &Page) -> Vec<Puzzle> {
        let puzzles = self.making().and_then(|making| making.puzzles.get(page.drawn_from()));
        puzzles.unwrap_or_default().iter().flatten().copied().collect()
    }

    /// Whether the preview has the solutions in it. Where they alone are printed, it must.
    pub fn previews_solutions(&self) -> bool {
        self.shows_solutions || self.options().parts == Parts::Solutions
    }
}
