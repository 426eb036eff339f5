//! `grade` prints `verdict level solution` for each puzzle, with `-` for what does not exist.
//!
//! Standard input holds one puzzle a line, and each line that is not blank gets one answer. Input
//! in which no line is a puzzle by itself, and each `FILE` named as an argument, is read whole,
//! as the page reads it.

use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;

use waraqa::{Grid, Refusal, decode, grade, read};

type Reading = Result<Vec<Grid>, Refusal>;

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).filter(|line| !line.trim().is_empty())
}

fn answer(out: &mut impl Write, number: usize, reading: &Reading) -> io::Result<()> {
    if let Err(refusal) = reading {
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
    Ok(())
}

fn answer_input(out: &mut impl Write, text: &str) -> io::Result<()> {
    let mut numbered = (1..).zip(lines(text));
    if lines(text).any(|line| read(line).is_ok()) {
        return numbered.try_for_each(|(number, line)| answer(out, number, &read(line)));
    }
    match read(text) {
        whole @ Ok(_) => answer(out, 1, &whole),
        refused => numbered.try_for_each(|(number, _)| answer(out, number, &refused)),
    }
}

fn run() -> io::Result<()> {
    let mut readings = Vec::new();
    for path in std::env::args().skip(1) {
        let bytes =
            std::fs::read(&path).map_err(|error| io::Error::other(format!("{path}: {error}")))?;
        readings.push(read(&decode(&bytes)));
    }
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    if readings.is_empty() {
        let mut bytes = Vec::new();
        io::stdin().read_to_end(&mut bytes)?;
        answer_input(&mut out, &decode(&bytes))?;
    }
    for (number, reading) in (1..).zip(&readings) {
        answer(&mut out, number, reading)?;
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
