//! Drawn pages as one file, with its fonts, its bookmarks and what it says of itself.

use pdf_writer::types::{Direction, PageLayout};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::fonts::{RESOURCES, Used};
use super::{POINTS_IN_A_MILLIMETRE, Run};
use crate::draw::PageRenderer;
use crate::draw::shape::Drawing;
use crate::format::link::{Choice, PrintOptions, capped};
use crate::i18n::Language;

/// What a file says of itself.
struct About<'a> {
    title: &'a str,
    options: &'a PrintOptions,
    language: Language,
    /// Each with the place of its page in the order of printing.
    bookmarks: Vec<(String, usize)>,
}

/// `runs` hold every printed page of a sheet.
pub fn bind(renderer: &PageRenderer, title: &str, runs: &[Run]) -> Vec<u8> {
    let bookmark =
        |page| (renderer.locale.text(&renderer.part_name(page)), renderer.print_place(page));
    let bookmarks = renderer.parts.iter().map(bookmark).collect();
    let (options, language) = (&renderer.options, renderer.locale.language);
    write(&About { title, options, language, bookmarks }, runs)
}

/// Loose pages of A4.
pub fn of_pages(pages: Vec<Drawing>, title: &str, language: Language) -> Vec<u8> {
    let run = Run::of(pages.into_iter().enumerate().map(|(place, page)| (place, page, false)));
    let (options, bookmarks) = (&PrintOptions::default(), vec![(title.into(), 0)]);
    write(&About { title, options, language, bookmarks }, &[run])
}

fn write(about: &About, runs: &[Run]) -> Vec<u8> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [catalog, info, tree, resources, outline] = [(); 5].map(|()| next.bump());
    let options = about.options;
    let on_a_side = if options.is_folded() { 2 } else { 1 };

    let mut streams = vec![catalog; runs.iter().map(|run| run.streams.len()).sum()];
    for (place, stream) in runs.iter().flat_map(|run| &run.streams) {
        let id = next.bump();
        pdf.stream(id, stream).filter(Filter::FlateDecode);
        streams[*place] = id;
    }
    let (width, height) = options.page_size();
    let size = Rect::new(0.0, 0.0, points(width * on_a_side as f32), points(height));
    let mut sides = Vec::new();
    for contents in streams.chunks(on_a_side) {
        let id = next.bump();
        let mut side = pdf.page(id);
        side.parent(tree).media_box(size).trim_box(size).contents_array(contents.iter().copied());
        side.pair(Name(b"Resources"), resources);
        sides.push(id);
    }
    pdf.pages(tree).kids(sides.iter().copied()).count(sides.len() as i32);

    let fonts = [false, true].map(|bold| {
        let mut used = Used::default();
        runs.iter().for_each(|run| used.merge(&run.used[usize::from(bold)]));
        used.embed(bold, &mut pdf, &mut next)
    });
    pdf.indirect(resources)
        .dict()
        .insert(Name(b"Font"))
        .dict()
        .pairs(RESOURCES.into_iter().zip(fonts));

    let bookmark =
        |(name, place): &(String, usize)| (next.bump(), name.clone(), sides[place / on_a_side]);
    write_outline(&Vec::from_iter(about.bookmarks.iter().map(bookmark)), outline, &mut pdf);
    write_catalog(about, [catalog, tree, outline], &mut pdf);

    let mut info = pdf.document_info(info);
    info.title(TextStr(about.title)).creator(TextStr("Waraqa"));
    let author = capped(&options.author);
    if options.is_book() && !author.is_empty() {
        info.author(TextStr(&author));
    }
    info.finish();
    let id = fingerprint(pdf.as_bytes());
    pdf.set_file_id((id.clone(), id));
    pdf.finish()
}

/// Sixteen bytes that follow from the file's own, so that the same pages always give the same file.
fn fingerprint(bytes: &[u8]) -> Vec<u8> {
    let checksum = |quarter: &[u8]| {
        let mut crc = flate2::Crc::new();
        crc.update(quarter);
        crc.sum().to_be_bytes()
    };
    bytes.chunks(bytes.len().div_ceil(4)).flat_map(checksum).collect()
}

/// To a hundredth, so that 6×9 inches is 432 by 648 exactly.
fn points(millimetres: f32) -> f32 {
    (millimetres * POINTS_IN_A_MILLIMETRE * 100.0).round() / 100.0
}

/// Each bookmark comes with its own object, its name and the page that it opens.
fn write_outline(bookmarks: &[(Ref, String, Ref)], outline: Ref, pdf: &mut Pdf) {
    let id = |i: usize| bookmarks.get(i).map(|(id, ..)| *id);
    let (first, last) = (bookmarks[0].0, bookmarks[bookmarks.len() - 1].0);
    pdf.outline(outline).first(first).last(last).count(bookmarks.len() as i32);
    for (i, (own, name, page)) in bookmarks.iter().enumerate() {
        let mut item = pdf.outline_item(*own);
        item.title(TextStr(name)).parent(outline);
        if let Some(previous) = i.checked_sub(1).and_then(id) {
            item.prev(previous);
        }
        if let Some(next) = id(i + 1) {
            item.next(next);
        }
        item.dest().page(*page).fit();
    }
}

fn write_catalog(about: &About, [id, tree, outline]: [Ref; 3], pdf: &mut Pdf) {
    let options = about.options;
    let mut catalog = pdf.catalog(id);
    catalog.pages(tree).outlines(outline).lang(TextStr(about.language.id()));
    if options.is_book() && !options.is_folded() {
        // Facing pages, with the title page alone. The direction below mirrors it.
        catalog.page_layout(PageLayout::TwoPageRight);
    }
    let mut preferences = catalog.viewer_preferences();
    let direction =
        if about.language == Language::Arabic { Direction::R2L } else { Direction::L2R };
    preferences.display_doc_title(true).direction(direction);
    if options.is_folded() {
        preferences.pair(Name(b"Duplex"), Name(b"DuplexFlipShortEdge"));
    }
}
