//! Taking the eye, and the keyboard, to a place on the screen.

use leptos::task::{spawn_local, tick};

use crate::browser::dom;
use crate::format::link::Param;
use crate::state::Spot;

/// Runs once the page shows the changes made so far.
pub fn after_drawing(then: impl FnOnce() + 'static) {
    let then: Box<dyn FnOnce()> = Box::new(then);
    spawn_local(async move {
        // One tick for the effects, and one for those that they start.
        tick().await;
        tick().await;
        then();
    });
}

pub fn reveal(spot: Spot) {
    let show = |selector: &str, to_start| {
        dom::find(selector).inspect(|element| dom::scroll_to(element, to_start))
    };
    let focus = |selector: &str| dom::find(selector).inspect(dom::focus);
    match spot {
        Spot::Field(Param::Mix) => focus(".level-counts input").and(show(".level-counts", false)),
        Spot::Field(param) => {
            let field = format!("#setting-{}", param.name());
            focus(&field);
            show(&format!("{field}-field"), false)
        }
        Spot::FirstPage => show(".pages > :first-child", false),
        Spot::FirstSolutions => show(".leaf.solutions", false),
        Spot::Board => {
            focus("[data-board]");
            show("#solve", true)
        }
        Spot::Step => {
            if dom::has_focus(".steps") {
                focus("[aria-current=step] button");
            }
            show(".board-area", false);
            // The last step comes into view with what follows it.
            let is_at_end = dom::find("tr:not(:last-child)[aria-current=step]").is_none();
            is_at_end
                .then(|| show(".stall", false))
                .flatten()
                .or_else(|| show("[aria-current=step]", false))
        }
        Spot::Chosen => show(".hint-step[aria-current]", false),
        Spot::Link => show(".links [aria-current]", false),
        Spot::Trouble => show(".message .alert", false),
        Spot::Cards => show(".solver .cards", true).and(focus(".solver .cards")),
        Spot::List => show("#list", true).and(focus("#list")),
        Spot::Copy => show("#position-text", false),
        Spot::TextBox => show("#text-box", false).and(focus("#cells")),
    };
}
