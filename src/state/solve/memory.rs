//! Solve's games and lists as the tab remembers them: a line for each, the latest game first.

use super::editor::{Mode, Snapshot};
use super::game::Origin;
use super::list::{ListId, Lists, Mends, Place, Stored};
use super::menu::has_work;
use super::tutor::Tutor;
use super::work::Work;
use super::{Game, GameId, Games, MarkColour, Want};
use crate::format::link::{Choice, PuzzleLink, Route, Screen};
use crate::state::{Line, Memory};
use crate::sudoku::{Cell, Digit, DigitSet, Grid, Marks};

/// The line that says so of the tools.
const DIGIT_FIRST: &str = "#&~digit-first=1";
const ROOM: usize = Memory::room(Screen::Solve) - DIGIT_FIRST.len() - 1;
const COLOURS: [&str; 2] = ["first-colour", "second-colour"];
/// With less room than this, nothing more is tried.
const SHORTEST_LINE: usize = 200;

/// Where not all fits, work goes before the rest, and the later before the earlier.
pub fn write(games: &Games, lists: &Lists, is_digit_first: bool) -> Memory {
    if games.iter().all(Game::is_unused) {
        return Memory::default();
    }
    let (games, stored) = (Vec::from_iter(games.iter()), lists.stored());
    let mut lines: Vec<Option<String>> = vec![None; games.len() + stored.len()];
    let (mut room, mut lacks_work) = (ROOM, false);
    for is_work in [true, false] {
        for (index, place) in lines.iter_mut().enumerate() {
            let game = games.get(index);
            let list = index.checked_sub(games.len()).map(|index| &stored[index]);
            let holds_work = game.is_some_and(|game| has_work(game, lists))
                || list.is_some_and(|list| !list.mends.is_empty());
            // The game on show is always there, since the address names it.
            if (holds_work || index == 0) != is_work {
                continue;
            }
            let line = match (game, list) {
                _ if room < SHORTEST_LINE => None,
                (Some(game), _) => Some(game_line(game, room, &mut lacks_work)),
                (_, list) => list.and_then(|list| list_line(list, room)),
            };
            *place = line.filter(|line| line.len() < room);
            room -= place.as_ref().map_or(0, |line| line.len() + 1);
            lacks_work |= holds_work && place.is_none();
        }
    }
    lines.push(is_digit_first.then(|| DIGIT_FIRST.into()));
    Memory { text: Vec::from_iter(lines.into_iter().flatten()).join("\n"), lacks_work }
}

pub fn read(text: &str) -> (Vec<Game>, Vec<Stored>) {
    (text.lines().filter_map(read_game).collect(), text.lines().filter_map(read_list).collect())
}

pub fn is_digit_first(text: &str) -> bool {
    text.ends_with(DIGIT_FIRST)
}

/// A text that is too long for the `room` does not take the board with it.
fn game_line(game: &Game, room: usize, lacks_work: &mut bool) -> String {
    let now = game.editor().now();
    let mut line = Line::of(game.tutor().link(game.position()).pairs());
    line.set("game", Some(game.id().0));
    line.set("mode", Some(now.mode.id()));
    line.set("cursor", Some(now.cursor.index()));
    line.set("end", now.is_past_end.then_some(1));
    line.set("mending", now.is_mending.then_some(1));
    let usual = Work::of(*game.position()).covered;
    line.set("covered", (now.work.covered != usual).then(|| in_hex(&now.work.covered)));
    for (name, marks) in COLOURS.into_iter().zip(&now.work.coloured) {
        line.set(name, (!marks.is_empty()).then(|| in_hex(marks)));
    }
    line.set("example", game.origin.is_example.then_some(1));
    line.set("in-list", game.origin.place.map(|place| place.list.0));
    line.set("index", game.origin.place.map(|place| place.index));
    if let Some((link, givens)) = &game.origin.link
        && link.text.as_ref().is_some_and(|text| text.len() < room / 10)
    {
        line.set("from", Some(link.pairs()));
        line.set("from-givens", (*givens != game.position().givens).then_some(givens));
    }
    let mut with_draft = line.clone();
    with_draft.set("text", game.text_box.draft().filter(|draft| draft.len() < room));
    let fits = game.text_box.draft().is_none() || with_draft.has("text") && with_draft.len() < room;
    *lacks_work |= !fits;
    if fits { with_draft } else { line }.to_string()
}

fn read_game(text: &str) -> Option<Game> {
    let (line, link) = (Line::parse(text), Route::parse(text).puzzle);
    let (id, position) = (GameId(line.number("game")?), link.position(link.plain_givens()?));
    let mut now = Snapshot::start(position);
    now.mode = line.text("mode").and_then(|id| Mode::from_id(&id)).unwrap_or(now.mode);
    now.cursor = Cell::all().nth(line.number("cursor").unwrap_or(0)).unwrap_or(now.cursor);
    now.is_past_end = line.has("end");
    now.is_mending = line.has("mending");
    now.work.covered =
        line.text("covered").and_then(|hex| from_hex(&hex)).unwrap_or(now.work.covered);
    for colour in MarkColour::ALL {
        let marks = line.text(COLOURS[colour as usize]).and_then(|hex| from_hex(&hex));
        now.work.coloured[colour as usize] = marks.unwrap_or_default();
    }

    let is_played = now.mode != Mode::Given || now.is_mending;
    let want = match Want::of(&link) {
        _ if !link.hints => Some(Want::Steps),
        None if is_played => Some(Want::Verdict),
        want => want,
    };
    let mut tutor = Tutor::asleep(want.filter(|_| !position.is_blank()));
    tutor.adopt(&link);
    tutor.turn_to(&link);

    let mut game = Game::resumed(id, now, tutor);
    let linked = line.text("from-givens").map_or(position.givens, |cells| Grid::drawn(&cells));
    let place = line.number("in-list").zip(line.number("index"));
    game.origin = Origin {
        link: line.text("from").map(|from| (Route::parse(&from).puzzle, linked)),
        place: place.map(|(list, index)| Place { list: ListId(list), index }),
        is_example: line.has("example"),
    };
    if let Some(draft) = line.text("text") {
        game.text_box.type_text(draft);
    }
    Some(game)
}

fn list_line(Stored { id, text, mends }: &Stored, room: usize) -> Option<String> {
    let text = text.clone().filter(|text| text.len() < room)?;
    let mut line =
        Line::of(PuzzleLink { text: Some(text), hints: true, ..PuzzleLink::default() }.pairs());
    line.set("list", Some(id.0));
    let mends = Vec::from_iter(mends.iter().map(|(index, givens)| format!("{index}x{givens}")));
    line.set("mends", Some(mends.join("y")));
    Some(line.to_string())
}

fn read_list(text: &str) -> Option<Stored> {
    let line = Line::parse(text);
    let mend = |mend: &str| {
        let (index, givens) = mend.split_once('x')?;
        Some((index.parse().ok()?, Grid::drawn(givens)))
    };
    let mends: Mends = line.text("mends")?.split('y').filter_map(mend).collect();
    Some(Stored { id: ListId(line.number("list")?), text: Route::parse(text).puzzle.text, mends })
}

/// Three hex digits a cell, with a bit for each digit.
fn in_hex(marks: &Marks) -> String {
    let bits = |cell| marks.get(cell).iter().map(|digit| 1_u16 << digit.index()).sum::<u16>();
    Cell::all().map(|cell| format!("{:03x}", bits(cell))).collect()
}

fn from_hex(text: &str) -> Option<Marks> {
    let mut marks = Marks::default();
    for cell in Cell::all() {
        let bits =
            u16::from_str_radix(text.get(3 * cell.index()..3 * cell.index() + 3)?, 16).ok()?;
        let digits: DigitSet =
            Digit::all().filter(|digit| bits >> digit.index() & 1 == 1).collect();
        marks.set(cell, digits);
    }
    Some(marks)
}
