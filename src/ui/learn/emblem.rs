//! A chapter's small picture. A cell is 10 units wide.

use leptos::prelude::*;

use crate::explain::course::Emblem;
use crate::sudoku::{Cell, Role};

#[component]
pub fn EmblemView(emblem: Emblem) -> impl IntoView {
    let unit = |[first, last]: [Cell; 2]| {
        let ((left, top), (right, bottom)) = (centre(first), centre(last));
        format!("M{} {}H{}V{}H{}z", left - 5, top - 5, right + 5, bottom + 5, left - 5)
    };
    let line = |ends: [Cell; 2]| {
        let [(x1, y1), (x2, y2)] = ends.map(centre);
        format!("M{x1} {y1}L{x2} {y2}")
    };
    let dot = |(cell, role): (Cell, Role)| {
        let (x, y) = centre(cell);
        // A cross, or a line of no length whose round ends make a disc.
        let shape = if role == Role::Removed { "m-3-3l6 6m0-6l-6 6" } else { "h0" };
        view! { <path class=format!("dot {}", role.class()) d=format!("M{x} {y}{shape}") /> }
    };
    view! {
        <svg class="emblem" viewBox="-2 -2 94 94" aria-hidden="true">
            <path class="paper" d="M0 0H90V90H0z" />
            <path class="units" d=String::from_iter(emblem.units.into_iter().map(unit)) />
            <path class="boxes" d="M0 0H90V90H0zM30 0V90M60 0V90M0 30H90M0 60H90" />
            <path class="lines" d=String::from_iter(emblem.lines.into_iter().map(line)) />
            {emblem.dots.into_iter().map(dot).collect_view()}
        </svg>
    }
}

fn centre(cell: Cell) -> (usize, usize) {
    (cell.column() * 10 + 5, cell.row() * 10 + 5)
}
