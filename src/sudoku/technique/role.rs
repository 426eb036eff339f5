use serde::{Deserialize, Serialize};

/// The part that something plays in a step. Its words and its cells are marked alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// A unit that holds the pattern.
    Home,
    /// A unit that crosses it.
    Cross,
    Pattern,
    /// The pattern's other half: a pivot, a bridge, the false nodes of a chain.
    Helper,
    Placed,
    Removed,
    /// The candidate that a contradiction supposes.
    Assumed,
}
