//! Class sets, books, own puzzles and files, by example.

use super::browser::Browser;
use crate::format::link::{Binding, Param, Parts, PerPage, Screen};
use crate::i18n::{Locale, Message};
use crate::state::make::Event::{self, Change, Make, Print, Save};
use crate::state::make::{FileKind, Note, Preset, Setting};
use crate::state::{Shared, solve};
use crate::sudoku::testing::{puzzles, vectors};
use crate::sudoku::{Level, Puzzle, Technique};
use crate::worker::files::Picture;

const PUZZLES: Event = Save(FileKind::Pdf(Parts::Puzzles));
const KEY: Event = Save(FileKind::Pdf(Parts::Solutions));

fn english(message: Option<Message>) -> String {
    Locale::ENGLISH.text(&message.unwrap())
}

fn made(tab: &Browser) -> Vec<Puzzle> {
    assert!(tab.make.is_complete());
    tab.make.making().unwrap().all_puzzles()
}

fn page_count(tab: &Browser) -> usize {
    tab.make.renderer().unwrap().page_count
}

fn saved_names(tab: &Browser) -> Vec<&str> {
    tab.saved.iter().map(|file| &file.name[..]).collect()
}

#[test]
fn every_vector_of_the_additions_holds_from_its_link() {
    for vector in vectors("additions").as_array().unwrap() {
        let settings = vector.as_object().unwrap().iter().filter(|(name, _)| *name != "puzzles");
        let pair = |(name, value): (&String, &serde_json::Value)| {
            let is_meant = |focus: &&Technique| name == "focus" && *value == focus.focus_number();
            let focus = Technique::PRACTISED.iter().find(is_meant);
            let plain = value.to_string().replace(['"', '[', ']'], "").replace(',', "-");
            format!("{name}={}", focus.map_or(&plain[..], |focus| focus.id()))
        };
        let tab = Browser::open(&format!("#{}", settings.map(pair).collect::<Vec<_>>().join("&")));
        let levels = &tab.make.making().unwrap().lineup.levels;
        let shown = made(&tab).into_iter().zip(levels).map(|(puzzle, level)| {
            format!("{} \"{}\" \"{}\"", level.unwrap().number(), puzzle.givens, puzzle.solution)
        });
        let expected = vector["puzzles"].as_array().unwrap().iter();
        let expected =
            expected.map(|p| format!("{} {} {}", p["level"], p["puzzle"], p["solution"]));
        assert_eq!(shown.collect::<Vec<_>>(), expected.collect::<Vec<_>>(), "{}", tab.address());
        assert_eq!(tab.make.sheet().unwrap().puzzles().collect::<Vec<_>>(), made(&tab));
    }
}

#[test]
fn a_preset_never_leads_to_an_error_and_the_same_press_twice_changes_nothing() {
    let starts = [
        "",
        "#sheet=1&focus=x-wing&count=1",
        "#sheet=1&mix=0-0-0-0",
        "#sheet=x&count=0&versions=99",
        "#sheet=1&level=9",
        "#level=3&book=1",
        "#count=900&versions=2&givens=3",
    ];
    for (start, preset) in
        starts.into_iter().flat_map(|start| Preset::ALL.map(|preset| (start, preset)))
    {
        let mut tab = Browser::open(start);
        tab.act(Change(Setting::Preset(preset)));
        let first = (made(&tab), tab.address().to_owned());
        tab.act(Change(Setting::Preset(preset)));
        assert_eq!((made(&tab), tab.address().to_owned()), first, "{start} {preset:?}");
        assert!(preset.is_on(&tab.make.form));
    }
}

#[test]
fn a_childs_worksheet_is_shared_in_two_presses() {
    let mut tab = Browser::open("");
    tab.share_sheet = Shared::Done;
    tab.send(Change(Setting::Preset(Preset::SixToEight)));
    tab.act(PUZZLES);
    assert_eq!(
        tab.address(),
        "#sheet=100011&level=1&count=2&givens=55&per-page=2&name-date=1&rule=1"
    );
    assert_eq!(
        (&tab.shared[0].name[..], tab.saved.len()),
        ("ورقة سودوكو 100011 - سهل - الألغاز.pdf", 0)
    );
    tab.act(Change(Setting::Preset(Preset::Adults)));
    assert_eq!(tab.address(), "#sheet=100011&level=1&count=6&per-page=6");
}

#[test]
fn each_pdf_is_named_for_what_it_holds_and_a_second_press_gives_no_second_file() {
    let mut tab = Browser::open("#sheet=7&lang=en&title=..5/B:+%E2%80%AEfdp");
    [PUZZLES, PUZZLES, KEY].into_iter().for_each(|press| tab.send(press));
    tab.settle();
    tab.act(Change(Setting::Title(String::new())));
    tab.act(Change(Setting::Binding(Binding::Book)));
    tab.act(PUZZLES);
    assert_eq!(
        saved_names(&tab),
        [
            "5 B  fdp - Sudoku sheet 7 - Easy - Puzzles.pdf",
            "5 B  fdp - Sudoku sheet 7 - Easy - Solutions.pdf",
            "Sudoku sheet 7 - Easy - Book.pdf"
        ]
    );
    assert!(tab.saved.iter().all(|file| file.bytes.starts_with(b"%PDF-")));
}

#[test]
fn a_file_that_came_too_late_to_share_waits_for_another_press() {
    let mut tab = Browser::open("#sheet=7");
    tab.share_sheet = Shared::NotYet;
    tab.act(KEY);
    assert!(matches!(&tab.make.note, Some(Note::Ready(name)) if name.ends_with("الحلول.pdf")));
    tab.share_sheet = Shared::Done;
    tab.send(Event::Share);
    assert_eq!((tab.shared.len(), tab.jobs()), (1, 0), "at once, within the press");
    tab.act(Event::Download);
    assert_eq!(tab.saved, tab.shared);
}

#[test]
fn no_file_comes_after_cancel_or_a_change() {
    for stop in [Event::CancelFiles, Change(Setting::PerPage(PerPage::Two)), Make(1)] {
        let mut tab = Browser::open("#count=60&per-page=1");
        tab.act(Make(0));
        tab.send(PUZZLES);
        tab.finish(0, false);
        tab.act(stop);
        assert_eq!((tab.saved.len(), tab.make.files.progress()), (0, None));
    }
}

#[test]
fn a_character_that_the_typeface_lacks_is_named_and_no_pdf_is_made() {
    let mut tab = Browser::open("#sheet=7&title=%E2%AD%90");
    tab.act(PUZZLES);
    let said = tab.make.field_note(Param::Title);
    assert_eq!((tab.saved.len(), tab.make.note.clone()), (0, said.clone().map(Note::Trouble)));
    assert!(english(said).contains("no “⭐”"));
    tab.act(Change(Setting::Title("ب".repeat(201))));
    assert!(english(tab.make.field_note(Param::Title)).contains("first 200"));
}

#[test]
fn printing_says_which_part_it_prints() {
    let mut tab = Browser::open("#sheet=7");
    let mut said = |parts| {
        tab.act(Change(Setting::Parts(parts)));
        [tab.make.print_label(), tab.make.title()].map(Some).map(english)
    };
    assert_eq!(said(Parts::Puzzles), ["Print the puzzles", "Sudoku sheet 7 - Easy - Puzzles"]);
    assert_eq!(
        said(Parts::Solutions),
        ["Print the solutions", "Sudoku sheet 7 - Easy - Solutions"]
    );
}

#[test]
fn qr_codes_for_this_machine_alone_get_a_warning() {
    let mut tab = Browser::open("#sheet=7&qr=1");
    for (site, warns) in [
        ("http://127.0.0.1:8080/", true),
        ("http://localhost/w/", true),
        ("http://[::1]:8080/", true),
        ("http://192.168.1.5:8080/", false),
        ("https://127.example.org/localhost/", false),
    ] {
        tab.make.site = Some(site.into());
        assert_eq!(tab.make.qr_warning().is_some(), warns, "{site}");
    }
}

#[test]
fn the_preview_gives_the_cause_when_its_field_is_out_of_sight() {
    let mut tab = Browser::open("#sheet=1&versions=3");
    tab.act(Change(Setting::Count("500".into())));
    assert!(english(tab.make.placeholder().map(|(words, _)| words)).contains("1500 puzzles"));
}

#[test]
fn a_book_rises_and_a_look_at_it_leaves_the_loose_sheet_as_it_was() {
    let mut tab = Browser::open("");
    let loose = made(&tab);
    tab.act(Change(Setting::Binding(Binding::Book)));
    assert_eq!(tab.address(), "#sheet=100011&level=1&count=6&order=rising&per-page=6&book=1");
    assert_eq!(tab.make.making().unwrap().matter().len(), 6);
    tab.act(Change(Setting::Binding(Binding::Loose)));
    assert_eq!(made(&tab), loose);
}

#[test]
fn a_number_of_pages_fills_in_the_counts_in_their_proportion() {
    let mut tab = Browser::open("#sheet=1&mix=2-0-1-1&book=1&per-page=4");
    for typed in ["6", "60"] {
        tab.send(Change(Setting::Pages(typed.into())));
    }
    let [easy, medium, hard, expert] = tab.make.form.counts().unwrap();
    assert_eq!((page_count(&tab), medium), (60, 0));
    assert!(easy.abs_diff(hard + expert) <= 8 && hard.abs_diff(expert) <= 4, "{}", tab.address());
    tab.act(Change(Setting::Pages("6".into())));
    tab.act(Print);
    assert_eq!((tab.make.refusal().unwrap().param, tab.printed.len()), (Param::Pages, 0));
    tab.act(Change(Setting::Pages(String::new())));
    assert_eq!(tab.make.sheet().unwrap().mix, Some([2, 0, 1, 1]));
}

#[test]
fn a_book_comes_within_two_pages_of_what_was_asked_for() {
    for look in
        ["level=mixed&per-page=1&paper=a5", "level=1&givens=50&per-page=2", "mix=1-5-5-1&fold=1"]
    {
        let mut tab = Browser::open(&format!("#sheet=1&book=1&{look}"));
        for pages in (24..160).step_by(4) {
            tab.send(Change(Setting::Pages(pages.to_string())));
            assert!((pages - 2..=pages).contains(&page_count(&tab)), "{look}: {pages}");
        }
    }
}

#[test]
fn a_count_of_one_level_starts_from_the_sheet_on_show() {
    let mut tab = Browser::open("#sheet=1&givens=40&count=3");
    tab.act(Change(Setting::CountOf(Level::Hard, "٢".into())));
    assert_eq!((tab.address(), &tab.make.form.count[..]), ("#sheet=1&mix=3-0-2-0&per-page=6", "5"));
    tab.act(Change(Setting::Count("4".into())));
    assert_eq!(tab.address(), "#sheet=1&level=mixed&count=4&per-page=6");
}

fn own(flawed: bool) -> (String, [Puzzle; 2]) {
    let sound = [Level::Hard, Level::Easy].map(|level| puzzles(8, level, 1).next().unwrap());
    let flaw = if flawed { format!("-1{}", "0".repeat(80)) } else { String::new() };
    (format!("#own={}{flaw}-{}", sound[0].givens, sound[1].givens), sound)
}

#[test]
fn own_puzzles_are_laid_out_like_any_sheet_but_claim_no_number() {
    let (link, [hard, easy]) = own(false);
    let mut tab = Browser::open(&link);
    assert_eq!(made(&tab), [hard, easy]);
    assert_eq!(english(tab.make.summary()), "Your puzzles | 2 puzzles | 2 pages | A4");
    tab.act(Change(Setting::Binding(Binding::Book)));
    assert_eq!((made(&tab), made(&tab.reloaded())), (vec![easy, hard], vec![easy, hard]));
    tab.act(Make(1));
    tab.traverse(-1);
    tab.settle();
    assert_eq!(made(&tab), [easy, hard], "Back brings them again");
}

#[test]
fn a_puzzle_without_one_solution_is_pointed_out_before_anything_is_printed() {
    let (link, sound) = own(true);
    for (answer, count) in [(Event::DropFlawed, 2), (Event::KeepFlawed, 3)] {
        let mut tab = Browser::start("", &link);
        [Print, PUZZLES].into_iter().for_each(|press| tab.send(press));
        tab.settle();
        let said = english(tab.make.placeholder().map(|(words, _)| words));
        assert!(said.contains("puzzle 2 (More than one solution)"), "{said}");
        assert!(matches!(tab.make.note, Some(Note::Trouble(_))), "the press is answered");
        tab.act(answer);
        assert_eq!(tab.make.note, None);
        assert_eq!((tab.printed.len(), tab.saved.len(), made(&tab).len()), (0, 0, count));
        assert_eq!([made(&tab)[0], made(&tab)[count - 1]], sound);
    }
}

#[test]
fn a_zip_numbers_its_pictures_from_the_users_number() {
    let mut tab = Browser::open("#sheet=7&count=7&lang=en");
    tab.act(Event::ChooseFirstNumber("x".into()));
    tab.act(Save(FileKind::Zip(Picture::Svg)));
    assert!(tab.saved.is_empty() && tab.make.files.first_number.refusal.is_some());
    tab.act(Event::ChooseFirstNumber("٩٥".into()));
    tab.act(Save(FileKind::Zip(Picture::Svg)));
    let archive = rawzip::ZipArchive::from_slice(&tab.saved[0].bytes).unwrap();
    let name = |entry: Result<rawzip::ZipFileHeaderRecord, _>| {
        String::from_utf8(entry.unwrap().file_path().as_ref().into()).unwrap()
    };
    let expected =
        (95..102).flat_map(|n| ["puzzle", "solution"].map(|kind| format!("{kind}-{n:03}.svg")));
    assert_eq!(archive.entries().map(name).collect::<Vec<_>>(), expected.collect::<Vec<_>>());
}

#[test]
fn solve_hands_its_board_or_its_list_to_make_and_back_returns_to_it() {
    let (_, [first, second]) = own(false);
    let mut tab = Browser::open("#title=T");
    tab.tab(Screen::Solve);
    tab.paste(&format!("{}\n{}", first.givens, second.givens), solve::Want::Board);
    for (press, expected) in [
        (solve::export::Event::LayOutList, &[first, second][..]),
        (solve::export::Event::LayOutBoard, &[first]),
    ] {
        tab.act(press);
        assert_eq!(
            (tab.shell.screen, &made(&tab)[..], &tab.make.options.title[..]),
            (Screen::Make, expected, "T")
        );
        tab.traverse(-1);
        assert_eq!((tab.shell.screen, tab.position().givens), (Screen::Solve, first.givens));
    }
}
