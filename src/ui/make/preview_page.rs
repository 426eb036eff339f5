//! One page of the preview. It always carries its hooks, but of a long sheet only the pages near
//! the screen are drawn, until the printer asks for them all.

use std::ops::Range;
use std::sync::Arc;

use leptos::either::Either;
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::IntersectionObserver;

use super::Store;
use super::preview_grids::{FarGrids, NearGrid, NearGrids};
use crate::browser::dom;
use crate::draw::svg;
use crate::draw::{Page, PageKind, PageRenderer, QrCode};
use crate::state::make::{SheetJob, SheetState};
use crate::state::{RequestId, ScrollTarget};
use crate::sudoku::Puzzle;
use crate::ui::scroll::{Motion, node};

/// What the pages share.
#[derive(Clone, Copy)]
pub struct PreviewPages {
    sheet: Memo<Option<RequestId>>,
    /// The positions of the puzzles on show.
    pub shown: Memo<Range<usize>>,
    renderer: Memo<Option<Arc<PageRenderer>>>,
    codes: Memo<Option<Arc<[QrCode]>>>,
    matter: Memo<Arc<[(Page, String)]>>,
    /// The indices of the pages near the screen.
    near: RwSignal<Vec<usize>>,
    watcher: StoredValue<Option<IntersectionObserver>, LocalStorage>,
    /// The one puzzle that the Tab key stops at.
    pub tab_stop: RwSignal<usize>,
    scroller: NodeRef<Div>,
}

impl PreviewPages {
    pub fn new(store: Store, scroller: NodeRef<Div>) -> Self {
        let leaves = Self {
            sheet: store.select(|state| Some(state.previewed()?.id)),
            shown: store.select(SheetState::positions_on_show),
            renderer: store.select(SheetState::renderer),
            codes: store.select(|state| state.previewed().map(SheetJob::codes)),
            matter: store
                .select(|state| state.previewed().map(SheetJob::matter).unwrap_or_default()),
            near: RwSignal::new(vec![0]),
            watcher: StoredValue::new_local(None),
            tab_stop: RwSignal::new(0),
            scroller,
        };
        Effect::new(move || {
            leaves.sheet.track();
            let shown = leaves.shown.get();
            // A button that has the keyboard keeps it when the next sheet takes over its page.
            if !(shown.contains(&leaves.tab_stop.get_untracked()) && dom::has_focus(".leaf")) {
                leaves.tab_stop.set(shown.start);
            }
        });
        leaves
    }

    /// Draws the printed pages that are not near the screen. It writes to the nodes itself, since a
    /// browser may take its copy of the page before any effect has run. The drawings stay, as some
    /// browsers fire `afterprint` before they have rendered them.
    pub fn draw_all(self, store: Store) {
        let near = self.near.read_untracked();
        let pages = store
            .peek(|state| Vec::from_iter(state.ready_pages().map(|(i, page)| (i, page.clone()))));
        for (index, page) in pages {
            if page.number.is_some()
                && !near.contains(&index)
                && let Some(node) = dom::find(&format!(".leaf[data-index='{index}'] > .page"))
            {
                let puzzles = store.peek(|state| state.puzzles_of(&page));
                node.set_inner_html(&untrack(|| self.picture(&page, &puzzles)).unwrap_or_default());
            }
        }
    }

    fn picture(self, page: &Page, puzzles: &[Puzzle]) -> Option<String> {
        let codes = self.codes.get()?;
        let drawing = self.renderer.read().as_ref()?.draw(page, puzzles, page.codes_among(&codes));
        let all = if page.has_matter() { self.matter.get() } else { Arc::default() };
        let matter = all.iter().find(|(other, _)| other == page);
        Some(svg::with_matter(&drawing, matter.map_or("", |(_, matter)| matter)))
    }

    fn watcher(self) -> Option<IntersectionObserver> {
        if self.watcher.read_value().is_none() {
            self.watcher.set_value(dom::watch(
                &self.scroller.get_untracked()?.into(),
                move |index, is_near| {
                    // Each new page is reported too, and every page hears of a write.
                    if self.near.read_untracked().contains(&index) != is_near {
                        let mut near = self.near.write();
                        near.retain(|&other| other != index);
                        near.extend(is_near.then_some(index));
                    }
                },
            ));
        }
        self.watcher.get_value()
    }
}

#[component]
pub fn PreviewPage(store: Store, leaves: PreviewPages, index: usize, page: Page) -> impl IntoView {
    let first = store.peek(SheetState::positions_on_show).start;
    let is_first_key = page.kind == PageKind::Solutions && page.positions.start == first;
    let target = (index == 0)
        .then_some(ScrollTarget::FirstPage)
        .or(is_first_key.then_some(ScrollTarget::FirstSolutions));
    let node = node::<Div>(target, &[Motion::IntoView]);
    Effect::new(move || {
        let (Some(leaf), Some(watcher)) = (node.get(), leaves.watcher()) else { return };
        watcher.observe(&leaf);
        let watched = StoredValue::new_local((leaf, watcher));
        on_cleanup(move || _ = watched.try_with_value(|(leaf, watcher)| watcher.unobserve(leaf)));
    });

    let (kind, positions) = (page.kind, page.positions.clone());
    let class = format!(
        "leaf {} {}",
        match kind {
            PageKind::Puzzles => "puzzles",
            PageKind::Solutions => "solutions",
            PageKind::Spacer => "spacer",
            PageKind::Tips => "tips",
            _ => "matter",
        },
        match page.number {
            None => "unprinted",
            Some(1) => "first odd",
            Some(number) if number % 2 == 1 => "later odd",
            Some(_) => "later even",
        }
    );
    let is_near = Memo::new(move |_| {
        leaves.near.read().contains(&index)
            || kind == PageKind::Puzzles && positions.contains(&leaves.tab_stop.get())
    });
    let page = StoredValue::new(page);
    // A thousand pages need not follow all of the state. One that is about to go has no puzzles.
    let puzzles = Memo::new(move |_| {
        leaves.sheet.track();
        leaves.renderer.track();
        store.peek(|state| state.ready_puzzles(index, &page.read_value()))
    });
    // A memo, since Leptos lets an effect miss a change to `renderer` that it meets through `puzzles`.
    let picture = Memo::new(move |_| {
        let picture = || leaves.picture(&page.read_value(), puzzles.read().as_ref()?);
        is_near.get().then(picture).flatten().unwrap_or_default()
    });
    let near_grids = Memo::new(move |_| {
        let is_drawn = kind.has_grids() && is_near.get() && puzzles.read().is_some();
        let (renderer, page) = (is_drawn.then(|| leaves.renderer.get())??, page.read_value());
        let grid = |(place, position)| NearGrid {
            place,
            position,
            number: renderer.lineup.number_at(position),
        };
        Some(Vec::from_iter(
            renderer.places(&page).into_iter().zip(page.positions.clone()).map(grid),
        ))
    });
    // A series is also drawn from the day before its first.
    let own = move || {
        let mut drawn_from = puzzles.get().unwrap_or_default();
        drawn_from.split_off(drawn_from.len().saturating_sub(page.read_value().positions.len()))
    };
    let grids = move || match near_grids.get() {
        None => Either::Left(view! { <FarGrids kind puzzles=own() /> }),
        Some(grids) => Either::Right(
            view! { <NearGrids store kind grids puzzles=Signal::derive(own) tab_stop=leaves.tab_stop /> },
        ),
    };
    // The printer's grid puts a folded book's pages in pairs.
    let order = move || {
        let renderer = leaves.renderer.read();
        Some(renderer.as_ref()?.folded_place(&page.read_value())?.to_string())
    };
    view! {
        <div
            node_ref=node
            class=class
            style:--place=order
            class:near=is_near
            data-index=index.to_string()
        >
            <div class="page" inner_html=picture></div>
            {grids}
        </div>
    }
}
