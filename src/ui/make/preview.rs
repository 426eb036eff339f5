//! The sheet's pages, as their puzzles arrive. The printer gets these very nodes.

use leptos::ev;
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::Store;
use super::fields::Remark;
use super::preview_page::{PreviewPage, PreviewPages};
use crate::browser::dom;
use crate::format::link::{Choice, Parts};
use crate::i18n::{Language, t};
use crate::state::ScrollTarget;
use crate::state::make::{Event, FileKind, SheetState};
use crate::ui::scroll::{Motion, after_drawing, node};
use crate::ui::widgets::{Alert, Button, Progress, Sentence, icons, say, use_locale};

#[component]
pub fn Preview(store: Store) -> impl IntoView {
    let scroller = NodeRef::<Div>::new();
    let leaves = PreviewPages::new(store, scroller);
    // Every browser fires this, for its own command too.
    window_event_listener(ev::beforeprint, move |_| leaves.draw_all(store));

    // Each page is its own key, so it is built only once, and stays for the next sheet's puzzles.
    let pages = store
        .select(|state| Vec::from_iter(state.ready_pages().map(|(i, page)| (i, page.clone()))));
    let class = store.select(|state| {
        let solutions = if state.previews_solutions() { " with-solutions" } else { "" };
        let folded = if state.options().is_folded() { " folded" } else { "" };
        let spreads = if state.options().is_book() { " spreads" } else { "" };
        format!("pages paper-{}{folded}{spreads}{solutions}", state.options().stock().id())
    });
    let number = store.select(|state| {
        let number = state.sheet().map(|sheet| sheet.number.to_string());
        state.is_complete().then(|| number.unwrap_or_default())
    });

    let code = store.select(|state| state.code().filter(|_| state.is_complete()));
    let (warning, locale) = (store.select(SheetState::qr_warning), use_locale());
    let step_through_puzzles = move |event: KeyboardEvent| {
        let forward =
            if locale.get().language == Language::Arabic { "ArrowLeft" } else { "ArrowRight" };
        let shown = leaves.shown.get();
        let (at, first, last) = (leaves.tab_stop.get(), shown.start, shown.end - 1);
        let to = match &event.key()[..] {
            _ if event.alt_key() || event.meta_key() || !dom::has_focus(".leaf") => return,
            "Home" => first,
            "End" => last,
            key if key == forward || key == "ArrowDown" => last.min(at + 1),
            "ArrowUp" | "ArrowLeft" | "ArrowRight" => first.max(at.saturating_sub(1)),
            _ => return,
        };
        event.prevent_default();
        leaves.tab_stop.set(to);
        after_drawing(|| {
            if let Some(button) = dom::find(".leaf [tabindex='0']") {
                let _ = button.focus();
            }
        });
    };
    // Where no puzzle is on show to take the keyboard, the box itself does, so that it can scroll.
    let is_tab_stop = store.select(|state| state.options().parts == Parts::Solutions);
    view! {
        <p class="warning" role="status">{move || warning.get().map(|words| locale.get().text(&words))}</p>
        <div
            node_ref=scroller
            class=class
            role="region"
            tabindex=move || if is_tab_stop.get() { "0" } else { "-1" }
            aria-label=say(t!(preview_label))
            data-sheet=number
            data-code=code
            on:keydown=step_through_puzzles
        >
            <Show when=move || pages.read().is_empty()>
                <Placeholder store />
            </Show>
            <For
                each=move || pages.get()
                key=Clone::clone
                children=move |(index, page)| view! { <PreviewPage store leaves index page /> }
            />
        </div>
        <p class="print-note">{say(t!(print_not_ready))}</p>
        <Footer store />
    }
}

/// What stands in place of the pages.
#[component]
fn Placeholder(store: Store) -> impl IntoView {
    let placeholder = store.select(SheetState::placeholder);
    let words_if = move |wanted: bool| {
        placeholder.get().and_then(|(words, is_fault)| (is_fault == wanted).then_some(words))
    };
    let has_flaws = store.select(SheetState::has_flaws);
    let can_drop = store.select(SheetState::can_drop_flawed);
    view! {
        <div node_ref=node(ScrollTarget::FirstPage, &[Motion::IntoView]) class="leaf blank">
            <Alert words=Signal::derive(move || words_if(true)) />
            {move || words_if(false).map(|words| view! { <p><Sentence words /></p> })}
            <Show when=move || can_drop.get()>
                <Button label=t!(flaws_drop) on_press=store.sends(Event::DropFlawed) />
            </Show>
            <Show when=move || has_flaws.get()>
                <Button label=t!(flaws_keep) on_press=store.sends(Event::KeepFlawed) />
            </Show>
        </div>
    }
}

/// Under the pages: the progress while there is any, else what can be done with them.
#[component]
fn Footer(store: Store) -> impl IntoView {
    let progress = store.select(SheetState::progress);
    let is_slow = Memo::new(move |_| progress.read().is_some());
    let count = Signal::derive(move || progress.get().unwrap_or_default());
    let words =
        Signal::derive(move || t!(making_progress, done = count.get().0, total = count.get().1));
    let has_puzzles = store.select(|state| {
        state.source().is_some() && !state.has_flaws() && state.options().parts != Parts::Solutions
    });
    let toggle_label =
        store.select(
            |state| {
                if state.shows_solutions { t!(solutions_hide) } else { t!(solutions_show) }
            },
        );
    let (paper, is_shown) = (store.select(SheetState::paper_note), store.is_shown());
    let key = store.sends(Event::Save(FileKind::Pdf(Parts::Solutions)));
    let (toggle, cancel) = (store.sends(Event::ToggleSolutions), store.sends(Event::Cancel));
    view! {
        <div class="under-pages">
            <Show when=move || is_slow.get()>
                <Progress words count>
                    <Button label=t!(cancel_making) class="plain" on_press=cancel />
                </Progress>
            </Show>
            <Show when=move || has_puzzles.get() && !is_slow.get()>
                <Remark words=paper />
                <Button label=toggle_label icon=icons::EYE class="plain" on_press=toggle />
            </Show>
            <Show when=move || is_shown.get() && !is_slow.get()>
                <Button label=t!(pdf_key) icon=icons::KEY class="plain" action="pdf-key" on_press=key />
            </Show>
        </div>
    }
}
