//! From a file's bytes to its text.

/// The Arabic code page, Windows-1256, where it holds something that a puzzle can use.
const LEGACY: [(u8, char); 9] = [
    (0x85, '…'),
    (0xA0, '\u{A0}'),
    (0xA1, '،'),
    (0xB7, '·'),
    (0xBA, '؛'),
    (0xBF, '؟'),
    (0x96, '–'),
    (0xFD, '\u{200E}'),
    (0xFE, '\u{200F}'),
];

/// Decodes UTF-16 that has a byte order mark, or UTF-8. In any other encoding the cells are still
/// read, and the letters of a title become U+FFFD. Enough is left of a binary file for
/// [`read`](super::read) to say what it is.
pub fn decode(bytes: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => return narrow(bytes),
    };
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn narrow(bytes: &[u8]) -> String {
    let legacy = |byte: &u8| LEGACY.iter().find(|(code, _)| code == byte).map(|&(_, c)| c);
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(
            chunk.invalid().iter().map(|b| legacy(b).unwrap_or(char::REPLACEMENT_CHARACTER)),
        );
    }
    text
}
