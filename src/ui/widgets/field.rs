//! The parts of a form.

use leptos::html::Input;
use leptos::prelude::*;

use super::{Alert, say, use_locale};
use crate::browser::dom;
use crate::format::link::Choice;
use crate::i18n::Message;
use crate::state::{Copied, ScrollTarget};
use crate::ui::scroll::{Motion, node};

/// Every value of a choice, with its label.
pub fn choices<C: Choice>(label: impl Fn(C) -> Message) -> Vec<(String, Message)> {
    C::ALL.iter().map(|&(choice, id)| (id.into(), label(choice))).collect()
}

/// What a text field takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    Words,
    Number,
    /// Groups of digits, which run from left to right in any language.
    Code,
    Date,
}

#[component]
pub fn Select(
    id: String,
    label: Message,
    /// Each with its value.
    #[prop(into)]
    options: Signal<Vec<(String, Message)>>,
    #[prop(into)] value: Signal<String>,
    on_change: Callback<String>,
    #[prop(optional)] target: Option<ScrollTarget>,
) -> impl IntoView {
    let option = move |(id, label): (String, Message)| {
        view! { <option value=id.clone() prop:selected=move || *value.read() == id>{say(label)}</option> }
    };
    view! {
        <div node_ref=node(target, &[Motion::IntoView]) id=format!("{id}-field") class="field">
            <label for=id.clone()>{say(label)}</label>
            <select
                node_ref=node(target, &[Motion::Focus])
                id=id.clone()
                on:change=move |event| on_change.run(event_target_value(&event))
            >
                {move || options.get().into_iter().map(option).collect_view()}
            </select>
        </div>
    }
}

/// Even for a number it is a text field: a number field would refuse Arabic digits, and drop what
/// it cannot read.
#[component]
pub fn TextField(
    id: String,
    label: Message,
    #[prop(into)] value: Signal<String>,
    on_input: Callback<String>,
    entry: Entry,
    #[prop(optional_no_strip)] target: Option<ScrollTarget>,
    #[prop(optional, into)] note: Signal<Option<Message>>,
    #[prop(into)] refusal: Signal<Option<Message>>,
) -> impl IntoView {
    let is_number = matches!(entry, Entry::Number | Entry::Code);
    let (input, locale) = (node::<Input>(target, &[Motion::Focus]), use_locale());
    Effect::new(move || {
        let text = if is_number { locale.get().numerals.text(&value.read()) } else { value.get() };
        if let Some(input) = input.get() {
            dom::set_text(&input, &text);
        }
    });
    let (note_id, refusal_id) = (format!("{id}-note"), format!("{id}-refusal"));
    let is_refused = move || refusal.read().is_some();
    let ids = (note_id.clone(), refusal_id.clone());
    view! {
        <div node_ref=node(target, &[Motion::IntoView]) id=format!("{id}-field") class="field">
            <label for=id.clone()>{say(label)}</label>
            <input
                node_ref=input
                type=if entry == Entry::Date { "date" } else { "text" }
                class:code=entry == Entry::Code
                id=id.clone()
                inputmode=if is_number { "numeric" } else { "text" }
                dir=(entry == Entry::Words).then_some("auto")
                autocomplete="off"
                spellcheck="false"
                enterkeyhint="done"
                aria-invalid=move || is_refused().then_some("true")
                aria-describedby=move || if is_refused() { Some(ids.1.clone()) } else { note.read().as_ref().map(|_| ids.0.clone()) }
                on:input=move |event| on_input.run(event_target_value(&event))
            />
            <Alert id=refusal_id words=refusal />
            <p id=note_id class="note">{move || note.get().map(|note| locale.get().text(&note))}</p>
        </div>
    }
}

#[component]
pub fn Checkbox(
    label: Message,
    #[prop(into)] checked: Signal<bool>,
    on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=checked on:change=move |event| on_change.run(event_target_checked(&event)) />
            <span>{say(label)}</span>
        </label>
    }
}

/// A bar with its words. Its children are the way to stop it.
#[component]
pub fn Progress(
    #[prop(into)] words: Signal<Message>,
    /// How many are done, and of how many.
    #[prop(into)]
    count: Signal<(usize, usize)>,
    children: Children,
) -> impl IntoView {
    let words = say(words);
    // With no value it shows that it is busy, where an empty bar would look stuck.
    let done = move || Some(count.get().0).filter(|&done| done > 0).map(|done| done.to_string());
    view! {
        <div class="progress">
            <span aria-hidden="true">{words}</span>
            <progress aria-label=words max=move || count.get().1.to_string() value=done />
            {children()}
        </div>
    }
}

/// A link that was copied, or that the user must copy from here.
#[component]
pub fn CopiedLink(copied: Copied) -> impl IntoView {
    view! {
        <label class="field link">
            <span>{say(copied.words())}</span>
            <input type="text" dir="ltr" readonly value=copied.link />
        </label>
    }
}
