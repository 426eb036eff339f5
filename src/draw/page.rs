//! One page of a sheet as shapes. The preview, the printer and the PDF get the same.

use serde::{Deserialize, Serialize};

use super::layout::{self, FOOT, Layout, MARGIN, Slot};
use super::shape::{Drawing, Font};
use super::text::{fitted, width};
use super::typesetter::{BODY, CAPTION, HEADING, SMALL, Typesetter};
use super::{Board, Page, PageKind, QrCode, printed_pages};
use crate::explain::PrintedLesson;
use crate::format::link::PrintOptions;
use crate::i18n::{Arg, Language, Locale, Message, names, t, words};
use crate::sudoku::{Candidates, Lineup, Marks, Puzzle};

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
    /// With no lesson, address or tag.
    pub fn new(lineup: Lineup, options: PrintOptions, locale: Locale) -> Self {
        let mut parts = printed_pages(&lineup, &options);
        let page_count = parts.len();
        parts.retain(|page| page.opens_part);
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

    /// All but a book's matter. `puzzles` and `codes` are those of the page; codes that are on their
    /// way are left out.
    pub fn draw(&self, page: &Page, puzzles: &[Puzzle], codes: &[QrCode]) -> Drawing {
        let layout = Layout::new(self, page);
        let mut setter = Typesetter { locale: self.locale, area: layout.area, shapes: Vec::new() };
        if let Some(title) = &layout.title {
            setter.title(title, MARGIN);
        }
        if let (Some(top), Some(heading)) = (layout.heading, self.heading(page)) {
            setter.words(&heading, HEADING, 0.0, top + 5.5);
        }
        if let Some(top) = layout.name_date {
            setter.name_date(top);
        }
        if let Some(top) = layout.rule {
            setter.centred(&t!(paper_rule), Font { size: 4.2, ..BODY }, top + 4.5);
        }
        if let Some(top) = layout.lesson {
            self.lesson(page, top, &mut setter);
        }
        for (i, (puzzle, slot)) in puzzles.iter().zip(&layout.slots).enumerate() {
            self.caption(page, i, puzzle, slot, &mut setter);
            let mut board = page.kind.board(puzzle);
            if page.kind == PageKind::Puzzles && self.options.candidates {
                board.marks = Marks::from(&Candidates::new(&puzzle.givens));
            }
            board.draw(slot.grid, self.locale.numerals, &mut setter.shapes);
            setter
                .shapes
                .extend(codes.get(i).zip(slot.qr).map(|(code, square)| code.shape(square)));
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

    /// What stands over a loose page's grids: its version, and that they are solutions.
    pub(super) fn heading(&self, page: &Page) -> Option<Message> {
        match (page.kind, self.version(page.positions.start)) {
            (PageKind::Solutions, Some(version)) => Some(t!(paper_solutions_of, version = version)),
            (PageKind::Solutions, None) => Some(t!(paper_solutions)),
            (PageKind::Puzzles, version) => version,
            _ => None,
        }
    }

    /// What a page that opens a part is called in the contents and the bookmarks.
    pub fn part_name(&self, page: &Page) -> Message {
        let start = page.positions.start;
        let name = match page.kind {
            PageKind::Rules => Some(t!(book_rules)),
            PageKind::Contents => Some(t!(book_contents)),
            PageKind::KeyDivider => Some(t!(paper_solutions)),
            PageKind::Divider(end) => {
                let level = self.lineup.level_of(start..end);
                let level = level.map(|level| t!(book_level, level = words::level(level)));
                self.version(start).or(level)
            }
            _ => self.heading(page),
        };
        name.unwrap_or(t!(paper_puzzles))
    }

    pub(super) fn version(&self, position: usize) -> Option<Message> {
        Some(names::version(self.lineup.version_at(position)?, self.locale))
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
        let name = page.kind.grid_name(self.lineup.number_at(position));
        let note = match (self.lineup.levels[position], page.references.get(i)) {
            (None, _) if puzzle.givens.is_full() => t!(flaw_full),
            (None, _) => t!(paper_flawed),
            (_, Some(&number)) if page.kind == PageKind::Solutions => {
                t!(book_puzzle_page, number = number)
            }
            (Some(level), _) => words::level(level),
        };
        let both = [&name, &note].map(|words| self.locale.text(words)).join("   ");
        let font = fitted(&both, CAPTION, slot.room);
        let baseline = grid.corner.y - 0.65 * font.size;
        let after = setter.words(&name, font, slot.start, baseline) + width("  ", font);
        setter.words(&note, Font { bold: false, ..font }, after, baseline);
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
