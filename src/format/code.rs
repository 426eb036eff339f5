//! A sheet's code: all that decides its puzzles, as groups of four digits from 1 to 9.
//!
//! Codes are printed, so no change here may change one. `docs/sheet-format.md` defines them.

use crate::i18n::numerals::digit_value;
use crate::sudoku::{Cycle, Difficulty, Level, Rung, Sheet, Technique, Term};

/// Every code is a multiple of this prime. It is larger than any group, and no power of nine below
/// the 40th leaves 1 when divided by it, so a wrong digit or a swap never gives another multiple.
const CHECK: u128 = 6563;
const GROUP: usize = 4;
const FEWEST_DIGITS: usize = 20;

/// Kinds 0 to 3 are one level. Those from 8 up are free for later settings.
const KINDS: u32 = 12;
const MIXED: u32 = 4;
const MIX: u32 = 5;
const CYCLE: u32 = 6;
const TERM: u32 = 7;

/// In the order of the key's bytes 3 to 14.
const FOCI: [Technique; 12] = [
    Technique::Pointing,
    Technique::Claiming,
    Technique::NakedPair,
    Technique::HiddenPair,
    Technique::NakedTriple,
    Technique::HiddenTriple,
    Technique::XWing,
    Technique::Skyscraper,
    Technique::TwoStringKite,
    Technique::XyWing,
    Technique::XyzWing,
    Technique::WWing,
];

/// Its digits, with nothing between the groups.
pub fn digits(sheet: &Sheet) -> String {
    let fields = fields(sheet).into_iter().rev();
    let push =
        |rest: u128, (value, range): (u32, u32)| rest * u128::from(range) + u128::from(value);
    let mut rest = fields.fold(sheet.number.into(), push) * CHECK;
    let mut digits = Vec::new();
    while rest > 0 || digits.len() < FEWEST_DIGITS || !digits.len().is_multiple_of(GROUP) {
        digits.push(char::from(b'1' + (rest % 9) as u8));
        rest /= 9;
    }
    digits.into_iter().rev().collect()
}

/// With a space between the groups.
pub fn grouped(sheet: &Sheet) -> String {
    let digits = digits(sheet);
    let groups = (0..digits.len()).step_by(GROUP).map(|start| &digits[start..start + GROUP]);
    groups.collect::<Vec<_>>().join(" ")
}

/// Whether a text has too many digits for a sheet's number, so that it can only mean a code.
pub fn is_meant(text: &str) -> bool {
    text.chars().filter_map(digit_value).skip_while(|&digit| digit == 0).count() > 12
}

/// The sheet of a code in any numerals, with any signs between its digits.
pub fn read(text: &str) -> Option<Sheet> {
    let written = text.chars().filter(|c| c.is_alphanumeric()).map(digit_value);
    let written: Vec<u8> = written.collect::<Option<_>>()?;
    let value = written.iter().try_fold(0_u128, |value, digit| {
        value.checked_mul(9)?.checked_add(digit.checked_sub(1)?.into())
    })?;
    // Writing it again tests the check, and that the settings go together.
    let is_written = |sheet: &Sheet| digits(sheet).bytes().map(|c| c - b'0').eq(written);
    Fields(value / CHECK).sheet().filter(is_written)
}

/// Each value with how many it can take, from the lowest place up. The number stands above them.
fn fields(sheet: &Sheet) -> Vec<(u32, u32)> {
    let place = |level: Level| u32::from(level.number() - 1);
    let (kind, own) = if let Some(Term { weeks, tiers, start }) = sheet.term {
        (TERM, vec![(weeks - 1, 40), (tiers - 1, 3), (u32::from(start.number()) - 1, 10)])
    } else if let Some(cycle) = &sheet.cycle {
        let levels = cycle.levels().iter().map(|&level| (place(level), 4));
        (CYCLE, [(cycle.levels().len() as u32 - 2, 6)].into_iter().chain(levels).collect())
    } else if let Some(mix) = sheet.mix {
        (MIX, mix[..3].iter().map(|&share| (share, sheet.count + 1)).collect())
    } else if let Difficulty::Level(level) = sheet.difficulty {
        let focus = FOCI.iter().position(|&focus| Some(focus) == sheet.focus);
        (place(level), vec![(focus.map_or(0, |index| index as u32 + 1), 13)])
    } else {
        (MIXED, Vec::new())
    };
    let mut fields = [vec![(kind, KINDS), (sheet.count - 1, 1000)], own].concat();
    fields.push((sheet.symmetry.into(), 2));
    if kind != TERM {
        fields
            .extend([(sheet.min_givens.saturating_sub(29).into(), 32), (sheet.is_fair.into(), 2)]);
    }
    if kind < CYCLE {
        fields.extend([(sheet.versions - 1, 40), (sheet.is_rising.into(), 2)]);
    }
    fields
}

/// What is left to read of a code's value.
struct Fields(u128);

impl Fields {
    fn take(&mut self, range: u32) -> u32 {
        let value = self.0 % u128::from(range);
        self.0 /= u128::from(range);
        value as u32
    }

    fn level(&mut self) -> Level {
        Level::ALL[self.take(4) as usize]
    }

    fn sheet(mut self) -> Option<Sheet> {
        let (kind, count) = (self.take(KINDS), self.take(1000) + 1);
        let mut sheet = self.levels(kind, count)?.with_symmetry(self.take(2) == 1);
        if kind != TERM {
            let floor = Some(self.take(32) as u8).filter(|&floor| floor > 0);
            sheet = sheet.with_min_givens(floor.map_or(0, |floor| floor + 29)).ok()?;
            sheet = sheet.with_fair(self.take(2) == 1);
        }
        if kind < CYCLE {
            sheet = sheet.with_versions(self.take(40) + 1).ok()?.with_rising(self.take(2) == 1);
        }
        let number = self.0.try_into().ok().filter(|number| Sheet::NUMBERS.contains(number))?;
        Some(Sheet { number, ..sheet })
    }

    /// A sheet with the fields that belong to its kind, and no number yet.
    fn levels(&mut self, kind: u32, count: u32) -> Option<Sheet> {
        let sheet = match kind {
            MIXED => Sheet::new(0, Difficulty::Mixed, count),
            MIX => {
                let [easy, medium, hard] = [(); 3].map(|()| self.take(count + 1));
                Sheet::of_mix(0, [easy, medium, hard, count.checked_sub(easy + medium + hard)?])
            }
            CYCLE => {
                let levels = Vec::from_iter((0..self.take(6) + 2).map(|_| self.level()));
                Sheet::of_cycle(0, Cycle::new(&levels)?, count)
            }
            TERM => {
                let [weeks, tiers, rung] = [40, 3, 10].map(|range| self.take(range) + 1);
                Sheet::of_term(0, Term { weeks, tiers, start: Rung::new(rung as u8)? }, count)
            }
            level => {
                let level = Difficulty::Level(*Level::ALL.get(level as usize)?);
                let focus = self.take(13).checked_sub(1).map(|index| FOCI[index as usize]);
                Sheet::new(0, level, count).and_then(|sheet| sheet.with_focus(focus))
            }
        };
        sheet.ok()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::format::link::Route;
    use crate::i18n::numerals::Numerals;
    use crate::sudoku::testing::{seeded, vectors};

    fn of_link(link: &str) -> Option<Sheet> {
        let route = Route::parse(link);
        route.sheet.filter(|_| route.fault.is_none())?.sheet()
    }

    fn sheets() -> impl Strategy<Value = Sheet> {
        let levels = prop_oneof![
            "level=([1-4]|mixed)&count=[1-9][0-9]?(&versions=[1-9])?(&order=rising)?",
            "level=(1|mixed)&count=1000&givens=(30|4[0-9]|60)",
            "focus=(pointing|hidden-pair|x-wing|w-wing)&count=[1-9]&versions=40",
            "mix=[0-9]{1,3}-[0-9]-[0-9]{1,2}-[1-9](&givens=36)?(&fair=1)?(&order=rising)?",
            "cycle=[1-4](-[1-4]){1,6}&count=[1-9][0-9]{0,2}(&givens=32)?(&fair=1)?",
            "weeks=([1-9]|40)&tiers=[1-3]&rung=([1-9]|10)&count=[1-8]",
        ];
        ("[0-9]{1,12}", levels, "(&symmetry=1)?").prop_filter_map("a sheet", |(number, a, b)| {
            of_link(&format!("#sheet={number}&{a}{b}"))
        })
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_code_gives_its_sheet_back_however_it_is_typed(sheet in sheets()) {
            let code = grouped(&sheet);
            let arabic = format!("\u{2066}{}\u{2069}", Numerals::Arabic.text(&code));
            for typed in [digits(&sheet), code.replace(' ', "-"), arabic, code] {
                prop_assert!(is_meant(&typed));
                prop_assert_eq!(read(&typed), Some(sheet));
            }
        }

        #[test]
        fn a_wrong_digit_and_any_swap_of_digits_or_groups_is_caught(sheet in sheets()) {
            let right = digits(&sheet).into_bytes();
            let mut slips = vec![right[GROUP..].to_vec(), right[1..].to_vec()];
            for i in 0..right.len() {
                for digit in b'0'..=b'9' {
                    slips.push([&right[..i], &[digit], &right[i + 1..]].concat());
                }
                for j in 0..i {
                    for size in [1, GROUP].into_iter().filter(|size| i % size + j % size == 0) {
                        let mut swapped = right.clone();
                        (0..size).for_each(|k| swapped.swap(i + k, j + k));
                        slips.push(swapped);
                    }
                }
            }
            for slip in slips.into_iter().filter(|slip| *slip != right) {
                let typed = String::from_utf8(slip).unwrap();
                prop_assert!(is_meant(&typed) && read(&typed).is_none(), "{}", typed);
            }
        }
    }

    #[test]
    fn the_check_holds_for_the_longest_code() {
        assert!((1..=40).all(|power| 9_u128.pow(power) % CHECK != 1));
        assert!((2..CHECK).all(|factor| !CHECK.is_multiple_of(factor)));
        let longest = "#sheet=999999999999&mix=1-1-997-1&givens=60&fair=1&symmetry=1&order=rising";
        assert_eq!(digits(&of_link(longest).unwrap()).len(), 36);
    }

    #[test]
    fn every_printed_code_keeps_its_meaning() {
        for (link, code) in vectors("codes").as_object().unwrap() {
            let (sheet, code) = (of_link(link).unwrap(), code.as_str().unwrap());
            assert_eq!((&grouped(&sheet)[..], read(code)), (code, Some(sheet)), "{link}");
        }
    }
}
