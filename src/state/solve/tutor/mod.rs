//! What is known of one game's puzzle, and what is on show of that. It lasts only as long as the
//! givens do, so a solution is never shown for any but the puzzle that it was asked for.

mod applied;
mod available_steps;
mod hint;
mod panel;
mod requests;
mod shown_step;
mod step_cursor;

use std::sync::Arc;

pub use hint::{Degree, Hint};
pub use panel::Panel;
pub use requests::Reply;
pub use shown_step::{Naming, ShownStep};
pub use step_cursor::Move;

use self::applied::{Applied, Change};
use self::panel::Steps;
use self::requests::{Errand, Request};
use super::editor::{Editor, Mode, Unwritten};
use super::{Highlighter, Out};
use crate::explain::{describe, step};
use crate::i18n::{Message, t};
use crate::state::{Command, RequestId, ScrollTarget};
use crate::sudoku::{Analysis, Candidates, CellSet, Effect, Grid, Path, Position, Technique};

#[derive(Clone, Debug)]
pub enum Event {
    /// Goes one degree further, and after the last writes the digit.
    Hint,
    Ask(Want),
    HideSteps,
    ShowStep(usize),
    MoveStep(Move),
    /// Opens or folds the run of singles that starts at this step.
    ToggleFold(usize),
    /// Turns the steps on show to another path.
    Explain(Path),
    StopSearch,
    /// Shows on the board one of a whole hint's steps, or of those available.
    ChooseStep(usize),
    /// Makes the chosen one of the available steps on the user's own board.
    ApplyStep,
    CloseAvailable,
    /// Lights one link of the chain on show, or with `None` goes back to the whole step.
    ShowLink(Option<usize>),
    Look(Highlighter),
    Reply(Reply),
}

/// What the user has asked for, which may first need the workers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    /// The verdict, with the keys left as they are.
    Verdict,
    /// The verdict, with the keys set for what comes next: solving, or mending the givens.
    Board,
    /// The same for a game that was brought in, with its mistakes if it has any.
    Resume,
    Check,
    Hint(Degree),
    /// The steps available at the position on show.
    Available,
    Steps,
}

pub struct Tutor {
    /// The verdict, without any steps.
    diagnosis: Option<Arc<Analysis>>,
    /// The same with the steps of the path that was last walked.
    walk: Option<Arc<Analysis>>,
    request: Option<Request>,
    /// What was on show before the page was loaded, until the game is again.
    asleep: Option<Want>,
    panel: Panel,
    /// The link of the shown step's chain that is lit.
    lit: Option<usize>,
    /// Which steps to show, and the one to come back to.
    path: Path,
    step: Option<usize>,
    /// Whether hints start from the pencil marks. Someone who notes only a few may turn this off.
    heeds_marks: bool,
    /// The technique that hints use where they can.
    practised: Option<Technique>,
    /// Whether even an empty grid gets a verdict, as one that came by a text or a link does.
    was_brought: bool,
    highlighter: Highlighter,
    trouble: Option<Message>,
}

impl Tutor {
    pub fn new(path: Path) -> Self {
        Self {
            diagnosis: None,
            walk: None,
            request: None,
            asleep: None,
            panel: Panel::Board,
            lit: None,
            path,
            step: None,
            heeds_marks: true,
            practised: None,
            was_brought: false,
            highlighter: Highlighter::Off,
            trouble: None,
        }
    }

    pub fn asleep(want: Option<Want>, heeds_marks: bool) -> Self {
        Self { asleep: want, heeds_marks, ..Self::new(Path::Core) }
    }

    /// Returns what is to be written on the board.
    pub fn update(&mut self, event: Event, editor: &mut Editor, out: &mut Out) -> Option<Change> {
        match event {
            Event::Hint => return self.press_hint(editor, out),
            Event::ApplyStep => return self.apply_available(editor.position(), out),
            Event::Ask(want) => {
                if want != Want::Steps && !(want == Want::Available && self.is_revealed()) {
                    self.conceal(out);
                }
                out.push(Command::Scroll(ScrollTarget::Board));
                self.pursue(want, editor, out);
            }
            Event::HideSteps => {
                self.conceal(out);
                out.push(Command::Scroll(ScrollTarget::Board));
            }
            Event::ShowStep(index) => self.show_step(index, out),
            Event::MoveStep(way) => self.show_step(self.panel.steps()?.after(way)?, out),
            Event::ToggleFold(start) => {
                if let Panel::Steps(steps) = &mut self.panel {
                    steps.toggle_fold(start);
                }
            }
            Event::Explain(path) if self.is_revealed() => {
                self.path = path;
                self.pursue(Want::Steps, editor, out);
            }
            Event::StopSearch if self.is_searching() => {
                self.give_up_path(out);
                self.pursue(Want::Steps, editor, out);
            }
            Event::Explain(_) | Event::StopSearch => {}
            Event::ChooseStep(index) => {
                if self.panel.choose(index) {
                    self.lit = None;
                    out.push(Command::Scroll(ScrollTarget::Chosen));
                }
            }
            Event::CloseAvailable => {
                self.close_available(out);
                out.push(Command::Scroll(ScrollTarget::Board));
                out.push(Command::Scroll(ScrollTarget::Step));
            }
            Event::ShowLink(Some(index)) => self.show_link(index, out),
            Event::ShowLink(None) => {
                self.lit = None;
                out.push(Command::Scroll(ScrollTarget::Board));
            }
            Event::Look(highlighter) => {
                self.highlighter = highlighter;
                out.push(Command::Announce(highlighter.words(&self.candidates(editor.position()))));
            }
            Event::Reply(reply) => self.receive(reply, editor, out),
        }
        None
    }

    pub fn panel(&self) -> &Panel {
        &self.panel
    }

    pub fn lit(&self) -> Option<usize> {
        self.lit
    }

    pub fn highlighter(&self) -> Highlighter {
        self.highlighter
    }

    pub fn trouble(&self) -> Option<&Message> {
        self.trouble.as_ref()
    }

    pub fn path(&self) -> Path {
        self.path
    }

    pub fn step(&self) -> Option<usize> {
        self.step
    }

    pub fn heeds_marks(&self) -> bool {
        self.heeds_marks
    }

    pub fn practised(&self) -> Option<Technique> {
        self.practised
    }

    /// The verdict. If the steps were asked for, it comes with them.
    pub fn analysis(&self) -> Option<&Arc<Analysis>> {
        match &self.panel {
            Panel::Steps(steps) => Some(&steps.analysis),
            _ => self.diagnosis.as_ref().filter(|_| !self.wants_steps()),
        }
    }

    /// Whether nothing has been asked of it yet.
    pub fn is_untouched(&self) -> bool {
        self.diagnosis.is_none() && self.wanted().is_none()
    }

    pub fn is_busy(&self) -> bool {
        self.request.is_some()
    }

    pub fn awaits(&self, id: RequestId) -> bool {
        self.request.is_some_and(|request| request.id == id)
    }

    /// Whether steps past the core are being looked for, which may take long.
    pub fn is_searching(&self) -> bool {
        matches!(self.request, Some(Request { errand: Errand::Walk(Path::Easy | Path::Short), .. }))
    }

    /// Whether the steps are on show, or on their way.
    pub fn wants_steps(&self) -> bool {
        self.is_revealed() || self.wanted() == Some(Want::Steps)
    }

    /// The degree of the hint that is on show, or on its way.
    pub fn hint_degree(&self) -> Option<Degree> {
        match self.wanted() {
            Some(Want::Hint(degree)) => Some(degree),
            _ => self.panel.hint().map(|hint| hint.degree),
        }
    }

    pub fn solution(&self) -> Option<Grid> {
        self.diagnosis.as_ref()?.verdict.solution()
    }

    /// The entries that differ from the solution.
    pub fn wrong(&self, position: &Position) -> CellSet {
        self.solution().map_or(CellSet::EMPTY, |solution| position.entries.differences(&solution))
    }

    /// The cells whose right digit has been rubbed out of their marks.
    pub fn wrongly_marked(&self, position: &Position) -> CellSet {
        let solution = self.solution().filter(|_| self.heeds_marks);
        solution.map_or(CellSet::EMPTY, |solution| position.wrongly_marked(&solution))
    }

    /// What a check points at. Wrong digits come first, since they are what spoils most marks.
    pub fn mistakes(&self, position: &Position) -> CellSet {
        let wrong = self.wrong(position);
        if wrong.is_empty() { self.wrongly_marked(position) } else { wrong }
    }

    /// Where hints start.
    pub fn candidates(&self, position: &Position) -> Candidates {
        if self.heeds_marks { position.candidates() } else { Candidates::new(&position.digits()) }
    }

    pub fn set_path(&mut self, path: Path) {
        self.path = path;
    }

    pub fn set_step(&mut self, step: Option<usize>) {
        self.step = step;
    }

    pub fn practise(&mut self, technique: Option<Technique>) {
        self.practised = technique;
    }

    pub fn set_trouble(&mut self, trouble: Message) {
        self.trouble = Some(trouble);
    }

    /// Starts on a puzzle that has just been brought, with what is asked now and no more.
    pub fn begin(&mut self, want: Want, editor: &mut Editor, out: &mut Out) {
        self.was_brought = true;
        self.conceal(out);
        self.pursue(want, editor, out);
    }

    pub fn wake(&mut self, editor: &mut Editor, out: &mut Out) {
        if let Some(want) = self.asleep {
            self.pursue(want, editor, out);
        }
    }

    /// Puts the steps and the solution away, also if they have yet to come.
    pub fn conceal(&mut self, out: &mut Out) {
        if self.wants_steps() {
            self.withdraw(out);
            self.show(Panel::Board);
        }
    }

    /// Drops all that is known, and whatever was on its way.
    pub fn forget(&mut self, out: &mut Out) {
        self.stop(out);
        *self = Self {
            highlighter: self.highlighter,
            heeds_marks: self.heeds_marks,
            ..Self::new(self.path)
        };
    }

    pub fn heed_marks(&mut self, heeds: bool, out: &mut Out) {
        if heeds != self.heeds_marks {
            self.heeds_marks = heeds;
            self.withdraw(out);
            self.show(Panel::Board);
        }
    }

    /// The board was touched, which turns from its steps back to the user's own work.
    pub fn follow_edit(&mut self, before: &Position, editor: &mut Editor, out: &mut Out) {
        let after = *editor.position();
        self.conceal(out);
        self.drop_remark();
        if after.givens != before.givens {
            self.forget(out);
            if matches!(editor.now().mode, Mode::Entry | Mode::Pencil) {
                self.pursue(Want::Verdict, editor, out);
            }
        } else if after != *before {
            self.withdraw(out);
            self.show(Panel::Board);
            self.trouble = None;
            if after.digits().is_full() && after.entries != Grid::EMPTY {
                self.pursue(Want::Check, editor, out);
            }
        }
    }

    /// The user has chosen what the keys write, which no late reply may change.
    pub fn follow_mode(&mut self, editor: &mut Editor, out: &mut Out) {
        self.drop_remark();
        if matches!(self.wanted(), Some(Want::Board | Want::Resume)) {
            self.withdraw(out);
        } else if self.request.is_none()
            && self.diagnosis.is_none()
            && editor.now().mode != Mode::Given
        {
            self.pursue(Want::Verdict, editor, out);
        }
    }

    pub fn say_unwritten(&mut self, cause: Unwritten) {
        self.show(Panel::Unwritten(cause));
    }

    /// Unless the change has filled the board, which is then checked.
    pub fn say_applied(&mut self, change: &Change) {
        if self.panel == Panel::Board {
            self.show(Panel::Applied(Applied::of(&change.steps)));
        }
    }

    fn is_revealed(&self) -> bool {
        self.panel.steps().is_some()
    }

    fn wanted(&self) -> Option<Want> {
        self.request.map(|request| request.want).or(self.asleep)
    }

    fn show(&mut self, panel: Panel) {
        self.panel = panel;
        self.lit = None;
    }

    /// What was said of the last press goes with the next.
    fn drop_remark(&mut self) {
        if matches!(self.panel, Panel::Unwritten(_) | Panel::Applied(_)) {
            self.show(Panel::Board);
        }
    }

    fn press_hint(&mut self, editor: &mut Editor, out: &mut Out) -> Option<Change> {
        if self.is_revealed() {
            out.push(Command::Scroll(ScrollTarget::Board));
        }
        self.conceal(out);
        match (self.wanted(), &mut self.panel) {
            (Some(Want::Hint(degree)), _) => self.pursue(Want::Hint(degree.further()), editor, out),
            (_, Panel::Hint(hint)) if hint.degree == Degree::Whole => {
                return Some(Change { unmarked: CellSet::EMPTY, steps: hint.steps.clone() });
            }
            (_, Panel::Hint(hint)) => hint.degree = hint.degree.further(),
            _ => self.pursue(Want::Hint(Degree::Where), editor, out),
        }
        None
    }

    /// Cells that lose a candidate get marks to show it.
    fn apply_available(&mut self, position: &Position, out: &mut Out) -> Option<Change> {
        let Panel::Available(available) = &self.panel else { return None };
        let step = available.steps[available.shown].clone();
        let trusted = if self.heeds_marks { position.marks.cells() } else { CellSet::EMPTY };
        self.heeds_marks |= matches!(step.effect, Effect::Remove(_));
        self.show(Panel::Board);
        out.push(Command::Scroll(ScrollTarget::Board));
        Some(Change { unmarked: step.effect.cells() - trusted, steps: vec![step] })
    }

    /// Also if the list has yet to come.
    fn close_available(&mut self, out: &mut Out) {
        if self.wanted() == Some(Want::Available) {
            self.withdraw(out);
        }
        match &mut self.panel {
            Panel::Available(_) => self.panel = Panel::Board,
            Panel::Steps(steps) => steps.available = None,
            _ => return,
        }
        self.lit = None;
    }

    fn show_step(&mut self, index: usize, out: &mut Out) {
        let Some(Steps { analysis, .. }) = self.panel.steps() else { return };
        let Some(step) = analysis.steps.get(index) else { return };
        let words =
            t!(beside, first = describe::place(analysis, index), second = step::reason(step));
        let steps = Steps::new(analysis.clone(), Some(index));
        self.close_available(out);
        self.step = Some(index);
        self.show(Panel::Steps(steps));
        out.push(Command::Announce(words));
        out.push(Command::Scroll(ScrollTarget::Step));
    }

    fn show_link(&mut self, index: usize, out: &mut Out) {
        let links = self.panel.shown_step().map(|shown| shown.links()).unwrap_or_default();
        let Some(link) = links.get(index) else { return };
        let place = t!(link_place, number = index + 1, total = links.len());
        out.push(Command::Announce(t!(beside, first = place, second = link.clone())));
        out.push(Command::Scroll(ScrollTarget::Link));
        self.lit = Some(index);
    }
}
