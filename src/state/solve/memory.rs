//! Solve's games and lists as the tab remembers them: a line for each, the latest game first.

use super::editor::{Mode, Snapshot};
use super::game::Origin;
use super::list::{ListId, Lists, Mends, Place, Stored};
use super::menu::has_work;
use super::tutor::Tutor;
use super::work::Work;
use super::{Degree, Game, GameId, Games, Want};
use crate::format::link::{Choice, PuzzleLink, Route, Screen};
use crate::state::{Line, Memory};
use crate::sudoku::{Cell, Digit, DigitSet, Grid, Marks, Path};

const ROOM: usize = Memory::room(Screen::Solve);
/// With less room than this, nothing more is tried.
const SHORTEST_LINE: usize = 200;

/// Where not all fits, work goes before the rest, and the later before the earlier.
pub fn write(games: &Games, lists: &Lists) -> Memory {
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
    Memory { text: Vec::from_iter(lines.into_iter().flatten()).join("\n"), lacks_work }
}

pub fn read(text: &str) -> (Vec<Game>, Vec<Stored>) {
    (text.lines().filter_map(read_game).collect(), text.lines().filter_map(read_list).collect())
}

/// A text that is too long for the `room` does not take the board with it.
fn game_line(game: &Game, room: usize, lacks_work: &mut bool) -> String {
    let (now, tutor) = (game.editor().now(), game.tutor());
    let link = PuzzleLink {
        hints: !tutor.wants_steps(),
        step: tutor.step(),
        advanced: tutor.path() == Path::Easy,
        short: tutor.path() == Path::Short,
        prefer: tutor.practised(),
        ..PuzzleLink::steps(&game.position().givens).with_work(game.position())
    };
    let mut line = Line::of(link.pairs());
    line.set("game", Some(game.id().0));
    line.set("mode", Some(now.mode.id()));
    line.set("cursor", Some(now.cursor.index()));
    line.set("end", now.is_past_end.then_some(1));
    line.set("mending", now.is_mending.then_some(1));
    let usual = Work::of(*game.position()).covered;
    line.set("covered", (now.work.covered != usual).then(|| in_hex(&now.work.covered)));
    line.set("hint", tutor.hint_degree().map(|degree| degree as u8));
    line.set("ignores-marks", (!tutor.heeds_marks()).then_some(1));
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

    let degree = [Degree::Where, Degree::Which, Degree::Whole]
        .into_iter()
        .find(|&degree| line.number("hint") == Some(degree as u8));
    let want = match degree {
        _ if !link.hints => Some(Want::Steps),
        Some(degree) => Some(Want::Hint(degree)),
        None => (now.mode != Mode::Given || now.is_mending).then_some(Want::Verdict),
    };
    let mut tutor =
        Tutor::asleep(want.filter(|_| !position.is_blank()), !line.has("ignores-marks"));
    tutor.set_path(link.path());
    tutor.set_step(link.step);
    tutor.practise(link.prefer);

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
