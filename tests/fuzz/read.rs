//! No bytes make the reader panic or stall, and a text's line ends never change its puzzles.

#![no_main]

use waraqa::{decode, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode(bytes);
    match read(&text) {
        Ok(puzzles) => {
            assert!(!puzzles.is_empty());
            if !text.contains(|c: char| c.is_control() && !matches!(c, '\n' | '\t')) {
                assert_eq!(read(&text.replace('\n', "\r\n")), Ok(puzzles));
            }
        }
        Err(refusal) => assert!(!refusal.to_string().is_empty()),
    }
});
