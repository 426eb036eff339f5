//! One page of a sheet as shapes. The preview, the printer and the PDF get the same.

use serde::{Deserialize, Serialize};

use super::layout::{self, FOOT, Layout, MARGIN, Slot};
use super::shape::{Drawing, Font};
use super::text::{fitted, width};
use super::typesetter::{BODY, CAPTION, HEADING, SMALL, Typesetter};
use super::{Block, Board, Page, PageKind, QrCode};
use crate::explain::PrintedLesson;
use crate::format::link::PrintOptions;
use crate::i18n::{Arg, Language, Locale, Message, names, t, words};
use crate::sudoku::{Candidates, Group, Lineup, Marks, Puzzle};

/// The size of a tier's sign in a key.
const SIGN: f32 = 2.8;

/// All that a sheet's pages show, but its puzzles and their QR codes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PageRenderer {
    pub lineup: Lineup,
    pub options: PrintOptions,
    pub locale: Locale,
    pub lesson: Option<PrintedLesson>,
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

impl PageKind {
    pub fn is_matter(self) -> bool {
        !matches!(self, Self::Puzzles | Self::Solutions | Self::Spacer | Self::Blank)
    }

    pub fn grid_name(self, number: usize) -> Message {
        match self {
            Self::Solutions => t!(solution_number, number = number),
            _ => t!(puzzle_number, number = number),
        }
    }

    pub fn board(self, puzzle: &Puzzle) -> Board {
        match self {
            Self::Solutions => Board::of_solution(puzzle.givens, puzzle.solution),
            _ => Board::of(puzzle.givens),
        }
    }
}

impl PageRenderer {
    /// With no lesson, address or tag. `pages` are all that `paginate` gives.
    pub fn new(lineup: Lineup, options: PrintOptions, locale: Locale, pages: &[Page]) -> Self {
        let printed = pages.iter().filter(|page| page.number.is_some());
        let page_count = printed.clone().count();
        let parts = printed.filter(|page| page.opens_part).cloned().collect();
        Self { lineup, options, locale, lesson: None, site: None, tag: None, page_count, parts }
    }

    /// What a foot or a colophon says of the puzzles. No two sheets say the same.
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
        let side = (number - 1).min(self.page_count.checked_sub(number)?);
        // An odd page lies on the right of an English book, and on the left of an Arabic one.
        Some(2 * side + usize::from((number % 2 == 1) != self.is_right_to_left()))
    }

    /// Where a printed page comes in the order of printing, from 0.
    pub fn print_place(&self, page: &Page) -> usize {
        self.folded_place(page).unwrap_or(page.number.unwrap_or(1) - 1)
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

    /// All but a book's matter. `puzzles` are those that the page is drawn from, and `codes` its
    /// own; codes that are on their way are left out.
    pub fn draw(&self, page: &Page, puzzles: &[Puzzle], codes: &[QrCode]) -> Drawing {
        let layout = Layout::new(self, page);
        let mut setter = Typesetter { locale: self.locale, area: layout.area, shapes: Vec::new() };
        if let Some(title) = &layout.title {
            setter.title(title, MARGIN);
        }
        if let Some(top) = layout.heading {
            if let Some(heading) = self.heading(page) {
                setter.words(&heading, HEADING, 0.0, top + 5.5);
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
        if let Some(top) = layout.lesson {
            self.lesson(page, top, &mut setter);
        }
        for (i, slot) in layout.slots.iter().enumerate() {
            if page.days.is_empty() {
                self.caption(page, i, &puzzles[i], slot, &mut setter);
                let board = self.board(page.kind, &puzzles[i]);
                board.draw(slot.grid, self.locale.numerals, &mut setter.shapes);
            } else {
                let block = Block::among(page.days.start + i, puzzles, page.drawn_from().start);
                self.block(&block, slot, &mut setter);
            }
            let code = codes.get(i).zip(slot.qr);
            setter.shapes.extend(code.map(|(code, square)| code.shape(square)));
        }
        if page.kind == PageKind::Spacer {
            let is_before_key = page.positions.start == 0;
            let why = if is_before_key { t!(paper_spacer) } else { t!(paper_spacer_version) };
            setter.centred(&why, BODY, setter.area.bottom * 0.44);
        }
        self.foot(page, &mut setter);
        let (width, height) = self.options.page_size();
        Drawing { width, height, shapes: setter.shapes }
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
        page.kind == PageKind::Solutions
            || page.kind == PageKind::Puzzles && self.group(page.positions.start).is_some()
    }

    /// The words over a loose page's grids: its version or its week, or that they are solutions.
    fn heading(&self, page: &Page) -> Option<Message> {
        let name = |group| names::group(group, self.locale);
        match (page.kind, self.group(page.positions.start)) {
            (PageKind::Solutions, Some(version @ Group::Version(_))) => {
                Some(t!(paper_solutions_of, version = name(version)))
            }
            (PageKind::Solutions, _) => Some(t!(paper_solutions)),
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
                group.or(level)
            }
            PageKind::Solutions => self.heading(page),
            _ => group,
        };
        name.unwrap_or(t!(paper_puzzles))
    }

    /// A series runs on through them.
    pub fn group(&self, position: usize) -> Option<Group> {
        self.lineup.group_at(position).filter(|_| self.day(position).is_none())
    }

    fn tier(&self, position: usize) -> Option<usize> {
        if let Group::Term { tier, .. } = self.group(position)? { tier } else { None }
    }

    /// What a grid is called on its page. In a key, that must tell which puzzle it solves.
    fn grid_name(&self, kind: PageKind, position: usize) -> Message {
        let number = self.lineup.number_at(position);
        match (kind, self.day(position), self.group(position)) {
            (PageKind::Solutions, Some(day), _) => day.short_name(),
            (PageKind::Solutions, _, Some(Group::Term { week: Some(week), .. })) => {
                names::phrases(names::week(week), [PageKind::Puzzles.grid_name(number)])
            }
            _ => kind.grid_name(number),
        }
    }

    /// The name and level of a page's `i`th grid, and the page of its counterpart.
    fn caption(
        &self,
        page: &Page,
        i: usize,
        puzzle: &Puzzle,
        slot: &Slot,
        setter: &mut Typesetter,
    ) {
        let (position, grid) = (page.positions.start + i, slot.grid);
        let name = self.grid_name(page.kind, position);
        let note = match (self.lineup.levels[position], page.references.get(i)) {
            (None, _) if puzzle.givens.is_full() => Some(t!(flaw_full)),
            (None, _) => Some(t!(paper_flawed)),
            (_, Some(&number)) if page.kind == PageKind::Solutions => {
                Some(t!(book_puzzle_page, number = number))
            }
            // It would tell the pupils which tier is which.
            _ if self.lineup.term().is_some() => None,
            (Some(level), _) => Some(words::level(level)),
        };
        let tier = self.tier(position).filter(|_| page.kind == PageKind::Solutions);
        let both = Vec::from_iter([&name].into_iter().chain(&note).map(|it| self.locale.text(it)));
        let font = fitted(&both.join("   "), CAPTION, slot.room - tier.map_or(0.0, |_| SIGN + 1.5));
        let baseline = grid.corner.y - 0.65 * font.size;
        let after = setter.words(&name, font, slot.start, baseline) + width("  ", font);
        if let Some(note) = &note {
            setter.words(note, Font { bold: false, ..font }, after, baseline);
        }
        if let Some(tier) = tier {
            setter.tier_sign(tier, slot.start + grid.side, baseline, SIGN);
        }
        if let (PageKind::Puzzles, Some(&number)) = (page.kind, page.references.get(i)) {
            let words = t!(book_solution_page, number = number);
            let font = fitted(&self.locale.text(&words), SMALL, grid.side);
            setter.ending(&words, font, slot.start + grid.side, grid.corner.y + grid.side + 3.7);
        }
    }

    /// The diagram with the words beside it; on a page of its own, large, with the words under it.
    fn lesson(&self, page: &Page, top: f32, setter: &mut Typesetter) {
        let (Some(lesson), Some(focus)) = (&self.lesson, self.lineup.focus()) else { return };
        let (heading, area) = (t!(recipe_focus, technique = words::name(focus)), setter.area);
        let under_heading = top + layout::HEADING;
        let diagram = if page.positions.is_empty() {
            let room = area.bottom - FOOT - under_heading;
            let side = (room * 0.58).min(area.width * 0.8);
            setter.words(&heading, HEADING, 0.0, top + 5.5);
            setter.paragraphs(
                &lesson.paragraphs,
                5.2,
                0.0,
                under_heading + side + 4.0,
                room - side - 4.0,
            );
            area.square((area.width - side) / 2.0, under_heading, side)
        } else {
            let (side, start) = (62.0, 68.0);
            setter.words(&heading, HEADING, start, top + 6.5);
            let room = layout::LESSON - layout::HEADING - 2.0;
            setter.paragraphs(&lesson.paragraphs, BODY.size, start, under_heading, room);
            area.square(0.0, top, side)
        };
        let (marks, highlights) = (lesson.candidates, lesson.highlights.clone());
        let board = Board { marks, highlights, ..Board::of(lesson.digits) }.numbered();
        board.draw(diagram, self.locale.numerals, &mut setter.shapes);
    }
}
