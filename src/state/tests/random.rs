//! Random use of the whole page, with jobs that end in any order or fail, held to the page's rules.

use proptest::prelude::*;
use proptest::sample::select;

use super::browser::Browser;
use super::random_make::{self, make_events};
use super::solve::{STALLING, example};
use crate::format::link::{Route, Screen, Topic};
use crate::i18n::Locale;
use crate::state::solve::{Direction, Key, Lens, Mode, Move, Offer, Sort, Want};
use crate::state::{learn, make, shell, solve};
use crate::sudoku::testing::{puzzles, seeded};
use crate::sudoku::{Cell, Digit, Grid, Level, Path, Position};

#[derive(Clone, Debug)]
enum Act {
    Shell(shell::Event),
    /// What is done on whichever screen is on show.
    Use(make::Event, solve::Event, learn::Event),
    Follow(String),
    Traverse(isize),
    Finish(usize, bool),
    Settle,
}

/// These never come by a link, so no address may ever hold them.
fn pasted() -> [String; 2] {
    let mut secret = puzzles(99, Level::Medium, 2).map(|puzzle| puzzle.givens.to_string());
    [(); 2].map(|()| secret.next().unwrap())
}

fn texts() -> impl Strategy<Value = String> {
    let [first, second] = pasted();
    select(vec![
        format!("{first}\n{second}"),
        first,
        second,
        "53007".into(),
        String::new(),
        example(),
    ])
}

fn solve_events() -> impl Strategy<Value = solve::Event> {
    use solve::Event;
    let plain = vec![
        Event::Hint,
        Event::Hint,
        Event::Key(Key::Empty),
        Event::Key(Key::Backspace),
        Event::Travel(Direction::Undo),
        Event::Travel(Direction::Redo),
        Event::Mirror,
        Event::EraseWork,
        Event::FillMarks,
        Event::EraseMarks,
        Event::Look(Lens::Pairs),
        Event::Accept(Offer::Claim),
        Event::Accept(Offer::EndClaim),
        Event::Accept(Offer::RestoreMarks),
        Event::Accept(Offer::HeedMarks(false)),
        Event::StartAgain,
        Event::Ask(Want::Others),
        Event::ChooseStep(1),
        Event::ApplyStep,
        Event::CloseOthers,
        Event::ShowLink(1),
        Event::Ask(Want::Check),
        Event::Ask(Want::Steps),
        Event::Submit(Want::Board),
        Event::Submit(Want::Steps),
        Event::HideSteps,
        Event::MoveStep(Move::NextHard),
        Event::Explain(Path::Easy),
        Event::Explain(Path::Short),
        Event::StopSearch,
        Event::ToggleFold(0),
        Event::SortList(Sort::HardestFirst),
        Event::SortList(Sort::AsListed),
        Event::Pick(0),
        Event::Pick(1),
        Event::Accept(Offer::Mend(1)),
        Event::CopyLink,
        Event::Go("#learn=chain".into()),
    ];
    prop_oneof![
        8 => select(plain),
        3 => (0..9_usize).prop_map(|digit| Event::Key(Key::Digit(Digit::from_index(digit)))),
        1 => (0..81_usize).prop_map(|cell| Event::Select(Cell::from_index(cell))),
        1 => select(&[Mode::Given, Mode::Entry, Mode::Pencil][..]).prop_map(Event::Mode),
        1 => texts().prop_map(Event::Type),
        1 => texts().prop_map(Event::Open),
    ]
}

fn links() -> impl Strategy<Value = String> {
    select(vec![
        String::new(),
        "#screen=solve".into(),
        "#sheet=5&count=2&lang=en".into(),
        "#sheet=5&level=9".into(),
        "#level=2".into(),
        format!("#own={}-{}", example(), "0".repeat(81)),
        "#learn=x-wing".into(),
        "#drill=swordfish".into(),
        "#solve=123".into(),
        format!("#path=short&solve={STALLING}"),
        format!("#marks=1312&solve={}", example()),
        format!("#hints=1&solve={}", example().replacen('0', "1", 1)),
        format!("#solve={STALLING}"),
        format!("#hints=1&solve={}", example()),
        format!("#hints=1&solve={}", example().replace('0', ".")),
    ])
}

fn acts() -> impl Strategy<Value = Act> {
    let learning = select(vec![
        "#learn=rules".into(),
        "#sheet=3&focus=pointing&count=1".into(),
        format!("#hints=1&solve={}", example()),
    ]);
    prop_oneof![
        12 => (make_events(), solve_events(), prop_oneof![learning.prop_map(learn::Event::Go), Just(learn::Event::Resume)]).prop_map(|(make, solve, learn)| Act::Use(make, solve, learn)),
        2 => select(&[Screen::Make, Screen::Solve, Screen::Solve, Screen::Learn][..]).prop_map(|screen| Act::Shell(shell::Event::Tab(screen))),
        1 => select(&[Locale::ARABIC_INDIC, Locale::ENGLISH][..]).prop_map(|locale| Act::Shell(shell::Event::Locale(locale))),
        1 => links().prop_map(Act::Follow),
        2 => select(&[-1, -1, 1, -2][..]).prop_map(Act::Traverse),
        3 => (0..9_usize, proptest::bool::weighted(0.1)).prop_map(|(which, fails)| Act::Finish(which, fails)),
        5 => Just(Act::Settle),
    ]
}

/// What the screen on show is about.
#[derive(Debug, PartialEq)]
enum Sight {
    Make(random_make::Sight),
    Solve(Box<Position>),
    Learn(Option<Topic>),
}

fn sight(tab: &Browser) -> Sight {
    match tab.shell.screen {
        Screen::Make => Sight::Make(random_make::sight(tab)),
        Screen::Solve => Sight::Solve(tab.position().into()),
        Screen::Learn => Sight::Learn(tab.learn.topic),
    }
}

/// Whether an act asks for the steps. Picking from a list goes on showing them, if they are on show.
fn asks_for_steps(act: &Act, screen: Screen) -> bool {
    match (act, screen) {
        (Act::Follow(link), _) => {
            Route::parse(link).puzzle.shows_steps() && link.contains("solve=")
        }
        (Act::Use(_, solve::Event::Ask(want) | solve::Event::Submit(want), _), Screen::Solve) => {
            *want == Want::Steps
        }
        _ => false,
    }
}

fn perform(tab: &mut Browser, act: Act) {
    match (act, tab.shell.screen) {
        (Act::Shell(event), _) => tab.send(event),
        (Act::Use(event, ..), Screen::Make) => random_make::send(tab, event),
        (Act::Use(_, event, _), Screen::Solve) => tab.send(event),
        (Act::Use(.., event), Screen::Learn) => tab.send(event),
        (Act::Follow(link), _) => tab.follow(&link),
        (Act::Traverse(by), _) => drop(tab.traverse(by)),
        (Act::Finish(which, fails), _) => tab.finish(which, fails),
        (Act::Settle, _) => tab.settle(),
    }
}

/// The rules that hold at every moment.
fn check(tab: &Browser, secrets: &[String], has_asked: bool) {
    assert_eq!(Route::parse(tab.address()).screen, tab.shell.screen);
    assert!(secrets.iter().all(|secret| !tab.history.concat().contains(secret)));
    assert!(has_asked || tab.solve.revealed().is_none(), "no solution shows unasked");
    random_make::check(tab);
    if let Some(analysis) = tab.solve.analysis() {
        assert_eq!(analysis.givens, tab.position().givens);
    }
    let board = tab.solve.board();
    assert!(tab.solve.revealed().is_some() || board.digits == tab.position().digits());
    assert!(tab.solve.link_on_show().is_none() || tab.solve.showing().is_some());
    if let (Some(others), None) = (tab.solve.others(), tab.solve.revealed()) {
        assert_eq!(*others.position, tab.solve.game().candidates());
    }
    if let Some(hint) = tab.solve.hint() {
        assert_eq!(*hint.start, tab.solve.game().candidates());
        let place = hint.place();
        assert_eq!(tab.position().digits().get(place.cell), None);
        assert_eq!(tab.solve.game().solution().unwrap().get(place.cell), Some(place.digit));
    }
}

/// The rules that hold once all is quiet.
fn check_at_rest(tab: &mut Browser) {
    tab.settle();
    assert!(!tab.solve.is_busy() && tab.solve.list().is_none_or(|list| list.sorting().is_none()));
    random_make::check_at_rest(tab);
    let (seen, is_revealed) = (sight(tab), tab.solve.revealed().is_some());
    if tab.shell.screen == Screen::Solve {
        let reloaded = tab.reloaded();
        let is_whole =
            tab.solve.game().position().givens != Grid::EMPTY && tab.solve.game().trouble.is_none();
        assert!(
            is_revealed || !is_whole || reloaded.solve.revealed().is_none(),
            "a reload shows no more"
        );
        tab.act(solve::Event::CopyLink);
        if tab.position().givens != Grid::EMPTY {
            let copy = Browser::open(&tab.clipboard);
            assert_eq!(
                (sight(&copy), copy.solve.steps()),
                (sight(tab), tab.solve.steps()),
                "a link shows the same"
            );
        }
    }
    // A setting that is bad, or a sheet that failed, has no address to come back to.
    if tab.shell.screen == Screen::Make && tab.make.source().is_none() {
        return;
    }
    if tab.traverse(-1) {
        tab.settle();
        tab.traverse(1);
        tab.settle();
        assert_eq!(sight(tab), seen, "Back and Forward lose nothing");
    }
    let screen = tab.shell.screen;
    tab.tab(if screen == Screen::Make { Screen::Solve } else { Screen::Make });
    tab.tab(screen);
    assert_eq!(sight(tab), seen, "a tab loses nothing");
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn the_page_keeps_its_rules_under_any_use(start in links(), acts in proptest::collection::vec(acts(), 1..40)) {
        let (mut tab, secrets) = (Browser::start("", &start), pasted());
        let mut has_asked = asks_for_steps(&Act::Follow(start), Screen::Make);
        for act in acts {
            has_asked |= asks_for_steps(&act, tab.shell.screen);
            let (screen, locale) = (tab.shell.screen, tab.shell.locale);
            let before = tab.solve.game().editor.now;
            let is_shown = tab.solve.revealed().is_some();
            perform(&mut tab, act.clone());
            check(&tab, &secrets, has_asked);
            match (act, screen) {
                (Act::Traverse(_), _) => assert_eq!(tab.shell.locale, locale),
                (Act::Use(_, solve::Event::Key(_), _), Screen::Solve) if tab.position() != before.position => {
                    assert!(tab.solve.revealed().is_none(), "a correction shows no solution");
                    let after = tab.solve.game().editor.now;
                    tab.send(solve::Event::Travel(Direction::Undo));
                    assert_eq!(tab.solve.game().editor.now, before, "Undo takes back the edit and the cursor");
                    tab.send(solve::Event::Travel(Direction::Redo));
                    assert_eq!(tab.solve.game().editor.now, after);
                    assert!(tab.solve.has_unsaved_work() || tab.position().is_blank() || !tab.clipboard.is_empty() || sight(&tab.reloaded()) == sight(&tab), "leaving asks first");
                }
                (Act::Use(_, solve::Event::Hint, _), Screen::Solve) if is_shown => assert!(tab.solve.revealed().is_none()),
                _ => {}
            }
        }
        check_at_rest(&mut tab);
    }
}
