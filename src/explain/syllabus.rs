//! The lessons of a book that teaches, each with the first level that needs it.

use crate::format::link::Primer::{Links, PencilMarks, Scanning};
use crate::format::link::Topic::{self, Lesson, Primer};
use crate::sudoku::Level::{self, Easy, Expert, Hard, Medium};
use crate::sudoku::Technique::*;

/// They are enough for every puzzle up to Hard, and for every fair expert one.
pub const SYLLABUS: [(Level, Topic); 17] = [
    (Easy, Primer(Scanning)),
    (Easy, Lesson(HiddenSingle)),
    (Easy, Lesson(NakedSingle)),
    (Medium, Primer(PencilMarks)),
    (Medium, Lesson(Pointing)),
    (Medium, Lesson(Claiming)),
    (Hard, Lesson(NakedPair)),
    (Hard, Lesson(HiddenPair)),
    (Hard, Lesson(NakedTriple)),
    (Hard, Lesson(HiddenTriple)),
    (Expert, Lesson(XWing)),
    (Expert, Primer(Links)),
    (Expert, Lesson(Skyscraper)),
    (Expert, Lesson(TwoStringKite)),
    (Expert, Lesson(XyWing)),
    (Expert, Lesson(XyzWing)),
    (Expert, Lesson(WWing)),
];

/// How many of them, from the first, a solver of this level needs.
pub fn needed(level: Level) -> usize {
    SYLLABUS.partition_point(|&(first, _)| first <= level)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::testing::puzzles;
    use crate::sudoku::{Reach, walk};

    #[test]
    fn a_level_is_taught_every_technique_that_its_puzzles_need() {
        for level in [Easy, Medium, Hard] {
            for puzzle in puzzles(3, level, 20) {
                for step in walk(&puzzle.givens, &puzzle.solution, Reach::Core) {
                    let lesson = (step.technique().level(), Lesson(step.technique()));
                    assert!(SYLLABUS[..needed(level)].contains(&lesson));
                }
            }
        }
        for &focus in crate::sudoku::Technique::PRACTISED {
            assert!(SYLLABUS[..needed(Expert)].contains(&(focus.level(), Lesson(focus))));
        }
    }
}
