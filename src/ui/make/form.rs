//! The sheet's settings: the job and the main ones above the preview, some under it, and the rest
//! under "more options".

use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent};

use super::Store;
use super::fields::{MixSetting, Remark, SelectSetting, SwitchSetting, TextSetting, choices};
use crate::browser::dom;
use crate::format::link::{Binding, Paper, Param, Parts, PerPage};
use crate::i18n::{names, t, words};
use crate::state::ScrollTarget;
use crate::state::make::{Age, Event, Job, Setting, SheetState};
use crate::sudoku::Technique;
use crate::ui::scroll::{Motion, after_drawing, node, scroll_to};
use crate::ui::widgets::{Button, icons, say};

#[component]
pub fn MainFields(store: Store) -> impl IntoView {
    let show_options = move || {
        store.send(Event::MoreOptions(true));
        after_drawing(|| scroll_to(ScrollTarget::Options));
    };
    let is_own = store.select(|state| matches!(state.forms.job(), Job::Own(_)));
    view! {
        <div class="main-fields" class:own=is_own on:keydown=move |event| confirm(store, &event)>
            <SelectSetting store param=Param::Level options=choices(names::difficulty) />
            <Remark words=store.select(SheetState::job_note) />
            <TextSetting store param=Param::Count />
            <Button
                label=t!(to_options)
                icon=icons::SLIDERS
                class="small narrow"
                on_press=show_options
            />
            <Jobs store />
        </div>
    }
}

#[component]
fn Jobs(store: Store) -> impl IntoView {
    let own = store.select(|state| state.forms.last_own());
    view! {
        <div class="jobs">
            <span id="ages-label">{say(t!(ages_label))}</span>
            <div role="group" aria-labelledby="ages-label">
                {Age::ALL.map(|age| view! { <JobButton store job=Job::Worksheet(age) /> })}
                <JobButton store job=Job::Sheet />
            </div>
            <JobButton store job=Job::Book />
            {move || own.get().map(|job| view! { <JobButton store job /> })}
        </div>
    }
}

#[component]
fn JobButton(store: Store, job: Job) -> impl IntoView {
    let is_on = store.select(move |state| state.forms.job() == job);
    view! {
        <button
            type="button"
            data-job=job.name()
            aria-pressed=move || is_on.get().to_string()
            on:click=move |_| store.send(Event::Choose(job))
        >
            {say(job.label())}
        </button>
    }
}

#[component]
pub fn Options(store: Store) -> impl IntoView {
    let is_open = store.select(|state| state.shows_more_options);
    let toggle = move |event: MouseEvent| {
        event.prevent_default();
        store.send(Event::MoreOptions(!is_open.get_untracked()));
    };
    // A book and the user's own puzzles have their chief settings in front of the fold.
    let is_up_front = store.select(|state| matches!(state.forms.job(), Job::Book | Job::Own(_)));
    let is_numbered = store.select(|state| state.forms.shown(Param::Sheet).is_some());
    let is_folded = store.select(|state| state.options().is_folded());
    let binding = |is_bound| if is_bound { Binding::Book } else { Binding::Loose }.label();
    view! {
        <div
            node_ref=node(ScrollTarget::Options, &[Motion::ToTop, Motion::Focus])
            id="options"
            class="card"
            tabindex="-1"
            on:keydown=move |event| confirm(store, &event)
        >
            <SelectSetting store param=Param::Book options=choices(binding) />
            <SwitchSetting store param=Param::Fold />
            <Show when=move || is_folded.get()>
                <p class="note">{say(t!(fold_note))}</p>
            </Show>
            <SelectSetting store param=Param::PerPage options=choices(PerPage::label) />
            <Show when=move || is_up_front.get()>
                <TitleAndPaper store />
                <TextSetting store param=Param::Pages />
                <MixSetting store />
                <SwitchSetting store param=Param::Order />
            </Show>
            <Show when=move || is_numbered.get()>
                <Number store />
            </Show>
            <details prop:open=is_open>
                <summary on:click=toggle>{say(t!(more_options))}</summary>
                <PaperOptions store is_up_front />
                <Show when=move || is_numbered.get()>
                    <PuzzleOptions store is_up_front />
                </Show>
            </details>
        </div>
    }
}

/// The sheet's number, and under it whatever else decides the puzzles that it gives.
#[component]
fn Number(store: Store) -> impl IntoView {
    let has_number = store.select(|state| state.forms.has_number());
    let can_clear_extras = store.select(SheetState::can_clear_extras);
    let focus = || scroll_to(ScrollTarget::Field(Param::Sheet));
    let clear = move || {
        store.send(Event::Change(Setting::Number(String::new())));
        focus();
    };
    let clear_extras = move || {
        store.send(Event::ClearExtras);
        focus();
    };
    view! {
        <div class="number">
            <TextSetting store param=Param::Sheet />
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
    }
}

#[component]
fn TitleAndPaper(store: Store) -> impl IntoView {
    view! {
        <TextSetting store param=Param::Title />
        <TextSetting store param=Param::Author />
        <SelectSetting store param=Param::Paper options=choices(Paper::label) />
    }
}

#[component]
fn PaperOptions(store: Store, is_up_front: Memo<bool>) -> impl IntoView {
    let has_site = store.peek(|state| state.site.is_some());
    let no_qr = || view! { <p class="note">{say(t!(qr_needs_address))}</p> };
    view! {
        <fieldset>
            <legend>{say(t!(options_paper))}</legend>
            <Show when=move || !is_up_front.get()>
                <TitleAndPaper store />
            </Show>
            <SelectSetting store param=Param::Solutions options=choices(Parts::label) />
            <div>
                <SwitchSetting store param=Param::NameDate />
                <SwitchSetting store param=Param::Rule />
                <SwitchSetting store param=Param::Duplex />
                <SwitchSetting store param=Param::Candidates />
                <Show when=move || has_site fallback=no_qr>
                    <SwitchSetting store param=Param::Qr />
                </Show>
            </div>
        </fieldset>
    }
}

#[component]
fn PuzzleOptions(store: Store, is_up_front: Memo<bool>) -> impl IntoView {
    let focus = |focus: Option<Technique>| focus.map_or(t!(focus_none), words::name);
    view! {
        <fieldset>
            <legend>{say(t!(options_puzzles))}</legend>
            <TextSetting store param=Param::Versions />
            <SelectSetting store param=Param::Focus options=choices(focus) />
            <TextSetting store param=Param::Givens />
            <SwitchSetting store param=Param::Symmetry />
            <Show when=move || !is_up_front.get()>
                <SwitchSetting store param=Param::Order />
                <MixSetting store />
            </Show>
        </fieldset>
    }
}

fn confirm(store: Store, event: &KeyboardEvent) {
    if event.key() == "Enter" && dom::has_focus("input") {
        store.send(Event::Confirm);
    }
}
