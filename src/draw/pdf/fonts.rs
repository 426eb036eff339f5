//! The typeface in a PDF: its two files, and what a reader is told of each glyph.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use serde::{Deserialize, Serialize};

use super::deflated;
use super::shaping::Face;

/// Regular, then bold. They are already cut down to what the page writes, so they go in whole.
pub const FILES: [&[u8]; 2] = [
    include_bytes!("../../../assets/fonts/regular.ttf"),
    include_bytes!("../../../assets/fonts/bold.ttf"),
];

/// What the pages call them.
pub const RESOURCES: [Name; 2] = [Name(b"R"), Name(b"B")];

/// The six capitals tell one subset from another.
const NAMES: [Name; 2] = [Name(b"WARAQR+Vazirmatn-Regular"), Name(b"WARAQB+Vazirmatn-Bold")];

/// A code below this is a glyph's own number. One above draws nothing, and stands for a character.
const FIRST_SPARE: u16 = 0x1000;

pub fn spare_code(character: char) -> Option<u16> {
    u16::try_from(character).ok()?.checked_add(FIRST_SPARE)
}

/// What a glyph is when text is searched or copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Usage {
    pub character: char,
    /// In thousandths of an em.
    pub width: u16,
}

impl Usage {
    pub fn new(character: Option<char>, ems: f32) -> Self {
        // The second glyph of a character that has two stands for nothing.
        Self { character: character.unwrap_or('\u{2060}'), width: (ems * 1000.0).round() as u16 }
    }
}

/// The glyphs of one weight that some pages use.
#[derive(Default, Serialize, Deserialize)]
pub struct Used(BTreeMap<u16, Usage>);

impl Used {
    /// Of two letters that share a glyph, the first in Unicode is kept: Arabic's, not Persian's.
    pub fn note(&mut self, code: u16, usage: Usage) {
        let kept = self.0.entry(code).or_insert(usage);
        *kept = usage.min(*kept);
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(&code, &usage)| self.note(code, usage));
    }

    /// Writes the font, and returns its object.
    pub fn embed(&self, bold: bool, pdf: &mut Pdf, next: &mut Ref) -> Ref {
        let [font, glyphs, descriptor, file, glyph_map, text_map] = [(); 6].map(|()| next.bump());
        let (name, bytes) = (NAMES[usize::from(bold)], FILES[usize::from(bold)]);
        let system =
            SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(text_map);
        {
            let mut glyphs = pdf.cid_font(glyphs);
            glyphs.subtype(CidFontType::Type2).base_font(name).system_info(system);
            glyphs.font_descriptor(descriptor).cid_to_gid_map_stream(glyph_map);
            let mut widths = glyphs.widths();
            for (&code, usage) in &self.0 {
                widths.consecutive(code, [f32::from(usage.width)]);
            }
        }
        // Readers size a selection by these, so they follow the letters, not the tallest marks.
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(-500.0, -550.0, 1500.0, 1050.0))
            .italic_angle(0.0)
            .ascent(800.0)
            .descent(-250.0)
            .cap_height(710.0)
            .stem_v(if bold { 140.0 } else { 90.0 })
            .font_file2(file);
        pdf.stream(file, &deflated(bytes))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), bytes.len() as i32);

        let blank = Face::new(bold).blank();
        let codes = 0..=self.0.keys().last().copied().unwrap_or_default();
        let numbers = codes.flat_map(|code| {
            if self.0.contains_key(&code) && code < FIRST_SPARE { code } else { blank }
                .to_be_bytes()
        });
        pdf.stream(glyph_map, &deflated(&numbers.collect::<Vec<_>>())).filter(Filter::FlateDecode);

        let mut text = UnicodeCmap::new(Name(b"Waraqa"), system);
        self.0.iter().for_each(|(&code, usage)| text.pair(code, usage.character));
        pdf.stream(text_map, &deflated(&text.finish())).filter(Filter::FlateDecode);
        font
    }
}
