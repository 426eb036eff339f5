//! A book's matter: its opening pages and its dividers. Workers draw it, so that a visit for a
//! loose sheet does not load it.

use super::layout::{Area, FOOT, MARGIN};
use super::shape::{Colour, Drawing, Font, Shape, Square, Stroke, point, rectangle};
use super::text::wrap;
use super::typesetter::{BODY, Title, Typesetter};
use super::{Board, Page, PageKind, PageRenderer, QrCode, site};
use crate::explain::Highlights;
use crate::format::link::capped;
use crate::i18n::numerals::trim;
use crate::i18n::{Arg, Message, Role, names, t, words};
use crate::sudoku::{Cell, CellSet, Grid, Level, Puzzle};

/// The rules page's puzzle and its solution, and the cell that it tells the reader to start with.
pub(super) const EXAMPLE: [&str; 2] = [
    "007910002385040010012580000806009001420067050001430027100320470034091060208674193",
    "647913582385742916912586734876259341423167859591438627169325478734891265258674193",
];
pub(super) const FIRST_CELL: Cell = Cell::at(8, 1);

const fn bold(size: f32) -> Font {
    Font { size, bold: true }
}

const fn regular(size: f32) -> Font {
    Font { size, bold: false }
}

impl PageRenderer {
    /// Any page, a book's matter included.
    pub fn draw_any(&self, page: &Page, puzzles: &[Puzzle], codes: &[QrCode]) -> Drawing {
        let mut drawing = self.draw(page, puzzles, codes);
        let mut setter =
            Typesetter { locale: self.locale, area: Area::new(self, page), shapes: Vec::new() };
        // Type and ornaments grow with the page, from their sizes on A5.
        let mut matter = Matter { book: self, setter: &mut setter, scale: drawing.width / 148.0 };
        match page.kind {
            PageKind::Title => matter.title_page(),
            PageKind::Colophon => matter.colophon(),
            PageKind::Rules => matter.rules(),
            PageKind::Contents => matter.contents(),
            PageKind::Divider(_) | PageKind::KeyDivider => matter.divider(page),
            _ => {}
        }
        drawing.shapes.append(&mut setter.shapes);
        drawing
    }
}

struct Matter<'a> {
    book: &'a PageRenderer,
    setter: &'a mut Typesetter,
    scale: f32,
}

impl Matter<'_> {
    fn title_page(&mut self) {
        let (area, scale) = (self.setter.area, self.scale);
        for (inset, width) in [(0.5, 1.0), (2.4, 0.25)] {
            let (from, to) =
                (area.at(inset, MARGIN + inset), area.at(area.width - inset, area.bottom - inset));
            let stroke = Stroke { colour: Colour::Ink, width, dash: 0.0 };
            self.setter.shapes.push(Shape::stroked(rectangle(from, to), stroke));
        }
        let down = |share: f32| area.bottom * share;
        self.own_words(&self.book.book_title(), bold(12.0 * scale), down(0.25), down(0.22));
        self.setter.rule(area.width * 0.4, area.width * 0.6, down(0.385), 0.5, 0.0);
        self.setter.centred(&self.subtitle(), regular(4.4 * scale), down(0.435));
        self.emblem(area.square((area.width - down(0.25)) / 2.0, down(0.5), down(0.25)));
        self.own_words(
            &capped(&self.book.options.author),
            regular(5.6 * scale),
            down(0.85),
            down(0.1),
        );
        if self.book.options.name_date {
            self.setter.blank(&t!(paper_name), area.width * 0.15, area.width * 0.85, down(0.945));
        }
    }

    /// Centred on `middle`, and no taller than `height`.
    fn own_words(&mut self, text: &str, font: Font, middle: f32, height: f32) {
        let room = self.setter.area.width - 16.0;
        let mut title = Title { font, lines: wrap(text, font, room) };
        while title.text_height() > height {
            title.font.size *= 0.93;
            title.lines = wrap(text, title.font, room);
        }
        self.setter.title(&title, middle - title.text_height() / 2.0);
    }

    fn subtitle(&self) -> Message {
        let lineup = &self.book.lineup;
        let puzzles = t!(puzzle_count, count = lineup.total());
        let levels = lineup.levels.iter().flatten();
        match levels.clone().min().zip(levels.max()).map(|(&low, &high)| [low, high]) {
            Some([low, high]) if low < high => {
                t!(
                    book_levels,
                    puzzles = puzzles,
                    low = words::level(low),
                    high = words::level(high)
                )
            }
            Some([level, _]) => t!(book_one_level, puzzles = puzzles, level = words::level(level)),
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
            self.tile(Square { corner: point(x, y), side: step }, fill);
            if digit > 0 {
                let at = point(x + step / 2.0, y + step * 0.73);
                let digits = vec![(at, self.book.locale.numerals.digit(digit))];
                self.setter.shapes.push(Shape::Digits { digits, font: bold(step * 0.68), colour });
            }
        }
    }

    fn tile(&mut self, Square { corner, side }: Square, fill: Colour) {
        self.setter.shapes.push(Shape::Path {
            segments: rectangle(corner, point(corner.x + side, corner.y + side)),
            fill: Some(fill),
            stroke: Some(Stroke { colour: Colour::Ink, width: 0.4, dash: 0.0 }),
        });
    }

    fn colophon(&mut self) {
        let PageRenderer { lineup, options, site, .. } = self.book;
        let quoted = |text: String| t!(bare, value = Arg::Quoted(text));
        let author = Some(trim(&options.author)).filter(|author| !author.is_empty());
        let layout = [
            Some(options.paper.label()),
            Some(t!(
                book_per_page,
                puzzles = t!(puzzle_count, count = options.grids_per_page() as u8)
            )),
            options.candidates.then(|| t!(summary_candidates)),
            self.book.has_codes().then(|| t!(summary_qr)),
        ];
        let layout = names::in_a_line(options.binding.label(), layout.into_iter().flatten());
        let paragraphs = [
            Some(quoted(self.book.book_title())),
            author.map(|author| quoted(capped(author))),
            Some(if lineup.sheet.is_some() { t!(book_remake) } else { t!(book_laid_out) }),
            Some(self.book.origin()),
            Some(layout),
            site.clone().filter(|site| site::is_public(site)).map(quoted),
        ];
        let top = self.setter.area.bottom * 0.62;
        self.setter.rule(0.0, 25.0, top - 2.0, 0.4, 0.0);
        self.paragraphs(paragraphs.iter().flatten(), 3.2, top, self.setter.area.bottom);
    }

    fn rules(&mut self) {
        let (area, top) = (self.setter.area, self.heading(&t!(book_rules)));
        let [givens, solution] = EXAMPLE.map(Grid::drawn);
        let cell = FIRST_CELL;
        let (side, bottom) = (area.width / 2.0 - 2.0, area.bottom - FOOT);
        let boards_top = top + (bottom - top - side) * 0.53;
        let size = 3.8 * self.scale.sqrt();
        self.paragraphs(
            [t!(book_rules_grid), t!(book_rules_goal), t!(book_rules_logic)].iter(),
            size,
            top,
            boards_top - 8.0,
        );
        let mut highlights = Highlights::of_units([cell.units()[0]]);
        highlights.areas.push((CellSet::of(cell), Role::Placed));
        for (board, name, start) in [
            (Board { highlights, ..Board::of(givens) }, t!(book_example), 0.0),
            (Board::of_solution(givens, solution), t!(book_example_solved), area.width - side),
        ] {
            self.setter.words(&name, bold(size), start, boards_top - 2.4);
            board.draw(
                area.square(start, boards_top, side),
                self.book.locale.numerals,
                &mut self.setter.shapes,
            );
        }
        let digit = solution.get(cell).expect("it is full");
        let advice = [t!(book_example_step, digit = digit), t!(book_example_next)];
        self.paragraphs(advice.iter(), size, boards_top + side + 5.0, bottom);
    }

    fn contents(&mut self) {
        let (book, area, top) = (self.book, self.setter.area, self.heading(&t!(book_contents)));
        let pitch = ((area.bottom - FOOT - top) / book.parts.len() as f32).min(12.0 * self.scale);
        let font = regular((pitch * 0.62).min(4.4 * self.scale));
        let listed = book.parts.iter().filter(|part| part.kind != PageKind::Contents);
        for (i, part) in listed.enumerate() {
            let baseline = top + pitch * (i as f32 + 0.7);
            let mut end = self.setter.words(
                &book.part_name(part),
                Font { bold: true, ..font },
                0.0,
                baseline,
            );
            if let Some(range) = self.range(part) {
                end = self.setter.words(&range, regular(font.size * 0.8), end + 4.0, baseline);
            }
            self.setter.rule(end + 3.0, area.width - 3.0 * font.size, baseline, 0.2, 0.5);
            self.setter.ending(
                &t!(bare, value = part.number.unwrap_or_default()),
                font,
                area.width,
                baseline,
            );
        }
    }

    fn divider(&mut self, page: &Page) {
        let (area, scale, lineup) = (self.setter.area, self.scale, &self.book.lineup);
        let middle = area.bottom * 0.42;
        self.setter.centred(&self.book.part_name(page), bold(11.0 * scale), middle);
        self.setter.rule(area.width * 0.3, area.width * 0.7, middle + 9.0 * scale, 0.5, 0.0);
        if let Some(range) = self.range(page) {
            self.setter.centred(&range, regular(4.6 * scale), middle + 19.0 * scale);
        }
        let PageKind::Divider(end) = page.kind else { return };
        let Some(level) = lineup.level_of(page.positions.start..end) else { return };
        let (side, gap) = (7.0 * scale, 2.0 * scale);
        for (i, step) in Level::ALL.into_iter().enumerate() {
            let start = (area.width + gap) / 2.0 + (i as f32 - 2.0) * (side + gap);
            let fill = if step <= level { Colour::Ink } else { Colour::Paper };
            self.tile(area.square(start, middle - 26.0 * scale, side), fill);
        }
        self.setter.centred(
            &words::expect(level),
            regular(BODY.size * scale),
            middle + 29.0 * scale,
        );
    }

    /// The numbers of the puzzles that a divider opens.
    fn range(&self, page: &Page) -> Option<Message> {
        let PageKind::Divider(end) = page.kind else { return None };
        let [first, last] =
            [page.positions.start, end - 1].map(|at| self.book.lineup.number_at(at));
        Some(match first == last {
            true => t!(puzzle_number, number = first),
            false => t!(book_range, first = first, last = last),
        })
    }

    /// Returns where the page goes on under it.
    fn heading(&mut self, words: &Message) -> f32 {
        let baseline = MARGIN + 10.0 * self.scale;
        self.setter.words(words, bold(7.0 * self.scale), 0.0, baseline);
        self.setter.rule(0.0, self.setter.area.width, baseline + 5.0 * self.scale, 0.4, 0.0);
        baseline + 9.0 * self.scale
    }

    fn paragraphs<'a>(
        &mut self,
        words: impl Iterator<Item = &'a Message>,
        size: f32,
        top: f32,
        bottom: f32,
    ) {
        let paragraphs: Vec<_> = words.map(|words| self.book.locale.isolated(words)).collect();
        self.setter.paragraphs(&paragraphs, size, 0.0, top, bottom - top);
    }
}
