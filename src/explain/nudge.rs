//! What can be said of a step without giving it away: where to look, and which digit to follow.

use crate::i18n::{Message, Role, t};
use crate::sudoku::pattern::{ColourRule, Joint};
use crate::sudoku::{DigitSet, Reason, Step, UnitSet};

/// Whole units, so that no cell is given away.
pub fn region(step: &Step) -> UnitSet {
    step.reason.pattern().region()
}

/// The digits whose places show the pattern. A step whose digit is the answer has none.
pub fn followed(step: &Step) -> DigitSet {
    match &step.reason {
        Reason::Single(_) | Reason::Reveal(_) | Reason::Bug(_) => DigitSet::EMPTY,
        Reason::Locked(locked) => locked.digit.into(),
        Reason::Subset(subset) => subset.digits,
        Reason::Fish(fish) => fish.digit.into(),
        Reason::Finned(finned) => finned.fish.digit.into(),
        Reason::TwoLines(lines) => lines.digit.into(),
        Reason::EmptyRectangle(rectangle) => rectangle.digit.into(),
        Reason::Wing(wing) => wing.digit.into(),
        Reason::WWing(wing) => [wing.key, wing.digit].into(),
        Reason::Rectangle(rectangle) => rectangle.digits,
        Reason::SueDeCoq(pattern) => pattern.digits,
        Reason::Chain(chain) => chain.nodes[0].digit.into(),
        Reason::Contradiction(pattern) => pattern.assumed.digit.into(),
        Reason::Colouring(colouring) => match colouring.rule {
            ColourRule::Trap { digit } | ColourRule::Wrap { digit, .. } => digit.into(),
            ColourRule::Pair { digits } => digits,
        },
        Reason::AlsWing(wing) => match wing.joint {
            Joint::Key { key } => key.into(),
            Joint::TwoKeys { keys } => keys,
            Joint::Pivot { keys, .. } => keys.into(),
        },
    }
}

/// Both in one sentence.
pub fn nudge(step: &Step) -> Message {
    let (units, digits) = (Role::Home.on(region(step)), followed(step));
    match digits.len() {
        0 => t!(hint_where, units = units),
        count => t!(hint_follow, count = count, digits = digits, units = units),
    }
}
