mod limits;
mod teaching;

use super::shape::{Drawing, Font, Segment, Shape};
use super::text::{width, wrap};
use super::*;
use crate::explain::Tip;
use crate::explain::printed::SheetLessons;
use crate::format::link::Route;
use crate::i18n::Locale;
use crate::i18n::numerals::is_unseen;
use crate::sudoku::{Grid, Level, Lineup, grade};

fn renderer(fragment: &str) -> (PageRenderer, Vec<Page>) {
    let route = Route::parse(fragment);
    assert_eq!(route.fault, None, "{fragment}");
    let link = route.sheet.unwrap();
    let (lineup, locale) = (Lineup::of(link.sheet().unwrap()), route.locale);
    let options = link.options;
    let pages = paginate(&lineup, &options);
    let site = Some("https://example.org/".into());
    (PageRenderer { site, ..PageRenderer::new(lineup, options, locale, &pages) }, pages)
}

/// Its pages, with one expert puzzle in every place.
fn drawings(fragment: &str) -> Vec<Drawing> {
    let (renderer, pages) = renderer(fragment);
    let puzzle = crate::sudoku::testing::puzzles(1, Level::Expert, 1).next().unwrap();
    let (code, tip) = (QrCode::new("https://example.org/1"), Tip::of(&puzzle, renderer.locale));
    let lessons =
        SheetLessons::new(renderer.lineup.focus(), renderer.options.teaches(), renderer.locale);
    let draw = |page: Page| {
        let count = page.drawn_from().len();
        let (puzzles, codes) = (vec![puzzle; count], vec![code.clone(); count]);
        let tips = vec![tip.clone(); page.positions.len()];
        renderer.draw_whole(&FilledPage { page, puzzles, codes, tips }, &lessons)
    };
    pages.into_iter().map(draw).collect()
}

fn texts(drawing: &Drawing) -> Vec<String> {
    let text = |shape: &Shape| match shape {
        Shape::Text { text, .. } => Some(text.replace(is_unseen, "")),
        _ => None,
    };
    drawing.shapes.iter().filter_map(text).collect()
}

#[test]
fn pages_follow_the_options() {
    for (options, expected) in [
        ("count=13", "P6 P6 P1 S12 S1"),
        ("count=7&per-page=2", "P2 P2 P2 P1 S6 S1"),
        ("count=7&solutions=0&duplex=1", "P6 P1"),
        ("count=6&solutions=only&duplex=1", "S6"),
        ("count=6&duplex=1", "P6 -0 S6"),
        ("count=7&duplex=1", "P6 P1 S7"),
        ("count=2&per-page=1&focus=pointing&duplex=1", "P0 P0 P1 P1 S2"),
        ("count=12&focus=pointing", "P4 P6 P2 S12"),
        ("count=7&versions=2", "P6 P1 P6 P1 S7 S7"),
        ("count=4&versions=2&duplex=1", "P4 -0 P4 -0 S4 S4"),
        ("mix=6-0-7-0&book=1", "T0 I0 R0 C0 D0 P6 D0 P6 P1 B0 K0 S13"),
        ("count=7&book=1&solutions=0", "T0 I0 R0 C0 D0 P6 P1 B0"),
        ("count=13&fold=1", "T0 I0 R0 C0 D0 P4 P4 P4 P1 B0 K0 S9 S4 B0 B0 B0"),
        ("count=6&paper=a5", "P6 S6"),
        ("count=6&paper=6x9&qr=1", "P4 P2 S6"),
        (
            "count=3&weeks=4&tiers=2&per-page=2",
            "P2 P1 P2 P1 P2 P1 P2 P1 P2 P1 P2 P1 P2 P1 P2 P1 S20 S4",
        ),
        ("count=2&weeks=9&tiers=3&week=7&duplex=1", "P2 -0 P2 -0 P2 -0 S6"),
        ("count=3&cycle=1-2&start=2027-01-02&per-page=2", "P2 P1 S3"),
        ("count=4&cycle=1-2&start=2027-01-02&per-page=2", "P2 P2 P0 S4"),
        ("count=6&book=1&solutions=only", "S6"),
        ("count=7&tips=1", "P6 P1 H7 S7"),
        ("count=6&tips=1&solutions=0", "P6 H6"),
        ("count=6&tips=1&solutions=only", "S6"),
        ("count=4&tips=1&versions=2&duplex=1", "P4 -0 P4 -0 H4 H4 S4 S4"),
        ("count=5&per-page=1&book=1", "T0 I0 R0 C0 D0 P1 P1 P1 P1 P1 K0 S4 S1 B0"),
        (
            "mix=6-6-0-0&book=1&lessons=1&tips=1",
            "T0 I0 R0 C0 D0 L0 L0 L0 P6 B0 D0 L0 L0 L0 P6 H12 K0 S12",
        ),
        ("count=6&level=2&book=1&lessons=1", "T0 I0 R0 C0 D0 L0 L0 L0 L0 L0 L0 P6 K0 S6"),
    ] {
        let pages = renderer(&format!("sheet=1&{options}")).1;
        let short = |(i, page): (usize, &Page)| {
            assert_eq!(page.number, Some(i + 1));
            let kind = format!("{:?}", page.kind).replace("Spacer", "-").replace("Tips", "Hints");
            format!("{}{}", &kind[..1], page.positions.len())
        };
        let printed: Vec<_> =
            pages.iter().filter(|page| page.number.is_some()).enumerate().map(short).collect();
        assert_eq!(printed.join(" "), expected, "{options}");
    }
}

/// `docs/printing.md` gives these.
#[test]
fn grids_are_as_large_as_the_docs_say() {
    let side = |options: &str, page: usize| {
        let (renderer, pages) = renderer(&format!("sheet=1&{options}"));
        layout::Layout::new(&renderer, &pages[page]).slots[0].grid.side
    };
    let sides = |paper| [1, 2, 4, 6].map(|each| side(&format!("per-page={each}&paper={paper}"), 0));
    assert_eq!(
        ["a4", "letter", "legal", "a5", "6x9"].map(sides),
        [
            [186.0, 123.0, 89.0, 78.0],
            [191.0, 114.0, 91.0, 72.0],
            [191.0, 152.0, 91.0, 91.0],
            [124.0, 79.0, 59.0, 49.0],
            [128.0, 88.0, 61.0, 55.0]
        ]
    );
    for look in ["paper=a4&qr=1&rule=1", "paper=letter&qr=1", "paper=letter&rule=1"] {
        assert!(side(&format!("per-page=1&{look}&title=t&name-date=1&focus=x-wing"), 2) >= 178.0);
    }
}

#[test]
fn no_cell_to_write_in_is_under_six_millimetres_on_a_small_page_with_codes_or_in_a_book() {
    for look in ["paper=a5&qr=1", "paper=6x9&qr=1", "fold=1", "fold=1&qr=1", "book=1&paper=a5"] {
        let (renderer, pages) = renderer(&format!("sheet=1&{look}"));
        let page = pages.iter().find(|page| page.kind == PageKind::Puzzles).unwrap();
        let cell = layout::Layout::new(&renderer, page).slots[0].grid.side / 9.0;
        assert!(cell >= 6.0, "{look}: {cell}");
    }
}

#[test]
fn a_terms_pages_name_their_week_and_nothing_that_tells_the_tiers_apart_but_a_sign() {
    let term = drawings("sheet=9&weeks=9&tiers=3&rung=7&count=1&per-page=1&lang=en");
    let foot = format!(
        "Sheet number: {}",
        crate::format::code::grouped(
            &renderer("sheet=9&weeks=9&tiers=3&rung=7&count=1").0.lineup.sheet.unwrap()
        )
    );
    let signs = [0, 1, 2].map(|tier| term[tier].shapes[1].clone());
    for (index, page) in term[..27].iter().enumerate() {
        let (week, number) =
            (format!("Week {}", index / 3 + 1), format!("Page {} of 34", index + 1));
        let texts = Vec::from_iter(texts(page).iter().map(|text| text.replace('\u{A0}', " ")));
        assert_eq!(texts, [&week, "Puzzle 1", &foot, &number]);
        assert_eq!(signs.iter().position(|sign| *sign == page.shapes[1]), Some(index % 3));
    }
    let key = term[27..].iter().flat_map(texts).filter(|text| text.starts_with("Week"));
    let expected = (0..27).map(|index| format!("Week {}, Puzzle 1", index / 3 + 1));
    assert_eq!(Vec::from_iter(key), Vec::from_iter(expected));
}

#[test]
fn a_practice_sheets_grids_have_one_size() {
    for each in [2, 4, 6] {
        let (renderer, pages) =
            renderer(&format!("sheet=1&count=12&focus=pointing&title=t&per-page={each}"));
        let [first, second] =
            [0, 1].map(|i| layout::Layout::new(&renderer, &pages[i]).slots[0].grid.side);
        assert_eq!(first, second);
    }
}

#[test]
fn a_book_is_bound_on_the_side_where_its_lines_start() {
    for (lang, bound_on_left) in [("ar", [false, true]), ("en", [true, false])] {
        let book = drawings(&format!("sheet=1&book=1&per-page=1&paper=a5&lang={lang}"));
        // Pages 7 and 8 each have one grid as wide as the text, and the page's number under it.
        for (page, bound_on_left) in book[6..8].iter().zip(bound_on_left) {
            let xs = || page.shapes.iter().flat_map(extremes).map(|(x, _)| x);
            let margins = [xs().fold(f32::MAX, f32::min), page.width - xs().fold(0.0, f32::max)];
            let [inner, outer] = if bound_on_left { margins } else { [margins[1], margins[0]] };
            assert!(inner >= 14.8 && (13.0..13.6).contains(&outer), "{lang}: {margins:?}");
            let is_folio =
                |shape: &&Shape| matches!(shape, Shape::Text { text, .. } if text.len() == 1);
            let folio = extremes(page.shapes.iter().find(is_folio).unwrap())[0].0;
            assert_eq!(folio > page.width / 2.0, bound_on_left);
        }
    }
}

#[test]
fn a_books_references_and_contents_lead_to_the_right_pages() {
    let book = drawings("sheet=77&mix=30-0-9-8&book=1&per-page=4&paper=a5&lang=en");
    let pages: Vec<_> = book.iter().map(texts).collect();
    let page_with = |text: String| pages.iter().position(|page| page.contains(&text)).unwrap() + 1;
    let after = |text: String, steps: usize| {
        pages.concat().into_iter().skip_while(|other| *other != text).nth(steps).unwrap()
    };
    for number in 1..=47 {
        let [puzzle, solution] = ["Puzzle", "Solution"].map(|kind| format!("{kind} {number}"));
        assert_eq!(
            after(puzzle.clone(), 2),
            format!("Solution on page {}", page_with(solution.clone()))
        );
        assert_eq!(after(solution, 1), format!("puzzle on p. {}", page_with(puzzle)));
    }
    for level in ["Easy puzzles", "Hard puzzles", "Expert puzzles"] {
        let number: usize = after(level.into(), 2).parse().unwrap();
        assert!(number % 2 == 1 && pages[number - 1].contains(&level.into()), "{level}");
    }
    let code =
        crate::format::code::grouped(&renderer("sheet=77&mix=30-0-9-8").0.lineup.sheet.unwrap());
    assert_eq!(pages[1], ["A Book of Sudoku", &code.replace(' ', "\u{A0}")]);
}

#[test]
fn a_folded_books_pages_pair_up_from_the_outside_in() {
    for (lang, expected) in [("en", [8, 1, 2, 7, 6, 3, 4, 5]), ("ar", [1, 8, 7, 2, 3, 6, 5, 4])] {
        let (renderer, mut pages) = renderer(&format!("sheet=1&count=4&fold=1&lang={lang}"));
        pages.sort_by_key(|page| renderer.folded_place(page));
        assert_eq!(pages.iter().filter_map(|page| page.number).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn the_rules_pages_example_is_what_its_words_say() {
    let [givens, solution] = matter::EXAMPLE.map(Grid::drawn);
    assert_eq!(grade(&givens).solution(), Some(solution));
    let row = matter::FIRST_CELL.units()[0].cells();
    assert_eq!((row - givens.filled()).iter().collect::<Vec<_>>(), [matter::FIRST_CELL]);
}

#[test]
fn each_version_is_labelled_and_counts_from_one() {
    let pages: Vec<_> = drawings("sheet=1&count=1&versions=40").iter().map(texts).collect();
    assert_eq!(
        (&pages[2][..2], &pages[42][..2]),
        (
            &["النموذج ج".into(), "اللغز 1".into()][..],
            &["حلول النموذج ج".into(), "حل اللغز 1".into()][..]
        )
    );
    let labels: std::collections::BTreeSet<_> = pages.iter().map(|page| &page[0]).collect();
    assert_eq!(labels.len(), 80);
}

#[test]
fn two_hundred_wide_letters_fit_a_title_on_the_smallest_page() {
    let shown = |letters| {
        texts(&drawings(&format!("sheet=1&paper=a5&title={}", "W".repeat(letters)))[0]).concat()
    };
    assert_eq!(
        (shown(200).matches('W').count(), shown(200).contains('…'), shown(201).contains('…')),
        (200, false, true)
    );
}

fn extremes(shape: &Shape) -> Vec<(f32, f32)> {
    match shape {
        Shape::Path { segments, .. } => {
            let end = |segment: &Segment| match segment {
                Segment::Move(to) | Segment::Line(to) | Segment::Curve(_, to) => Some((to.x, to.y)),
                Segment::Close => None,
            };
            segments.iter().filter_map(end).collect()
        }
        Shape::Digits { digits, .. } => digits.iter().map(|(at, _)| (at.x, at.y)).collect(),
        Shape::Turned(_, shape) => extremes(shape),
        Shape::Text { text, at, anchor, font, .. } => {
            let length = width(text, *font);
            let left = at.x - length * anchor.share();
            vec![(left, at.y - font.size * 0.8), (left + length, at.y)]
        }
    }
}

#[test]
fn a_title_of_wide_letters_is_shown_whole_and_stays_text() {
    let title = "SUDOKU HOMEWORK FOR CLASS WWWW MMMM - GRADE 5 W 12 <b>\"";
    let svg = svg::inline(&drawings(&format!("sheet=1&title={title}"))[0], svg::Palette::Paper);
    assert!(
        svg.contains(">SUDOKU HOMEWORK FOR CLASS WWWW MMMM - GRADE 5 W 12 &lt;b&gt;&quot;<"),
        "{svg}"
    );
}

#[test]
fn arabic_is_measured_by_its_joined_forms() {
    let font = Font { size: 100.0, bold: false };
    // Initial, medial and final, against three that stand alone; a vowel mark changes nothing.
    assert_eq!(width("ببب", font), 30.0 + 35.0 + 93.0);
    assert_eq!(width("بَبَب", font), width("ببب", font));
    assert_eq!(width("اب", font), 24.0 + 88.0);
    assert_eq!(wrap("ببب ببب  ببب", font, 350.0), ["ببب ببب", "ببب"]);
}

#[test]
fn the_guide_has_its_sections_in_order_with_the_controls_and_the_worked_example() {
    let guide = guide_html(Locale::ARABIC);
    let parts = [
        "«الألغاز في كل صفحة مطبوعة»",
        "«احلل وأظهر الخطوات»",
        "مفرد مكشوف: ",
        "مطالبة: ",
        "عدد الأرقام المعطاة لا يحدد المستوى",
        "Killer",
        "<th>السبب</th>",
        "R5C8 = 9",
        "<h3>هل لكل لغز حل واحد؟</h3>",
        "wikipedia.org",
        "data-choose=\"series\"",
    ];
    assert!(parts.map(|part| guide.find(part).expect(part)).is_sorted());
}
