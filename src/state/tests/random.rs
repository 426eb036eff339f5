//! Random use of the whole page, with jobs that end in any order or fail, and with reloads. It is held
//! to the page's rules after every single event.

use std::cell::RefCell;
use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::acts::{Act, SolveAct, acts, links, secrets};
use super::browser::Browser;
use super::random_make;
use super::rules::{AskedSteps, KeptWork, Seen};
use crate::format::link::{Route, Screen};
use crate::state::solve::{Direction, FollowUp, export, game, games, photo};
use crate::state::{learn, make, shell, solve};
use crate::sudoku::Grid;
use crate::sudoku::testing::seeded;

/// How often each rare thing was done, so that a rule is known to have been put to the test.
type Tally = RefCell<BTreeMap<&'static str, usize>>;

struct Visit<'a> {
    tab: Browser,
    work: KeptWork,
    asked: AskedSteps,
    tally: &'a Tally,
}

impl<'a> Visit<'a> {
    fn start(link: &str, tally: &'a Tally) -> Self {
        let mut asked = AskedSteps::default();
        asked.note_link(link);
        let tab = Browser::start("", link);
        asked.check(&tab);
        Self { tab, work: KeptWork::default(), asked, tally }
    }

    fn perform(&mut self, act: Act) {
        let screen = self.tab.shell.screen;
        match (act, screen) {
            (Act::Settle, _) => self.settle(),
            (Act::Several(acts), _) => acts.into_iter().for_each(|act| self.perform(act)),
            (Act::Use(_, act, _), Screen::Solve) => self.use_solve(act),
            (Act::Use(event, ..), Screen::Make) => self.step(|tab| random_make::send(tab, *event)),
            (Act::Use(.., event), Screen::Learn) => self.use_learn(*event),
            (Act::Shell(event), _) => self.step(|tab| tab.send(event)),
            (Act::Follow(link), _) => {
                self.asked.note_link(&link);
                self.step(|tab| tab.follow(&link));
            }
            (Act::Traverse(by), _) => {
                let locale = self.tab.shell.locale;
                self.asked.note_return(self.tab.history.get(self.tab.at.wrapping_add_signed(by)));
                self.step(|tab| _ = tab.traverse(by));
                assert_eq!(self.tab.shell.locale, locale);
            }
            // The browser asks first, and the user stays.
            (Act::Reload(_), _) if self.tab.shell.would_lose_work() => {
                assert!(self.tab.view().photos().has_work(), "only a picture is too large here");
            }
            (Act::Reload(link), _) => {
                self.count("a reload with work", !self.work.is_empty());
                self.asked.note_return(self.tab.history.get(self.tab.at));
                if let Some(link) = link.as_ref().filter(|_| screen != Screen::Solve) {
                    self.asked.note_link(link);
                }
                // Solve has its games back once the user turns to it.
                self.step(|tab| {
                    tab.reload();
                    match link {
                        _ if screen == Screen::Solve => {}
                        Some(link) => tab.follow(&link),
                        None => tab.send(shell::Event::Tab(Screen::Solve)),
                    }
                });
            }
            (Act::Finish(which, fails), _) => self.step(|tab| tab.finish(which, fails)),
        }
    }

    fn settle(&mut self) {
        while self.tab.has_tasks() {
            self.step(|tab| tab.finish(0, false));
        }
    }

    fn use_learn(&mut self, event: learn::Event) {
        let is_exercise =
            matches!(event, learn::Event::Drill(_)) && self.tab.learn.drill().is_some();
        self.count("an exercise", is_exercise);
        self.step(|tab| tab.send(event));
    }

    fn use_solve(&mut self, act: SolveAct) {
        let (before, snapshot) = (Seen::of(&self.tab), *self.tab.view().game().editor().now());
        let Some(event) = act.on_screen(&mut self.tab) else { return self.check(&before, None) };
        self.asked.note(&event, &self.tab);
        self.count_rare(&event);
        self.tab.send(event.clone());
        self.check(&before, Some(&event));

        let after = *self.tab.view().game().editor().now();
        if matches!(event, solve::Event::Board(game::Event::Key(_))) && after.work != snapshot.work
        {
            assert!(self.tab.view().revealed().is_none(), "a correction shows no solution");
            for (direction, expected) in [(Direction::Undo, snapshot), (Direction::Redo, after)] {
                self.tab.send(games::Event::Travel(direction));
                let now = self.tab.view().game().editor().now();
                assert_eq!(now.work, expected.work, "{direction:?} takes the edit");
                assert!(now.cursor == expected.cursor || now.work.position.digits().is_full());
            }
        }
    }

    fn step(&mut self, change: impl FnOnce(&mut Browser)) {
        let before = Seen::of(&self.tab);
        change(&mut self.tab);
        self.check(&before, None);
    }

    /// The rules that hold at every moment. None of them is ever switched off.
    fn check(&mut self, before: &Seen, pressed: Option<&solve::Event>) {
        self.asked.check(&self.tab);
        self.work.check(&mut self.tab, before, pressed);
        random_make::check(&self.tab);

        let (tab, view) = (&self.tab, self.tab.view());
        let (position, tutor) = (tab.position(), view.game().tutor());
        let route = Route::parse(tab.address());
        assert_eq!(route.screen, tab.shell.screen);
        assert!(
            route.screen != Screen::Solve || route.puzzle.photo == view.photos().study().is_some()
        );
        assert!(secrets().iter().all(|secret| !tab.history.concat().contains(secret)));
        assert!(view.analysis().is_none_or(|analysis| analysis.givens == position.givens));
        assert!(view.revealed().is_some() || view.board().digits == position.digits());
        assert!(view.link_on_show().is_none() || view.panel().shown_step().is_some());
        if let (Some(available), None) = (view.panel().available(), view.revealed()) {
            assert_eq!(*available.position, tutor.candidates(&position));
        }
        if let Some(hint) = view.panel().hint() {
            // The user may since have made some of its removals.
            assert_eq!(*hint.start.grid(), position.digits());
            assert!((tutor.candidates(&position).all() - hint.start.all()).is_empty());
            let solution = tutor.solution().unwrap();
            assert!(hint.place().is_none_or(|place| solution.get(place.cell) == Some(place.digit)));
        }
    }

    /// The rules that hold once all is quiet.
    fn check_at_rest(&mut self) {
        self.settle();
        let tab = &mut self.tab;
        assert!(
            !tab.view().is_busy() && tab.view().list().is_none_or(|list| list.sorting().is_none())
        );
        random_make::check_at_rest(tab);
        let seen = sight(tab);
        if tab.shell.screen == Screen::Solve && tab.position().givens != Grid::EMPTY {
            tab.act(export::Event::CopyLink);
            let copy = Browser::open(&tab.clipboard);
            let shown =
                |tab: &Browser| (tab.position(), tab.view().steps().map(|(_, index)| index));
            assert_eq!(shown(&copy), shown(tab), "a link shows the same");
        }
        if !tab.shell.would_lose_work() {
            let mut reloaded = tab.reloaded();
            // A sheet whose worker failed is made after all.
            let has_failed =
                tab.shell.screen == Screen::Make && matches!(tab.make.stage, make::Stage::Failed);
            assert!(has_failed || sight(&reloaded) == seen, "a reload shows the same: {seen}");
            self.work.reach(&mut reloaded);
        }
        // A setting that is bad, or a sheet that failed, has no address to come back to.
        let has_address = tab.shell.screen != Screen::Make || tab.make.source().is_some();
        if has_address && tab.traverse(-1) {
            tab.settle();
            tab.traverse(1);
            tab.settle();
            assert_eq!(sight(tab), seen, "Back and Forward lose nothing");
        }
        let screen = tab.shell.screen;
        tab.tab(if screen == Screen::Make { Screen::Solve } else { Screen::Make });
        tab.tab(screen);
        assert_eq!(sight(tab), seen, "a tab loses nothing");
        self.work.reach(tab);
    }

    fn count_rare(&self, event: &solve::Event) {
        use solve::Event::{Accept, Photo, Pick};
        let view = self.tab.view();
        let is_corrected = view.photos().draft().is_some_and(|draft| draft.is_corrected());
        let picks_another = matches!((event, view.index_in_list()), (&Pick(picked), Some(shown)) if picked != shown);
        let counts = [
            ("the offer to mend", matches!(event, Accept(FollowUp::Mend(_)))),
            ("a mended list", view.list().is_some_and(|list| list.puzzles().text().is_none())),
            ("a pick from the steps", picks_another && view.revealed().is_some()),
            ("a confirmed picture", matches!(event, Photo(photo::Event::Confirm))),
            (
                "a cancelled correction",
                matches!(event, Photo(photo::Event::Cancel)) && is_corrected,
            ),
        ];
        counts.into_iter().for_each(|(name, is_done)| self.count(name, is_done));
    }

    fn count(&self, name: &'static str, is_done: bool) {
        *self.tally.borrow_mut().entry(name).or_default() += usize::from(is_done);
    }
}

/// What the screen on show is about.
fn sight(tab: &Browser) -> String {
    match tab.shell.screen {
        Screen::Make => format!("{:?}", random_make::sight(tab)),
        Screen::Solve => format!("{:?}", (tab.position(), tab.view().game().text_box.draft())),
        Screen::Learn => format!("{:?}", tab.learn.topic),
    }
}

#[test]
fn the_page_keeps_its_rules_under_any_use() {
    let tally = Tally::default();
    let visits = (links(), proptest::collection::vec(acts(), 1..70));
    let outcome = TestRunner::new(seeded(600)).run(&visits, |(start, acts)| {
        let mut visit = Visit::start(&start, &tally);
        acts.into_iter().for_each(|act| visit.perform(act));
        visit.check_at_rest();
        Ok::<(), TestCaseError>(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
    assert!(tally.borrow().values().all(|&count| count >= 5), "{:?}", tally.borrow());
}
