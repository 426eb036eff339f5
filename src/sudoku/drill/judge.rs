//! What a learner's answer to an exercise comes to.

use super::{Exercise, NearMiss};
use crate::sudoku::{Candidate, Cell, Step, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// This instance of the technique places or removes it.
    Right(Step),
    /// It is sound, but by this step of another technique.
    Otherwise(Step),
    /// The cell has its digit already.
    Filled,
    /// It is no candidate: this peer holds its digit, or else an earlier step removed it.
    Absent(Option<Cell>),
    /// It is not the single that was asked for: it has rivals.
    Contested,
    /// It is part of the pattern that help leads to.
    Needed,
    Near(NearMiss),
    /// No pattern removes it, and it is the cell's digit.
    Fatal,
    /// No pattern was found that removes it, though it is not the cell's digit.
    Unproven,
}

impl Exercise {
    /// Judges placing `answer` if singles are the topic, and removing it if not.
    /// Besides the exercise's own technique, those of `accepted` are right.
    pub fn judge(&self, answer: Candidate, accepted: &[Technique]) -> Judgement {
        let (position, technique) = (&self.position, self.technique());
        let Candidate { cell, digit } = answer;
        if position.grid().get(cell).is_some() {
            return Judgement::Filled;
        }
        if !position.digits(cell).contains(digit) {
            let holds = |&peer: &Cell| position.grid().get(peer) == Some(digit);
            return Judgement::Absent(cell.peers().iter().find(holds));
        }
        let is_true = self.solution.get(cell) == Some(digit);
        if is_true == technique.is_single() {
            let changes = |step: &Step| step.effect.candidates().contains(&answer);
            let by = |technique: Technique| technique.find_where(position, &changes);
            let others = accepted.iter().copied().filter(|&other| other != technique);
            if let Some(step) = forms(technique).chain(others).find_map(by) {
                return Judgement::Right(step);
            }
            if let Some(step) = alternatives(technique).find_map(by) {
                return Judgement::Otherwise(step);
            }
        }
        if technique.is_single() {
            Judgement::Contested
        } else if self.step.reason.pattern().roles().candidates(position).contains(answer) {
            Judgement::Needed
        } else if let Some(miss) = self.near_miss(answer) {
            Judgement::Near(miss)
        } else if is_true {
            Judgement::Fatal
        } else {
            Judgement::Unproven
        }
    }

    fn near_miss(&self, victim: Candidate) -> Option<NearMiss> {
        let (position, technique) = (&self.position, self.technique());
        // Chains take too long to be looked for again without each candidate.
        let spoilers =
            if technique < Technique::Loop { position.all().to_vec() } else { Vec::new() };
        let spoiled = |spoiler| NearMiss::spoiled(technique, position, victim, spoiler);
        NearMiss::misjudged(technique, position, victim)
            .or_else(|| spoilers.into_iter().find_map(spoiled))
    }
}

/// A technique, and those that its rule covers too, though the finders tell them apart.
fn forms(technique: Technique) -> impl Iterator<Item = Technique> {
    let special = match technique {
        Technique::Chain => Some(Technique::Loop),
        Technique::FinnedXWing => Some(Technique::SashimiXWing),
        Technique::FinnedSwordfish => Some(Technique::SashimiSwordfish),
        _ => None,
    };
    [technique].into_iter().chain(special)
}

/// The other techniques that the learner may have had in mind.
fn alternatives(technique: Technique) -> impl Iterator<Item = Technique> {
    let hardest = if technique < Technique::Loop { Technique::SueDeCoq } else { Technique::AlsXz };
    Technique::ALL.into_iter().filter(move |&other| {
        other != technique && other <= hardest && other.is_single() == technique.is_single()
    })
}
