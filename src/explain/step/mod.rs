//! A step in words: its name, its reason, and the links that it rests on.

mod links;
mod reason;
#[cfg(test)]
mod tests;

pub(super) use links::one_of;
pub use links::{details, links};
pub use reason::reason;
pub(super) use reason::{between, reason_after};

use crate::i18n::{Message, t, words};
use crate::sudoku::pattern::ChainKind;
use crate::sudoku::{Reason, Step};

/// The technique's name; an open chain is called by its kind.
pub fn name(step: &Step) -> Message {
    let kind = match &step.reason {
        Reason::Chain(chain) if !chain.closed => chain.kind(),
        _ => ChainKind::General,
    };
    match kind {
        ChainKind::X => t!(name_x_chain),
        ChainKind::Xy => t!(name_xy_chain),
        ChainKind::General => words::name(step.technique()),
    }
}
