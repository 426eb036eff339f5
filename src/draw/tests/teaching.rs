//! Hints and lessons on paper.

use super::limits::{assert_clear, smallest_type};
use super::*;
use crate::explain::course::path;
use crate::explain::printed::{Passage, PrintedLesson};
use crate::format::link::{Primer, Topic};
use crate::sudoku::Technique;
use crate::sudoku::testing::puzzles;

/// The narrowest and the lowest of each kind of page, in each locale.
fn formats() -> Vec<String> {
    let mut formats = Vec::new();
    for paper in ["book=1", "book=1&paper=letter", "book=1&paper=a5", "fold=1&paper=letter"] {
        for locale in ["lang=ar", "lang=en", "numerals=arabic"] {
            formats.extend([1, 6].map(|each| format!("sheet=1&{paper}&{locale}&per-page={each}")));
        }
    }
    formats
}

fn letters(text: &str) -> String {
    text.replace(|c: char| c.is_whitespace() || is_unseen(c), "")
}

/// The sentences of these passages that the pages lack.
fn missing<'a>(passages: &'a [Passage], pages: &[Drawing]) -> Vec<&'a String> {
    let printed = letters(&pages.iter().flat_map(texts).collect::<String>());
    let sentences = passages.iter().flat_map(|passage| match passage {
        Passage::Title(text)
        | Passage::Heading(text)
        | Passage::Paragraph(text)
        | Passage::Note(text) => vec![text],
        Passage::Explained(diagram) => diagram.words.iter().collect(),
        Passage::Boards(diagrams) => diagrams.iter().map(|diagram| &diagram.name).collect(),
    });
    sentences.filter(|sentence| !printed.contains(&letters(sentence))).collect()
}

/// A page's matter alone.
fn matter(renderer: &PageRenderer, page: &Page, lessons: &SheetLessons, tips: &[Tip]) -> Drawing {
    let (width, height) = renderer.options.page_size();
    Drawing { width, height, shapes: renderer.matter(page, lessons, tips) }
}

#[test]
fn a_books_lessons_and_rules_are_whole_and_leave_none_of_their_pages_empty() {
    let mut faults = Vec::new();
    for format in formats() {
        let (renderer, pages) = renderer(&format!("{format}&level=4&lessons=1&focus=w-wing"));
        let lessons = SheetLessons::new(Some(Technique::WWing), true, renderer.locale);
        let taught =
            lessons.book.iter().cloned().enumerate().map(|(i, it)| (PageKind::Lesson(i), it));
        let others = [
            (PageKind::Rules, renderer.rules()),
            (PageKind::Practice, lessons.practice.clone().unwrap()),
        ];
        for (kind, lesson) in taught.chain(others) {
            let own = Vec::from_iter(pages.iter().filter(|page| page.kind == kind));
            let drawn =
                Vec::from_iter(own.iter().map(|page| matter(&renderer, page, &lessons, &[])));
            if !missing(&lesson.sections[0], &drawn).is_empty() {
                faults.push(format!("{format} {kind:?} is cut"));
            }
            if drawn.iter().any(|page| page.shapes.is_empty()) {
                faults.push(format!("{format} {kind:?} has an empty page"));
            }
            let is_large = renderer.options.is_large();
            for page in own {
                let filled =
                    FilledPage { page: page.clone(), puzzles: vec![], codes: vec![], tips: vec![] };
                let mut drawing = renderer.draw_whole(&filled, &lessons);
                assert_clear(&drawing, 13.0, &format);
                // A small page's cells cannot hold candidates in large print, but its labels are.
                if is_large && renderer.options.is_small() {
                    let is_label = |digits: &[(_, char)]| {
                        digits.len() == 18
                            && digits[0].1 == digits[1].1
                            && digits[16].1 == digits[17].1
                            && digits[0].1 != digits[17].1
                    };
                    drawing.shapes.retain(
                        |shape| !matches!(shape, Shape::Digits { digits, .. } if !is_label(digits)),
                    );
                }
                assert!(
                    smallest_type(&drawing) >= if is_large { 16.0 } else { 7.0 },
                    "{format} {kind:?}"
                );
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_practice_sheets_lesson_is_whole_and_clear_of_the_grids() {
    for look in [
        "per-page=6&paper=letter",
        "per-page=2",
        "paper=a5",
        "per-page=1&paper=letter",
        "per-page=1&paper=a5",
    ] {
        for (focus, lang) in
            Technique::PRACTISED.iter().flat_map(|focus| [(focus, "ar"), (focus, "en")])
        {
            let link =
                format!("sheet=1&focus={}&lang={lang}&{look}&title=T&name-date=1", focus.id());
            let ((renderer, pages), drawings) = (renderer(&link), drawings(&link));
            let lessons = SheetLessons::new(Some(*focus), false, renderer.locale);
            let own = pages.iter().filter(|page| page.has_matter());
            let drawn = Vec::from_iter(own.map(|page| matter(&renderer, page, &lessons, &[])));
            assert_eq!(
                missing(&lessons.practice.as_ref().unwrap().sections[0], &drawn),
                [""; 0],
                "{link}"
            );
            drawings.iter().for_each(|drawing| assert_clear(drawing, 11.9, &link));
        }
    }
}

#[test]
fn every_hint_stands_whole_by_its_puzzles_name_on_the_page_that_the_puzzle_points_to() {
    let all = Vec::from_iter(Level::ALL.into_iter().flat_map(|level| puzzles(5, level, 30)));
    let loose = formats()
        .into_iter()
        .map(|format| format.replace("book=1", "title=T").replace("fold=1", "title=T"));
    for format in formats().into_iter().chain(loose) {
        let (renderer, pages) = renderer(&format!("{format}&count=120&tips=1"));
        let tips = Vec::from_iter(all.iter().map(|puzzle| Tip::of(puzzle, renderer.locale)));
        let mut seen = 0;
        for page in pages.iter().filter(|page| page.kind == PageKind::Tips) {
            let filled = FilledPage {
                page: page.clone(),
                puzzles: vec![],
                codes: vec![],
                tips: page.tips_among(&tips).into(),
            };
            let drawing = renderer.draw_whole(&filled, &SheetLessons::default());
            assert_clear(&drawing, 11.9, &format);
            for position in page.positions.clone() {
                let name = renderer.locale.text(&PageKind::Puzzles.grid_name(position + 1));
                let Tip { place, technique } = &tips[position];
                assert!(
                    letters(&texts(&drawing).concat())
                        .contains(&letters(&format!("{name}{place}{technique}")))
                );
                let own = pages
                    .iter()
                    .find(|page| {
                        page.kind == PageKind::Puzzles && page.positions.contains(&position)
                    })
                    .unwrap();
                let pointer = own.tip_pages.get(position - own.positions.start).copied();
                assert_eq!(pointer, page.number.filter(|_| renderer.options.is_book()));
                seen += 1;
            }
        }
        assert_eq!(seen, 120);
    }
}

#[test]
fn every_handout_has_all_of_its_lesson() {
    for (topic, locale) in path()
        .into_iter()
        .flat_map(|topic| [(topic, Locale::ARABIC_INDIC), (topic, Locale::ENGLISH)])
    {
        let lesson = PrintedLesson::of(topic, locale).unwrap();
        let mut pages = handout(&lesson, "", locale);
        for page in &mut pages {
            assert_clear(page, 13.9, topic.id());
            assert!(texts(page).iter().all(|text| spelling::lacking(text).is_empty()), "{topic:?}");
            page.shapes.truncate(page.shapes.len() - 2);
        }
        assert_eq!(missing(&lesson.sections.concat(), &pages), [""; 0], "{topic:?}");
    }
}

#[test]
fn a_handout_can_be_followed_from_the_paper_alone() {
    let said = |topic| {
        let lesson = PrintedLesson::of(topic, Locale::ENGLISH).unwrap();
        let diagrams =
            lesson.sections.concat().into_iter().filter(|it| matches!(it, Passage::Explained(_)));
        (
            letters(
                &handout(&lesson, "", Locale::ENGLISH).iter().flat_map(texts).collect::<String>(),
            ),
            diagrams.count(),
        )
    };
    let (x_wing, _) = said(Topic::Lesson(Technique::XWing));
    for words in ["Only the candidates of", "A struck ring is a candidate to remove", "cross out"] {
        assert!(x_wing.contains(&letters(words)), "{words}");
    }
    // Every form that an exercise may have is shown.
    let forms = crate::sudoku::drill::stock::examples(Technique::UniqueRectangle).len();
    assert!(forms >= 6 && said(Topic::Lesson(Technique::UniqueRectangle)).1 > forms);
    // A primer keeps each example's first sentence, and each find has a picture of its own.
    let scanning = crate::explain::course::Lesson::of(Topic::Primer(Primer::Scanning)).unwrap();
    let (text, pictures) = said(Topic::Primer(Primer::Scanning));
    let moves = Vec::from_iter(scanning.examples.iter().flat_map(|example| &example.moves));
    assert!(moves.iter().all(|one| text.contains(&letters(&Locale::ENGLISH.text(&one.words)))));
    assert!(2 * pictures >= moves.len() - scanning.examples.len());
}
