//! What a game asks of the workers, and what it does with their replies.

use super::{Advice, Event, Game, Hint, Mode, Others, Want};
use crate::explain::describe;
use crate::i18n::t;
use crate::state::{Command, Failed, Outbox, RequestId, Spot};
use crate::sudoku::{Analysis, Candidates, Grid, Path, Position, Step, Suspect, Verdict};
use crate::worker::engine::Diagnose;
use crate::worker::tutor::{FindDigit, FindSteps, Walk};

pub struct Asking {
    id: RequestId,
    pub want: Want,
    pub errand: Errand,
}

/// What the workers are doing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    /// Finding out about the puzzle, which whatever is wanted must wait for.
    Analysis,
    /// Looking for steps past the core, which may take long. Only a request for them waits.
    Search,
    /// Finding steps from one position, which any edit outdates.
    Steps,
}

#[derive(Clone, Debug)]
pub enum Reply {
    Diagnosed(Box<(Verdict, Vec<Suspect>)>),
    Walked(Box<Analysis>),
    Found(Box<Candidates>, Vec<Step>),
}

impl Game {
    /// Falls back on the steps that are known, or else on those of the core.
    pub(super) fn stop_search(&mut self, out: &mut Outbox<Event>) {
        let Some(Asking { want, errand: Errand::Search, .. }) = self.asking else { return };
        self.stop(out);
        self.path = self.analysis.as_ref().map_or(Path::Core, |analysis| analysis.path);
        self.pursue(want, out);
    }

    /// Drops the analysis, and whatever was on its way.
    pub(super) fn forget(&mut self, out: &mut Outbox<Event>) {
        self.stop(out);
        (self.analysis, self.step, self.advice) = (None, None, Advice::Nothing);
    }

    pub(super) fn stop(&mut self, out: &mut Outbox<Event>) {
        if let Some(asking) = self.asking.take() {
            out.push(Command::Cancel(asking.id));
        }
    }

    /// Gives what is wanted, or asks for the next thing that it needs.
    pub(super) fn pursue(&mut self, want: Want, out: &mut Outbox<Event>) {
        self.trouble = None;
        let givens = self.position().givens;
        if let Some(asking) = self.asking.as_mut() {
            let waits = match asking.errand {
                Errand::Analysis => true,
                Errand::Search => want == Want::Steps,
                Errand::Steps => matches!((asking.want, want), (Want::Hint(_), Want::Hint(_))),
            };
            if waits {
                return asking.want = want;
            }
            self.stop(out);
        }
        let Some(analysis) = self.analysis.clone() else {
            // An empty grid that came as text or by a link has a verdict too.
            if givens != Grid::EMPTY || self.text_box.source.is_some() || self.linked.is_some() {
                let id = self.start(want, Errand::Analysis, out);
                out.ask(id, &Diagnose(givens), move |reply| {
                    Event::Reply(id, reply.map(|found| Reply::Diagnosed(found.into())))
                });
            } else if want != Want::Verdict {
                self.trouble = Some(t!(board_has_no_givens));
                self.editor.now.mode = Mode::Given;
            }
            return;
        };
        let solution = analysis.verdict.solution();
        let is_copying = matches!(self.editor.now.mode, Mode::Given | Mode::Claim);
        if want != Want::Verdict && (solution.is_none() || is_copying) {
            self.editor.now.mode = if solution.is_some() { Mode::Entry } else { Mode::Given };
        }
        let digits = self.position().digits();
        match (want, solution) {
            (Want::Steps, Some(_)) if analysis.path != self.path => self.walk(&analysis, want, out),
            (Want::Steps, _) => {
                let step = self.step.or(analysis.first_advanced()).unwrap_or(0);
                self.step = analysis.steps.len().checked_sub(1).map(|last| step.min(last));
                self.is_revealed = true;
                self.close_others();
                self.drop_remark();
                out.push(Command::Reveal(Spot::Board));
                if step > 0 || self.step.is_none() {
                    out.push(Command::Reveal(Spot::Step));
                }
            }
            (Want::Others, Some(solution)) if self.is_revealed => {
                self.find(analysis.position_before(self.step.unwrap_or(0)), solution, want, out);
            }
            // No sound step follows from a mistake.
            (Want::Hint(_) | Want::Others, Some(solution))
                if self.mistakes().is_empty() && !digits.is_full() =>
            {
                self.find(self.candidates(), solution, want, out);
            }
            (Want::Hint(_) | Want::Others | Want::Check, Some(_)) => self.advice = Advice::Checked,
            (Want::Resume, Some(_)) if !self.mistakes().is_empty() => self.advice = Advice::Checked,
            _ => {}
        }
    }

    pub(super) fn awaits(&self, id: RequestId) -> bool {
        self.asking.as_ref().is_some_and(|asking| asking.id == id)
    }

    /// Takes the reply that it awaits.
    pub(super) fn receive(&mut self, reply: Result<Reply, Failed>, out: &mut Outbox<Event>) {
        let Some(Asking { want, .. }) = self.asking.take() else { return };
        match reply {
            Ok(Reply::Diagnosed(found)) => {
                let ((verdict, suspects), givens) = (*found, self.position().givens);
                let analysis =
                    Analysis { givens, verdict, path: self.path, steps: Vec::new(), suspects };
                match verdict.solution() {
                    Some(_) => self.walk(&analysis, want, out),
                    None => self.learn(analysis, want, out),
                }
            }
            Ok(Reply::Walked(analysis)) => self.learn(*analysis, want, out),
            Ok(Reply::Found(position, steps)) => match want {
                Want::Hint(degree) if !steps.is_empty() => {
                    self.advice = Advice::Hint(Hint { start: position, steps, degree, shown: 0 });
                }
                Want::Others if !steps.is_empty() => {
                    self.advice = Advice::Others(Others { position, steps, shown: 0 });
                    out.push(Command::Announce(t!(others_title)));
                }
                Want::Others => self.trouble = Some(t!(others_none)),
                _ => {}
            },
            // The steps that are already on show stay.
            Err(Failed) => {
                self.path = self.analysis.as_ref().map_or(self.path, |analysis| analysis.path);
                self.trouble = Some(t!(fault_worker));
                out.push(Command::Reveal(Spot::Trouble));
            }
        }
    }

    fn find(&mut self, from: Candidates, solution: Grid, want: Want, out: &mut Outbox<Event>) {
        let (id, position) = (self.start(want, Errand::Steps, out), Position::from(&from));
        let found = move |steps: Result<_, _>| {
            Event::Reply(id, steps.map(|steps| Reply::Found(from.into(), steps)))
        };
        match want {
            Want::Others => out.ask(id, &FindSteps { position, solution }, found),
            _ => out.ask(id, &FindDigit { position, solution, practised: self.practised() }, found),
        }
    }

    fn walk(&mut self, known: &Analysis, want: Want, out: &mut Outbox<Event>) {
        let Analysis { givens, verdict, .. } = *known;
        let path = if want == Want::Steps { self.path } else { Path::Core };
        let errand = if path == Path::Core { Errand::Analysis } else { Errand::Search };
        let id = self.start(want, errand, out);
        let solution = verdict.solution().unwrap_or(Grid::EMPTY);
        out.ask(id, &Walk { givens, solution, path }, move |steps| {
            let analysis = |steps| Analysis { givens, verdict, path, steps, suspects: Vec::new() };
            Event::Reply(id, steps.map(|steps| Reply::Walked(analysis(steps).into())))
        });
    }

    fn learn(&mut self, analysis: Analysis, want: Want, out: &mut Outbox<Event>) {
        match &self.analysis {
            // On another path, it shows the first step past the core.
            Some(_) => {
                (self.step, self.toggled) = (None, Vec::new());
                if self.is_revealed {
                    out.push(Command::Announce(describe::heading(&analysis)));
                }
            }
            None => out.push(Command::Announce(describe::headline(&analysis.verdict))),
        }
        self.analysis = Some(analysis.into());
        self.pursue(want, out);
    }

    fn start(&mut self, want: Want, errand: Errand, out: &mut Outbox<Event>) -> RequestId {
        let id = out.new_id();
        self.asking = Some(Asking { id, want, errand });
        id
    }
}
