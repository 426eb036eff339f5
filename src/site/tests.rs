use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::format::link::Route;

/// Where a page's links lead, from the site's folder.
fn links(page: &StaticPage) -> Vec<String> {
    let root = "../".repeat(page.path.matches('/').count());
    let target = |rest: &str| {
        rest.split('"').next().unwrap().strip_prefix(&root).unwrap().replace("&amp;", "&")
    };
    page.body.split("href=\"").skip(1).map(target).collect()
}

#[test]
fn the_index_leads_to_every_page_and_every_link_leads_somewhere() {
    let (pages, files) = (static_pages(), BTreeMap::from_iter(static_files()));
    let by_path = BTreeMap::from_iter(pages.iter().map(|page| (&page.path[..], page)));
    assert_eq!(by_path.len(), 2 * (1 + 7 + 2 + course::path().len()));
    let mut reached = BTreeSet::from(["ar/index.html".to_owned()]);
    for _ in 0..3 {
        let next = Vec::from_iter(
            reached.iter().filter_map(|path| by_path.get(&path[..])).flat_map(|page| links(page)),
        );
        reached.extend(next);
    }
    assert!(
        by_path.keys().all(|path| reached.contains(*path))
            && files.keys().all(|path| reached.contains(path))
    );
    for page in &pages {
        assert_eq!(by_path[&page.twin[..]].twin, page.path);
        for link in links(page) {
            if link.is_empty() || link.starts_with('#') {
                let Route { fault, locale, .. } = Route::parse(&link);
                assert_eq!((fault, locale.language.id()), (None, page.language), "{link}");
            } else {
                assert!(
                    by_path.contains_key(&link[..]) || files[&link].starts_with(b"%PDF-"),
                    "{link}"
                );
            }
        }
    }
    for part in [
        |page: &StaticPage| page.title.clone(),
        |page: &StaticPage| page.description.clone(),
        |page: &StaticPage| page.preview.clone(),
    ] {
        assert_eq!(BTreeSet::from_iter(pages.iter().map(part)).len(), pages.len());
    }
}

#[test]
fn a_lessons_page_has_its_text_and_a_picture_for_each_move() {
    for topic in course::path() {
        let (page, lesson) =
            (Subject::Lesson(topic).page(Language::Arabic), course::Lesson::of(topic).unwrap());
        let moves = &lesson.examples[0].moves;
        let texts = lesson.idea.iter().chain([&lesson.why, &lesson.look, &lesson.mistake]);
        for words in texts.chain(moves.iter().map(|one| &one.words)) {
            assert!(
                page.body.contains(&crate::draw::sentence_html(words, Locale::ARABIC)),
                "{topic:?}"
            );
        }
        assert_eq!(page.body.matches("<svg").count(), moves.len() + 1);
    }
}
