//! Where a puzzle first gets hard: the place at which singles alone run out.

use super::next_digit::{past_singles, to_a_digit};
use super::walk::easiest_of;
use crate::sudoku::pattern::Single;
use crate::sudoku::technique::GO_ON;
use crate::sudoku::{Candidates, Puzzle, Reason, Step, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hurdle {
    /// Singles solve it all, and this one is the plainest to start with.
    None(Step),
    /// The steps from that place to the next digit. The first can be made there at once.
    First(Vec<Step>),
}

impl Hurdle {
    /// A puzzle has none if it is full, or if its solution is not known.
    pub fn of(Puzzle { givens, solution }: &Puzzle) -> Option<Self> {
        if !solution.is_full() {
            return None;
        }
        let stuck = past_singles(givens);
        if !stuck.is_full() {
            let easiest = |now: &Candidates| easiest_of(&Technique::ALL, now, solution);
            return Some(Self::First(to_a_digit(&Candidates::new(&stuck), easiest)));
        }
        let (start, mut singles) = (Candidates::new(givens), Vec::new());
        Technique::HiddenSingle.each(&start, solution, &mut |step| {
            singles.push(step);
            GO_ON
        });
        let open = |step: &Step| match step.reason {
            Reason::Single(Single::Hidden { unit, .. }) => (unit.cells() & start.open()).len(),
            _ => usize::MAX,
        };
        let in_fullest_unit = singles.into_iter().min_by_key(open);
        in_fullest_unit.or_else(|| Technique::NakedSingle.find(&start, solution)).map(Self::None)
    }
}
