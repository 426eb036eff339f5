//! Reading the grid of one lattice.

use serde::{Deserialize, Serialize};

use super::lattice::Lattice;
use super::picture::Pyramid;
use super::probabilities::{self, Content, Look, Odds, Script, Style};
use super::rules::{Settled, settle};
use super::tiles::{SIDE, tiles};
use super::{Corners, Picture, owners, print_or_hand};
use crate::sudoku::{Cell, CellSet, Grid};

const FEWEST_DIGITS: usize = 10;
const MOST_GIVENS: usize = 75;

/// What one grid holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// From the puzzle's own top left.
    pub corners: Corners,
    pub givens: Grid,
    pub entries: Grid,
    /// The cells whose digit may be misread, missed or not there.
    pub doubtful: CellSet,
    /// The digits that may be givens or the user's; `givens` and `entries` hold the likelier split.
    pub unsure_owner: CellSet,
    pub script: Script,
    /// Square and upright, and exactly the 81 cells.
    pub straightened: Picture,
}

/// From the least wanted to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// Too few clear digits: tiles, a table, a crossword.
    Other,
    Solution,
    Puzzle,
}

pub fn read(pyramid: &Pyramid, lattice: Lattice) -> (Reading, Kind) {
    let look = |lattice: Lattice| {
        let straightened = lattice.straightened(pyramid, 2 * SIDE);
        let tiles = tiles(&straightened.halved());
        let looks: Vec<Look> = tiles.iter().map(Look::at).collect();
        (lattice, straightened, tiles, looks)
    };
    let as_it_lies = look(lattice);
    let (lattice, straightened, tiles, looks) = match probabilities::turn(&as_it_lies.3) {
        0 => as_it_lies,
        quarters => look(lattice.turned(quarters)),
    };
    let style = Style::of(&looks);
    let mut odds: Vec<Odds> = looks.iter().map(|look| look.odds(style)).collect();
    print_or_hand::weigh(&mut odds, &tiles);
    let cells = |is: fn(Content) -> bool| -> CellSet {
        Cell::all().filter(|cell| is(odds[cell.index()].likeliest())).collect()
    };
    let printed = cells(|content| matches!(content, Content::Printed(_))).len();
    let by_hand = cells(|content| matches!(content, Content::Written(_)));
    let written = by_hand.len();
    let is_copied_by_hand = printed < FEWEST_DIGITS && written > printed;
    let kind = match odds.iter().filter(|odds| odds.is_clear_digit()).count() {
        clear if clear < FEWEST_DIGITS || 2 * clear < printed + written => Kind::Other,
        _ if printed > MOST_GIVENS => Kind::Solution,
        _ => Kind::Puzzle,
    };
    if is_copied_by_hand {
        odds = odds.iter().map(Odds::all_printed).collect();
    }
    let split = owners::by_appearance(&odds, &straightened);
    for cell in split.entries {
        odds[cell.index()].make_written();
    }
    let Settled { givens, entries, mut doubtful } = settle(&odds);
    doubtful = doubtful | lattice.cropped(pyramid.whole());
    if style.is_hand_eastern {
        // The network has seen no real handwriting in these numerals.
        doubtful = doubtful | by_hand;
    }
    let script = match (is_copied_by_hand, style.is_hand_eastern) {
        (false, _) => style.printed,
        (true, false) => Script::Western,
        (true, true) => Script::ArabicIndic,
    };
    let corners = lattice.corners();
    let unsure_owner = if entries == Grid::EMPTY && owners::suggest_play(&givens) {
        givens.filled()
    } else {
        // The rules may have found that what looked like a digit is none.
        split.unsure & (givens.filled() | entries.filled())
    };
    (Reading { corners, givens, entries, doubtful, unsure_owner, script, straightened }, kind)
}
