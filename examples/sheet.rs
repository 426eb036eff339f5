//! `sheet NUMBER LEVEL COUNT` prints a sheet as `puzzle solution` lines.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use waraqa::{Difficulty, Level, Sheet, SheetError};

fn sheet(arguments: &[String]) -> Result<Sheet, String> {
    let [number, level, count] = arguments else {
        return Err("usage: sheet NUMBER LEVEL COUNT".into());
    };
    let bad_number = || format!("NUMBER must be from 0 to 999999999999, not {number:?}");
    let bad_count = || format!("COUNT must be from 1 to 1000, not {count:?}");
    let difficulty = match level.parse().ok().and_then(Level::from_number) {
        Some(level) => Difficulty::Level(level),
        None if level == "mixed" => Difficulty::Mixed,
        None => return Err(format!("LEVEL must be 1, 2, 3, 4 or mixed, not {level:?}")),
    };
    let number = number.parse().map_err(|_| bad_number())?;
    Sheet::new(number, difficulty, count.parse().map_err(|_| bad_count())?)
        .map_err(|error| if error == SheetError::Number { bad_number() } else { bad_count() })
}

fn print(sheet: &Sheet) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for puzzle in sheet.puzzles() {
        writeln!(out, "{} {}", puzzle.givens, puzzle.solution)?;
    }
    out.flush()
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match sheet(&arguments).map(|sheet| print(&sheet)) {
        Ok(Err(error)) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
        Ok(_) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::from(2)
        }
    }
}
