//! Taking puzzles away from Solve: to a sheet, into a file, or to the clipboard.

use super::list::{self, List};
use super::{Out, SolveView};
use crate::format::export::{Dialect, list_table};
use crate::format::notation::Notation;
use crate::i18n::{Locale, Message, t};
use crate::state::{Call, Command, Copied, File, OwnPuzzles, ScrollTarget};
use crate::sudoku::{Grid, Sheet};

#[derive(Clone, Debug)]
pub enum Event {
    CopyLink,
    CopyPosition(Notation),
    SaveList(Dialect),
    /// Hands the givens, or the list, to Make.
    LayOutBoard,
    LayOutList,
    Print,
    LinkCopied(Copied),
    PositionCopied(Copied),
}

/// What was last copied. It is said for as long as it is what the screen shows.
#[derive(Default)]
pub struct Export {
    link: Option<Copied>,
    position: Option<Copied>,
}

impl Export {
    pub fn update(&mut self, event: Event, view: SolveView, out: &mut Out) {
        match event {
            Event::CopyLink => {
                if let Some(link) = view.link() {
                    out.push(Command::Copy(link, |copied| Event::LinkCopied(copied).into()));
                }
            }
            Event::CopyPosition(_) if view.position_on_show().is_blank() => {}
            Event::CopyPosition(notation) => {
                let text = notation.write(&view.position_on_show());
                out.push(Command::Copy(text, |copied| Event::PositionCopied(copied).into()));
            }
            Event::SaveList(dialect) => {
                if let Some(list) = view.list() {
                    let file = table(list, dialect, view.locale());
                    out.push(Command::Save(file, |saved| list::Event::Saved(saved).into()));
                }
            }
            Event::LayOutBoard => lay_out(vec![(1, view.game().position().givens)], out),
            Event::LayOutList => lay_out(view.list().map(whole_puzzles).unwrap_or_default(), out),
            Event::Print => out.push(Command::Print),
            Event::LinkCopied(copied) => {
                out.push(Command::Announce(copied.words()));
                self.link = Some(copied);
            }
            Event::PositionCopied(copied) => {
                out.push(Command::Scroll(ScrollTarget::Copy));
                out.push(Command::Announce(position_words(&copied)));
                self.position = Some(copied);
            }
        }
    }

    pub fn copied_link(&self, view: SolveView) -> Option<&Copied> {
        self.link.as_ref().filter(|copied| Some(&copied.link) == view.link().as_ref())
    }

    /// What to say of the text that was copied, and that text.
    pub fn copied_position(&self, view: SolveView) -> Option<(Message, String)> {
        let (copied, position) = (self.position.as_ref()?, view.position_on_show());
        let is_current =
            Notation::ALL.iter().any(|notation| notation.write(&position) == copied.link);
        is_current.then(|| (position_words(copied), copied.link.clone()))
    }
}

fn position_words(copied: &Copied) -> Message {
    if copied.is_done { t!(position_copied) } else { t!(position_to_copy) }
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
    File { name, media_type: "text/csv", bytes: list_table(&rows, locale).bytes(dialect).into() }
}
