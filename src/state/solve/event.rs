//! All that can happen to Solve.

use super::asking::Reply;
use super::{Direction, Key, Lens, Mode, Move, Offer, Sort, Want};
use crate::format::export::Dialect;
use crate::format::notation::Notation;
use crate::format::read::{Contents, Fault};
use crate::state::{Copied, Failed, Notice, RequestId, Spot};
use crate::sudoku::{Cell, Path, Technique, Verdict};

#[derive(Clone, Debug)]
pub enum Event {
    Notice(Notice),
    Photo(super::photo::Event),
    /// A link was pressed.
    Go(String),
    Select(Cell),
    Key(Key),
    Mode(Mode),
    Travel(Direction),
    Mirror,
    /// Erases the user's digits and marks, and keeps the givens.
    EraseWork,
    FillMarks,
    EraseMarks,
    Look(Lens),
    StartAgain,
    Hint,
    /// Shows on the board one of a whole hint's steps, or of those available.
    ChooseStep(usize),
    /// Makes the chosen one of the available steps on the user's own board.
    ApplyStep,
    CloseOthers,
    ShowLink(usize),
    /// Goes back from one link to the whole step.
    LeaveLinks,
    ShowAllCandidates(bool),
    Accept(Offer),
    Ask(Want),
    /// A button of the text box: it goes for the box's text, or else for the board.
    Submit(Want),
    HideSteps,
    ShowStep(usize),
    MoveStep(Move),
    /// Opens or folds the run of singles that starts at this step.
    ToggleFold(usize),
    Explain(Path),
    StopSearch,
    Type(String),
    /// A paste.
    Open(String),
    OpenFile(Vec<u8>),
    Unreadable(Option<Fault>),
    Pick(usize),
    /// Shows the page of the list that holds this row.
    TurnList(usize),
    SortList(Sort),
    ToggleGrading,
    SaveList(Dialect),
    /// Hands the givens, or the list, to Make.
    LayOutBoard,
    LayOutList,
    CopyLink,
    CopyPosition(Notation),
    Print,
    Reveal(Spot),
    Pause(RequestId),
    Read(RequestId, Result<(Option<String>, Result<Contents, Fault>), Failed>),
    Reply(RequestId, Result<Reply, Failed>),
    Graded(RequestId, usize, Result<Vec<Verdict>, Failed>),
    Ranked(RequestId, Result<Vec<(usize, Option<Technique>)>, Failed>),
    Copied(Copied),
    CopiedPosition(Copied),
    Saved(Result<(), Failed>),
}

impl From<Notice> for Event {
    fn from(notice: Notice) -> Self {
        Self::Notice(notice)
    }
}
