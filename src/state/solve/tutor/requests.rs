//! What the tutor asks of the workers, and what it does with their replies.

use std::sync::Arc;

use super::available_steps::AvailableSteps;
use super::bookmark::Bookmark;
use super::panel::Steps;
use super::{Hint, Panel, Tutor, Want};
use crate::explain::describe;
use crate::i18n::t;
use crate::state::solve::editor::{Editor, Mode};
use crate::state::solve::{Event, Out};
use crate::state::{Command, Failed, RequestId, ScrollTarget};
use crate::sudoku::{Analysis, Candidates, CellSet, Grid, Level, Path, Position, Step, Technique};
use crate::worker::engine::Diagnose;
use crate::worker::tutor::{Aim, FindHardest, FindHint, FindSteps, Walk};

#[derive(Clone, Copy)]
pub struct Request {
    pub id: RequestId,
    pub want: Want,
    pub errand: Errand,
}

/// What the workers are doing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    /// Finding the verdict, which whatever is wanted must wait for.
    Diagnosis,
    Walk(Path),
    /// Finding steps from one position, which any edit outdates.
    Find,
}

/// The hardest technique that the puzzle needs. Nothing waits for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hardest {
    Unknown,
    Asked(RequestId),
    Known(Option<Technique>),
}

#[derive(Clone, Debug)]
pub enum Reply {
    Hardest(Option<Technique>),
    Diagnosed(Arc<Analysis>),
    Walked(Arc<Analysis>),
    Found(Box<Candidates>, Vec<Step>),
    Failed,
}

impl Tutor {
    /// Gives what is wanted, or asks for the next thing that it needs.
    pub(super) fn pursue(&mut self, want: Want, editor: &mut Editor, out: &mut Out) {
        self.trouble = None;
        self.asleep = None;
        if let Some(request) = &mut self.request {
            let waits = match request.errand {
                Errand::Diagnosis => true,
                Errand::Walk(path) => want == Want::Steps && path == self.path,
                Errand::Find => matches!((request.want, want), (Want::Hint(_), Want::Hint(_))),
            };
            if waits {
                request.want = want;
                return;
            }
            self.stop(out);
        }
        let Some(diagnosis) = self.diagnosis.clone() else {
            return self.diagnose(want, editor, out);
        };
        if want == Want::Verdict {
            return;
        }
        let Some(solution) = diagnosis.verdict.solution() else {
            editor.start_mending();
            if want == Want::Steps {
                self.reveal(diagnosis, out);
            }
            return;
        };
        if matches!(editor.now().mode, Mode::Given | Mode::Claim) {
            editor.set_mode(Mode::Entry);
        }
        let position = *editor.position();
        let mistakes = self.mistakes(&position);
        match (want, self.panel.steps()) {
            (Want::Steps, _) => {
                let start = self.start_of_steps(&position);
                let is_due = |walk: &Arc<Analysis>| walk.path == self.path && walk.start == start;
                match self.walk.clone().filter(is_due) {
                    Some(walk) => self.reveal(walk, out),
                    None => self.walk(Analysis { start, ..(*diagnosis).clone() }, solution, out),
                }
            }
            (Want::Available, Some(steps)) => {
                let from = steps.analysis.position_before(steps.index.unwrap_or(0));
                self.find(from, solution, want, &position, out);
            }
            // No sound step follows from a mistake.
            (Want::Hint(_) | Want::Available, _)
                if mistakes.is_empty() && !position.digits().is_full() =>
            {
                self.find(self.candidates(&position), solution, want, &position, out);
            }
            (Want::Board | Want::Verdict, _) => {}
            (Want::Resume, _) if mistakes.is_empty() => {}
            _ => {
                // The next key is meant for what is pointed at.
                if let Some(cell) =
                    mistakes.first().filter(|_| !mistakes.contains(editor.now().cursor))
                {
                    editor.move_to(cell);
                }
                self.show(Panel::Checked);
            }
        }
    }

    pub(super) fn receive(&mut self, reply: Reply, editor: &mut Editor, out: &mut Out) {
        if let Reply::Hardest(technique) = reply {
            self.hardest = Hardest::Known(technique);
            return;
        }
        let Some(Request { want, .. }) = self.request.take() else { return };
        match (reply, want) {
            (Reply::Diagnosed(diagnosis), _) => {
                let level = diagnosis.verdict.level().filter(|_| want != Want::Steps);
                let in_play = level.map(|level| describe::in_play(level, None));
                out.push(Command::Announce(
                    in_play.unwrap_or_else(|| describe::headline(&diagnosis.verdict)),
                ));
                self.diagnosis = Some(diagnosis);
                self.pursue(want, editor, out);
            }
            (Reply::Walked(walk), _) => {
                // Another path opens at its own first hard step.
                if self.is_revealed() {
                    self.step = None;
                    out.push(Command::Announce(describe::heading(&walk)));
                }
                self.walk = Some(walk);
                self.pursue(want, editor, out);
            }
            (Reply::Found(_, steps), _) if steps.is_empty() => self.trouble = Some(t!(others_none)),
            (Reply::Found(start, steps), Want::Hint(degree)) => {
                self.show(Panel::Hint(Hint { start, steps, degree, shown: 0, leaves_keys: false }));
                self.open_bookmark();
            }
            (Reply::Found(position, steps), _) => {
                let available = AvailableSteps { position, steps, shown: 0 };
                match &mut self.panel {
                    Panel::Steps(steps) => steps.available = Some(available),
                    panel => *panel = Panel::Available(available),
                }
                self.lit = None;
                out.push(Command::Announce(t!(others_title)));
            }
            // The steps that are already on show stay.
            (Reply::Failed | Reply::Hardest(_), _) => {
                self.path = self.panel.steps().map_or(self.path, |steps| steps.analysis.path);
                self.trouble = Some(t!(fault_worker));
                out.push(Command::Scroll(ScrollTarget::Trouble));
            }
        }
    }

    /// For the verdict of a game that is played. It is asked for once nothing else is.
    pub(super) fn find_hardest(&mut self, out: &mut Out) {
        let is_due = self.hardest == Hardest::Unknown && self.practised.is_none();
        if let Some(diagnosis) = self.diagnosis.as_ref().filter(|_| is_due)
            && let Some(solution) = diagnosis.verdict.solution()
            && diagnosis.verdict.level() != Some(Level::Easy)
            && !self.is_busy()
            && !self.wants_steps()
        {
            let id = out.new_id();
            self.hardest = Hardest::Asked(id);
            out.ask(id, &FindHardest(vec![[diagnosis.givens, solution]]), move |found| {
                Event::Reply(id, Reply::Hardest(found.ok().and_then(|found| found[0])))
            });
        }
    }

    /// A whole grid of sound candidates, from which some were removed, is where its owner is stuck.
    fn start_of_steps(&self, position: &Position) -> Candidates {
        let is_whole = position.marks.cells() | position.digits().filled() == CellSet::ALL;
        match is_whole
            && self.heeds_marks
            && position.has_removals()
            && self.mistakes(position).is_empty()
        {
            true => position.candidates(),
            false => Candidates::new(&position.givens),
        }
    }

    /// Falls back on the steps that are known, or else on those of the core.
    pub(super) fn give_up_path(&mut self, out: &mut Out) {
        self.stop(out);
        self.path = self.walk.as_ref().map_or(Path::Core, |walk| walk.path);
    }

    /// What was asked for is no longer wanted. The verdict still is.
    pub(super) fn withdraw(&mut self, out: &mut Out) {
        self.asleep = self.asleep.and(Some(Want::Verdict));
        self.bookmark = Bookmark::default();
        match &mut self.request {
            Some(Request { want, errand: Errand::Diagnosis, .. }) => *want = Want::Verdict,
            _ => self.stop(out),
        }
    }

    pub(super) fn stop(&mut self, out: &mut Out) {
        if let Some(request) = self.request.take() {
            out.push(Command::Cancel(request.id));
        }
    }

    /// The one place where the solution comes on show.
    fn reveal(&mut self, analysis: Arc<Analysis>, out: &mut Out) {
        let steps = Steps::new(analysis, self.step);
        self.step = steps.index;
        self.show(Panel::Steps(steps));
        out.push(Command::Scroll(ScrollTarget::Board));
        out.push(Command::Scroll(ScrollTarget::Step));
        self.open_bookmark();
    }

    fn diagnose(&mut self, want: Want, editor: &mut Editor, out: &mut Out) {
        let givens = editor.position().givens;
        if givens != Grid::EMPTY || self.was_brought {
            let id = self.start(want, Errand::Diagnosis, out);
            out.ask(id, &Diagnose(givens), move |found| {
                reply(id, found, |(verdict, typos)| {
                    Reply::Diagnosed(Analysis::new(givens, verdict, typos).into())
                })
            });
        } else if want != Want::Verdict {
            self.trouble = Some(t!(board_has_no_givens));
            editor.set_mode(Mode::Given);
        }
    }

    fn walk(&mut self, bare: Analysis, solution: Grid, out: &mut Out) {
        let (id, path) = (self.start(Want::Steps, Errand::Walk(self.path), out), self.path);
        out.ask(id, &Walk { start: (&bare.start).into(), solution, path }, move |steps| {
            reply(id, steps, |steps| Reply::Walked(Analysis { path, steps, ..bare }.into()))
        });
    }

    fn find(
        &mut self,
        from: Candidates,
        solution: Grid,
        want: Want,
        own: &Position,
        out: &mut Out,
    ) {
        let (id, position) = (self.start(want, Errand::Find, out), Position::from(&from));
        let found = move |steps| reply(id, steps, |steps| Reply::Found(from.into(), steps));
        match want {
            Want::Available => out.ask(id, &FindSteps { position, solution }, found),
            _ => out.ask(id, &FindHint { position, solution, aim: self.aim(own) }, found),
        }
    }

    /// An example comes with its candidates, unless it is of a single, and lasts until a digit is written.
    fn aim(&self, Position { entries, marks, .. }: &Position) -> Aim {
        let is_example = |technique: Technique| {
            *entries == Grid::EMPTY && (technique.is_single() || !marks.is_empty())
        };
        match self.practised {
            _ if self.is_easiest => Aim::EasiestStep,
            Some(technique) if is_example(technique) => Aim::Example(technique),
            Some(technique) => Aim::Practice(technique),
            None => Aim::Digit,
        }
    }

    fn start(&mut self, want: Want, errand: Errand, out: &mut Out) -> RequestId {
        let id = out.new_id();
        self.request = Some(Request { id, want, errand });
        id
    }
}

fn reply<T>(id: RequestId, answer: Result<T, Failed>, wrap: impl FnOnce(T) -> Reply) -> Event {
    Event::Reply(id, answer.map_or(Reply::Failed, wrap))
}
