//! What a step comes to, in a line. It stands beside the effect, so it repeats none of that.

use super::links::one_of;
use super::reason::{Wording, reason};
use crate::i18n::{Arg, Message, t};
use crate::sudoku::pattern::{ColourRule, DeadEnd, Finned, Fish, Joint, Single};
use crate::sudoku::{CellSet, Digit, Reason, Role, Step};

pub fn summary(step: &Step) -> Message {
    let wording = Wording::of(step);
    let in_one_of = |digit: Digit, cells: CellSet| {
        let either = |first, second| t!(either, first = first, second = second).into();
        let cells = cells.iter().map(|cell| wording.cells(cell)).reduce(either);
        t!(summary_one_of, digit = digit, cells = Arg::list(cells))
    };
    match step.reason {
        Reason::Single(Single::Naked { digit, .. }) => t!(summary_naked_single, digit = digit),
        Reason::Single(Single::Hidden { unit, digit, .. }) => {
            t!(summary_hidden_single, digit = digit, unit = Role::Home.on(unit))
        }
        Reason::Locked(_) | Reason::Subset(_) => reason(step),
        Reason::Fish(Fish { digit, base, cover, .. }) => {
            let [base, cover] = [base, cover].map(|lines| wording.units(lines));
            t!(summary_fish, digit = digit, base = base, cover = cover)
        }
        Reason::Finned(Finned { fish: Fish { digit, base, cover, .. }, fins }) => {
            let [base, cover] = [base, cover].map(|lines| wording.units(lines));
            t!(
                summary_finned,
                digit = digit,
                base = base,
                cover = cover,
                fins = wording.cells(fins)
            )
        }
        Reason::TwoLines(lines) => in_one_of(lines.digit, lines.strands.map(|s| s.tip).into()),
        Reason::Wing(wing) if wing.xyz => {
            in_one_of(wing.digit, CellSet::from(wing.pincers).with(wing.pivot))
        }
        Reason::Wing(wing) => in_one_of(wing.digit, wing.pincers.into()),
        Reason::WWing(wing) => in_one_of(wing.digit, wing.wings.into()),
        Reason::EmptyRectangle(pattern) => t!(
            summary_empty_rectangle,
            digit = pattern.digit,
            tip = wording.cells(pattern.strand.tip),
            square = wording.unit(pattern.square),
            exit = wording.unit(pattern.exit),
        ),
        Reason::Colouring(ref colouring) => match colouring.rule {
            ColourRule::Trap { digit } => t!(summary_colour_trap, digit = digit),
            ColourRule::Wrap { digit, unit } => {
                t!(summary_colour_wrap, digit = digit, unit = wording.unit(unit))
            }
            ColourRule::Pair { digits } => t!(summary_remote_pair, digits = digits),
        },
        Reason::Rectangle(rectangle) => t!(summary_rectangle, digits = rectangle.digits),
        Reason::Bug(bug) => t!(summary_bug, digit = bug.digit),
        Reason::SueDeCoq(pattern) => {
            let [line, square] = [pattern.line, pattern.square].map(|unit| wording.unit(unit));
            t!(summary_sue_de_coq, digits = pattern.digits, line = line, square = square)
        }
        Reason::AlsWing(ref wing) => match wing.joint {
            Joint::Key { key } => t!(summary_als_xz, key = key),
            Joint::TwoKeys { keys } => t!(summary_als_two_keys, keys = keys),
            Joint::Pivot { keys, .. } => t!(summary_als_xy_wing, keys = Arg::list(keys)),
        },
        Reason::Chain(ref chain) if chain.closed => t!(summary_loop),
        Reason::Chain(ref chain) => {
            let (first, last) = (chain.nodes[0], chain.nodes[chain.nodes.len() - 1]);
            t!(
                summary_chain,
                first_digit = first.digit,
                first = one_of(Role::Helper, first.cells),
                last_digit = last.digit,
                last = one_of(Role::Pattern, last.cells),
            )
        }
        Reason::Contradiction(ref pattern) => match pattern.end {
            DeadEnd::NoDigit { cell } => t!(summary_no_digit, stuck = wording.cells(cell)),
            DeadEnd::NoPlace { unit, digit } => {
                t!(summary_no_place, lost = digit, unit = wording.unit(unit))
            }
        },
        Reason::Reveal(_) => t!(summary_reveal),
    }
}

/// What is said of the step that is open: its whole reason, unless the summary says all, or the links
/// that follow it do.
pub fn opened(step: &Step) -> Message {
    match &step.reason {
        Reason::Single(_) | Reason::Contradiction(_) => summary(step),
        Reason::Chain(chain) if !chain.closed => summary(step),
        _ => reason(step),
    }
}
