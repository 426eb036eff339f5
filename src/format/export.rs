//! Sheets and graded lists as files. The reader takes all of them back; `docs/exports.md` gives
//! the formats.

use serde::{Deserialize, Serialize};

use super::code;
use super::link::{Choice, RISING, cycle_text};
use crate::i18n::{Locale, Message, names, t, words};
use crate::sudoku::{Difficulty, Grid, Level, Lineup, Puzzle, Sheet, Technique, Verdict};

/// One puzzle a line.
pub fn text(puzzles: &[Puzzle]) -> String {
    puzzles.iter().map(|puzzle| format!("{}\n", puzzle.givens)).collect()
}

/// A grid as nine groups with `between` them. A spreadsheet would round one run of 81 digits.
pub fn rows(grid: &Grid, empty: char, between: char) -> String {
    let mut text = String::new();
    for (i, c) in grid.to_string().chars().enumerate() {
        text.extend((i > 0 && i % 9 == 0).then_some(between));
        text.push(if c == '0' { empty } else { c });
    }
    text
}

/// How a table is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dialect {
    /// UTF-8 with commas.
    Csv,
    /// UTF-16 with tabs. Excel splits a CSV on the system's list separator, which is `;` in Arabic
    /// locales, but opens this in columns everywhere.
    Excel,
}

/// No field holds a user's own text.
pub struct Table(Vec<[String; 5]>);

impl Table {
    fn new(locale: Locale, last: Message) -> Self {
        let header =
            [t!(column_number), t!(column_puzzle), t!(column_solution), t!(column_level), last];
        Self(vec![header.map(|title| locale.text(&title))])
    }

    fn row(
        &mut self,
        givens: &Grid,
        solution: Option<Grid>,
        level: Option<Level>,
        last: Message,
        locale: Locale,
    ) {
        // A full grid is its own solution, and twice on a line it would read back as two puzzles.
        let solution = solution.filter(|solution| solution != givens);
        self.0.push([
            self.0.len().to_string(),
            rows(givens, '0', ' '),
            solution.map(|solution| rows(&solution, '0', ' ')).unwrap_or_default(),
            level.map(|level| locale.text(&words::level(level))).unwrap_or_default(),
            locale.text(&last),
        ]);
    }

    /// With the BOM and line ends that Excel needs.
    pub fn bytes(self, dialect: Dialect) -> Vec<u8> {
        let separator = if dialect == Dialect::Csv { "," } else { "\t" };
        let quoted = |field: String| match field.contains([',', '"']) {
            true => format!("\"{}\"", field.replace('"', "\"\"")),
            false => field,
        };
        let mut text = String::from('\u{FEFF}');
        text.extend(self.0.into_iter().map(|row| row.map(quoted).join(separator) + "\r\n"));
        match dialect {
            Dialect::Csv => text.into(),
            Dialect::Excel => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        }
    }
}

pub fn sheet_table(lineup: &Lineup, puzzles: &[Puzzle], locale: Locale) -> Table {
    let (mut table, origin) = (Table::new(locale, t!(column_sheet)), names::origin(lineup));
    for (position, puzzle) in puzzles.iter().enumerate() {
        let group = lineup.group_at(position).map(|group| names::group(group, locale));
        let sheet = names::in_a_line(origin.clone(), group);
        table.row(&puzzle.givens, Some(puzzle.solution), lineup.levels[position], sheet, locale);
    }
    table
}

/// Each puzzle with its verdict, if it has been graded. One that was not read keeps its number.
pub fn list_table(puzzles: &[Option<(Grid, Option<Verdict>)>], locale: Locale) -> Table {
    let mut table = Table::new(locale, t!(column_verdict));
    for puzzle in puzzles {
        let Some((givens, verdict)) = puzzle else {
            let (number, words) = (table.0.len().to_string(), locale.text(&t!(verdict_broken)));
            table.0.push([number, String::new(), String::new(), String::new(), words]);
            continue;
        };
        let verdict = verdict.as_ref();
        let words = verdict.map_or(t!(verdict_pending), names::verdict);
        table.row(
            givens,
            verdict.and_then(Verdict::solution),
            verdict.and_then(Verdict::level),
            words,
            locale,
        );
    }
    table
}

#[derive(Serialize)]
struct SheetFile {
    format: &'static str,
    version: u32,
    /// The user's own puzzles have none.
    #[serde(flatten)]
    settings: Option<Settings>,
    puzzles: Vec<PuzzleEntry>,
}

#[derive(Serialize)]
struct Settings {
    sheet_format: u32,
    sheet: u64,
    level: &'static str,
    count: u32,
    symmetry: bool,
    givens: u8,
    focus: Option<&'static str>,
    mix: Option<[u32; 4]>,
    versions: u32,
    order: Option<&'static str>,
    #[serde(flatten)]
    plans: Option<Plans>,
}

/// What version 3 adds. A sheet that version 2 can describe is written in that version.
#[derive(Serialize)]
struct Plans {
    fair: bool,
    /// As in a link.
    cycle: Option<String>,
    weeks: Option<u32>,
    tiers: Option<u32>,
    rung: Option<u8>,
    code: String,
}

impl Plans {
    fn of(sheet: &Sheet) -> Option<Self> {
        let Sheet { is_fair, cycle, term, .. } = *sheet;
        let has_mixed_floor = sheet.min_givens > 0 && sheet.difficulty == Difficulty::Mixed;
        (is_fair || cycle.is_some() || term.is_some() || has_mixed_floor).then(|| Self {
            fair: is_fair,
            cycle: cycle.as_ref().map(cycle_text),
            weeks: term.map(|term| term.weeks),
            tiers: term.map(|term| term.tiers),
            rung: term.map(|term| term.start.number()),
            code: code::grouped(sheet),
        })
    }
}

#[derive(Serialize)]
struct PuzzleEntry {
    level: Option<u8>,
    puzzle: String,
    solution: Option<String>,
}

/// A sheet's settings and puzzles.
pub fn json(lineup: &Lineup, puzzles: &[Puzzle]) -> String {
    let settings = lineup.sheet.map(|sheet| Settings {
        sheet_format: 1,
        sheet: sheet.number,
        level: sheet.difficulty.id(),
        count: sheet.count,
        symmetry: sheet.symmetry,
        givens: sheet.min_givens,
        focus: sheet.focus.map(Technique::id),
        mix: sheet.mix,
        versions: sheet.versions,
        order: sheet.is_rising.then_some(RISING),
        plans: Plans::of(&sheet),
    });
    let entry = |(level, puzzle): (&Option<Level>, &Puzzle)| PuzzleEntry {
        level: level.map(Level::number),
        puzzle: puzzle.givens.to_string(),
        solution: level.map(|_| puzzle.solution.to_string()),
    };
    let file = SheetFile {
        format: "waraqa-sheet",
        version: if settings.as_ref().is_some_and(|it| it.plans.is_some()) { 3 } else { 2 },
        settings,
        puzzles: lineup.levels.iter().zip(puzzles).map(entry).collect(),
    };
    serde_json::to_string_pretty(&file).unwrap_or_default() + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::read::{Contents, Fault, MAX_BYTES, MAX_PUZZLES, decode, read};
    use crate::sudoku::{Cycle, Rung, Term, grade};

    fn read_back(file: &[u8]) -> Vec<Grid> {
        read(&decode(file)).unwrap_or_else(|refusal| panic!("{refusal:?} in {}", decode(file)))
    }

    fn every_file(lineup: &Lineup, puzzles: &[Puzzle]) -> Vec<Vec<u8>> {
        let mut files = vec![text(puzzles).into(), json(lineup, puzzles).into()];
        for locale in [Locale::ARABIC_INDIC, Locale::ENGLISH] {
            let table = |dialect| sheet_table(lineup, puzzles, locale).bytes(dialect);
            files.extend([Dialect::Csv, Dialect::Excel].map(table));
        }
        files
    }

    fn plans() -> [Sheet; 2] {
        let cycle = Cycle::new(&[Level::Expert, Level::Easy]).unwrap();
        let series = Sheet::of_cycle(8, cycle, 3).unwrap().with_min_givens(32).unwrap();
        let term = Term { weeks: 9, tiers: 3, start: Rung::FIRST };
        [series.with_fair(true), Sheet::of_term(123_456_789, term, 3).unwrap()]
    }

    #[test]
    fn exports_carry_the_plans() {
        let expected = ["3 true \"4-1\" null null null", "3 false null 9 3 1"];
        for (sheet, expected) in plans().into_iter().zip(expected) {
            let (lineup, puzzles) = (Lineup::of(sheet), Vec::from_iter(sheet.puzzles()));
            let file: serde_json::Value = serde_json::from_str(&json(&lineup, &puzzles)).unwrap();
            let keys = ["version", "fair", "cycle", "weeks", "tiers", "rung"];
            assert_eq!(keys.map(|key| file[key].to_string()).join(" "), expected);
            assert_eq!(code::read(file["code"].as_str().unwrap()), Some(sheet));
            assert!(
                sheet_table(&lineup, &puzzles, Locale::ARABIC).0[1][4]
                    .contains(&code::grouped(&sheet))
            );
        }
    }

    #[test]
    fn every_export_reads_back_whatever_the_sheet_is_called() {
        let plain = [(0, 1), (123_456_789, 9), (20_261_225, 10), (999_999_999_999, 120)]
            .map(|(number, count)| Sheet::new(number, Difficulty::Mixed, count).unwrap());
        let added = Sheet::of_mix(123_456_789, [10, 0, 1, 2]).unwrap().with_versions(30).unwrap();
        for sheet in plain.into_iter().chain([added.with_rising(true)]).chain(plans()) {
            let sheet = sheet.with_symmetry(true);
            let puzzles: Vec<_> = sheet.puzzles().collect();
            for file in every_file(&Lineup::of(sheet), &puzzles) {
                assert_eq!(read_back(&file), puzzles.iter().map(|p| p.givens).collect::<Vec<_>>());
            }
        }
    }

    #[test]
    fn exports_carry_the_additions() {
        let sheet =
            Sheet::of_mix(5, [1, 0, 0, 1]).unwrap().with_versions(2).unwrap().with_rising(true);
        let (lineup, puzzles) = (Lineup::of(sheet), sheet.puzzles().collect::<Vec<_>>());
        let file: serde_json::Value = serde_json::from_str(&json(&lineup, &puzzles)).unwrap();
        let fields = ["version", "mix", "versions", "order"].map(|key| file[key].to_string());
        assert_eq!(fields, ["2", "[1,0,0,1]", "2", "\"rising\""]);
        assert_eq!(
            sheet_table(&lineup, &puzzles, Locale::ENGLISH).0[3][4],
            format!("Sheet number: {} | Version B", code::grouped(&sheet))
        );
    }

    #[test]
    fn own_puzzles_read_back_and_claim_no_sheet() {
        let sound = crate::sudoku::testing::puzzles(1, Level::Easy, 1).next().unwrap();
        let sparse = sound.givens.only(crate::sudoku::Cell::at(4, 4).peers());
        let puzzles = [sound, Puzzle { givens: sparse, solution: sparse }];
        let lineup = Lineup { sheet: None, levels: vec![Some(Level::Easy), None] };
        for file in every_file(&lineup, &puzzles) {
            assert_eq!(read_back(&file), [sound.givens, sparse]);
        }
        assert!(!json(&lineup, &puzzles).contains("\"sheet\""));
    }

    #[test]
    fn a_graded_list_reads_back_with_every_kind_of_verdict() {
        let vectors = crate::sudoku::testing::vectors("verdicts");
        let puzzles: Vec<_> = vectors
            .as_array()
            .unwrap()
            .iter()
            .map(|v| Grid::drawn(v["puzzle"].as_str().unwrap()))
            .collect();
        let graded: Vec<_> =
            puzzles.iter().map(|givens| Some((*givens, Some(grade(givens))))).collect();
        for dialect in [Dialect::Csv, Dialect::Excel] {
            assert_eq!(read_back(&list_table(&graded, Locale::ARABIC).bytes(dialect)), puzzles);
        }
    }

    /// Each puzzle of a file, or `None` for one that is broken.
    fn listed(file: &[u8]) -> Vec<Option<Grid>> {
        let Contents { givens, broken, .. } = Contents::of(&decode(file)).unwrap();
        let whole = |(index, givens)| (!broken.contains_key(&index)).then_some(givens);
        givens.into_iter().enumerate().map(whole).collect()
    }

    #[test]
    fn a_graded_list_keeps_its_broken_rows_in_their_places() {
        let Puzzle { givens, solution } =
            crate::sudoku::testing::puzzles(1, Level::Easy, 1).next().unwrap();
        let later = solution.only(givens.filled() | crate::sudoku::Cell::at(4, 4).peers());
        let [a, b, c] = [givens, later, solution].map(Some);
        for list in [&[None, a, None, None, b, c, a, None][..], &[a, b], &[c, None], &[None, a]] {
            let graded = Vec::from_iter(list.iter().map(|row| row.map(|g| (g, Some(grade(&g))))));
            for locale in [Locale::ARABIC, Locale::ARABIC_INDIC, Locale::ENGLISH] {
                for dialect in [Dialect::Csv, Dialect::Excel] {
                    assert_eq!(listed(&list_table(&graded, locale).bytes(dialect)), list);
                }
            }
        }
        let file = list_table(&[Some((givens, None)), None], Locale::ENGLISH).bytes(Dialect::Csv);
        assert_eq!(read(&decode(&file)).unwrap_err().fault, Fault::Missing { line: 3 });
    }

    #[test]
    fn the_longest_graded_list_reads_back() {
        let Puzzle { givens, solution } =
            crate::sudoku::testing::puzzles(1, Level::Easy, 1).next().unwrap();
        // This verdict has a solution, and the longest words.
        let mut graded = vec![Some((givens, Some(Verdict::Trial(solution)))); MAX_PUZZLES];
        graded[90_000] = None;
        let list = Vec::from_iter(graded.iter().map(|row| row.map(|(givens, _)| givens)));
        for locale in [Locale::ARABIC_INDIC, Locale::ENGLISH] {
            for dialect in [Dialect::Csv, Dialect::Excel] {
                let file = list_table(&graded, locale).bytes(dialect);
                assert!(file.len() <= MAX_BYTES, "{} bytes", file.len());
                assert!(listed(&file) == list);
            }
        }
        graded.push(None);
        let file = list_table(&graded, Locale::ENGLISH).bytes(Dialect::Csv);
        assert_eq!(Contents::of(&decode(&file)).err(), Some(Fault::TooMany));
    }

    #[test]
    fn a_sheet_with_no_additions_has_version_2_too() {
        let sheet = Sheet::new(7, Difficulty::Mixed, 4).unwrap();
        let written = json(&Lineup::of(sheet), &Vec::from_iter(sheet.puzzles()));
        let file: serde_json::Value = serde_json::from_str(&written).unwrap();
        let fields = ["version", "mix", "versions", "order"].map(|key| file[key].to_string());
        assert_eq!(fields, ["2", "null", "1", "null"]);
    }

    /// Users keep such files, so the reader must take them back in every release.
    fn kept(name: &str) -> Vec<u8> {
        std::fs::read(format!("{}/tests/exports/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    }

    #[test]
    fn kept_sheets_read_back_whole() {
        let plain = Sheet::new(7, Difficulty::Mixed, 4).unwrap().with_symmetry(true);
        let added =
            Sheet::of_mix(5, [1, 0, 0, 1]).unwrap().with_versions(2).unwrap().with_rising(true);
        for (name, sheet) in [
            ("version-1.txt", plain),
            ("version-1.csv", plain),
            ("version-1.json", plain),
            ("version-2.json", added),
            ("excel.csv", added),
            ("version-3.json", plans()[0]),
        ] {
            let givens = Vec::from_iter(sheet.puzzles().map(|puzzle| puzzle.givens));
            assert_eq!(read_back(&kept(name)), givens, "{name}");
        }
        let written = json(&Lineup::of(added), &Vec::from_iter(added.puzzles()));
        assert_eq!(written, decode(&kept("version-2.json")));
    }

    #[test]
    fn kept_lists_read_back_with_their_broken_row() {
        let mut list = listed(&kept("version-1.txt"));
        list[1] = None;
        for name in ["graded-list.csv", "graded-list-excel.csv"] {
            assert_eq!(listed(&kept(name)), list, "{name}");
        }
    }
}
