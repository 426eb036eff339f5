//! The main buttons, which stay in reach, and what is said of a press.

use leptos::prelude::*;

use super::Store;
use crate::browser::dom;
use crate::format::link::Parts;
use crate::i18n::{Arg, Message, t};
use crate::state::make::{Event, FileKind, Note, SheetState};
use crate::ui::widgets::{Alert, Button, CopiedLink, Progress, Sentence, icons};

#[component]
pub fn ActionBar(store: Store) -> impl IntoView {
    let note = store.select(|state| state.note.clone());
    let progress = store.select(|state| state.files.progress());
    let has_site = store.peek(|state| state.site.is_some());
    let pdf = move |parts| store.sends(Event::Save(FileKind::Pdf(parts)));
    let count = Signal::derive(move || progress.get().unwrap_or_default());
    let is_saving = Memo::new(move |_| progress.read().is_some());
    let toast = move || {
        match (is_saving.get(), note.get()) {
        (true, _) => Some(
            view! {
                <Progress words=t!(file_progress) count>
                    <Button label=t!(cancel_making) class="plain" on_press=store.sends(Event::CancelFiles) />
                </Progress>
            }
            .into_any(),
        ),
        (false, note) => note.map(|note| view! { <Said store note /> }.into_any()),
    }
    };
    view! {
        <div class="dock">
            <Button label=t!(make) icon=icons::NEW class="make" on_press=move || store.send(Event::Make(dom::random())) />
            <Button label=store.select(SheetState::print_label) icon=icons::PRINT class="primary" on_press=store.sends(Event::Print) />
            <Button label=store.select(SheetState::pdf_label) icon=icons::SHARE action="pdf" on_press=pdf(Parts::Puzzles) />
            <Button label=t!(pdf_key) icon=icons::KEY action="pdf-key" on_press=pdf(Parts::Solutions) />
            {has_site.then(|| view! {
                <Button label=t!(copy_sheet_link) icon=icons::LINK action="link" on_press=store.sends(Event::CopyLink) />
            })}
            <div class="toast">{toast}</div>
        </div>
    }
}

#[component]
fn Said(store: Store, note: Note) -> impl IntoView {
    let line = |words: Message| view! { <p><Sentence words /></p> }.into_any();
    let named = |words, name| line(t!(file_named, state = words, name = Arg::Quoted(name)));
    let button =
        |label, class, on_press: Callback<()>| view! { <Button label class on_press /> }.into_any();
    let body = match note {
        Note::Link(copied) => vec![view! { <CopiedLink copied /> }.into_any()],
        Note::SameNumber(number) => vec![
            line(t!(same_number, number = number)),
            button(
                t!(make_another),
                "plain",
                Callback::new(move |()| store.send(Event::MakeAnother(dom::random()))),
            ),
        ],
        Note::Ready(name) => vec![
            named(t!(file_ready), name),
            button(t!(file_share), "primary", store.sends(Event::Share)),
            button(t!(file_download), "", store.sends(Event::Download)),
        ],
        Note::Saved(name) => vec![named(t!(file_saved), name)],
        Note::Trouble(words) => vec![view! { <Alert words=Some(words) /> }.into_any()],
    };
    view! {
        <div>{body}</div>
        <Button label=t!(close) icon=icons::CLOSE class="bare" on_press=store.sends(Event::CloseNote) />
    }
}
