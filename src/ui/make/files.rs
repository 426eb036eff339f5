//! Saving the sheet as a file, or its grids as pictures.

use leptos::prelude::*;

use super::Store;
use crate::format::export::Dialect;
use crate::format::link::Parts;
use crate::i18n::t;
use crate::state::make::{Event, FileKind};
use crate::ui::widgets::{Button, Checkbox, TextField, say};
use crate::worker::files::Picture;

#[component]
pub fn Files(store: Store) -> impl IntoView {
    let save = move |kind| store.sends(Event::Save(kind));
    view! {
        <details class="card files">
            <summary>{say(t!(files_title))}</summary>
            <div class="row">
                <Button label=t!(pdf_both) on_press=save(FileKind::Pdf(Parts::Both)) />
            </div>
            <p class="note">{say(t!(files_note))}</p>
            <div class="row">
                <Button label=t!(save_text) on_press=save(FileKind::Text) />
                <Button label=t!(save_json) on_press=save(FileKind::Json) />
            </div>
            <div class="row">
                <Button label=t!(save_csv) on_press=save(FileKind::Table(Dialect::Csv)) />
                <Button label=t!(save_excel) on_press=save(FileKind::Table(Dialect::Excel)) />
            </div>
            <OnePicture store />
            <AllPictures store />
            <p class="note">{say(t!(files_free))}</p>
        </details>
    }
}

#[component]
fn OnePicture(store: Store) -> impl IntoView {
    let save = move |picture| store.sends(Event::Save(FileKind::Picture(picture)));
    view! {
        <p class="note">{say(t!(picture_note))}</p>
        <TextField
            id="picture".into()
            label=t!(picture_which)
            value=store.select(|state| state.files.picture.text.clone())
            on_input=Callback::new(move |text| store.send(Event::ChoosePicture(text)))
            is_number=true
            refusal=store.select(|state| state.files.picture.refusal.clone())
        />
        <Checkbox
            label=t!(picture_solved)
            checked=store.select(|state| state.files.is_solved)
            on_change=Callback::new(move |is_solved| store.send(Event::SolvedPicture(is_solved)))
        />
        <div class="row">
            <Button label=t!(save_svg) on_press=save(Picture::Svg) />
            <Button label=t!(save_png) on_press=save(Picture::Png) />
        </div>
    }
}

#[component]
fn AllPictures(store: Store) -> impl IntoView {
    let save = move |picture| store.sends(Event::Save(FileKind::Zip(picture)));
    view! {
        <p class="note">{say(t!(zip_note))}</p>
        <TextField
            id="first-number".into()
            label=t!(zip_first)
            value=store.select(|state| state.files.first_number.text.clone())
            on_input=Callback::new(move |text| store.send(Event::ChooseFirstNumber(text)))
            is_number=true
            refusal=store.select(|state| state.files.first_number.refusal.clone())
        />
        <div class="row">
            <Button label=t!(zip_svg) on_press=save(Picture::Svg) />
            <Button label=t!(zip_png) on_press=save(Picture::Png) />
        </div>
    }
}
