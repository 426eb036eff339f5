//! A line of text as glyphs, in the order in which they stand from the left.

use harfrust::{
    Buffer, BufferFlags, ClusterLevel, Direction, Font, GlyphId, Script, ShapeOptions, ShapePlan,
    ShaperFont,
};
use unicode_bidi::{Level, ParagraphBidiInfo};

use super::fonts::{FILES, Usage, spare_code};
use crate::i18n::numerals::is_unseen;

/// The width, in ems, that a reader is told for each further letter of a ligature. Poppler takes a
/// narrower one for the end of a word.
const SPARE_WIDTH: f32 = 0.15;

/// Lengths are in ems, and `y` points up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glyph {
    /// What stands for it in the file.
    pub code: u16,
    pub x: f32,
    pub y: f32,
    pub usage: Usage,
}

/// One weight of the typeface.
pub struct Face {
    pub font: Font,
    /// From left to right, then from right to left.
    plans: [ShapePlan; 2],
}

const WAYS: [(Direction, Script); 2] =
    [(Direction::LeftToRight, Script::LATIN), (Direction::RightToLeft, Script::ARABIC)];

impl Face {
    pub fn new(bold: bool) -> Self {
        let font = Font::new(FILES[usize::from(bold)], 0).expect("the typeface is sound");
        let plans = WAYS.map(|(way, script)| ShapePlan::new(&font, way, Some(script), None, &[]));
        Self { font, plans }
    }

    /// The glyph that draws nothing.
    pub fn blank(&self) -> u16 {
        ShaperFont::new(&self.font).nominal_glyph(' '.into()).unwrap_or_default().to_u32() as u16
    }

    /// The glyphs of a line, and its width.
    pub fn shape(&self, text: &str, right_to_left: bool) -> (Vec<Glyph>, f32) {
        let (mut glyphs, mut pen) = (Vec::new(), 0.0);
        if !text.is_empty() {
            let level = if right_to_left { Level::rtl() } else { Level::ltr() };
            let (levels, runs) =
                ParagraphBidiInfo::new(text, Some(level)).visual_runs(0..text.len());
            for run in runs {
                self.shape_run(
                    &text[run.clone()],
                    levels[run.start].is_rtl(),
                    &mut glyphs,
                    &mut pen,
                );
            }
        }
        (glyphs, pen)
    }

    /// A reader takes each glyph for one character, so a ligature is followed by a blank glyph for
    /// each further letter. Told that one glyph is «لا», readers would copy it as «ال».
    fn shape_run(&self, text: &str, right_to_left: bool, glyphs: &mut Vec<Glyph>, pen: &mut f32) {
        let (font, way) = (ShaperFont::new(&self.font), usize::from(right_to_left));
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(WAYS[way].0);
        buffer.set_script(Some(WAYS[way].1));
        buffer.set_cluster_level(ClusterLevel::MonotoneCharacters);
        buffer.set_flags(
            BufferFlags::REMOVE_DEFAULT_IGNORABLES | BufferFlags::DO_NOT_INSERT_DOTTED_CIRCLE,
        );
        let options = ShapeOptions::new().plan(Some(&self.plans[way]));
        harfrust::shape(&font, &mut buffer, options).expect("the plan is for this way and script");

        let ems = |units: i32| units as f32 / f32::from(self.font.units_per_em());
        let is_mark =
            |c: char| font.nominal_glyph(c.into()).is_some_and(|id| font.glyph_h_advance(id) == 0);
        let shaped: Vec<_> = buffer.glyph_infos().iter().zip(buffer.glyph_positions()).collect();
        for cluster in shaped.chunk_by(|a, b| a.0.cluster == b.0.cluster) {
            let start = cluster[0].0.cluster as usize;
            let later =
                shaped.iter().map(|(info, _)| info.cluster as usize).filter(|&at| at > start);
            let mut characters: Vec<char> = text[start..later.min().unwrap_or(text.len())]
                .chars()
                .filter(|&c| !is_unseen(c))
                .collect();
            if right_to_left {
                characters.reverse();
            }
            for (info, position) in cluster {
                let width = ems(font.glyph_h_advance(GlyphId::new(info.glyph_id)));
                let own = characters.iter().position(|&c| is_mark(c) == (width == 0.0));
                let character = own.map(|i| characters.remove(i));
                let spares = characters.iter().filter(|&&c| width > 0.0 && !is_mark(c)).count();
                let usage = Usage::new(character, width - spares as f32 * SPARE_WIDTH);
                let (x, y) = (*pen + ems(position.x_offset), ems(position.y_offset));
                // Glyph 0 is the empty box.
                glyphs.extend((info.glyph_id > 0).then_some(Glyph {
                    code: info.glyph_id as u16,
                    x,
                    y,
                    usage,
                }));
                *pen += ems(position.x_advance);
            }
            for (i, &character) in characters.iter().enumerate() {
                let x = *pen - (characters.len() - i) as f32 * SPARE_WIDTH;
                let usage = Usage::new(Some(character), SPARE_WIDTH);
                glyphs.extend(spare_code(character).map(|code| Glyph { code, x, y: 0.0, usage }));
            }
        }
    }
}
