use super::*;
use crate::explain::Highlights;
use crate::format::link::{ChapterId, Choice};
use crate::i18n::{Locale, Role};
use crate::sudoku::testing::puzzles;
use crate::sudoku::{Candidate, Cell, CellSet, DigitSet, Level, Reach, grade, walk};

/// Panics unless the words are whole in every locale, and each mark in them is on the board.
fn assert_told(words: &Message, picture: &Highlights) {
    for locale in [Locale::ARABIC, Locale::ENGLISH, Locale::ARABIC_INDIC] {
        let said = locale.text(words);
        assert!(!said.contains(|c: char| c.is_control() || "{}".contains(c)), "{said}");
        assert!(!said.contains("  ") && !said.contains(" ."), "a value is missing: {said}");
    }
    for role in Locale::ENGLISH.spans(words).iter().filter_map(|span| span.role) {
        // What a rectangle's last corner loses may be all that was marked in it.
        let is_covered = picture.has(Role::Removed);
        assert!(picture.has(role) || is_covered, "{role:?} in {}", Locale::ENGLISH.text(words));
    }
}

fn has_word(text: &str, word: &str) -> bool {
    let text = text.to_lowercase();
    text.split(|c: char| !c.is_alphanumeric()).any(|one| one.trim_end_matches('s') == word)
}

fn has_notation(text: &str) -> bool {
    Cell::all().any(|cell| text.contains(&cell.to_string().to_uppercase()))
}

fn is_beyond_beginners(said: &str) -> bool {
    has_notation(said) || ["candidate", "unit", "line", "pattern"].iter().any(|t| has_word(said, t))
}

/// All that a lesson says.
fn whole_text(topic: Topic, locale: Locale) -> String {
    let Lesson { picture, legend, idea, why, look, mistake, examples, near_miss, .. } =
        Lesson::of(topic).unwrap();
    let moves = examples.into_iter().chain([near_miss]).flat_map(|example| example.moves);
    let parts = idea.into_iter().chain([picture.words, why, look, mistake]).chain(legend);
    Vec::from_iter(parts.chain(moves.map(|one| one.words)).map(|part| locale.text(&part))).join(" ")
}

#[test]
fn a_term_is_first_used_in_the_lesson_that_defines_it() {
    let texts = |locale| Vec::from_iter(path().into_iter().map(|t| (t, whole_text(t, locale))));
    let (english, arabic) = (texts(Locale::ENGLISH), texts(Locale::ARABIC));
    let first = |texts: &[(Topic, String)], uses: &dyn Fn(&str) -> bool| {
        texts.iter().find(|(_, text)| uses(text)).map(|(topic, _)| topic.id())
    };
    for (word, in_arabic, lesson) in [
        ("candidate", "مرشح", "pencil-marks"),
        ("unit", "وحدة", "pointing"),
        ("line", "ذلك الخط", "pointing"),
        ("pattern", "نمط", "pointing"),
    ] {
        assert_eq!(first(&english, &|text| has_word(text, word)), Some(lesson), "{word}");
        assert_eq!(first(&arabic, &|text| text.contains(in_arabic)), Some(lesson), "{word}");
    }
    assert_eq!(first(&english, &has_notation), Some("pointing"));
    assert_eq!(first(&english, &|text| text.contains(" sees ")), Some("skyscraper"));
}

#[test]
fn a_lessons_picture_lies_as_its_idea_describes() {
    let caption = |technique| {
        Locale::ENGLISH.text(&Lesson::of(Topic::Lesson(technique)).unwrap().picture.words)
    };
    for fish in [Technique::XWing, Technique::Jellyfish, Technique::FinnedXWing] {
        assert!(caption(fish).starts_with("In the picture: In row "), "{}", caption(fish));
    }
}

#[test]
fn each_chapter_has_a_picture_of_its_own_and_ends_in_exercises_of_several_techniques() {
    let mut emblems = Vec::new();
    for (chapter, &(id, name)) in chapters().iter().zip(ChapterId::ALL) {
        assert_eq!((chapter.id, Chapter::of(id).id, Topic::from_id(name)), (id, id, None));
        assert!(chapter.lessons.contains(&Topic::Lesson(chapter.emblem)), "{name}");
        let emblem = Emblem::of(chapter.emblem).unwrap();
        assert!(emblem.dots.len() > 1 && !emblems.contains(&emblem), "{name}");
        emblems.push(emblem);
        assert!(drilled(*chapter.topics().last().unwrap()).len() > 1, "{name}");
    }
    assert_eq!(emblems.len(), 11);
}

#[test]
fn the_path_has_every_lesson_once_and_after_all_that_it_builds_on() {
    let path = path();
    let primers = Primer::ALL.iter().map(|&(primer, _)| Topic::Primer(primer));
    let all: Vec<_> = primers.chain(Technique::ALL.map(Topic::Lesson)).collect();
    assert!(path.len() == all.len() && all.iter().all(|topic| path.contains(topic)));
    for (place, &topic) in path.iter().enumerate() {
        let earlier = builds_on(topic);
        assert_eq!(earlier.is_empty(), place == 0, "{topic:?}");
        assert!(earlier.iter().all(|other| path[..place].contains(other)), "{topic:?}");
    }
}

#[test]
fn every_lesson_has_two_examples_that_unfold_and_open_as_sound_puzzles() {
    for topic in path() {
        let lesson = Lesson::of(topic).unwrap();
        assert!(lesson.examples.len() >= 2, "{topic:?}");
        assert_ne!(lesson.picture.highlights, Highlights::default(), "{topic:?}");
        assert_told(&lesson.picture.words, &lesson.picture.highlights);
        assert!(lesson.examples.iter().all(|example| example.moves.len() >= 3), "{topic:?}");
        for Example { start, moves, summary } in lesson.examples.iter().chain([&lesson.near_miss]) {
            let solution = grade(&start.givens).solution().unwrap();
            assert!(start.wrongly_marked(&solution).is_empty() && *summary < moves.len());
            for one in moves.iter() {
                assert_told(&one.words, &one.highlights);
            }
        }
        let homework = if lesson.practised.has_exercises() { 2 } else { 0 };
        assert_eq!(lesson.homework().len(), homework);
    }
}

#[test]
fn the_learner_is_sent_to_look_for_a_pattern_only_where_there_is_one() {
    let patternless = [
        Topic::Primer(Primer::Rules),
        Topic::Primer(Primer::Scanning),
        Topic::Primer(Primer::PencilMarks),
        Topic::Lesson(Technique::NakedSingle),
        Topic::Lesson(Technique::HiddenSingle),
        Topic::Lesson(Technique::Contradiction),
        Topic::Lesson(Technique::Reveal),
    ];
    for topic in path() {
        for example in Lesson::of(topic).unwrap().examples {
            let opening = Locale::ENGLISH.text(&example.moves[0].words);
            assert_eq!(opening.contains("pattern"), !patternless.contains(&topic), "{opening}");
        }
    }
}

#[test]
fn a_handout_leaves_empty_the_cells_that_a_primer_goes_on_to_fill() {
    for &(primer, id) in Primer::ALL {
        let examples = Lesson::of(Topic::Primer(primer)).unwrap().examples;
        // The tour of the rules ends on the solved puzzle, and fills nothing in.
        for Example { moves, summary, .. } in &examples[usize::from(primer == Primer::Rules)..] {
            let written = moves[*summary].position.entries;
            assert!(Cell::all().filter(|&cell| written.get(cell).is_some()).count() <= 1, "{id}");
        }
    }
}

#[test]
fn a_handout_gives_the_rule_of_a_technique_that_is_still_to_come() {
    let path = path();
    for (place, &topic) in path.iter().enumerate() {
        let lesson = Lesson::of(topic).unwrap();
        let is_taught = path[..=place].contains(&Topic::Lesson(lesson.practised));
        let [task, rule] = [lesson.homework_task(topic), words::rule(lesson.practised)]
            .map(|words| Locale::ENGLISH.text(&words));
        assert!(is_taught || task.contains(&rule), "{task}");
    }
}

#[test]
fn any_step_unfolds_to_a_move_that_names_all_the_cells_that_it_changes() {
    for puzzle in puzzles(9, Level::Expert, 40) {
        let mut position = Candidates::new(&puzzle.givens);
        for step in walk(&puzzle.givens, &puzzle.solution, Reach::Advanced) {
            let Example { moves, summary, .. } = moves::unfold(&step, &position);
            let said = Locale::ENGLISH.text(&moves[summary].words).to_lowercase();
            assert!(step.effect.cells().iter().all(|cell| said.contains(&cell.to_string())));
            if !step.technique().is_single() {
                for one in moves.iter() {
                    assert_told(&one.words, &one.highlights);
                }
            }
            position.apply(&step.effect);
        }
    }
}

#[test]
fn help_gives_the_answer_away_last_and_every_answer_gets_a_reason() {
    for technique in Technique::ALL.into_iter().filter(|&technique| technique < Technique::Loop) {
        let exercise = Exercise::from_stock(technique, 4).unwrap();
        let help = [
            answer::whereabouts(&exercise),
            answer::pattern(&exercise, None),
            answer::whole(&exercise, None),
        ];
        let gives_away = |remark: &answer::Remark| {
            [Role::Placed, Role::Removed].iter().any(|&role| remark.highlights.has(role))
        };
        assert_eq!(help.each_ref().map(gives_away), [false, false, true], "{technique:?}");
        let answers = Candidate::each(CellSet::ALL, DigitSet::ALL).step_by(7);
        let replies = answers.flat_map(|given| {
            let judgement = exercise.judge(given, &[]);
            [Some(technique), None].map(|named| answer::reply(&exercise, named, given, &judgement))
        });
        for remark in replies.chain(help) {
            for words in [remark.words].into_iter().chain(remark.reason) {
                assert_told(&words, &remark.highlights);
                let said = Locale::ENGLISH.text(&words);
                assert!(!technique.is_single() || !is_beyond_beginners(&said), "{said}");
            }
        }
    }
}
