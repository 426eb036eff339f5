//! Getting a puzzle in from text: the box, and a file.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{File, HtmlInputElement};

use super::Store;
use super::photo::{PhotoButtons, open_any};
use crate::browser::{dom, files};
use crate::format::read::{Fault, MAX_BYTES};
use crate::i18n::{Message, t};
use crate::state::solve::{Event, Want};
use crate::ui::widgets::{Alert, Button, PuzzleBox, icons};

#[component]
pub fn TextCard(store: Store) -> impl IntoView {
    let refusal = store.select(|state| state.game().text_box.refusal.clone());
    let is_refused = move || refusal.read().is_some();
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        files::take(&input).into_iter().for_each(|file| open_any(store, file));
    };
    let submit = move |shows_steps| {
        store.send(Event::Submit(if shows_steps { Want::Steps } else { Want::Board }))
    };
    view! {
        <div class="card text-card">
            <PuzzleBox
                text=store.select(|state| state.game().text_box.text(&state.game().position().givens))
                on_input=Callback::new(move |text| store.send(Event::Type(text)))
                on_paste=Callback::new(move |(text, _)| store.send(Event::Open(text)))
                on_submit=Callback::new(submit)
            >
                <Show when=is_refused>
                    <div data-verdict="unreadable"><Alert words=refusal /></div>
                </Show>
            </PuzzleBox>
            <div class="inlets"><FileButton label=t!(open_file) class="plain" /><PhotoButtons /></div>
            // With no `accept`: iOS greys out the extensions that it does not know.
            <input id="file" type="file" hidden on:change=chosen />
        </div>
    }
}

#[component]
pub fn FileButton(label: Message, class: &'static str) -> impl IntoView {
    view! { <Button label class icon=icons::FILE on_press=|| drop(dom::find("#file").inspect(|input| input.click())) /> }
}

pub fn open_file(store: Store, file: File) {
    if file.size() > MAX_BYTES as f64 {
        return store.send(Event::Unreadable(Some(Fault::TooLarge)));
    }
    spawn_local(async move {
        store.send(files::read(&file).await.map_or(Event::Unreadable(None), Event::OpenFile));
    });
}
