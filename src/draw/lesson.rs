//! Lessons on paper: in the pages that a sheet sets aside for one, or as a handout of any length.

use super::flow::Flow;
use super::layout::{Area, FOLIO};
use super::limits::Limits;
use super::shape::Drawing;
use super::typesetter::{Align, SMALL, Typesetter};
use super::{Board, Page, PageRenderer};
use crate::explain::printed::{Passage, PrintedLesson};
use crate::format::link::PrintOptions;
use crate::i18n::{Language, Locale, t};

/// The sizes of type that are tried in turn, as shares of the usual one.
const SCALES: [f32; 10] = [1.1, 1.05, 1.0, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65];
/// No type is made smaller than this for the sake of one more section.
const LEAST_FOR_MORE: f32 = 0.9;

/// The inside of A4.
const HANDOUT: Area =
    Area { left: 14.0, width: 182.0, top: 14.0, bottom: 283.0, right_to_left: false };
const HANDOUT_TYPE: f32 = 3.6;

impl PageRenderer {
    /// The lesson in the `page_count` pages that it has: its first section and as many more as fit, in the
    /// largest type that holds them.
    pub(super) fn flow(&self, lesson: &PrintedLesson, body: Area, page_count: usize) -> Flow {
        let usual = if self.options.is_small() { 3.5 } else { 3.9 };
        let flow = |scale: f32, sections: &[Vec<Passage>]| {
            Flow::new(&sections.concat(), usual * scale, body.width, Limits::of(&self.options))
        };
        let fits = |flow: &Flow| flow.pages(body.height()).len() <= page_count;
        let mut sections = vec![lesson.sections[0].clone()];
        for section in &lesson.sections[1..] {
            sections.push(section.clone());
            if !fits(&flow(LEAST_FOR_MORE, &sections)) {
                sections.pop();
            }
        }
        let mut flows = SCALES.into_iter().map(|scale| flow(scale, &sections));
        flows.find(fits).unwrap_or_else(|| flow(SCALES[SCALES.len() - 1], &sections))
    }

    /// One of the pages that a lesson has to itself.
    pub(super) fn lesson(
        &self,
        lesson: &PrintedLesson,
        page: &Page,
        body: Area,
        setter: &mut Typesetter,
    ) {
        let flow = self.flow(lesson, body, page.kind.page_count(&self.options));
        match flow.pages(body.height()).get(page.continued) {
            Some(strips) => flow.draw(strips.clone(), body.top, setter),
            None => notes(body, setter),
        }
    }

    /// In place of a row of puzzles: the diagram, and beside it all the words of the first section.
    pub(super) fn lesson_row(&self, lesson: &PrintedLesson, row: Area, setter: &mut Typesetter) {
        let side = row.height().min(0.45 * row.width);
        let mut words = Vec::new();
        for passage in &lesson.sections[0] {
            if let Passage::Explained(diagram) = passage {
                setter.board(&Board::of_diagram(diagram), row.square(0.0, row.top, side));
                words.extend(diagram.words.iter().cloned().map(Passage::Paragraph));
            } else {
                words.push(passage.clone());
            }
        }
        setter.area = row.from(side + 5.0);
        let flow = self.flow(&PrintedLesson { sections: vec![words] }, setter.area, 1);
        flow.draw(flow.pages(f32::MAX).remove(0), row.top, setter);
    }
}

/// A page that a short lesson leaves over is ruled for the reader's notes.
fn notes(body: Area, setter: &mut Typesetter) {
    const PITCH: f32 = 11.0;
    let top = setter.heading(&t!(book_notes), body.top);
    for line in 1..=((body.bottom - top) / PITCH) as u8 {
        setter.rule(0.0, body.width, top + PITCH * f32::from(line), 0.2, 0.5);
    }
}

/// Every section of a lesson, on pages of A4. `name` stands in each foot.
pub fn handout(lesson: &PrintedLesson, name: &str, locale: Locale) -> Vec<Drawing> {
    let area = Area { right_to_left: locale.language == Language::Arabic, ..HANDOUT };
    let flow = Flow::new(&lesson.sections.concat(), HANDOUT_TYPE, area.width, Limits::LOOSE);
    let (pages, (width, height)) =
        (flow.pages(area.height() - FOLIO), PrintOptions::default().page_size());
    let draw = |(i, strips): (usize, &std::ops::Range<usize>)| {
        let mut setter = Typesetter::new(locale, area, Limits::LOOSE);
        flow.draw(strips.clone(), area.top, &mut setter);
        let baseline = area.bottom - 1.2;
        setter.line(name.into(), SMALL, Align::Start, 0.0, baseline);
        setter.ending(
            &t!(paper_page, number = i + 1, total = pages.len()),
            SMALL,
            area.width,
            baseline,
        );
        Drawing { width, height, shapes: setter.shapes }
    };
    pages.iter().enumerate().map(draw).collect()
}
