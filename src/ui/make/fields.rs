//! The control for each of Make's fields. Each is there only while its setting applies.

use leptos::html::Textarea;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::Store;
use super::class::{Ages, Start};
use super::series::DayLevels;
use crate::browser::dom;
use crate::format::link::{Choice, Paper, Param, Parts, PerPage};
use crate::i18n::{Message, names, t, words};
use crate::state::ScrollTarget;
use crate::state::make::{Event, Setting, Split};
use crate::sudoku::{Level, Technique};
use crate::ui::scroll::{Motion, node};
use crate::ui::widgets::{Alert, Checkbox, Entry, Select, Sentence, TextField, choices, say};

#[component]
pub fn Field(store: Store, param: Param) -> impl IntoView {
    let is_shown = store.select(move |state| state.forms.shown(param).is_some());
    view! { <Show when=move || is_shown.get()>{control(store, param)}</Show> }
}

fn control(store: Store, param: Param) -> AnyView {
    use Param::{
        Book, Candidates, Duplex, Fair, Fold, Gentle, Lessons, NameDate, Order, Qr, Rule, Symmetry,
        Tips,
    };
    let select = |options: Vec<_>| select(store, param, Signal::stored(options));
    let focus = |focus: Option<Technique>| focus.map_or(t!(focus_none), words::name);
    match param {
        Param::Level => select(choices(names::difficulty)),
        Param::PerPage => select(choices(PerPage::label)),
        Param::Paper => select(choices(Paper::label)),
        Param::Solutions => select(choices(Parts::label)),
        Param::Tiers => select(choices(Split::label)),
        Param::Focus => select(choices(focus)),
        Param::Week => self::select(store, param, weeks(store).into()),
        Param::Age => view! { <Ages store /> }.into_any(),
        Param::Rung => view! { <Start store /> }.into_any(),
        Param::Cycle => view! { <DayLevels store /> }.into_any(),
        Param::Mix => view! { <LevelCounts store /> }.into_any(),
        Param::Title | Param::Author => text(store, param, Entry::Words),
        Param::Imprint => lines(store, param),
        Param::Start => text(store, param, Entry::Date),
        Param::Sheet => text(store, param, Entry::Code),
        Qr if store.peek(|state| state.site.is_none()) => {
            view! { <p class="note">{say(t!(qr_needs_address))}</p> }.into_any()
        }
        Book | Candidates | Duplex | Fair | Fold | Gentle | Lessons | NameDate | Order | Qr
        | Rule | Symmetry | Tips => switch(store, param),
        _ => text(store, param, Entry::Number),
    }
}

fn text(store: Store, param: Param, entry: Entry) -> AnyView {
    view! {
        <TextField
            id=id(param)
            target=Some(ScrollTarget::Field(param))
            label=param.label()
            value=text_of(store, param)
            on_input=Callback::new(move |text: String| change(store, param, &text))
            entry
            note=note_of(store, param)
            refusal=refusal_of(store, param)
        />
    }
    .into_any()
}

fn lines(store: Store, param: Param) -> AnyView {
    let (area, text) = (NodeRef::<Textarea>::new(), text_of(store, param));
    Effect::new(move || {
        if let Some(area) = area.get() {
            dom::set_text(&area, &text.read());
        }
    });
    view! {
        <div class="field">
            <label for=id(param)>{say(param.label())}</label>
            <textarea
                node_ref=area
                id=id(param)
                rows="4"
                dir="auto"
                on:input=move |event| change(store, param, &event_target_value(&event))
            ></textarea>
            <Remark words=note_of(store, param) />
        </div>
    }
    .into_any()
}

fn select(store: Store, param: Param, options: Signal<Vec<(String, Message)>>) -> AnyView {
    view! {
        <Select
            id=id(param)
            target=ScrollTarget::Field(param)
            label=param.label()
            options
            value=text_of(store, param)
            on_change=Callback::new(move |id: String| change(store, param, &id))
        />
        <Alert words=refusal_of(store, param) />
        <Remark words=note_of(store, param) />
    }
    .into_any()
}

fn switch(store: Store, param: Param) -> AnyView {
    let text = text_of(store, param);
    view! {
        <Checkbox
            label=param.label()
            checked=Signal::derive(move || *text.read() == true.id())
            on_change=Callback::new(move |is_on: bool| change(store, param, is_on.id()))
        />
        <Remark words=note_of(store, param) />
    }
    .into_any()
}

fn weeks(store: Store) -> Memo<Vec<(String, Message)>> {
    store.select(|state| {
        let each = (0..state.forms.weeks() as usize).map(|i| ((i + 1).to_string(), names::week(i)));
        [(String::new(), t!(weeks_all))].into_iter().chain(each).collect()
    })
}

/// A box for each level.
#[component]
fn LevelCounts(store: Store) -> impl IntoView {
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
                entry=Entry::Number
                refusal=None
            />
        }
    };
    view! {
        <fieldset node_ref=node(ScrollTarget::Field(Param::Mix), &[Motion::IntoView]) class="level-counts">
            <legend>{say(Param::Mix.label())}</legend>
            <div class="row">{Level::ALL.map(field)}</div>
            <Alert words=refusal_of(store, Param::Mix) />
            <Remark words=note_of(store, Param::Mix) />
        </fieldset>
    }
}

/// A quiet line, while it has words.
#[component]
pub fn Remark(words: Memo<Option<Message>>) -> impl IntoView {
    move || words.get().map(|words| view! { <p class="note"><Sentence words /></p> })
}

/// Enter in a field takes the sheet as it is.
pub fn confirm(store: Store, event: &KeyboardEvent) {
    if event.key() == "Enter" && dom::has_focus("input") {
        store.send(Event::Confirm);
    }
}

fn text_of(store: Store, param: Param) -> Memo<String> {
    store.select(move |state| {
        state.forms.shown(param).as_ref().map(Setting::text).unwrap_or_default()
    })
}

fn note_of(store: Store, param: Param) -> Memo<Option<Message>> {
    store.select(move |state| state.field_note(param))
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
