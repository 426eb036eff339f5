//! The main buttons, which stay in reach, and what is said of a press.

use leptos::either::EitherOf4;
use leptos::prelude::*;

use super::Store;
use crate::browser::dom;
use crate::format::link::Parts;
use crate::i18n::t;
use crate::state::make::{Event, FileKind, FileNote, Note, SheetState};
use crate::ui::widgets::{Alert, Button, CopiedLink, Progress, Sentence, icons};

#[component]
pub fn ActionBar(store: Store) -> impl IntoView {
    let make = move || store.send(Event::Make(dom::random()));
    let note = store.select(|state| state.note.clone());
    let files = store.select(|state| state.files.notes());
    view! {
        <div class="dock">
            <Button label=t!(make) icon=icons::NEW class="make" on_press=make />
            <Button
                label=store.select(SheetState::print_label)
                icon=icons::PRINT
                class="primary"
                on_press=store.sends(Event::Print)
            />
            <Button
                label=store.select(SheetState::pdf_label)
                icon=icons::SHARE
                action="pdf"
                on_press=store.sends(Event::Save(FileKind::Pdf(Parts::Puzzles)))
            />
            <div class="toasts">
                <For each=move || files.get() key=|note| note.id.0 let:note>
                    <FileToast store note />
                </For>
                {move || note.get().map(|note| view! { <NoteToast store note /> })}
                <WaitToast store />
            </div>
        </div>
    }
}

#[component]
fn WaitToast(store: Store) -> impl IntoView {
    let wait = store.select(SheetState::wait);
    let words = Signal::derive(move || wait.get().map_or(t!(file_progress), |(words, _)| words));
    let count = Signal::derive(move || wait.get().map_or((0, 1), |(_, count)| count));
    let cancel = store.sends(Event::CancelFiles);
    view! {
        <Show when=move || wait.read().is_some()>
            <div class="toast">
                <Progress words count>
                    <Button label=t!(cancel_making) class="plain" on_press=cancel />
                </Progress>
            </div>
        </Show>
    }
}

/// `note` is how it starts. It follows its file from there.
#[component]
fn FileToast(store: Store, note: FileNote) -> impl IntoView {
    let (id, is_fault) = (note.id, note.is_fault);
    let note = store.select(move |state| {
        let now = state.files.notes().into_iter().find(|other| other.id == id);
        now.unwrap_or_else(|| note.clone())
    });
    let words = Signal::derive(move || note.get().words);
    let [share, download, key, close] =
        [Event::Share, Event::Download, Event::SaveKey, Event::CloseFile]
            .map(|event| store.sends(event(id)));
    view! {
        <div class="toast">
            <div>
                <Show when=move || is_fault fallback=move || view! { <p><Sentence words /></p> }>
                    <Alert words=Some(words.get_untracked()) />
                </Show>
                <Show when=move || note.read().can_share>
                    <Button label=t!(file_share) class="primary" on_press=share />
                </Show>
                <Show when=move || note.read().can_download>
                    <Button label=t!(file_download) on_press=download />
                </Show>
                <Show when=move || note.read().offers_key>
                    <Button label=t!(file_key) icon=icons::KEY on_press=key />
                </Show>
            </div>
            <Button label=t!(close) icon=icons::CLOSE class="bare" on_press=close />
        </div>
    }
}

#[component]
fn NoteToast(store: Store, note: Note) -> impl IntoView {
    let body = match note {
        Note::Link(copied) => EitherOf4::A(view! { <CopiedLink copied /> }),
        Note::Remark(words) => EitherOf4::B(view! { <p><Sentence words /></p> }),
        Note::Trouble(words) => EitherOf4::C(view! { <Alert words=Some(words) /> }),
        Note::Lacking(words, kind) => EitherOf4::D(view! {
            <Alert words=Some(words) />
            <Button label=t!(pdf_leave_out) class="primary" on_press=store.sends(Event::SaveWithoutLacking(kind)) />
        }),
    };
    let close = store.sends(Event::CloseNote);
    view! {
        <div class="toast">
            <div>{body}</div>
            <Button label=t!(close) icon=icons::CLOSE class="bare" on_press=close />
        </div>
    }
}
