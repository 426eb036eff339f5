//! Margins, type sizes and line widths, under every kind of option.

use super::*;

const POINT: f32 = 25.4 / 72.0;

/// Each link, with whether it is a book and whether it is in large print.
fn looks() -> Vec<(String, bool, bool)> {
    let words = format!("{}{}", "عنوان+طويل+".repeat(9), "W".repeat(300));
    let long = format!(
        "title={words}&author={words}&imprint={}&name-date=1&qr=1&rule=1&duplex=1&symmetry=1&tips=1",
        format!("{}%0A", "W".repeat(49)).repeat(30)
    );
    let mut looks = Vec::new();
    for paper in ["a4&numerals=arabic", "letter&lang=en", "a5&lang=en", "6x9", "legal"] {
        for (each, binding) in [1, 2, 4, 6]
            .into_iter()
            .flat_map(|each| ["book=0", "book=1", "fold=1"].map(|it| (each, it)))
        {
            let mut settings = vec![
                "count=13&title=T&candidates=1".into(),
                format!("mix=3-3-3-4&order=rising&{long}"),
                format!("count=7&versions=2&focus=naked-triple&{long}"),
                format!("count=2&weeks=12&tiers=3&{long}"),
            ];
            // A series makes no book.
            settings.extend(
                (binding == "book=0")
                    .then(|| "count=7&cycle=1-4&start=2027-09-22&qr=1&tips=1".into()),
            );
            for settings in settings {
                let link = format!(
                    "sheet=999999999999&per-page={each}&paper={paper}&{binding}&{settings}"
                );
                looks.push((link, binding != "book=0", each == 1));
            }
        }
    }
    looks
}

/// Left, top, right and bottom.
pub(super) fn bounds(shape: &Shape) -> [f32; 4] {
    let fold =
        |[a, b, c, d]: [f32; 4], (x, y): (f32, f32)| [a.min(x), b.min(y), c.max(x), d.max(y)];
    extremes(shape).into_iter().fold([f32::MAX, f32::MAX, 0.0, 0.0], fold)
}

/// No line of text runs into another, or into a grid, or into a margin.
pub(super) fn assert_clear(drawing: &Drawing, margin: f32, link: &str) {
    let is_solid = |shape: &&Shape| match shape {
        Shape::Text { text, .. } => !text.replace(is_unseen, "").is_empty(),
        Shape::Path { fill, stroke: None, .. } => *fill == Some(shape::Colour::Paper),
        shape => matches!(shape, Shape::Turned(..)),
    };
    let solids =
        Vec::from_iter(drawing.shapes.iter().filter(is_solid).map(|shape| (bounds(shape), shape)));
    for (i, (a, shape)) in solids.iter().enumerate() {
        for (b, other) in &solids[..i] {
            let is_apart = a[2] <= b[0] || b[2] <= a[0] || a[3] <= b[1] || b[3] <= a[1];
            assert!(is_apart, "{link}\n{shape:?}\n{other:?}");
        }
    }
    for shape in &drawing.shapes {
        let [left, top, right, bottom] = bounds(shape);
        let least = left.min(top).min(drawing.width - right).min(drawing.height - bottom);
        assert!(least >= margin, "{link}\n{shape:?}");
    }
}

/// In points.
pub(super) fn smallest_type(drawing: &Drawing) -> f32 {
    fn size(shape: &Shape) -> Option<f32> {
        match shape {
            Shape::Text { font, .. } | Shape::Digits { font, .. } => Some(font.size / POINT),
            Shape::Turned(_, shape) => size(shape),
            Shape::Path { .. } => None,
        }
    }
    drawing.shapes.iter().filter_map(size).fold(f32::MAX, f32::min)
}

#[test]
fn every_page_keeps_its_margins_its_type_sizes_and_its_line_widths() {
    for (link, is_book, is_large) in looks() {
        let (renderer, pages) = renderer(&link);
        let short = link.replace("عنوان+طويل+", "").replace("WWWWWWW", "").replace("%0A", "");
        for (page, drawing) in pages.iter().zip(drawings(&link)) {
            let at = format!("{short} {:?} {:?}", page.kind, page.number);
            assert_clear(&drawing, if is_book { 13.0 } else { 11.9 }, &at);
            assert!(texts(&drawing).iter().all(|text| spelling::lacking(text).is_empty()), "{at}");

            let has_candidates = page.kind == PageKind::Practice
                || page.kind == PageKind::Puzzles && renderer.options.candidates;
            let least = match page.kind {
                PageKind::Imprint => 7.0,
                // A small page's cells have no room for nine digits of 16 points.
                _ if is_large && has_candidates && renderer.options.is_small() => 9.0,
                _ if is_large => 16.0,
                _ if is_book => 7.0,
                _ => 4.0,
            };
            assert!(smallest_type(&drawing) >= least, "{at}: {}", smallest_type(&drawing));
            assert!(!is_large || page.kind != PageKind::Solutions || page.positions.len() <= 4);

            for shape in &drawing.shapes {
                let Shape::Path { fill, stroke, .. } = shape else { continue };
                let thinnest = if is_book { 0.75 } else { 0.5 } * POINT;
                assert!(stroke.is_none_or(|stroke| stroke.width >= thinnest), "{at}: {stroke:?}");
                assert!(fill.is_none_or(|fill| fill.grey() == 1.0 || fill.grey() <= 0.9), "{at}");
            }
            let slots = layout::Layout::new(&renderer, page).slots;
            assert!(slots.iter().all(|slot| slot.grid.side > 20.0), "{at}");
        }
    }
}

#[test]
fn a_folded_book_with_versions_is_a_booklet_for_each_and_one_for_the_key() {
    let link = "sheet=1&count=4&versions=2&fold=1&tips=1&lang=en";
    let ((renderer, pages), drawings) = (renderer(link), drawings(link));
    let booklets = Vec::from_iter(pages.chunk_by(|a, b| a.booklet == b.booklet));
    assert_eq!(
        Vec::from_iter(booklets.iter().map(|booklet| booklet[0].booklet.clone())),
        [0..8, 8..16, 16..20]
    );
    for (booklet, own) in booklets.iter().zip([Some(0..4), Some(4..8), None]) {
        let of = |kind| {
            Vec::from_iter(
                booklet.iter().filter(|page| page.kind == kind).map(|page| page.positions.clone()),
            )
        };
        assert_eq!(
            (of(PageKind::Puzzles), of(PageKind::Solutions).is_empty()),
            (Vec::from_iter(own.clone()), own.is_some())
        );
        assert!(
            booklet
                .iter()
                .zip(1..)
                .all(|(page, number)| page.number == Some(number) && page.references.is_empty())
        );
        let mut places = Vec::from_iter(booklet.iter().map(|page| renderer.print_place(page)));
        places.sort();
        assert!(places.into_iter().eq(booklet[0].booklet.clone()));
    }
    assert!(texts(&drawings[8]).concat().contains("Version B"));
    assert!(texts(&drawings[16]).concat().contains("Sheet number"));
}

#[test]
fn a_sorted_book_with_a_faulty_puzzle_has_its_dividers_and_points_to_no_solution_of_it() {
    let lineup = Lineup { sheet: None, levels: vec![Some(Level::Easy), Some(Level::Hard), None] };
    let options = renderer("sheet=1&book=1").0.options;
    let pages = paginate(&lineup, &options);
    let renderer = PageRenderer::new(lineup, options, Locale::ENGLISH, &pages);
    let dividers = pages.iter().filter(|page| matches!(page.kind, PageKind::Divider(_)));
    let names =
        Vec::from_iter(dividers.map(|page| Locale::ENGLISH.text(&renderer.part_name(page))));
    assert_eq!(names, ["Easy puzzles", "Hard puzzles", "Other puzzles"]);
    let givens = Grid::drawn("1");
    let points = |page: &Page| {
        let drawing = renderer.draw(page, &[crate::Puzzle { givens, solution: givens }], &[]);
        texts(&drawing).concat().contains("Solution on page")
    };
    let puzzles = pages.iter().filter(|page| page.kind == PageKind::Puzzles);
    assert_eq!(Vec::from_iter(puzzles.map(points)), [true, true, false]);
}
