//! Texts that hold several puzzles. A list knows its puzzles as they now stand, and a game knows its
//! place in one.

mod grading;
mod puzzles;
mod ranking;
mod rows;

pub use puzzles::Mends;
pub use ranking::Sort;
pub use rows::{List, Row};

use self::puzzles::Puzzles;
use super::{Game, Games, Out};
use crate::format::read::{Broken, Contents};
use crate::state::{Failed, RequestId};
use crate::sudoku::{FEWEST_GIVENS, Grid, Technique, Verdict, is_sound};
use crate::worker::reader::Read;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub list: ListId,
    pub index: usize,
}

#[derive(Clone, Debug)]
pub enum Event {
    /// Shows the page that holds this row.
    Turn(usize),
    Sort(Sort),
    ToggleGrading,
    Graded(RequestId, Result<Vec<(usize, Verdict)>, Failed>),
    Ranked(RequestId, Result<Vec<(usize, Option<Technique>)>, Failed>),
    Saved(Result<(), Failed>),
    Reread(ListId, Option<Box<Contents>>),
}

/// A list as the tab remembers it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    pub id: ListId,
    /// Unless it is too long for the box.
    pub text: Option<String>,
    pub mends: Mends,
}

#[derive(Default)]
pub struct Lists {
    lists: Vec<List>,
    /// Those from before the page was loaded. Each is read again once one of its games is on show.
    unread: Vec<Stored>,
    /// The one that has been asked for, while its game stays on show.
    rereading: Option<ListId>,
    /// The place that the rows were last turned to.
    followed: Option<Place>,
    next_id: usize,
}

impl Lists {
    /// `place` is that of the game on show.
    pub fn update(&mut self, event: Event, place: Option<Place>, out: &mut Out) {
        let list = match event {
            Event::Reread(id, contents) => return self.receive_contents(id, contents, out),
            Event::Graded(id, _) | Event::Ranked(id, _) => {
                self.lists.iter_mut().find(|list| list.awaits(id))
            }
            _ => place.and_then(|place| self.get_mut(place.list)),
        };
        if let Some(list) = list {
            list.update(event, out);
        }
    }

    pub fn get(&self, id: ListId) -> Option<&List> {
        self.lists.iter().find(|list| list.id == id)
    }

    /// A game's list, and its index there.
    pub fn of(&self, game: &Game) -> Option<(&List, usize)> {
        let Place { list, index } = game.origin.place?;
        Some((self.get(list).filter(|list| index < list.count())?, index))
    }

    /// What a game's puzzle came as, if it was not read and has not been mended.
    pub fn broken(&self, game: &Game) -> Option<&Broken> {
        let (list, index) = self.of(game)?;
        list.puzzles.broken(index)
    }

    /// Whether a game may leave its list for another. One with mends must keep its games, since they
    /// are the way to it.
    pub fn can_spare(&self, game: &Game) -> bool {
        game.origin.place.is_none_or(|place| self.mends(place.list).is_none_or(Mends::is_empty))
    }

    fn mends(&self, id: ListId) -> Option<&Mends> {
        let unread = self.unread.iter().find(|stored| stored.id == id).map(|stored| &stored.mends);
        self.get(id).map(|list| &list.puzzles.mends).or(unread)
    }

    /// A list that is brought again is the same list, with its mends.
    pub fn add(&mut self, contents: Contents, text: Option<String>, out: &mut Out) -> ListId {
        if let Some(list) = self.lists.iter_mut().find(|list| list.puzzles.contents == contents) {
            list.puzzles.text = text;
            return list.id;
        }
        self.lists.iter_mut().for_each(|list| list.stop(out));
        let id = ListId(self.next_id);
        self.next_id += 1;
        self.lists.push(List::new(id, Puzzles { contents, text, mends: Mends::new() }, out));
        id
    }

    /// Takes givens that came whole, by a text or a picture, for a broken puzzle.
    pub fn mend(&mut self, place: Place, givens: Grid, out: &mut Out) {
        if let Some(list) = self.get_mut(place.list) {
            list.mend(place.index, Some(givens), out);
        }
    }

    /// Keeps up with the game on show: its row follows its givens, and the page follows its row.
    pub fn follow(&mut self, games: &Games, out: &mut Out) {
        self.drop_unused(games, out);
        let game = games.current();
        self.rereading =
            self.rereading.filter(|&id| game.origin.place.is_some_and(|at| at.list == id));
        let Some(place) = game.origin.place else { return };
        if self.of(game).is_none() {
            return self.reread(place.list, out);
        }
        let givens = game.position().givens;
        // A broken one that is typed on the board stays broken until it is all there.
        let counts = match self.broken(game) {
            Some(_) => is_sound(&givens),
            None => givens.filled().len() >= FEWEST_GIVENS,
        };
        let has_moved = self.followed.replace(place) != Some(place);
        let Some(list) = self.get_mut(place.list) else { return };
        list.mend(place.index, counts.then_some(givens), out);
        if has_moved {
            list.turn_to(place.index);
        }
        list.rank(out);
    }

    pub fn stored(&self) -> Vec<Stored> {
        let stored = |list: &List| {
            let Puzzles { text, mends, .. } = &list.puzzles;
            Stored { id: list.id, text: text.clone(), mends: mends.clone() }
        };
        self.lists.iter().rev().map(stored).chain(self.unread.iter().cloned()).collect()
    }

    /// Takes the lists that the tab remembers. No new one gets an id up to `last_id`.
    pub fn recall(&mut self, stored: Vec<Stored>, last_id: Option<usize>) {
        self.unread = stored;
        self.next_id = last_id.map_or(0, |id| id + 1);
    }

    fn get_mut(&mut self, id: ListId) -> Option<&mut List> {
        self.lists.iter_mut().find(|list| list.id == id)
    }

    /// A list that has lost its games to a corrected one is out of date.
    fn drop_unused(&mut self, games: &Games, out: &mut Out) {
        let is_used =
            |id| games.iter().any(|game| game.origin.place.is_some_and(|at| at.list == id));
        self.unread.retain(|stored| is_used(stored.id));
        for mut list in self.lists.extract_if(.., |list| !is_used(list.id)) {
            list.stop(out);
        }
    }

    fn reread(&mut self, id: ListId, out: &mut Out) {
        let stored = self.unread.iter().find(|stored| stored.id == id);
        if let Some(text) = stored.and_then(|stored| stored.text.clone())
            && self.rereading.replace(id) != Some(id)
        {
            let (request, read) = (out.new_id(), Read { bytes: text.into_bytes().into(), kept: 0 });
            out.ask(request, &read, move |read| {
                Event::Reread(id, read.ok().and_then(|(_, contents)| contents.ok()).map(Box::new))
                    .into()
            });
        }
    }

    /// One that could not be read is tried again when the user next comes to it.
    fn receive_contents(&mut self, id: ListId, contents: Option<Box<Contents>>, out: &mut Out) {
        let index = self.unread.iter().position(|stored| stored.id == id);
        if let (Some(index), Some(contents)) = (index, contents) {
            let Stored { text, mut mends, .. } = self.unread.remove(index);
            mends.retain(|&index, _| index < contents.givens.len());
            self.lists.push(List::new(id, Puzzles { contents: *contents, text, mends }, out));
        }
    }
}
