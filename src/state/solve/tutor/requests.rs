//! What the tutor asks of the workers, and what it does with their replies.

use std::sync::Arc;

use super::available_steps::AvailableSteps;
use super::panel::Steps;
use super::{Hint, Panel, Tutor, Want};
use crate::explain::describe;
use crate::i18n::t;
use crate::state::solve::editor::{Editor, Mode};
use crate::state::solve::{Event, Out};
use crate::state::{Command, Failed, RequestId, ScrollTarget};
use crate::sudoku::{Analysis, Candidates, Grid, Path, Position, Step};
use crate::worker::engine::Diagnose;
use crate::worker::tutor::{FindDigit, FindSteps, Walk};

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

#[derive(Clone, Debug)]
pub enum Reply {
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
            (Want::Steps, _) => match self.walk.clone().filter(|walk| walk.path == self.path) {
                Some(walk) => self.reveal(walk, out),
                None => self.walk(diagnosis, solution, out),
            },
            (Want::Available, Some(steps)) => {
                let from = steps.analysis.position_before(steps.index.unwrap_or(0));
                self.find(from, solution, want, out);
            }
            // No sound step follows from a mistake.
            (Want::Hint(_) | Want::Available, _)
                if mistakes.is_empty() && !position.digits().is_full() =>
            {
                self.find(self.candidates(&position), solution, want, out);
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
        let Some(Request { want, .. }) = self.request.take() else { return };
        match (reply, want) {
            (Reply::Diagnosed(diagnosis), _) => {
                out.push(Command::Announce(describe::headline(&diagnosis.verdict)));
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
                self.show(Panel::Hint(Hint { start, steps, degree, shown: 0 }));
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
            (Reply::Failed, _) => {
                self.path = self.panel.steps().map_or(self.path, |steps| steps.analysis.path);
                self.trouble = Some(t!(fault_worker));
                out.push(Command::Scroll(ScrollTarget::Trouble));
            }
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
        if self.step != Some(0) {
            out.push(Command::Scroll(ScrollTarget::Step));
        }
    }

    fn diagnose(&mut self, want: Want, editor: &mut Editor, out: &mut Out) {
        let givens = editor.position().givens;
        if givens != Grid::EMPTY || self.was_brought {
            let id = self.start(want, Errand::Diagnosis, out);
            out.ask(id, &Diagnose(givens), move |found| {
                reply(id, found, |(verdict, suspects)| {
                    let (path, steps) = (Path::Core, Vec::new());
                    Reply::Diagnosed(Analysis { givens, verdict, path, steps, suspects }.into())
                })
            });
        } else if want != Want::Verdict {
            self.trouble = Some(t!(board_has_no_givens));
            editor.set_mode(Mode::Given);
        }
    }

    fn walk(&mut self, diagnosis: Arc<Analysis>, solution: Grid, out: &mut Out) {
        let (id, path) = (self.start(Want::Steps, Errand::Walk(self.path), out), self.path);
        out.ask(id, &Walk { givens: diagnosis.givens, solution, path }, move |steps| {
            reply(id, steps, |steps| {
                Reply::Walked(Analysis { path, steps, ..(*diagnosis).clone() }.into())
            })
        });
    }

    fn find(&mut self, from: Candidates, solution: Grid, want: Want, out: &mut Out) {
        let (id, position) = (self.start(want, Errand::Find, out), Position::from(&from));
        let found = move |steps| reply(id, steps, |steps| Reply::Found(from.into(), steps));
        match want {
            Want::Available => out.ask(id, &FindSteps { position, solution }, found),
            _ => out.ask(id, &FindDigit { position, solution, practised: self.practised }, found),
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
