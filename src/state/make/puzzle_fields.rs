//! The fields that choose a sheet's or a book's puzzles. A series has some of them too.

use super::Setting;
use crate::format::link::{Param, SheetForm};
use crate::i18n::numerals::whole_number;
use crate::sudoku::{Difficulty, Level};

/// The floor that a gentle start begins with.
const GENTLE_GIVENS: &str = "36";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleFields {
    /// It keeps what does not apply as the other fields stand.
    pub typed: SheetForm,
    is_gentle: bool,
}

impl PuzzleFields {
    pub fn of(mut typed: SheetForm) -> Self {
        let is_gentle = !typed.min_givens.is_empty() && whole_number(&typed.min_givens) != Some(0);
        if !is_gentle {
            typed.min_givens = GENTLE_GIVENS.into();
        }
        Self { typed, is_gentle }
    }

    /// For puzzles that are published: the easy ones are gentle, and the expert ones fair.
    pub fn for_readers(typed: SheetForm) -> Self {
        Self::of(SheetForm { min_givens: GENTLE_GIVENS.into(), is_fair: true, ..typed })
    }

    /// The settings that are in force.
    pub fn form(&self) -> SheetForm {
        let mut form = self.typed.clone();
        if !self.applies(Param::Givens) {
            form.min_givens.clear();
        }
        form
    }

    pub fn get(&self, param: Param) -> Option<Setting> {
        let typed = &self.typed;
        Some(match param {
            Param::Level => Setting::Difficulty(typed.difficulty),
            Param::Count => Setting::Count(typed.count.clone()),
            Param::Mix => Setting::Mix(typed.mix.clone()),
            Param::Versions => Setting::Versions(typed.versions.clone()),
            Param::Order => Setting::Rising(typed.is_rising),
            Param::Symmetry => Setting::Symmetry(typed.symmetry),
            Param::Gentle => Setting::Gentle(self.is_gentle),
            Param::Givens => Setting::MinGivens(typed.min_givens.clone()),
            Param::Focus => Setting::Focus(typed.focus),
            Param::Fair => Setting::Fair(typed.is_fair),
            _ => return None,
        })
    }

    pub fn set(&mut self, setting: Setting) {
        let typed = &mut self.typed;
        match setting {
            Setting::Difficulty(difficulty) => typed.difficulty = difficulty,
            Setting::Count(count) => typed.count = count,
            Setting::Mix(mix) => typed.mix = mix,
            Setting::Versions(versions) => typed.versions = versions,
            Setting::Rising(is_rising) => typed.is_rising = is_rising,
            Setting::Symmetry(symmetry) => typed.symmetry = symmetry,
            Setting::Gentle(is_gentle) => self.is_gentle = is_gentle,
            Setting::MinGivens(givens) => typed.min_givens = givens,
            Setting::Focus(focus) => typed.focus = focus,
            Setting::Fair(is_fair) => typed.is_fair = is_fair,
            _ => {}
        }
    }

    pub fn applies(&self, param: Param) -> bool {
        let difficulty = self.typed.difficulty;
        match param {
            Param::Mix => difficulty == Difficulty::Mixed,
            Param::Gentle => difficulty.may_have(Level::Easy),
            Param::Givens => self.is_gentle && self.applies(Param::Gentle),
            Param::Fair => difficulty.may_have(Level::Expert) && self.typed.focus.is_none(),
            _ => true,
        }
    }

    /// Takes off all that a plain sheet's foot does not name.
    pub fn clear_extras(&mut self) {
        let (difficulty, count) = (self.typed.difficulty, self.typed.count.clone());
        *self = Self::of(SheetForm { difficulty, count, ..SheetForm::default() });
    }
}
