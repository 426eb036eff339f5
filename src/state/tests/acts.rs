//! What a user may do, for the random test.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::select;

use super::browser::Browser;
use super::photo::reading;
use super::random_make::make_events;
use super::solve::{STALLING, example};
use crate::format::link::{Play, Screen};
use crate::format::notation::Notation;
use crate::i18n::Locale;
use crate::state::solve::list::Sort;
use crate::state::solve::{
    Action, Direction, FollowUp, Key, MarkColour, Mode, Move, Owner, Want, export, game, games,
    import, list, new_puzzle, photo, tools, tutor,
};
use crate::state::{learn, make, shell, solve};
use crate::sudoku::testing::puzzles;
use crate::sudoku::{Cell, Digit, Level, Path};

#[derive(Clone, Debug)]
pub enum Act {
    Shell(shell::Event),
    /// What is done on whichever screen is on show.
    Use(Box<make::Event>, SolveAct, Box<learn::Event>),
    Follow(String),
    Traverse(isize),
    /// Or the tab is discarded, and comes back. From another screen, this link or else the tab leads to Solve.
    Reload(Option<String>),
    Finish(usize, bool),
    Settle,
    /// A habit that single acts would seldom add up to.
    Several(Vec<Act>),
}

#[derive(Clone, Debug)]
pub enum SolveAct {
    /// The second is for when a picture is on show.
    Press(solve::Event, photo::Event),
    /// One of those on show.
    FollowUp(usize),
    Action(usize),
    Menu(usize),
    /// Brings a picture that reads as these givens.
    Scan(String),
}

impl SolveAct {
    /// The event, if the screen has a control for it.
    pub fn on_screen(self, tab: &mut Browser) -> Option<solve::Event> {
        let view = tab.view();
        match self {
            Self::Scan(givens) => {
                tab.start_scan(reading(&givens));
                None
            }
            Self::Press(event @ solve::Event::Import(import::Event::Paste(_)), _) => Some(event),
            Self::Press(_, event) if view.photos().study().is_some() => Some(event.into()),
            _ if view.photos().study().is_some() => None,
            Self::Press(event, _) => Some(event),
            Self::FollowUp(which) => nth(FollowUp::all(view), which).map(solve::Event::Accept),
            Self::Action(which) => nth(Action::groups(view).concat(), which).map(Action::event),
            Self::Menu(which) => nth(view.menu(), which).map(|item| item.target.event()),
        }
    }
}

fn nth<T>(all: Vec<T>, which: usize) -> Option<T> {
    let index = which.checked_rem(all.len())?;
    all.into_iter().nth(index)
}

/// These never come by a link, so no address may ever hold them.
pub fn secrets() -> &'static [String] {
    static SECRETS: LazyLock<Vec<String>> =
        LazyLock::new(|| puzzles(99, Level::Medium, 3).map(|p| p.givens.to_string()).collect());
    &SECRETS
}

fn texts() -> impl Strategy<Value = String> {
    let [first, second, third] = secrets() else { unreachable!() };
    select(vec![
        format!("{first}\n{second}"),
        format!("{first}\n{}\n{third}", &second[1..]),
        format!("{first}\n{}\n{third}", &second[1..]),
        first.clone(),
        first.replacen('0', "1", 1),
        second.clone(),
        third[..70].into(),
        "hello".into(),
        String::new(),
        example(),
        format!("53+4{}", &example()[3..]),
    ])
}

fn solve_events() -> impl Strategy<Value = solve::Event> {
    use solve::Event::{
        Board, Export, FromHere, Games, Go, Import, List, NewPuzzle, Pick, Tools, Tutor,
    };
    let plain = vec![
        Board(game::Event::Key(Key::Empty)),
        Board(game::Event::Key(Key::Backspace)),
        Board(game::Event::Mirror),
        Board(game::Event::EraseWork),
        Board(game::Event::FillMarks),
        Board(game::Event::EraseMarks),
        Games(games::Event::Travel(Direction::Undo)),
        Games(games::Event::Travel(Direction::Undo)),
        Games(games::Event::Travel(Direction::Redo)),
        Games(games::Event::StartAgain),
        Tutor(tutor::Event::Hint),
        Tutor(tutor::Event::Hint),
        Tools(tools::Event::ToggleDigitFirst),
        Tools(tools::Event::ToggleColour(MarkColour::First)),
        Tools(tools::Event::Press(Key::Digit(Digit::from_index(3)))),
        Board(game::Event::StartTyping),
        NewPuzzle(new_puzzle::Event::Play(Play::Level(Level::Medium))),
        FromHere,
        Tutor(tutor::Event::Ask(Want::Available)),
        Tutor(tutor::Event::ChooseStep(1)),
        Tutor(tutor::Event::ApplyStep),
        Tutor(tutor::Event::Close),
        Tutor(tutor::Event::ShowLink(Some(1))),
        Tutor(tutor::Event::Ask(Want::Check)),
        Tutor(tutor::Event::Ask(Want::Steps)),
        Tutor(tutor::Event::Ask(Want::Steps)),
        Tutor(tutor::Event::HideSteps),
        Tutor(tutor::Event::MoveStep(Move::NextHard)),
        Tutor(tutor::Event::Explain(Path::Easy)),
        Tutor(tutor::Event::Explain(Path::Short)),
        Tutor(tutor::Event::StopSearch),
        Import(import::Event::Submit(Want::Board)),
        Import(import::Event::Submit(Want::Steps)),
        Import(import::Event::Submit(Want::Steps)),
        List(list::Event::Sort(Sort::HardestFirst)),
        List(list::Event::Sort(Sort::AsListed)),
        Export(export::Event::CopyPosition(Notation::Candidates)),
        Export(export::Event::LayOutBoard),
        Export(export::Event::LayOutList),
        Go("#learn=chain".into()),
    ];
    let board = |event| Board(event);
    prop_oneof![
        10 => select(plain),
        4 => digits().prop_map(game::Event::Key).prop_map(board),
        1 => cells().prop_map(game::Event::Select).prop_map(board),
        1 => select(&[Mode::Given, Mode::Entry, Mode::Pencil][..]).prop_map(game::Event::Mode).prop_map(board),
        3 => (0..3_usize).prop_map(Pick),
        3 => texts().prop_map(import::Event::Type).prop_map(Import),
        2 => texts().prop_map(import::Event::Paste).prop_map(Import),
        1 => texts().prop_map(|text| Import(import::Event::File(text.into_bytes()))),
    ]
}

fn photo_events() -> impl Strategy<Value = photo::Event> {
    use photo::Event::{Assign, Cancel, Confirm, Gesture, ReadCorners, Review, ShowCorners, Undo};
    let nudge = Gesture(photo::Gesture::Nudge(0, 1, 1));
    prop_oneof![
        3 => digits().prop_map(photo::Event::Key),
        1 => cells().prop_map(photo::Event::Select),
        4 => select(vec![Confirm, Confirm, Cancel]),
        3 => select(vec![Assign(Owner::User), Undo, ShowCorners, nudge, ReadCorners, Review]),
    ]
}

fn solve_acts() -> impl Strategy<Value = SolveAct> {
    prop_oneof![
        24 => (solve_events(), photo_events()).prop_map(|(event, on_picture)| SolveAct::Press(event, on_picture)),
        3 => (0..2_usize).prop_map(SolveAct::FollowUp),
        2 => (0..16_usize).prop_map(SolveAct::Action),
        1 => (0..9_usize).prop_map(SolveAct::Menu),
        1 => select(secrets()).prop_map(SolveAct::Scan),
    ]
}

fn learn_events() -> impl Strategy<Value = learn::Event> {
    let links = select(vec![
        "#learn=rules".into(),
        "#drill=swordfish".into(),
        "#drill=singles".into(),
        "#sheet=3&focus=pointing&count=1".into(),
        format!("#hints=1&marks=1312&solve={}", example()),
    ]);
    let exercises = prop_oneof![
        digits().prop_map(learn::Act::Key),
        cells().prop_map(learn::Act::Select),
        select(&[learn::Act::Help, learn::Act::Another][..]),
    ];
    prop_oneof![
        links.prop_map(learn::Event::Go),
        exercises.prop_map(learn::Event::Drill),
        Just(learn::Event::Resume),
    ]
}

fn digits() -> impl Strategy<Value = Key> {
    (0..9_usize).prop_map(|index| Key::Digit(Digit::from_index(index)))
}

fn cells() -> impl Strategy<Value = Cell> {
    (0..81_usize).prop_map(Cell::from_index)
}

pub fn links() -> impl Strategy<Value = String> {
    select(vec![
        String::new(),
        "#screen=solve".into(),
        "#screen=solve".into(),
        "#screen=solve&board=2&photo=1".into(),
        "#sheet=5&count=2&lang=en".into(),
        "#sheet=5&level=9".into(),
        "#level=2".into(),
        format!("#own={}-{}", example(), "0".repeat(81)),
        "#learn=x-wing".into(),
        "#drill=swordfish".into(),
        "#solve=123".into(),
        "#play=2".into(),
        format!("#hint=3&chain-link=2&solve={STALLING}"),
        format!("#path=short&solve={STALLING}"),
        format!("#marks=1312&solve={}", example()),
        format!("#hints=1&solve={}", example().replacen('0', "1", 1)),
        format!("#solve={STALLING}"),
        format!("#solve={}", STALLING.replace('0', ".")),
        format!("#hints=1&solve={}", example()),
        format!("#hints=1&solve={}", example().replace('0', ".")),
    ])
}

/// Pastes a list, reveals the steps of the puzzle on show, and picks one of the list.
fn going_through_a_list() -> impl Strategy<Value = Act> {
    let press = |event: solve::Event| {
        let act = SolveAct::Press(event, photo::Event::Cancel);
        Act::Use(make::Event::Confirm.into(), act, learn::Event::Resume.into())
    };
    (0..3_usize).prop_map(move |index| {
        Act::Several(vec![
            Act::Shell(shell::Event::Tab(Screen::Solve)),
            press(import::Event::Paste(secrets().join("\n")).into()),
            Act::Settle,
            press(tutor::Event::Ask(Want::Steps).into()),
            Act::Settle,
            press(solve::Event::Pick(index)),
        ])
    })
}

pub fn acts() -> impl Strategy<Value = Act> {
    let uses = (make_events(), solve_acts(), learn_events());
    let tabs =
        select(&[Screen::Make, Screen::Solve, Screen::Solve, Screen::Solve, Screen::Learn][..]);
    let locales = select(&[Locale::ARABIC_INDIC, Locale::ENGLISH][..]);
    prop_oneof![
        30 => uses.prop_map(|(make, solve, learn)| Act::Use(make.into(), solve, learn.into())),
        3 => tabs.prop_map(shell::Event::Tab).prop_map(Act::Shell),
        1 => locales.prop_map(shell::Event::Locale).prop_map(Act::Shell),
        1 => links().prop_map(Act::Follow),
        3 => select(&[-1, -1, 1, -2][..]).prop_map(Act::Traverse),
        1 => select(vec![None, Some(format!("#solve={STALLING}"))]).prop_map(Act::Reload),
        4 => (0..9_usize, proptest::bool::weighted(0.1)).prop_map(|(which, fails)| Act::Finish(which, fails)),
        14 => Just(Act::Settle),
        1 => going_through_a_list(),
        1 => Just(Act::Shell(shell::Event::Help)),
    ]
}
