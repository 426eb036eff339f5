//! Which sheet is on show: following links, changes on the form and Make, and keeping the address.

use super::{
    Event, Form, Job, Note, OwnList, Refusal, SLOW_MS, Setting, SheetJob, SheetState, Stage,
    TYPING_PAUSE_MS,
};
use crate::format::checksum::crc32;
use crate::format::link::{
    BadSetting, Own, Pairs, Param, Route, Screen, SheetForm, SheetLink, Source,
};
use crate::i18n::{names, t};
use crate::state::{Arrival, Call, Command, History, OwnPuzzles, ScrollTarget, Status};

impl SheetState {
    pub(super) fn set_status(&mut self, status: Status) {
        self.status = status;
        self.wants_print &= status.is_shown;
        self.note = None;
        if status.is_shown && matches!(self.stage, Stage::Unopened) {
            self.show_form();
            // Puzzles were laid out, or the form behind the address was too long to remember.
            if self.is_addressed && self.place.is_none() {
                self.write_address(History::Replace);
            }
            // Make was come to by its tab, and a reload must know the bare address as its own.
            self.place.get_or_insert_with(|| place_of(""));
        }
    }

    pub(super) fn follow(&mut self, fragment: &str, arrival: Arrival) {
        let Route { sheet: link, fault, screen, .. } = Route::parse(fragment);
        let place = Some(place_of(fragment));
        let is_there = arrival == Arrival::Return && place == self.place;
        self.place = place;
        self.note = None;
        let own = link.as_ref().and_then(|link| link.own.clone());
        let is_elsewhere =
            matches!(own, Some(Own::List(id)) if self.forms.of(Job::Own(id)).is_none());
        let elsewhere = || BadSetting::new(Param::OwnList, t!(own_elsewhere));
        let fault = fault.or(is_elsewhere.then(elsewhere));
        let names_sheet = link.as_ref().map(|link| own.is_some() || !link.number.is_empty());

        if !is_there {
            self.is_addressed = names_sheet == Some(true) && fault.is_none();
            match link {
                _ if is_elsewhere => {}
                Some(link) => self.fill_form(link, arrival),
                None => {
                    self.forms.typed_number.clear();
                    self.forms.put(Form::sheet(self.forms.opening));
                }
            }
        }
        match fault {
            // The user has gone on from a bad link, and the form has a typo of its own.
            Some(_) if is_there && !matches!(self.stage, Stage::Empty) => {}
            Some(bad) => {
                // The screen that the link leads to says what is wrong with it.
                let is_said = screen == Screen::Make;
                self.enter(Stage::Refused(Refusal { bad, is_in_link: true, is_said }));
            }
            None if is_there => {}
            None if names_sheet == Some(false) => self.enter(Stage::Empty),
            None => {
                self.show_form();
                // The address keeps its own spelling of such a link, which `place` must follow.
                if self.source().is_some()
                    && self.is_addressed
                    && matches!(arrival, Arrival::Inner(_))
                {
                    self.write_address(History::Replace);
                }
            }
        }
    }

    fn fill_form(&mut self, link: SheetLink, arrival: Arrival) {
        if let Some(own) = &link.own {
            let list = self.list_of(own, arrival);
            return self.forms.put(Form::of_link(link, Some(list), 0, self.forms.today));
        }
        let number = link.sheet().map_or(self.forms.opening, |sheet| sheet.number);
        // A number in the field is kept by Make, so only one from outside is put there.
        let was_drawn = match arrival {
            Arrival::Link => false,
            Arrival::Return => link.sheet().is_some() && self.forms.was_drawn(number),
            Arrival::Inner(_) => true,
        };
        self.forms.typed_number = if was_drawn { String::new() } else { link.number.clone() };
        match self.forms.job_behind(&link).filter(|_| arrival == Arrival::Return) {
            Some(job) => {
                self.forms.choose(job);
                self.forms.current_mut().number = number;
            }
            None => self.forms.put_link(link, number),
        }
    }

    /// The list that a link gives. If it gives an id, the tab must have that list.
    fn list_of(&mut self, own: &Own, arrival: Arrival) -> OwnList {
        let is_meant = |list: &&OwnList| match own {
            Own::List(id) => list.id == *id,
            Own::Puzzles(puzzles) => list.came_by_link && list.grids() == *puzzles,
        };
        let known = self.forms.all.iter().filter_map(Form::list).find(is_meant).cloned();
        match (known, own) {
            (Some(list), _) if arrival == Arrival::Return => list,
            (Some(list), _) => OwnList { keeps_flawed: false, ..list },
            (None, Own::Puzzles(puzzles)) => {
                self.forms.new_list((1..).zip(puzzles.iter().copied()).collect(), true)
            }
            (None, Own::List(_)) => unreachable!("`follow` refuses another tab's list"),
        }
    }

    pub(super) fn lay_out(&mut self, puzzles: OwnPuzzles) {
        let list = self.forms.new_list(puzzles, false);
        self.forms.put(Form::own(list));
        // The status comes next, and with it the sheet and its address.
        self.enter(Stage::Unopened);
        self.place = None;
        self.is_addressed = true;
    }

    pub(super) fn choose(&mut self, job: Job) {
        self.forms.choose(job);
        self.note = None;
        self.show_form();
        self.write_address(History::Push);
        self.out.push(Command::Scroll(ScrollTarget::Job));
    }

    pub(super) fn change(&mut self, setting: Setting) {
        let param = setting.param();
        if self.forms.shown(param).is_none() {
            return;
        }
        self.forms.set(setting);
        self.note = None;
        let is_unsettled = |refusal: &Refusal| refusal.is_in_link && refusal.bad.param != param;
        match &self.stage {
            Stage::Refused(refusal) if is_unsettled(refusal) && !param.changes_puzzles() => return,
            Stage::Empty if !param.changes_puzzles() => {
                return self.write_address(History::Replace);
            }
            _ => {}
        }
        // The sheet that a typed number replaces stays in the history.
        let kept = Some(self.forms.current().number);
        let number = |state: &Self| state.sheet().map(|sheet| sheet.number);
        let was_kept = number(self) == kept;
        self.show_form();
        let leaves = param == Param::Sheet && was_kept && number(self) != kept;
        self.write_address(if leaves { History::Push } else { History::Replace });

        // A conflict is said where the user is looking.
        if let Stage::Refused(Refusal { bad, .. }) = &mut self.stage
            && bad.other == Some(param)
        {
            bad.other = Some(bad.param);
            bad.param = param;
        }
    }

    pub(super) fn clear_extras(&mut self) {
        self.forms.current_mut().clear_extras();
        self.show_form();
        self.write_address(History::Replace);
    }

    /// Other puzzles with the settings on show, also where a code gave those.
    pub(super) fn make_another(&mut self, random: u32) {
        let coded = self.sheet().filter(|_| self.forms.has_code());
        self.forms.typed_number.clear();
        if let Some(sheet) = coded {
            let options = self.forms.current().options();
            let link = SheetLink { form: SheetForm::of(&sheet), options, ..Default::default() };
            self.forms.put_link(link, sheet.number);
        }
        self.make(random);
    }

    pub(super) fn make(&mut self, random: u32) {
        let before = self.source().cloned();
        if self.forms.current().list().is_some() {
            self.forms.choose(Job::Sheet);
        }
        if !self.forms.has_number() && self.forms.source().is_ok() {
            self.forms.draw(random);
        }
        self.note = None;
        let Some(source) = self.show_form() else { return self.say_refusal() };
        let is_new = before.as_ref() != Some(&source);
        if let Some(sheet) = self.complete_sheet().filter(|_| !is_new) {
            let words = t!(same_number, number = names::number(&sheet), another = t!(make_another));
            self.note = Some(Note::Remark(words.clone()));
            self.out.push(Command::Announce(words));
        }
        self.keep(&source);
        if is_new {
            self.write_address(History::Push);
        } else if !self.is_addressed {
            self.write_address(History::Replace);
        }
        self.out.push(Command::Scroll(ScrollTarget::FirstPage));
    }

    pub(super) fn keep_flawed(&mut self) {
        let has_flaws = self.has_flaws();
        if let Some(list) = self.forms.current_mut().list_mut().filter(|_| has_flaws) {
            list.keeps_flawed = true;
            self.note = None;
        }
    }

    /// Goes on without those of the user's own puzzles that are not sound.
    pub(super) fn drop_flawed(&mut self) {
        let Some(making) = self.making().filter(|_| self.can_drop_flawed()) else { return };
        let mut levels = making.lineup.levels.clone().into_iter();
        if let Some(list) = self.forms.current_mut().list_mut() {
            list.puzzles.retain(|_| levels.next().flatten().is_some());
        }
        self.note = None;
        self.show_form();
        self.write_address(History::Replace);
    }

    /// Before the sheet is printed, saved or shared: takes it as it is, or points at what is wrong.
    pub(super) fn act(&mut self) -> Option<()> {
        let is_bad_link = matches!(self.stage, Stage::Refused(Refusal { is_in_link: true, .. }));
        let Some(source) = (!is_bad_link).then(|| self.show_form()).flatten() else {
            self.say_refusal();
            return None;
        };
        self.keep(&source);
        if !self.is_addressed {
            self.write_address(History::Replace);
        }
        Some(())
    }

    /// Takes the sheet on show as the user's choice: it stays when its typed number is cleared.
    fn keep(&mut self, source: &Source) {
        if let Some(sheet) = source.sheet() {
            self.forms.current_mut().number = sheet.number;
        }
    }

    fn say_refusal(&mut self) {
        if let Stage::Refused(refusal) = &mut self.stage {
            refusal.is_said = true;
            self.shows_more_options |= self.forms.job().is_folded_away(refusal.bad.param);
            let target = if refusal.is_in_link {
                ScrollTarget::FirstPage
            } else {
                ScrollTarget::Field(refusal.bad.param)
            };
            self.out.push(Command::Scroll(target));
        }
    }

    /// Shows the sheet that the form names, and returns it; or else why there is none.
    fn show_form(&mut self) -> Option<Source> {
        match self.forms.source() {
            Ok(source) if self.source() == Some(&source) => Some(source),
            Ok(source) if !self.status.is_shown => {
                self.enter(Stage::Unopened);
                Some(source)
            }
            Ok(source) => {
                let making = SheetJob::start(source.clone(), &mut self.out);
                self.out.push(Command::After(SLOW_MS, Event::Slow(making.id)));
                self.enter(Stage::Sheet(making.into()));
                Some(source)
            }
            Err(mut bad) => {
                // Once said, a message follows the typing rather than flickering, and stays put.
                let said = self.refusal();
                if let Some(said) = said.filter(|said| said.message == bad.message) {
                    bad = said.clone();
                }
                let is_said = said.is_some_and(|said| said.param == bad.param);
                let is_folded_away = |param| self.forms.job().is_folded_away(param);
                self.shows_more_options |= bad
                    .other
                    .is_some_and(|other| is_folded_away(other) || is_folded_away(bad.param));
                self.enter(Stage::Refused(Refusal { bad, is_in_link: false, is_said }));
                self.start_timer(TYPING_PAUSE_MS);
                None
            }
        }
    }

    /// The printer gets what is on show, so a request to print ends with its sheet.
    pub(super) fn enter(&mut self, stage: Stage) {
        if let Stage::Sheet(before) = std::mem::replace(&mut self.stage, stage) {
            self.outgoing.get_or_insert(before);
        }
        self.wants_print = false;
        self.shows_solutions = false;
    }

    /// Stops the making of the sheet on show, and so the files that wait for it.
    pub(super) fn cancel(&mut self) {
        if let Some(id) = self.making().filter(|making| !making.is_complete()).map(|it| it.id) {
            self.files.cancel_sheet(id);
            self.enter(Stage::Empty);
            self.write_address(History::Replace);
            self.out.push(Command::Announce(t!(making_cancelled)));
            self.out.push(Command::Scroll(ScrollTarget::Job));
        }
    }

    /// While a setting is bad, the address keeps the last good sheet.
    fn write_address(&mut self, history: History) {
        if matches!(self.stage, Stage::Refused(_)) {
            return;
        }
        let fragment = self.forms.address(self.source()).to_string();
        self.is_addressed = self.source().is_some();
        self.place = Some(place_of(&fragment));
        // No entry is pushed for another spelling of the same link, yet `place` needs this one.
        if history == History::Push {
            self.out.push(Command::Call(Call::Address(fragment.clone(), History::Push)));
        }
        self.out.push(Command::Call(Call::Address(fragment, History::Replace)));
    }
}

/// A checksum of what an address tells Make. The address itself may be too long to remember.
fn place_of(fragment: &str) -> u32 {
    crc32(Pairs::parse(fragment).of(Screen::Make).to_string().as_bytes())
}
