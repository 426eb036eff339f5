//! `course` prints every lesson with its real values, in both languages, to be proofread.

use std::io::{self, Write};

fn main() -> io::Result<()> {
    io::stdout().write_all(waraqa::internal::course_text().as_bytes())
}
