//! A step in words: its name, its reason, and the links that it rests on.

mod eureka;
mod links;
mod reason;
mod summary;
#[cfg(test)]
mod tests;

pub use eureka::eureka;
pub(super) use links::one_of;
pub use links::{details, links};
pub use reason::explained;
pub(super) use reason::{between, explained_after};
pub use summary::{opened, summary};

use crate::i18n::{Language, Locale, Message, t, words};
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

/// What forums and books call it, where the reader's own name does not say so.
pub fn english_name(step: &Step, locale: Locale) -> Option<String> {
    let english = Locale { language: Language::English, ..Locale::default() }.text(&name(step));
    let own = Locale { language: locale.language, ..Locale::default() }.text(&name(step));
    // Its family is in the reader's own name already.
    let english = english.split(" (").next()?;
    (!own.contains(english)).then(|| english.into())
}
