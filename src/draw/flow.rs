//! Running text with its diagrams, broken into pages: a lesson, a handout, or a book's rules.

use std::ops::Range;

use super::Board;
use super::limits::Limits;
use super::shape::{Font, Shape};
use super::text::{width, wrap};
use super::typesetter::{Align, LEADING, Typesetter};
use crate::explain::printed::{Diagram, Passage};

/// The room between a diagram and what stands beside it.
const GUTTER: f32 = 6.0;

/// Passages as strips across a page, none of which can be parted.
pub struct Flow {
    width: f32,
    font: Font,
    limits: Limits,
    strips: Vec<Strip>,
}

#[derive(Default)]
struct Strip {
    /// The space over it, unless it starts a page.
    space: f32,
    height: f32,
    /// Whether the next strip must be on the same page.
    holds_next: bool,
    /// Each with its start, its distance from the strip's top, and its side.
    boards: Vec<(Board, f32, f32, f32)>,
    lines: Vec<Line>,
}

struct Line {
    text: String,
    font: Font,
    start: f32,
    /// From the strip's top.
    top: f32,
    /// Whether it is centred on `start`, upside down.
    is_turned: bool,
}

impl Flow {
    /// In type of `size`, on pages whose text is `width` wide.
    pub fn new(passages: &[Passage], size: f32, width: f32, limits: Limits) -> Self {
        let font = limits.font(Font { size, bold: false });
        let mut flow = Self { width, font, limits, strips: Vec::new() };
        let scaled = |scale: f32, bold| limits.font(Font { size: font.size * scale, bold });
        for passage in passages {
            match passage {
                Passage::Title(text) => flow.text(text, scaled(1.5, true), 0.0),
                Passage::Heading(text) => flow.text(text, scaled(1.1, true), 0.8),
                Passage::Paragraph(text) => flow.text(text, font, 0.35),
                Passage::Note(text) => flow.text(text, scaled(0.85, false), 0.5),
                Passage::Explained(diagram) => flow.explained(diagram),
                Passage::Boards(diagrams) => flow.boards(diagrams),
            }
        }
        flow
    }

    /// The strips of each page that is `height` high.
    pub fn pages(&self, height: f32) -> Vec<Range<usize>> {
        let (mut pages, mut start, mut end, mut used) = (Vec::new(), 0, 0, 0.0);
        for together in self.strips.split_inclusive(|strip| !strip.holds_next) {
            let needed: f32 = together.iter().map(|strip| strip.space + strip.height).sum();
            if used + needed > height && start < end {
                pages.push(start..end);
                start = end;
            }
            used = if start == end { needed - together[0].space } else { used + needed };
            end += together.len();
        }
        pages.push(start..end);
        pages
    }

    pub fn draw(&self, strips: Range<usize>, mut top: f32, setter: &mut Typesetter) {
        for (i, strip) in self.strips[strips].iter().enumerate() {
            top += if i > 0 { strip.space } else { 0.0 };
            for (board, start, down, side) in &strip.boards {
                setter.board(board, setter.area.square(*start, top + down, *side));
            }
            for Line { text, font, start, top: down, is_turned } in &strip.lines {
                let align = if *is_turned { Align::Middle } else { Align::Start };
                let end =
                    setter.lines(std::slice::from_ref(text), *font, align, *start, top + down);
                if let Some(line) = setter.shapes.pop_if(|_| *is_turned) {
                    let middle = setter.area.at(*start, (top + down + end) / 2.0);
                    setter.shapes.push(Shape::Turned(middle, line.into()));
                }
            }
            top += strip.height;
        }
    }

    /// `space` is in ems. A heading stays with what follows, and no lone line starts or ends a page.
    fn text(&mut self, text: &str, font: Font, space: f32) {
        let lines = paragraph(text, font, 0.0, self.width, 0.0);
        self.each_apart(lines, space * font.size, font.bold);
    }

    fn each_apart(&mut self, lines: Vec<Line>, space: f32, holds_next: bool) {
        let rows = Vec::from_iter(lines.chunk_by(|a, b| a.top == b.top).map(<[Line]>::len));
        let mut lines = lines.into_iter().map(|line| Line { top: 0.0, ..line });
        for (i, &count) in rows.iter().enumerate() {
            let lines = Vec::from_iter(lines.by_ref().take(count));
            self.strips.push(Strip {
                space: if i == 0 { space } else { 0.0 },
                height: bottom(&lines),
                holds_next: holds_next || i + 1 < rows.len() && (i == 0 || i + 2 == rows.len()),
                boards: Vec::new(),
                lines,
            });
        }
    }

    /// The least side at which a diagram's small digits are in type that is allowed.
    fn least_side(&self, diagram: &Diagram) -> f32 {
        Board::of_diagram(diagram).least_side(self.limits).min(self.width)
    }

    /// A diagram with its sentences beside it, or where the page is narrow, under it.
    fn explained(&mut self, diagram: &Diagram) {
        let (board, size) = (Board::of_diagram(diagram), self.font.size);
        let side = self.least_side(diagram).max(21.0 * size).min(self.width);
        let mut strip = Strip { space: 0.6 * size, height: side + 0.5 * size, ..Strip::default() };
        let start = side + GUTTER;
        if self.width - start < 20.0 * size {
            strip.boards.push((board, (self.width - side) / 2.0, 0.0, side));
            self.strips.push(strip);
            for i in 0..diagram.words.len() {
                self.each_apart(self.item(diagram, i, 0.0, 0.0), 0.35 * size, false);
            }
            return;
        }
        strip.boards.push((board, 0.0, 0.0, side));
        for i in 0..diagram.words.len() {
            strip.lines.extend(self.item(diagram, i, start, bottom(&strip.lines) + 0.35 * size));
        }
        strip.height = strip.height.max(bottom(&strip.lines));
        self.strips.push(strip);
    }

    /// One of a diagram's sentences. Where there are several, a bullet hangs before each.
    fn item(&self, diagram: &Diagram, index: usize, start: f32, top: f32) -> Vec<Line> {
        let bullet = if diagram.words.len() > 1 { "•" } else { "" };
        let indent = start + 2.5 * width(bullet, self.font);
        let mut lines = paragraph(bullet, self.font, start, self.width, top);
        lines.extend(paragraph(&diagram.words[index], self.font, indent, self.width - indent, top));
        lines
    }

    /// Two in a row where they fit, each under its name and over its answer.
    fn boards(&mut self, diagrams: &[Diagram]) {
        let least = diagrams.iter().map(|diagram| self.least_side(diagram)).fold(0.0, f32::max);
        let half = (self.width - GUTTER) / 2.0;
        let (columns, room) = if half >= least { (2, half) } else { (1, self.width) };
        let side = room.min(least.max(if columns == 2 { 21.0 * self.font.size } else { 0.0 }));
        let small = self.limits.font(Font { size: 0.8 * self.font.size, bold: false });
        for row in diagrams.chunks(columns) {
            let mut strip = Strip { space: 0.6 * self.font.size, ..Strip::default() };
            for (i, diagram) in row.iter().enumerate() {
                let middle = i as f32 * (room + GUTTER) + room / 2.0;
                let start = middle - side / 2.0;
                let name =
                    paragraph(&diagram.name, Font { bold: true, ..self.font }, start, side, 0.0);
                let top = bottom(&name);
                strip.boards.push((Board::of_diagram(diagram), start, top, side));
                strip.lines.extend(name);
                // Read from the other side, the last line comes first.
                let mut answer = wrap(&diagram.words.join(" "), small, room);
                answer.reverse();
                let answer = stacked(answer, small, middle, top + side + 1.5);
                strip.lines.extend(answer.into_iter().map(|line| Line { is_turned: true, ..line }));
                strip.height = bottom(&strip.lines).max(top + side + 0.5 * self.font.size);
            }
            self.strips.push(strip);
        }
    }
}

fn paragraph(text: &str, font: Font, start: f32, room: f32, top: f32) -> Vec<Line> {
    stacked(wrap(text, font, room), font, start, top)
}

fn stacked(lines: Vec<String>, font: Font, start: f32, top: f32) -> Vec<Line> {
    let line = |(i, text)| Line {
        text,
        font,
        start,
        top: top + i as f32 * LEADING * font.size,
        is_turned: false,
    };
    lines.into_iter().enumerate().map(line).collect()
}

fn bottom(lines: &[Line]) -> f32 {
    lines.iter().map(|line| line.top + LEADING * line.font.size).fold(0.0, f32::max)
}
