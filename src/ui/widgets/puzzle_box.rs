//! The text box for a puzzle, with its two buttons.

use leptos::attr::custom::custom_attribute;
use leptos::html::Textarea;
use leptos::prelude::*;
use web_sys::Event;

use super::{Button, say};
use crate::browser::dom;
use crate::i18n::t;
use crate::state::ScrollTarget;
use crate::state::solve::BOX_BYTES;
use crate::ui::scroll::{Motion, node};

#[component]
pub fn PuzzleBox(
    #[prop(into)] text: Signal<String>,
    on_input: Callback<String>,
    /// Gets a paste that is too long to be put in the box.
    on_long_paste: Callback<String>,
    /// Gets whether the steps were asked for.
    on_submit: Callback<bool>,
    /// What stands between the box and its buttons.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let area = node::<Textarea>(ScrollTarget::TextBox, &[Motion::Focus]);
    Effect::new(move || _ = area.get().map(|area| dom::set_text(&area, &text.read())));
    let input = move |event: Event| {
        on_input.run(event_target_value(&event));
        if dom::is_paste(&event) {
            on_submit.run(false);
        }
    };
    let paste = move |event: Event| {
        if let Some(text) = dom::pasted_text(&event).filter(|text| text.len() > BOX_BYTES) {
            event.prevent_default();
            on_long_paste.run(text);
        }
    };
    // Arabic digits around spaces or dots would run backwards, unless words need their direction.
    let is_bare =
        move || text.with(|text| !text.is_empty() && !text.contains(|c| ('ء'..='ي').contains(&c)));
    view! {
        <div node_ref=node(ScrollTarget::TextBox, &[Motion::IntoView]) id="text-box" class="puzzle-box">
            <div class="field">
                <label for="cells">{say(t!(cells_label))}</label>
                <textarea
                    node_ref=area
                    id="cells"
                    class=move || if is_bare() { "in-order" } else { "" }
                    rows="3"
                    placeholder=say(t!(cells_note))
                    spellcheck="false"
                    autocomplete="off"
                    autocapitalize="off"
                    translate="no"
                    data-gramm="false"
                    on:input=input
                    on:paste=move |event| paste(event.into())
                    {..custom_attribute("autocorrect", "off")}
                ></textarea>
            </div>
            {children.map(|children| children())}
            <div class="row">
                <Button label=t!(solve_hints) on_press=move || on_submit.run(false) />
                <Button label=t!(solve) on_press=move || on_submit.run(true) />
            </div>
        </div>
    }
}
