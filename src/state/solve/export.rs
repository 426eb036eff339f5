//! Taking puzzles away from Solve: to a sheet, into a file, or to the clipboard.

use super::list::{self, List};
use super::{Out, SolveView};
use crate::explain::step;
use crate::format::export::{Dialect, list_table};
use crate::format::notation::Notation;
use crate::i18n::{Locale, Message, t};
use crate::state::{Call, Command, Copied, File, OwnPuzzles, ScrollTarget};
use crate::sudoku::{Grid, Sheet};

#[derive(Clone, Debug)]
pub enum Event {
    CopyLink,
    CopyPosition(Notation),
    /// The chain on show, in Eureka notation.
    CopyChain,
    SaveList(Dialect),
    /// Hands the givens, or the list, to Make.
    LayOutBoard,
    LayOutList,
    Print,
    Copied(Copied),
}

#[derive(Default)]
pub struct Export {
    last: Option<Copied>,
}

impl Export {
    pub fn update(&mut self, event: Event, view: SolveView, out: &mut Out) {
        match event {
            Event::CopyLink => copy(view.link(), out),
            Event::CopyPosition(notation) => {
                let position = Some(view.position_on_show()).filter(|shown| !shown.is_blank());
                copy(position.map(|position| notation.write(&position)), out);
            }
            Event::CopyChain => copy(chain(view), out),
            Event::SaveList(dialect) => {
                if let Some(list) = view.list() {
                    let file = table(list, dialect, view.locale());
                    out.push(Command::Save(file, |saved| list::Event::Saved(saved).into()));
                }
            }
            Event::LayOutBoard => lay_out(vec![(1, view.game().position().givens)], out),
            Event::LayOutList => lay_out(view.list().map(whole_puzzles).unwrap_or_default(), out),
            Event::Print => out.push(Command::Print),
            Event::Copied(copied) => {
                self.last = Some(copied);
                out.push(Command::Scroll(ScrollTarget::Copy));
                if let Some((words, _)) = self.copied(view) {
                    out.push(Command::Announce(words));
                }
            }
        }
    }

    /// What to say of the text that was last copied, and that text, for as long as it is what the
    /// screen shows.
    pub fn copied(&self, view: SolveView) -> Option<(Message, String)> {
        let (copied, position) = (self.last.as_ref()?, view.position_on_show());
        let text = Some(copied.link.clone());
        let is_board =
            Notation::ALL.iter().any(|notation| notation.write(&position) == copied.link);
        let words = match copied.is_done {
            _ if text == view.link() => copied.words(),
            true if is_board => t!(position_copied),
            true if text == chain(view) => t!(chain_copied),
            false if is_board || text == chain(view) => t!(position_to_copy),
            _ => return None,
        };
        Some((words, text?))
    }
}

fn chain(view: SolveView) -> Option<String> {
    step::eureka(&view.panel().shown_step()?.step)
}

fn copy(text: Option<String>, out: &mut Out) {
    if let Some(text) = text {
        out.push(Command::Copy(text, |copied| Event::Copied(copied).into()));
    }
}

/// As many as a sheet holds, without those that are still broken.
fn whole_puzzles(list: &List) -> OwnPuzzles {
    let whole = (0..list.count()).map(|index| list.row(index)).filter(|row| row.fault.is_none());
    whole
        .map(|row| (row.index as u32 + 1, row.givens))
        .take(*Sheet::COUNTS.end() as usize)
        .collect()
}

fn lay_out(puzzles: OwnPuzzles, out: &mut Out) {
    if puzzles.iter().any(|&(_, givens)| givens != Grid::EMPTY) {
        out.push(Command::Call(Call::LayOut(puzzles)));
    }
}

fn table(list: &List, dialect: Dialect, locale: Locale) -> File {
    let rows = (0..list.count()).map(|index| list.row(index));
    let rows =
        Vec::from_iter(rows.map(|row| row.fault.is_none().then_some((row.givens, row.verdict))));
    let name = format!("{}.csv", locale.text(&t!(list_file)));
    File { name, media_type: "text/csv", pieces: [list_table(&rows, locale).bytes(dialect)].into() }
}
