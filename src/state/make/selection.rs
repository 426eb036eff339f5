//! Which sheet is on show: following links, changes on the form and Make, and keeping the address.

use super::{
    Aside, Event, Note, Refusal, SLOW_MS, Setting, SheetJob, SheetState, Stage, TYPING_PAUSE_MS,
    setting, sheet_number,
};
use crate::format::link::{Param, PerPage, Route, Screen, SheetLink, Source};
use crate::i18n::t;
use crate::state::{Arrival, Call, Command, History, OwnPuzzles, Spot, Status};

impl SheetState {
    pub(super) fn set_status(&mut self, status: Status) {
        if status.locale != self.status.locale {
            self.drop_files();
        }
        self.status = status;
        if !status.is_shown {
            self.wants_print = false;
            self.aside.chosen.clear();
        }
        self.note = None;
        if status.is_shown && matches!(self.stage, Stage::Unopened) {
            self.show_form();
        }
    }

    pub(super) fn follow(&mut self, fragment: &str, arrival: Arrival) {
        let Route { sheet, fault, screen, .. } = Route::parse(fragment);
        let is_bare = sheet.is_none();
        let SheetLink { form, options } = sheet.unwrap_or_default();
        self.form = form;
        if !matches!(arrival, Arrival::Inner(_)) && options != self.options {
            self.drop_files();
            self.options = options;
        }
        (self.note, self.addressed, self.number) = (None, None, self.drawn[0]);
        self.aside = Aside::default();
        if let Some(bad) = fault {
            // The screen that the link leads to says what is wrong with it.
            let is_said = screen == Screen::Make;
            self.enter(Stage::Refused(Refusal { bad, is_in_link: true, is_said }));
        } else if is_bare {
            self.show_form();
        } else if !self.form.has_number() && self.form.own.is_none() {
            self.aside.chosen = setting::INHERITED.into();
            self.enter(Stage::Empty);
        } else if let Some(source) = self.show_form() {
            self.number = source.sheet().map_or(self.number, |sheet| sheet.number);
            self.addressed = Some(source);
            // A number in the form is kept by Make, so only one from outside is put there.
            let was_drawn = match arrival {
                Arrival::Link => false,
                Arrival::Return => self.drawn.contains(&self.number),
                Arrival::Inner(_) => true,
            };
            if was_drawn {
                self.form.number.clear();
            }
            if let Arrival::Inner(_) = arrival {
                // A lone puzzle from Solve would sit in the corner of a page of six.
                if self.form.own.as_ref().is_some_and(|own| own.len() == 1) {
                    self.options.per_page = PerPage::One;
                }
                self.write_address(false);
            }
        }
    }

    pub(super) fn lay_out(&mut self, puzzles: &OwnPuzzles) {
        let puzzles = puzzles.iter().map(|&(_, givens)| givens).collect();
        let link = self.options.pairs(Some(&Source::Own { puzzles, is_rising: false }));
        self.follow(&link.to_string(), Arrival::Inner(Screen::Solve));
    }

    pub(super) fn change(&mut self, setting: Setting) {
        let (param, had_own) = (setting.param(), self.form.own.is_some());
        setting.apply(&mut self.form, &mut self.options, &mut self.aside);
        self.note = None;
        self.drop_files();
        let is_unsettled = |refusal: &Refusal| refusal.is_in_link && refusal.bad.param != param;
        match &self.stage {
            Stage::Refused(refusal) if is_unsettled(refusal) && !param.changes_puzzles() => return,
            Stage::Empty if !param.changes_puzzles() => return self.write_address(false),
            _ => {}
        }
        // The user's own puzzles stay in the history, and so does the sheet that a typed number replaces.
        let is_kept = |state: &Self| state.sheet().map(|sheet| sheet.number == state.number);
        let leaves = param == Param::Sheet && is_kept(self) == Some(true);
        self.show_form();
        self.write_address(
            had_own && self.form.own.is_none() || leaves && is_kept(self) == Some(false),
        );
    }

    pub(super) fn make(&mut self, random: u32) {
        let before = self.source().cloned();
        self.form.own = None;
        if !self.form.has_number() && self.form.sheet(0).is_ok() {
            let is_repeat = sheet_number(random) == self.number;
            self.number = sheet_number(random.wrapping_add(is_repeat.into()));
            self.drawn.push(self.number);
        }
        self.note = None;
        let Some(source) = self.show_form() else { return self.say_refusal() };
        let is_new = before.as_ref() != Some(&source);
        if let Some(sheet) = self.complete_sheet().filter(|_| !is_new) {
            self.note = Some(Note::SameNumber(sheet.number));
            self.out.push(Command::Announce(t!(same_number, number = sheet.number)));
            self.timer = self.out.new_id();
        }
        self.keep(source, is_new);
    }

    /// Goes on without those of the user's own puzzles that have no single solution.
    pub(super) fn drop_flawed(&mut self) {
        let Some(making) = self.making().filter(|_| self.can_drop_flawed()) else { return };
        let graded = making.lineup.levels.iter().zip(making.all_puzzles());
        self.form.own =
            Some(graded.filter_map(|(level, puzzle)| level.map(|_| puzzle.givens)).collect());
        self.note = None;
        self.show_form();
        self.write_address(false);
    }

    /// Before the sheet is printed, saved or shared: takes it as it is, or points at what is wrong.
    pub(super) fn act(&mut self) -> Option<()> {
        let is_bad_link = matches!(self.stage, Stage::Refused(Refusal { is_in_link: true, .. }));
        let Some(source) = (!is_bad_link).then(|| self.show_form()).flatten() else {
            self.say_refusal();
            return None;
        };
        self.keep(source, false);
        Some(())
    }

    /// Takes the sheet on show as the user's choice: later changes start from it.
    fn keep(&mut self, source: Source, is_step: bool) {
        self.number = source.sheet().map_or(self.number, |sheet| sheet.number);
        self.aside.chosen.clear();
        if self.addressed != Some(source) {
            self.write_address(is_step);
        }
    }

    fn say_refusal(&mut self) {
        if let Stage::Refused(refusal) = &mut self.stage {
            refusal.is_said = true;
            self.shows_more_options |= setting::INHERITED.contains(&refusal.bad.param);
            let spot =
                if refusal.is_in_link { Spot::FirstPage } else { Spot::Field(refusal.bad.param) };
            self.out.push(Command::Reveal(spot));
        }
    }

    /// Shows the sheet that the form names, and returns it; or else why there is none.
    fn show_form(&mut self) -> Option<Source> {
        match self.aside.bad_pages.clone().map_or_else(|| self.form.source(self.number), Err) {
            Ok(source) if self.source() == Some(&source) => return Some(source),
            Ok(source) => {
                let making = SheetJob::start(source.clone(), &mut self.out);
                self.out.push(Command::After(SLOW_MS, Event::Slow(making.id)));
                self.enter(Stage::Sheet(making.into()));
                return Some(source);
            }
            Err(bad) => {
                // Once said, a message follows the typing rather than flickering.
                let is_said = self.refusal().is_some_and(|said| said.param == bad.param);
                self.enter(Stage::Refused(Refusal { bad, is_in_link: false, is_said }));
                self.start_timer(TYPING_PAUSE_MS);
            }
        }
        None
    }

    /// Nothing that was meant for the earlier sheet is left to the next.
    pub(super) fn enter(&mut self, stage: Stage) {
        if let Stage::Sheet(earlier) = std::mem::replace(&mut self.stage, stage) {
            earlier.cancel(&mut self.out);
        }
        (self.wants_print, self.shows_solutions) = (false, false);
        self.drop_files();
    }

    pub(super) fn cancel(&mut self) {
        if self.making().is_some_and(|making| !making.is_complete()) {
            self.enter(Stage::Empty);
            self.write_address(false);
            self.out.push(Command::Announce(t!(making_cancelled)));
            self.out.push(Command::Reveal(Spot::Field(Param::Level)));
        }
    }

    /// While a setting is bad, the address keeps the last good sheet.
    fn write_address(&mut self, is_step: bool) {
        if !matches!(self.stage, Stage::Refused(_)) {
            self.addressed = self.source().cloned();
        }
        let fragment = self.options.pairs(self.addressed.as_ref()).to_string();
        let history = if is_step { History::Push } else { History::Replace };
        self.out.push(Command::Call(Call::Address(fragment, history)));
    }
}
