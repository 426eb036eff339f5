//! `grade` prints `verdict level solution` for each puzzle, with `-` for what does not exist.
//!
//! Standard input holds one puzzle a line, and each line that is not blank gets one answer. Input
//! in which no line is a puzzle by itself, and each `FILE` named as an argument, is read whole,
//! as the page reads it.

use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;

use waraqa::{Grid, Refusal, decode, grade, read};

type Reading = Result<Vec<Grid>, Refusal>;

fn by_line(text: &str) -> Vec<Reading> {
    let lines = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    let readings: Vec<Reading> = lines.map(read).collect();
    if readings.iter().any(Result::is_ok) {
        return readings;
    }
    match read(text) {
        Ok(puzzles) => vec![Ok(puzzles)],
        Err(refusal) => vec![Err(refusal); readings.len()],
    }
}

fn run() -> io::Result<()> {
    let mut readings = Vec::new();
    for path in std::env::args().skip(1) {
        let bytes =
            std::fs::read(&path).map_err(|error| io::Error::other(format!("{path}: {error}")))?;
        readings.push(read(&decode(&bytes)));
    }
    if readings.is_empty() {
        let mut bytes = Vec::new();
        io::stdin().read_to_end(&mut bytes)?;
        readings = by_line(&decode(&bytes));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for (number, reading) in (1..).zip(readings) {
        if let Err(refusal) = &reading {
            eprintln!("input {number}: {refusal}");
            writeln!(out, "unreadable - -")?;
        }
        for verdict in reading.iter().flatten().map(grade) {
            match verdict.level().zip(verdict.solution()) {
                Some((level, solution)) => {
                    writeln!(out, "{} {} {solution}", verdict.id(), level.number())?
                }
                None => writeln!(out, "{} - -", verdict.id())?,
            }
        }
    }
    out.flush()
}

fn main() -> ExitCode {
    match run() {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
