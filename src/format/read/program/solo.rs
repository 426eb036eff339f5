//! The game id of Simon Tatham's Solo: `3x3:`, then digits, a letter for each run of empty cells
//! (`a` is one), and `_` between two digits. With `#` for the colon, it is a random seed.

use super::{Bad, Decoded, leading, number};
use crate::sudoku::{Grid, Position};

/// The size and all the options that may follow it take no more.
const LONGEST_PARAMETERS: usize = 12;
/// Solo's own seeds have fifteen figures. Fewer than this are a puzzle's number.
const SHORTEST_SEED: usize = 5;

pub fn at_start(rest: &[u8]) -> Option<(usize, Decoded)> {
    let parameters =
        leading(&rest[..rest.len().min(LONGEST_PARAMETERS)], u8::is_ascii_alphanumeric);
    let (side, options) = match parameters {
        [wide, b'x', high @ b'1'..=b'9', options @ ..] => {
            (number(&[*wide], 10)? * number(&[*high], 10)?, options)
        }
        [side, options @ ..] if options.contains(&b'j') => (number(&[*side], 10)?, options),
        _ => return None,
    };
    let is_part = |byte: &u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_');
    if let [b'#', seed @ ..] = &rest[parameters.len()..] {
        let seed = leading(seed, u8::is_ascii_digit).len();
        return (seed >= SHORTEST_SEED).then_some((parameters.len() + 1 + seed, Err(Bad::Seed)));
    }
    let after = rest[parameters.len()..].strip_prefix(b":")?;
    let code = leading(after, is_part);
    // `9x9:` before a plain run is only a label.
    code.iter().find(|&&byte| byte.is_ascii_lowercase() && !b"xo".contains(&byte))?;
    let reading = match side as usize {
        _ if options.iter().any(|option| b"xjk".contains(option)) => Err(Bad::Variant),
        9 => cells(code),
        side => Err(Bad::Size(side * side)),
    };
    // Jigsaw and killer ids go on after a comma.
    let more = |byte: &u8| is_part(byte) || *byte == b',' && reading == Err(Bad::Variant);
    Some((parameters.len() + 1 + leading(after, more).len(), reading))
}

fn cells(code: &[u8]) -> Decoded {
    let mut values = Vec::new();
    for (index, &byte) in code.iter().enumerate() {
        match byte {
            _ if values.len() > 81 => return Err(Bad::Damaged),
            b'a'..=b'z' => values.extend((b'a'..=byte).map(|_| 0)),
            b'1'..=b'9' if !code.get(index + 1).is_some_and(u8::is_ascii_digit) => {
                values.push(byte - b'0');
            }
            b'_' => {}
            _ => return Err(Bad::Damaged),
        }
    }
    (values.len() == 81).then(|| Position::of(Grid::from_values(values))).ok_or(Bad::Damaged)
}
