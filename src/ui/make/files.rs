//! The other files: one choice, and the fields that it needs.

use leptos::prelude::*;

use super::Store;
use super::fields::Remark;
use crate::format::link::Choice;
use crate::i18n::t;
use crate::state::make::{Event, FileKind, SheetState};
use crate::ui::widgets::{Button, Checkbox, Entry, Select, TextField, choices, say};

#[component]
pub fn Files(store: Store) -> impl IntoView {
    let kind = store.select(SheetState::file_kind);
    let asks_first_number = store.select(SheetState::asks_first_number);
    let choose = move |id: String| {
        if let Some(kind) = FileKind::from_id(&id) {
            store.send(Event::ChooseFile(kind));
        }
    };
    let save = move || store.send(Event::Save(kind.get_untracked()));
    view! {
        <div class="card files">
            <Select
                id="file-kind".into()
                label=t!(files_title)
                options=choices(FileKind::label)
                value=Signal::derive(move || kind.get().id().to_owned())
                on_change=Callback::new(choose)
            />
            <Show when=move || matches!(kind.get(), FileKind::Picture(_))>
                <TextField
                    id="picture".into()
                    label=t!(picture_which)
                    value=store.select(|state| state.files.picture.text.clone())
                    on_input=Callback::new(move |text| store.send(Event::ChoosePicture(text)))
                    entry=Entry::Number
                    refusal=store.select(|state| state.files.picture.refusal.clone())
                />
                <Checkbox
                    label=t!(picture_solved)
                    checked=store.select(|state| state.files.is_solved)
                    on_change=Callback::new(move |is_on| store.send(Event::SolvedPicture(is_on)))
                />
            </Show>
            <Show when=move || asks_first_number.get()>
                <TextField
                    id="first-number".into()
                    label=t!(zip_first)
                    value=store.select(|state| state.files.first_number.text.clone())
                    on_input=Callback::new(move |text| store.send(Event::ChooseFirstNumber(text)))
                    entry=Entry::Number
                    refusal=store.select(|state| state.files.first_number.refusal.clone())
                />
            </Show>
            <Remark words=store.select(SheetState::file_note) />
            <Button label=t!(save_file) action="save" on_press=save />
            <p class="note">{say(t!(files_free))}</p>
        </div>
    }
}
