//! Moves that look like a technique's, and the one thing that is wrong with each.

use crate::sudoku::pattern::{Escape, Joint, Rectangle, Single};
use crate::sudoku::technique::{GO_ON, STOP};
use crate::sudoku::{
    Candidate, CandidateSet, Candidates, Cell, CellSet, DigitSet, Effect, Grid, Reach, Reason,
    Step, Technique, Unit, next_step,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearMiss {
    /// What tempts. The last resorts have none.
    pub pattern: Option<Reason>,
    /// The candidate that it would place or remove.
    pub victim: Candidate,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The pattern would hold if this candidate were gone.
    Spoiler(Candidate),
    /// The pattern holds, but may put the digit in these cells, which the victim does not see.
    Unseen(CellSet),
    /// A rectangle lies in four boxes, so its digits cannot be swapped.
    FourBoxes,
    /// Assuming the victim leads to no dead end, which proves nothing.
    NoDeadEnd,
    /// The victim is taken from the solution, though this step was there to be made.
    Needless(Box<Step>),
}

impl NearMiss {
    /// The pattern of `technique` that would place or remove `victim`, but for `spoiler`.
    pub fn spoiled(
        technique: Technique,
        position: &Candidates,
        victim: Candidate,
        spoiler: Candidate,
    ) -> Option<Self> {
        let hoped = position.without(spoiler);
        let step = technique.find_where(&hoped, &|step| {
            step.effect.candidates().contains(&victim) && tempts(step, &hoped, spoiler)
        })?;
        Some(Self { pattern: Some(step.reason), victim, flaw: Flaw::Spoiler(spoiler) })
    }

    /// The mistake about `victim` that someone makes who overlooks no candidate.
    pub fn misjudged(
        technique: Technique,
        position: &Candidates,
        victim: Candidate,
    ) -> Option<Self> {
        let (pattern, flaw) = match technique {
            Technique::UniqueRectangle => (Some(in_four_boxes(position, victim)?), Flaw::FourBoxes),
            Technique::Contradiction => (None, Flaw::NoDeadEnd),
            Technique::Reveal => {
                (None, Flaw::Needless(next_step(position, &Grid::EMPTY, Reach::Core)?.into()))
            }
            _ => {
                let step =
                    technique.find_where(position, &|step| unseen(step, victim).is_some())?;
                let cells = unseen(&step, victim)?;
                (Some(step.reason), Flaw::Unseen(cells))
            }
        };
        Some(Self { pattern, victim, flaw })
    }

    /// The unit in which the spoiler is one place too many for its digit. There is none if it is
    /// one candidate too many for its cell.
    pub fn overlooked_in(&self) -> Option<Unit> {
        let (Flaw::Spoiler(spoiler), Some(reason)) = (&self.flaw, &self.pattern) else {
            return None;
        };
        let pattern = reason.pattern();
        let is_its = |mark: &&(_, DigitSet, _)| mark.1.contains(spoiler.digit);
        let marked: CellSet =
            pattern.roles().marks.iter().filter(is_its).flat_map(|m| m.0).collect();
        let is_confined = |&unit: &Unit| {
            let elsewhere = CandidateSet::elsewhere(spoiler.digit, unit, marked);
            elsewhere.contains(*spoiler) && elsewhere.is_within(&pattern.premises())
        };
        match *reason {
            Reason::Single(Single::Hidden { unit, .. }) => Some(unit),
            Reason::Bug(_) => None,
            _ => spoiler.cell.units().into_iter().find(is_confined),
        }
    }

    /// The move that it tempts one to make.
    pub fn effect(&self) -> Effect {
        match self.pattern {
            None | Some(Reason::Single(_)) => Effect::Place(self.victim),
            Some(_) => Effect::Remove(vec![self.victim]),
        }
    }
}

impl Technique {
    /// Its first step that passes `test`. It is not for the last resorts, which need the solution.
    pub(super) fn find_where(
        self,
        position: &Candidates,
        test: &dyn Fn(&Step) -> bool,
    ) -> Option<Step> {
        let mut found = None;
        self.each(position, &Grid::EMPTY, &mut |step| {
            found = Some(step).filter(test);
            if found.is_some() { STOP } else { GO_ON }
        });
        found
    }
}

/// Whether a step of `hoped` rests on `spoiler` being gone, and still looks like its technique: a
/// pattern that has shrunk to a single does not.
pub(super) fn tempts(step: &Step, hoped: &Candidates, spoiler: Candidate) -> bool {
    let pattern = step.reason.pattern();
    let is_single = |Candidate { cell, digit }| {
        hoped.digits(cell).len() == 1
            || cell.units().iter().any(|&unit| hoped.places_in(digit, unit).len() == 1)
    };
    pattern.premises().contains(spoiler)
        && !pattern.roles().candidates(hoped).to_vec().into_iter().any(is_single)
}

/// Of the cells in which `step` may put the victim's digit, those that the victim does not see.
/// `None` unless it sees some of the pattern, and so might be taken to lose the digit.
fn unseen(step: &Step, Candidate { cell, digit }: Candidate) -> Option<CellSet> {
    let peers = cell.peers();
    let (holders, is_near): (CellSet, _) = match &step.reason {
        Reason::TwoLines(lines) if lines.digit == digit => {
            (lines.strands.map(|strand| strand.tip).into(), false)
        }
        Reason::Wing(wing) if wing.digit == digit => {
            (wing.pincers.into_iter().chain(wing.xyz.then_some(wing.pivot)).collect(), false)
        }
        Reason::WWing(wing) if wing.digit == digit => (wing.wings.into(), false),
        Reason::Finned(finned) if finned.fish.digit == digit => {
            (finned.fins, (finned.fish.cover.cells() - finned.fish.base.cells()).contains(cell))
        }
        Reason::Colouring(colouring) if step.effect.set().digits().contains(digit) => {
            let [seen, other] = colouring.colours.map(|cells| cells & peers);
            let missed = colouring.colours[usize::from(other.is_empty())];
            let sees_one = seen.is_empty() != other.is_empty();
            return Some(missed).filter(|_| sees_one && !colouring.cells().contains(cell));
        }
        Reason::AlsWing(wing)
            if step.effect.set().digits().contains(digit)
                && !matches!(wing.joint, Joint::TwoKeys { .. }) =>
        {
            let ends = wing.ends[0].cells | wing.ends[1].cells;
            let places = wing.candidates.iter().filter(|place| place.digit == digit);
            (places.map(|place| place.cell).collect::<CellSet>() & ends, false)
        }
        _ => return None,
    };
    let is_near = is_near || !(holders & peers).is_empty();
    Some(holders - peers).filter(|unseen| is_near && !unseen.is_empty() && !holders.contains(cell))
}

/// Three corners that hold just one pair, with the victim in the fourth.
fn in_four_boxes(position: &Candidates, Candidate { cell, digit }: Candidate) -> Option<Reason> {
    (position.cells_with(2) - cell.peers()).iter().find_map(|far| {
        let digits = position.digits(far);
        let floor = [far, Cell::at(far.row(), cell.column()), Cell::at(cell.row(), far.column())];
        let looks_right = floor.iter().all(|&corner| position.digits(corner) == digits)
            && digits.contains(digit)
            && digits.is_within(position.digits(cell))
            && position.digits(cell).len() > 2;
        let (floor, roof) = (CellSet::from(floor), CellSet::of(cell));
        (looks_right && (floor | roof).boxes().len() == 4)
            .then(|| Rectangle { floor, roof, digits, escape: Escape::Corner }.into())
    })
}
