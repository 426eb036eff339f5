//! What the address says of the board.

use super::SolverState;
use super::opening::{Cause, Reading};
use crate::format::link::PuzzleLink;
use crate::state::{Call, Command, History};

impl SolverState {
    /// A puzzle stands in the address only if it came by a link, and for as long as it is that one.
    pub(super) fn address(&self) -> PuzzleLink {
        let game = self.game();
        let board = match (&self.reading, &game.linked) {
            (Some(Reading { cause: Cause::Link(link), .. }), _) => (**link).clone(),
            (_, Some((link, held))) if held.givens == game.position().givens => link.clone(),
            _ => PuzzleLink {
                board: Some(self.current).filter(|&board| board > 0),
                ..PuzzleLink::default()
            },
        };
        PuzzleLink { photo: self.photo.study().is_some(), ..board }
    }

    pub(super) fn write_address(&mut self) {
        let (address, is_step) = (self.address(), std::mem::take(&mut self.is_step));
        let entry = (address.clone(), self.current);
        let is_opening = matches!(self.reading, Some(Reading { cause: Cause::Link(_), .. }));
        if self.addresses.last() != Some(&entry) && !is_opening {
            self.addresses.retain(|(earlier, _)| *earlier != address);
            self.addresses.push(entry);
        }
        if address != self.addressed {
            let fragment = address.pairs().to_string();
            let history = if is_step { History::Push } else { History::Replace };
            self.out.push(Command::Call(Call::Address(fragment, history)));
            self.addressed = address;
        }
    }
}
