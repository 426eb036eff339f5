//! The help: drawn over the static page's, which has no diagrams and only one language.

use leptos::ev;
use leptos::prelude::*;

use super::app::App;
use super::controls::{effect, visit};
use super::solver::Desk;
use crate::browser;
use crate::draw::help;
use crate::sudoku::{EXAMPLE, Grid};

pub fn attach(app: App, desk: Desk) {
    let draw = move || {
        let (Some(section), voice) = (browser::by_id("help"), app.voice.get_untracked()) else {
            return;
        };
        section.set_inner_html(&help::html(voice).into_string());
        browser::set_attribute(&section, "lang", Some(voice.language.tag()));
    };
    effect(move || {
        app.voice.track();
        // In a task of its own, so that the rest of the page does not wait for it.
        browser::later(0, Box::new(draw));
    });
    window_event_listener(ev::click, move |event| {
        let href = browser::nearest(&event, "href").unwrap_or_default();
        if browser::nearest(&event, "data-example").is_some() {
            desk.open(Grid::drawn(EXAMPLE), false);
        } else if href.starts_with("#help-") {
            // Following it would drop the sheet from the address.
            event.prevent_default();
            visit(&href[1..]);
        } else if href.starts_with("#sheet=") {
            visit("sheet-title");
        }
    });
}
