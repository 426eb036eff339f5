//! Which puzzles go on which page.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::QrCode;
use crate::format::link::{Parts, PerPage, PrintOptions};
use crate::sudoku::Lineup;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PageKind {
    Puzzles,
    Solutions,
    /// Says that it is left empty, so that what follows starts on a fresh leaf.
    Spacer,
    // The rest are in books alone.
    Title,
    Colophon,
    Rules,
    Contents,
    /// Opens a level or a group, which ends at this position.
    Divider(usize),
    /// Opens the solutions.
    KeyDivider,
    Blank,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Page {
    pub kind: PageKind,
    /// The positions of its grids. Without any, it starts where the next grid does.
    pub positions: Range<usize>,
    /// In a series, the days that it has a block for. The day after the last has only a solution.
    pub days: Range<usize>,
    /// Whether it opens with the technique to practise.
    pub lesson: bool,
    /// `None` if it is not printed.
    pub number: Option<usize>,
    /// Whether the bookmarks list it.
    pub opens_part: bool,
    /// In a book, the page of each puzzle's solution, or of each solution's puzzle.
    pub references: Vec<usize>,
}

impl Page {
    /// The positions of the puzzles that it is drawn from: a day shows yesterday's solution.
    pub fn drawn_from(&self) -> Range<usize> {
        let yesterday = usize::from(!self.days.is_empty());
        self.positions.start.saturating_sub(yesterday)..self.positions.end
    }

    /// Its own among all of a sheet's QR codes, of which there may be none.
    pub fn codes_among<'a>(&self, codes: &'a [QrCode]) -> &'a [QrCode] {
        codes
            .get(self.positions.clone())
            .filter(|_| self.kind == PageKind::Puzzles)
            .unwrap_or_default()
    }
}

/// The columns and rows of grids on a page. A lesson takes the place of a row.
pub(super) fn slots(
    lineup: &Lineup,
    options: &PrintOptions,
    kind: PageKind,
    lesson: bool,
) -> (usize, usize) {
    let has_compact_key = options.is_book() || options.start.is_some() || lineup.term().is_some();
    let (columns, rows) = match (kind, options.grids_per_page()) {
        (PageKind::Solutions, per_page) if has_compact_key => {
            if options.is_small() || per_page == PerPage::One { (3, 4) } else { (4, 5) }
        }
        (PageKind::Solutions, PerPage::One) | (PageKind::Puzzles, PerPage::Four) => (2, 2),
        (PageKind::Solutions, PerPage::Two) | (PageKind::Puzzles, PerPage::Six) => (2, 3),
        (PageKind::Solutions, _) => (3, 4),
        (_, rows) => (1, rows as usize),
    };
    (columns, rows - usize::from(lesson && rows > 1))
}

/// Every page, printed or not, in reading order.
pub fn paginate(lineup: &Lineup, options: &PrintOptions) -> Vec<Page> {
    let mut pages = Paginator { lineup, options, pages: Vec::new(), printed: 0 };
    if options.is_book() {
        pages.book()
    } else if options.start.is_some() {
        pages.series()
    } else {
        pages.loose()
    }
    pages.pages
}

/// The same without those that are not printed.
pub fn printed_pages(lineup: &Lineup, options: &PrintOptions) -> Vec<Page> {
    let mut pages = paginate(lineup, options);
    pages.retain(|page| page.number.is_some());
    pages
}

/// The positions that have a page: all of them, or one week's.
pub fn printed_positions(lineup: &Lineup, options: &PrintOptions) -> Range<usize> {
    options.week.map_or(0..lineup.total(), |week| lineup.week(week as usize - 1))
}

struct Paginator<'a> {
    lineup: &'a Lineup,
    options: &'a PrintOptions,
    pages: Vec<Page>,
    printed: usize,
}

impl Paginator<'_> {
    fn loose(&mut self) {
        let printed = printed_positions(self.lineup, self.options);
        // Each group goes to other pupils.
        for group in self.lineup.groups().filter(|group| printed.contains(&group.start)) {
            self.fresh_leaf(PageKind::Puzzles, group.start);
            self.part(PageKind::Puzzles, group);
        }
        self.loose_key();
    }

    fn series(&mut self) {
        let total = self.lineup.total();
        let (columns, rows) = slots(self.lineup, self.options, PageKind::Puzzles, false);
        for first in (0..=total).step_by(columns * rows) {
            let end = (total + 1).min(first + columns * rows);
            let page = self.add(PageKind::Puzzles, first..end.min(total));
            page.days = first..end;
            page.opens_part = first == 0;
        }
        self.loose_key();
    }

    /// It stays with the teacher.
    fn loose_key(&mut self) {
        self.fresh_leaf(PageKind::Solutions, 0);
        for part in self.key_parts() {
            self.part(PageKind::Solutions, part);
        }
    }

    /// Each version has a key of its own. A term's runs on from week to week.
    fn key_parts(&self) -> Vec<Range<usize>> {
        if self.lineup.term().is_some() || self.options.start.is_some() {
            return vec![printed_positions(self.lineup, self.options)];
        }
        self.lineup.groups().collect()
    }

    fn fresh_leaf(&mut self, kind: PageKind, position: usize) {
        if self.options.duplex && self.prints(kind) {
            self.fill(PageKind::Spacer, 2, position);
        }
    }

    fn part(&mut self, kind: PageKind, positions: Range<usize>) {
        let first = self.pages.len();
        self.grids(kind, positions);
        self.pages[first].opens_part = true;
    }

    fn book(&mut self) {
        for kind in [PageKind::Title, PageKind::Colophon, PageKind::Rules, PageKind::Contents] {
            self.add(kind, 0..0).opens_part = matches!(kind, PageKind::Rules | PageKind::Contents);
        }
        for section in self.sections() {
            self.divider(PageKind::Divider(section.end), section.start);
            self.grids(PageKind::Puzzles, section);
        }
        if self.prints(PageKind::Solutions) {
            self.divider(PageKind::KeyDivider, 0);
        }
        self.key_parts().into_iter().for_each(|part| self.grids(PageKind::Solutions, part));
        self.fill(PageKind::Blank, if self.options.is_folded() { 4 } else { 2 }, 0);
        self.refer(PageKind::Puzzles, PageKind::Solutions);
        self.refer(PageKind::Solutions, PageKind::Puzzles);
    }

    /// The groups if there are several, else the levels if they rise, else the whole.
    fn sections(&self) -> Vec<Range<usize>> {
        let levels = &self.lineup.levels;
        if self.lineup.group_at(0).is_some() || !levels.is_sorted() {
            return self.lineup.groups().collect();
        }
        let mut end = 0;
        let section = |run: &[_]| {
            end += run.len();
            end - run.len()..end
        };
        levels.chunk_by(|a, b| a == b).map(section).collect()
    }

    fn divider(&mut self, kind: PageKind, position: usize) {
        self.fill(PageKind::Blank, 2, position);
        self.add(kind, position..position).opens_part = true;
    }

    fn grids(&mut self, kind: PageKind, Range { mut start, end }: Range<usize>) {
        let options = self.options;
        let mut lesson = kind == PageKind::Puzzles && self.lineup.focus().is_some();
        // Where grids would shrink under it, the lesson has a page to itself.
        if lesson && (options.per_page == PerPage::One || options.is_small() || options.is_book()) {
            self.add(kind, start..start).lesson = std::mem::take(&mut lesson);
        }
        while start < end {
            let (columns, rows) = slots(self.lineup, options, kind, lesson);
            let positions = start..end.min(start + columns * rows);
            start = positions.end;
            self.add(kind, positions).lesson = std::mem::take(&mut lesson);
        }
    }

    /// Adds pages until those printed are a multiple of `step`.
    fn fill(&mut self, kind: PageKind, step: usize, position: usize) {
        while !self.printed.is_multiple_of(step) {
            self.add(kind, position..position);
        }
    }

    /// Gives each grid of one kind the page of its counterpart, if that is printed.
    fn refer(&mut self, from: PageKind, to: PageKind) {
        let mut numbers = Vec::new();
        for page in self.pages.iter().filter(|page| page.kind == to) {
            numbers.extend(page.positions.clone().filter_map(|_| page.number));
        }
        for page in self.pages.iter_mut().filter(|page| page.kind == from) {
            page.references = numbers.get(page.positions.clone()).unwrap_or_default().into();
        }
    }

    fn prints(&self, kind: PageKind) -> bool {
        !matches!(
            (kind, self.options.parts),
            (PageKind::Puzzles, Parts::Solutions) | (PageKind::Solutions, Parts::Puzzles)
        )
    }

    fn add(&mut self, kind: PageKind, positions: Range<usize>) -> &mut Page {
        let prints = self.prints(kind);
        self.printed += usize::from(prints);
        let (number, index) = (prints.then_some(self.printed), self.pages.len());
        self.pages.push(Page {
            kind,
            positions,
            days: 0..0,
            lesson: false,
            number,
            opens_part: false,
            references: Vec::new(),
        });
        &mut self.pages[index]
    }
}
