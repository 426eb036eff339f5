//! The kinds of field that a setting can be. Each is there only while its setting applies.

use leptos::prelude::*;

use super::Store;
use crate::format::link::{Choice, Param};
use crate::i18n::{Message, words};
use crate::state::ScrollTarget;
use crate::state::make::{Event, Setting};
use crate::sudoku::Level;
use crate::ui::scroll::{Motion, node};
use crate::ui::widgets::{Alert, Checkbox, Select, Sentence, TextField, say};

/// Every value of a choice, with its label.
pub fn choices<C: Choice>(label: impl Fn(C) -> Message) -> Vec<(&'static str, Message)> {
    C::ALL.iter().map(|&(choice, id)| (id, label(choice))).collect()
}

#[component]
pub fn TextSetting(store: Store, param: Param) -> impl IntoView {
    let text = text_of(store, param);
    view! {
        <Show when=move || text.read().is_some()>
            <TextField
                id=id(param)
                target=Some(ScrollTarget::Field(param))
                label=param.label()
                value=Signal::derive(move || text.get().unwrap_or_default())
                on_input=Callback::new(move |text: String| change(store, param, &text))
                is_number=!matches!(param, Param::Title | Param::Author)
                note=store.select(move |state| state.field_note(param))
                refusal=refusal_of(store, param)
            />
        </Show>
    }
}

#[component]
pub fn SelectSetting(
    store: Store,
    param: Param,
    options: Vec<(&'static str, Message)>,
) -> impl IntoView {
    let text = text_of(store, param);
    let ids: Vec<_> = options.iter().map(|&(id, _)| id).collect();
    let value = Signal::derive(move || {
        let chosen = text.get().unwrap_or_default();
        ids.iter().copied().find(|&id| id == chosen).unwrap_or_default()
    });
    view! {
        <Show when=move || text.read().is_some()>
            <Select
                id=id(param)
                target=ScrollTarget::Field(param)
                label=param.label()
                options=options.clone()
                value
                on_change=Callback::new(move |id: String| change(store, param, &id))
            />
            <Alert words=refusal_of(store, param) />
        </Show>
    }
}

#[component]
pub fn SwitchSetting(store: Store, param: Param) -> impl IntoView {
    let text = text_of(store, param);
    view! {
        <Show when=move || text.read().is_some()>
            <Checkbox
                label=param.label()
                checked=Signal::derive(move || text.read().as_deref() == Some(true.id()))
                on_change=Callback::new(move |is_on: bool| change(store, param, is_on.id()))
            />
        </Show>
    }
}

/// A box for each level.
#[component]
pub fn MixSetting(store: Store) -> impl IntoView {
    let mix = store.select(|state| match state.forms.shown(Param::Mix) {
        Some(Setting::Mix(mix)) => Some(mix),
        _ => None,
    });
    let field = move |level: Level| {
        let index = usize::from(level.number() - 1);
        let change = move |text| {
            let mut changed = mix.get_untracked().unwrap_or_default();
            changed[index] = text;
            store.send(Event::Change(Setting::Mix(changed)));
        };
        view! {
            <TextField
                id=format!("setting-mix-{}", level.number())
                target=(index == 0).then_some(ScrollTarget::Field(Param::Mix))
                label=words::level(level)
                value=Signal::derive(move || mix.get().unwrap_or_default()[index].clone())
                on_input=Callback::new(change)
                is_number=true
                refusal=None
            />
        }
    };
    view! {
        <Show when=move || mix.read().is_some()>
            <fieldset node_ref=node(ScrollTarget::Field(Param::Mix), &[Motion::IntoView]) class="level-counts">
                <legend>{say(Param::Mix.label())}</legend>
                <div class="row">{Level::ALL.map(field)}</div>
                <Alert words=refusal_of(store, Param::Mix) />
                <Remark words=store.select(|state| state.field_note(Param::Mix)) />
            </fieldset>
        </Show>
    }
}

/// A quiet line, while it has words.
#[component]
pub fn Remark(words: Memo<Option<Message>>) -> impl IntoView {
    move || words.get().map(|words| view! { <p class="note"><Sentence words /></p> })
}

fn text_of(store: Store, param: Param) -> Memo<Option<String>> {
    store.select(move |state| state.forms.shown(param).as_ref().map(Setting::text))
}

fn refusal_of(store: Store, param: Param) -> Memo<Option<Message>> {
    store.select(move |state| {
        Some(state.refusal().filter(|bad| bad.param == param)?.message.clone())
    })
}

fn change(store: Store, param: Param, text: &str) {
    if let Some(setting) = Setting::parse(param, text) {
        store.send(Event::Change(setting));
    }
}

fn id(param: Param) -> String {
    format!("setting-{}", param.name())
}
