//! The fields that name one puzzle of a printed sheet.

use leptos::prelude::*;
use web_sys::SubmitEvent;

use super::Store;
use crate::format::link::{Choice, Param};
use crate::i18n::{names, t};
use crate::state::ScrollTarget;
use crate::state::solve::new_puzzle;
use crate::state::solve::sheet_place::{Event, SheetPlace};
use crate::sudoku::Difficulty;
use crate::ui::scroll::{after_drawing, scroll_to};
use crate::ui::widgets::{Entry, Select, TextField, choices, say};

#[component]
pub fn SheetPlaceForm(store: Store) -> impl IntoView {
    after_drawing(|| scroll_to(ScrollTarget::Field(Param::Sheet)));
    let form = store.show(|state| state.new_puzzles().form.clone());
    let groups = store.show(|state| state.new_puzzles().form.groups(state.locale()));
    let send = move |event| store.send(new_puzzle::Event::Form(event));
    let field = move |param: Param,
                      label,
                      entry,
                      text: fn(&SheetPlace) -> &String,
                      event: fn(String) -> Event| {
        view! {
            <TextField
                id=format!("from-{}", param.name())
                label
                entry
                target=Some(ScrollTarget::Field(param))
                value=Signal::derive(move || text(&form.read()).clone())
                on_input=Callback::new(move |text| send(event(text)))
                note=(param == Param::Sheet).then(|| t!(sheet_note))
                refusal=Memo::new(move |_| form.read().refusal(param))
            />
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        store.send(new_puzzle::Event::OpenSheet);
    };
    let options =
        move || Vec::from_iter((0..).map(|index: usize| index.to_string()).zip(groups.get()));
    view! {
        <form class="card sheet-place" on:submit=submit>
            {field(Param::Sheet, t!(sheet_or_code), Entry::Code, |form| &form.number, Event::Number)}
            <Show when=move || form.read().asks_level()>
                <Select
                    id="from-level".into()
                    label=t!(sheet_level)
                    options=choices(names::difficulty)
                    value=Signal::derive(move || form.read().difficulty.id().to_owned())
                    on_change=Callback::new(move |id: String| _ = Difficulty::from_id(&id).map(Event::Difficulty).map(send))
                />
            </Show>
            <Show when=move || form.read().asks_count()>
                {field(Param::Count, t!(sheet_count), Entry::Number, |form| &form.count, Event::Count)}
            </Show>
            <Show when=move || !groups.read().is_empty()>
                <Select
                    id="from-group".into()
                    label=t!(sheet_group)
                    options=Signal::derive(options)
                    value=Signal::derive(move || form.read().group.to_string())
                    on_change=Callback::new(move |id: String| send(Event::Group(id.parse().unwrap_or(0))))
                />
            </Show>
            {field(Param::Place, Param::Place.label(), Entry::Number, |form| &form.place, Event::Place)}
            <button type="submit" class="primary">{say(t!(sheet_open))}</button>
        </form>
    }
}
