//! Pencil marks, hints and explanations, by example.

use super::browser::Browser;
use super::solve::{STALLING, example};
use crate::explain::{describe, step};
use crate::i18n::{Locale, Role, t};
use crate::state::solve::Event::{self, Accept};
use crate::state::solve::game::Event::{FillMarks, Select};
use crate::state::solve::list::Sort;
use crate::state::solve::tutor::Event::{Ask, Hint};
use crate::state::solve::{FollowUp, Mode, Move, Want, export, game, list, tools, tutor};
use crate::sudoku::testing::puzzles;
use crate::sudoku::{Cell, CellSet, Level, Path};

/// A chain is available at its start.
pub const CHAINED: &str =
    "075640000002510760680729054007980000006037800800050037010865070529371486768492513";

const R1C3: Cell = Cell::at(0, 2);

impl Browser {
    pub fn whole_hint(&mut self) -> crate::state::solve::Hint {
        (0..3).for_each(|_| self.act(Hint));
        self.view().panel().hint().unwrap().clone()
    }

    /// The cells that the board frames in this role.
    pub fn framed(&self, role: Role) -> CellSet {
        let areas = self.view().board().highlights.areas;
        areas.iter().filter(|area| area.1 == role).flat_map(|area| area.0).collect()
    }

    /// A puzzle with every mark filled in, taken to where its next digit needs a removal.
    pub fn stuck() -> Self {
        let mut tab = Self::with_hints(puzzles(3, Level::Medium, 1).next().unwrap().givens);
        tab.act(FillMarks);
        tab.act(game::Event::Mode(Mode::Pencil));
        while tab.whole_hint().steps.len() == 1 {
            tab.act(Hint);
        }
        tab
    }
}

#[test]
fn marks_are_filled_erased_undone_and_carried_by_a_link() {
    let mut tab = Browser::with_hints(example());
    tab.act(FillMarks);
    tab.act(game::Event::Mode(Mode::Pencil));
    tab.act(FillMarks);
    assert_eq!(tab.marks(R1C3), "124");
    tab.keys("1");
    tab.act(export::Event::CopyLink);
    assert_eq!(Browser::open(&tab.clipboard).position(), tab.position());
    tab.act(game::Event::EraseMarks);
    let mut seen = vec![tab.marks(R1C3)];
    for _ in 0..3 {
        tab.keys("u");
        seen.push(tab.marks(R1C3));
    }
    assert_eq!(seen, ["", "24", "124", ""]);
}

#[test]
fn a_mark_wrongly_erased_is_pointed_out_until_it_is_put_back_or_set_aside() {
    for offer in [FollowUp::RestoreMarks, FollowUp::HeedMarks(false)] {
        let mut tab = Browser::with_hints(example());
        tab.act(FillMarks);
        tab.act(game::Event::Mode(Mode::Pencil));
        tab.keys("4");
        for event in [Hint, Hint, Ask(Want::Check)] {
            tab.act(event);
            let cells = Role::Removed.on(CellSet::of(R1C3));
            assert_eq!(
                tab.view().advice(),
                Some(t!(check_marks, count = 1_u8, cells = cells).in_words())
            );
            assert_eq!(
                (tab.view().panel().hint(), tab.framed(Role::Removed)),
                (None, CellSet::of(R1C3))
            );
        }
        tab.act(Accept(offer));
        tab.act(Hint);
        assert!(tab.view().panel().hint().is_some());
        assert_eq!(tab.marks(R1C3), if offer == FollowUp::RestoreMarks { "124" } else { "12" });
    }
}

#[test]
fn a_hint_does_not_repeat_the_removals_that_the_user_has_made() {
    let mut tab = Browser::stuck();
    let steps = tab.view().panel().hint().unwrap().steps.clone();
    for removed in steps[..steps.len() - 1].iter().flat_map(|step| step.effect.candidates()) {
        tab.act(Select(removed.cell));
        tab.keys(&removed.digit.value().to_string());
    }
    tab.act(tutor::Event::Close);
    assert_eq!(tab.whole_hint().steps.len(), 1);
    tab.act(Accept(FollowUp::HeedMarks(false)));
    assert_eq!(tab.view().panel().hint().unwrap().steps, steps);
}

#[test]
fn the_cells_with_two_marks_are_picked_out_as_the_marks_change() {
    let mut tab = Browser::with_hints(example());
    tab.act(FillMarks);
    tab.act(game::Event::Mode(Mode::Pencil));
    tab.act(tools::Event::TogglePairs);
    let lit = [0, 1].map(|_| {
        tab.keys("1");
        tab.framed(Role::Home).contains(R1C3)
    });
    assert_eq!(lit, [true, false]);
}

#[test]
fn a_hint_that_is_applied_shows_what_it_removed_and_is_undone_at_once() {
    let mut tab = Browser::stuck();
    let (hint, before) = (tab.view().panel().hint().unwrap().clone(), tab.position());
    tab.act(Hint);
    let board = tab.view().board();
    assert_eq!(tab.framed(Role::Placed), CellSet::of(hint.place().unwrap().cell));
    let removed =
        hint.steps[0].effect.candidates().iter().filter(|c| c.cell != hint.place().unwrap().cell);
    for &removed in removed {
        assert!(!tab.position().marks.get(removed.cell).contains(removed.digit));
        assert!(board.highlights.candidates.contains(&(removed, Role::Removed)));
    }
    assert!(Locale::ARABIC.text(&tab.view().advice().unwrap()).contains("بعد حذف"));
    tab.keys("u");
    assert_eq!((tab.position(), tab.framed(Role::Placed)), (before, CellSet::EMPTY));
}

#[test]
fn a_single_is_hatched_with_no_candidates_and_its_cell_is_named_in_words() {
    let mut tab = Browser::with_hints(example());
    tab.act(FillMarks);
    let hint = tab.whole_hint();
    let board = tab.view().board();
    assert!(board.marks.is_empty() && !board.highlights.rays.is_empty());
    let row = format!("الصف {}،", hint.place().unwrap().cell.row() + 1);
    assert!(Locale::ARABIC.text(&hint.words()).contains(&row));
    tab.act(tools::Event::ToggleAllCandidates);
    assert_eq!(tab.view().board().marks, tab.position().marks);
}

#[test]
fn a_chain_is_lit_link_by_link_until_the_board_shows_another_step() {
    let mut tab = Browser::open(&format!("#advanced=1&solve={CHAINED}"));
    tab.act(Ask(Want::Available));
    let others = &tab.view().panel().available().unwrap().steps;
    tab.act(tutor::Event::ChooseStep(
        others.iter().position(|step| step.technique().id() == "chain").unwrap(),
    ));
    let showing = tab.view().panel().shown_step().unwrap();
    let (links, mut lit) = (step::links(&showing.step, &showing.before), Vec::new());
    let mut next = Some(0);
    while let Some(index) = next {
        tab.act(tutor::Event::ShowLink(Some(index)));
        lit.push(tab.view().board().highlights);
        next = tab.view().link_after(1);
    }
    let conclusion = lit.pop().unwrap();
    assert!(conclusion.has(Role::Removed), "the walk ends on its removal");
    assert!(links.len() > 2 && links.into_iter().map(|link| link.1).eq(lit));
    tab.act(tutor::Event::MoveStep(Move::Next));
    assert_eq!(tab.view().link_on_show(), None);
}

#[test]
fn available_steps_alone_finish_a_puzzle_whichever_is_chosen() {
    let puzzle = puzzles(4, Level::Hard, 1).next().unwrap();
    let mut tab = Browser::with_hints(puzzle.givens);
    for turn in 0.. {
        tab.act(Ask(Want::Available));
        let Some(others) = tab.view().panel().available() else { break };
        let before = tab.position().candidates();
        tab.act(tutor::Event::ChooseStep(turn % others.steps.len().min(8)));
        tab.act(tutor::Event::ApplyStep);
        assert_ne!(tab.position().candidates(), before);
    }
    assert_eq!(tab.position().digits(), puzzle.solution);
}

#[test]
fn the_steps_available_on_the_way_are_not_made_on_the_users_board() {
    let mut tab = Browser::open(&format!("#step=9&solve={}", example()));
    tab.act(Ask(Want::Available));
    let before = tab.view().steps().unwrap().0.position_before(8);
    assert_eq!(*tab.view().panel().available().unwrap().position, before);
    tab.act(tutor::Event::ApplyStep);
    tab.act(tutor::Event::Close);
    assert_eq!((tab.view().steps().unwrap().1, tab.position().has_work()), (8, false));
    tab.send(Ask(Want::Available));
    tab.act(tutor::Event::HideSteps);
    assert_eq!(tab.view().panel().available(), None);
}

#[test]
fn the_heading_names_what_finishes_a_puzzle_past_the_core() {
    let tab = Browser::open(&format!("#advanced=1&solve={STALLING}"));
    let analysis = tab.view().revealed().unwrap();
    let hardest = analysis.hardest().unwrap();
    let name = Locale::ARABIC.text(&step::name(&analysis.steps[hardest]));
    let [heading, finding] = [describe::heading(analysis), describe::difficulty(analysis)]
        .map(|words| Locale::ARABIC.text(&words));
    assert!(heading.contains("يحتاج إلى التجربة والخطأ") && heading.contains(&name), "{heading}");
    assert!(finding.contains(&name) && finding.contains(&(hardest + 1).to_string()), "{finding}");
}

#[test]
fn the_search_for_the_short_path_can_be_stopped_and_never_holds_up_a_hint() {
    let path = |tab: &Browser| tab.view().revealed().map(|analysis| analysis.path);
    let searching = || {
        let mut tab = Browser::start("", &format!("#path=short&solve={STALLING}"));
        tab.finish(0, false);
        assert!(tab.view().game().tutor().is_searching());
        tab
    };
    let mut tab = searching();
    tab.act(tutor::Event::StopSearch);
    assert_eq!(path(&tab), Some(Path::Core));
    tab.act(tutor::Event::Explain(Path::Easy));
    tab.send(tutor::Event::Explain(Path::Short));
    assert_eq!((path(&tab), tab.view().chosen_path()), (Some(Path::Easy), Some(Path::Short)));
    tab.send(tutor::Event::StopSearch);
    assert_eq!((tab.jobs(), tab.view().chosen_path()), (0, Some(Path::Easy)));
    tab.act(tutor::Event::Explain(Path::Short));
    tab.act(export::Event::CopyLink);
    assert_eq!(path(&Browser::open(&tab.clipboard)), Some(Path::Short));

    let mut tab = searching();
    tab.send(Hint);
    assert!(!tab.view().game().tutor().is_searching());
    tab.settle();
    assert!(tab.view().panel().hint().is_some() && path(&tab).is_none());
}

#[test]
fn runs_of_singles_are_folded_but_for_that_of_the_step_on_show() {
    let mut tab = Browser::open(&format!("#advanced=1&solve={STALLING}"));
    let analysis = tab.view().revealed().unwrap().clone();
    let mut runs = analysis.stretches();
    assert!(runs.iter().cloned().flatten().eq(0..analysis.steps.len()));
    runs.retain(|run| analysis.is_folded(run));
    let open = |tab: &Browser| {
        Vec::from_iter(
            runs.iter().filter(|run| tab.view().panel().steps().unwrap().is_unfolded(run)),
        )
    };
    assert!(open(&tab).is_empty());
    tab.act(tutor::Event::ToggleFold(runs[0].start));
    assert_eq!(open(&tab), [&runs[0]]);
    tab.act(tutor::Event::ShowStep(runs[1].start + 1));
    assert_eq!(open(&tab), [&runs[1]]);
}

#[test]
fn a_list_shows_the_hardest_technique_and_sorts_by_it() {
    let listed = puzzles(5, Level::Easy, 55).chain(puzzles(5, Level::Hard, 5));
    let text: String = listed.map(|puzzle| format!("{}\n", puzzle.givens)).collect();
    let mut tab = Browser::open("#screen=solve");
    tab.paste(&format!("{text}{STALLING}\n{}", "1".repeat(81)), Want::Board);
    let shown = |tab: &Browser| tab.view().list().unwrap().rows_on_show();
    assert!(shown(&tab).iter().all(|row| row.hardest.unwrap().is_single()));
    assert_eq!(tab.row(60).hardest, None, "only the rows on show are walked");

    tab.send(list::Event::Sort(Sort::HardestFirst));
    tab.finish(0, true);
    assert_eq!((tab.view().list().unwrap().sort(), shown(&tab)[0].index), (Sort::AsListed, 0));
    tab.act(list::Event::Sort(Sort::HardestFirst));
    let rows = shown(&tab);
    assert!(rows[0].index == 60 && rows.is_sorted_by(|a, b| a.hardest >= b.hardest));
    tab.act(Event::Pick(60));
    assert_eq!([-1, 1].map(|by| tab.view().neighbour_in_list(by)), [None, Some(rows[1].index)]);

    tab.act(list::Event::Sort(Sort::EasiestFirst));
    tab.act(list::Event::Turn(50));
    assert!(shown(&tab).iter().rev().take(2).map(|row| row.index).eq([61, 60]));
}

#[test]
fn a_reload_keeps_the_path_that_was_chosen() {
    let mut tab = Browser::open(&format!("#path=short&solve={STALLING}"));
    tab.act(tutor::Event::Explain(Path::Easy));
    assert_eq!(tab.reloaded().view().chosen_path(), Some(Path::Easy));
}
