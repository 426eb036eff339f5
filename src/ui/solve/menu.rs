//! The games of this visit, each a press away.

use leptos::prelude::*;

use super::Store;
use crate::draw::Board;
use crate::i18n::t;
use crate::state::solve::{MenuItem, Target};
use crate::sudoku::Grid;
use crate::ui::widgets::{Picture, say};

#[component]
pub fn GameMenu(store: Store) -> impl IntoView {
    let items = store.show(|state| state.menu());
    let targets = move || Vec::from_iter(items.read().iter().map(|item| item.target));
    view! {
        <Show when=move || !items.read().is_empty()>
            <section class="card games" aria-labelledby="games-title">
                <h3 id="games-title">{say(t!(menu_title))}</h3>
                <For each=targets key=|&target| target let:target>
                    <Item store target items />
                </For>
            </section>
        </Show>
    }
}

#[component]
fn Item(store: Store, target: Target, items: Memo<Vec<MenuItem>>) -> impl IntoView {
    let item = Memo::new(move |_| items.read().iter().find(|item| item.target == target).cloned());
    let givens = Memo::new(move |_| item.read().as_ref().map_or(Grid::EMPTY, |item| item.givens));
    let is_shown = store.show(move |state| target == Target::Game(state.game().id()));
    let words = move || {
        let MenuItem { title, note, .. } = item.get()?;
        Some(view! { <b>{say(title)}</b> " " <span class="note">{say(note)}</span> })
    };
    view! {
        <button
            type="button"
            data-game=move || matches!(target, Target::Game(_)).then(|| givens.get().to_string())
            aria-current=move || is_shown.get().then_some("true")
            on:click=move |_| store.send(target.event())
        >
            <Picture board=Signal::derive(move || Board::of(givens.get())) />
            <span>{words}</span>
        </button>
    }
}
