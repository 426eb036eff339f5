//! A chain in Eureka notation, as forums write it: `=` is a strong link, and `-` a weak one.

use crate::sudoku::pattern::{Bond, Node};
use crate::sudoku::{CellSet, Digit, Reason, Step, Unit};

/// `(5)r1c2 = r1c8 - (5=7)r3c8 - (7)r3c4 = r3c2 => r1c2<>7`. Other steps have none.
pub fn eureka(step: &Step) -> Option<String> {
    let Reason::Chain(chain) = &step.reason else { return None };
    let strong = |(ends, bond): (&[Node], &Bond)| {
        let [off, on] = [ends[0], ends[1]].map(|node| node.digit.value());
        match bond {
            Bond::Unit(_) => format!("({off}){} = {}", cells(ends[0].cells), cells(ends[1].cells)),
            Bond::Cell => format!("({off}={on}){}", cells(ends[0].cells)),
            Bond::Set(set) => format!("({off}={on}){}", cells(set.cells)),
        }
    };
    let mut links = Vec::from_iter(chain.nodes.chunks(2).zip(&chain.bonds).map(strong));
    links.extend(chain.closed.then(|| "loop".into()));
    let gone = step.effect.set();
    let removal = |digit: Digit| format!("{}<>{}", cells(gone.places(digit)), digit.value());
    let removals = Vec::from_iter(gone.digits().iter().map(removal));
    Some(format!("{} => {}", links.join(" - "), removals.join(", ")))
}

/// `r1c23`, `r12c3`, or several of those with commas.
fn cells(cells: CellSet) -> String {
    // Rows that have the same columns are named together.
    let mut groups: Vec<(String, String)> = Vec::new();
    for row in 0..9 {
        let own = cells & Unit::row(row).cells();
        let columns: String = own.iter().map(|cell| (cell.column() + 1).to_string()).collect();
        match groups.iter_mut().find(|(_, other)| *other == columns) {
            Some((rows, _)) => *rows += &(row + 1).to_string(),
            None if own.is_empty() => {}
            None => groups.push(((row + 1).to_string(), columns)),
        }
    }
    Vec::from_iter(groups.iter().map(|(rows, columns)| format!("r{rows}c{columns}"))).join(",")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::pattern::Chain;
    use crate::sudoku::{Candidate, Cell, Effect, Technique, lesson};

    fn node(digit: u8, places: &[usize]) -> Node {
        let cells = places.iter().map(|place| Cell::at(place / 10 - 1, place % 10 - 1)).collect();
        Node { cells, digit: Digit::new(digit).unwrap() }
    }

    #[test]
    fn cells_groups_and_removals_are_written_as_forums_do() {
        let nodes = vec![node(5, &[12]), node(5, &[17, 18]), node(5, &[38]), node(7, &[38])];
        let chain =
            Chain { nodes, bonds: vec![Bond::Unit(Unit::row(0)), Bond::Cell], closed: false };
        let gone: Vec<Candidate> = node(7, &[22, 32]).candidates().collect();
        let step = Step { reason: chain.into(), effect: Effect::Remove(gone) };
        assert_eq!(eureka(&step).unwrap(), "(5)r1c2 = r1c78 - (5=7)r3c8 => r23c2<>7");
        assert_eq!(cells(node(1, &[11, 12, 23]).cells), "r1c12,r2c3");
    }

    #[test]
    fn every_kind_of_chain_has_a_line_and_no_other_step_does() {
        let line = |technique| eureka(&lesson(technique).unwrap().1);
        let written = Vec::from_iter(Technique::ALL.into_iter().filter(|&t| line(t).is_some()));
        assert_eq!(written, [Technique::Loop, Technique::Chain, Technique::AlsChain]);
        assert!(line(Technique::Loop).unwrap().contains(" - loop => "));
    }
}
