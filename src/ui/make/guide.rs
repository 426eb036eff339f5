//! The guide. It is HTML that was written ahead, so its links are followed from here.

use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

use super::Store;
use crate::browser::dom;
use crate::format::link::{Choice, Help};
use crate::i18n::t;
use crate::state::ScrollTarget;
use crate::state::make::{Event, GuideText, Job, SheetState};
use crate::ui::scroll::on_scroll_to;
use crate::ui::widgets::{is_plain_click, say};

#[component]
pub fn Guide(store: Store, of_page: StoredValue<String>) -> impl IntoView {
    for &(help, id) in Help::ALL {
        on_scroll_to(ScrollTarget::Guide(help), move || {
            if let Some(section) = dom::find(&format!("[data-help={id}]")) {
                dom::scroll_to(&section, true);
                dom::focus(&section);
            }
        });
    }
    let text = store.select(SheetState::guide_text);
    let html = move || match text.get() {
        GuideText::OfPage => of_page.get_value(),
        GuideText::Written(html) => html,
        GuideText::Awaited => String::new(),
    };
    let follow = move |event: MouseEvent| {
        let link = event_target::<Element>(&event).closest("a[href^='#']").ok().flatten();
        let Some(link) = link.filter(|_| is_plain_click(&event)) else { return };
        let [name, address] =
            ["data-choose", "href"].map(|name| link.get_attribute(name).unwrap_or_default());
        let job = Job::STANDING.into_iter().find(|job| job.name() == name);
        store.send(job.map_or(Event::Go(address), Event::Choose));
    };
    view! {
        <Show when=move || text.read() == GuideText::Awaited>
            <p class="guide note">{say(t!(guide_waiting))}</p>
        </Show>
        <div class="guide" data-guide="" inner_html=html on:click=follow></div>
    }
}
