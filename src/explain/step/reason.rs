//! Why a step holds, without its effect. Cells and units are marked with the roles that their pattern gives them.

use super::links::one_of;
use crate::explain::describe;
use crate::i18n::{Arg, Message, t};
use crate::sudoku::pattern::{
    AlsWing, Bug, Chain, ColourRule, Colouring, Contradiction, DeadEnd, EmptyRectangle, Escape,
    Finned, Fish, Joint, Locked, Rectangle, Reveal, Single, Subset, SueDeCoq, TwoLines, WWing,
    Wing,
};
use crate::sudoku::{Cell, CellSet, Effect, Reason, Role, Roles, Step, Unit, UnitSet};

pub fn reason(step: &Step) -> Message {
    worded(step, None)
}

/// The reason and then the effect, for where the effect does not stand beside it.
pub fn explained(step: &Step) -> Message {
    concluded(reason(step), step)
}

/// The same for a rectangle or almost locked sets that the reader has met: `lead` stands for their
/// description.
pub fn explained_after(lead: Message, step: &Step) -> Message {
    concluded(worded(step, Some(lead)), step)
}

fn concluded(reason: Message, step: &Step) -> Message {
    match (&step.effect, &step.reason) {
        // These name their cell and their digit anyway.
        (Effect::Place(_), _) | (_, Reason::Contradiction(_)) => reason,
        (effect, _) => {
            t!(sentences, first = reason, second = t!(move_end, effect = describe::effect(effect)))
        }
    }
}

fn worded(step: &Step, lead: Option<Message>) -> Message {
    let wording = Wording { lead, ..Wording::of(step) };
    match step.reason {
        Reason::Single(pattern) => single(pattern),
        Reason::Locked(pattern) => wording.locked(pattern),
        Reason::Subset(pattern) => wording.subset(pattern),
        Reason::Fish(pattern) => wording.fish(pattern),
        Reason::TwoLines(pattern) => wording.two_lines(pattern),
        Reason::Wing(pattern) => wording.wing(pattern),
        Reason::WWing(pattern) => wording.w_wing(pattern),
        Reason::Colouring(ref pattern) => wording.colouring(pattern),
        Reason::EmptyRectangle(pattern) => wording.empty_rectangle(pattern),
        Reason::Rectangle(pattern) => wording.rectangle(pattern),
        Reason::Bug(Bug { cell, digit }) => t!(why_bug, cell = wording.cells(cell), digit = digit),
        Reason::Finned(pattern) => wording.finned(pattern),
        Reason::SueDeCoq(pattern) => wording.sue_de_coq(pattern),
        Reason::Chain(ref pattern) => wording.chain(pattern),
        Reason::AlsWing(ref pattern) => wording.als_wing(pattern),
        Reason::Contradiction(ref pattern) => wording.contradiction(pattern),
        Reason::Reveal(Reveal { shown }) => {
            t!(why_reveal, cell = Role::Placed.on(shown.cell), digit = shown.digit)
        }
    }
}

fn single(single: Single) -> Message {
    match single {
        Single::Naked { cell, digit } => {
            t!(why_naked_single, cell = Role::Placed.on(cell), digit = digit)
        }
        Single::Hidden { unit, digit, cell } => {
            t!(
                why_hidden_single,
                unit = Role::Home.on(unit),
                digit = digit,
                cell = Role::Placed.on(cell)
            )
        }
    }
}

/// A unit that two cells share.
pub fn between(a: Cell, b: Cell) -> Arg {
    Arg::list(CellSet::from([a, b]).shared_units().first())
}

pub(super) struct Wording<'a> {
    roles: Roles,
    effect: &'a Effect,
    lead: Option<Message>,
}

impl<'a> Wording<'a> {
    pub fn of(step: &'a Step) -> Self {
        Self { roles: step.reason.pattern().roles(), effect: &step.effect, lead: None }
    }

    fn marked(&self, cells: CellSet, arg: Arg) -> Arg {
        match self.roles.of(cells) {
            Some(role) => role.on(arg),
            None => arg,
        }
    }

    pub fn cells(&self, cells: impl Into<CellSet>) -> Arg {
        let cells = cells.into();
        self.marked(cells, cells.into())
    }

    pub fn unit(&self, unit: Unit) -> Arg {
        self.marked(unit.cells(), unit.into())
    }

    pub fn units(&self, units: UnitSet) -> Arg {
        self.marked(units.first().map(Unit::cells).unwrap_or_default(), units.into())
    }

    /// The cells that lose a candidate.
    fn gone(&self) -> Arg {
        Role::Removed.on(self.effect.cells())
    }

    fn locked(&self, Locked { digit, within, along, cells }: Locked) -> Message {
        t!(
            why_locked,
            digit = digit,
            within = self.unit(within),
            along = self.unit(along),
            cells = self.cells(cells),
        )
    }

    fn subset(&self, Subset { unit, cells, digits, hidden }: Subset) -> Message {
        let (count, unit, cells) = (cells.len(), self.unit(unit), self.cells(cells));
        if hidden {
            t!(why_hidden_subset, count = count, unit = unit, cells = cells, digits = digits)
        } else {
            t!(why_naked_subset, count = count, unit = unit, cells = cells, digits = digits)
        }
    }

    fn fish(&self, Fish { digit, base, cover, cells }: Fish) -> Message {
        t!(
            why_fish,
            digit = digit,
            base = self.units(base),
            cover = self.units(cover),
            cells = self.cells(cells),
        )
    }

    fn finned(&self, Finned { fish, fins }: Finned) -> Message {
        t!(
            why_finned,
            digit = fish.digit,
            base = self.units(fish.base),
            cover = self.units(fish.cover),
            cells = self.cells(fish.cells),
            fins = self.cells(fins),
            square = fins.boxes(),
        )
    }

    fn two_lines(&self, TwoLines { digit, strands: [a, b], joint }: TwoLines) -> Message {
        t!(
            why_two_lines,
            digit = digit,
            joint = self.unit(joint),
            line_a = self.unit(a.line),
            root_a = self.cells(a.root),
            tip_a = self.cells(a.tip),
            line_b = self.unit(b.line),
            root_b = self.cells(b.root),
            tip_b = self.cells(b.tip),
        )
    }

    fn empty_rectangle(&self, pattern: EmptyRectangle) -> Message {
        t!(
            why_empty_rectangle,
            digit = pattern.digit,
            square = self.unit(pattern.square),
            entry = self.unit(pattern.entry),
            exit = self.unit(pattern.exit),
            line = self.unit(pattern.strand.line),
            root = self.cells(pattern.strand.root),
            tip = self.cells(pattern.strand.tip),
        )
    }

    fn wing(&self, Wing { pivot, pincers, keys, digit, xyz }: Wing) -> Message {
        let [first, second] = [0, 1].map(|i| {
            t!(
                wing_case,
                pivot = self.cells(pivot),
                key = keys[i],
                pincer = self.cells(pincers[i]),
                unit = between(pivot, pincers[i]),
                digit = digit,
            )
        });
        let (pivot, keys) = (self.cells(pivot), Arg::list(keys));
        if xyz {
            t!(
                why_xyz_wing,
                pivot = pivot,
                keys = keys,
                first = first,
                second = second,
                digit = digit
            )
        } else {
            t!(
                why_xy_wing,
                pivot = pivot,
                wings = self.cells(pincers),
                keys = keys,
                first = first,
                second = second,
                digit = digit
            )
        }
    }

    fn w_wing(&self, WWing { wings, bridge, unit, key, digit }: WWing) -> Message {
        t!(
            why_w_wing,
            unit = self.unit(unit),
            key = key,
            digit = digit,
            wing_a = self.cells(wings[0]),
            end_a = self.cells(bridge[0]),
            wing_b = self.cells(wings[1]),
            end_b = self.cells(bridge[1]),
        )
    }

    fn colouring(&self, &Colouring { colours, rule, .. }: &Colouring) -> Message {
        let [first, second] = colours.map(|cells| self.cells(cells));
        match rule {
            ColourRule::Trap { digit } => {
                let colours = t!(colours, digit = digit, first = first, second = second);
                t!(why_colour_trap, colours = colours, digit = digit)
            }
            ColourRule::Wrap { digit, unit } => {
                let colours = t!(colours, digit = digit, first = first, second = second);
                t!(why_colour_wrap, colours = colours, digit = digit, unit = self.unit(unit))
            }
            ColourRule::Pair { digits } => {
                t!(why_remote_pair, digits = digits, first = first, second = second)
            }
        }
    }

    fn rectangle(&self, Rectangle { floor, roof, digits, escape }: Rectangle) -> Message {
        let (bare, gone) = (self.cells(floor), self.gone());
        let danger = t!(rectangle_danger, floor = bare, digits = digits, roof = self.cells(roof));
        let (danger, roof) = (self.lead.clone().unwrap_or(danger), self.cells(roof));
        match escape {
            Escape::Corner => {
                t!(why_rectangle_corner, danger = danger)
            }
            Escape::Extra { extra } => {
                t!(why_rectangle_extra, danger = danger, roof = roof, extra = extra)
            }
            Escape::Subset { unit, cells, locked } => t!(
                why_rectangle_subset,
                danger = danger,
                roof = roof,
                cells = self.cells(cells),
                unit = self.unit(unit),
                locked = locked,
            ),
            Escape::Bound { unit, bound } => t!(
                why_rectangle_bound,
                danger = danger,
                unit = self.unit(unit),
                bound = bound,
                other = digits.without(bound),
            ),
            Escape::Diagonal { lines, bound } => t!(
                why_rectangle_diagonal,
                danger = danger,
                lines = self.units(lines),
                bound = bound,
                other = digits.without(bound),
                gone = gone,
            ),
            Escape::Hidden { bound, .. } => t!(
                why_hidden_rectangle,
                danger = danger,
                bound = bound,
                other = digits.without(bound),
                gone = gone,
            ),
        }
    }

    fn sue_de_coq(&self, pattern: SueDeCoq) -> Message {
        t!(
            why_sue_de_coq,
            heart = self.cells(pattern.heart),
            digits = pattern.digits,
            line = self.unit(pattern.line),
            in_line = self.cells(pattern.in_line.cells),
            line_digits = pattern.digits - pattern.in_box.digits,
            square = self.unit(pattern.square),
            in_box = self.cells(pattern.in_box.cells),
            box_digits = pattern.digits - pattern.in_line.digits,
        )
    }

    fn als_wing(&self, &AlsWing { ends, joint, .. }: &AlsWing) -> Message {
        let [first, second] =
            ends.map(|set| t!(set, cells = self.cells(set.cells), digits = set.digits));
        let sets = self.lead.clone().unwrap_or(t!(two_sets, first = first, second = second));
        match joint {
            Joint::Key { key } => t!(why_als_xz, sets = sets, key = key),
            Joint::TwoKeys { keys } => {
                t!(why_als_two_keys, sets = sets, keys = keys)
            }
            Joint::Pivot { pivot, keys } => t!(
                why_als_xy_wing,
                sets = sets,
                pivot = t!(set, cells = self.cells(pivot.cells), digits = pivot.digits),
                key_a = keys[0],
                key_b = keys[1],
            ),
        }
    }

    fn chain(&self, Chain { nodes, closed, .. }: &Chain) -> Message {
        let (first, last) = (nodes[0], nodes[nodes.len() - 1]);
        if *closed {
            return t!(why_loop);
        }
        t!(
            why_chain,
            first_digit = first.digit,
            first = one_of(Role::Helper, first.cells),
            last_digit = last.digit,
            last = one_of(Role::Pattern, last.cells),
        )
    }

    fn contradiction(&self, &Contradiction { assumed, end, .. }: &Contradiction) -> Message {
        let (digit, cell) = (assumed.digit, Role::Assumed.on(assumed.cell));
        match end {
            DeadEnd::NoDigit { cell: stuck } => {
                t!(why_no_digit, digit = digit, cell = cell, stuck = self.cells(stuck))
            }
            DeadEnd::NoPlace { unit, digit: lost } => {
                t!(why_no_place, digit = digit, cell = cell, unit = self.unit(unit), lost = lost)
            }
        }
    }
}
