//! What is known of one game's puzzle, and what is on show of that. It lasts only as long as the
//! givens do, so a solution is never shown for any but the puzzle that it was asked for.

mod applied;
mod available_steps;
mod bookmark;
mod hint;
mod panel;
mod requests;
mod shown_step;
mod step_cursor;

use std::sync::Arc;

pub use hint::{Degree, Hint};
pub use panel::Panel;
pub use requests::Reply;
pub use shown_step::ShownStep;
pub use step_cursor::Move;

use self::applied::{Applied, Change};
use self::bookmark::Bookmark;
use self::panel::Steps;
use self::requests::{Errand, Hardest, Request};
use super::Out;
use super::editor::{Editor, Mode, Unwritten};
use crate::explain::{describe, step};
use crate::i18n::{Message, t};
use crate::state::{Command, RequestId, ScrollTarget};
use crate::sudoku::{Analysis, Candidates, CellSet, Grid, Path, Position, Step, Technique};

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
    /// Closes the available steps, or else the hint.
    Close,
    /// Lights one link of the chain on show, or with `None` goes back to the whole step.
    ShowLink(Option<usize>),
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
    /// Whether a hint is the easiest step, in place of the shortest way to a digit.
    is_easiest: bool,
    /// Where a link says to open the hint or the steps that are on their way.
    bookmark: Bookmark,
    hardest: Hardest,
    /// The technique that hints use where they can.
    practised: Option<Technique>,
    /// Whether even an empty grid gets a verdict, as one that came by a text or a link does.
    was_brought: bool,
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
            is_easiest: false,
            bookmark: Bookmark::default(),
            hardest: Hardest::Unknown,
            practised: None,
            was_brought: false,
            trouble: None,
        }
    }

    pub fn asleep(want: Option<Want>) -> Self {
        Self { asleep: want, ..Self::new(Path::Core) }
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
            Event::Close => {
                if self.hint_degree().is_some() {
                    self.withdraw(out);
                    self.show(Panel::Board);
                }
                self.close_available(out);
                out.push(Command::Scroll(ScrollTarget::Board));
                out.push(Command::Scroll(ScrollTarget::Step));
            }
            Event::ShowLink(Some(index)) => self.show_link(index, out),
            Event::ShowLink(None) => {
                self.lit = None;
                out.push(Command::Scroll(ScrollTarget::Board));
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

    pub fn trouble(&self) -> Option<&Message> {
        self.trouble.as_ref()
    }

    pub fn path(&self) -> Path {
        self.path
    }

    pub fn heeds_marks(&self) -> bool {
        self.heeds_marks
    }

    pub fn is_easiest(&self) -> bool {
        self.is_easiest
    }

    pub fn practised(&self) -> Option<Technique> {
        self.practised
    }

    /// Once it is known, and unless singles do.
    pub fn hardest(&self) -> Option<Technique> {
        if let Hardest::Known(technique) = self.hardest { technique } else { None }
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
        self.request.is_some_and(|request| request.id == id) || self.hardest == Hardest::Asked(id)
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

    pub fn set_trouble(&mut self, trouble: Message) {
        self.trouble = Some(trouble);
    }

    /// Starts on a puzzle that has just been brought, with what is asked now and no more.
    pub fn begin(&mut self, want: Want, editor: &mut Editor, out: &mut Out) {
        self.was_brought = true;
        self.conceal(out);
        self.pursue(want, editor, out);
    }

    /// Asks again for what was on show before the page was loaded, and for what the verdict lacks.
    pub fn wake(&mut self, editor: &mut Editor, out: &mut Out) {
        if let Some(want) = self.asleep {
            self.pursue(want, editor, out);
        }
        self.find_hardest(out);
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
        if let Hardest::Asked(id) = self.hardest {
            out.push(Command::Cancel(id));
        }
        let Self { heeds_marks, is_easiest, path, .. } = *self;
        *self = Self { heeds_marks, is_easiest, ..Self::new(path) };
    }

    pub fn choose_easiest(&mut self, is_easiest: bool, out: &mut Out) {
        self.is_easiest = is_easiest;
        self.withdraw(out);
        self.show(Panel::Board);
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
            // The user may be making its removals by hand.
            if self.panel.hint().is_some_and(|hint| hint.outlasts(before, &after)) {
                return;
            }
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

    /// A tap on the board asks for the keys, which a long hint has put away.
    pub fn follow_tap(&mut self) {
        if let Panel::Hint(hint) = &mut self.panel {
            hint.leaves_keys = true;
            self.lit = None;
        }
    }

    /// A hint stays in its place.
    pub fn say_unwritten(&mut self, cause: Unwritten, out: &mut Out) {
        if self.panel.hint().is_some() {
            out.push(Command::Announce(cause.words()));
        } else {
            self.show(Panel::Unwritten(cause));
        }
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
                let steps = hint.steps.clone();
                return Some(self.change(steps, editor.position()));
            }
            (_, Panel::Hint(hint)) => hint.go_further(),
            _ => self.pursue(Want::Hint(Degree::Where), editor, out),
        }
        None
    }

    fn apply_available(&mut self, position: &Position, out: &mut Out) -> Option<Change> {
        let Panel::Available(available) = &self.panel else { return None };
        let step = available.steps[available.shown].clone();
        out.push(Command::Scroll(ScrollTarget::Board));
        Some(self.change(vec![step], position))
    }

    /// Where no digit follows, the cells that lose a candidate get marks to show it.
    fn change(&mut self, steps: Vec<Step>, position: &Position) -> Change {
        self.show(Panel::Board);
        if steps.iter().any(Step::places) {
            return Change { unmarked: CellSet::EMPTY, steps };
        }
        let trusted = if self.heeds_marks { position.marks.cells() } else { CellSet::EMPTY };
        self.heeds_marks = true;
        let cells: CellSet = steps.iter().flat_map(|step| step.effect.cells()).collect();
        Change { unmarked: cells - trusted, steps }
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
        let (place, effect) = (describe::place(analysis, index), describe::effect(&step.effect));
        let words = t!(step_spoken, place = place, effect = effect, reason = step::summary(step))
            .in_words();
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
        let words = t!(link_spoken, number = index + 1, total = links.len(), link = link.clone());
        out.push(Command::Announce(words));
        out.push(Command::Scroll(ScrollTarget::Link));
        self.lit = Some(index);
    }
}
