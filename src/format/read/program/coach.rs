//! The state of sudoku.coach: `SCv7_32_`, then JSON that is compressed by zlib and written in base 32.

use data_encoding::BASE32_DNSSEC;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde_json::Value;

use super::{Bad, Decoded, bits, leading, number};
use crate::format::read::token::{bare_run, count, is_letter};
use crate::sudoku::{Cell, Grid, Marks, Position};

/// No state expands to more than this many times its code, which keeps the work linear.
const MOST_GROWTH: usize = 40;
/// No state of a plain puzzle is larger than this, packed or not.
const LARGEST_STATE: usize = 256 * 1024;
/// A shorter word that starts with `32_` is no code.
const SHORTEST: usize = 40;

pub fn at_start(rest: &[u8]) -> Option<(usize, Decoded)> {
    let is_named = matches!(rest, [b'S', b'C', b'v', b'0'..=b'9', b'_', ..]);
    if !is_named && !rest.starts_with(b"32_") {
        return None;
    }
    let code = leading(rest, |byte| byte.is_ascii_alphanumeric() || *byte == b'_');
    // A run of cells may start so too.
    if !is_named && (code.len() < SHORTEST || count(code, is_letter) < code.len() / 4) {
        return None;
    }
    let state = code.strip_prefix(b"SCv7_").unwrap_or(code).strip_prefix(b"32_");
    let state = state.filter(|state| state.len() <= LARGEST_STATE).and_then(unpack);
    Some((code.len(), state.ok_or(Bad::Damaged).and_then(|state| position(&state))))
}

fn unpack(code: &[u8]) -> Option<Value> {
    // The last group of eight figures may be short by any number.
    let mut figures = code.to_vec();
    figures.resize(code.len().next_multiple_of(8), b'0');
    let packed = BASE32_DNSSEC.decode(&figures).ok()?;
    let json =
        decompress_to_vec_zlib_with_limit(&packed, LARGEST_STATE.min(MOST_GROWTH * code.len()))
            .ok()?;
    serde_json::from_slice(&json).ok()
}

fn position(state: &Value) -> Decoded {
    let side = state["gridSize"].as_u64().filter(|&side| side < 100).ok_or(Bad::Damaged)? as usize;
    let has_rules = state["givenConstraints"].as_array().is_some_and(|rules| !rules.is_empty());
    if side != 9 {
        return Err(Bad::Size(side * side));
    } else if has_rules || !state["regions"].is_null() {
        return Err(Bad::Variant);
    }
    let text = |key: &str| state[key].as_str().filter(|text| !text.is_empty());
    let grid = |key| text(key).map_or(Some(Grid::EMPTY), |cells| bare_run(cells.as_bytes()));
    let (givens, entries) = grid("givenDigits").zip(grid("userDigits")).ok_or(Bad::Damaged)?;
    // A number for each cell, in which the bit of 2 stands for 1. The corner marks of
    // `userBoxCandidates` are left out: they do not say that the other digits are impossible.
    let mut marks = Marks::default();
    let masks = text("userCellCandidates").into_iter().flat_map(|masks| masks.split('-'));
    for (cell, mask) in Cell::all().zip(masks) {
        marks.set(cell, bits(number(mask.as_bytes(), 10).ok_or(Bad::Damaged)? >> 1)?);
    }
    Ok(Position::new(givens, &entries, marks))
}
