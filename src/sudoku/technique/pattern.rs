//! The families of patterns. Each is data, with just what its sentence and its picture need, and
//! has a file with its finders.

use serde::{Deserialize, Serialize};

use super::Technique;
use crate::sudoku::{CandidateSet, CellSet, Role, Roles, Unit, UnitSet};

pub use super::almost::Almost;
pub use super::als_wing::{AlsWing, Joint};
pub use super::bug::Bug;
pub use super::chain::{Chain, ChainKind};
pub use super::colouring::{ColourRule, Colouring};
pub use super::contradiction::{Contradiction, DeadEnd};
pub use super::empty_rectangle::EmptyRectangle;
pub use super::finned::Finned;
pub use super::fish::Fish;
pub use super::links::{Bond, Node};
pub use super::locked::Locked;
pub use super::rectangle::{Escape, Rectangle};
pub use super::single::{Reveal, Single};
pub use super::subset::Subset;
pub use super::sue_de_coq::SueDeCoq;
pub use super::two_lines::TwoLines;
pub use super::w_wing::WWing;
pub use super::wing::Wing;

pub trait Pattern {
    fn technique(&self) -> Technique;

    fn roles(&self) -> Roles;

    /// The candidates that must be gone for the pattern to hold.
    fn premises(&self) -> CandidateSet;

    /// Where a hint says to look: whole units, so that no cell is given away.
    fn region(&self) -> UnitSet {
        let Roles { areas, marks, .. } = self.roles();
        let homes: UnitSet =
            Unit::all().filter(|unit| areas.contains(&(unit.cells(), Role::Home))).collect();
        if homes.is_empty() {
            marks.iter().fold(CellSet::EMPTY, |all, mark| all | mark.0).boxes()
        } else {
            homes
        }
    }

    /// Where a technique's steps differ much in length: the nodes, cells or steps of this one.
    fn length(&self) -> usize {
        0
    }

    /// For a pattern that is followed link by link: the picture at each link.
    fn stages(&self) -> Vec<Roles> {
        Vec::new()
    }
}

macro_rules! families {
    ($($family:ident,)*) => {
        /// Why a step holds.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Reason {
            $($family($family),)*
        }

        impl Reason {
            pub fn pattern(&self) -> &dyn Pattern {
                match self {
                    $(Self::$family(pattern) => pattern,)*
                }
            }
        }

        $(impl From<$family> for Reason {
            fn from(pattern: $family) -> Self {
                Self::$family(pattern)
            }
        })*
    };
}

families! {
    Single,
    Locked,
    Subset,
    Fish,
    TwoLines,
    Wing,
    WWing,
    Colouring,
    EmptyRectangle,
    Rectangle,
    Bug,
    Finned,
    SueDeCoq,
    Chain,
    AlsWing,
    Contradiction,
    Reveal,
}
