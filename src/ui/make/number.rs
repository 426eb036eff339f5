//! The sheet's number: large over the preview, and the field that takes one.

use leptos::prelude::*;

use super::Store;
use super::fields::{Field, Remark, confirm};
use crate::browser::dom;
use crate::format::link::Param;
use crate::i18n::t;
use crate::state::ScrollTarget;
use crate::state::make::{Event, Setting, SheetState};
use crate::ui::scroll::scroll_to;
use crate::ui::widgets::{Button, Sentence, icons, say};

#[component]
pub fn NumberLine(store: Store) -> impl IntoView {
    let has_site = store.peek(|state| state.site.is_some());
    let (number, is_shown) = (store.select(SheetState::previewed_number), store.is_shown());
    let has_code = move || matches!(*number.read(), Some((_, true)));
    let is_typed = store.select(|state| state.forms.has_number());
    let another = move || store.send(Event::MakeAnother(dom::random()));
    let words = Signal::derive(move || number.get().map_or(t!(setting_own), |(words, _)| words));
    view! {
        <div class="number-line" class:coded=has_code>
            <Show when=move || number.read().is_some()>
                <p>
                    <span>{say(t!(number_caption))}</span>
                    <strong><Sentence words /></strong>
                </p>
                <Button label=t!(number_copy) icon=icons::COPY class="bare" on_press=store.sends(Event::CopyNumber) />
            </Show>
            // Solve has a button with the same hook.
            <Show when=move || has_site && is_shown.get()>
                <Button
                    label=t!(copy_sheet_link)
                    icon=icons::LINK
                    class="bare"
                    action="link"
                    on_press=store.sends(Event::CopyLink)
                />
            </Show>
            <Show when=move || is_typed.get()>
                <Button label=t!(make_another) class="another" on_press=another />
            </Show>
        </div>
    }
}

/// Under the number stands whatever else decides the puzzles that it gives.
#[component]
pub fn NumberField(store: Store) -> impl IntoView {
    let is_numbered = store.select(|state| state.forms.shown(Param::Sheet).is_some());
    let has_number = store.select(|state| state.forms.has_number());
    let can_clear_extras = store.select(SheetState::can_clear_extras);
    let sends = move |event: Event| {
        move || {
            store.send(event.clone());
            scroll_to(ScrollTarget::Field(Param::Sheet));
        }
    };
    let clear = Callback::from(sends(Event::Change(Setting::Number(String::new()))));
    let clear_extras = Callback::from(sends(Event::ClearExtras));
    view! {
        <Show when=move || is_numbered.get()>
            <div class="card" on:keydown=move |event| confirm(store, &event)>
                <div class="number">
                    <Field store param=Param::Sheet />
                    <Show when=move || has_number.get()>
                        <Button label=t!(number_clear) icon=icons::CLOSE class="bare" on_press=clear />
                    </Show>
                </div>
                <div class="extras" role="status">
                    <Remark words=store.select(SheetState::extras_note) />
                    <Show when=move || can_clear_extras.get()>
                        <Button label=t!(extras_clear) class="small" on_press=clear_extras />
                    </Show>
                </div>
            </div>
        </Show>
    }
}
