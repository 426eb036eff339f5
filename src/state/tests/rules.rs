//! Solve's two rules, kept by an onlooker who knows what the user did and what the screen shows:
//! no work becomes unreachable, and no solution shows unless it was asked for on that very game.

use super::browser::Browser;
use crate::format::link::{Route, Screen};
use crate::format::read::Contents;
use crate::state::RequestId;
use crate::state::solve::list::Place;
use crate::state::solve::{
    Direction, Event, GameId, Key, Target, Want, games, import, photo, tutor,
};
use crate::sudoku::{Cell, Digit, Grid, Marks, Position};

/// What was on the screen before an event.
pub struct Seen {
    game: GameId,
    position: Position,
    draft: Option<String>,
    is_broken: bool,
    picture: Option<(RequestId, Cell)>,
}

impl Seen {
    pub fn of(tab: &Browser) -> Self {
        let view = tab.view();
        let row = view.list().zip(view.index_in_list()).map(|(list, index)| list.row(index));
        let picture = view.photos().study().zip(view.photos().draft());
        Self {
            game: view.game().id(),
            position: tab.position(),
            draft: view.game().text_box.draft().map(String::from),
            is_broken: row.is_some_and(|row| row.fault.is_some()),
            picture: picture.map(|(study, draft)| (study.id, draft.now.cursor)),
        }
    }
}

/// All that the user has written and has not since changed on purpose.
#[derive(Default)]
pub struct KeptWork {
    positions: Vec<(GameId, Position)>,
    drafts: Vec<(GameId, String)>,
    /// The last one in each picture.
    corrections: Vec<(RequestId, Cell, Digit)>,
}

impl KeptWork {
    pub fn is_empty(&self) -> bool {
        self.positions.is_empty() && self.drafts.is_empty()
    }

    pub fn check(&mut self, tab: &mut Browser, before: &Seen, pressed: Option<&Event>) {
        let now = Seen::of(tab);
        self.follow_board(tab, before, &now, pressed);
        self.follow_box(tab, before, &now, pressed);
        self.follow_picture(before, pressed);

        let view = tab.view();
        let menu = Vec::from_iter(view.menu().into_iter().map(|item| item.target));
        let listed = |id| view.game_of(id).filter(|_| menu.contains(&Target::Game(id)));
        for (id, position) in &self.positions {
            let is_there = listed(*id).is_some_and(|game| game.position() == position);
            assert!(
                is_there || is_only_listed(tab, *id, position),
                "work is unreachable: {position:?}"
            );
        }
        for (id, draft) in &self.drafts {
            let kept = listed(*id).and_then(|game| game.text_box.draft());
            assert_eq!(kept, Some(&draft[..]), "a text is unreachable");
        }
        for &(id, cell, digit) in &self.corrections {
            let kept = view.photos().corrected().find(|&(other, _)| other == id);
            let kept = kept.filter(|_| menu.contains(&Target::Picture(id)));
            let written = kept.and_then(|(_, position)| position.digits().get(cell));
            assert_eq!(written, Some(digit), "a picture's correction is unreachable");
        }
    }

    /// Presses everything in the menu, and finds all the work there.
    pub fn reach(&self, tab: &mut Browser) {
        tab.tab(Screen::Solve);
        let (mut found, mut pressed) = (Vec::new(), Vec::new());
        // A game that another list takes over leaves its place in the menu to the next of its own.
        while let Some(item) =
            tab.view().menu().into_iter().find(|item| !pressed.contains(&item.target))
        {
            pressed.push(item.target);
            tab.act(item.target.event());
            found.push((tab.position(), tab.view().text()));
            for index in 0..tab.view().list().map_or(0, |list| list.count()) {
                tab.act(Event::Pick(index));
                found.push((tab.position(), tab.view().text()));
            }
        }
        for (_, position) in &self.positions {
            let is_found = found.iter().any(|(other, _)| other == position);
            assert!(is_found, "the menu lacks {position:?}");
        }
        for (_, draft) in &self.drafts {
            assert!(found.iter().any(|(_, text)| text == draft), "the menu lacks {draft}");
        }
    }

    fn follow_board(
        &mut self,
        tab: &mut Browser,
        before: &Seen,
        now: &Seen,
        pressed: Option<&Event>,
    ) {
        let is_edit = matches!(
            pressed,
            Some(
                Event::Board(_)
                    | Event::Tools(_)
                    | Event::Tutor(tutor::Event::Hint | tutor::Event::ApplyStep)
                    | Event::Accept(_)
                    | Event::Games(games::Event::Travel(_))
            )
        );
        let has_changed = now.game == before.game && now.position != before.position;
        if has_changed && !is_edit && !before.position.is_blank() {
            // A text may correct the givens, or a text or a picture may mend a broken line.
            let Position { entries, .. } = before.position;
            let kept = Position::new(now.position.givens, &entries, Marks::default()).entries;
            assert!(before.is_broken || now.position.entries == kept, "the user's digits are gone");
            tab.send(games::Event::Travel(Direction::Undo));
            assert_eq!(tab.position(), before.position, "one Undo brings the work back");
            tab.send(games::Event::Travel(Direction::Redo));
        }
        if has_changed {
            self.positions.retain(|&(id, _)| id != now.game);
        }
        if !now.position.is_blank() && !self.positions.iter().any(|&(id, _)| id == now.game) {
            self.positions.push((now.game, now.position));
        }
    }

    fn follow_box(&mut self, tab: &Browser, before: &Seen, now: &Seen, pressed: Option<&Event>) {
        let is_typed = matches!(pressed, Some(Event::Import(import::Event::Type(_))));
        let is_gone =
            tab.view().game_of(before.game).is_none_or(|game| game.text_box.draft().is_none());
        // A list that is brought again shows its mends.
        let read = if is_gone { givens_in(before.draft.as_deref()) } else { Vec::new() };
        let is_read =
            read.contains(&now.position.givens) || read.len() > 1 && tab.view().list().is_some();
        if is_typed || is_read {
            self.drafts.retain(|(id, _)| *id != before.game);
        }
        if let Some(draft) = now.draft.clone().filter(|_| is_typed) {
            self.drafts.push((now.game, draft));
        }
    }

    fn follow_picture(&mut self, before: &Seen, pressed: Option<&Event>) {
        let (Some((id, cursor)), Some(Event::Photo(event))) = (before.picture, pressed) else {
            return;
        };
        if matches!(event, photo::Event::Key(_) | photo::Event::Undo | photo::Event::Confirm) {
            self.corrections.retain(|&(other, ..)| other != id);
        }
        if let photo::Event::Key(Key::Digit(digit)) = *event {
            self.corrections.push((id, cursor, digit));
        }
    }
}

/// Whether it is a list's puzzle, just as the list has it, and the menu leads to that list.
fn is_only_listed(tab: &Browser, id: GameId, position: &Position) -> bool {
    let view = tab.view();
    let place = view
        .game_of(id)
        .filter(|game| game.position() == position)
        .and_then(|game| game.origin.place);
    let leads_there = |target| match target {
        Target::Game(id) => view.game_of(id).and_then(|game| game.origin.place).map(|at| at.list),
        Target::Picture(_) => None,
    };
    let is_in_menu = |list| view.menu().iter().any(|item| leads_there(item.target) == Some(list));
    let is_as_listed = |place: Place| {
        view.list_of(place.list)
            .is_some_and(|list| list.puzzles().position(place.index) == *position)
    };
    place.is_some_and(is_as_listed) && place.is_some_and(|place| is_in_menu(place.list))
}

fn givens_in(text: Option<&str>) -> Vec<Grid> {
    text.and_then(|text| Contents::of(text).ok())
        .map(|contents| contents.givens)
        .unwrap_or_default()
}

/// The games whose steps were asked for, and have not been put away since.
#[derive(Default)]
pub struct AskedSteps {
    granted: Vec<(GameId, Grid)>,
    /// The puzzles of a text or a link that asked for steps, until it has been read.
    coming: Vec<Grid>,
    /// The same for an address that was returned to. It holds only for a game that it starts.
    returning: Vec<Grid>,
    seen: Vec<GameId>,
}

impl AskedSteps {
    pub fn note(&mut self, event: &Event, tab: &Browser) {
        let game = tab.view().game();
        match event {
            Event::Import(import::Event::Submit(Want::Steps))
                if game.text_box.typed().is_some() =>
            {
                self.coming = givens_in(game.text_box.typed());
            }
            Event::Import(import::Event::Submit(Want::Steps))
            | Event::Tutor(tutor::Event::Ask(Want::Steps)) => {
                self.granted.push((game.id(), game.position().givens));
            }
            Event::Import(_) => self.coming.clear(),
            _ => {}
        }
    }

    pub fn note_link(&mut self, link: &str) {
        self.coming.extend(asked_by(link));
    }

    pub fn note_return(&mut self, address: Option<&String>) {
        self.returning.extend(address.into_iter().flat_map(|address| asked_by(address)));
    }

    pub fn check(&mut self, tab: &Browser) {
        let view = tab.view();
        let shown = (view.game().id(), tab.position().givens);
        let is_new = !self.seen.contains(&shown.0);
        if !view.is_reading() {
            if self.coming.contains(&shown.1) || is_new && self.returning.contains(&shown.1) {
                self.granted.push(shown);
            }
            self.coming.clear();
            self.returning.clear();
            self.seen.push(shown.0);
        }
        assert!(
            view.revealed().is_none() || self.granted.contains(&shown),
            "a solution shows unasked"
        );
        if !view.game().tutor().wants_steps() {
            self.granted.retain(|&(id, _)| id != shown.0);
        }
    }
}

fn asked_by(link: &str) -> Vec<Grid> {
    let link = Route::parse(link).puzzle;
    givens_in(link.text.as_deref().filter(|_| link.shows_steps()))
}
