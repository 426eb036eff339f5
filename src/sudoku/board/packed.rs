//! Many grids as one string of bytes, for `#[serde(with)]`. That is copied at once, where a long
//! list of grids would keep the main thread busy cell by cell.

use serde::{Deserialize, Deserializer, Serializer};
use serde_bytes::ByteBuf;

use crate::sudoku::Grid;

pub fn serialize<S: Serializer>(grids: &[Grid], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(&grids.iter().map(Grid::values).collect::<Vec<_>>().concat())
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Grid>, D::Error> {
    Ok(ByteBuf::deserialize(deserializer)?.as_chunks().0.iter().map(Grid::of_values).collect())
}
