//! The pages on show. They are laid out again only when something that they show has changed.

use std::ops::Range;
use std::sync::Arc;

use super::{SheetJob, SheetState};
use crate::draw::{Page, PageRenderer, paginate, printed_positions};
use crate::format::link::{Parts, PrintOptions};
use crate::sudoku::Puzzle;

pub struct Preview {
    renderer: Arc<PageRenderer>,
    /// Printed or not, ready or not.
    pages: Vec<Page>,
}

impl SheetState {
    pub(super) fn advance_preview(&mut self) {
        let (options, locale) = (self.options(), self.status.locale);
        if self.outgoing.is_some() && !self.is_about_to_refill(&options) {
            self.outgoing = None;
        }
        let Some(making) = self.previewed() else { return self.preview = None };
        let is_current = self.renderer().is_some_and(|shown| {
            (&shown.lineup, &shown.options, shown.locale) == (&making.lineup, &options, locale)
                && shown.tag == making.tag
        });
        if !is_current {
            let (renderer, pages) = making.laid_out(options, locale, &self.site);
            self.preview = Some(Preview { renderer: renderer.into(), pages });
        }
    }

    /// Whether the sheet under way will soon fill just the pages that are on show.
    fn is_about_to_refill(&self, options: &PrintOptions) -> bool {
        let (Some(next), Some(shown)) = (self.making(), &self.preview) else { return false };
        !(next.is_complete() || next.is_slow || self.has_flaws())
            && (&shown.renderer.options, shown.renderer.locale) == (options, self.status.locale)
            && paginate(&next.lineup, options) == shown.pages
    }

    /// The sheet that the pages and the number over them show. Where only the puzzles change, it is
    /// the one before until the next is complete or slow, so that no empty frame comes between them.
    pub fn previewed(&self) -> Option<&SheetJob> {
        self.outgoing.as_deref().or(self.making())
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
        let ready = self.previewed().map_or(0, |making| making.ready());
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
        let puzzles = self.previewed().and_then(|making| making.puzzles.get(page.drawn_from()));
        puzzles.unwrap_or_default().iter().flatten().copied().collect()
    }

    /// The same, if that is still the page with this index, and they have all come.
    pub fn ready_puzzles(&self, index: usize, page: &Page) -> Option<Vec<Puzzle>> {
        let puzzles = self.puzzles_of(page);
        (self.pages().get(index) == Some(page) && puzzles.len() == page.drawn_from().len())
            .then_some(puzzles)
    }

    /// Whether the preview has the solutions in it. Where they alone are printed, it must.
    pub fn previews_solutions(&self) -> bool {
        self.shows_solutions || self.options().parts == Parts::Solutions
    }
}
