//! A list of puzzles with their verdicts, to pick from.

use leptos::prelude::*;

use super::Store;
use super::photo::PhotoButtons;
use crate::format::export::Dialect;
use crate::format::link::Choice;
use crate::i18n::{names, t, words};
use crate::state::ScrollTarget;
use crate::state::solve::list::{Row, Sort};
use crate::state::solve::{Event, export, list};
use crate::sudoku::{Sheet, Technique};
use crate::ui::scroll::{Motion, node};
use crate::ui::widgets::{
    Alert, Button, Progress, Select, Sentence, choices, icons, say, use_locale,
};

#[component]
pub fn List(store: Store) -> impl IntoView {
    let count =
        store.show(|state| state.list().map_or((0, 0), |list| (list.graded(), list.count())));
    let range = store.show(|state| state.list().map_or(0..0, |list| list.page()));
    let rows = store.show(|state| state.list().map(|list| list.rows_on_show()).unwrap_or_default());
    let picked = store.show(|state| state.index_in_list());
    let is_grading = store.show(|state| state.list().is_some_and(|list| list.is_grading()));
    let total = Memo::new(move |_| count.get().1);

    let title =
        Signal::derive(move || t!(list_title, puzzles = t!(puzzle_count, count = total.get())));
    let progress =
        Signal::derive(move || t!(grading_progress, done = count.get().0, total = total.get()));
    let toggle =
        Signal::derive(
            move || if is_grading.get() { t!(cancel_grading) } else { t!(resume_grading) },
        );
    let shown = Signal::derive(move || {
        t!(list_range, first = range.get().start + 1, last = range.get().end)
    });
    let is_unfinished = Memo::new(move |_| count.get().0 < total.get());
    let has_pages = Memo::new(move |_| range.get().len() < total.get());
    let (has_earlier, has_later) = (
        Signal::derive(move || range.get().start > 0),
        Signal::derive(move || range.get().end < total.get()),
    );
    let broken = store.show(|state| state.list().map_or(0, |list| list.puzzles().broken_count()));
    let skipped = store.show(|state| state.list()?.puzzles().skipped_notice());
    let lay_out = Signal::derive(move || match *Sheet::COUNTS.end() {
        most if total.get() - broken.get() > most as usize => {
            t!(lay_out_first, puzzles = t!(puzzle_count, count = most))
        }
        _ if broken.get() > 0 => t!(lay_out_whole),
        _ => t!(lay_out_list),
    });
    let is_graded = Signal::derive(move || !is_grading.get());
    let save = move |label, dialect| view! { <Button label usable=is_graded on_press=store.sends(export::Event::SaveList(dialect)) /> };
    view! {
        <section node_ref=node(ScrollTarget::List, &[Motion::ToTop, Motion::Focus]) id="list" class="card list" tabindex="-1" aria-labelledby="list-title">
            <h3 id="list-title">{say(title)}</h3>
            <Show when=move || is_unfinished.get()>
                <Progress words=progress count>
                    <Button label=toggle class="plain" on_press=store.sends(list::Event::ToggleGrading) />
                </Progress>
            </Show>
            <Alert words=store.show(|state| state.list()?.trouble().cloned()) />
            <Breakage store />
            {move || skipped.get().map(|words| view! { <p class="note">{say(words)}</p> })}
            <Sorter store total />
            <table>
                <thead>
                    <tr>
                        {[t!(column_puzzle), t!(column_givens), t!(column_verdict), t!(column_level), t!(column_hardest)]
                            .map(|title| view! { <th scope="col">{say(title)}</th> })}
                    </tr>
                </thead>
                <tbody>
                    // A row is drawn again only when it changes, so the keyboard keeps its place.
                    <For each=move || rows.get() key=|row| row.index let:row>
                        <ListRow store index=row.index rows picked />
                    </For>
                </tbody>
            </table>
            <Show when=move || has_pages.get()>
                <p class="note">{say(shown)}</p>
                <div class="row">
                    <Button
                        label=t!(list_previous)
                        icon=icons::BACK
                        usable=has_earlier
                        on_press=move || store.send(list::Event::Turn(range.get().start - 1))
                    />
                    <Button
                        label=t!(list_next_rows)
                        icon=icons::NEXT
                        class="after"
                        usable=has_later
                        on_press=move || store.send(list::Event::Turn(range.get().end))
                    />
                </div>
            </Show>
            <Button label=lay_out icon=icons::SHARE on_press=store.sends(export::Event::LayOutList) />
            <div class="row">{save(t!(list_save), Dialect::Csv)} {save(t!(list_save_excel), Dialect::Excel)}</div>
        </section>
    }
}

/// Says that some puzzles were not read, and leads to the next of them.
#[component]
fn Breakage(store: Store) -> impl IntoView {
    let notice =
        store.show(|state| state.list()?.puzzles().broken_notice().zip(state.next_broken()));
    let is_on_show = store.show(|state| state.is_broken());
    move || {
        notice.get().map(|(words, index)| {
            view! {
                <div class="breakage">
                    <p>{say(words)}</p>
                    <Button label=t!(list_mend, number = index + 1) icon=icons::PEN class="plain" on_press=store.sends(Event::Pick(index)) />
                    <Show when=move || is_on_show.get()><div class="inlets"><PhotoButtons /></div></Show>
                </div>
            }
        })
    }
}

#[component]
fn Sorter(store: Store, total: Memo<usize>) -> impl IntoView {
    let known = store.show(|state| state.list()?.sorting());
    let count = Signal::derive(move || (known.get().unwrap_or(0), total.get()));
    let progress =
        Signal::derive(move || t!(sorting_progress, done = count.get().0, total = total.get()));
    let sort =
        move |id: String| store.send(list::Event::Sort(Sort::from_id(&id).unwrap_or_default()));
    view! {
        <Select
            id="sort".into()
            label=t!(sort_label)
            options=choices(Sort::label)
            value=store.show(|state| state.list().map_or(Sort::AsListed, |list| list.sort()).id().to_owned())
            on_change=Callback::new(sort)
        />
        <Show when=move || known.get().is_some()>
            <Progress words=progress count>
                <Button label=t!(cancel_sorting) class="plain" on_press=store.sends(list::Event::Sort(Sort::AsListed)) />
            </Progress>
        </Show>
    }
}

#[component]
fn ListRow(
    store: Store,
    index: usize,
    rows: Memo<Vec<Row>>,
    picked: Memo<Option<usize>>,
) -> impl IntoView {
    let row = Memo::new(move |_| rows.read().iter().find(|row| row.index == index).cloned());
    let locale = use_locale();
    let findings = move |Row { givens, verdict, hardest, fault, .. }| {
        if let Some(fault) = fault {
            return view! { <td colspan="4" data-broken><Sentence words=fault.message() /></td> }
                .into_any();
        }
        view! {
            <td>{move || locale.get().numerals.number(givens.filled().len() as u64)}</td>
            <td>{say(verdict.as_ref().map_or(t!(verdict_pending), names::verdict))}</td>
            <td>{verdict.and_then(|verdict| verdict.level()).map(|level| say(words::level(level)))}</td>
            <td data-hardest=hardest.map(Technique::id)>{hardest.map(|technique| view! { <Sentence words=words::name(technique) /> })}</td>
        }
        .into_any()
    };
    view! {
        <tr
            data-pick=index.to_string()
            aria-current=move || (picked.get() == Some(index)).then_some("true")
            on:click=move |_| store.send(Event::Pick(index))
        >
            <td><button type="button" class="plain">{say(t!(puzzle_number, number = index + 1))}</button></td>
            {move || row.get().map(findings)}
        </tr>
    }
}
