//! What workers set, so that a visit for a plain sheet does not load it: a book's opening pages and
//! dividers, lessons, and printed hints.

use super::layout::{Area, Layout};
use super::limits::Limits;
use super::shape::{Colour, Drawing, Font, Shape, Square, point, rectangle};
use super::spelling::{numbers_as_typed, respelled};
use super::text::wrap;
use super::title::{Title, printed};
use super::typesetter::{Align, BODY, LEADING, Typesetter};
use super::{Page, PageKind, PageRenderer, QrCode};
use crate::explain::printed::{Diagram, Passage, PrintedLesson, SheetLessons};
use crate::explain::{Highlights, Tip};
use crate::format::code;
use crate::format::link::imprint_lines;
use crate::i18n::{Arg, Message, Role, names, t, words};
use crate::sudoku::{Cell, CellSet, Grid, Level, Marks, Position, Puzzle};

/// The rules page's puzzle and its solution, and the cell that it tells the reader to start with.
pub(super) const EXAMPLE: [&str; 2] = [
    "007910002385040010012580000806009001420067050001430027100320470034091060208674193",
    "647913582385742916912586734876259341423167859591438627169325478734891265258674193",
];
pub(super) const FIRST_CELL: Cell = Cell::at(8, 1);

/// All that one page is drawn from. Each list is the page's own.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct FilledPage {
    pub page: Page,
    pub puzzles: Vec<Puzzle>,
    pub codes: Vec<QrCode>,
    pub tips: Vec<Tip>,
}

impl FilledPage {
    /// Takes the page's own from the whole sheet's lists.
    pub fn new(page: &Page, puzzles: &[Puzzle], codes: &[QrCode], tips: &[Tip]) -> Self {
        Self {
            page: page.clone(),
            puzzles: puzzles[page.drawn_from()].into(),
            codes: page.codes_among(codes).into(),
            tips: page.tips_among(tips).into(),
        }
    }
}

const fn bold(size: f32) -> Font {
    Font { size, bold: true }
}

const fn regular(size: f32) -> Font {
    Font { size, bold: false }
}

impl PageRenderer {
    /// A page with its matter.
    pub fn draw_whole(&self, filled: &FilledPage, lessons: &SheetLessons) -> Drawing {
        let mut drawing = self.draw(&filled.page, &filled.puzzles, &filled.codes);
        if filled.page.has_matter() {
            drawing.shapes.extend(self.matter(&filled.page, lessons, &filled.tips));
        }
        drawing
    }

    /// What `draw` leaves out of a page. `tips` are the page's own.
    pub fn matter(&self, page: &Page, lessons: &SheetLessons, tips: &[Tip]) -> Vec<Shape> {
        let (mut setter, body) = (self.typesetter(page), Layout::new(self, page).body);
        // Type and ornaments grow with the page, from their sizes on A5.
        let scale = self.options.page_size().0 / 148.0;
        let mut matter = Matter { book: self, setter: &mut setter, scale };
        match (page.kind, &lessons.practice) {
            (PageKind::Title, _) => matter.title_page(page),
            (PageKind::Imprint, _) => matter.imprint(),
            (PageKind::Divider(_) | PageKind::KeyDivider, _) => matter.divider(page),
            (PageKind::Rules, _) => self.lesson(&self.rules(), page, body, &mut setter),
            (PageKind::Contents, _) => self.contents(page, body, &mut setter),
            (PageKind::Tips, _) => self.tips(page, tips, body, &mut setter),
            (PageKind::Lesson(index), _) => {
                self.lesson(&lessons.book[index], page, body, &mut setter)
            }
            (PageKind::Practice, Some(lesson)) => self.lesson(lesson, page, body, &mut setter),
            (PageKind::Puzzles, Some(lesson)) => self.lesson_row(lesson, body, &mut setter),
            _ => {}
        }
        setter.shapes
    }

    pub(super) fn rules(&self) -> PrintedLesson {
        let text = |words| self.locale.isolated(&words);
        let [givens, solution] = EXAMPLE.map(Grid::drawn);
        let mut highlights = Highlights::of_units([FIRST_CELL.units()[0]]);
        highlights.areas.push((CellSet::of(FIRST_CELL), Role::Placed));
        let diagram = |position, highlights, name| Diagram {
            position,
            highlights,
            is_numbered: false,
            name: text(name),
            words: Vec::new(),
        };
        let solved = Position::new(givens, &solution, Marks::default());
        let digit = solution.get(FIRST_CELL).expect("it is full");
        let is_fair = self.lineup.sheet.is_some_and(|sheet| sheet.is_fair || sheet.focus.is_some());
        let may_need_trial = !is_fair && self.lineup.levels.contains(&Some(Level::Expert));
        let passages = vec![
            Passage::Title(text(t!(book_rules))),
            Passage::Paragraph(text(t!(book_rules_grid))),
            Passage::Paragraph(text(t!(book_rules_goal))),
            Passage::Paragraph(text(if may_need_trial {
                t!(book_rules_trial)
            } else {
                t!(book_rules_logic)
            })),
            Passage::Boards(vec![
                diagram(Position::of(givens), highlights, t!(book_example)),
                diagram(solved, Highlights::default(), t!(book_example_solved)),
            ]),
            Passage::Paragraph(text(t!(book_example_step, digit = digit))),
            Passage::Paragraph(text(t!(book_example_next))),
        ];
        PrintedLesson { sections: vec![passages] }
    }

    /// The numbers of the puzzles that a divider opens.
    pub(super) fn range(&self, page: &Page) -> Option<Message> {
        let PageKind::Divider(end) = page.kind else { return None };
        let [first, last] = [page.positions.start, end - 1].map(|at| self.lineup.number_at(at));
        Some(match last - first {
            0 => t!(puzzle_number, number = first),
            1 => t!(book_pair, first = first, last = last),
            _ => t!(book_range, first = first, last = last),
        })
    }
}

struct Matter<'a> {
    book: &'a PageRenderer,
    setter: &'a mut Typesetter,
    scale: f32,
}

impl Matter<'_> {
    fn title_page(&mut self, page: &Page) {
        let (area, scale) = (self.setter.area, self.scale);
        for (inset, width) in [(0.5, 1.0), (2.4, 0.25)] {
            let from = area.at(inset, area.top + inset);
            let frame = rectangle(from, area.at(area.width - inset, area.bottom - inset));
            self.setter.shapes.push(Shape::stroked(frame, self.setter.pen(width)));
        }
        let down = |share: f32| area.bottom * share;
        self.own_words(&self.book.book_title(), bold(12.0 * scale), down(0.24), down(0.25));
        self.setter.rule(area.width * 0.4, area.width * 0.6, down(0.385), 0.5, 0.0);
        let top = self.setter.centred(&self.subtitle(page), regular(4.4 * scale), down(0.41));
        let (top, side) = (down(0.52).max(top + 2.0), down(0.22));
        self.emblem(area.square((area.width - side) / 2.0, top, side));
        let author = printed(&self.book.options.author);
        self.own_words(&author, regular(5.6 * scale), down(0.84), down(0.1));
        if self.book.options.name_date {
            self.setter.blank(&t!(paper_name), area.width * 0.15, area.width * 0.85, down(0.95));
        }
    }

    /// Centred on `middle`, and no taller than `height`.
    fn own_words(&mut self, text: &str, font: Font, middle: f32, height: f32) {
        let Typesetter { area, limits, .. } = *self.setter;
        let title = Title::within(text, font, limits, area.width - 16.0, height);
        self.setter.title(&title, middle - title.text_height() / 2.0);
    }

    /// A pupil's booklet is named by its group, and a book by its count and levels.
    fn subtitle(&self, page: &Page) -> Message {
        let lineup = &self.book.lineup;
        if page.opens_part {
            return names::phrases(
                self.book.part_name(page),
                [t!(puzzle_count, count = lineup.count())],
            );
        }
        let puzzles = t!(puzzle_count, count = lineup.total());
        let levels = lineup.levels.iter().flatten().copied();
        match levels
            .clone()
            .min()
            .zip(levels.max())
            .map(|(low, high)| [low, high].map(words::level))
        {
            Some([low, high]) if low != high => {
                t!(book_levels, puzzles = puzzles, low = low, high = high)
            }
            Some([level, _]) => t!(book_one_level, puzzles = puzzles, level = level),
            None => puzzles,
        }
    }

    /// A box of a sudoku, with its diagonal in black.
    fn emblem(&mut self, Square { corner, side }: Square) {
        let step = side / 3.0;
        for (i, digit) in [4, 0, 2, 0, 5, 0, 8, 0, 6].into_iter().enumerate() {
            let (x, y) = (corner.x + (i % 3) as f32 * step, corner.y + (i / 3) as f32 * step);
            let (fill, colour) = match (i % 4, digit) {
                (0, _) => (Colour::Ink, Colour::Paper),
                (_, 0) => (Colour::Paper, Colour::Ink),
                _ => (Colour::Shade, Colour::Ink),
            };
            self.setter.shapes.push(Shape::Path {
                segments: rectangle(point(x, y), point(x + step, y + step)),
                fill: Some(fill),
                stroke: Some(self.setter.pen(0.4)),
            });
            if digit > 0 {
                let at = point(x + step / 2.0, y + step * 0.73);
                let digits = vec![(at, self.book.locale.numerals.digit(digit))];
                self.setter.shapes.push(Shape::Digits { digits, font: bold(step * 0.68), colour });
            }
        }
    }

    /// At the foot of the page: the title, the author, the publisher's own lines, and the bare code.
    fn imprint(&mut self) {
        let PageRenderer { lineup, options, tag, locale, .. } = self.book;
        let Area { width, top, bottom, .. } = self.setter.area;
        self.setter.limits = Limits::BOOK;
        let own = imprint_lines(&respelled(&imprint_lines(&options.imprint).join("\n")));
        let quoted = |line: String| locale.isolated(&t!(bare, value = Arg::Quoted(line)));
        let head = [self.book.book_title(), printed(&options.author), String::new()];
        let paragraphs =
            Vec::from_iter(head.into_iter().chain(own.iter().map(|line| numbers_as_typed(line))));
        let lines = |font| {
            let wrapped = |text: &String| {
                if text.is_empty() { vec![String::new()] } else { wrap(text, font, width) }
            };
            let mut lines = Vec::from_iter(paragraphs.iter().flat_map(wrapped));
            lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
            lines.pop_if(|line| line.is_empty());
            lines
        };
        let height = |font: Font| lines(font).len() as f32 * LEADING * font.size;
        let fits = |&font: &Font| height(font) < bottom - top - 14.0;
        let font = [3.2, 2.8]
            .map(regular)
            .into_iter()
            .find(fits)
            .unwrap_or(regular(Limits::BOOK.smallest));
        let start = bottom - 9.0 - height(font);
        self.setter.rule(0.0, 25.0, start - 3.0, 0.4, 0.0);
        self.setter.lines(
            &Vec::from_iter(lines(font).into_iter().map(quoted)),
            font,
            Align::Start,
            0.0,
            start,
        );
        let code = lineup.sheet.map(|sheet| Arg::Notation(code::grouped(&sheet)));
        if let Some(code) = code.or(tag.clone().map(Arg::Quoted)) {
            self.setter.words(
                &t!(bare, value = code),
                regular(Limits::BOOK.smallest),
                0.0,
                bottom - 1.0,
            );
        }
    }

    fn divider(&mut self, page: &Page) {
        let (area, scale) = (self.setter.area, self.scale);
        let middle = area.bottom * 0.36;
        let mut top = self.setter.centred(&self.book.part_name(page), bold(11.0 * scale), middle);
        self.setter.rule(area.width * 0.3, area.width * 0.7, top + 2.0 * scale, 0.5, 0.0);
        top += 7.0 * scale;
        if let Some(range) = self.book.range(page) {
            top = self.setter.centred(&range, regular(4.6 * scale), top);
        }
        // The key to a set of booklets is a booklet too, and this is its cover.
        if page.number == Some(1) {
            self.own_words(&self.book.book_title(), bold(7.0 * scale), 0.5 * middle, 0.6 * middle);
            self.setter.centred(&self.book.origin(), regular(BODY.size * scale), top);
        }
        let PageKind::Divider(end) = page.kind else { return };
        let Some(level) = self.book.lineup.level_of(page.positions.start..end) else { return };
        let size = 5.0 * scale;
        self.setter.level_dots(level, (area.width - 5.5 * size) / 2.0, middle - 9.0 * scale, size);
        self.setter.centred(&words::expect(level), regular(BODY.size * scale), top + 4.0 * scale);
    }
}
