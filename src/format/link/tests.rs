use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::i18n::Locale;
use crate::sudoku::testing::seeded;
use crate::sudoku::{Cell, Digit, EXAMPLE, Grid, Position, Sheet, Technique};

/// The sheet that a link makes, if it makes one.
fn sheet(fragment: &str) -> Option<Sheet> {
    let route = Route::parse(fragment);
    route.sheet.filter(|_| route.fault.is_none())?.sheet()
}

fn rewritten(fragment: &str) -> String {
    let route = Route::parse(fragment);
    let options = route.sheet.unwrap_or_default().options;
    options.pairs(sheet(fragment).map(Source::Numbered).as_ref()).link(Screen::Make, route.locale)
}

#[test]
fn links_are_tidied_and_unknown_parameters_ignored() {
    for (fragment, expected) in [
        ("", ""),
        ("#sheet=007&utm=1", "#sheet=7&level=1&count=6&per-page=6"),
        ("#count=%D9%A3&sheet=٤٢&level=MIXED", "#sheet=42&level=mixed&count=3&per-page=6"),
        ("#sheet=1&focus=x-wing&givens=0", "#sheet=1&level=4&count=6&focus=x-wing&per-page=6"),
        ("#level=3&lang=en&title=a+%26%2B", "#title=a%20%26%2B&lang=en"),
        (
            "#sheet=1&mix=٢-0-01-3.&versions=1&order=Rising",
            "#sheet=1&mix=2-0-1-3&order=rising&per-page=6",
        ),
        ("#sheet=1&mix=1-1-1-1&level=mixed&count=4&pages=9", "#sheet=1&mix=1-1-1-1&per-page=6"),
        ("#fold=1&paper=6X9&author=A.&rule=1", "#paper=6x9&rule=1&book=1&fold=1&author=A%2E"),
        ("#title=Why?x=1.", "#title=Why%3Fx%3D1%2E"),
    ] {
        assert_eq!(rewritten(fragment), expected);
    }
}

#[test]
fn a_link_leads_to_the_screen_that_it_speaks_of() {
    let x_wing = Some(Topic::Lesson(Technique::XWing));
    for (fragment, screen, topic) in [
        ("", Screen::Make, None),
        ("#sheet=1&solve=1", Screen::Solve, None),
        ("#solve=1&screen=make", Screen::Make, None),
        ("#screen=learn", Screen::Learn, None),
        ("#learn=X-Wing.", Screen::Learn, x_wing),
        ("#drill=x-wing", Screen::Learn, Some(Topic::Drill(Technique::XWing))),
        ("#drill=reveal", Screen::Learn, Some(Topic::Lesson(Technique::Reveal))),
        ("#learn=rules", Screen::Learn, Some(Topic::Primer(Primer::Rules))),
    ] {
        let route = Route::parse(fragment);
        assert_eq!((route.screen, route.topic, route.fault), (screen, topic, None), "{fragment}");
    }
}

#[test]
fn a_bad_value_is_named() {
    for (pairs, param) in [
        ("sheet=", Param::Sheet),
        ("sheet=1000000000000", Param::Sheet),
        ("sheet=1&sheet=2", Param::Sheet),
        ("sheet=-1", Param::Sheet),
        ("sheet=482.913", Param::Sheet),
        ("sheet=5%26level%3D3", Param::Sheet),
        ("sheet=1&level", Param::Level),
        ("sheet=1&level=5", Param::Level),
        ("sheet=1&count=0", Param::Count),
        ("sheet=1&count=4294967297", Param::Count),
        ("count=1001", Param::Count),
        ("sheet=1&mix=1-2-3", Param::Mix),
        ("sheet=1&mix=1--2-3", Param::Mix),
        ("sheet=1&mix=0-0-0-0", Param::Mix),
        ("sheet=1&mix=500-500-1-0", Param::Mix),
        ("sheet=1&mix=1-1-1-4294967297", Param::Mix),
        ("sheet=1&mix=1-1-1-1&level=2", Param::Mix),
        ("sheet=1&mix=1-1-1-1&count=5", Param::Mix),
        ("sheet=1&level=2&givens=40", Param::Givens),
        ("sheet=1&mix=0-4-0-0&focus=pointing", Param::Level),
        ("sheet=1&versions=0", Param::Versions),
        ("sheet=1&versions=41", Param::Versions),
        ("sheet=1&versions=40&count=26", Param::Versions),
        ("sheet=1&order=falling", Param::Order),
        ("own=123", Param::Own),
        ("sheet=1&per-page=3", Param::PerPage),
        ("sheet=1&givens=29", Param::Givens),
        ("sheet=1&givens=296", Param::Givens),
        ("sheet=1&givens=40&focus=pointing", Param::Givens),
        ("sheet=1&focus=swordfish", Param::Focus),
        ("sheet=1&focus=x-wing&level=1", Param::Level),
        ("solve=1&lang=fr", Param::Lang),
        ("solve=1&entries=12", Param::Entries),
        ("solve=1&marks=105", Param::Marks),
        ("solve=1&step=0", Param::Step),
        ("screen=play", Param::Screen),
        ("learn=guessing", Param::Learn),
    ] {
        let bad = Route::parse(pairs).fault.unwrap_or_else(|| panic!("{pairs}"));
        assert_eq!(bad.param, param, "{pairs}");
        assert!(Locale::ARABIC.text(&bad.message).contains(param.name()));
    }
}

/// What chats and mail programs do to a fragment, one of them or several in turn.
fn damaged(fragment: &'static str) -> impl Strategy<Value = String> {
    let ending = select(
        &["", ".", ")", ").", "،", "%D8%8C", "?fbclid=IwAR-9_x", ".?utm_source=a&utm_medium=b"][..],
    );
    let ampersand = select(&["&", "&amp;", "&amp;amp;", "&#38;"][..]);
    (ending, ampersand, any::<bool>(), 0..3, select(&["#", "?", "#?"][..])).prop_map(
        move |(ending, ampersand, has_capitals, encodings, start)| {
            let mut text = fragment.replace('&', ampersand);
            if has_capitals {
                text = text
                    .replace("level", "Level")
                    .replace("sheet", "SHEET")
                    .replace("solve", "Solve");
            }
            for _ in 0..encodings {
                text = percent_encoding::utf8_percent_encode(
                    &text,
                    percent_encoding::NON_ALPHANUMERIC,
                )
                .to_string();
            }
            format!("{start}{text}{ending}")
        },
    )
}

const SHEET: &str = "sheet=482913&count=12&symmetry=1&level=3";
const PUZZLE: &str = "hints=1&solve=530070000600195000098000060800060003400803001700020006060000280000419005000080079";

const NOISE: [&str; 16] = [
    "",
    "0",
    "1",
    "40",
    "٣",
    "%",
    "%ff",
    "%00",
    "=",
    "#",
    "?",
    "+",
    "\u{200F}",
    "<b>",
    "😀",
    "999999999999",
];

fn any_fragment() -> impl Strategy<Value = String> {
    let known = ["2", "4", "mixed", "letter", "only", "x-wing", "arabic", "en"];
    let pair = (select(Param::ALL), select([&NOISE[..], &known].concat()), select(&NOISE[..3]));
    proptest::collection::vec(pair, 0..3).prop_map(|pairs| {
        let written =
            pairs.iter().map(|(param, value, tail)| format!("&{}={value}{tail}", param.name()));
        format!("#sheet=5{}", written.collect::<String>())
    })
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn a_damaged_link_opens_what_was_meant(sheet in damaged(SHEET), puzzle in damaged(PUZZLE)) {
        prop_assert_eq!(Route::parse(&sheet), Route::parse(SHEET));
        prop_assert_eq!(Route::parse(&puzzle), Route::parse(PUZZLE));
    }

    #[test]
    fn any_fragment_is_refused_or_survives_being_written_again(fragment in any_fragment()) {
        let route = Route::parse(&fragment);
        if route.fault.is_none() {
            let written = rewritten(&fragment);
            prop_assert_eq!(sheet(&written), sheet(&fragment));
            prop_assert_eq!(Route::parse(&written).sheet.unwrap().options, route.sheet.unwrap().options);
            prop_assert_eq!(rewritten(&written), written);
        }
    }

    #[test]
    fn a_link_carries_a_whole_position(writes in proptest::collection::vec((0..81_usize, 0..9_usize, any::<bool>()), 0..60)) {
        let mut position = Position::of(Grid::drawn(EXAMPLE));
        for (cell, digit, is_mark) in writes {
            let (cell, digit) = (Cell::from_index(cell), Digit::from_index(digit));
            match position.digits().get(cell) {
                None if is_mark => position.toggle_mark(cell, digit),
                None => position.set_entry(cell, Some(digit)),
                Some(_) => {}
            }
        }
        let link = Route::parse(&PuzzleLink::hints(&position.givens).with_work(&position).pairs().to_string()).puzzle;
        prop_assert_eq!(link.position(link.plain_givens().unwrap()), position);
    }
}

#[test]
fn a_dot_that_may_be_one_cell_too_many_is_left_for_the_reader() {
    let dotted = Grid::drawn(EXAMPLE).to_string().replace('0', ".");
    let text = |ending| Route::parse(&format!("#solve={dotted}{ending}")).puzzle.text.unwrap();
    assert_eq!([text(")"), text(".")], [dotted.clone(), format!("{dotted}.")]);
}

#[test]
fn the_focuses_on_offer_are_those_of_the_format() {
    let offered: Vec<_> = <Option<Technique>>::ALL[1..].to_vec();
    let expected: Vec<_> =
        Technique::PRACTISED.iter().map(|&focus| (Some(focus), focus.id())).collect();
    assert_eq!(offered, expected);
}
