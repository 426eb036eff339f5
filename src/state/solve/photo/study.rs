//! One picture: the grids in it, and what has been read of them.

use super::draft::{Check, Draft};
use super::frame::{Frame, is_same};
use super::{Event, Out};
use crate::photo::{Corners, Picture, Reading, Scan};
use crate::state::{Command, RequestId};
use crate::worker::engine::Diagnose;
use crate::worker::photo::{FindGrids, ReadGrid};

pub enum Stage {
    /// A worker has the picture.
    Waiting(RequestId),
    /// The draft is on show.
    Review,
    /// The picture is on show with its grids, to choose one.
    Choice,
    Framing(Frame),
}

pub struct Study {
    /// Tells it from the other pictures of this visit.
    pub id: RequestId,
    pub picture: Picture,
    pub grids: Vec<Corners>,
    pub stage: Stage,
    /// The last is the current one. The others keep their corrections, should the user return.
    drafts: Vec<Draft>,
}

impl Study {
    pub(super) fn start(picture: Picture, out: &mut Out) -> Self {
        let id = out.new_id();
        out.ask(id, &FindGrids(picture.clone()), move |scan| {
            Event::Scanned(id, scan.map(Box::new)).into()
        });
        Self { id, picture, grids: Vec::new(), stage: Stage::Waiting(id), drafts: Vec::new() }
    }

    /// The draft that is on show, or was last.
    pub fn draft(&self) -> Option<&Draft> {
        self.drafts.last()
    }

    /// Which of the grids the draft is of.
    pub fn chosen(&self) -> Option<usize> {
        let asked = self.draft()?.asked;
        self.grids.iter().position(|grid| *grid == asked)
    }

    pub(super) fn reviewed(&mut self) -> Option<&mut Draft> {
        self.drafts.last_mut().filter(|_| matches!(self.stage, Stage::Review))
    }

    pub(super) fn drafts(&mut self) -> &mut [Draft] {
        &mut self.drafts
    }

    pub(super) fn is_corrected(&self) -> bool {
        self.drafts.iter().any(Draft::is_corrected)
    }

    pub(super) fn awaits(&self, id: RequestId) -> bool {
        matches!(self.stage, Stage::Waiting(awaited) if awaited == id)
    }

    pub(super) fn receive_scan(&mut self, Scan { grids, reading }: Scan, out: &mut Out) {
        self.grids = grids;
        match reading {
            Some(reading) => {
                self.receive_reading(*self.grids.first().unwrap_or(&reading.corners), reading)
            }
            None => self.frame(None, out),
        }
    }

    pub(super) fn receive_reading(&mut self, asked: Corners, reading: Reading) {
        self.drafts.push(Draft::new(asked, reading));
        self.stage = Stage::Review;
    }

    pub(super) fn read(&mut self, corners: Corners, out: &mut Out) {
        let is_known =
            |draft: &Draft| is_same(&draft.asked, &corners) || is_same(&draft.corners, &corners);
        if let Some(index) = self.drafts.iter().rposition(is_known) {
            self.drafts[index..].rotate_left(1);
            return self.turn_to(Stage::Review, out);
        }
        let id = out.new_id();
        self.turn_to(Stage::Waiting(id), out);
        out.ask(id, &ReadGrid(self.picture.clone(), corners), move |reading| {
            Event::Read(id, corners, reading.map(Box::new)).into()
        });
    }

    pub(super) fn frame(&mut self, corners: Option<Corners>, out: &mut Out) {
        self.turn_to(Stage::Framing(Frame::new(&self.picture, corners)), out);
    }

    pub(super) fn turn_to(&mut self, stage: Stage, out: &mut Out) {
        self.stop(out);
        self.stage = stage;
    }

    pub(super) fn stop(&self, out: &mut Out) {
        if let Stage::Waiting(id) = self.stage {
            out.push(Command::Cancel(id));
        }
    }

    /// Has the givens on show judged, if they have changed.
    pub(super) fn check(&mut self, out: &mut Out) {
        if let Some(draft) = self.reviewed().filter(|draft| draft.check == Check::Due) {
            let id = out.new_id();
            draft.check = Check::Awaited(id);
            out.ask(id, &Diagnose(draft.now.position.givens), move |found| {
                Event::Checked(id, found.map(Box::new)).into()
            });
        }
    }
}
