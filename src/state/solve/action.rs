//! What the menu offers. It holds only what can be done now.

use super::{Event, Mode, SolveView, Stage, Want, export, game, games, tools, tutor};
use crate::format::notation::Notation;
use crate::i18n::{Message, t};
use crate::sudoku::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Hint,
    Check,
    Reveal,
    Available,
    SkipSingles,
    FillMarks,
    /// These two are on or off.
    DigitFirst(bool),
    AllCandidates(bool),
    CopyLink,
    Copy(Notation),
    PrintSteps,
    PrintBoard,
    LayOut,
    EditGivens,
    Mirror,
    EraseWork,
    StartAgain,
}

impl Action {
    /// In groups: help, ways to write and look, taking the puzzle away, and changing it.
    pub fn groups(view: SolveView) -> Vec<Vec<Self>> {
        let (stage, tools, position) = (Stage::of(view), view.tools(), view.game().position());
        let (has_puzzle, is_play) = (position.givens != Grid::EMPTY, stage == Stage::Play);
        let (has_steps, is_entering) = (view.steps().is_some(), stage == Stage::Entering);
        let groups: [&[(Self, bool)]; 4] = [
            &[
                (Self::Hint, stage == Stage::Steps),
                (Self::Check, is_play),
                (Self::Reveal, has_puzzle && view.revealed().is_none() && stage != Stage::Steps),
                (Self::Available, is_play || stage == Stage::Steps),
                (
                    Self::SkipSingles,
                    is_play && position.has_work() && view.game().hard_place().is_some(),
                ),
            ],
            &[
                (Self::FillMarks, is_play && has_puzzle && !view.has_pencil_tools()),
                (Self::DigitFirst(tools.is_digit_first), is_play),
                (
                    Self::AllCandidates(tools.shows_all_candidates),
                    view.panel().shown_step().is_some(),
                ),
            ],
            &[
                (Self::CopyLink, view.link().is_some()),
                (Self::Copy(Notation::Line), has_puzzle),
                (Self::Copy(Notation::Candidates), has_puzzle),
                (if has_steps { Self::PrintSteps } else { Self::PrintBoard }, has_puzzle),
                (Self::LayOut, has_puzzle),
            ],
            &[
                (Self::EditGivens, is_play),
                (Self::Mirror, has_puzzle && (is_play || is_entering)),
                (Self::EraseWork, position.has_work() && stage != Stage::Steps),
                (Self::StartAgain, stage != Stage::Start),
            ],
        ];
        let offered = |group: &[(Self, bool)]| {
            Vec::from_iter(group.iter().filter(|(_, applies)| *applies).map(|&(action, _)| action))
        };
        groups.into_iter().map(offered).filter(|group| !group.is_empty()).collect()
    }

    pub fn event(self) -> Event {
        match self {
            Self::Hint => tutor::Event::Hint.into(),
            Self::Check => tutor::Event::Ask(Want::Check).into(),
            Self::Reveal => tutor::Event::Ask(Want::Steps).into(),
            Self::Available => tutor::Event::Ask(Want::Available).into(),
            Self::SkipSingles => game::Event::SkipSingles.into(),
            Self::FillMarks => game::Event::FillMarks.into(),
            Self::DigitFirst(_) => tools::Event::ToggleDigitFirst.into(),
            Self::AllCandidates(_) => tools::Event::ToggleAllCandidates.into(),
            Self::CopyLink => export::Event::CopyLink.into(),
            Self::Copy(notation) => export::Event::CopyPosition(notation).into(),
            Self::PrintSteps | Self::PrintBoard => export::Event::Print.into(),
            Self::LayOut => export::Event::LayOutBoard.into(),
            Self::EditGivens => game::Event::Mode(Mode::Given).into(),
            Self::Mirror => game::Event::Mirror.into(),
            Self::EraseWork => game::Event::EraseWork.into(),
            Self::StartAgain => games::Event::StartAgain.into(),
        }
    }

    pub fn label(self) -> Message {
        match self {
            Self::Hint => t!(hint_ask_where),
            Self::Check => t!(check_work),
            Self::Reveal => t!(to_steps),
            Self::Available => t!(to_others),
            Self::SkipSingles => t!(skip_singles),
            Self::FillMarks => t!(fill_marks),
            Self::DigitFirst(_) => t!(digit_first),
            Self::AllCandidates(_) => t!(show_all_candidates),
            Self::CopyLink => t!(copy_link),
            Self::Copy(Notation::Line) => t!(copy_line),
            Self::Copy(Notation::Candidates) => t!(copy_candidates),
            Self::PrintSteps => t!(print_steps),
            Self::PrintBoard => t!(print_board),
            Self::LayOut => t!(lay_out_board),
            Self::EditGivens => t!(edit_givens),
            Self::Mirror => t!(mirror),
            Self::EraseWork => t!(erase_work),
            Self::StartAgain => t!(start_again),
        }
    }

    /// Its `data-action`.
    pub fn hook(self) -> Option<&'static str> {
        Some(match self {
            Self::Hint => "hint",
            Self::Available => "others",
            Self::FillMarks => "fill",
            Self::CopyLink => "link",
            Self::Copy(Notation::Line) => "copy-line",
            Self::Copy(Notation::Candidates) => "copy-candidates",
            Self::StartAgain => "clear",
            _ => return None,
        })
    }
}
