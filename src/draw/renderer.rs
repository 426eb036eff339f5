//! One page of a sheet as shapes. The preview, the printer and the PDF get the same.

use serde::{Deserialize, Serialize};

use super::layout::{self, Area, Layout, Slot};
use super::limits::Limits;
use super::shape::Drawing;
use super::typesetter::{BODY, HEADING, Typesetter};
use super::{Block, Board, Page, PageKind, QrCode};
use crate::explain::syllabus::SYLLABUS;
use crate::explain::topics;
use crate::format::link::PrintOptions;
use crate::i18n::{Arg, Language, Locale, Message, names, t, words};
use crate::sudoku::{Candidates, Group, Lineup, Marks, Puzzle};

/// All that a sheet's pages show, but its puzzles, their QR codes and hints, and its lessons.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PageRenderer {
    pub lineup: Lineup,
    pub options: PrintOptions,
    pub locale: Locale,
    /// The page's public address, if it has one.
    pub site: Option<String>,
    /// What tells the user's own puzzles from other lists.
    pub tag: Option<String>,
    /// How many pages are printed in all.
    pub page_count: usize,
    /// The printed pages that open a part.
    pub parts: Vec<Page>,
}

/// Where a grid stands, in hundredths of a percent of its page's width and height.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub left: u32,
    pub top: u32,
    pub width: u32,
}

impl PageRenderer {
    /// With no address or tag. `pages` are all that `paginate` gives.
    pub fn new(lineup: Lineup, options: PrintOptions, locale: Locale, pages: &[Page]) -> Self {
        let printed = pages.iter().filter(|page| page.number.is_some());
        let page_count = printed.clone().count();
        let parts = printed.filter(|page| page.opens_part).cloned().collect();
        Self { lineup, options, locale, site: None, tag: None, page_count, parts }
    }

    /// What a foot says of the puzzles. No two sheets say the same.
    pub fn origin(&self) -> Message {
        let tag = self.tag.clone().map(|tag| t!(own_tag, tag = Arg::Quoted(tag)));
        names::in_a_line(names::origin(&self.lineup), tag)
    }

    pub fn is_right_to_left(&self) -> bool {
        self.locale.language == Language::Arabic
    }

    pub fn has_codes(&self) -> bool {
        self.options.qr && self.site.is_some()
    }

    /// Where a page of a folded book is printed, counting half sides of paper from 0, the left half
    /// first. The paper is turned on its short edge.
    pub fn folded_place(&self, page: &Page) -> Option<usize> {
        let number = page.number.filter(|_| self.options.is_folded())?;
        let side = (number - 1).min(page.booklet.len().checked_sub(number)?);
        // An odd page lies on the right of an English book, and on the left of an Arabic one.
        Some(
            page.booklet.start
                + 2 * side
                + usize::from((number % 2 == 1) != self.is_right_to_left()),
        )
    }

    /// Where a printed page comes in the order of printing, from 0.
    pub fn print_place(&self, page: &Page) -> usize {
        self.folded_place(page).unwrap_or(page.place())
    }

    pub fn places(&self, page: &Page) -> Vec<Place> {
        let (width, height) = self.options.page_size();
        let share = |length: f32, whole: f32| (length / whole * 10_000.0) as u32;
        let place = |Slot { grid, .. }| Place {
            left: share(grid.corner.x, width),
            top: share(grid.corner.y, height),
            width: share(grid.side, width),
        };
        Layout::new(self, page).slots.into_iter().map(place).collect()
    }

    /// All but its matter. `puzzles` are those that the page is drawn from, and `codes` its
    /// own; codes that are on their way are left out.
    pub fn draw(&self, page: &Page, puzzles: &[Puzzle], codes: &[QrCode]) -> Drawing {
        let layout = Layout::new(self, page);
        let mut setter = self.typesetter(page);
        if let Some(title) = &layout.title {
            setter.title(title, layout.area.top);
        }
        if let Some(top) = layout.heading {
            if let Some(heading) = self.heading(page) {
                setter.heading(&heading, top);
            }
            if let Some(tier) =
                self.tier(page.positions.start).filter(|_| page.kind == PageKind::Puzzles)
            {
                setter.tier_sign(tier, layout.area.width, top + 5.5, 4.0);
            }
        }
        if let Some(top) = layout.name_date {
            setter.name_date(top);
        }
        if let Some(top) = layout.rule {
            setter.rule_and_example(top);
        }
        for (i, slot) in layout.slots.iter().enumerate() {
            if page.days.is_empty() {
                self.caption(page, i, &puzzles[i], slot, &mut setter);
                setter.plain_board(&self.board(page.kind, &puzzles[i]), slot.grid);
            } else {
                let block = Block::among(page.days.start + i, puzzles, page.drawn_from().start);
                self.block(&block, slot, &mut setter);
            }
            if let Some((code, place)) = codes.get(i).zip(slot.qr) {
                setter.qr_code(code, place);
            }
        }
        if page.kind == PageKind::Spacer {
            let is_before_key = page.positions.start == 0;
            let why = if is_before_key { t!(paper_spacer) } else { t!(paper_spacer_version) };
            setter.centred(&why, BODY, setter.area.bottom * 0.44);
        }
        self.edges(page, &mut setter);
        let (width, height) = self.options.page_size();
        Drawing { width, height, shapes: setter.shapes }
    }

    pub(super) fn typesetter(&self, page: &Page) -> Typesetter {
        Typesetter::new(self.locale, Area::new(self, page), Limits::of(&self.options))
    }

    /// A grid as it is printed.
    pub fn board(&self, kind: PageKind, puzzle: &Puzzle) -> Board {
        let mut board = kind.board(puzzle);
        if kind == PageKind::Puzzles && self.options.candidates {
            board.marks = Marks::from(&Candidates::new(&puzzle.givens));
        }
        board
    }

    pub(super) fn has_heading(&self, page: &Page) -> bool {
        matches!(page.kind, PageKind::Solutions | PageKind::Tips)
            || page.kind == PageKind::Puzzles && self.group(page.positions.start).is_some()
    }

    /// The words over a loose page's grids: its version or its week, or that they are hints or solutions.
    fn heading(&self, page: &Page) -> Option<Message> {
        let name = |group| names::group(group, self.locale);
        match (page.kind, self.group(page.positions.start)) {
            (PageKind::Solutions, Some(version @ Group::Version(_))) => {
                Some(t!(paper_solutions_of, version = name(version)))
            }
            (PageKind::Solutions, _) => Some(t!(paper_solutions)),
            (PageKind::Tips, Some(version @ Group::Version(_))) => {
                Some(t!(paper_tips_of, version = name(version)))
            }
            (PageKind::Tips, _) => Some(t!(paper_tips)),
            (_, Some(Group::Term { week, .. })) => week.map(names::week),
            (_, version) => version.map(name),
        }
    }

    /// What a page that opens a part is called in the contents and the bookmarks.
    pub fn part_name(&self, page: &Page) -> Message {
        let start = page.positions.start;
        let group = self.group(start).map(|group| names::group(group, self.locale));
        let name = match page.kind {
            PageKind::Rules => Some(t!(book_rules)),
            PageKind::Contents => Some(t!(book_contents)),
            PageKind::KeyDivider => Some(t!(paper_solutions)),
            PageKind::Divider(end) => {
                let level = self.lineup.level_of(start..end);
                let level = level.map(|level| t!(book_level, level = words::level(level)));
                let is_flawed = start > 0 && self.lineup.levels[start].is_none();
                group.or(level).or(is_flawed.then(|| t!(book_other_puzzles)))
            }
            PageKind::Lesson(index) => Some(topics::title(SYLLABUS[index].1)),
            PageKind::Solutions | PageKind::Tips => self.heading(page),
            _ => group,
        };
        name.unwrap_or(t!(paper_puzzles))
    }

    /// A series runs on through them.
    pub fn group(&self, position: usize) -> Option<Group> {
        self.lineup.group_at(position).filter(|_| self.day(position).is_none())
    }

    pub(super) fn tier(&self, position: usize) -> Option<usize> {
        if let Group::Term { tier, .. } = self.group(position)? { tier } else { None }
    }
}

impl Typesetter {
    /// Returns where the page goes on under it.
    pub fn heading(&mut self, words: &Message, top: f32) -> f32 {
        self.words(words, self.limits.heading(HEADING), 0.0, top + 6.0);
        top + layout::HEADING
    }
}
