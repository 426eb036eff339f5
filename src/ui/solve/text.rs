//! Getting a puzzle in from text: the box, and a file.

use leptos::attr::custom::custom_attribute;
use leptos::html::{Input, Textarea};
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{Event, File, HtmlInputElement};

use super::Store;
use super::photo::open_any;
use crate::browser::{dom, files};
use crate::format::read::{Fault, MAX_BYTES};
use crate::i18n::t;
use crate::state::ScrollTarget;
use crate::state::solve::{BOX_BYTES, Want, import};
use crate::ui::scroll::{Motion, node};
use crate::ui::widgets::{Alert, Button, icons, say};

#[component]
pub fn TextCard(store: Store) -> impl IntoView {
    let text = store.show(|state| state.text());
    let refusal = store.show(|state| state.game().text_box.refusal().cloned());
    let area = node::<Textarea>(ScrollTarget::TextBox, &[Motion::Focus]);
    Effect::new(move || _ = area.get().map(|area| dom::set_text(&area, &text.read())));
    let paste = move |event: Event| {
        if let Some(text) = dom::pasted_text(&event).filter(|text| text.len() > BOX_BYTES) {
            event.prevent_default();
            store.send(import::Event::Paste(text));
        }
    };
    // Arabic digits around spaces or dots would run backwards, unless words need their direction.
    let is_bare =
        move || text.with(|text| !text.is_empty() && !text.contains(|c| ('ء'..='ي').contains(&c)));
    view! {
        <div node_ref=node(ScrollTarget::TextBox, &[Motion::IntoView]) id="text-box" class="card text-card">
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
                    on:input=move |event| store.send(import::Event::Type(event_target_value(&event)))
                    on:paste=move |event| paste(event.into())
                    {..custom_attribute("autocorrect", "off")}
                ></textarea>
            </div>
            <Show when=move || refusal.read().is_some()>
                <div data-verdict="unreadable"><Alert words=refusal /></div>
            </Show>
            <div class="row">
                <Button label=t!(solve) class="primary" on_press=store.sends(import::Event::Submit(Want::Steps)) />
                <Button label=t!(solve_hints) on_press=store.sends(import::Event::Submit(Want::Board)) />
            </div>
        </div>
    }
}

/// The hidden input that asks for any file.
#[derive(Clone, Copy)]
pub struct FileInput(pub NodeRef<Input>);

#[component]
pub fn HiddenFileInput(store: Store) -> impl IntoView {
    let FileInput(input) = expect_context();
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = files::take(&input) {
            open_any(store, file);
        }
    };
    // With no `accept`: iOS greys out the extensions that it does not know.
    view! { <input node_ref=input id="file" type="file" hidden on:change=chosen /> }
}

#[component]
pub fn FileButton() -> impl IntoView {
    let FileInput(input) = expect_context();
    let choose = move || {
        if let Some(input) = input.get_untracked() {
            input.click();
        }
    };
    view! { <Button label=t!(open_file) icon=icons::FILE on_press=choose /> }
}

pub fn open_file(store: Store, file: File) {
    if file.size() > MAX_BYTES as f64 {
        return store.send(import::Event::Unreadable(Some(Fault::TooLarge)));
    }
    spawn_local(async move {
        store.send(
            files::read(&file).await.map_or(import::Event::Unreadable(None), import::Event::File),
        );
    });
}
