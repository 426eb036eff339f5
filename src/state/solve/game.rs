//! One puzzle and the work on it. Whatever is known of it lasts only as long as its givens do.

use std::sync::Arc;

use super::Event;
use super::applied::Applied;
use super::asking::{Asking, Errand};
use super::editor::{Editor, Mode};
use super::hint::{Degree, Hint};
use super::lens::Lens;
use super::others::Others;
use super::text_box::TextBox;
use crate::format::link::PuzzleLink;
use crate::i18n::Message;
use crate::state::Outbox;
use crate::sudoku::{Analysis, Candidates, CellSet, Effect, Grid, Path, Position, Step, Technique};

pub struct Game {
    pub editor: Editor,
    pub text_box: TextBox,
    pub analysis: Option<Arc<Analysis>>,
    pub advice: Advice,
    /// Whether the user has asked for the steps and the solution.
    pub is_revealed: bool,
    /// The step on show, or the one to come back to.
    pub step: Option<usize>,
    /// The first step of each run of singles that the user has opened or folded.
    pub(super) toggled: Vec<usize>,
    pub path: Path,
    /// Whether hints start from the pencil marks. Someone who notes only a few may turn this off.
    pub heeds_marks: bool,
    pub lens: Lens,
    pub trouble: Option<Message>,
    /// Its list, and its place there.
    pub listed: Option<(usize, usize)>,
    /// The link that opened it, and the position that the link holds.
    pub(super) linked: Option<(PuzzleLink, Position)>,
    /// A position that the user has copied a link to, or thrown away.
    pub(super) released: Option<Position>,
    pub(super) asking: Option<Asking>,
}

/// What the tutor is saying.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    Nothing,
    /// A key could not write in the chosen cell.
    Taken,
    Checked,
    Hint(Hint),
    Others(Others),
    Applied(Applied),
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
    Others,
    Steps,
}

impl Game {
    pub fn new(position: Position, path: Path) -> Self {
        Self {
            editor: Editor::new(position),
            text_box: TextBox::default(),
            analysis: None,
            advice: Advice::Nothing,
            is_revealed: false,
            step: None,
            toggled: Vec::new(),
            path,
            heeds_marks: true,
            lens: Lens::Off,
            trouble: None,
            listed: None,
            linked: None,
            released: None,
            asking: None,
        }
    }

    pub fn position(&self) -> &Position {
        &self.editor.now.position
    }

    pub fn solution(&self) -> Option<Grid> {
        self.analysis.as_ref()?.verdict.solution()
    }

    pub fn is_busy(&self) -> bool {
        self.asking.is_some()
    }

    pub fn is_searching(&self) -> bool {
        self.asking.as_ref().is_some_and(|asking| asking.errand == Errand::Search)
    }

    /// The entries that differ from the solution.
    pub fn wrong(&self) -> CellSet {
        self.solution()
            .map_or(CellSet::EMPTY, |solution| self.position().entries.differences(&solution))
    }

    /// The cells whose right digit has been rubbed out of their marks.
    pub fn wrongly_marked(&self) -> CellSet {
        let solution = self.solution().filter(|_| self.heeds_marks);
        solution.map_or(CellSet::EMPTY, |solution| self.position().wrongly_marked(&solution))
    }

    /// What a check points at. Wrong digits come first, since they are what spoils most marks.
    pub fn mistakes(&self) -> CellSet {
        if self.wrong().is_empty() { self.wrongly_marked() } else { self.wrong() }
    }

    /// The technique that its link asks hints to prefer.
    pub fn practised(&self) -> Option<Technique> {
        self.linked.as_ref().filter(|(_, held)| held.givens == self.position().givens)?.0.prefer
    }

    /// Where hints start.
    pub fn candidates(&self) -> Candidates {
        match self.heeds_marks {
            true => self.position().candidates(),
            false => Candidates::new(&self.position().digits()),
        }
    }

    /// Puts the steps and the solution away, so that not even a reload shows them.
    pub(super) fn conceal(&mut self) {
        if let Some(asking) = self.asking.as_mut().filter(|asking| asking.want == Want::Steps) {
            asking.want = Want::Verdict;
        }
        if std::mem::take(&mut self.is_revealed) {
            self.close_others();
        }
        if let Some((link, _)) = self.linked.as_mut().filter(|(link, _)| link.shows_steps()) {
            (link.hints, link.step) = (true, None);
        }
    }

    /// Puts the list of available steps away, also if it has yet to come.
    pub(super) fn close_others(&mut self) {
        if let Some(asking) = self.asking.as_mut().filter(|asking| asking.want == Want::Others) {
            asking.want = Want::Verdict;
        }
        if matches!(self.advice, Advice::Others(_)) {
            self.advice = Advice::Nothing;
        }
    }

    /// Runs a change to the editor, and drops what it outdates.
    pub(super) fn edit<T>(
        &mut self,
        out: &mut Outbox<Event>,
        change: impl FnOnce(&mut Editor) -> T,
    ) -> T {
        let before = *self.position();
        let result = change(&mut self.editor);
        let after = *self.position();
        self.drop_remark();
        if after == before {
            return result;
        }
        self.conceal();
        (self.advice, self.trouble) = (Advice::Nothing, None);
        self.text_box.outdate(after.givens != before.givens && self.listed.is_none());
        if after.givens != before.givens {
            self.forget(out);
        } else if let Some(asking) = self.asking.as_mut() {
            asking.want = Want::Verdict;
            if asking.errand == Errand::Steps {
                self.stop(out);
            }
        }
        if after.digits().is_full() && after.entries != Grid::EMPTY && after.givens == before.givens
        {
            self.pursue(Want::Check, out);
        }
        result
    }

    pub(super) fn set_mode(&mut self, mode: Mode, out: &mut Outbox<Event>) {
        self.editor.now.mode = mode;
        self.drop_remark();
        match self.asking.as_mut() {
            Some(asking) if matches!(asking.want, Want::Board | Want::Resume) => {
                asking.want = Want::Verdict
            }
            None if mode != Mode::Given && self.analysis.is_none() => {
                self.pursue(Want::Verdict, out)
            }
            _ => {}
        }
    }

    /// Goes one degree further, and after the last writes the digit.
    pub(super) fn press_hint(&mut self, out: &mut Outbox<Event>) {
        let was_revealed = self.is_revealed;
        self.conceal();
        match (&mut self.advice, self.asking.as_ref().map(|asking| asking.want)) {
            (_, Some(Want::Hint(degree))) => self.pursue(Want::Hint(degree.further()), out),
            (Advice::Hint(_), _) if was_revealed => {}
            (Advice::Hint(hint), _) if hint.degree == Degree::Whole => {
                let steps = hint.steps.clone();
                self.apply(CellSet::EMPTY, &steps, out);
            }
            (Advice::Hint(hint), _) => hint.degree = hint.degree.further(),
            _ => self.pursue(Want::Hint(Degree::Where), out),
        }
    }

    /// Makes the chosen one of the available steps. Cells that lose a candidate get marks to show it.
    pub(super) fn apply_other(&mut self, out: &mut Outbox<Event>) {
        let (Advice::Others(others), false) = (&self.advice, self.is_revealed) else { return };
        let step = others.steps[others.shown].clone();
        let trusted = if self.heeds_marks { self.position().marks.cells() } else { CellSet::EMPTY };
        self.heeds_marks |= matches!(step.effect, Effect::Remove(_));
        self.apply(step.effect.cells() - trusted, &[step], out);
    }

    /// Makes `steps` as one edit, once `unmarked` are filled with marks, and shows what changed.
    fn apply(&mut self, unmarked: CellSet, steps: &[Step], out: &mut Outbox<Event>) {
        self.edit(out, |editor| {
            editor.edit(|now| {
                now.position.fill_marks(unmarked);
                for Step { effect, .. } in steps {
                    now.position.apply(effect);
                    now.cursor = effect.candidates()[0].cell;
                }
            });
        });
        if self.advice == Advice::Nothing {
            self.advice = Advice::Applied(Applied::of(steps));
        }
    }

    /// What was said of the last press goes with the next.
    pub(super) fn drop_remark(&mut self) {
        if matches!(self.advice, Advice::Taken | Advice::Applied(_)) {
            self.advice = Advice::Nothing;
        }
    }

    /// Turns the steps on show to another path.
    pub(super) fn explain(&mut self, path: Path, out: &mut Outbox<Event>) {
        if self.is_revealed && !(self.is_searching() && self.path == path) {
            self.stop(out);
            self.path = path;
            // A link that names a path follows the user's choice, so that a reload keeps it.
            if let Some((link, _)) =
                self.linked.as_mut().filter(|(link, _)| link.path() != Path::Core)
            {
                (link.advanced, link.short, link.step) =
                    (path == Path::Easy, path == Path::Short, None);
            }
            self.pursue(Want::Steps, out);
        }
    }
}
