//! Getting a puzzle in from text: the box, and a file.

use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{File, HtmlInputElement};

use super::Store;
use super::photo::{PhotoButtons, open_any};
use crate::browser::files;
use crate::format::read::{Fault, MAX_BYTES};
use crate::i18n::{Message, t};
use crate::state::solve::{Want, import};
use crate::ui::widgets::{Alert, Button, PuzzleBox, icons};

/// The hidden input that asks for any file.
#[derive(Clone, Copy)]
pub struct FileInput(pub NodeRef<Input>);

#[component]
pub fn TextCard(store: Store) -> impl IntoView {
    let refusal = store.show(|state| state.game().text_box.refusal().cloned());
    let FileInput(input) = expect_context();
    let is_refused = move || refusal.read().is_some();
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = files::take(&input) {
            open_any(store, file);
        }
    };
    let submit = move |shows_steps| {
        store.send(import::Event::Submit(if shows_steps { Want::Steps } else { Want::Board }))
    };
    view! {
        <div class="card text-card">
            <PuzzleBox
                text=store.show(|state| state.text())
                on_input=Callback::new(move |text| store.send(import::Event::Type(text)))
                on_long_paste=Callback::new(move |text| store.send(import::Event::Paste(text)))
                on_submit=Callback::new(submit)
            >
                <Show when=is_refused>
                    <div data-verdict="unreadable"><Alert words=refusal /></div>
                </Show>
            </PuzzleBox>
            <div class="inlets"><FileButton label=t!(open_file) class="plain" /><PhotoButtons /></div>
            // With no `accept`: iOS greys out the extensions that it does not know.
            <input node_ref=input id="file" type="file" hidden on:change=chosen />
        </div>
    }
}

#[component]
pub fn FileButton(label: Message, class: &'static str) -> impl IntoView {
    let FileInput(input) = expect_context();
    let choose = move || {
        if let Some(input) = input.get_untracked() {
            input.click();
        }
    };
    view! { <Button label class icon=icons::FILE on_press=choose /> }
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
