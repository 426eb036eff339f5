//! Chooses the positions of `stock.txt` from the generator's puzzles. `make stock` runs it.

use std::fmt::Write;

use super::near_miss::tempts;
use super::shuffle::Shuffle;
use super::stock::{EXAMPLE, EXERCISE, MISS};
use super::{Flaw, NearMiss, stops, suits};
use crate::sudoku::pattern::{Bond, ChainKind, Escape};
use crate::sudoku::technique::{GO_ON, STOP};
use crate::sudoku::tutor::walk::walk_on;
use crate::sudoku::{
    Candidate, Candidates, Difficulty, Grid, Level, Puzzle, Reach, Reason, Sheet, Step, Technique,
    UnitKind, grade, lesson,
};

/// The sheets of expert puzzles to go through, of 1,000 each.
const SHEETS: u64 = 40;
/// The search for a technique ends at this many flawless positions, and at this many near misses.
const ENOUGH: usize = 40;
const EXERCISES: usize = 10;

#[derive(Clone)]
struct Find {
    position: Candidates,
    step: Step,
    /// How many easier techniques apply there too, those of the core counting thrice.
    rivals: usize,
}

#[derive(Default)]
struct Shelf {
    finds: Vec<Find>,
    misses: Vec<(Candidates, NearMiss)>,
    /// The puzzles that were searched for finds.
    searched: usize,
}

/// How much there is to take in. Candidates that are gone for no visible reason weigh most.
fn clutter(position: &Candidates, reason: Option<&Reason>) -> usize {
    let length = reason.map_or(0, |reason| match reason {
        Reason::Colouring(colouring) => colouring.cells().len(),
        _ => reason.pattern().length(),
    });
    60 * length + position.all().len() + 10 * position.removed().len()
}

/// What makes two examples look unlike: a chain's kind, or the kind of unit to look in.
fn shape(step: &Step) -> (Option<ChainKind>, Option<UnitKind>) {
    match &step.reason {
        Reason::Chain(chain) => (Some(chain.kind()), None),
        reason => (None, reason.pattern().region().first().map(|unit| unit.kind())),
    }
}

/// Whether a learner who has come as far as `technique` can go on to finish the puzzle.
pub(super) fn is_of_its_level(technique: Technique, position: &Candidates) -> bool {
    grade(position.grid()).level().is_some_and(|level| level <= technique.level())
}

fn easier(technique: Technique) -> impl Iterator<Item = Technique> {
    Technique::ALL.into_iter().filter(move |t| !t.is_single() && t.rank() < technique.rank())
}

impl Shelf {
    fn flawless(&self) -> usize {
        self.finds.iter().filter(|find| find.rivals == 0).count()
    }

    fn wants_finds(&self, technique: Technique) -> bool {
        let wanted = match technique {
            // So that there is one of each kind.
            Technique::Chain => ENOUGH * 10,
            Technique::Contradiction => ENOUGH / 4,
            _ => ENOUGH,
        };
        self.flawless() < wanted
    }

    fn wants_misses(&self, technique: Technique) -> bool {
        self.misses.len() < if technique < Technique::Loop { ENOUGH } else { ENOUGH / 4 }
    }

    /// Takes at most one find and one near miss from a puzzle's positions.
    fn search(&mut self, technique: Technique, stops: &[(Candidates, Technique)], solution: &Grid) {
        // Quads and big fish are hardly ever the easiest step, so they are taken where they occur.
        let is_scarce = (Technique::NakedQuad..=Technique::Jellyfish).contains(&technique);
        let find = |(position, easiest): &(Candidates, Technique)| {
            let is_worth_a_look =
                suits(technique, position, *easiest) || is_scarce && !easiest.is_single();
            let step = is_worth_a_look.then(|| technique.find(position, solution))??;
            let others =
                easier(technique).filter(|t| is_scarce && t.find(position, solution).is_some());
            let rivals = others.map(|other| if other.is_core() { 3 } else { 1 }).sum();
            Some(Find { position: position.clone(), step, rivals })
        };
        if self.wants_finds(technique) {
            self.searched += 1;
            self.finds.extend(stops.iter().filter_map(find).min_by_key(|find| find.rivals));
        }
        let is_stage = |(position, easiest): &&(Candidates, Technique)| match technique {
            Technique::NakedSingle => suits(Technique::HiddenSingle, position, *easiest),
            Technique::HiddenSingle => suits(technique, position, *easiest),
            Technique::Reveal => *easiest == Technique::NakedPair,
            _ => !easiest.is_single() && position.open().len() >= 15,
        };
        let miss = |(position, _): &(Candidates, _)| {
            Some((position.clone(), usual_miss(technique, position, solution)?))
        };
        if self.wants_misses(technique) {
            self.misses.extend(stops.iter().filter(is_stage).find_map(miss));
        }
    }

    fn write(mut self, technique: Technique, out: &mut String) {
        let mut line = |purpose, position: &Candidates, marked: &[(char, Candidate)]| {
            write!(out, "{} {purpose} {}", technique.id(), position.grid()).unwrap();
            let removed = position.removed().to_vec().into_iter().map(|gone| ('-', gone));
            for (sign, Candidate { cell, digit }) in marked.iter().copied().chain(removed) {
                write!(out, " {sign}{}{}{}", cell.row() + 1, cell.column() + 1, digit.value())
                    .unwrap();
            }
            out.push('\n');
        };
        let (own, own_step) = lesson(technique).unwrap();
        self.finds.retain(|find| find.position != own);
        self.finds
            .sort_by_key(|find| (find.rivals, clutter(&find.position, Some(&find.step.reason))));
        let mut shapes = vec![shape(&own_step)];
        for _ in 0..if technique == Technique::Chain { 2 } else { 1 } {
            let is_new = |find: &Find| match find.step.reason {
                // Its other forms follow among the variants.
                Reason::Rectangle(rectangle) => rectangle.escape == Escape::Corner,
                _ => {
                    find.rivals == 0
                        && !shapes.contains(&shape(&find.step))
                        && is_of_its_level(technique, &find.position)
                }
            };
            let example = self.finds.remove(self.finds.iter().position(is_new).unwrap_or(0));
            shapes.push(shape(&example.step));
            line(EXAMPLE, &example.position, &[]);
        }
        let plainest = |(position, miss): &&(_, NearMiss)| clutter(position, miss.pattern.as_ref());
        let (position, miss) = self
            .misses
            .iter()
            .min_by_key(plainest)
            .unwrap_or_else(|| panic!("none for {technique:?}"));
        let mut marked = vec![('?', miss.victim)];
        if let Flaw::Spoiler(spoiler) = miss.flaw {
            marked.push(('!', spoiler));
        }
        line(MISS, position, &marked);
        if technique.has_exercises() {
            assert!(self.finds.len() >= EXERCISES, "too few positions for {technique:?}");
            for find in self.finds[..EXERCISES].iter() {
                line(EXERCISE, &find.position, &[]);
            }
        }
    }
}

/// A near miss of the kind that the lesson warns of, whose move is against the solution.
fn usual_miss(technique: Technique, position: &Candidates, solution: &Grid) -> Option<NearMiss> {
    use Technique as T;
    let (right, wrong): (Vec<Candidate>, Vec<Candidate>) =
        position.all().to_vec().iter().partition(|c| solution.get(c.cell) == Some(c.digit));
    let misjudged = |victim| NearMiss::misjudged(technique, position, victim);
    match technique {
        T::Reveal => misjudged(right[0]),
        T::Contradiction => {
            let stalls = |&assumed: &Candidate| {
                let mut supposed = position.clone();
                supposed.place(assumed);
                // A dead end stops no finder but that of singles.
                let is_calm = supposed.cells_with(1).is_empty() && supposed.dead_end().is_none();
                is_calm && walk_on(&mut supposed, solution, Reach::Core).is_empty()
            };
            wrong.into_iter().find(stalls).and_then(misjudged)
        }
        T::UniqueRectangle => right.into_iter().find_map(misjudged),
        T::XyWing | T::XyzWing | T::RemotePair | T::FinnedXWing | T::FinnedSwordfish | T::AlsXz => {
            technique.find(position, solution)?;
            right.into_iter().filter_map(misjudged).find(is_usual)
        }
        _ => {
            right.into_iter().find_map(|spoiler| spoiled_by(technique, position, solution, spoiler))
        }
    }
}

fn spoiled_by(
    technique: Technique,
    position: &Candidates,
    solution: &Grid,
    spoiler: Candidate,
) -> Option<NearMiss> {
    let (hoped, mut found) = (position.without(spoiler), None);
    let is_harmed =
        |c: &&Candidate| (solution.get(c.cell) == Some(c.digit)) != technique.is_single();
    technique.each(&hoped, solution, &mut |step| {
        let victim = step.effect.candidates().iter().find(is_harmed).copied();
        found = victim.filter(|_| tempts(&step, &hoped, spoiler));
        if found.is_some() || step.hardness().length > 6 { STOP } else { GO_ON }
    });
    let victim = found?;
    let miss = NearMiss::spoiled(technique, position, victim, spoiler).filter(is_usual)?;
    // It must not be a smaller pattern in disguise.
    let changes = |step: &Step| step.effect.candidates().contains(&victim);
    let mut lesser = easier(technique.min(Technique::Loop));
    lesser.all(|other| other.find_where(&hoped, &changes).is_none()).then_some(miss)
}

/// Whether it is the mistake that `mistake` of `locales/*/lessons.json` describes.
pub(super) fn is_usual(miss: &NearMiss) -> bool {
    use Technique as T;
    let NearMiss { pattern, victim, flaw } = miss;
    let Some(reason) = pattern else { return true };
    let peers = victim.cell.peers();
    match (flaw, reason) {
        (Flaw::Spoiler(spoiler), _) => {
            let is_in_pattern = miss.overlooked_in().is_none();
            match reason.pattern().technique() {
                T::NakedSingle | T::BugPlusOne => true,
                T::NakedPair | T::NakedTriple | T::NakedQuad | T::SueDeCoq | T::AlsXyWing => {
                    is_in_pattern
                }
                T::AlsChain => {
                    let Reason::Chain(chain) = reason else { return false };
                    chain.bonds.iter().any(|bond| match bond {
                        Bond::Set(set) => {
                            set.cells.contains(spoiler.cell) && !set.digits.contains(spoiler.digit)
                        }
                        _ => false,
                    })
                }
                T::SashimiXWing | T::SashimiSwordfish => {
                    matches!(reason, Reason::Finned(finned)
                        if !finned.fins.boxes().cells().contains(spoiler.cell))
                }
                _ => !is_in_pattern,
            }
        }
        (Flaw::Unseen(cells), Reason::Wing(wing)) => {
            if wing.xyz {
                *cells == wing.pivot.into()
            } else {
                peers.contains(wing.pivot)
            }
        }
        (Flaw::Unseen(_), Reason::Colouring(colouring)) => (colouring.cells() & peers).len() > 1,
        (Flaw::Unseen(cells), Reason::AlsWing(wing)) => {
            let is_seen = |c: &&Candidate| c.digit == victim.digit && peers.contains(c.cell);
            let seen = || wing.candidates.iter().filter(is_seen);
            cells.len() == 1
                && wing.ends.iter().all(|set| seen().any(|c| set.cells.contains(c.cell)))
        }
        _ => true,
    }
}

/// No puzzle of the generator's needs a cell revealed, so the one that is known to is shuffled.
fn hardest_puzzles() -> impl Iterator<Item = Puzzle> {
    let known = *lesson(Technique::Reveal).unwrap().0.grid();
    let givens = Shuffle::random(1).apply(&known);
    grade(&givens).solution().map(|solution| Puzzle { givens, solution }).into_iter()
}

fn puzzles(number: u64, level: Level, count: u32) -> impl Iterator<Item = Puzzle> {
    Sheet::new(number, Difficulty::Level(level), count).expect("a valid sheet").puzzles()
}

/// The text of `stock.txt`, after about two minutes. How much there was to choose from goes to
/// standard error.
pub fn mine_stock() -> String {
    let mut shelves = Technique::ALL.map(|technique| (technique, Shelf::default()));
    let easy = [Level::Easy, Level::Medium, Level::Hard].map(|level| puzzles(14, level, 300));
    let expert = (0..SHEETS).flat_map(|sheet| puzzles(1400 + sheet, Level::Expert, 1_000));
    let puzzles = hardest_puzzles().chain(easy.into_iter().flatten()).chain(expert);
    for (index, puzzle) in puzzles.enumerate() {
        let is_wanted = |(technique, shelf): &&(Technique, Shelf)| {
            shelf.wants_finds(*technique) && (*technique < Technique::Reveal || index == 0)
        };
        let Some(&(hardest, _)) = shelves.iter().rfind(is_wanted) else { break };
        let stops: Vec<_> = stops(puzzle, hardest.max(Technique::Skyscraper)).collect();
        for (technique, shelf) in &mut shelves {
            shelf.search(*technique, &stops, &puzzle.solution);
        }
    }
    let mut stock = String::new();
    for (technique, shelf) in &shelves {
        let (flawless, all, misses) = (shelf.flawless(), shelf.finds.len(), shelf.misses.len());
        let searched = shelf.searched;
        eprintln!("{technique:?}: {flawless} flawless of {all} in {searched}, {misses} misses");
    }
    for (technique, shelf) in shelves {
        shelf.write(technique, &mut stock);
    }
    stock
}
