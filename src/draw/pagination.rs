//! Which puzzles go on which page.

use std::ops::Range;

use super::page::{Page, PageKind};
use super::{contents, tips};
use crate::explain::syllabus;
use crate::format::link::{Parts, PerPage, PrintOptions};
use crate::sudoku::{Level, Lineup};

/// The columns and rows of grids on a page.
pub(super) fn slots(lineup: &Lineup, options: &PrintOptions, kind: PageKind) -> (usize, usize) {
    let has_compact_key = options.is_book() || options.start.is_some() || lineup.term().is_some();
    match (kind, options.grids_per_page()) {
        (PageKind::Solutions, PerPage::One) if options.is_small() => (1, 2),
        (PageKind::Solutions, PerPage::One) | (PageKind::Puzzles, PerPage::Four) => (2, 2),
        (PageKind::Solutions, _) if has_compact_key && !options.is_small() => (4, 5),
        (PageKind::Solutions, PerPage::Two) if !has_compact_key => (2, 3),
        (PageKind::Solutions, _) if options.is_book() => (3, 3),
        (PageKind::Solutions, _) => (3, 4),
        (_, PerPage::Six) => (2, 3),
        (_, rows) => (1, rows as usize),
    }
}

/// Every page, printed or not, in reading order.
pub fn paginate(lineup: &Lineup, options: &PrintOptions) -> Vec<Page> {
    let mut pages = Paginator { lineup, options, pages: Vec::new(), bound: 0, printed: 0 };
    if options.is_folded() && lineup.group_at(0).is_some() {
        pages.booklets()
    } else if options.is_book() {
        pages.book()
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
    /// How many of them are in finished booklets.
    bound: usize,
    /// How many of the rest are printed.
    printed: usize,
}

impl Paginator<'_> {
    fn loose(&mut self) {
        let printed = printed_positions(self.lineup, self.options);
        if self.options.start.is_some() {
            self.days();
        } else {
            // Each group goes to other pupils.
            for group in self.lineup.groups().filter(|group| printed.contains(&group.start)) {
                self.fresh_leaf(PageKind::Puzzles, group.start);
                let first = self.pages.len();
                self.puzzles(group);
                self.pages[first].opens_part = true;
            }
        }
        if self.options.tips && self.lineup.group_at(0).is_some() {
            self.fresh_leaf(PageKind::Tips, printed.end);
        }
        self.key_parts().into_iter().for_each(|part| self.tips(part));
        // The key stays with the teacher.
        self.fresh_leaf(PageKind::Solutions, 0);
        for part in self.key_parts() {
            let first = self.pages.len();
            self.grids(PageKind::Solutions, part, false);
            self.pages[first].opens_part = true;
        }
        self.bind();
    }

    fn days(&mut self) {
        let total = self.lineup.total();
        let (columns, rows) = slots(self.lineup, self.options, PageKind::Puzzles);
        for first in (0..=total).step_by(columns * rows) {
            let end = (total + 1).min(first + columns * rows);
            let page = self.add(PageKind::Puzzles, first..end.min(total));
            page.days = first..end;
            page.opens_part = first == 0;
        }
    }

    /// Each version has hints and a key of its own. A term's run on from week to week.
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

    fn book(&mut self) {
        let (sections, has_key) = (self.sections(), self.prints(PageKind::Solutions));
        self.opening(0);
        let tips = if self.options.tips { self.key_parts().len() } else { 0 };
        let lessons = self.lessons_for(0..self.lineup.total());
        let entries = 1 + sections.len() + lessons + tips + usize::from(has_key);
        self.text(PageKind::Contents, entries.div_ceil(contents::on_a_page(self.options)), 0);
        let mut taught = 0;
        for section in sections {
            self.divider(PageKind::Divider(section.end), section.start);
            taught = self.lessons(taught, section.clone());
            self.puzzles(section);
        }
        self.key_parts().into_iter().for_each(|part| self.tips(part));
        self.book_key();
        self.bind();
    }

    /// Each pupil folds a booklet with one group's puzzles, and the teacher one with the key.
    fn booklets(&mut self) {
        for group in self.lineup.groups() {
            self.opening(group.start);
            self.lessons(0, group.clone());
            self.puzzles(group.clone());
            self.tips(group);
            self.bind();
        }
        self.book_key();
        self.bind();
    }

    fn opening(&mut self, position: usize) {
        let is_one_of_several = self.options.is_folded() && self.lineup.group_at(0).is_some();
        self.add(PageKind::Title, position..position).opens_part = is_one_of_several;
        self.add(PageKind::Imprint, position..position);
        let first = self.text(PageKind::Rules, PageKind::Rules.page_count(self.options), position);
        self.pages[first].opens_part = !is_one_of_several;
    }

    fn book_key(&mut self) {
        if self.prints(PageKind::Solutions) {
            self.divider(PageKind::KeyDivider, 0);
        }
        self.key_parts().into_iter().for_each(|part| self.grids(PageKind::Solutions, part, false));
    }

    /// The groups if there are several, else the levels if they rise, else the whole.
    fn sections(&self) -> Vec<Range<usize>> {
        let levels = &self.lineup.levels;
        // Puzzles that are not sound have no level, and are sorted last.
        let rises = levels.is_sorted_by_key(|level| level.map_or(u8::MAX, Level::number));
        if self.lineup.group_at(0).is_some() || !rises {
            return self.lineup.groups().collect();
        }
        let mut end = 0;
        let section = |run: &[_]| {
            end += run.len();
            end - run.len()..end
        };
        levels.chunk_by(|a, b| a == b).map(section).collect()
    }

    /// How many lessons of the syllabus these puzzles need, if the book teaches.
    fn lessons_for(&self, positions: Range<usize>) -> usize {
        let hardest = self.lineup.levels[positions].iter().flatten().max();
        hardest.filter(|_| self.options.teaches()).map_or(0, |&level| syllabus::needed(level))
    }

    /// Adds those that a section needs past the first `taught`, and returns how many are taught then.
    fn lessons(&mut self, taught: usize, section: Range<usize>) -> usize {
        let needed = self.lessons_for(section.clone());
        for kind in (taught..needed).map(PageKind::Lesson) {
            self.text(kind, kind.page_count(self.options), section.start);
        }
        taught.max(needed)
    }

    fn divider(&mut self, kind: PageKind, position: usize) {
        self.fill(PageKind::Blank, 2, position);
        self.add(kind, position..position).opens_part = true;
    }

    /// The pages of a running text. Returns the index of the first.
    fn text(&mut self, kind: PageKind, count: usize, position: usize) -> usize {
        for continued in 0..count {
            let page = self.add(kind, position..position);
            page.continued = continued;
            page.opens_part = continued == 0 && kind != PageKind::Practice;
        }
        self.pages.len() - count
    }

    /// A practice sheet opens with its lesson, in place of a row where that is room enough.
    fn puzzles(&mut self, positions: Range<usize>) {
        let (options, is_practice) = (self.options, self.lineup.focus().is_some());
        let has_room = !(options.is_large() || options.is_small() || options.is_book());
        if is_practice && !has_room {
            self.text(PageKind::Practice, PageKind::Practice.page_count(options), positions.start);
        }
        self.grids(PageKind::Puzzles, positions, is_practice && has_room);
    }

    fn grids(&mut self, kind: PageKind, Range { mut start, end }: Range<usize>, mut lesson: bool) {
        let (columns, rows) = slots(self.lineup, self.options, kind);
        while start < end {
            let positions = start..end.min(start + columns * (rows - usize::from(lesson)));
            start = positions.end;
            self.add(kind, positions).lesson = std::mem::take(&mut lesson);
        }
    }

    fn tips(&mut self, positions: Range<usize>) {
        if !self.options.has_tips() {
            return;
        }
        let [first, later] = [true, false].map(|is_first| tips::on_a_page(self.options, is_first));
        let mut start = positions.start;
        while start < positions.end {
            let is_first = start == positions.start;
            let end = positions.end.min(start + if is_first { first } else { later });
            self.add(PageKind::Tips, start..end).opens_part = is_first;
            start = end;
        }
    }

    /// Adds pages until those printed are a multiple of `step`.
    fn fill(&mut self, kind: PageKind, step: usize, position: usize) {
        while !self.printed.is_multiple_of(step) {
            self.add(kind, position..position);
        }
    }

    /// Ends the loose pages, the book or a booklet. Pages after it count from 1 again.
    fn bind(&mut self) {
        if self.options.is_book() {
            self.fill(PageKind::Blank, if self.options.is_folded() { 4 } else { 2 }, 0);
            let [puzzles, tips, solutions] =
                [PageKind::Puzzles, PageKind::Tips, PageKind::Solutions]
                    .map(|kind| self.numbers(kind));
            for page in &mut self.pages[self.bound..] {
                let own = |numbers: &[Option<usize>]| {
                    numbers[page.positions.clone()].iter().flatten().copied().collect()
                };
                if page.kind == PageKind::Puzzles {
                    page.tip_pages = own(&tips);
                    page.references = own(&solutions);
                } else if page.kind == PageKind::Solutions {
                    page.references = own(&puzzles);
                }
            }
        }
        let start = self.pages[..self.bound].last().map_or(0, |page| page.booklet.end);
        let booklet = start..start + std::mem::take(&mut self.printed);
        self.pages[self.bound..].iter_mut().for_each(|page| page.booklet = booklet.clone());
        self.bound = self.pages.len();
    }

    /// For each position, the number of its page of this kind in the booklet under way.
    fn numbers(&self, kind: PageKind) -> Vec<Option<usize>> {
        let mut numbers = vec![None; self.lineup.total()];
        for page in self.pages[self.bound..].iter().filter(|page| page.kind == kind) {
            numbers[page.positions.clone()].fill(page.number);
        }
        numbers
    }

    fn prints(&self, kind: PageKind) -> bool {
        match self.options.parts {
            Parts::Both => true,
            Parts::Puzzles => kind != PageKind::Solutions,
            Parts::Solutions => kind == PageKind::Solutions,
        }
    }

    fn add(&mut self, kind: PageKind, positions: Range<usize>) -> &mut Page {
        let prints = self.prints(kind);
        self.printed += usize::from(prints);
        let index = self.pages.len();
        self.pages.push(Page::new(kind, positions, prints.then_some(self.printed)));
        &mut self.pages[index]
    }
}
