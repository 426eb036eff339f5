//! Getting a picture in: from the camera, the gallery, or any file that turns out to be one.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{File, HtmlInputElement};

use super::Store;
use crate::browser::{dom, files, host, pictures};
use crate::format::picture::{HEAD_BYTES, Header, Unfit, check_size, is_picture};
use crate::i18n::t;
use crate::photo::Picture;
use crate::state::solve::photo::{Event, Unopened};
use crate::ui::solve::text;
use crate::ui::widgets::{Alert, Button, icons, say};

const INPUT: &str = "input[data-photo]";

#[component]
pub fn PhotoInput(store: Store) -> impl IntoView {
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        files::take(&input).into_iter().for_each(|file| open_picture(store, file));
    };
    view! { <input type="file" accept="image/*" data-photo="" hidden on:change=chosen /> }
}

/// `capture` skips the gallery, so each has a button.
#[component]
pub fn PhotoButtons() -> impl IntoView {
    let ask = |capture| {
        move || {
            dom::set_attribute(INPUT, "capture", capture);
            dom::find(INPUT).inspect(|input| input.click());
            warm_up();
        }
    };
    view! {
        <Button label=t!(photo_take) icon=icons::CAMERA class="plain camera" action="camera" on_press=ask(Some("environment")) />
        <Button label=t!(photo_choose) icon=icons::PICTURE class="plain" action="gallery" on_press=ask(None) />
    }
}

/// Says that a file is being opened, or why it was not.
#[component]
pub fn PhotoNote(store: Store) -> impl IntoView {
    let is_opening = store.select(|state| state.photo.opening.is_some());
    view! {
        <Show when=move || is_opening.get()>
            <div class="opening">
                <p role="status">{say(t!(photo_opening))}</p>
                <Button label=t!(photo_cancel) class="plain" on_press=store.sends(Event::StopOpening.into()) />
            </div>
        </Show>
        <Alert id="photo-trouble" words=store.select(|state| state.photo.trouble.clone()) />
    }
}

/// Opens a file as a picture if it is one, and else as text.
pub fn open_any(store: Store, file: File) {
    spawn_local(async move {
        let head = files::head(&file, HEAD_BYTES).await.unwrap_or_default();
        if is_picture(&head, &file.type_()) {
            open_picture(store, file);
        } else {
            store.send(Event::Leave.into());
            text::open_file(store, file);
        }
    });
}

/// The workers start while the user aims, or at the latest while the header is read.
fn warm_up() {
    host::warm("photo", 1);
    host::warm("engine", 1);
}

fn open_picture(store: Store, file: File) {
    warm_up();
    store.send(Event::Open.into());
    let Some(id) = store.peek(|state| state.photo.opening) else { return };
    spawn_local(async move {
        store.send(Event::Opened(id, decode(&file, &store.group(id)).await).into());
    });
}

async fn decode(file: &File, group: &str) -> Result<Picture, Unopened> {
    let head = files::head(file, HEAD_BYTES).await.map_err(|_| Unopened::File)?;
    let header = Header::read(&head, file.size() as u64, &file.type_()).map_err(Unopened::Unfit)?;
    let undecoded = Unopened::Unfit(Unfit::Undecoded(header.format));
    let size = match header.size {
        Some(size) => size,
        None => pictures::measure(file).await.ok_or(undecoded)?,
    };
    check_size(size).map_err(Unopened::Unfit)?;
    pictures::decode(file, group).await.map_err(|_| Unopened::Worker)?.ok_or(undecoded)
}
